import { A2AError, invalidParams, type TaskPushNotificationConfig } from '@dsh-errand/a2a-protocol'
import type { AddressGuard } from '@dsh-errand/address-guard/guard'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import {
  auditFieldsOf,
  type Caller,
  type EndpointDeps,
  type LogPosition,
  type WebhookBatch,
} from '@dsh-errand/endpoints/internal'
import type { A2ACall } from '../deps.ts'
import type { WebhookCipher } from './cipher.ts'
import type { PushDispatcher } from './dispatcher.ts'
import { CONFIGS, DELIVERIES, deliveryKey, type PushDelivery } from './records.ts'

const MAX_PER_TASK = 10
const MAX_LENGTH = 4096

type Registration = WebhookBatch & { config: TaskPushNotificationConfig }

export function requirePush({ endpoint }: Caller): void {
  if (endpoint.push) return
  throw new A2AError('push-notification-not-supported', 'This endpoint sends no notifications.')
}

interface WebhookDeps extends EndpointDeps {
  cipher: WebhookCipher
  guard: AddressGuard
  dispatcher: PushDispatcher
}

/** The push notification configs of tasks. Whoever calls has checked that the task is theirs. */
export class Webhooks {
  readonly #deps: WebhookDeps

  constructor(deps: WebhookDeps) {
    this.#deps = deps
  }

  /** For one that comes with a message. Sent again with an answer, it replaces itself. */
  inline(
    task: LogPosition,
    given: TaskPushNotificationConfig,
    call: A2ACall,
  ): Promise<Registration> {
    requirePush(call.caller)
    const config = { ...given, id: given.id ?? task.id }
    return this.#register(task, config, call, 'configuration.taskPushNotificationConfig.')
  }

  async create(task: LogPosition, given: TaskPushNotificationConfig, call: A2ACall) {
    for (;;) {
      const batch = await this.#register(task, { ...given, id: given.id ?? newId() }, call, '')
      const { applied } = await this.#deps.store.write({ if: batch.if, changes: batch.changes })
      if (!applied) continue
      batch.written()
      return batch.config
    }
  }

  async get(task: string, id: string): Promise<TaskPushNotificationConfig | undefined> {
    const found = (await this.#read(task)).configs.find((one) => one.id === id)
    return found && this.#deps.cipher.decrypt(found.sealed)
  }

  async list(task: string, pageSize = MAX_PER_TASK, pageToken = '') {
    const after = Buffer.from(pageToken, 'base64url').toString()
    if (Buffer.from(after).toString('base64url') !== pageToken) {
      throw invalidParams({ field: 'pageToken', description: 'expected an earlier nextPageToken' })
    }
    const rest = (await this.#read(task)).configs.filter(({ id }) => id > after)
    const page = rest.slice(0, pageSize)
    const last = rest.length > pageSize ? page.at(-1) : undefined
    return {
      configs: await Promise.all(page.map(({ sealed }) => this.#deps.cipher.decrypt(sealed))),
      nextPageToken: Buffer.from(last?.id ?? '').toString('base64url'),
    }
  }

  async delete(
    task: string,
    id: string,
    by: Partial<ReturnType<typeof auditFieldsOf>>,
  ): Promise<void> {
    const { store, audit, dispatcher } = this.#deps
    const { configs, unchanged } = await this.#read(task)
    const others = configs.filter((one) => one.id !== id)
    if (others.length === configs.length) return
    const key = deliveryKey(task, id)
    const entry = audit.alongside({ kind: 'push.deleted', ...by, task })
    const { applied } = await store.write({
      if: [unchanged],
      changes: [CONFIGS.put(task, { configs: others }, task), DELIVERIES.delete(key), ...entry],
    })
    if (!applied) return this.delete(task, id, by)
    audit.written(entry)
    dispatcher.track(task, key)
  }

  /** Deletes those of a peer's webhooks that have more to be told. */
  async deleteAllOf(peer: string): Promise<void> {
    const { store, tasks } = this.#deps
    for await (const { key, value } of DELIVERIES.scan(store)) {
      const { task } = value
      if ((await tasks.get(task))?.labels.peer !== peer) continue
      await this.delete(task, key.slice(deliveryKey(task, '').length), { peer })
    }
  }

  async #read(task: string) {
    const record = await CONFIGS.get(this.#deps.store, task)
    return { configs: record?.value.configs ?? [], unchanged: CONFIGS.unchanged(task, record) }
  }

  /** A host that holds the webhook keeps it, or its POST under way could arrive after later ones. */
  async #holdFor(key: string): Promise<Pick<PushDelivery, 'holder' | 'heldUntil'>> {
    const { store, dispatcher } = this.#deps
    const earlier = (await DELIVERIES.get(store, key))?.value
    if (!earlier || earlier.heldUntil <= Date.now()) return dispatcher.hold()
    return { holder: earlier.holder, heldUntil: earlier.heldUntil }
  }

  async #check(
    config: TaskPushNotificationConfig,
    { caller }: A2ACall,
    path: string,
  ): Promise<void> {
    const { url, token, authentication } = config
    const sized = { url, token, 'authentication.credentials': authentication?.credentials }
    for (const [field, text = ''] of Object.entries(sized)) {
      const description = `expected at most ${MAX_LENGTH} characters`
      if (text.length > MAX_LENGTH) throw invalidParams({ field: path + field, description })
    }
    try {
      await this.#deps.guard(url)
    } catch (error) {
      const detail = messageOf(error)
      this.#deps.audit.note({ kind: 'push.refused', ...auditFieldsOf(caller), detail })
      // One answer for both, or a caller could find out which private names exist.
      const hidden = 'expected a host that resolves to public addresses, or one on push.allow'
      const description = codeOf(error) === 'invalid-url' ? detail : hidden
      throw invalidParams({ field: `${path}url`, description })
    }
  }

  async #register(
    { id: task, seq }: LogPosition,
    { id, url, token, authentication }: TaskPushNotificationConfig & { id: string },
    call: A2ACall,
    path: string,
  ): Promise<Registration> {
    const { cipher, audit, dispatcher } = this.#deps
    const config = { id, taskId: task, url, token, authentication }
    await this.#check(config, call, path)
    const sealed = await cipher.encrypt(config)
    const { configs: earlier, unchanged } = await this.#read(task)
    const configs = [...earlier.filter((one) => one.id !== id), { id, sealed }]
    if (configs.length > MAX_PER_TASK) {
      const description = `a task has at most ${MAX_PER_TASK} configs; delete one first`
      throw invalidParams({ field: `${path}id`, description })
    }
    configs.sort((one, other) => (one.id < other.id ? -1 : 1))
    const key = deliveryKey(task, id)
    const delivery: PushDelivery = {
      task,
      registration: newId(),
      sealed: await cipher.encrypt({ ...config, proof: call.caller.proof }),
      legacy: call.legacy,
      after: seq,
      begun: false,
      failures: 0,
      dueAt: 0,
      ...(await this.#holdFor(key)),
    }
    const detail = new URL(url).host
    const entry = audit.alongside({
      kind: 'push.created',
      ...auditFieldsOf(call.caller),
      task,
      detail,
    })
    return {
      config,
      if: [unchanged],
      changes: [
        CONFIGS.put(task, { configs }, task),
        DELIVERIES.put(key, delivery, task),
        ...entry,
      ],
      written() {
        audit.written(entry)
        dispatcher.track(task, key)
      },
    }
  }
}
