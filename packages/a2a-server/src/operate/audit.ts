import { idAt, newId } from '@dsh-errand/plugin-kit/id'
import { background } from '@dsh-errand/plugin-kit/report'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import { recordsIn, type Records } from '@dsh-errand/task-store/records'
import type { FeedEntry } from '@dsh-errand/tasks'
import { z } from 'zod'
import { name } from '../plugin-name.ts'

export const auditEntry = z.object({
  id: z.string(),
  at: z.number(),
  kind: z.string().describe('Such as task.created, auth.failed or peer.rotated.'),
  endpoint: z.string().optional(),
  peer: z.string().optional(),
  address: z.string().optional(),
  task: z.string().optional(),
  detail: z.string().optional(),
  by: z
    .object({ name: z.string().nullable(), via: z.string(), verified: z.boolean() })
    .optional()
    .describe('Who answered, and by what way.'),
  count: z.int().optional().describe('How often it happened within a second, if more than once.'),
})

export type AuditEntry = z.infer<typeof auditEntry>
type Happening = Omit<AuditEntry, 'id' | 'at' | 'count'>

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    'a2a-audit-traffic': AuditEntry
    'a2a-audit-changes': AuditEntry
  }
}

type Log = Records<AuditEntry>

/** Bounded apart, so that no flood of requests can push out what people changed or approved. */
const TRAFFIC = recordsIn('a2a-audit-traffic')
const CHANGES = recordsIn('a2a-audit-changes')

const FLUSH_MS = 1000

const stamp = (happening: Happening): AuditEntry => ({ id: newId(), at: Date.now(), ...happening })

/** The audit log, in the store's records. It holds no message text and no secret. */
export class Audit {
  readonly #store: Store
  readonly #max: number
  /** Entries since each log was last trimmed. */
  readonly #added = new Map<Log, number>()
  #noted = new Map<string, AuditEntry>()
  #timer: NodeJS.Timeout | undefined
  #work: Promise<unknown> = Promise.resolve()
  #stopped = false
  onWritten = () => {}

  constructor(store: Store, max: number) {
    this.#store = store
    this.#max = max
  }

  /** An entry to write in the same batch as what it tells of. */
  alongside(happening: Happening): RecordChange {
    this.#schedule()
    return this.#put(TRAFFIC, stamp(happening))
  }

  /** An entry for the batch of the feed's follower. It takes its place by when it happened. */
  fromFeed({ type, at, position }: FeedEntry, happening: Happening): RecordChange {
    this.#schedule()
    const log = type === 'answered' ? CHANGES : TRAFFIC
    return this.#put(log, { id: idAt(at, position), at, ...happening })
  }

  /** Written within a second, with its repeats counted, so that a flood costs few commits. */
  note(happening: Happening): void {
    const key = JSON.stringify(happening)
    const same = this.#noted.get(key)
    if (same) same.count = (same.count ?? 1) + 1
    else this.#noted.set(key, stamp(happening))
    this.#schedule()
  }

  /** Records what the operator changed. Resolves once it is synced. */
  async change(happening: Happening): Promise<void> {
    await this.#store.write({ changes: [this.#put(CHANGES, stamp(happening))] })
    this.#schedule()
  }

  /** Newest first, from just before the entry `before`. */
  async list(test: (entry: AuditEntry) => boolean, limit: number, before?: string) {
    await this.#flush()
    const newest = (log: Log) => Array.fromAsync(this.#matches(log, test, limit, before))
    const entries = [...(await newest(TRAFFIC)), ...(await newest(CHANGES))]
    return entries.toSorted((one, other) => (one.id < other.id ? 1 : -1)).slice(0, limit)
  }

  async stop(): Promise<void> {
    this.#stopped = true
    await this.#flush()
  }

  async *#matches(log: Log, test: (entry: AuditEntry) => boolean, max: number, from?: string) {
    let found = 0
    let read = 0
    for await (const { value: entry } of log.scan(this.#store, { after: from, reverse: true })) {
      if (test(entry)) {
        yield entry
        found += 1
      }
      read += 1
      if (found === max || read === this.#max) return
    }
  }

  #put(log: Log, entry: AuditEntry): RecordChange {
    // The first entry after a start trims too, or a host that restarts often never would.
    this.#added.set(log, (this.#added.get(log) ?? this.#max) + 1)
    return log.put(entry.id, entry)
  }

  #schedule(): void {
    if (this.#stopped) return
    this.#timer ??= setTimeout(() => {
      background(name, 'writing the audit log', this.#flush().then(this.onWritten))
    }, FLUSH_MS).unref()
  }

  #flush(): Promise<void> {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const changes = [...this.#noted.values()].map((entry) => this.#put(TRAFFIC, entry))
    this.#noted = new Map()
    const done = this.#work.then(async () => {
      if (changes.length > 0) await this.#store.write({ changes })
      for (const [log, added] of this.#added) if (added >= this.#max / 2) await this.#trim(log)
    })
    this.#work = done.catch(() => {})
    return done
  }

  async #trim(log: Log): Promise<void> {
    this.#added.set(log, 0)
    const changes: RecordChange[] = []
    let kept = 0
    for await (const { key } of log.scan(this.#store, { reverse: true })) {
      if (kept < this.#max) kept += 1
      else changes.push(log.delete(key))
    }
    if (changes.length > 0) await this.#store.write({ changes })
  }
}
