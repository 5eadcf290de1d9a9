import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkWorkflow, planAgain } from '../src/index.ts'
import { Driver, GIVEN } from './driver.ts'
import { known } from './known.ts'
import {
  dice,
  fileOf,
  graphOfModel,
  randomModel,
  randomOutcomes,
  resultOf,
  seeds,
} from './random.ts'
import { Reference } from './reference.ts'

const RUNS = process.env.ERRAND_LONG === '1' ? 2000 : 150
const TIMEOUT = RUNS * 500

/** `check` gives true for a case that could have shown the fault; enough cases must be such. */
function property(name, check, tangled = false) {
  test(name, { timeout: TIMEOUT }, async () => {
    let telling = 0
    const one = async (seed) => {
      const roll = dice(seed)
      const model = randomModel(roll, tangled)
      const drawn = {
        roll,
        model,
        outcome: randomOutcomes(roll, model),
        graph: graphOfModel(model),
      }
      if (await check(drawn)) telling += 1
    }
    await fc.assert(fc.asyncProperty(seeds, one), { seed: 20_261_225, numRuns: RUNS })
    expect(telling).toBeGreaterThan(RUNS / 10)
  })
}

const visitOf = ({ step, visit }) => `${step}/${visit}`
const sorted = (values) => [...new Set<string>(values)].sort((a, b) => a.localeCompare(b))
const recorded = (run) => sorted([...run.memo.keys()].filter((key) => key.startsWith('visit/')))
const begin = ({ graph }) => new Driver(graph).send({ type: 'start', given: GIVEN })

/** Settles up to `most` children at random, among crashes and events that come again. */
async function settleSome(run, { roll, outcome }, past, most) {
  const events = []
  for (let left = 1 + roll(most); left > 0 && run.open.size > 0; left--) {
    const key = run.running[roll(run.open.size)]
    const canceled = run.cancels.includes(key) && roll(2) === 0
    const result = canceled ? { state: 'canceled' } : resultOf(run.open.get(key), outcome)
    events.push({ type: 'settled', key, result })
    run.open.delete(key)
  }
  past.push(...events)
  if (roll(3) === 0) events.push(past[roll(past.length)], { type: 'start', given: GIVEN })
  if (roll(3) === 0) expect(await run.attempt(events)).toEqual(await run.attempt(events))
  await run.send(...events)
}

async function play(run, drawn, { turns = Infinity, past = [] } = {}) {
  for (; turns > 0 && !run.end; turns--) {
    expect(run.running, 'a run that has not ended has a child').not.toEqual([])
    await settleSome(run, drawn, past, 3)
  }
  expect(sorted(run.keys), 'nothing is launched twice').toHaveLength(run.keys.length)
  if (run.end) expect(run.running).toEqual([])
  return run
}

async function inStep(drawn) {
  const run = await begin(drawn)
  const reference = new Reference(drawn.model, drawn.outcome)
  const past = []
  const underWay = () => sorted([...run.open.values()].map(visitOf))
  while (!reference.failed && reference.running.length > 0) {
    const before = underWay()
    expect(before).toEqual(sorted(reference.running.map((id) => `${id}/${reference.count(id)}`)))
    await settleSome(run, drawn, past, 1)
    const done = before.find((visit) => run.memo.has(`visit/${visit}`))
    if (done) reference.settle(done.split('/')[0])
  }
  if (reference.failed) {
    const { length } = run.launches
    expect((await play(run, drawn)).end.state).toBe('failed')
    expect(run.launches).toHaveLength(length)
    return false
  }
  expect([run.end.state, reference.waiting, reference.looped]).toEqual(['completed', [], []])
  expect(recorded(run)).toEqual(sorted(reference.visits.map((visit) => `visit/${visit}`)))
  return reference.visits.some((visit) => visit.endsWith('/2'))
}

property('the same steps are running as in the reference, after every event', inStep)
property('that holds too where a loop has several ways in', inStep, true)

async function anyTiming(drawn) {
  const runs = []
  for (let count = 0; count < 4; count++) runs.push(await play(await begin(drawn), drawn))
  const [first] = runs
  for (const run of runs) {
    expect(run.end.state).toBe(first.end.state)
    if (run.end.state === 'completed')
      expect([recorded(run), run.end]).toEqual([recorded(first), first.end])
  }
  return (
    first.end.state === 'completed' && runs.some(({ keys }) => keys.join() !== first.keys.join())
  )
}

property('timing never changes which steps run, or how the run ends', anyTiming)

property(
  'of any graphs, the checker warns of each one where timing could',
  async (drawn) => {
    const { problems } = await checkWorkflow(fileOf(drawn.model), known)
    const warned = problems.some(({ code }) => code === 'loop-with-two-ways-in')
    if (!warned) await anyTiming(drawn)
    return !warned
  },
  true,
)

property(
  'a run that is stopped and resumed, twice, repeats nothing and misses nothing',
  async (drawn) => {
    const whole = await play(await begin(drawn), drawn)
    if (whole.end.state !== 'completed') return false
    // A resume allows `maxVisits` again, so a run whose `onError` caught that limit goes further.
    if (JSON.stringify([...whole.memo.values()]).includes('max-visits')) return false
    const finished = []
    let run = await begin(drawn)
    for (const last of [false, false, true]) {
      const past = []
      await play(run, drawn, { turns: last ? Infinity : drawn.roll(4), past })
      await play(await run.send({ type: 'stop' }), drawn, { past })
      expect(run.keys.filter((key) => finished.includes(key))).toEqual([])
      finished.push(...past.flatMap(({ key, result }) => (result.state === 'completed' ? key : [])))
      if (!last) run = await run.again({ mode: 'resume' })
    }
    expect([recorded(run), run.end]).toEqual([recorded(whole), whole.end])
    return run.keys.length > 0 && finished.length > run.keys.length
  },
)

property(
  'a rerun does what its plan says, and never redoes what came before the step',
  async (drawn) => {
    const old = await play(await begin(drawn), drawn)
    if (old.end.state !== 'completed' || old.launches.length === 0) return false
    const at = drawn.roll(old.launches.length)
    const { step, visit } = old.launches[at]
    for (const mode of ['from', 'only']) {
      const plan = await planAgain(drawn.graph, GIVEN, { mode, step, visit }, old.read)
      const run = await old.again({ mode, step, visit })
      expect(sorted(run.launches.map((launch) => launch.step))).toEqual(sorted(plan.first))
      await play(run, drawn)
      const redone = sorted(run.launches.map(visitOf))
      const since = old.launches.slice(at).map(visitOf)
      expect(redone).toContain(`${step}/${visit}`)
      expect(mode === 'only' ? [`${step}/${visit}`] : since).toEqual(expect.arrayContaining(redone))
      expect([...plan.first, ...plan.later]).toEqual(
        expect.arrayContaining(run.launches.map((l) => l.step)),
      )
      if (mode === 'only' && drawn.outcome(step, visit) === 'fail') continue
      expect([run.end.state, recorded(run)]).toEqual(['completed', recorded(old)])
    }
    return at > 0
  },
)
