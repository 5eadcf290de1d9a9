import { isObject } from '@dsh-errand/plugin-kit'
import { ANY, NUMBER, outputShape, type Shape, variablesOf } from '../checks/variables.ts'
import { OPEN } from '../expressions/template.ts'
import { type Path } from '../values.ts'
import type { ExecutorDescription, Workflow } from '../workflow.ts'
import { isBare } from './references.ts'

/** `typed` is the part of the name that stands before the cursor. */
export type Completions = { typed: string; options: { name: string; type?: string }[] }

const CHAIN = /(?<![\p{L}\p{M}\p{N}_.)\]-])((?:[\p{L}\p{M}\p{N}_-]+\.)*)([\p{L}\p{M}\p{N}_-]*)$/u

const fieldsOf = (shape: Shape): Record<string, Shape> =>
  isObject(shape) && isObject(shape.properties) ? shape.properties : {}

/** The variables that an expression at `path` may read. */
function scopeAt(workflow: Workflow, executors: ExecutorDescription[], [top, id, key]: Path) {
  const { given, steps } = variablesOf(workflow, { executors })
  const step = top === 'steps' ? workflow.steps.find((other) => other.id === id) : undefined
  if (!step) return top === 'checkout' ? given : { ...given, steps }
  return {
    ...(key === 'routes' && { output: outputShape(step, { executors }) }),
    ...(step.forEach && key === step.action?.kind && { item: ANY, index: NUMBER }),
    ...given,
    steps,
    visit: NUMBER,
  }
}

/** The names that can follow `before`, the text up to the cursor of the value at `path`. */
export function complete(
  workflow: Workflow,
  executors: ExecutorDescription[],
  path: Path,
  before: string,
): Completions | undefined {
  const isOpen = isBare(path) || before.lastIndexOf(OPEN) > before.lastIndexOf('}}')
  const [found, chain = '', typed = ''] = CHAIN.exec(before.slice(-500)) ?? []
  if (!isOpen || found === undefined) return undefined
  const fields = chain
    .split('.')
    .slice(0, -1)
    .reduce<Record<string, Shape>>(
      (scope, name) => fieldsOf(scope[name]),
      scopeAt(workflow, executors, path),
    )
  const options = Object.entries(fields).map(([name, shape]) => ({
    name,
    type: isObject(shape) && typeof shape.type === 'string' ? shape.type : undefined,
  }))
  return { typed, options }
}
