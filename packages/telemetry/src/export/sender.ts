import { formatDuration } from '@dsh-errand/plugin-kit'
import type { NextStep } from '@dsh-errand/plugin-kit/durable'
import type { Store } from '@dsh-errand/task-store'
import { BATCH, LEASE, OUTBOX } from './outbox.ts'
import { TIMEOUT_MS, type ReceiverClient } from './receiver.ts'

const KEY = 'sender'
const LEASE_MS = TIMEOUT_MS + 5000
const MAX_BACKOFF_MS = 30_000
/** Nothing is put off for longer, so a later time is from a clock that was ahead. */
const MAX_WAIT_MS = 300_000
const RECORDS_AT_ONCE = 50

interface SpanSenderDeps {
  store: Store
  receiver: ReceiverClient
  maxAgeMs: number
  signal: AbortSignal
  report(message: string): void
}

/** Empties the outbox, oldest first. Of the processes that share a store, one sends at a time. */
export class SpanSender {
  readonly #deps: SpanSenderDeps
  #failures = 0
  #isGivingUp = false
  #reported: string | undefined

  constructor(deps: SpanSenderDeps) {
    this.#deps = deps
  }

  async step(): Promise<NextStep> {
    const { store, receiver, signal } = this.#deps
    // The lease is read first: if it is unchanged at the write, nobody has sent what is read next.
    const lease = await LEASE.get(store, KEY)
    const wait = (lease?.value.until ?? 0) - Date.now()
    if (wait > 0 && wait <= MAX_WAIT_MS) return wait
    const records = await OUTBOX.list(store, { limit: RECORDS_AT_ONCE })
    if (records.length === 0) return 'idle'
    const expired = records.filter(({ value }) => value.at < Date.now() - this.#deps.maxAgeMs)
    if (expired.length > 0) return this.#giveUp(expired)

    const claim = { if: [LEASE.unchanged(KEY, lease)], changes: [leaseFor(LEASE_MS)] }
    if (!(await store.write(claim)).applied) return 'more'
    let size = 0
    const taken = records.filter(({ value }) => (size += value.spans.length) <= BATCH)
    const spans = taken.flatMap(({ value }) => value.spans)
    const { retry, waitMs = 0, problem } = await receiver.send(spans, signal)
    if (!retry) {
      this.#failures = 0
      this.#isGivingUp = false
      await store.write({ changes: [...taken.map(({ key }) => OUTBOX.delete(key)), leaseFor(0)] })
    } else {
      const backoff = signal.aborted ? 0 : Math.min(1000 * 2 ** this.#failures++, MAX_BACKOFF_MS)
      await store.write({ changes: [leaseFor(Math.min(Math.max(backoff, waitMs), MAX_WAIT_MS))] })
    }
    if (problem && problem !== this.#reported && !signal.aborted) {
      this.#deps.report(`${retry ? 'spans will be sent later' : 'spans were lost'}: ${problem}`)
    }
    this.#reported = problem
    return 'more'
  }

  async #giveUp(expired: { key: string }[]): Promise<NextStep> {
    const { store, maxAgeMs } = this.#deps
    await store.write({ changes: expired.map(({ key }) => OUTBOX.delete(key)) })
    const age = formatDuration(maxAgeMs)
    if (!this.#isGivingUp) this.#deps.report(`spans that are not delivered in ${age} are given up.`)
    this.#isGivingUp = true
    return 'more'
  }
}

const leaseFor = (ms: number) => LEASE.put(KEY, { until: ms && Date.now() + ms })
