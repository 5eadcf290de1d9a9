import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { type Benchmark, figures, interleave, ratio, type Measurement } from '../measure.ts'
import { startErrand, startPeer } from '../subjects.ts'

const numbers = (length: number) => Array.from({ length }, (_, n) => n)

const SHAPES = {
  chain: (size: number) =>
    Object.fromEntries(
      numbers(size).map((n) => [`s${n}`, { idle: {}, next: n + 1 < size ? `s${n + 1}` : 'end' }]),
    ),
  each: (size: number) => ({
    item: { idle: {}, forEach: { in: numbers(size), concurrency: size } },
  }),
}

const GRAPHS = [
  { name: 'chain of 200', shape: 'chain', size: 200, rounds: 7, atMost: 0.5 },
  { name: 'chain of 2,000', shape: 'chain', size: 2000, rounds: 3, atMost: 0.5 },
  { name: 'forEach of 500', shape: 'each', size: 500, rounds: 7, atMost: 0.6 },
] as const

function fileOf(workflow: object): string {
  const file = join(scratchDir(), 'graph.json')
  writeFileSync(file, JSON.stringify(workflow))
  return file
}

export const workflows: Benchmark = async () => {
  const errand = await startErrand()
  const synced = await startPeer('langgraph', { dir: scratchDir(), synced: true })
  const unsynced = await startPeer('langgraph', { dir: scratchDir() })

  function runner(shape: keyof typeof SHAPES, size: number) {
    const file = fileOf({ steps: SHAPES[shape](size) })
    return async () => (await errand.call<number>('run', { file, steps: size })) / size
  }

  const results: Measurement[] = []
  for (const { name, shape, size, rounds, atMost } of GRAPHS) {
    const theirs = (peer: typeof synced, as: string) => async () =>
      (await peer.call<number>('run', { shape: as, size })) / size
    const ms = await interleave(rounds, {
      [`${name}: Errand`]: runner(shape, size),
      [`${name}: LangGraph, synced`]: theirs(synced, shape),
      [`${name}: LangGraph, default`]: theirs(unsynced, shape),
      ...(size === 200 && { [`${name}: LangGraph, synced, as a loop`]: theirs(synced, 'loop') }),
    })
    const [ours = NaN, peers = NaN] = Object.values(ms)
    results.push(
      ...figures('ms/step', ms),
      ratio(`${name}: Errand / synced`, ours / peers, { atMost }),
    )
  }

  const cpu = (size: number) => {
    const run = runner('chain', size)
    return async () => {
      const before = await errand.cpuMs()
      await run()
      return ((await errand.cpuMs()) - before) / size
    }
  }
  const { short, long } = await interleave(5, { short: cpu(200), long: cpu(2000) })
  return [...results, ratio('CPU per step, 2,000 / 200', long / short, { atMost: 1.5 })]
}

/** As wide as a `forEach` may be, under a narrow limit, with items that name another input. */
const NARROW = {
  concurrency: 2,
  inputs: { list: { type: 'list' }, word: {} },
  steps: {
    item: {
      idle: { given: '${{ inputs.word }} ${{ item }}' },
      forEach: { in: 'inputs.list', concurrency: 1000 },
    },
  },
}

/** The most memory that a new host takes for a `forEach` whose long outputs nobody reads, in MB. */
async function peakMemory(size: number): Promise<number> {
  // With room for gigabytes, V8 lets garbage pile up, and the peak says little of what is held.
  const errand = await startErrand({ env: { NODE_OPTIONS: '--max-old-space-size=400' } })
  const each = { idle: { outputBytes: 260_000 }, forEach: { in: numbers(size), concurrency: 8 } }
  const file = fileOf({ steps: { each: { ...each, next: 'last' }, last: { idle: {} } } })
  await errand.call('run', { file, steps: 0 })
  const { maxRSS } = await errand.host.evaluate(() => process.resourceUsage())
  await errand.host.kill()
  return maxRSS / 1024
}

export const forEachGrowth: Benchmark = async () => {
  const errand = await startErrand()
  const file = fileOf(NARROW)
  const items = (size: number) => async () => {
    const inputs = { word: 'Item', list: numbers(size).map((n) => `number ${n} of a long list`) }
    return (await errand.call<number>('run', { file, steps: size, inputs })) / size
  }
  const ms = await interleave(3, { 'An item of 1,000': items(1000), 'of 10,000': items(10_000) })
  const [few, many] = [await peakMemory(60), await peakMemory(600)]
  return [
    ...figures('ms', ms),
    ratio('An item, 10,000 / 1,000', ms['of 10,000'] / ms['An item of 1,000'], { atMost: 1.3 }),
    ...figures('MB', { 'Peak memory, 60 items of 260 kB': few, '600 items': many }),
    ratio('Peak memory, 600 / 60', many / few, { atMost: 1.3 }),
  ]
}
