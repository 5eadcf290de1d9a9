/** From an Errand workflow to KNJ's format, as far as it goes. */
import type { JsonObject } from '@dsh-errand/plugin-kit'
import type { Step, Workflow } from '@dsh-errand/workflow-graph'
import { DEFAULT_MAX_VISITS, MAX_PATH, own, type Note, type KnjOrigin } from '../mapping.ts'
import { faultsOf } from '../knj/faults.ts'
import { reach } from '../knj/flow.ts'
import { graph, type KnjGraph } from '../knj/graph.ts'
import { toKnjCondition } from './conditions.ts'
import { fold, type StepGroup } from './fold.ts'
import { joinPointOf, type NodeLink } from './joins.ts'
import { choicesOf, refuse, reviewFields, taskFields, type StepContext } from './nodes.ts'
import { NotExportableError, KnjPaths } from './paths.ts'

type ExportedNode = JsonObject & { id: string; type: string }
/** One with a `label` is a review's route. */
type ExportedLink = NodeLink & JsonObject

/** With misfits, `file` still has every step as a node, but it would not run the same. */
export class WorkflowExport {
  readonly misfits: Note[] = []
  readonly notes: Note[] = []
  readonly groups: StepGroup[]
  readonly paths: KnjPaths
  readonly file: JsonObject
  readonly #workflow: Workflow
  readonly #origin: KnjOrigin
  readonly #steps: Map<string, Step>
  readonly #nodes: ExportedNode[] = []
  readonly #transitions: ExportedLink[] = []
  readonly #forks = new Map<string, string | undefined>()

  constructor(id: string, workflow: Workflow, origin: KnjOrigin) {
    this.#workflow = workflow
    this.#steps = new Map(workflow.steps.map((step) => [step.id, step]))
    this.#origin = origin
    this.groups = fold(workflow, origin)
    this.paths = new KnjPaths(workflow, origin, this.groups)
    this.#addAll()
    const routesOf = (node: string) =>
      this.#transitions.flatMap(({ from, ...route }) => (from === node ? route : []))
    this.file = {
      id: origin.id ?? id,
      name: workflow.name ?? id,
      description: workflow.description ?? '',
      schemaVersion: 2,
      inputs: this.#inputs(),
      nodes: this.#nodes.map((node) =>
        node.type === 'human' ? { ...node, routes: routesOf(node.id) } : node,
      ),
      edges: this.#transitions.filter(({ label }) => label === undefined),
    }
    const read = graph.safeParse(this.file).data
    if (!read) this.misfits.push({ message: 'It is too large for KNJ.' })
    else if (this.misfits.length === 0) this.#addFaults(read)
  }

  #addFaults(read: KnjGraph): void {
    for (const { node, message } of faultsOf(read)) {
      const step =
        this.groups.find((group) => this.#idOf(group) === node)?.step.id ??
        this.#forks.get(node ?? '')
      this.misfits.push({ step, message: `KNJ would not save it. ${message}` })
    }
  }

  #attempt<Value>(step: string | undefined, work: () => Value): Value | undefined {
    try {
      return work()
    } catch (error) {
      if (!(error instanceof NotExportableError)) throw error
      this.misfits.push({ step, message: error.message })
      return undefined
    }
  }

  /** An import makes a step of the start node where that routes. */
  #idOf({ step }: StepGroup): string {
    const isStart = step.id === 'start' && !step.action && this.#workflow.start.join() === 'start'
    return isStart ? 'start' : this.paths.node(step.id)
  }

  #addAll(): void {
    const { start, budget, checkout, finally: last, output, concurrency, failFast } = this.#workflow
    this.#attempt(undefined, () => refuse({ budget, checkout, finally: last }))
    if (!this.groups.some((group) => this.#idOf(group) === 'start')) {
      this.#addNode('start', 'start')
      this.#transitions.push({ from: 'start', to: this.#target('start', start) })
    }
    this.#addNode('end', 'end')
    for (const group of this.groups) this.#addGroup(group)
    for (const [fork, step] of this.#forks) this.#join(fork, step)
    const lost = [
      output !== undefined && 'KNJ has no "output": a task only has those of its stages.',
      concurrency !== undefined && 'KNJ has no "concurrency": all branches run at once.',
      failFast !== false &&
        this.#forks.size > 0 &&
        'After a failure KNJ lets the other branches finish.',
    ]
    for (const message of lost) if (message) this.notes.push({ message })
  }

  #addNode(id: string, type: string, fields: JsonObject = {}): ExportedNode {
    const [x, y] = own(this.#origin.positions, id) ?? []
    const node = { id, type, x, y, inputs: [], ...fields }
    this.#nodes.push(node)
    return node
  }

  /** The node for a route's steps. Several get a fork of their own. */
  #target(from: string, steps: string[], step?: string): string {
    const [first = 'end', ...more] = steps.map((id) => {
      const group = this.groups.find((other) => other.first.id === id)
      return group ? this.#idOf(group) : id
    })
    if (more.length === 0) return first
    const fork = `${from}.fork${this.#forks.size + 1}`
    this.#addNode(fork, 'gateway-and')
    this.#forks.set(fork, step)
    this.#transitions.push(...[first, ...more].map((to) => ({ from: fork, to })))
    return fork
  }

  #addGroup(group: StepGroup): void {
    const { step, last } = group
    const { id, name, description, retry, timeout, conversation, onError, action } = step
    const chooses = last.routes.some((route) => route.if !== undefined)
    const gateway =
      this.#idOf(group) === 'start' ? 'start' : chooses ? 'gateway-xor' : 'gateway-and'
    const type = action ? (action.kind === 'human' ? 'human' : 'task') : gateway
    const context = this.#contextOf(group)
    const fields = this.#attempt(id, () => {
      if (type === 'task' && action?.kind !== 'agent')
        throw new NotExportableError(`KNJ has no "${action?.kind}" steps.`)
      refuse({ retry, timeout, conversation, onError })
      if (type === 'task')
        return { ...taskFields(group, context), maxRuns: this.#maxRuns(group, context) }
      return type === 'human' ? reviewFields(step, context) : {}
    })
    const node = this.#addNode(this.#idOf(group), type, { title: name, description, ...fields })
    if (type === 'human') this.#addRoutes(node, group)
    else this.#addEdges(node, group)
  }

  #addRoutes({ id: from }: ExportedNode, { step }: StepGroup): void {
    const tones = own(this.#origin.tones, step.id)
    const unnamed = step.routes.map(({ to }) => ({ label: to.join() || 'end', to }))
    for (const { label, to } of this.#attempt(step.id, () => choicesOf(step)) ?? unnamed) {
      this.#transitions.push({
        from,
        label,
        to: this.#target(from, to, step.id),
        tone: own(tones, label),
      })
    }
  }

  #addEdges({ id: from, type }: ExportedNode, { step, last: { routes } }: StepGroup): void {
    const [only = { to: [] }, another] = routes
    if (type === 'gateway-and' && only.to.length > 1) {
      this.#forks.set(from, step.id)
      this.#transitions.push(...only.to.map((to) => ({ from, to: this.#target(from, [to]) })))
      return
    }
    if (!another && only.if !== undefined) {
      this.misfits.push({ step: step.id, message: 'KNJ takes a sole edge whatever its condition.' })
    }
    for (const { if: test, to } of another ? routes : [only]) {
      const when = test && this.#attempt(step.id, () => toKnjCondition(test, step.id, this.paths))
      const isDefault = another && test === undefined
      this.#transitions.push({
        from,
        to: this.#target(from, to, step.id),
        when,
        default: isDefault || undefined,
      })
      if (isDefault) return
    }
  }

  #join(fork: string, step: string | undefined): void {
    const joinPoint = joinPointOf(fork, this.#transitions, [...this.#forks.keys()])
    if (!joinPoint.fits) {
      this.misfits.push({
        step,
        message: "KNJ's parallel branches may not cross, nest or loop back.",
      })
      return
    }
    const { at, arriving } = joinPoint
    const isJoin = this.#nodes.some(
      ({ id, type }) => id === at && type === 'gateway-and' && !this.#forks.has(id),
    )
    if (at === undefined || isJoin) return
    const { id } = this.#addNode(`${fork}.join`, 'gateway-and')
    for (const link of arriving) link.to = id
    this.#transitions.push({ from: id, to: at })
  }

  #after(steps: string[], goesOn: (step: Step) => boolean = () => true) {
    return reach(steps, (id) => {
      const step = this.#steps.get(id)
      return step && goesOn(step) ? step.routes.flatMap(({ to }) => to) : []
    })
  }

  #contextOf({ step, first }: StepGroup): StepContext {
    const reviews = this.#workflow.steps.filter(({ action }) => action?.kind === 'human')
    const leadsHere = ({ routes }: Step) =>
      this.#after(
        routes.flatMap(({ to }) => to),
        ({ action }) => !action,
      ).has(first.id)
    return {
      paths: this.paths,
      origin: this.#origin,
      reviews: reviews.filter(leadsHere).map(({ id }) => id),
      note: (message) => this.notes.push({ step: step.id, message }),
    }
  }

  #maxRuns(
    { step: { id, routes, maxVisits }, allowed }: StepGroup,
    { note }: StepContext,
  ): number | undefined {
    if (allowed !== undefined) return allowed
    const next = routes.flatMap(({ to }) => to)
    if (!this.#after(next).has(id)) return maxVisits === DEFAULT_MAX_VISITS ? undefined : maxVisits
    if (this.#after(next, ({ action }) => action?.kind !== 'human').has(id)) return maxVisits
    if (maxVisits < MAX_PATH) note('KNJ sets no limit on a loop that passes through a review.')
    return undefined
  }

  #inputs(): JsonObject[] {
    const inputs = Object.entries(this.#workflow.inputs).filter(
      ([id]) => !this.paths.isStoryCode(id),
    )
    return inputs.map(([id, { type, description = '', required, default: usual, choices }]) => {
      if ((type !== 'text' && type !== 'file') || usual !== undefined) {
        const message = `KNJ's inputs are texts or files with no default, and "${id}" is not.`
        this.misfits.push({ message })
      }
      if (choices) this.notes.push({ message: `KNJ takes any text for the input "${id}".` })
      return {
        name: this.paths.input(id),
        label: description,
        required,
        type: type === 'file' ? type : 'text',
      }
    })
  }
}
