/** KNJ counts a node's runs afresh after each decision. Errand counts visits over the whole run. */
import { DEFAULT_MAX_VISITS, MAX_PATH } from '../../mapping.ts'
import type { Flow } from '../../knj/flow.ts'
import { maxRunsOf, type Node } from '../../knj/graph.ts'

export type Loop = {
  maxVisits?: number
  /** For a task that loops both by itself and through people: those whose decisions renew its runs. */
  reviews: string[]
}

export function loopOf(flow: Flow, node: Node): Loop {
  const { id, type } = node
  const cap = Math.min(maxRunsOf(node), MAX_PATH)
  const later = flow.later(id)
  if (!later.has(id))
    return { maxVisits: type === 'task' && node.maxRuns ? cap : undefined, reviews: [] }

  const isPerson = (other: string) => flow.is(other, 'human')
  const reviews = [...later].filter((other) => isPerson(other) && flow.later(other).has(id))
  if (reviews.length > 0) {
    const alone = type === 'task' && flow.reach(flow.next(id), isPerson).has(id)
    return { maxVisits: MAX_PATH, reviews: alone ? reviews : [] }
  }
  if (type === 'task') return { maxVisits: cap, reviews: [] }
  // A gateway has no cap of its own, so it must outlast those of the tasks in its loop.
  const tasks = [...later]
    .flatMap((other) => flow.node(other) ?? [])
    .filter((other) => other.type === 'task')
  const most = tasks.reduce((sum, task) => sum + maxRunsOf(task), 1)
  return { maxVisits: most > DEFAULT_MAX_VISITS ? MAX_PATH : undefined, reviews: [] }
}

/** Holds while a step has visits left: `runs` to begin with, and as many more for each decision. */
export function allowance(step: string, runs: number, reviews: string[]): string {
  const rounds = ['1', ...reviews.map((review) => `steps.${review}.visits`)].join(' + ')
  return `1 + steps.${step}.visits <= ${runs} * (${rounds})`
}
