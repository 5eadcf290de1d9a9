/** The totals of ended tasks. They are in the store, so a restart and a second host change nothing. */
import { hash } from 'node:crypto'
import type { EndState, RecordChange, Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Ended, FeedEntry, Handled, Tasks, Usage } from '@dsh-errand/tasks'
import { emptyHistogram, observe, type Histogram } from './histogram.ts'
import { labeller, type TaskLabels } from './labels.ts'

/** Of the tasks that have these labels. */
export type Totals = {
  labels: TaskLabels
  /** When the last one ended. */
  at: number
  durations: Partial<Record<EndState, Histogram>>
  queueWaits: Histogram
  workingMs: number
  usage: Usage
}

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By a hash of the labels. Only the follower writes these, so its position guards them. */
    'metrics/totals': Totals
  }
}

const TOTALS = recordsIn('metrics/totals')

export const MAX_LABEL_SETS = 500
/** When there is no room, a set of labels that has had no task for this long gives up its own. */
const IDLE_MS = 35 * 86_400_000
const OTHER = { kind: '(other)', workflow: '(other)' }

export function emptyTotals(labels: TaskLabels): Totals {
  const usage = { input: 0, output: 0, cached: 0 }
  return { labels, at: 0, durations: {}, queueWaits: emptyHistogram(), workingMs: 0, usage }
}

export const readTotals = (store: Store) =>
  Array.fromAsync(TOTALS.scan(store), ({ value }) => value)

function add(totals: Totals, entry: FeedEntry & Ended): void {
  const { at, state, createdAt, startedAt, activeMs, usage } = entry
  totals.at = at
  observe((totals.durations[state] ??= emptyHistogram()), at - createdAt)
  observe(totals.queueWaits, (startedAt ?? at) - createdAt)
  totals.workingMs += activeMs
  for (const type of ['input', 'output', 'cached'] as const) totals.usage[type] += usage[type]
}

/** The changes to the totals in one batch. */
class TotalsUpdate {
  readonly #store: Store
  readonly #changed = new Map<string, Totals>()
  readonly #removed = new Set<string>()
  /** By key: when its last task ended. It is read only when a set of labels is new. */
  #lastUsed: Map<string, number> | undefined

  constructor(store: Store) {
    this.#store = store
  }

  get changes(): RecordChange[] {
    return [
      ...this.#removed.values().map((key) => TOTALS.delete(key)),
      ...this.#changed.entries().map(([key, totals]) => TOTALS.put(key, totals)),
    ]
  }

  /** The totals to add a task to: those of its labels, or the catch-all if they have no room. */
  async totalsFor(labels: TaskLabels, now: number): Promise<Totals> {
    const key = hash('sha1', JSON.stringify(labels))
    let totals = this.#changed.get(key)
    if (!totals && !this.#removed.has(key)) {
      totals = structuredClone((await TOTALS.get(this.#store, key))?.value)
    }
    if (!totals && labels.kind !== OTHER.kind && !(await this.#makeRoom(key, now))) {
      const schedule = labels.schedule && '(other)'
      return this.totalsFor({ ...labels, ...OTHER, schedule }, now)
    }
    totals ??= emptyTotals(labels)
    this.#changed.set(key, totals)
    return totals
  }

  async #makeRoom(key: string, now: number): Promise<boolean> {
    const lastUsed = (this.#lastUsed ??= new Map(
      await Array.fromAsync(TOTALS.scan(this.#store), (one) => [one.key, one.value.at] as const),
    ))
    for (const [other, at] of lastUsed) {
      if (lastUsed.size < MAX_LABEL_SETS) break
      if (at > now - IDLE_MS || this.#changed.has(other)) continue
      lastUsed.delete(other)
      this.#removed.add(other)
    }
    if (lastUsed.size >= MAX_LABEL_SETS) return false
    lastUsed.set(key, now)
    this.#removed.delete(key)
    return true
  }
}

/** Adds the tasks that a page of the feed has ended. */
export async function count(
  { store, tasks }: { store: Store; tasks: Tasks },
  entries: FeedEntry[],
): Promise<Handled> {
  const update = new TotalsUpdate(store)
  const labelsOf = labeller(tasks, entries)
  const found = new Map<string, Totals>()
  for (const entry of entries) {
    if (entry.type !== 'ended') continue
    const labels = await labelsOf(entry)
    const key = JSON.stringify(labels)
    const totals = found.get(key) ?? (await update.totalsFor(labels, entry.at))
    found.set(key, totals)
    add(totals, entry)
  }
  return { changes: update.changes }
}
