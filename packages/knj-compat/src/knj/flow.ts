import type { Edge, KnjGraph, Node } from './graph.ts'

/** Everything that `next` leads to from `from`, itself included, nearest first. */
export function reach(from: string[], next: (id: string) => string[]): Set<string> {
  const seen = new Set(from)
  for (const id of seen) for (const other of next(id)) seen.add(other)
  return seen
}

/** The paths through a KNJ graph, as KNJ walks them. */
export class Flow {
  readonly graph: KnjGraph
  readonly start: Node | undefined
  readonly #nodes: Map<string, Node>
  readonly #leaving: Map<string, Edge[]>
  readonly #entering: Map<string, Edge[]>
  readonly #later = new Map<string, Set<string>>()

  constructor(graph: KnjGraph) {
    this.graph = graph
    this.#nodes = new Map(graph.nodes.map((node) => [node.id, node]))
    this.#leaving = Map.groupBy(graph.edges, ({ from }) => from)
    this.#entering = Map.groupBy(graph.edges, ({ to }) => to)
    this.start = this.node('start') ?? graph.nodes.find(({ type }) => type === 'start')
  }

  node(id: string): Node | undefined {
    return this.#nodes.get(id)
  }

  is(id: string, type: string): boolean {
    return this.node(id)?.type === type
  }

  isEnd(id: string): boolean {
    return id === 'end' || this.is(id, 'end')
  }

  leaving(id: string): Edge[] {
    return this.#leaving.get(id) ?? []
  }

  entering(id: string): Edge[] {
    return this.#entering.get(id) ?? []
  }

  /** A person's routes take the place of edges. */
  next(id: string): string[] {
    const node = this.node(id)
    if (!node || this.isEnd(id)) return []
    return (node.type === 'human' ? node.routes : this.leaving(id)).map(({ to }) => to)
  }

  /** What can follow `from`, itself included, without going on from a node where `stops` holds. */
  reach(from: string[], stops: (id: string) => boolean = () => false): Set<string> {
    return reach(from, (id) => (stops(id) ? [] : this.next(id)))
  }

  /** All that can come after a node. It holds the node itself only if that is in a loop. */
  later(id: string): Set<string> {
    const found = this.#later.get(id) ?? this.reach(this.next(id))
    this.#later.set(id, found)
    return found
  }

  /** In the order of KNJ's stage list: breadth first, and then what cannot be reached. */
  ordered(): Node[] {
    const reached = [...this.reach(this.start ? [this.start.id] : [])]
    const nodes = reached.flatMap((id) => this.node(id) ?? [])
    return [...new Set([...nodes, ...this.graph.nodes])]
  }

  isFork(id: string): boolean {
    return this.is(id, 'gateway-and') && this.leaving(id).length > 1
  }

  /** A fork's join, if it has one, and the nodes of each branch up to there. */
  branches(fork: string): { join: string | undefined; branches: string[][] } {
    const join = [...this.reach(this.next(fork))].find(
      (id) => id !== fork && this.is(id, 'gateway-and') && this.entering(id).length > 1,
    )
    const isOver = (id: string) => id === join || this.isEnd(id)
    const branches = this.next(fork).map((first) =>
      [...this.reach([first], isOver)].filter((id) => !isOver(id)),
    )
    return { join, branches }
  }
}
