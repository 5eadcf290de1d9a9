import { ErrandError, isErrandError, type Json } from '@dsh-errand/plugin-kit'
import { LIMITS } from '../limits.ts'
import type { Failure, Items, Launch, Result, RunEvent, Running } from '../run.ts'
import { kindOf } from '../values.ts'
import type { Step } from '../workflow.ts'
import type { RunExpressions } from './expressions.ts'
import type { RunRecords, VisitRecord } from './records.ts'
import { positionsOf, withLast, without } from './spans.ts'

/** The failure that an author's mistake causes. Any other error, such as the store's, goes on up. */
export function toFailure(error: unknown, where: string): Failure {
  if (
    !isErrandError(error) ||
    !/^(?:expression-|invalid-items$|too-many-items$|output-too-large$)/u.test(error.code)
  ) {
    throw error
  }
  return { code: error.code, message: `${where}: ${error.message}`, retryable: false }
}

const keyOf = ({ step, visit }: Running, item?: number) =>
  item === undefined ? `${step}/${visit}` : `${step}/${visit}/${item}`

/** Launches and cancels the children of visits: one for each, or one for each `forEach` item. */
export class Launcher {
  launches: Launch[] = []
  cancels: string[] = []
  /** How many characters of an earlier run's results have been copied. */
  adoptedSize = 0
  readonly #records: RunRecords
  /** Present in a run that takes up another. */
  readonly #earlier: RunRecords | undefined
  readonly #expressions: RunExpressions

  constructor(records: RunRecords, earlier: RunRecords | undefined, expressions: RunExpressions) {
    this.#records = records
    this.#earlier = earlier
    this.#expressions = expressions
  }

  /** Gives a result where the visit is over at once, and so has no child. */
  async begin(step: Step, running: Running): Promise<Result | undefined> {
    try {
      if (!step.action) return { state: 'completed', output: null }
      if (step.forEach) running.items = await this.#listItems(step.forEach.in, running)
      else await this.#launch(step, running)
      return undefined
    } catch (error) {
      return { state: 'failed', error: toFailure(error, 'It could not start') }
    }
  }

  cancel(running: Running): void {
    for (const item of running.items ? positionsOf(running.items.running) : [undefined]) {
      const key = keyOf(running, item)
      if (!this.cancels.includes(key)) this.cancels.push(key)
    }
  }

  /** Takes back the launches that were cancelled in the same transition, and settles them. */
  withdraw(): RunEvent[] {
    const both = new Set(this.cancels.filter((key) => this.launches.some((l) => l.key === key)))
    this.launches = this.launches.filter(({ key }) => !both.has(key))
    this.cancels = this.cancels.filter((key) => !both.has(key))
    return [...both].map((key) => ({ type: 'settled', key, result: { state: 'canceled' } }))
  }

  /** Takes on the next item: launches it, or adopts its result if an earlier run had that item. */
  async nextItem(step: Step, running: Running, items: Items): Promise<void> {
    const index = items.next++
    const key = [step.id, running.visit, index]
    const item = await this.#records.get('item', ...key)
    const earlier = running.fresh ? undefined : await this.#earlier?.get('item', ...key)
    const fresh = earlier === undefined || JSON.stringify(earlier) !== JSON.stringify(item)
    const kept = fresh ? undefined : await this.#earlier?.get('result', ...key)
    if (kept?.state === 'completed') return this.#adopt(key, kept)
    try {
      await this.#launch(step, { ...running, fresh }, { index, item: item?.value ?? null })
      items.running = withLast(items.running, index)
    } catch (error) {
      const failure = toFailure(error, 'It could not start')
      this.settleItem(step, running, items, index, { state: 'failed', error: failure })
    }
  }

  settleItem(step: Step, running: Running, items: Items, index: number, result: Result): void {
    items.running = without(items.running, index)
    this.#records.set('result', [step.id, running.visit, index], result)
    if (result.state !== 'completed') items.allCompleted = false
    if (result.state !== 'failed' || step.forEach?.onItemError !== 'fail' || items.error) return
    const message = `Item ${index + 1} of ${items.total}: ${result.error.message}`
    items.error = { ...result.error, message }
    this.cancel(running)
  }

  /** Copies the next item's result of a visit that is adopted whole. */
  async adoptItem({ step, visit }: Running, items: Items): Promise<void> {
    const key = [step, visit, items.next++]
    const kept = await this.#earlier?.get('result', ...key)
    if (kept) this.#adopt(key, kept)
  }

  #adopt(key: (string | number)[], kept: Result): void {
    this.adoptedSize += JSON.stringify(kept).length
    this.#records.set('result', key, kept)
  }

  /** The result of a `forEach` that has no item running. */
  async gather(
    { id, forEach }: Step,
    { visit }: Running,
    items: Items,
  ): Promise<Pick<VisitRecord, 'result' | 'errors' | 'gathers'>> {
    const errors: (Failure & { index: number })[] = []
    let isCut = items.next < items.total
    let at = 0
    for await (const result of this.#records.results(
      id,
      visit,
      items.allCompleted ? 0 : items.next,
    )) {
      if (result?.state === 'failed') errors.push({ ...result.error, index: at })
      isCut ||= result?.state === 'canceled'
      at += 1
    }
    const skips = forEach?.onItemError === 'skip'
    if (items.error) return { result: { state: 'failed', error: items.error }, errors }
    const [first] = errors
    if (skips && first && errors.length === items.total) {
      const { index: _, ...error } = {
        ...first,
        message: `Every item failed. The first: ${first.message}`,
      }
      return { result: { state: 'failed', error }, errors }
    }
    if (isCut) return { result: { state: 'canceled' }, errors }
    const gathers = { visit, total: items.total, skips }
    return { result: { state: 'completed', output: null }, errors, gathers }
  }

  async #listItems(source: string | Json[], { step, visit }: Running): Promise<Items> {
    const list = await this.#expressions.list(source, { visit })
    if (!Array.isArray(list)) {
      throw new ErrandError('invalid-items', `forEach.in gave ${kindOf(list)}, not a list.`)
    }
    if (list.length > LIMITS.items) {
      const message = `forEach.in gave ${list.length} items, and the limit is ${LIMITS.items}.`
      throw new ErrandError('too-many-items', message)
    }
    list.forEach((value, index) => this.#records.set('item', [step, visit, index], { value }))
    return { total: list.length, next: 0, running: [], allCompleted: true }
  }

  async #launch(step: Step, running: Running, each?: { index: number; item: Json }) {
    const { id, name = id, action, retry, timeout, conversation } = step
    if (!action) return
    const { visit } = running
    const settings = await this.#expressions.settings(action, { visit, ...each })
    this.launches.push({
      key: keyOf(running, each?.index),
      step: id,
      visit,
      title: each ? `${name} (${each.index + 1} of ${running.items?.total})` : name,
      action: { [action.kind]: settings },
      ...(each && { item: each.index }),
      ...(this.#earlier && running.fresh && { fresh: true }),
      ...(retry && { retry }),
      ...(timeout && { timeout }),
      ...(conversation && { conversation: each ? `${conversation}/${each.index}` : conversation }),
    })
  }
}
