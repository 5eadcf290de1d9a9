/** From a KNJ workflow to the data of an Errand file. */
import type { JsonObject } from '@dsh-errand/plugin-kit'
import { MAX_PATH, type Note, type KnjOrigin } from '../mapping.ts'
import type { KnjDraft } from '../knj/document.ts'
import { faultsOf } from '../knj/faults.ts'
import { maxRunsOf } from '../knj/graph.ts'
import { hookAction, reviewAction, taskAction } from './steps/actions.ts'
import { exitOf, type StepExit } from './steps/exits.ts'
import { feedbackLines } from './steps/feedback.ts'
import { allowance } from './steps/loops.ts'
import { ImportPlan, type Hook, type PlannedNode } from './steps/plan.ts'

/** `faults` are what was wrong with it in KNJ. */
export type Translation = { file: JsonObject; notes: Note[]; faults: Note[] }

type StepEntry = [id: string, step: JsonObject]

const mapOf = <Value>(entries: [string, Value][]) =>
  entries.length > 0 ? Object.fromEntries(entries) : undefined

function limitStep(plan: ImportPlan, { id, node, loop, before }: PlannedNode): JsonObject {
  const runs = maxRunsOf(node)
  const reviews = loop.reviews.map((review) => plan.steps.of(review))
  plan.note(
    id,
    `Each decision allows it ${runs} more visits. KNJ let the unused ones lapse; here they are kept.`,
  )
  return {
    description: `Fails the run once "${id}" has had its ${runs} visits for each decision.`,
    maxVisits: MAX_PATH,
    routes: [{ if: allowance(id, runs, reviews), to: before[0]?.id ?? id }],
  }
}

/** A node's own step, between those of its actions. A failed action is passed over, as in KNJ. */
function stepsOf(plan: ImportPlan, planned: PlannedNode, action: JsonObject): StepEntry[] {
  const { id, node, limit, before, after } = planned
  const { maxVisits } = planned.loop
  let exit: StepExit = exitOf(plan, planned)
  const steps: StepEntry[] = []
  if (after.length > 0 && 'routes' in exit) {
    const router = plan.steps.fresh(`${id}-then`)
    steps.unshift([router, { maxVisits, ...exit }])
    exit = { next: router }
  }
  const prepend = (step: string, body: JsonObject, mayFail = false) => {
    const onError = mayFail && 'next' in exit ? exit.next : undefined
    steps.unshift([step, { ...body, maxVisits, ...exit, onError }])
    exit = { next: step }
  }
  const prependHook = (hook: Hook) => prepend(hook.id, hookAction(plan, planned, hook), true)
  after.toReversed().forEach(prependHook)
  prepend(id, {
    name: node.title || undefined,
    description: node.description || undefined,
    ...action,
  })
  before.toReversed().forEach(prependHook)
  return limit ? [[limit, limitStep(plan, planned)], ...steps] : steps
}

function originOf(plan: ImportPlan, id: string): KnjOrigin {
  const { graph } = plan.flow
  const hooks = plan.nodes.flatMap((planned) =>
    [...planned.before, ...planned.after].map(
      (hook): [string, Record<string, string | undefined>] => [
        hook.id,
        { [hook.when]: planned.id, as: hook.action.as || undefined },
      ],
    ),
  )
  const tones = plan.nodes.flatMap(({ id: step, node }): [string, Record<string, string>][] => {
    const coloured = node.type === 'human' ? node.routes.filter(({ tone }) => tone !== '') : []
    const byLabel = mapOf(coloured.map(({ label, tone }) => [label, tone]))
    return byLabel ? [[step, byLabel]] : []
  })
  const positions = plan.flow
    .ordered()
    .flatMap(({ id: node, x, y }): [string, [number, number]][] =>
      x === undefined || y === undefined ? [] : [[node, [x, y]]],
    )
  return {
    id: graph.id && graph.id !== id ? graph.id : undefined,
    revision: graph.revision,
    nodes: mapOf(plan.steps.changed),
    inputs: mapOf(plan.inputNames.changed),
    storyCode: plan.storyCode === 'storyCode' ? undefined : plan.storyCode,
    hooks: mapOf(hooks),
    tones: mapOf(tones),
    positions: mapOf(positions),
  }
}

function noteWhole(plan: ImportPlan, { graph, legacy }: KnjDraft): void {
  for (const [id, name] of plan.steps.changed) {
    if (plan.at(name)) plan.note(id, `"${name}" cannot be a step's id, so it is "${id}".`)
  }
  for (const [id, name] of plan.inputNames.changed) {
    plan.note(undefined, `The input "${name}" is called "${id}", since that cannot be a name here.`)
  }
  for (const { name } of graph.inputs.filter(({ type, required }) => required && type === 'text')) {
    plan.note(
      undefined,
      `A run is refused without the input "${name}". KNJ asked only in its form.`,
    )
  }
  if (graph.edges.some(({ from }) => plan.flow.isEnd(from))) {
    plan.note(undefined, 'The edges that leave the end are ignored.')
  }
  if (!legacy) return
  const message =
    'The stages run in their order. One sees the output of another only if its prompt names it.'
  plan.note(undefined, message)
  for (const [node, fields] of Object.entries(legacy.unknown)) {
    const names = Object.keys(fields).sort().join(', ')
    plan.note(plan.steps.of(node), `These fields are kept under x-knj and do nothing: ${names}.`)
  }
}

/** @param skills The skills that are installed. */
export function translate(draft: KnjDraft, id: string, skills: string[]): Translation {
  const { graph, legacy } = draft
  const plan = new ImportPlan(graph)
  const { flow } = plan
  const feedback = feedbackLines(plan)
  const actionOf = (planned: PlannedNode) => {
    const { type, id: node } = planned.node
    if (type === 'human') return reviewAction(plan, planned)
    return type === 'task' ? taskAction(plan, planned, feedback.get(node) ?? [], skills) : {}
  }

  // The start node is a step only where it has something to do, or something leads back to it.
  const begin = flow.start?.id ?? 'end'
  const [first = 'end', another] = flow.next(begin)
  const isBare =
    flow.is(begin, 'start') &&
    !another &&
    !graph.nodes.some((node) => flow.next(node.id).includes(begin))
  const nodes = plan.nodes.filter(({ node }) => !isBare || node !== flow.start)
  const steps = nodes.flatMap((planned) => stepsOf(plan, planned, actionOf(planned)))
  const start = plan.entry(isBare ? first : begin)
  noteWhole(plan, draft)

  const origin = { ...originOf(plan, id), unknown: mapOf(Object.entries(legacy?.unknown ?? {})) }
  return {
    file: {
      version: 1,
      name: graph.name || undefined,
      description: graph.description || undefined,
      inputs: mapOf([...plan.inputs]),
      failFast: graph.nodes.some((node) => flow.isFork(node.id)) ? false : undefined,
      start: start === steps[0]?.[0] ? undefined : start,
      steps: Object.fromEntries(steps),
      'x-knj': Object.values(origin).some((value) => value !== undefined) ? origin : undefined,
    },
    notes: plan.notes,
    faults: faultsOf(graph).map(({ node, message }) => ({
      step: nodes.find((planned) => planned.node.id === node)?.id,
      message,
    })),
  }
}
