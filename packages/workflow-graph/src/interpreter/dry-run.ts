import type { Json } from '@dsh-errand/plugin-kit'
import { type Graph, spread, targetsOf } from '../graph.ts'
import type { Again, DryRun, Launch, Memory, Plan, Result, RunEvent, RunState } from '../run.ts'
import type { Given, Route } from '../workflow.ts'
import { Interpreter, type RouteChooser } from './advance.ts'
import { errorOf, RunRecords } from './records.ts'

/** A run that is kept in memory, and whose launches start nothing. */
export function runInMemory(graph: Graph, earlier?: Memory['read'], chooseRoute?: RouteChooser) {
  const written = new Map<string, Json>()
  // Items that have completed can only have been adopted, so they are not held a second time.
  const isCopy = (key: string, value: Json) =>
    earlier !== undefined && key.startsWith('result/') && (value as Result).state === 'completed'
  const read = (key: string) =>
    written.get(key) ?? (key.startsWith('result/') ? earlier?.(key) : undefined)
  const memory = { read, earlier }
  let state: RunState | undefined
  async function send(events: RunEvent[]) {
    const launches: Launch[] = []
    const cancels: string[] = []
    for (; ; events = []) {
      const transition = await new Interpreter(graph, state, memory, { chooseRoute }).apply(events)
      state = transition.state
      for (const [key, value] of Object.entries(transition.writes)) {
        if (!isCopy(key, value)) written.set(key, value)
      }
      launches.push(...transition.launch)
      cancels.push(...transition.cancel)
      if (!transition.more) return { state, launches, cancels, end: transition.end }
    }
  }
  return { send, memory }
}

/** Says what taking up an earlier run would keep and run, and starts nothing. */
export async function planAgain(
  graph: Graph,
  given: Given,
  again: Again,
  earlier: Memory['read'],
): Promise<Plan> {
  const { send, memory } = runInMemory(graph, earlier)
  const { state, launches, end } = await send([{ type: 'start', given, again }])
  const [now, before] = [new RunRecords(memory.read), new RunRecords(earlier)]
  const first = new Set(launches.map(({ step }) => step))
  const alone = again.mode === 'only' && state.phase === 'steps'
  const cleanup = state.phase === 'steps' ? graph.workflow.finally : undefined
  const ahead = [
    ...state.running.flatMap(({ step }) => targetsOf(graph.step(step))),
    ...state.waiting.map(({ step }) => step),
    ...state.looping.map(({ head }) => head),
  ]
  const later = graph.from([...(alone ? [] : ahead), ...(cleanup ? [cleanup] : [])])

  const plan: Plan = { kept: [], first: [], later: [], repeated: [] }
  for (const { id } of graph.workflow.steps) {
    const finished = (await before.get('visit', id, 1))?.result.state === 'completed'
    const runs = first.has(id) || later.has(id)
    if (runs) plan[first.has(id) ? 'first' : 'later'].push(id)
    if (runs && finished) plan.repeated.push(id)
    if (alone ? finished && !runs : (await now.get('visit', id, 1))?.adopted) plan.kept.push(id)
  }
  const error = errorOf(state.ending ?? end)
  return error ? { ...plan, error } : plan
}

/**
 * Samples are the same on every visit, so they could keep a loop going for ever or match no route.
 * Then this takes the route that is nearest to an end. Loops that count their visits are left be.
 */
function towardsTheEnd(graph: Graph, notes: string[]): RouteChooser {
  const ends = graph.workflow.steps.filter(
    ({ routes }) => routes.length === 0 || routes.some(({ to }) => to.length === 0),
  )
  const nearestFirst = [
    ...spread(
      ends.map(({ id }) => id),
      (id) => graph.sources(id),
    ),
  ]
  const distance = ({ to }: Route) => Math.max(-1, ...to.map((id) => nearestFirst.indexOf(id)))
  const taken = new Set<Route>()
  return (step, matched) => {
    const counts = step.routes.some((route) => /\bvisits?\b/u.test(route.if ?? ''))
    if (matched && (counts || !taken.has(matched))) {
      taken.add(matched)
      return matched
    }
    const [nearest] = step.routes.toSorted((a, b) => distance(a) - distance(b))
    if (!nearest || (matched && distance(matched) <= distance(nearest))) return matched
    const why = matched ? 'would keep the loop going' : 'matches no route'
    const to = nearest.to.join(', ') || 'end'
    notes.push(`The sample output of "${step.id}" ${why}, so the walk went on to ${to}.`)
    return nearest
  }
}

/** Walks the graph with the outputs that `sample` makes up, and starts nothing. */
export async function dryRun(
  graph: Graph,
  given: Given,
  sample: (launch: Launch) => Json | Promise<Json>,
): Promise<DryRun> {
  const visits: DryRun['visits'] = []
  const notes: string[] = []
  const { send } = runInMemory(graph, undefined, towardsTheEnd(graph, notes))
  for (let events: RunEvent[] = [{ type: 'start', given }]; ;) {
    const { launches, end } = await send(events)
    if (end) return { visits, notes, end }
    events = []
    for (const launch of launches) {
      const output = await sample(launch)
      visits.push({ ...launch, output })
      events.push({ type: 'settled', key: launch.key, result: { state: 'completed', output } })
    }
  }
}
