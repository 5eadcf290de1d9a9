/** Deliveries from CI and git hosts. */
import type { IncomingMessage } from 'node:http'
import { unescape } from 'node:querystring'
import type { DescribedDelivery, ForgeDelivery, Forges } from '@dsh-errand/forge'
import type { RouteHandler } from '@dsh-errand/listener'
import { scheduleOwner } from '@dsh-errand/owners'
import { codeOf, head, isErrandError, messageOf, type Json } from '@dsh-errand/plugin-kit'
import { resolvePath } from '@dsh-errand/plugin-kit/files'
import { needsForge, type SchedulePlan } from '../definition.ts'
import { groupOf, type Delivered } from '../engine/action.ts'
import type { ScheduleEngine } from '../engine/engine.ts'
import { QUEUE_LIMIT } from '../engine/machine.ts'
import { DELIVERIES, entryKey, PAYLOADS, SUBJECTS, type SkipReason } from '../engine/state.ts'
import { deliveryKey, type RunnableSchedule, type SchedulerDeps } from '../engine/transaction.ts'
import { toIso } from '../time/instant.ts'
import type { DeliveryResult } from './deliveries.ts'
import { plainDelivery } from './plain-delivery.ts'

export const HOOKS = '/hooks'

export const webhookPath = (id: string) => `${HOOKS}/${encodeURIComponent(id)}`

const BODY_LIMIT = 1024 * 1024
const NAME = /^[\x20-\x7e]{1,200}$/u

export interface WebhookOptions extends SchedulerDeps {
  engine: ScheduleEngine
  lookUp(id: string): RunnableSchedule | undefined
  forges(): Forges | undefined
  secretOf(name: string): Promise<string | undefined>
  /** Hears what came of each delivery to a webhook that exists. */
  onDelivery(schedule: string, result: DeliveryResult): void
}

type WebhookResponseBody =
  | { status: 'accepted' | 'duplicate' | 'ignored'; reason?: string }
  | { error: { code: string; message: string } }
type WebhookResponse = [status: number, body: WebhookResponseBody]
type Webhook = NonNullable<SchedulePlan['webhook']>
type Delivery = Delivered & { delivery: string }

const ignored = (reason: string): WebhookResponse => [200, { status: 'ignored', reason }]

const refuse = (status: number, code: string, message: string): WebhookResponse => [
  status,
  { error: { code, message } },
]

/** An error status, so that the sender shows the delivery as failed, and can send it again. */
function notTaken(reason: SkipReason): WebhookResponse {
  const later = (status: number, why: string) =>
    refuse(status, reason, `The delivery was not taken: ${why}. Send it again later.`)
  if (reason === 'paused') return later(503, 'the schedule is paused')
  if (reason === 'queue-full') return later(429, `${QUEUE_LIMIT} are waiting already`)
  return later(409, 'the last task has not ended, and "overlap" is skip')
}

/** GitHub's default is a form with the JSON in `payload`. `curl -d` calls plain JSON a form too. */
function payloadOf(body: Buffer): Json {
  const text = new TextDecoder('utf-8', { fatal: true }).decode(body)
  const [, field] = /^payload=([^&]*)/u.exec(text) ?? []
  // URLSearchParams would put U+FFFD in place of escapes that are not UTF-8.
  const json = field === undefined ? text : decodeURIComponent(field.replaceAll('+', ' '))
  return JSON.parse(json) as Json
}

async function fire(
  { engine, store, tasks, now }: WebhookOptions,
  id: string,
  { event, delivery, payload, issue, change }: Delivery,
  group: string | undefined,
) {
  return engine.update(id, async ({ machine, also }): Promise<WebhookResponse> => {
    const isKnown =
      machine.state.queue.some((entry) => entry.delivery === delivery) ||
      (await DELIVERIES.get(store, `${id}/${delivery}`)) !== undefined ||
      (await tasks.getByKey(scheduleOwner(id), deliveryKey(delivery))) !== undefined
    if (isKnown) return [200, { status: 'duplicate' }]
    const { n, reason } = machine.offer({
      cause: 'webhook',
      slot: now(),
      delivery,
      event: event ?? undefined,
      group,
    })
    if (reason) return notTaken(reason)
    also.push(PAYLOADS.put(entryKey(id, n), payload))
    if (issue ?? change) also.push(SUBJECTS.put(entryKey(id, n), { issue, change }))
    return [202, { status: 'accepted' }]
  })
}

async function mayStart({ from = 'writers' }: Webhook, described: DescribedDelivery) {
  const { sender } = described
  const allowed = [from].flat().map((login) => login.toLowerCase())
  if (sender === null || from === 'anyone') return true
  // Someone whose login is "writers" is not all of them.
  if (allowed.some((login) => login !== 'writers' && login === sender.toLowerCase())) return true
  return allowed.includes('writers') && described.senderCanWrite()
}

/** Decides on a delivery that is verified and described. The forge is asked about its sender last. */
async function filterAndFire(
  options: WebhookOptions,
  { id, plan }: RunnableSchedule,
  webhook: Webhook,
  described: DescribedDelivery,
  received: Delivery,
): Promise<WebhookResponse | undefined> {
  const now = options.now()
  if (now < (plan.trigger.start ?? 0) || now > (plan.trigger.end ?? Infinity))
    return ignored('time')
  let group: string | undefined
  try {
    const { holds } = await import('@dsh-errand/workflow-graph/expressions')
    if (webhook.if !== undefined && !holds(webhook.if, received)) return ignored('condition')
    group = (await groupOf(plan))?.({ ...received, schedule: id, slot: toIso(now) })
  } catch (error) {
    return refuse(422, 'expression-failed', messageOf(error))
  }
  if (!(await mayStart(webhook, described))) return ignored('sender')
  return fire(options, id, received, group)
}

async function verifyAndFire(
  options: WebhookOptions,
  schedule: RunnableSchedule | undefined,
  sent: ForgeDelivery,
  body: Buffer,
): Promise<WebhookResponse> {
  const { webhook, cwd } = schedule?.plan ?? {}
  const secret = webhook && (await options.secretOf(webhook.secretEnv))
  // An unknown schedule, an unset secret and a wrong signature all look alike from outside.
  const unsigned = refuse(401, 'invalid-signature', 'The signature does not match a webhook here.')
  if (!schedule || !webhook || !secret || !sent.verify(secret)) return unsigned
  if (!options.forges() && needsForge(webhook))
    return refuse(503, 'no-forge', 'The webhook needs @dsh-errand/forge, which is not running.')

  const { id: delivery = '', event = null } = sent
  if (!NAME.test(delivery) || !NAME.test(event ?? 'none')) {
    const message =
      'Send a unique X-GitHub-Delivery or X-Delivery-Id. It and the event take up to 200 ASCII characters.'
    return refuse(400, 'invalid-delivery', message)
  }
  let raw: Json
  try {
    raw = payloadOf(body)
  } catch (error) {
    return refuse(400, 'invalid-payload', `The payload is not JSON in UTF-8: ${messageOf(error)}`)
  }
  const { events, repositories } = webhook
  try {
    const described = await sent.describe(raw, {
      schedule: schedule.id,
      cwd: cwd && resolvePath(cwd),
      repositories,
      // GitHub pings a webhook when it is added.
      wants: (names) => (events ? names.some((name) => events.includes(name)) : event !== 'ping'),
    })
    if ('ignored' in described) return ignored(described.ignored)
    const { payload, issue, change } = described
    const received = { event, delivery, payload, issue, change }
    return (await filterAndFire(options, schedule, webhook, described, received)) ?? unsigned
  } catch (error) {
    if (!isErrandError(error)) throw error
    options.report(`the schedule ${schedule.id} refused a delivery: ${error.message}`)
    return refuse(error.code === 'sender-unknown' ? 403 : 503, error.code, error.message)
  }
}

async function receive(
  options: WebhookOptions,
  request: IncomingMessage,
  read: () => Promise<Buffer>,
): Promise<WebhookResponse> {
  if (request.method !== 'POST') return refuse(405, 'method-not-allowed', 'Deliveries are POSTed.')
  const [, segment = ''] = /^\/[^/]+\/([^/?]+)\/?(?:\?|$)/u.exec(request.url ?? '') ?? []
  const schedule = options.lookUp(unescape(segment))
  const note = (result: DeliveryResult) =>
    schedule?.plan.webhook && options.onDelivery(schedule.id, result)
  const body = await read().catch((error: unknown) => {
    note({
      outcome: 'refused',
      error: { code: codeOf(error) ?? 'aborted', message: messageOf(error) },
    })
    throw error
  })
  const sent =
    options.forges()?.delivery(request.headers, body) ?? plainDelivery(request.headers, body)
  const [status, reply] = await verifyAndFire(options, schedule, sent, body)
  note({
    event: sent.event && head(sent.event, 200),
    delivery: sent.id && head(sent.id, 200),
    ...('error' in reply
      ? { outcome: 'refused', ...reply }
      : { outcome: reply.status, reason: reply.reason }),
  })
  return [status, reply]
}

export function webhookRoute(options: WebhookOptions): RouteHandler {
  return async (request, response, more) => {
    const [status, body] = await receive(options, request, () => more.body(BODY_LIMIT))
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  }
}
