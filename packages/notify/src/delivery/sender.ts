import type { NextStep } from '@dsh-errand/plugin-kit/durable'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import type { TypedRecord } from '@dsh-errand/task-store/records'
import type { Channel } from '../channels/channel.ts'
import { PLUGIN } from '../config.ts'
import type { DeliveryFailure } from '../formats/format.ts'
import { FORMATS } from '../formats/index.ts'
import {
  enqueue,
  QUEUE,
  throttleOf,
  THROTTLES,
  type QueuedNotification,
  type Throttle,
} from './records.ts'
import type { WebhookClient } from './webhook-client.ts'

/** How long after its request's timeout a host may take to write down how it went. */
const TO_RECORD_MS = 5000
const MAX_OUTAGE_WAIT_MS = 300_000
const MAX_WAIT_MS = 3_600_000
/** How far the clocks of hosts that share a store may differ. */
const SKEW_MS = 60_000

const backoff = (failures: number, maxMs: number) => Math.min(1000 * 2 ** failures, maxMs)

/** Nothing is put off for longer than `MAX_WAIT_MS`, so a later time is from a clock that was ahead. */
function timeUntil(time: number): number {
  const wait = time - Date.now()
  return wait > MAX_WAIT_MS + SKEW_MS ? 0 : wait
}

/** What a request means for its message, which has this key in the queue, and for the channel. */
interface Outcome {
  key: string
  /** The throttle's `opensAt` for as long as the request holds it. */
  heldUntil: number
  ofMessage: RecordChange[]
  ofThrottle: RecordChange
}

export interface ChannelSenderDeps {
  store: Store
  client: WebhookClient
  signal: AbortSignal
}

/**
 * Empties one channel's queue, oldest first. A host closes the channel's throttle before it posts, so
 * hosts that share a store send one request at a time, and one that dies holds it only briefly.
 */
export class ChannelSender {
  readonly #channel: Channel
  readonly #deps: ChannelSenderDeps
  /** Kept until the store has it, so that a failed write does not repeat the message. */
  #unrecorded: Outcome | undefined

  constructor(channel: Channel, deps: ChannelSenderDeps) {
    this.#channel = channel
    this.#deps = deps
  }

  async step(): Promise<NextStep> {
    const { store, client, signal } = this.#deps
    const { name, timeout } = this.#channel
    await this.#record()
    // The throttle is read first: if it is unchanged at the write, so is what is read next.
    const { throttle, version } = await throttleOf(store, name)
    const [record] = await QUEUE.list(store, { prefix: `${name}/`, limit: 1 })
    if (!record) return 'idle'
    const pending = record.value
    const wait = Math.max(...[pending.dueAt, throttle.opensAt].map(timeUntil))
    if (wait > 0) return wait

    const { question } = pending.notification
    if (question && (await store.questions({ id: question })).length === 0) {
      await store.write({ changes: [QUEUE.delete(record.key)] })
      return 'more'
    }
    const heldUntil = Date.now() + timeout + TO_RECORD_MS
    const { applied } = await store.write({
      if: [THROTTLES.unchanged(name, { version }), QUEUE.unchanged(record.key, record)],
      changes: [THROTTLES.put(name, { ...throttle, opensAt: heldUntil })],
    })
    if (!applied) return 'more'

    const failure = await client.post(this.#channel, pending.notification, signal)
    const isCutOff = failure && signal.aborted
    const outcome = isCutOff
      ? { ofMessage: [], ofThrottle: this.#close(throttle, 0) }
      : this.#after(failure, throttle, record)
    this.#unrecorded = { key: record.key, heldUntil, ...outcome }
    await this.#record()
    if (failure && !isCutOff && failure.reason !== throttle.error)
      report(PLUGIN, `channel ${name} will be tried again. ${failure.reason}`)
    return 'more'
  }

  /** Meanwhile the message may have been deleted with its task, or the throttle taken by another host. */
  async #record(): Promise<void> {
    const { store } = this.#deps
    const { name } = this.#channel
    while (this.#unrecorded) {
      const { key, heldUntil, ofMessage, ofThrottle } = this.#unrecorded
      const { throttle, version } = await throttleOf(store, name)
      const queued = await QUEUE.get(store, key)
      const isHeld = throttle.opensAt === heldUntil
      const { applied } = await store.write({
        if: [THROTTLES.unchanged(name, { version }), QUEUE.unchanged(key, queued)],
        changes: [...(queued ? ofMessage : []), ...(isHeld ? [ofThrottle] : [])],
      })
      if (applied) this.#unrecorded = undefined
    }
  }

  #after(
    failure: DeliveryFailure | undefined,
    throttle: Throttle,
    { key, value: pending }: TypedRecord<QueuedNotification>,
  ) {
    const { paceMs } = FORMATS[this.#channel.format]
    const error = failure?.reason ?? null
    const asked = Math.min(failure?.waitMs ?? 0, MAX_WAIT_MS)
    if (failure?.kind === 'unavailable') {
      const waitMs = Math.max(backoff(throttle.failures, MAX_OUTAGE_WAIT_MS), asked, paceMs)
      return {
        ofMessage: [],
        ofThrottle: this.#close({ failures: throttle.failures + 1, error }, waitMs),
      }
    }
    const take = QUEUE.delete(key)
    const ofThrottle = this.#close({ failures: 0, error }, paceMs)
    if (!failure) return { ofMessage: [take], ofThrottle }
    // The fault may be in this one message or in the settings, so it neither blocks others nor is lost.
    const dueAt = Date.now() + Math.max(backoff(pending.refusals, MAX_WAIT_MS), asked)
    const later = { dueAt, refusals: pending.refusals + 1 }
    return {
      ofMessage: [take, enqueue(this.#channel.name, pending.notification, later)],
      ofThrottle,
    }
  }

  #close({ failures, error }: Omit<Throttle, 'opensAt'>, forMs: number): RecordChange {
    return THROTTLES.put(this.#channel.name, { opensAt: Date.now() + forMs, failures, error })
  }
}
