import type { RecordChange, Store } from '@dsh-errand/task-store'
import type { Records } from '@dsh-errand/task-store/records'

/**
 * The newest `max` entries of a log, in one namespace. A record holds one entry, or several that
 * were written together, under the greatest of their ids.
 */
export class BoundedLog<Entry extends { id: string }> {
  readonly #store: Store
  readonly #records: Records<Entry | Entry[]>
  readonly #max: number
  /** How many entries each record has, oldest first, so that trimming reads nothing. */
  #sizes = new Map<string, number>()
  #size = 0
  #isLoaded = false

  constructor(store: Store, records: Records<Entry | Entry[]>, max: number) {
    this.#store = store
    this.#records = records
    this.#max = max
  }

  /** The changes that add these entries. Records go whole, so none holds much of the log. */
  changesFor(entries: Entry[]): RecordChange[] {
    if (entries.length === 0) return []
    const most = Math.ceil(this.#max / 4)
    if (entries.length > most)
      return [...this.changesFor(entries.slice(0, most)), ...this.changesFor(entries.slice(most))]
    const key = entries.reduce((last, { id }) => (id > last ? id : last), '')
    return [this.#records.put(key, entries)]
  }

  /** The last of these changes, as far as the log would keep them. */
  kept(changes: RecordChange[]): RecordChange[] {
    let size = 0
    const first = changes.findLastIndex((change) => (size += sizeOf(change)) >= this.#max)
    return changes.slice(Math.max(first, 0))
  }

  /** Counts its own among these changes. One that was never written must push out no other. */
  written(changes: RecordChange[]): void {
    for (const change of changes) {
      if (change.namespace !== this.#records.namespace) continue
      const size = sizeOf(change)
      this.#size += size - (this.#sizes.get(change.key) ?? 0)
      if (size > 0) this.#sizes.set(change.key, size)
      else this.#sizes.delete(change.key)
    }
  }

  async write(changes: RecordChange[]): Promise<void> {
    if (changes.length === 0) return
    await this.#store.write({ changes })
    this.written(changes)
  }

  /** At least the newest `limit` entries that pass the test, in no order. */
  async newest(test: (entry: Entry) => boolean, limit: number): Promise<Entry[]> {
    const found: Entry[] = []
    let left = this.#max
    for await (const { key, value } of this.#records.scan(this.#store, { reverse: true })) {
      if (left === 0) break
      if (found.length >= limit && found.filter(({ id }) => id > key).length >= limit) break
      const entries = listed(value).slice(-left)
      left -= entries.length
      found.push(...entries.filter(test))
    }
    return found
  }

  /** Each process deletes what it wrote, and what was there when it first did. */
  async trim(): Promise<void> {
    if (this.#size === 0) return
    if (!this.#isLoaded) await this.#load()
    const changes: RecordChange[] = []
    let size = this.#size
    for (const [key, count] of this.#sizes) {
      size -= count
      if (size < this.#max) break
      changes.push(this.#records.delete(key))
    }
    await this.write(changes)
  }

  async #load(): Promise<void> {
    const stored = await Array.fromAsync(
      this.#records.scan(this.#store),
      ({ key, value }) => [key, listed(value).length] as const,
    )
    this.#sizes = new Map([...stored, ...this.#sizes])
    this.#size = this.#sizes.values().reduce((sum, count) => sum + count, 0)
    this.#isLoaded = true
  }
}

const listed = <Entry>(value: Entry | Entry[]) => (Array.isArray(value) ? value : [value])
const sizeOf = (change: RecordChange) => (change.do === 'put' ? listed(change.value).length : 0)
