/** Where things go once a person has moved a step. */
import type { Json } from '@dsh-errand/tasks'
import {
  boxOf,
  sizeOf,
  TERMINALS,
  type Layout,
  type LayoutLink,
  type Point,
} from '../../../graph/layout.ts'
import { aroundSteps, type Box, type Line } from '../../../graph/loops.ts'

const GAP = { x: 28, y: 52 }
const BOW = 88

/** The positions under a file's `x-layout`. */
export function readPositions(written: Json | undefined): Map<string, Point> {
  const entries = Object.entries(typeof written === 'object' && written ? written : {})
  return new Map(
    entries.flatMap(([id, value]) => {
      const [x, y] = Array.isArray(value) ? value : []
      return typeof x === 'number' && typeof y === 'number' ? [[id, { x, y }]] : []
    }),
  )
}

/** Puts each step that has no position under one that leads to it, clear of the others. */
function placeAll(
  ids: string[],
  links: LayoutLink[],
  pinned: Map<string, Point>,
): Map<string, Point> {
  const placed = new Map([...pinned].filter(([id]) => ids.includes(id)))
  const { width, height } = boxOf('')
  const ys = () => [...placed.values()].map(({ y }) => y)
  const isTaken = (at: Point) =>
    placed.values().some(({ x, y }) => Math.abs(x - at.x) < width && Math.abs(y - at.y) < height)
  const neighbour = (near: (link: LayoutLink) => string | false) =>
    links.map((link) => placed.get(near(link) || '')).findLast(Boolean)
  const bottom = () => ({ x: [...placed.values()].at(-1)?.x ?? 0, y: Math.max(0, ...ys()) })

  for (const id of ids.filter((other) => !placed.has(other) && boxOf(other) === boxOf(''))) {
    const above = neighbour(({ source, target }) => target === id && source) ?? bottom()
    const at = { x: above.x, y: above.y + height + GAP.y }
    while (isTaken(at)) at.x += width + GAP.x
    placed.set(id, at)
  }
  const { start, end } = TERMINALS
  const inset = (width - boxOf(start).width) / 2
  const first = neighbour(({ source, target }) => source === start && target)
  const last = neighbour(({ source, target }) => target === end && source)
  const [top, foot] = [Math.min(...ys()), Math.max(...ys())]
  placed.set(start, { x: (first?.x ?? 0) + inset, y: top - boxOf(start).height - GAP.y })
  placed.set(end, { x: (last?.x ?? 0) + inset, y: foot + height + GAP.y })
  return placed
}

/** `nth` counts the earlier lines between the same two steps, which this one keeps clear of. */
function downwards(from: Box, to: Box, nth: number): Line {
  const start = { x: from.x + from.width / 2, y: from.y + from.height }
  const end = { x: to.x + to.width / 2, y: to.y }
  const label = { x: (start.x + end.x) / 2 - nth * BOW, y: (start.y + end.y) / 2 }
  const bends = nth > 0 ? [label] : [start, end].map(({ x }) => ({ x, y: label.y }))
  return { points: [start, ...bends, end], label }
}

export function arrange(
  automatic: Layout,
  links: LayoutLink[],
  pinned: Map<string, Point>,
): Layout {
  const ids = [...automatic.steps.keys()]
  if (!ids.some((id) => pinned.has(id))) return automatic
  const steps = placeAll(ids, links, pinned)
  const placeOf = (id: string): Box => ({ x: 0, y: 0, ...steps.get(id), ...boxOf(id) })
  const taken = ids.map(placeOf)
  const lines = new Map<string, Line>()
  const stays = (id: string) => {
    const [now, was] = [steps.get(id), automatic.steps.get(id)]
    return !!now && !!was && Math.hypot(now.x - was.x, now.y - was.y) < 1
  }
  const pairs = Map.groupBy(links, ({ source, target }) => `${source} ${target}`)
  for (const [nth, link] of [...pairs.values()].flatMap((parallel) => [...parallel.entries()])) {
    // Dagre's lines avoid the steps between, so they are kept where they still fit.
    const kept = stays(link.source) && stays(link.target) && automatic.links.get(link.id)
    if (kept) {
      lines.set(link.id, kept)
      continue
    }
    const [from, to] = [placeOf(link.source), placeOf(link.target)]
    const { line, takes } =
      to.y > from.y + from.height
        ? { line: downwards(from, to, nth), takes: [] }
        : aroundSteps(from, to, sizeOf(link.label), taken)
    lines.set(link.id, line)
    taken.push(...takes)
  }
  return { steps, links: lines }
}
