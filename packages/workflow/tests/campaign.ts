/** Random graphs, killed at random points, against the naive reference interpreter. */
import { expect } from 'vitest'
import {
  dice,
  fileOf,
  ITEMS,
  randomModel,
  randomOutcomes,
} from '../../workflow-graph/tests/random.ts'
import { Reference } from '../../workflow-graph/tests/reference.ts'
import { work } from './workflow-host.ts'

/** The model's file, with steps that take a random time and come to the outcomes that were drawn. */
function workflowOf({ model, outcome }, roll) {
  const file = JSON.parse(fileOf(model))
  for (const { id, kind, maxVisits } of model.steps.filter((step) => step.kind !== 'router')) {
    const table = Array.from({ length: maxVisits + 1 }, (_, visit) => outcome(id, visit))
    const result = `${JSON.stringify(table)}[visit]`
    const index = kind === 'each' ? 'index' : ITEMS - 1
    const settings = {
      give: `\${{ ${result} }}`,
      needs: `\${{ ${result} == 'fail' && ${index} == ${ITEMS - 1} ? 'never' : '' }}`,
      ms: roll(30),
    }
    const name = `${id}/\${{ visit }}${kind === 'each' ? '/${{ index }}' : ''}`
    file.steps[id] = { ...file.steps[id], do: undefined, ...work(name, settings) }
  }
  return file
}

function expected({ model, outcome }) {
  const reference = new Reference(model, outcome)
  while (!reference.failed && reference.running.length > 0) reference.settle(reference.running[0])
  return reference
}

/** Gives the reference each child's end in the order of the run's log, and checks each start. */
function replay({ model, outcome }, events, visits) {
  const reference = new Reference(model, outcome)
  const ended = []
  for (const { event } of events.filter((logged) => logged.event.type === 'child')) {
    const { step, visit, item } = visits.find(({ id }) => id === event.task)
    const key = `${step}/${visit}`
    expect(reference.visits, 'no step starts early').toContain(key)
    if (!['completed', 'failed', 'canceled'].includes(event.state)) continue
    ended.push(key)
    const count = ended.filter((other) => other === key).length
    if (count === (item === null ? 1 : ITEMS)) reference.settle(step)
  }
  return reference
}

/** Runs `graphs` random graphs on `errand`, whose host `kill` ends `kills` times. */
export async function runCampaign(errand, { graphs, kills, kill }) {
  const roll = dice(20_261_225)
  const runs = []
  for (let count = 0; count < graphs; count++) {
    const model = randomModel(roll)
    const drawn = { model, outcome: randomOutcomes(roll, model) }
    const id = await errand.start(workflowOf(drawn, roll), { paused: true })
    runs.push({ id, drawn, reference: expected(drawn), crashes: [] })
  }

  const size = Math.ceil(graphs / kills)
  for (let from = 0; from < graphs; from += size) {
    const batch = runs.slice(from, from + size)
    const begun = () => batch.flatMap(({ id }) => errand.log(id)).length
    const point = batch.length + roll(batch.length)
    await Promise.all(batch.map(({ id }) => errand.call('runs.resume', { id })))
    await expect.poll(begun, { interval: 1 }).toBeGreaterThanOrEqual(point)
    const seen = await Promise.all(batch.map(({ id }) => errand.visits(id)))
    await kill()
    for (const [at, run] of batch.entries()) {
      const finished = seen[at].filter(({ state }) => state === 'completed' || state === 'failed')
      run.crashes.push({ finished, logged: errand.log(run.id).length })
    }
    await errand.host.restart()
  }

  let cutShort = 0
  for (const { id, drawn, reference, crashes } of runs) {
    const { state } = await errand.settled(id)
    expect(state).toBe(reference.failed ? 'failed' : 'completed')
    const visits = await errand.visits(id)
    const names = visits.map(({ input }) => input.name)
    expect(names, 'no step starts twice').toEqual([...new Set(names)])
    for (const { finished, logged } of crashes) {
      const later = errand.log(id).slice(logged)
      expect(finished.filter(({ input }) => later.includes(input.name))).toEqual([])
      if (later.length > 0) cutShort += 1
    }
    if (reference.failed) continue
    const replayed = replay(drawn, await errand.tasks('events', id, { limit: 5000 }), visits)
    expect([replayed.running, replayed.waiting], 'nothing is stranded').toEqual([[], []])
    expect(new Set(replayed.visits)).toEqual(new Set(reference.visits))
  }
  expect(cutShort, 'runs that a kill met under way').toBeGreaterThan(0)
}
