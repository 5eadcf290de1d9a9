/** Deliveries from CI and git hosts, signed as GitHub signs them. */
import { createHmac, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { unescape } from 'node:querystring'
import type { RouteHandler } from '@dsh-errand/listener'
import { messageOf } from '@dsh-errand/plugin-kit/error'
import type { Json, JsonObject } from '@dsh-errand/plugin-kit/json'
import { ownerOf } from './action.ts'
import { deliveryKey, type Runnable, type Surroundings } from './engine/books.ts'
import type { Engine } from './engine/engine.ts'
import { QUEUE_LIMIT } from './engine/ledger.ts'
import { entryKey, PAYLOADS, type SkipReason } from './engine/state.ts'

export const HOOKS = '/hooks'

export const webhookPath = (id: string) => `${HOOKS}/${encodeURIComponent(id)}`

const BODY_LIMIT = 1024 * 1024
const NAME = /^[\x21-\x7e]{1,200}$/u

export interface WebhookOptions extends Surroundings {
  engine: Engine
  lookUp(id: string): Runnable | undefined
  secretOf(name: string): Promise<string | undefined>
}

type Reply = [status: number, body: JsonObject]
type Delivery = { event: string | null; delivery: string; payload: Json }

const refuse = (status: number, code: string, message: string): Reply => [
  status,
  { error: { code, message } },
]

/** An error status, so that the sender shows the delivery as failed, and can send it again. */
function notTaken(reason: SkipReason): Reply {
  const later = (status: number, why: string) =>
    refuse(status, reason, `The delivery was not taken: ${why}. Send it again later.`)
  if (reason === 'paused') return later(503, 'the schedule is paused')
  if (reason === 'queue-full') return later(429, `${QUEUE_LIMIT} are waiting already`)
  return later(409, 'the last task has not ended, and "overlap" is skip')
}

function header({ headers }: IncomingMessage, ...names: string[]): string | undefined {
  return names.map((name) => headers[name]).find((value) => typeof value === 'string')
}

function isSigned(request: IncomingMessage, body: Buffer, secret: string): boolean {
  const hex = /^sha256=([\da-f]{64})$/iu.exec(header(request, 'x-hub-signature-256') ?? '')?.[1]
  const expected = createHmac('sha256', secret).update(body).digest()
  return hex !== undefined && timingSafeEqual(Buffer.from(hex, 'hex'), expected)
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
  { engine, tasks, now }: WebhookOptions,
  id: string,
  { event, delivery, payload }: Delivery,
) {
  return engine.update(id, async ({ ledger, also }): Promise<Reply> => {
    const isQueued = ledger.state.queue.some((entry) => entry.delivery === delivery)
    if (isQueued || (await tasks.getByKey(ownerOf(id), deliveryKey(delivery))))
      return [200, { status: 'duplicate' }]
    const { n, reason } = ledger.offer({
      cause: 'webhook',
      slot: now(),
      delivery,
      event: event ?? undefined,
    })
    if (reason) return notTaken(reason)
    also.push(PAYLOADS.put(entryKey(id, n), payload))
    return [202, { status: 'accepted' }]
  })
}

async function receive(
  options: WebhookOptions,
  request: IncomingMessage,
  read: () => Promise<Buffer>,
): Promise<Reply> {
  if (request.method !== 'POST') return refuse(405, 'method-not-allowed', 'Deliveries are POSTed.')
  const [, segment = ''] = /^\/[^/]+\/([^/?]+)\/?(?:\?|$)/u.exec(request.url ?? '') ?? []
  const id = unescape(segment)
  const { webhook, trigger } = options.lookUp(id)?.plan ?? {}
  const body = await read()
  const secret = webhook && (await options.secretOf(webhook.secretEnv))
  // An unknown schedule, an unset secret and a wrong signature all look alike from outside.
  const unsigned = refuse(
    401,
    'invalid-signature',
    'X-Hub-Signature-256 does not match a webhook here.',
  )
  if (!webhook || !secret || !isSigned(request, body, secret)) return unsigned

  const delivery = header(request, 'x-github-delivery', 'x-delivery-id') ?? ''
  const event = header(request, 'x-github-event', 'x-event') ?? null
  if (!NAME.test(delivery) || !NAME.test(event ?? 'none')) {
    const message =
      'Send a unique X-GitHub-Delivery or X-Delivery-Id. It and the event take up to 200 visible ASCII characters.'
    return refuse(400, 'invalid-delivery', message)
  }
  let received: Delivery
  try {
    received = { event, delivery, payload: payloadOf(body) }
  } catch (error) {
    return refuse(400, 'invalid-payload', `The payload is not JSON in UTF-8: ${messageOf(error)}`)
  }
  const ignored = (reason: string): Reply => [200, { status: 'ignored', reason }]
  // GitHub pings a webhook when it is added.
  if (webhook.events ? !webhook.events.includes(event ?? '') : event === 'ping')
    return ignored('event')
  const now = options.now()
  if (now < (trigger?.start ?? 0) || now > (trigger?.end ?? Infinity)) return ignored('time')
  try {
    const { holds } = await import('@dsh-errand/workflow-graph/expressions')
    if (webhook.if !== undefined && !holds(webhook.if, received)) return ignored('condition')
  } catch (error) {
    return refuse(422, 'expression-failed', messageOf(error))
  }
  return (await fire(options, id, received)) ?? unsigned
}

export function webhookRoute(options: WebhookOptions): RouteHandler {
  return async (request, response, more) => {
    const [status, body] = await receive(options, request, () => more.body(BODY_LIMIT))
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  }
}
