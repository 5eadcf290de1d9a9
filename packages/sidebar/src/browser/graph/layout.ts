import { Graph, layout } from '@dagrejs/dagre'
import { aroundSteps, boxAround, union, type Box, type Line, type Point } from './loops.ts'

export type { Point }

const STEP_SIZE = { width: 184, height: 52 }

const TERMINAL_SIZE = { width: 88, height: 28 }

/** The start and the end are drawn as steps too, under ids that no step can have. */
export const TERMINALS = { start: '(start)', end: '(end)' }

export const isTerminal = (id: string) => Object.values(TERMINALS).includes(id)

export const boxOf = (id: string) => (isTerminal(id) ? TERMINAL_SIZE : STEP_SIZE)

const LABEL = { characterWidth: 6.7, padding: 14, widest: 184, height: 20 }

export interface LayoutLink {
  id: string
  source: string
  target: string
  /** Its condition, say. */
  label?: string
  kind: 'route' | 'error'
}

export interface Layout {
  /** The top left corner of each step. */
  steps: Map<string, Point>
  links: Map<string, Line>
}

/** The room that a label takes. */
export function sizeOf(label: string | undefined) {
  if (!label) return { width: 0, height: 0 }
  const width = Math.min(label.length * LABEL.characterWidth + LABEL.padding, LABEL.widest)
  return { width, height: LABEL.height }
}

/** The links that lead back to a step on the way to their source. */
function loopsOf(steps: string[], links: LayoutLink[]): Set<LayoutLink> {
  const outgoing = Map.groupBy(links, ({ source }) => source)
  const [loops, seen, onTheWay] = [new Set<LayoutLink>(), new Set<string>(), new Set<string>()]
  const walk = (step: string) => {
    if (seen.has(step)) return
    seen.add(step)
    onTheWay.add(step)
    for (const link of outgoing.get(step) ?? []) {
      if (onTheWay.has(link.target)) loops.add(link)
      else walk(link.target)
    }
    onTheWay.delete(step)
  }
  steps.forEach(walk)
  return loops
}

/**
 * Places steps from top to bottom, with room for each label. Loops go around the outside, so that
 * they do not push the steps out of line. A link to no step is left out.
 */
export function layOut(steps: string[], allLinks: LayoutLink[]): Layout {
  const known = new Set(steps)
  const links = allLinks.filter(({ source, target }) => known.has(source) && known.has(target))
  const loops = loopsOf(steps, links)
  const forward = links.filter((link) => !loops.has(link))

  const graph = new Graph({ multigraph: true })
  graph.setGraph({ nodesep: 28, edgesep: 24, ranksep: 40 })
  // Prefixed, since dagre keeps its nodes in plain objects and a step may be named `constructor`.
  const key = (step: string) => `:${step}`
  for (const step of steps) graph.setNode(key(step), { ...boxOf(step) })
  for (const { id, source, target, label } of forward) {
    graph.setEdge(key(source), key(target), { ...sizeOf(label), labelpos: 'c' }, id)
  }
  layout(graph)

  const placeOf = (step: string) => boxAround(graph.node(key(step)), boxOf(step))
  const taken = steps.map(placeOf)
  const lines = new Map<string, Line>()
  for (const { id, source, target, label } of forward) {
    const { points, x = 0, y = 0 } = graph.edge(key(source), key(target), id)
    lines.set(id, { points, label: { x, y } })
    taken.push(...points.map((point: Point) => boxAround(point, sizeOf(undefined))))
    if (label) taken.push(boxAround({ x, y }, sizeOf(label)))
  }
  const span = ({ source, target }: LayoutLink) => placeOf(source).y - placeOf(target).y
  for (const loop of [...loops].toSorted((a, b) => span(a) - span(b))) {
    const { line, takes } = aroundSteps(
      placeOf(loop.source),
      placeOf(loop.target),
      sizeOf(loop.label),
      taken,
    )
    lines.set(loop.id, line)
    taken.push(...takes)
  }
  const corners = new Map(steps.map((step) => [step, { x: placeOf(step).x, y: placeOf(step).y }]))
  return { steps: corners, links: lines }
}

/** The box around the steps, the lines and their labels. */
export function boundsOf(placed: Layout, links: LayoutLink[]): Box {
  const steps = [...placed.steps].map(([id, corner]) => ({ ...corner, ...boxOf(id) }))
  const lines = links.flatMap(({ id, label }) => {
    const line = placed.links.get(id)
    const points = line?.points.map((point) => boxAround(point, sizeOf(undefined))) ?? []
    return line && label ? [...points, boxAround(line.label, sizeOf(label))] : points
  })
  return union([...steps, ...lines])
}
