/** What keeps KNJ from saving a workflow, or from running it to its end. */
import { Flow } from './flow.ts'
import { TYPES, type KnjGraph, type Node } from './graph.ts'

export type KnjFault = { node?: string; message: string }

const INPUT_NAME = /^[^\s.\\/:*?"<>|]+$/u

function repeated(values: string[]): string[] {
  return [...Map.groupBy(values, (value) => value)].flatMap(([value, all]) =>
    all.length > 1 ? value : [],
  )
}

function* ofGraph(flow: Flow): Generator<string> {
  const { id, inputs, nodes, edges } = flow.graph
  if (id === '') yield 'The workflow has no id.'
  for (const { name, type } of inputs) {
    if (!INPUT_NAME.test(name)) yield `"${name}" cannot be the name of an input.`
    if (type !== 'text' && type !== 'file')
      yield `The input "${name}" has the unknown type "${type}".`
  }
  for (const name of repeated(inputs.map((input) => input.name))) {
    yield `Several inputs are called "${name}".`
  }
  for (const twin of repeated(nodes.map((node) => node.id))) {
    yield `Several nodes have the id "${twin}".`
  }
  for (const type of ['start', 'end']) {
    const found = nodes.filter((node) => node.type === type)
    if (found.length !== 1) yield `There must be one ${type} node, and there are ${found.length}.`
    else if (!flow.is(type, type)) yield `The ${type} node must have the id "${type}".`
  }
  for (const { from, to } of edges) {
    const missing = [from, to].find((end) => !flow.node(end))
    if (missing !== undefined) yield `The edge "${from}" → "${to}" names no node "${missing}".`
  }
  for (const pair of repeated(edges.map(({ from, to }) => `"${from}" → "${to}"`))) {
    yield `There are several edges ${pair}.`
  }
}

function* ofRoutes(flow: Flow, { routes }: Node): Generator<string> {
  if (routes.length === 0) yield 'has no routes'
  for (const { label, to } of routes) {
    if (label === '') yield 'has a route with no label'
    if (!flow.node(to)) yield `has a route to "${to}", which is no node`
  }
  for (const label of repeated(routes.map((route) => route.label))) {
    yield `has several routes labelled "${label}"`
  }
}

function* ofEdges(flow: Flow, { id, type }: Node): Generator<string> {
  const [entering, leaving] = [flow.entering(id), flow.leaving(id)]
  if (leaving.length === 0) yield 'is a dead end: no edge leaves it'
  else if (type === 'gateway-and') {
    const [isJoin, isFork] = [entering.length > 1, leaving.length > 1]
    if (isJoin === isFork) yield 'must be either a fork or a join'
    const { join, branches } = flow.branches(id)
    const person = branches.flat().find((other) => flow.is(other, 'human'))
    if (isFork && join && person) yield `has the review "${person}" in one of its branches`
  } else {
    if (type === 'gateway-xor' && leaving.length < 2) yield 'needs two edges to choose from'
    if (type === 'gateway-xor' && !leaving.some((edge) => edge.default)) yield 'has no default edge'
    for (const edge of leaving.length > 1 ? leaving : []) {
      if (!edge.default && !edge.when?.field) yield `has no condition on its edge to "${edge.to}"`
    }
  }
}

export function faultsOf(graph: KnjGraph): KnjFault[] {
  const flow = new Flow(graph)
  const entered = new Set(graph.nodes.flatMap(({ id }) => flow.next(id)))

  function* ofNode(node: Node): Generator<string> {
    const { id, type, statedType } = node
    if (id === '') yield 'has no id'
    if (!TYPES.includes(statedType)) yield `has the unknown type "${statedType}"`
    if (type !== 'start' && !entered.has(id)) yield 'has nothing that leads to it'
    if (type === 'human') yield* ofRoutes(flow, node)
    else if (type !== 'end') yield* ofEdges(flow, node)
  }

  return [
    ...Array.from(ofGraph(flow), (message) => ({ message })),
    ...flow.ordered().flatMap((node) =>
      Array.from(ofNode(node), (fault) => ({
        node: node.id,
        message: `The node "${node.id || node.title}" ${fault}.`,
      })),
    ),
  ]
}
