import type { Json } from '@dsh-errand/plugin-kit'
import { usesOf } from './expressions/references.ts'
import { parseExpression } from './expressions/syntax.ts'
import { bareExpression, expressionsIn } from './expressions/template.ts'
import type { Step, Workflow } from './workflow.ts'

/** A value that may hold expressions, and the step in which it stands. */
export type ValueUse = { value: Json | undefined; step?: Step }

/** The fields of a step's result that hold nothing of what it was given. */
const BOOKKEEPING = new Set(['state', 'visits', 'order'])

/**
 * The inputs that can end up in these values: directly, as the item of a `forEach`, or through what
 * earlier steps made of them. An input that only decides a route is not among them.
 */
export function inputsReaching(workflow: Workflow, uses: ValueUse[]): Set<string> {
  const inputs = new Set<string>()
  const pending = uses.flatMap(({ value, step }) =>
    expressionsIn(value).map((source) => ({ source, step })),
  )
  const followed = { items: new Set<Step>(), results: new Set<Step>() }

  function followItems(step: Step | undefined): void {
    if (!step?.forEach || followed.items.has(step)) return
    followed.items.add(step)
    const list = step.forEach.in
    const sources = typeof list === 'string' ? [bareExpression(list).source] : expressionsIn(list)
    for (const source of sources) pending.push({ source, step })
  }

  function followResult(step: Step): void {
    if (followed.results.has(step)) return
    followed.results.add(step)
    for (const source of expressionsIn(step.action?.settings)) pending.push({ source, step })
    for (const other of byConversation.get(step.conversation ?? '') ?? []) followResult(other)
  }

  const byId = new Map(workflow.steps.map((step) => [step.id, [step]]))
  const talking = workflow.steps.filter(({ conversation }) => conversation)
  const byConversation = Map.groupBy(talking, ({ conversation }) => conversation)
  for (const { source, step } of pending) {
    for (const { variable, fields } of usesOf(parseExpression(source)).references) {
      const [name, field = ''] = fields.map((one) => one?.name)
      if (variable.name === 'item') followItems(step)
      else if (variable.name === 'inputs') {
        for (const input of name === undefined ? Object.keys(workflow.inputs) : [name])
          inputs.add(input)
      } else if (variable.name === 'steps' && !BOOKKEEPING.has(field)) {
        for (const read of name === undefined ? workflow.steps : (byId.get(name) ?? []))
          followResult(read)
      } else if (variable.name === 'run' && (name ?? 'error') === 'error') {
        // The error of any step may quote what that step was given.
        workflow.steps.forEach(followResult)
      }
    }
  }
  return inputs
}
