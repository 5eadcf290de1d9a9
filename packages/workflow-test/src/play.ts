/** Plays one case through the real interpreter. */
import { isErrandError, isObject } from '@dsh-errand/plugin-kit'
import type { Executor } from '@dsh-errand/tasks'
import {
  type EndedVisit,
  endedVisits,
  type Graph,
  type Launch,
  type Path,
  runInMemory,
  resolveInputs,
  type Result,
  type Route,
  type RunEvent,
} from '@dsh-errand/workflow-graph'
import type { Case, CaseResult } from './cases.ts'
import { mismatch } from './match.ts'
import { resultOf } from './results.ts'

export interface WorkflowUnderTest {
  graph: Graph
  executors: Executor[]
  /** Why the sub-workflow that a launch calls would refuse its inputs, if it would. */
  refusal(launch: Launch): Promise<string | undefined>
}

/** `path` leads to the part of the case that was not met. */
export type CaseFailure = { path: Path; message: string }

export type CaseOutcome = {
  visits: EndedVisit[]
  /** The steps, in the order that their visits ended. Those that were cut off are left out. */
  path: string[]
  routes: Set<Route>
  failures: CaseFailure[]
}

export const pathOf = (visits: EndedVisit[]) =>
  visits.flatMap(({ step, result }) => (result.state === 'canceled' ? [] : step))

/** What the case says of a launch, and where. Undefined if it lists too few visits or items. */
function partFor({ steps }: Case, { step, visit, item }: Launch): [Path, CaseResult | undefined] {
  const given = Object.hasOwn(steps, step) ? steps[step] : {}
  const path = ['steps', step, ...(Array.isArray(given) ? [visit - 1] : [])]
  const part = Array.isArray(given) ? given[visit - 1] : given
  if (!part?.items || item === undefined) return [path, part]
  return [[...path, 'items', item], part.items[item]]
}

const nameOf = ({ step, visit, item }: Launch) =>
  `Visit ${visit} to "${step}"${item === undefined ? '' : `, item ${item + 1}`}`

/** The settings that a launch does not have as expected. Those beside `items` hold for every item. */
function* wrongSettings(testCase: Case, launch: Launch): Generator<CaseFailure> {
  const [settings] = Object.values(launch.action)
  const [ofVisit, ofItem] = [
    partFor(testCase, { ...launch, item: undefined }),
    partFor(testCase, launch),
  ]
  for (const [path, part] of ofVisit[1] === ofItem[1] ? [ofItem] : [ofVisit, ofItem]) {
    for (const [key, expected] of Object.entries(part?.settings ?? {})) {
      const message = mismatch(key, expected, isObject(settings) ? settings[key] : undefined)
      if (message)
        yield { path: [...path, 'settings', key], message: `${nameOf(launch)}: ${message}` }
    }
  }
}

/** Steps that run side by side may end in any order, so they end in the one that is expected. */
function byExpectedOrder(path: string[] = []): (launch: Launch) => number {
  const visits = new Map<string, number[]>()
  for (const [index, step] of path.entries()) {
    if (!visits.get(step)?.push(index)) visits.set(step, [index])
  }
  return ({ step, visit }) => visits.get(step)?.[visit - 1] ?? path.length
}

const hadNoItems = ({ items, result }: EndedVisit) =>
  result.state === 'completed' && items?.length === 0

/** What the case describes and the run never came to, which would otherwise check nothing. */
function* unused({ steps }: Case, visits: EndedVisit[]): Generator<CaseFailure> {
  const byStep = Map.groupBy(visits, ({ step }) => step)
  for (const [step, given] of Object.entries(steps)) {
    const made = byStep.get(step) ?? []
    const wanted = Array.isArray(given)
      ? given.length
      : Number([given, ...(given.items ?? [])].some(({ settings }) => settings))
    if (made.length < wanted) {
      const message = `The case describes visit ${made.length + 1} to "${step}", which never came.`
      yield { path: ['steps', step], message }
    }
    for (const [index, { settings }] of [given].flat().entries()) {
      const described = Array.isArray(given)
        ? made.filter(({ visit }) => visit === index + 1)
        : made
      if (settings && described.length > 0 && described.every(hadNoItems)) {
        const message = `The case expects settings of "${step}", which had no items.`
        yield { path: ['steps', step], message }
      }
    }
    for (const { visit, items = [], result } of made) {
      const listed = (Array.isArray(given) ? given[visit - 1] : given)?.items?.length ?? 0
      if (result.state !== 'completed' || listed <= items.length) continue
      const message = `The case lists ${listed} items for visit ${visit} to "${step}", which had ${items.length}.`
      yield { path: ['steps', step], message }
    }
  }
}

function* unmet({ expect }: Case, path: string[], end: Result): Generator<CaseFailure> {
  const { error, state = error === undefined ? 'completed' : 'failed' } = expect
  if (expect.path && expect.path.join() !== path.join()) {
    const message = `The path should be ${expect.path.join(', ')}\nbut is ${path.join(', ')}`
    yield { path: ['expect', 'path'], message }
  }
  if (end.state !== state || (error && (end.state !== 'failed' || end.error.code !== error))) {
    const how = end.state === 'failed' ? ` with ${end.error.code}: ${end.error.message}` : '.'
    const message = `The run should end ${state}${error ? ` with ${error}` : ''}, but it ended ${end.state}${how}`
    yield { path: ['expect'], message }
  } else if (expect.output !== undefined) {
    const message = mismatch('output', expect.output, end.state === 'completed' ? end.output : null)
    if (message) yield { path: ['expect', 'output'], message }
  }
}

export async function play(subject: WorkflowUnderTest, testCase: Case): Promise<CaseOutcome> {
  const { graph, executors } = subject
  const { workflow } = graph
  const failures: CaseFailure[] = []
  const routes = new Set<Route>()
  const { send, memory } = runInMemory(graph, undefined, (_step, matched) => {
    if (matched) routes.add(matched)
    return matched
  })

  /** What the case has happen to a launch. Nothing, if the case cannot go on. */
  async function answer(launch: Launch): Promise<RunEvent[]> {
    const [path, part] = partFor(testCase, launch)
    const [kind, settings = null] = Object.entries(launch.action)[0] ?? []
    const executor = executors.find((one) => one.kind === kind)
    const fail = (message: string, ...below: Path) =>
      failures.push({ path: [...path, ...below], message: `${nameOf(launch)}: ${message}` })
    if (!part || !executor) {
      fail('the case gives no result for it.')
      return []
    }
    try {
      const message = await subject.refusal(launch)
      const result: Result = message
        ? { state: 'failed', error: { code: 'invalid-inputs', message } }
        : await resultOf(executor, settings, part)
      const settled = { type: 'settled', key: launch.key, result } as const
      return part.cancel === 'run' ? [{ type: 'stop' }, settled] : [settled]
    } catch (error) {
      if (!isErrandError(error)) throw error
      fail(error.message, 'output')
      return []
    }
  }

  function start(): RunEvent[] {
    const { brief, files, run } = testCase
    const branch = workflow.checkout && 'errand/test'
    const about = { id: 'test', title: testCase.name, cwd: '/project', branch, ...run }
    try {
      const inputs = resolveInputs(workflow, testCase.inputs)
      return [{ type: 'start', given: { brief, files, inputs, run: about } }]
    } catch (error) {
      if (!isErrandError(error)) throw error
      failures.push({ path: ['inputs'], message: error.message })
      return []
    }
  }

  const order = byExpectedOrder(testCase.expect.path)
  let running: Launch[] = []
  let end: Result | undefined
  for (let events = start(); events.length > 0;) {
    const { launches, cancels, end: ended } = await send(events)
    end = ended
    // Checked as they start, since a step that is cut off is never answered.
    for (const launch of launches) failures.push(...wrongSettings(testCase, launch))
    running = [...running, ...launches]
      .filter(({ key }) => !cancels.includes(key))
      .sort((a, b) => order(a) - order(b))
    const next = end || cancels.length > 0 ? undefined : running.shift()
    events = next
      ? await answer(next)
      : cancels.map((key) => ({ type: 'settled', key, result: { state: 'canceled' } }))
  }

  const visits = await endedVisits(workflow.steps, memory.read)
  const path = pathOf(visits)
  if (end) failures.push(...unmet(testCase, path, end), ...unused(testCase, visits))
  else if (failures.length === 0) throw new Error('The interpreter stopped before the end.')
  return { visits, path, routes, failures }
}
