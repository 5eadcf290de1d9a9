/** What the tasks of one tree have spent and reserved, and what follows from it. No I/O. */
import type { Amount } from './contract.ts'

/** By the id of a request. */
type Sizes = Record<string, number>

export type RequestSizes = { epoch: number; tokens: Sizes; cost?: Sizes }

/** One task's line. It goes once an ancestor counts the task among its own settled children. */
export type LedgerLine = {
  /** Its ancestors, the nearest first. */
  above: string[]
  used: Amount
  /** Its budget: what the lines below it may add up to. */
  left?: Amount | undefined
  /** The most that each of its requests in flight can cost, and the turn that made them. */
  requests?: RequestSizes | undefined
  /** The ancestor whose budget it waits for. */
  heldBy?: string | undefined
  /** That budget was renewed for its sake, so what it wants is not questioned again. */
  approved?: boolean | undefined
  /** It is being stopped, so neither its budget nor one above it holds its clean-up. */
  stopping?: boolean | undefined
}

/** By task. Later releases must read this. */
export type Ledger = Record<string, LedgerLine>

export type BudgetVerdict =
  /** These are unspent in the tightest budgets. */
  | { is: 'room'; tokens: number; cost: number }
  /** The requests that these tasks have in flight may use up what is left. */
  | { is: 'reserved'; by: string[] }
  | { is: 'spent'; owner: string }

const MEASURES = ['tokens', 'ms', 'cost'] as const

const sum = (numbers: number[]) => numbers.reduce((total, next) => total + next, 0)

export const below = (ledger: Ledger, task: string) =>
  Object.entries(ledger).filter(([, { above }]) => above.includes(task))

/** Those of a task's ancestors, the nearest first, whose budgets hold it. */
export function ownersAmong(ledger: Ledger, above: string[]): string[] {
  const stopping = above.findIndex((task) => ledger[task]?.stopping)
  return above.slice(0, stopping === -1 ? undefined : stopping).filter((task) => ledger[task]?.left)
}

export function usedBelow(ledger: Ledger, task: string): Required<Amount> {
  const lines = below(ledger, task)
  const total = (measure: keyof Amount) => sum(lines.map(([, { used }]) => used[measure] ?? 0))
  return { tokens: total('tokens'), ms: total('ms'), cost: total('cost') }
}

function unspent(ledger: Ledger, owner: string): Required<Amount> {
  const { tokens = Infinity, ms = Infinity, cost = Infinity } = ledger[owner]?.left ?? {}
  const used = usedBelow(ledger, owner)
  // Rounded, so that three times 0.1 is exactly 0.3.
  const money = Number((cost - used.cost).toFixed(9))
  return { tokens: tokens - used.tokens, ms: ms - used.ms, cost: money }
}

/** Whether work that is expected to cost `wants` would find a budget used up, or pass it. */
export function ownerInTheWay(ledger: Ledger, above: string[], wants: Amount) {
  return ownersAmong(ledger, above).find((owner) => {
    const left = unspent(ledger, owner)
    return MEASURES.some((measure) => left[measure] <= 0 || (wants[measure] ?? 0) > left[measure])
  })
}

/**
 * A request may start if something would be left even though those in flight cost all that they
 * can. So however many run at once, only the last one to start can pass a budget.
 */
export function judgeRequest(ledger: Ledger, above: string[]): BudgetVerdict {
  const room = { tokens: Infinity, cost: Infinity }
  for (const owner of ownersAmong(ledger, above)) {
    const lines = below(ledger, owner)
    const reserved = (measure: 'tokens' | 'cost') =>
      sum(lines.flatMap(([, { requests }]) => Object.values(requests?.[measure] ?? {})))
    const left = unspent(ledger, owner)
    if (left.ms <= 0 || left.tokens <= reserved('tokens') || left.cost <= reserved('cost')) {
      const busy = lines.filter(
        ([, { requests }]) => Object.keys(requests?.tokens ?? {}).length > 0,
      )
      const by = busy.map(([task]) => task)
      return by.length > 0 ? { is: 'reserved', by } : { is: 'spent', owner }
    }
    room.tokens = Math.min(room.tokens, left.tokens)
    room.cost = Math.min(room.cost, left.cost)
  }
  return { is: 'room', ...room }
}

/** Drops the lines of these tasks and of their descendants. */
export function dropTrees(ledger: Ledger, tasks: string[]): void {
  for (const [task, { above }] of Object.entries(ledger)) {
    if ([task, ...above].some((id) => tasks.includes(id))) delete ledger[task]
  }
}

/** The children of `owner` that wait for its budget, or have a descendant that does. */
export function heldChildren(ledger: Ledger, owner: string): string[] {
  const held = below(ledger, owner).filter(([, { heldBy }]) => heldBy === owner)
  return [...new Set(held.map(([task, { above }]) => above[above.indexOf(owner) - 1] ?? task))]
}
