/**
 * A year of runs, with no waiting in between. A few of each week's are real, and the others are copies
 * of their rows. At the end of each week, what is older than four weeks is pruned by the code that
 * `retention` uses.
 */
import { globSync, lstatSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startModel } from '@dsh-errand/testkit'
import { type Benchmark, figures, median, ratio } from '../measure.ts'
import { startErrand } from '../subjects.ts'
import { turnCpuMs } from './sessions.ts'

const RUNS = 100_000
const WEEKS = 52
const KEPT_WEEKS = 4
/** In each week: the runs that are real, and the turns of real agents beside them. */
const REAL_RUNS = 10
const TURNS = 3
/** The first quarter after pruning has begun, and the last. */
const QUARTERS = { early: [KEPT_WEEKS + 1, KEPT_WEEKS + 14], late: [WEEKS - 13, WEEKS] }

function megabytesIn(home: string): number {
  const files = globSync('**', { cwd: home, exclude: ['profiles'] })
  const blocks = files.map((file) => lstatSync(join(home, file), { throwIfNoEntry: false })?.blocks)
  return blocks.reduce((sum: number, count = 0) => sum + count, 0) / 2048
}

export async function measureYear(runs: number, bundles?: string[]) {
  const model = await startModel({ record: false })
  const config = { 'errand-executor-agent': { maxIdle: 1 } }
  const errand = await startErrand({ model, profile: 'web', config }, bundles)
  const file = join(scratchDir(), 'nightly.json')
  writeFileSync(file, JSON.stringify({ steps: { work: { idle: { outputBytes: 1000 } } } }))
  const count = Math.ceil(runs / WEEKS)
  const weeks: { beganAt: number; disk: number; turn: number; prune: number }[] = []
  let deleted = 0
  while (weeks.length < WEEKS) {
    const beganAt = Date.now()
    const turn = await turnCpuMs(errand, TURNS)
    await errand.call('addRuns', { file, real: REAL_RUNS, count })
    const cpuBefore = await errand.cpuMs()
    const before = weeks.at(1 - KEPT_WEEKS)?.beganAt
    if (before) deleted += await errand.call<number>('prune', { before })
    const prune = ((await errand.cpuMs()) - cpuBefore) / count
    weeks.push({ beganAt, turn, prune, disk: megabytesIn(errand.host.home) })
  }
  await model.close()
  const expected = (WEEKS - KEPT_WEEKS) * (count + TURNS)
  if (deleted !== expected) throw new Error(`${deleted} of ${expected} were pruned.`)

  const measures = [
    ['disk', 'Disk', 'MB', 1.2],
    ['turn', "CPU of an agent's turn", 'ms', 1.3],
    ['prune', 'CPU to prune a run', 'ms', 1.3],
  ] as const
  return measures.flatMap(([key, name, unit, atMost]) => {
    const of = (quarter: number[]) => median(weeks.slice(...quarter).map((week) => week[key]))
    const [early, late] = [of(QUARTERS.early), of(QUARTERS.late)]
    return [
      ...figures(unit, { [`${name}, early`]: early, [`${name}, late`]: late }),
      ratio(`${name}, late / early`, late / early, { atMost }),
    ]
  })
}

export const year: Benchmark = () => measureYear(RUNS)
