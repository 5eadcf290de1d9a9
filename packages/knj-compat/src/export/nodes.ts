/** What a step does, as the fields of a KNJ node. Each function throws a {@link NotExportableError} if it cannot be. */
import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { Route, Step } from '@dsh-errand/workflow-graph'
import { conditionProblems, hasExpressions, holds } from '@dsh-errand/workflow-graph/expressions'
import {
  BUILTINS,
  FEEDBACK_HEADING,
  KEYWORDS,
  own,
  PATH_FORMATS,
  skillHint,
  type KnjOrigin,
} from '../mapping.ts'
import type { StepGroup } from './fold.ts'
import { NotExportableError, type KnjPaths } from './paths.ts'

export interface StepContext {
  paths: KnjPaths
  origin: KnjOrigin
  /** The reviews that lead straight to this step, whose comments KNJ gives it unasked. */
  reviews: string[]
  note: (message: string) => void
}

const textOf = (value: Json | undefined) => (typeof value === 'string' ? value : '')
const settingsOf = ({ action }: Step) => (isObject(action?.settings) ? action.settings : {})

/** @param others What a step has beyond what KNJ does. */
export function refuse(others: Record<string, unknown>): void {
  const names = Object.keys(others).filter((name) => others[name] !== undefined)
  if (names.length > 0)
    throw new NotExportableError(`KNJ has no ${names.map((name) => `"${name}"`).join(' or ')}.`)
}

/** KNJ's engine ends the run at a keyword that it does not know. */
function toOutput(schema: Json | undefined, context: StepContext, depth = 0): JsonObject {
  if (!isObject(schema)) return {}
  if (depth === 0 && schema.type !== 'object')
    throw new NotExportableError("KNJ's output must be an object.")
  const { format, properties, items, oneOf, ...rest } = schema
  const inner = (value: Json | undefined) => toOutput(value, context, depth + 1)
  const path = depth === 1 && [...PATH_FORMATS].find(([, spelt]) => spelt === format)?.[0]
  const kept = Object.entries(rest).filter(([keyword, value]) => {
    const isSchema = keyword === 'additionalProperties' && typeof value !== 'boolean'
    if (KEYWORDS.includes(keyword) && !isSchema) return true
    context.note(`Its output schema loses "${keyword}", a keyword that KNJ cannot run.`)
    return false
  })
  const fields = Object.entries(isObject(properties) ? properties : {})
  return {
    ...Object.fromEntries(kept),
    ...(path && { type: path }),
    ...(Array.isArray(oneOf) && { oneOf: oneOf.map(inner) }),
    ...(items && { items: inner(items) }),
    ...(properties && {
      properties: Object.fromEntries(fields.map(([name, field]) => [name, inner(field)])),
    }),
  }
}

function toPrompt(prompt: Json | undefined, { paths, reviews, note }: StepContext): string {
  const isFeedback = (line: string) =>
    line.startsWith('${{') && line.endsWith(" : '' }}") && line.includes(`? '${FEEDBACK_HEADING}`)
  const lines = textOf(prompt ?? '${{ brief }}').split('\n')
  const kept = lines.filter((line) => !isFeedback(line)).join('\n')
  const text = lines.some(isFeedback) ? kept.replace(/^\n/u, '') : kept
  return paths.template(
    text.replaceAll(
      /\$\{\{\s*steps\.([^.\s]+)\.output\.comment\s*\}\}/gu,
      (whole, review: string) => {
        if (!reviews.includes(review)) return whole
        note(`KNJ puts the comment of "${review}" before the prompt, not where it is named.`)
        return ''
      },
    ),
  )
}

function toAction(hook: Step, context: StepContext): JsonObject {
  const { retry, timeout, forEach, conversation } = hook
  const as = own(context.origin.hooks, hook.id)?.as ?? ''
  refuse({ retry, timeout, forEach, conversation })
  if (hook.action?.kind === 'agent') {
    const { prompt, output, ...others } = settingsOf(hook)
    refuse(others)
    return {
      type: 'exec',
      prompt: toPrompt(prompt, context),
      output: toOutput(output, context),
      as,
    }
  }
  const { run, env, stdin: _result, ...others } = settingsOf(hook)
  const [name, builtin] = [...BUILTINS].find(([, command]) => command.run === run) ?? []
  if (!builtin) throw new NotExportableError(`KNJ cannot run the command of "${hook.id}".`)
  refuse(others)
  const params = Object.entries(builtin.env).map(([variable, key]) => [
    key,
    context.paths.template(textOf(isObject(env) ? env[variable] : '')),
  ])
  return { type: 'builtin', name, params: Object.fromEntries(params), as }
}

export function taskFields({ step, before, after }: StepGroup, context: StepContext): JsonObject {
  const { prompt, output, skill, instructions, ...others } = settingsOf(step)
  const hinted = /"(.+)"/u.exec(textOf(instructions))?.[1] ?? ''
  const isHint = instructions === skillHint(hinted)
  const { forEach } = step
  const copies = forEach?.onItemError === 'skip' && Array.isArray(forEach.in) && forEach.in.length
  refuse({ ...others, ...(!isHint && { instructions }), ...(!copies && { forEach }) })
  if (skill) context.note('KNJ stores its skill, and ignores it when running.')
  return {
    body: {
      prompt: toPrompt(prompt, context),
      mode: copies ? 'parallel' : 'single',
      output: toOutput(output, context),
      parallelItems: copies || undefined,
      skill: isHint ? hinted : skill,
    },
    prehook: before.map((hook) => toAction(hook, context)),
    posthook: after.map((hook) => toAction(hook, context)),
  }
}

export function reviewFields(step: Step, { paths, note }: StepContext): JsonObject {
  const { question, choices: _choices, show, file, ...others } = settingsOf(step)
  refuse({ ...others, forEach: step.forEach })
  if (hasExpressions(question))
    throw new NotExportableError("KNJ's question is a title, with no expressions.")
  const source = /^\$\{\{\s*steps\.([^.\s]+)\.output\s*\}\}$/u.exec(textOf(show))?.[1]
  const path = hasExpressions(file) ? '' : textOf(file).replace(/^\.(?=\/)/u, '${cwd}')
  const displayFrom = source ? paths.node(source) : path
  if (
    (show !== undefined && !source) ||
    (file !== undefined && displayFrom !== path) ||
    hasExpressions(file)
  ) {
    note("KNJ shows a reviewer only one step's whole output or one fixed path, so less is shown.")
  }
  return { title: question, displayFrom }
}

/** Where each choice of a review leads. */
export function choicesOf(step: Step): { label: string; to: Route['to'] }[] {
  const { choices } = settingsOf(step)
  if (!Array.isArray(choices) || hasExpressions(choices)) {
    throw new NotExportableError("KNJ's review needs a fixed list of choices.")
  }
  for (const { if: condition = 'true' } of step.routes) {
    if (conditionProblems(condition, ['output']).length === 0 && !condition.includes('.comment'))
      continue
    throw new NotExportableError("KNJ's review routes by the choice alone.")
  }
  return choices.map(textOf).map((label) => {
    const route = step.routes.find(({ if: test }) =>
      holds(test ?? 'true', { output: { choice: label } }),
    )
    if (route || step.routes.length === 0) return { label, to: route?.to ?? [] }
    throw new NotExportableError(`The choice "${label}" has no route.`)
  })
}
