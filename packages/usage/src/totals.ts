/** The totals in the store. They name no task, so deleting one leaves them. */
import { hash } from 'node:crypto'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { ModelUsage, Used } from '@dsh-errand/tasks'

/** One day's tokens of a workflow, an owner and a model. Later releases must read this. */
export type Total = Pick<Used, 'owner' | 'usage' | 'cost'> & {
  /** `YYYY-MM-DD` in `timeZone`. */
  day: string
  timeZone: string
  workflow: string | null
  /** From tasks that an earlier release stored, and not from the feed. */
  earlier?: true
}

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By the day, and a hash of all else that is not a count. */
    'usage/totals': Total
  }
}

const TOTALS = recordsIn('usage/totals')

function keyOf({ day, timeZone, workflow, owner, usage, cost, earlier }: Total): string {
  const rest = [timeZone, workflow, owner, usage.provider, usage.model, cost?.currency, earlier]
  return `${day} ${hash('sha1', JSON.stringify(rest))}`
}

function sumOf(a: Total | undefined, b: Total): Total {
  if (!a) return b
  const usage: ModelUsage = { ...a.usage }
  for (const count of ['input', 'output', 'cached', 'cacheWrite'] as const) {
    usage[count] = (a.usage[count] ?? 0) + (b.usage[count] ?? 0)
  }
  const cost = a.cost && b.cost && { ...a.cost, amount: a.cost.amount + b.cost.amount }
  return { ...a, usage, cost }
}

/** The changes that add to the stored totals. The caller's batch must keep other writers out. */
export async function changesToAdd(
  store: Store,
  more: AsyncIterable<Total>,
): Promise<RecordChange[]> {
  const totals = new Map<string, Total>()
  for await (const total of more) {
    const key = keyOf(total)
    totals.set(key, sumOf(totals.get(key) ?? (await TOTALS.get(store, key))?.value, total))
  }
  return Array.from(totals, ([key, total]) => TOTALS.put(key, total))
}

/** Both days are included. */
export async function* totalsBetween(store: Store, since: string, until: string) {
  for await (const { value } of TOTALS.scan(store, { after: since })) {
    if (value.day > until) return
    yield value
  }
}
