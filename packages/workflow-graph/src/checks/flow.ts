import type { Problems } from '../file/problems.ts'
import { type Graph, spread, targetsOf } from '../graph.ts'
import type { Step } from '../workflow.ts'

const at = (id: string) => ({ path: ['steps', id], key: true })

function listed(ids: Iterable<string>): string {
  const names = [...ids].map((id) => `"${id}"`)
  return names.slice(0, 6).join(', ') + (names.length > 6 ? ' and more' : '')
}

/** The sets of steps that one visit can lead to. An empty one ends its path. */
export function waysOut({ routes, onError }: Step): string[][] {
  const ways = routes.length > 0 ? routes.map(({ to }) => to) : [[]]
  return onError ? [...ways, onError] : ways
}

function checkReach(graph: Graph, problems: Problems): Step[] {
  const { workflow } = graph
  const main = graph.from(workflow.start)
  const cleanup = graph.from(workflow.finally ? [workflow.finally] : [])
  const shared = [...cleanup].filter((id) => main.has(id))
  if (shared.length > 0) {
    const message = `Both "finally" and the other steps lead to ${listed(shared)}.`
    const suggestion =
      'Let nothing else lead to the steps of "finally": they run at the end anyway.'
    problems.error({ path: ['finally'] }, 'finally-reached', message, suggestion)
  }
  if (workflow.start.length === 0 && workflow.steps.length > 0) {
    const suggestion = 'Name a step in "start".'
    problems.error({ path: ['start'] }, 'no-start', 'No step starts the workflow.', suggestion)
    return []
  }
  for (const { id, routes } of workflow.steps) {
    if (!main.has(id) && !cleanup.has(id)) {
      const suggestion = 'Name it in the "next" or "routes" of a step that runs, or remove it.'
      problems.warning(at(id), 'unreachable-step', `Step "${id}" can never run.`, suggestion)
    }
    const always = routes.findIndex((route) => route.if === undefined)
    if (always >= 0 && routes.slice(always + 1).some((route) => route.if !== undefined)) {
      const message = 'This route has no "if", so those after it are never taken.'
      const path = ['steps', id, 'routes', always]
      problems.warning({ path }, 'unreachable-route', message, 'Make it the last route.')
    }
  }
  return workflow.steps.filter(({ id }) => main.has(id) || cleanup.has(id))
}

/** A step can finish if it has a way out all of whose steps can. */
function checkWayOut(graph: Graph, steps: Step[], problems: Problems): void {
  const finishes = new Set<string>()
  const canFinish = (id: string) =>
    waysOut(graph.step(id)).some((way) => way.every((next) => finishes.has(next)))
  for (const { id } of steps) if (canFinish(id)) finishes.add(id)
  for (const id of finishes) {
    for (const source of graph.sources(id)) if (canFinish(source)) finishes.add(source)
  }
  // Each such step leads to another, so following them comes round to the loop that is at fault.
  const seen = new Set<string>()
  for (const step of steps) {
    const trail: string[] = []
    let id: string | undefined = step.id
    while (id !== undefined && !finishes.has(id) && !seen.has(id)) {
      seen.add(id)
      trail.push(id)
      id = targetsOf(graph.step(id)).find((next) => !finishes.has(next))
    }
    if (id === undefined || !trail.includes(id)) continue
    const message = `The loop through ${listed(trail.slice(trail.indexOf(id)))} has no way out.`
    const suggestion = 'Add a route that leaves it, such as { if: ..., to: end }.'
    problems.error(at(trail.at(-1) ?? id), 'no-way-out', message, suggestion)
  }
}

/** Without the edges that loop back, only a loop with two ways in is still a cycle. */
function checkWaysIn(graph: Graph, steps: Step[], problems: Problems): void {
  const reached = new Set(steps.map(({ id }) => id))
  const onward = (id: string) => targetsOf(graph.step(id)).filter((next) => !graph.heads(next, id))
  const backward = (id: string) =>
    graph.sources(id).filter((from) => reached.has(from) && !graph.heads(id, from))
  const unmet = new Map([...reached].map((id) => [id, backward(id).length]))
  const done = spread(
    [...reached].filter((id) => unmet.get(id) === 0),
    (id) =>
      onward(id).filter((next) => unmet.set(next, (unmet.get(next) ?? 0) - 1).get(next) === 0),
  )
  for (const id of reached) {
    if (done.has(id)) continue
    const behind = spread(backward(id), (step) => (done.has(step) ? [] : backward(step)))
    if (!behind.has(id)) continue
    const loop = spread([id], (step) => onward(step).filter((next) => behind.has(next)))
    for (const member of loop) done.add(member)
    const entries = [...loop].filter(
      (step) =>
        graph.workflow.start.includes(step) || backward(step).some((from) => !loop.has(from)),
    )
    const message = `This loop can be entered at ${listed(entries)}, so timing may change which steps run.`
    const suggestion = 'Give it one way in: add a step with no action that routes to each of them.'
    problems.warning(at(id), 'loop-with-two-ways-in', message, suggestion)
  }
}

/** Checks the shape of the graph: what can be reached, and what can end. */
export function checkFlow(graph: Graph, problems: Problems): Step[] {
  const steps = checkReach(graph, problems)
  checkWayOut(graph, steps, problems)
  checkWaysIn(graph, steps, problems)
  return steps
}
