import { olderThan } from '@dsh-errand/plugin-kit/clock'
import { formatDuration } from '@dsh-errand/plugin-kit/duration'
import { idBefore } from '@dsh-errand/plugin-kit/id'
import { paged, scanRecords } from '@dsh-errand/plugin-kit/pages'
import { report } from '@dsh-errand/plugin-kit/report'
import type { Next } from '@dsh-errand/plugin-kit/stepper'
import type { Store } from '@dsh-errand/task-store'
import type { Question, Task, Tasks } from '@dsh-errand/tasks'
import { wants, type Channel } from './channel.ts'
import { notice, ofEnding, ofNotice, ofQuestion, type Notification } from './notification.ts'
import { PLUGIN } from './plugin.ts'
import { CURSORS, NOTICES, OUTBOX, putLetter, QUEUED, type Letter } from './records.ts'

/** The longer a look took, the later the next begins, so a busy host spends little on looking. */
const REST = { factor: 20, minMs: 250, maxMs: 2000 }
/** A change is stamped before its commit can be seen, so each look goes back a little. */
const OVERLAP_MS = 2000
/** A sweep finds what the looks missed, such as a slow commit or one from a clock that lags. */
const SWEEP_MS = 60_000

export interface CollectorParts {
  store: Store
  tasks: Tasks
  maxAgeMs: number
  signal: AbortSignal
  onLooked(): void
}

const letterOf = (notification: Notification): Letter => ({
  notification,
  dueAt: notification.at,
  refusals: 0,
})

/**
 * Fills the outbox from what the store shows, and not from events, which a crash loses and another
 * process never sends. Any number of hosts may do so at once: each notification is queued once.
 */
export class Collector {
  readonly #channels: Channel[]
  readonly #parts: CollectorParts
  readonly #startedAt = Date.now()
  readonly #cursors = new Map<string, number>()
  #lookedAt = 0
  #restMs = 0
  #sweptAt = 0

  constructor(channels: Channel[], parts: CollectorParts) {
    this.#channels = channels
    this.#parts = parts
  }

  async step(): Promise<Next> {
    const now = Date.now()
    // As distances, so that a clock which is set back stops nothing.
    const restLeft = this.#restMs - Math.abs(now - this.#lookedAt)
    if (restLeft > 0) return restLeft
    if (Math.abs(now - this.#sweptAt) >= SWEEP_MS) {
      for (const channel of this.#channels) await this.#sweep(channel, now)
      await this.#dropExpired()
      this.#sweptAt = now
    } else {
      const since = Math.min(this.#lookedAt, now) - OVERLAP_MS
      for (const channel of this.#channels)
        await this.#collect(channel, Math.max(since, this.#cursors.get(channel.name) ?? 0))
    }
    await this.#takeNotices()
    this.#lookedAt = now
    this.#restMs = Math.min(Math.max(REST.factor * (Date.now() - now), REST.minMs), REST.maxMs)
    this.#parts.onLooked()
    return Math.max(this.#sweptAt + SWEEP_MS - Date.now(), 0)
  }

  /** A new channel begins with this start, and so hears nothing of the past. */
  async #sweep(channel: Channel, now: number): Promise<void> {
    const { store, maxAgeMs } = this.#parts
    const record = await store.record(CURSORS, channel.name)
    const cursor = Math.min(Number(record?.value ?? this.#startedAt), now)
    this.#cursors.set(channel.name, cursor)
    await this.#collect(channel, Math.max(cursor, olderThan(maxAgeMs)))
    const value = Math.max(cursor, now - SWEEP_MS)
    await store.write({ changes: [{ do: 'put', namespace: CURSORS, key: channel.name, value }] })
  }

  /** Queues what the channel wants and has not had. */
  async #collect(channel: Channel, since: number): Promise<void> {
    const { store, signal } = this.#parts
    for await (const notification of this.#happenings(channel, since)) {
      signal.throwIfAborted()
      const mark = { namespace: QUEUED, key: `${channel.name}/${notification.id}` }
      if (!wants(channel, notification) || (await store.record(QUEUED, mark.key))) continue
      await store.write({
        if: [{ is: 'record', ...mark, version: 0 }],
        changes: [
          { do: 'put', ...mark, value: true, task: notification.task ?? undefined },
          putLetter(channel.name, letterOf(notification)),
        ],
      })
    }
  }

  async *#happenings({ events }: Channel, since: number): AsyncGenerator<Notification> {
    const { tasks } = this.#parts
    const states = events.filter((event) => event !== 'input-required')
    const endings = async (after: Task | undefined, limit: number) =>
      (await tasks.list({ states, changedSince: since, after, limit })).tasks
    const questions = (last: Question | undefined, limit: number) =>
      tasks.questions({ audience: 'operator', after: last?.id ?? idBefore(since), limit })
    if (states.length > 0) for await (const task of paged(endings)) yield ofEnding(task)
    if (!events.includes('input-required')) return
    for await (const question of paged(questions)) {
      const root = await tasks.get(question.root)
      if (root) yield ofQuestion(question, root)
    }
  }

  async #takeNotices(): Promise<void> {
    const { store, maxAgeMs, signal } = this.#parts
    for await (const { key, value, version } of scanRecords(store, NOTICES)) {
      signal.throwIfAborted()
      const { data } = notice.safeParse(value)
      if (!data) report(PLUGIN, `the record ${key} is not a notice, and is dropped.`)
      const notification = data && data.at >= olderThan(maxAgeMs) && ofNotice(key, data)
      const letters = this.#channels.flatMap((channel) =>
        notification && wants(channel, notification)
          ? putLetter(channel.name, letterOf(notification))
          : [],
      )
      await store.write({
        if: [{ is: 'record', namespace: NOTICES, key, version }],
        changes: [{ do: 'delete', namespace: NOTICES, key }, ...letters],
      })
    }
  }

  /** Of every channel, so that nothing stays behind for one that was removed. */
  async #dropExpired(): Promise<void> {
    const { store, maxAgeMs } = this.#parts
    const expired: string[] = []
    for await (const { key, value } of scanRecords(store, OUTBOX)) {
      if ((value as Letter).notification.at < olderThan(maxAgeMs)) expired.push(key)
    }
    if (expired.length === 0) return
    await store.write({ changes: expired.map((key) => ({ do: 'delete', namespace: OUTBOX, key })) })
    const age = formatDuration(maxAgeMs)
    for (const [channel, keys] of Map.groupBy(expired, (key) => key.split('/')[0]))
      report(PLUGIN, `channel ${channel}: gave up on ${keys.length} not delivered in ${age}.`)
  }
}
