import { type Benchmark, figures, interleave, ratio, type Measurement, timed } from '../measure.ts'
import { fill } from '../stored.ts'
import { type Errand, startErrand } from '../subjects.ts'

/** What the sidebar's list of tasks asks for. It draws one page, however many tasks there are. */
const QUERIES = [
  { name: 'first page', filter: {}, expected: 50, atMost: 2 },
  { name: 'a column of the board', filter: { states: ['failed'] }, expected: 50, atMost: 2 },
  // These two find nothing. The counters tell that of a source, and the index of a search.
  { name: 'a source', filter: { ownerPrefix: 'schedule:' }, expected: 0 },
  { name: 'a search', filter: { search: 'absent' }, expected: 0 },
]

export const panel: Benchmark = async () => {
  const [small, large] = [
    await startErrand({ profile: 'web' }),
    await startErrand({ profile: 'web' }),
  ]
  await Promise.all([fill(small, 1000), fill(large, 100_000)])

  const results: Measurement[] = []
  for (const { name, filter, expected, atMost } of QUERIES) {
    const page = async ({ host }: Errand) => {
      const response = await host.fetch('/errand/api/tasks.list', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(filter),
      })
      const { tasks } = (await response.json()) as { tasks: [] }
      if (tasks.length !== expected)
        throw new Error(`${tasks.length} tasks were listed for ${name}.`)
    }
    const ms = await interleave(20, {
      few: () => timed(() => page(small)),
      many: () => timed(() => page(large)),
    })
    results.push(
      ...figures('ms', { [`${name}: 100,000 tasks`]: ms.many }),
      ratio(`${name}: 100,000 / 1,000`, ms.many / ms.few, { atMost }),
    )
  }
  return results
}
