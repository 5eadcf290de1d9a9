/** From KNJ's `${path}` to Errand's expressions. */
import { isObject, type JsonObject } from '@dsh-errand/plugin-kit'
import { GIVEN, own } from '../../mapping.ts'
import { ATTACHMENTS } from '../../knj/graph.ts'
import { select, type TemplatePart } from './cel.ts'
import type { ImportPlan } from './plan.ts'

/** An expression, with a JSON Schema of what it gives. */
export type TypedExpression = { cel: string; shape: JsonObject }

const REFERENCE = /\$\{(?:ctx\.)?([^}]{1,1000})\}/u
const TEXT = { type: 'string' }

/** Resolves the references of one step, and notes those that can never hold anything. */
export class References {
  readonly #plan: ImportPlan
  readonly #step: string

  constructor(plan: ImportPlan, step: string) {
    this.#plan = plan
    this.#step = step
  }

  /** A text's parts. Plain parts that an empty reference kept apart are joined. */
  parts(text: string): TemplatePart[] {
    const parts: TemplatePart[] = []
    for (const [index, piece] of text.split(REFERENCE).entries()) {
      const part = index % 2 === 0 ? piece : (this.lookUp(piece) ?? '')
      const last = parts.at(-1)
      if (typeof part === 'string' && typeof last === 'string') parts.splice(-1, 1, last + part)
      else if (part !== '') parts.push(part)
    }
    return parts
  }

  /** The longest prefix that names something wins, since ids may have dots. */
  lookUp(path: string): TypedExpression | undefined {
    const keys = path.split('.')
    for (let count = keys.length; count > 0; count -= 1) {
      const root = this.#root(keys.slice(0, count))
      if (root) return this.read(root, keys.slice(count), path)
    }
    return this.#nothing(path)
  }

  /** The output of a node. Gateways and reviews have none. */
  output(node: string): TypedExpression | undefined {
    const planned = this.#plan.at(node)
    if (planned?.node.type !== 'task') return undefined
    const one = planned.schema ?? TEXT
    const shape = planned.node.copies ? { type: 'array', items: one } : one
    return { cel: `steps.${planned.id}.output`, shape }
  }

  /** `path` is how the author wrote it. */
  read(
    from: TypedExpression | undefined,
    keys: string[],
    path: string,
  ): TypedExpression | undefined {
    const value = keys.reduce((outer, key) => outer && this.#field(outer, key, path), from)
    return value ?? this.#nothing(path)
  }

  #nothing(path: string): undefined {
    this.#plan.note(this.#step, `"${path}" never has a value in KNJ, so it is left out here.`)
  }

  #root(keys: string[]): TypedExpression | undefined {
    const name = keys.join('.')
    const given = GIVEN.get(name)
    const output = this.output(name) ?? this.#hook(keys)
    if (output) return output
    if (given) return { cel: given, shape: TEXT }
    if (name === 'storyCode') return this.#storyCode()
    if (name === 'inputs') return { cel: 'inputs', shape: { type: 'object' } }
    const [first, input, ...more] = keys
    return first === 'inputs' && input && more.length === 0 ? this.#input(input) : undefined
  }

  #hook(keys: string[]): TypedExpression | undefined {
    for (let count = keys.length - 1; count > 0; count -= 1) {
      const { before = [], after = [] } = this.#plan.at(keys.slice(0, count).join('.')) ?? {}
      const name = keys.slice(count).join('.')
      const hook = [...before, ...after].findLast(({ action }) => name && action.as === name)
      if (!hook) continue
      const stdout = hook.action.type === 'builtin' ? '.stdout.trim()' : ''
      return { cel: `steps.${hook.id}.output${stdout}`, shape: hook.schema ?? TEXT }
    }
    return undefined
  }

  #storyCode(): TypedExpression {
    const plan = this.#plan
    plan.storyCode ??= plan.inputNames.fresh('storyCode')
    plan.inputs.set(plan.storyCode, { type: 'text', description: 'Story code', default: '' })
    return { cel: `inputs.${plan.storyCode}`, shape: TEXT }
  }

  #input(name: string): TypedExpression {
    const { inputs, inputNames, flow } = this.#plan
    if (name === ATTACHMENTS && !flow.graph.inputs.some((input) => input.name === name)) {
      // Errand's `files` has the uploads of file inputs as well.
      const others = [...inputs].filter(([, { type }]) => type === 'file')
      const test = others.map(([id]) => `file != inputs.${id}`).join(' && ')
      return { cel: `files${test && `.filter(file, ${test})`}.join('\\n')`, shape: TEXT }
    }
    const id = inputNames.of(name)
    if (!inputs.has(id)) {
      inputs.set(id, { type: 'text', required: false })
      this.#plan.note(this.#step, `It reads the undeclared input "${name}", now an optional one.`)
    }
    return { cel: `inputs.${id}`, shape: TEXT }
  }

  #field({ cel, shape }: TypedExpression, key: string, path: string): TypedExpression | undefined {
    const { type, items, properties } = shape
    const inner = select(cel, key)
    if (key === 'length' && (type === 'array' || type === 'string')) {
      return { cel: `size(${cel})`, shape: { type: 'number' } }
    }
    if (type === 'array') {
      return /^\d+$/u.test(key) ? { cel: inner, shape: isObject(items) ? items : {} } : undefined
    }
    if (type !== undefined && type !== 'object') return undefined
    const declared = isObject(properties) ? own(properties, key) : undefined
    if (isObject(declared)) return { cel: inner, shape: declared }
    if (shape.additionalProperties === false) return undefined
    if (type === undefined) {
      const message = `"${path}" reads inside a value of no stated type. If that is text, the run fails; KNJ read nothing.`
      this.#plan.note(this.#step, message)
    } else if (properties) {
      // An agent may add fields, but Errand's check takes one that is not allowed for a slip.
      shape.additionalProperties = true
      this.#plan.note(
        this.#step,
        `"${path}" is in no output schema, so it will seldom have a value.`,
      )
    }
    return { cel: inner, shape: {} }
  }
}
