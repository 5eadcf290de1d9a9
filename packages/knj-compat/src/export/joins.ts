/** Errand's branches join by themselves. KNJ's need a gateway, and may neither cross nor nest. */
import { reach } from '../knj/flow.ts'

/** Anything that leads from one node to another: an edge, or a review's route. */
export type NodeLink = { from: string; to: string }

export type JoinPoint =
  | { fits: false }
  /** `arriving` are the branches' links to the node `at`. Branches that only end have none. */
  | { fits: true; at?: string; arriving: NodeLink[] }

export function joinPointOf(fork: string, links: NodeLink[], forks: string[]): JoinPoint {
  const leaving = Map.groupBy(links, ({ from }) => from)
  const next = (id: string) =>
    (leaving.get(id) ?? []).map(({ to }) => to).filter((to) => to !== 'end')
  const walk = (stops: (id: string) => boolean) =>
    next(fork).map((first) => reach([first], (id) => (id === fork || stops(id) ? [] : next(id))))

  const whole = walk(() => false)
  const isCommon = (id: string) => whole.every((branch) => branch.has(id))
  const reached = walk(isCommon).flatMap((branch) => [...branch])
  const [at, another] = new Set(reached.filter(isCommon))
  const inside = reached.filter((id) => !isCommon(id))
  const cross = new Set(inside).size < inside.length
  if (another || cross || at === fork || inside.some((id) => forks.includes(id)))
    return { fits: false }
  const arriving = links.filter(
    ({ from, to }) => to === at && (from === fork || inside.includes(from)),
  )
  return { fits: true, at, arriving }
}
