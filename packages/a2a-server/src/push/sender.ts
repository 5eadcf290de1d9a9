import { A2A_MEDIA_TYPE, NOTIFICATION_TOKEN_HEADER } from '@dsh-errand/a2a-protocol'
import type { AddressGuard } from '@dsh-errand/address-guard/guard'
import { guardedPost } from '@dsh-errand/address-guard/post'
import { messageOf } from '@dsh-errand/plugin-kit'
import type { NextStep } from '@dsh-errand/plugin-kit/durable'
import type { RecordChange } from '@dsh-errand/task-store'
import type { TypedRecord } from '@dsh-errand/task-store/records'
import type { Task } from '@dsh-errand/tasks'
import type { EndpointDeps } from '@dsh-errand/endpoints/internal'
import type { WebhookCipher } from './cipher.ts'
import {
  CONFIGS,
  DELIVERIES,
  deliveryKey,
  type PushDelivery,
  type SealedConfig,
} from './records.ts'
import { UpdateQueue, type PushNotification } from './updates.ts'

const MAX_DELAY_MS = 300_000
const SUSPENDED_MS = 2000

export interface SenderDeps extends EndpointDeps {
  cipher: WebhookCipher
  guard: AddressGuard
  attempts: number
  delayMs: number
  timeoutMs: number
  hold(): Pick<PushDelivery, 'holder' | 'heldUntil'>
  signal: AbortSignal
}

/** Nothing is put off beyond a new hold and the longest delay, unless by a clock that was ahead. */
export function timeUntil(time: number, hold: Pick<PushDelivery, 'heldUntil'>): number {
  return time > hold.heldUntil + MAX_DELAY_MS ? 0 : time - Date.now()
}

/** The delivery to one webhook, one notification at a time and in order. */
export class WebhookSender {
  readonly #deps: SenderDeps
  readonly #key: string
  /** It is good only while the record says what this sender last wrote. */
  #read: { updates: UpdateQueue; task: Task; registration: string; after: number } | undefined

  constructor(deps: SenderDeps, key: string) {
    this.#deps = deps
    this.#key = key
  }

  async step(): Promise<NextStep> {
    const { store, tasks, timeoutMs } = this.#deps
    const record = await DELIVERIES.get(store, this.#key)
    if (!record) return 'over'
    const delivery = record.value
    const { registration, after } = delivery
    const hold = this.#deps.hold()
    const isMine = delivery.holder === hold.holder
    const wait = timeUntil(Math.max(delivery.dueAt, isMine ? 0 : delivery.heldUntil), hold)
    if (wait > 0) return wait

    const save = (changed: Partial<PushDelivery> | undefined) =>
      this.#save(record, changed && { ...delivery, ...this.#deps.hold(), ...changed })
    if (this.#read?.registration !== registration || this.#read.after !== after) {
      const task = await tasks.get(delivery.task)
      if (!task) return save(undefined)
      if (delivery.begun && task.seq === after) return (await this.#rests(task)) ? 'over' : 'idle'
      this.#read = {
        updates: await UpdateQueue.open(tasks, task, delivery),
        task,
        registration,
        after,
      }
    }
    const read = this.#read
    const notification = await read.updates.peek().catch((error: unknown) => {
      // It may have moved past an event without giving its updates.
      this.#read = undefined
      throw error
    })
    if (!notification) {
      const { restsAt } = read.updates
      if (restsAt === undefined) return 'idle'
      // A task that waits for a person keeps nothing in memory, and any host may go on with it.
      this.#read = undefined
      return save({ after: restsAt, heldUntil: 0 })
    }
    const { endpoint = '', peer = '' } = read.task.labels
    // One that cannot be opened is not sent either: posting fails, and says why.
    const { proof } = await this.#deps.cipher
      .decrypt(delivery.sealed)
      .catch(() => ({ proof: undefined }))
    const standing = await this.#deps.authenticator.standing({
      endpoint,
      peer,
      proof,
      owner: read.task.owner,
    })
    if (standing === 'suspended') return SUSPENDED_MS
    if (standing === 'ended') return this.#withdraw(record, read.task)
    if (!isMine || delivery.heldUntil < Date.now() + timeoutMs) return save({})

    const failure = await this.#post(delivery, notification)
    if (this.#deps.signal.aborted && failure !== undefined) return 'over'
    this.#deps.counters.add('push_deliveries', { endpoint, outcome: failure ? 'failed' : 'ok' })
    if (failure === undefined) {
      read.updates.shift()
      read.after = notification.after
      return save(notification.last ? undefined : { after: read.after, begun: true, failures: 0 })
    }
    const failures = delivery.failures + 1
    const givesUp = failures >= this.#deps.attempts
    const kind = givesUp ? 'push.abandoned' : 'push.failed'
    this.#deps.audit.note({ kind, endpoint, peer, task: delivery.task, detail: failure })
    const delay = Math.min(this.#deps.delayMs * 2 ** (failures - 1), MAX_DELAY_MS)
    return save(givesUp ? undefined : { failures, dueAt: Date.now() + delay })
  }

  /** Whether the next thing to happen to the task will be in the feed. */
  async #rests({ id, state, paused }: Task): Promise<boolean> {
    return state === 'input-required' && !paused && this.#deps.tasks.idle(id)
  }

  /** Whether or not another writer got in first, the next step reads the record afresh. */
  async #save(read: TypedRecord<PushDelivery>, value: PushDelivery | undefined): Promise<NextStep> {
    const key = this.#key
    const change = value ? DELIVERIES.put(key, value, value.task) : DELIVERIES.delete(key)
    await this.#writeIfCurrent(read, () => [change])
    return 'more'
  }

  /** Deletes the webhook, so that its peer can see that it has to be registered again. */
  async #withdraw(read: TypedRecord<PushDelivery>, { id: task, labels }: Task): Promise<NextStep> {
    const { endpoint, peer } = labels
    const detail = 'The credential that registered it no longer lets its peer in.'
    const entry = this.#deps.audit.alongside({ kind: 'push.deleted', endpoint, peer, task, detail })
    const isDeleted = await this.#writeIfCurrent(read, (all) => {
      const configs = all.filter(({ id }) => deliveryKey(task, id) !== this.#key)
      return [DELIVERIES.delete(this.#key), CONFIGS.put(task, { configs }, task), ...entry]
    })
    if (isDeleted) this.#deps.audit.written(entry)
    return 'more'
  }

  /**
   * A delivery's version starts again when its webhook is deleted and made anew. That of the task's
   * configs never does, so it guards the time between checking the registration and writing.
   */
  async #writeIfCurrent(
    { key, version, value: { task, registration } }: TypedRecord<PushDelivery>,
    changesFor: (configs: SealedConfig[]) => RecordChange[],
  ): Promise<boolean> {
    const { store } = this.#deps
    for (;;) {
      const configs = await CONFIGS.get(store, task)
      const current = await DELIVERIES.get(store, key)
      if (current?.version !== version || current.value.registration !== registration) return false
      const { applied } = await store.write({
        if: [CONFIGS.unchanged(task, configs), DELIVERIES.unchanged(key, current)],
        changes: changesFor(configs?.value.configs ?? []),
      })
      if (applied) return true
    }
  }

  /** Gives the reason if it fails. */
  async #post(delivery: PushDelivery, { body }: PushNotification): Promise<string | undefined> {
    const { sealed, legacy, heldUntil } = delivery
    const { cipher, guard, timeoutMs, signal } = this.#deps
    try {
      const { url, token, authentication } = await cipher.decrypt(sealed)
      const headers: Record<string, string> = {
        'Content-Type': legacy ? 'application/json' : A2A_MEDIA_TYPE,
      }
      if (token) headers[NOTIFICATION_TOKEN_HEADER] = token
      if (authentication?.credentials) {
        headers.Authorization = `${authentication.scheme} ${authentication.credentials}`
      }
      // Once the hold has lapsed, another host may have sent later ones.
      const post = {
        url,
        headers,
        body: JSON.stringify(body),
        timeoutMs,
        sendBy: heldUntil,
        signal,
      }
      const { status } = await guardedPost(guard, post)
      return status >= 200 && status < 300 ? undefined : `${new URL(url).host} answered ${status}.`
    } catch (error) {
      return messageOf(error)
    }
  }
}
