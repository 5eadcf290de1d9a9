import type { JsonObject } from '@dsh-errand/plugin-kit'
import { BUILTINS, type Note } from '../../mapping.ts'
import { Flow } from '../../knj/flow.ts'
import type { Action, KnjGraph, Node } from '../../knj/graph.ts'
import { loopOf, type Loop } from './loops.ts'
import { IdAllocator } from './names.ts'
import { toSchema } from './schema.ts'

/** An action before or after a node, as a step of its own. */
export type Hook = { id: string; when: 'before' | 'after'; action: Action; schema?: JsonObject }

/** The steps that one node becomes. */
export type PlannedNode = {
  node: Node
  id: string
  schema?: JsonObject
  loop: Loop
  /** The step that counts the node's visits, where `maxVisits` cannot. */
  limit?: string
  before: Hook[]
  after: Hook[]
}

/** Settles the id and the output of every step, before anything refers to them. */
export class ImportPlan {
  readonly flow: Flow
  readonly steps: IdAllocator
  readonly inputNames: IdAllocator
  readonly inputs = new Map<string, JsonObject>()
  readonly nodes: PlannedNode[]
  readonly #byNode = new Map<string, PlannedNode>()
  readonly #notes = new Map<string, Note>()
  /** The input that stands for `${storyCode}`, once something reads that. */
  storyCode: string | undefined

  constructor(graph: KnjGraph) {
    const flow = new Flow(graph)
    const nodes = flow.ordered().filter((node) => !flow.isEnd(node.id) || node.type === 'task')
    this.flow = flow
    this.steps = new IdAllocator(nodes.map(({ id }) => id))
    this.inputNames = new IdAllocator(graph.inputs.map(({ name }) => name))
    this.nodes = nodes.map((node) => this.#planNode(node))
    for (const { name, type, label, required } of graph.inputs) {
      this.inputs.set(this.inputNames.of(name), {
        type: type === 'file' ? type : 'text',
        description: label || undefined,
        required,
      })
    }
  }

  get notes(): Note[] {
    return [...this.#notes.values()]
  }

  note(step: string | undefined, message: string): void {
    this.#notes.set(`${step} ${message}`, { ...(step && { step }), message })
  }

  at(node: string): PlannedNode | undefined {
    return this.#byNode.get(node)
  }

  /** The step that an edge to this node leads to. A node that is missing stays so, for the check. */
  entry(node: string): string {
    if (this.flow.isEnd(node)) return 'end'
    const planned = this.at(node)
    return planned ? (planned.limit ?? planned.before[0]?.id ?? planned.id) : this.steps.of(node)
  }

  #planNode(node: Node): PlannedNode {
    // Of several nodes with one id KNJ finds the last. The others are kept, and nothing leads to them.
    const found = this.flow.node(node.id) === node
    const id = found ? this.steps.of(node.id) : this.steps.fresh(node.id)
    const isTask = node.type === 'task'
    const loop = loopOf(this.flow, node)
    const planned = {
      node,
      id,
      loop,
      schema: isTask ? this.#schema(id, node.output) : undefined,
      limit: loop.reviews.length > 0 ? this.steps.fresh(`${id}-limit`) : undefined,
      before: isTask ? this.#hooks(id, 'before', node.prehook) : [],
      after: isTask ? this.#hooks(id, 'after', node.posthook) : [],
    }
    if (found) this.#byNode.set(node.id, planned)
    return planned
  }

  #schema(step: string, output: Node['output']): JsonObject | undefined {
    return toSchema(output, (keyword) =>
      this.note(step, `Its output schema loses "${keyword}", a keyword that KNJ cannot run.`),
    )
  }

  #hooks(step: string, when: Hook['when'], actions: Action[]): Hook[] {
    return actions.flatMap((action, index) => {
      const { type, name, prompt } = action
      const isBuiltin = type === 'builtin'
      const reason = [
        isBuiltin && !BUILTINS.has(name) && `"${name}" is no built-in action`,
        isBuiltin &&
          name === 'write-product' &&
          when === 'before' &&
          'there is no result to write yet',
        !isBuiltin && prompt.trim() === '' && 'it has no prompt',
      ].find(Boolean)
      if (reason) {
        this.note(step, `Action ${index + 1} ${when} it is left out: ${reason}.`)
        return []
      }
      const id = this.steps.fresh(`${step}-${action.as || (isBuiltin ? name : when)}`)
      return { id, when, action, schema: isBuiltin ? undefined : this.#schema(id, action.output) }
    })
  }
}
