import { messageOf } from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import { background, report } from '@dsh-errand/plugin-kit/plugin'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { FeedEntry } from '@dsh-errand/tasks'
import { z } from 'zod'
import { name } from '../config.ts'
import { BoundedLog } from './bounded-log.ts'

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
type AuditEvent = Omit<AuditEntry, 'id' | 'at' | 'count'>

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    'a2a-audit-traffic': AuditEntry | AuditEntry[]
    'a2a-audit-changes': AuditEntry | AuditEntry[]
  }
}

const FLUSH_MS = 1000

const stamp = (event: AuditEvent): AuditEntry => ({ id: newId(), at: Date.now(), ...event })

/** An id that sorts after those that were made at this time, and then by `order`. */
function idAt(ms: number, order: number): string {
  const hex = (value: number) => value.toString(16).padStart(12, '0')
  return `${hex(ms).slice(0, 8)}-${hex(ms).slice(8)}-8000-8000-${hex(order)}`
}

/** The entry for something in the feed. It takes its place by when that happened. */
export const entryFor = ({ at, position }: FeedEntry, event: AuditEvent): AuditEntry => ({
  id: idAt(at, position),
  at,
  ...event,
})

/** The audit log, in the store's records. It holds no message text and no secret. */
export class Audit {
  /** Bounded apart, so that no flood of requests can push out what people changed or approved. */
  readonly #traffic: BoundedLog<AuditEntry>
  readonly #changes: BoundedLog<AuditEntry>
  #noted = new Map<string, AuditEntry>()
  /** They keep their keys, since a write that failed may have been applied all the same. */
  #unwritten: RecordChange[] = []
  #timer: NodeJS.Timeout | undefined
  #work = Promise.resolve()
  #isFailing = false
  #stopped = false
  onWritten = () => {}

  constructor(store: Store, max: number) {
    this.#traffic = new BoundedLog(store, recordsIn('a2a-audit-traffic'), max)
    this.#changes = new BoundedLog(store, recordsIn('a2a-audit-changes'), max)
  }

  /** An entry to write in the same batch as what it tells of. Call `written` once that is synced. */
  alongside(event: AuditEvent): RecordChange[] {
    return this.#traffic.changesFor([stamp(event)])
  }

  /** As `alongside`, for the batch of the feed's follower. */
  fromFeed(endings: AuditEntry[], answers: AuditEntry[]): RecordChange[] {
    return [...this.#traffic.changesFor(endings), ...this.#changes.changesFor(answers)]
  }

  /** Has these entries count towards the log's bound. */
  written(entries: RecordChange[]): void {
    if (entries.length === 0) return
    this.#traffic.written(entries)
    this.#changes.written(entries)
    this.#schedule()
  }

  /** Written within a second, with its repeats counted, so that a flood costs few commits. */
  note(event: AuditEvent): void {
    const key = JSON.stringify(event)
    const same = this.#noted.get(key)
    if (same) same.count = (same.count ?? 1) + 1
    else this.#noted.set(key, stamp(event))
    this.#schedule()
  }

  /** Records what the operator changed. Resolves once it is synced. */
  async change(event: AuditEvent): Promise<void> {
    await this.#changes.write(this.#changes.changesFor([stamp(event)]))
    this.#schedule()
  }

  /** Newest first, from just before the entry `before`. */
  async list(test: (entry: AuditEntry) => boolean, limit: number, before?: string) {
    await this.#flush()
    const fits = (entry: AuditEntry) => (before === undefined || entry.id < before) && test(entry)
    const logs = [this.#traffic, this.#changes]
    const entries = (await Promise.all(logs.map((log) => log.newest(fits, limit)))).flat()
    return entries.toSorted((one, other) => (one.id < other.id ? 1 : -1)).slice(0, limit)
  }

  async stop(): Promise<void> {
    this.#stopped = true
    await this.#flush()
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
    const changes = this.#traffic.changesFor([...this.#noted.values()])
    this.#noted = new Map()
    this.#work = this.#work.then(() => this.#write(changes))
    return this.#work
  }

  /** Never rejects, so that the log can be read while the store takes no writes. */
  async #write(changes: RecordChange[]): Promise<void> {
    this.#unwritten = this.#traffic.kept([...this.#unwritten, ...changes])
    try {
      await this.#traffic.write(this.#unwritten)
      this.#unwritten = []
      await Promise.all([this.#traffic.trim(), this.#changes.trim()])
      this.#isFailing = false
    } catch (error) {
      if (!this.#isFailing && !this.#stopped)
        report(name, `writing the audit log failed: ${messageOf(error)}`)
      this.#isFailing = true
      this.#schedule()
    }
  }
}
