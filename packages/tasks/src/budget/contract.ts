import type { ModelUsage } from '../usage.ts'

/** Tokens, without those read from the cache, working time and money. What is absent is not limited. */
export type Amount = { tokens?: number; ms?: number; cost?: number }

/** A request to a model, at its largest. */
export type RequestSize = Pick<ModelUsage, 'input' | 'output' | 'provider' | 'model'>

/** Room in the budgets above a task for one request to a model. */
export interface Reservation {
  /** The most tokens that the reply may have. */
  readonly output: number
  /** Says what the request used. Call it however the request ends, and before the turn does. */
  settle(tokens: number | ModelUsage): Promise<void>
}

export interface BudgetStanding {
  /** What has been spent below the task by children that its turn has not been given as settled. */
  underWay: Amount
  /** Its children in which work waits for its budget to be renewed. */
  held: string[]
  /** What money is counted in, if anything gives prices. */
  currency?: string | undefined
}

export interface BudgetUpdate {
  /** What its unsettled children may spend together. Absent if it has no budget of its own. */
  left?: Amount | undefined
  /** The budget has been raised, so the work that it held may go on. */
  renewed?: boolean
  /** What the children that it is about to start are expected to cost. */
  wants?: Amount | undefined
}

/**
 * The budgets of a task's tree. An executor that calls a model needs only `reserve`; the rest is for
 * one that gives its children a budget. Usage is still reported with `turn.addUsage`.
 */
export interface TurnBudget {
  /**
   * Waits in place until every budget above the task has room for a request of at most this size.
   * Gives undefined when there is no budget. Under one in money, a model whose price is unknown is
   * refused with `price-unknown`.
   */
  reserve(size: RequestSize, signal?: AbortSignal): Promise<Reservation | undefined>
  /** Undefined when neither the task nor an ancestor has a budget. */
  standing(): Promise<BudgetStanding | undefined>
  /**
   * Call it in each turn that has a standing or a budget to set. A task whose budget holds some work
   * gets a turn, with the reason `budget`. False means that a budget above has no room for `wants`:
   * end the turn as `waiting`, and another comes when that is renewed.
   */
  update(update: BudgetUpdate): Promise<boolean>
}
