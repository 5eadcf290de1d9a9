import { formatDuration, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { Amount, BudgetStanding, QuestionRequest, Task } from '@dsh-errand/tasks'
import type { Workflow } from '@dsh-errand/workflow-graph'

export type Budget = {
  /** What the run may have spent before it asks. */
  limit: Amount
  /** What each "continue" allows on top of what is spent. */
  size: Amount
  /** By the steps that have ended. */
  spent: Amount
  /** Under a limit in money: the tokens with no known price that the operator has yet to accept. */
  unpriced?: number
}

const MEASURES = ['tokens', 'ms', 'cost'] as const

function combine(a: Amount, b: Amount, how: (a: number, b: number) => number): Amount {
  const limited = MEASURES.filter((measure) => a[measure] !== undefined)
  // Rounded, so that three times 0.1 is exactly 0.3.
  const of = (key: keyof Amount) => Number(how(a[key] ?? 0, b[key] ?? 0).toFixed(9))
  return Object.fromEntries(limited.map((key) => [key, of(key)]))
}

export const plus = (a: Amount, b: Amount) =>
  combine({ tokens: 0, ms: 0, ...(b.cost && { cost: 0 }), ...a }, b, (x, y) => x + y)

export const times = (amount: Amount, count: number) => combine(amount, {}, (x) => x * count)

export function costOf({ usage, charges, activeMs }: Task): Amount {
  return { tokens: usage.input + usage.output, ms: activeMs, cost: charges?.cost ?? 0 }
}

/** The tokens of a step that a limit in money could not count. */
export const unpricedOf = ({ limit }: Budget, { charges }: Task) =>
  limit.cost === undefined ? 0 : (charges?.unpriced ?? 0)

export const unpricedNotice = (tokens: number) =>
  `The price of ${tokens} tokens is unknown, so the budget in money leaves them out.`

/** Counts a step that has ended. */
export function charge(budget: Budget, step: Task): Budget {
  const unpriced = (budget.unpriced ?? 0) + unpricedOf(budget, step)
  return { ...budget, spent: plus(budget.spent, costOf(step)), ...(unpriced && { unpriced }) }
}

export function budgetOf({ budget }: Workflow): Budget | null {
  if (!budget) return null
  const size: Amount = {}
  if (budget.tokens !== undefined) size.tokens = budget.tokens
  if (budget.time !== undefined) size.ms = toMilliseconds(budget.time)
  if (budget.cost !== undefined) size.cost = budget.cost
  return { size, limit: size, spent: {} }
}

export function leftOf({ limit, spent }: Budget): Amount {
  return combine(limit, spent, (allowed, used) => Math.max(0, allowed - used))
}

/** Allows the budget's size on top of what has been spent, by steps `underWay` too. */
export function renew(budget: Budget, underWay: Amount): Budget {
  const limit = combine(budget.size, plus(budget.spent, underWay), (size, used) => size + used)
  return { size: budget.size, spent: budget.spent, limit }
}

/** Whether the steps `underWay` have used the budget up, or what is `expected` may pass it. */
export function wouldPass(budget: Budget, underWay: Amount, expected: Amount): boolean {
  if (budget.unpriced) return true
  const left = leftOf(budget)
  return MEASURES.some((key) => {
    const most = left[key] ?? Infinity
    return (underWay[key] ?? 0) >= most || (expected[key] ?? 0) > most
  })
}

export function budgetQuestion(
  budget: Budget,
  { underWay, currency }: BudgetStanding,
  held: string[],
): QuestionRequest {
  const { limit, unpriced } = budget
  const spent = plus(budget.spent, underWay)
  const money = (amount = 0) => formatMoney(amount, currency)
  const used = [
    limit.tokens !== undefined && `${spent.tokens ?? 0} of its ${limit.tokens} tokens`,
    limit.ms !== undefined && `${formatDuration(spent.ms ?? 0)} of its ${formatDuration(limit.ms)}`,
    limit.cost !== undefined && `${money(spent.cost)} of its ${money(limit.cost)}`,
  ]
  const steps = [...new Set(held)]
  const reason = unpriced
    ? `${unpricedNotice(unpriced)} So ${steps.join(', ')} may take this run over its ${money(limit.cost)}.`
    : `This run has used ${used.filter(Boolean).join(' and ')}, and ${steps.join(', ')} would take it over.`
  return {
    topic: 'budget',
    text: `${reason} Continue with the same budget again?`,
    choices: ['continue', 'stop'],
    detail: { limit, spent, steps, ...(unpriced && { unpriced }) },
  }
}

function formatMoney(amount: number, currency: string | undefined): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: amount < 1 ? 6 : 2 }
  return amount.toLocaleString('en', {
    ...digits,
    ...(currency && { style: 'currency', currency }),
  })
}
