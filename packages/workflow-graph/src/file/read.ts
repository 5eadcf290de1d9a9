import type { Json } from '@dsh-errand/plugin-kit'
import { retry } from '@dsh-errand/tasks/retry-schema'
import { LIMITS } from '../limits.ts'
import { choose, nearest } from '../suggest.ts'
import { compact, type Path } from '../values.ts'
import { END, type Route, type Step, type Workflow } from '../workflow.ts'
import type { Document } from './document.ts'
import { checkId, Fields, readMap } from './fields.ts'
import { checkNumerals } from './numerals.ts'
import type { Problems } from './problems.ts'
import { readDeclarations } from './read-inputs.ts'
import * as shape from './shape.ts'

type StepFields = Fields<typeof shape.STEP.shape>

/** `kinds` are the registered executors. Without them, a step's one other key is its action. */
type ReadContext = { problems: Problems; ids: Set<string>; kinds: string[] | undefined }

/** The steps that a value names, without `end`. A misspelt one is reported and read as meant. */
function readTargets(
  value: string | string[],
  path: Path,
  { ids, problems }: ReadContext,
): string[] {
  const names = [value].flat().flatMap((name, index) => {
    if (name === END) return []
    if (ids.has(name)) return [name]
    const at = { path: Array.isArray(value) ? [...path, index] : path }
    const known = [...ids, END]
    const parts = name.split(/\s*[,，、]\s*/u)
    const suggestion =
      parts.length > 1
        ? `Put several steps in brackets: [${parts.join(', ')}].`
        : choose(name, known, 'steps')
    problems.error(at, 'unknown-step', `There is no step "${name}".`, suggestion)
    const meant = parts.flatMap((part) => nearest(part, known) ?? [])
    return meant.filter((id) => id !== END)
  })
  return [...new Set(names)]
}

function readRoutes(fields: StepFields, context: ReadContext): Route[] {
  const { problems } = context
  const next = fields.get('next')
  const direct = next === undefined ? [] : [{ to: readTargets(next, fields.at('next'), context) }]
  const list = fields.raw('routes')
  if (!Array.isArray(list) || list.length === 0) {
    fields.get('routes')
    return direct
  }
  if (next !== undefined) {
    const at = { path: fields.at('next'), key: true }
    const suggestion = 'Make it the last route, with no "if".'
    problems.error(at, 'conflicting-keys', 'A step with "routes" has no "next".', suggestion)
  }
  const routes = list.map((raw, index) => {
    const route = new Fields(shape.ROUTE, raw, [...fields.at('routes'), index], problems).refuse()
    const to = readTargets(route.get('to') ?? [], route.at('to'), context)
    return compact({ if: route.get('if'), to })
  })
  return [...routes, ...direct]
}

function readAction(
  fields: StepFields,
  raw: Json | undefined,
  context: ReadContext,
): Step['action'] {
  const { kinds, problems } = context
  const keys = Object.keys(shape.STEP.shape)
  const actions = fields.others.filter((key) => kinds?.includes(key) ?? !nearest(key, keys))
  const unknown = fields.others.filter((key) => !actions.includes(key))
  fields.refuse(unknown, kinds)
  const [kind = unknown.find((key) => !nearest(key, keys)), ...extra] = actions
  for (const key of extra) {
    const message = `A step has one action, and this one has "${kind}" already.`
    const suggestion = `Move "${key}" to a step of its own.`
    problems.error(
      { path: [...fields.path, key], key: true },
      'conflicting-keys',
      message,
      suggestion,
    )
  }
  if (kind !== undefined) return { kind, settings: readMap(raw, [], problems)?.[kind] ?? {} }
  for (const key of ['forEach', 'retry', 'timeout', 'conversation', 'onError'] as const) {
    if (fields.raw(key) === undefined) continue
    const message = `"${key}" needs an action, and this step has none.`
    const suggestion = `Add an action such as "agent" or "shell", or remove "${key}".`
    problems.error({ path: fields.at(key), key: true }, 'missing-action', message, suggestion)
  }
  return undefined
}

function readStep(id: string, raw: Json | undefined, path: Path, context: ReadContext): Step {
  checkId(id, path, context.problems)
  const fields = new Fields(shape.STEP, raw, path, context.problems)
  const action = readAction(fields, raw, context)
  const each = fields.nested('forEach', shape.FOR_EACH)
  const again = fields.nested('retry', retry)
  const onError = fields.get('onError')
  const conversation = fields.get('conversation')
  const joins = conversation && conversation !== 'continue' && [conversation]
  return compact({
    id,
    name: fields.get('name'),
    description: fields.get('description'),
    action,
    routes: readRoutes(fields, context),
    onError:
      onError === undefined ? undefined : readTargets(onError, fields.at('onError'), context),
    maxVisits: fields.get('maxVisits') ?? shape.DEFAULT_MAX_VISITS,
    forEach: each && {
      in: each.get('in') ?? [],
      concurrency: each.get('concurrency') ?? 1,
      onItemError: each.get('onItemError') ?? 'fail',
    },
    retry:
      again &&
      compact({
        attempts: again.get('attempts') ?? 1,
        delay: again.get('delay'),
        backoff: again.get('backoff'),
        maxDelay: again.get('maxDelay'),
      }),
    timeout: fields.get('timeout'),
    conversation: joins
      ? readTargets(conversation, fields.at('conversation'), context)[0]
      : conversation && id,
  })
}

/** Gives every step that shares a conversation the same name for it. */
function joinConversations(steps: Step[]): void {
  const byId = new Map(steps.map((step) => [step.id, step]))
  for (const step of steps) {
    const chain = new Set(step.conversation ? [step] : [])
    for (const { conversation = '' } of chain) chain.add(byId.get(conversation) ?? step)
    const name = [...chain].at(-1)?.id
    for (const member of chain) member.conversation = name
  }
}

/** The workflow that a file's data describes, as far as it can be made out. */
export function readWorkflow(
  document: Document,
  problems: Problems,
  kinds?: string[],
): Workflow | undefined {
  const { data } = document
  if (!readMap(data, [], problems)) return undefined
  const fields = new Fields(shape.WORKFLOW, data, [], problems)
  // A later version may have keys that this release would call mistakes.
  if (fields.get('version') === undefined && fields.raw('version') !== undefined) return undefined
  // Keys that begin with "x-" are the author's own, for anchors and other tools.
  fields.refuse(fields.others.filter((key) => !key.startsWith('x-')))

  const stepsAt = fields.at('steps')
  const map = readMap(fields.raw('steps'), stepsAt, problems)
  const entries = Object.entries(map ?? {})
  if (map && entries.length === 0) {
    const suggestion =
      'Add "steps:", and under it a step such as "hello: { agent: { prompt: Hi } }".'
    problems.error({ path: stepsAt }, 'missing-key', 'The workflow has no steps.', suggestion)
  } else if (entries.length > LIMITS.steps) {
    const message = `The workflow has ${entries.length} steps, and the limit is ${LIMITS.steps}.`
    problems.error({ path: stepsAt }, 'too-many-steps', message, 'Split it into sub-workflows.')
    return undefined
  }
  const context = { problems, kinds, ids: new Set(entries.map(([id]) => id)) }
  const steps = entries.map(([id, raw]) => readStep(id, raw, [...stepsAt, id], context))
  for (const step of steps) checkNumerals(step, [...stepsAt, step.id], document, problems)
  joinConversations(steps)

  const [cleanup] = readTargets(fields.get('finally') ?? [], fields.at('finally'), context)
  const first = steps.find(({ id }) => id !== cleanup)?.id ?? []
  const budget = fields.nested('budget', shape.BUDGET)
  const wanted = fields.raw('checkout')
  const checkout =
    typeof wanted === 'boolean' ? undefined : fields.nested('checkout', shape.CHECKOUT)
  // A tag such as 1.10 is not the number 1.1.
  const ref = (key: 'base' | 'branch' | 'pullRequest') =>
    checkout && (document.numeral(checkout.at(key)) ?? checkout.get(key))
  return compact({
    version: 1,
    name: fields.get('name'),
    description: fields.get('description'),
    inputs: readDeclarations(fields.raw('inputs'), fields.at('inputs'), document, problems),
    start: readTargets(fields.get('start') ?? first, fields.at('start'), context),
    steps,
    finally: cleanup,
    output: fields.raw('output'),
    budget:
      budget &&
      compact({ tokens: budget.get('tokens'), time: budget.get('time'), cost: budget.get('cost') }),
    concurrency: fields.get('concurrency'),
    failFast: fields.get('failFast'),
    checkout: wanted
      ? compact({
          base: ref('base'),
          branch: ref('branch'),
          pullRequest: ref('pullRequest'),
          setup: checkout?.get('setup'),
        })
      : undefined,
  })
}
