import { scratchDir } from '@dsh-errand/testkit'
import { rpc } from '../caller.ts'
import { type Benchmark, figures, interleave, ratio, type Measurement, timed } from '../measure.ts'
import { fill } from '../stored.ts'
import { startErrand, startPeer } from '../subjects.ts'

const QUERIES = [
  { name: 'by status', filter: { status: 'TASK_STATE_FAILED' }, expected: 50 },
  { name: 'by context', filter: { contextId: 'context-5000' }, expected: 10 },
  { name: 'unfiltered', filter: {}, expected: 50 },
]

export const listTasks: Benchmark = async () => {
  const [small, large] = [await startErrand(), await startErrand()]
  const sdk = await startPeer('sdk', { sqlite: scratchDir() })
  await Promise.all([
    fill(large, 1_000_000),
    fill(small, 100_000).then(() => sdk.call('fill', { count: 100_000 })),
  ])

  const results: Measurement[] = []
  for (const { name, filter, expected } of QUERIES) {
    const page = async (url: string) => {
      const { tasks } = await rpc<{ tasks: [] }>(url, 'ListTasks', { ...filter, pageSize: 50 })
      if (tasks.length !== expected) throw new Error(`${tasks.length} tasks were listed ${name}.`)
    }
    const ms = await interleave(300, {
      ours: () => timed(() => page(small.url)),
      theirs: () => timed(() => page(sdk.url)),
      million: () => timed(() => page(large.url)),
    })
    results.push(
      ...figures('ms', {
        [`${name}: Errand, 100,000 tasks`]: ms.ours,
        [`${name}: SDK, 100,000`]: ms.theirs,
        [`${name}: Errand, 1,000,000`]: ms.million,
      }),
      ratio(`${name}: Errand / SDK`, ms.ours / ms.theirs, { atMost: 1 }),
      ratio(`${name}: 1,000,000 / 100,000`, ms.million / ms.ours, { atMost: 3 }),
    )
  }
  return results
}
