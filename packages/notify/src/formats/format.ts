import { z } from 'zod'
import type { ChatMessage } from '../messages/message.ts'

export interface WebhookRequest {
  url: URL
  headers?: Record<string, string>
  body: string
}

interface Rejection {
  /** `unavailable` if the webhook is down or busy, and `refused` if it said no to this request. */
  kind: 'unavailable' | 'refused'
  /** The wait that it asks for. */
  waitMs?: number | undefined
}

export type DeliveryOutcome = 'taken' | Rejection

export type DeliveryFailure = Rejection & { reason: string }

/** How one service wants to be written to, and how it answers. */
export interface Format {
  /** The pause between two requests that keeps within its rate limit. */
  paceMs: number
  request(
    message: ChatMessage,
    to: { url: URL; secret: string | undefined; now: number },
  ): WebhookRequest
  readReply(status: number, reply: string): DeliveryOutcome
}

export function byStatus(status: number): DeliveryOutcome {
  if (status >= 200 && status < 300) return 'taken'
  return { kind: status === 408 || status === 429 || status >= 500 ? 'unavailable' : 'refused' }
}

/** A service's result code, which may come as text, and its message. */
export type ServiceReply = { code: number | undefined; message: string }

const code = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d+$/u)
    .transform(Number),
])

function read(reply: string, fields: [code: string, message: string][]): ServiceReply {
  let body: Record<string, unknown> = {}
  try {
    body = z.looseObject({}).parse(JSON.parse(reply))
  } catch {
    // A page from a proxy, say, which has no code.
  }
  const [codeField = '', messageField = ''] = fields.find(([field]) => field in body) ?? []
  const message = z.string().catch('').parse(body[messageField])
  return { code: code.safeParse(body[codeField]).data, message }
}

/**
 * For a service that answers 200 whatever happened, with a code that is 0 for success.
 *
 * @param fields Where the code and its words are, in each form of reply that the service has.
 * @param pauseOf How many milliseconds to wait, for a reply that means "later".
 */
export function byCode(
  fields: [code: string, message: string][],
  pauseOf: (reply: ServiceReply) => number | undefined,
): Format['readReply'] {
  return (status, reply) => {
    const parsed = read(reply, fields)
    const waitMs = pauseOf(parsed)
    if (waitMs !== undefined) return { kind: 'unavailable', waitMs }
    const outcome = byStatus(status)
    return outcome === 'taken' && parsed.code !== 0 ? { kind: 'refused' } : outcome
  }
}
