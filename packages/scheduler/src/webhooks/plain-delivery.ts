/** A delivery that no forge's provider claims: one from a script or a CI, signed as GitHub signs. */
import { createHmac, timingSafeEqual } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import type { ForgeDelivery } from '@dsh-errand/forge'
import { ErrandError } from '@dsh-errand/plugin-kit'

/** A git host's payload has one of these where a stranger can have caused it. */
const OPEN_TO_ALL = ['issue', 'pull_request', 'comment', 'discussion', 'forkee', 'starred_at']

export function plainDelivery(headers: IncomingHttpHeaders, body: Buffer): ForgeDelivery {
  const header = (...names: string[]) =>
    names.map((name) => headers[name]).find((value) => typeof value === 'string')
  const event = header('x-github-event', 'x-event')
  return {
    id: header('x-github-delivery', 'x-delivery-id'),
    event,
    verify(secret) {
      const hex = /^sha256=([\da-f]{64})$/iu.exec(header('x-hub-signature-256') ?? '')?.[1]
      const expected = createHmac('sha256', secret).update(body).digest()
      return hex !== undefined && timingSafeEqual(Buffer.from(hex, 'hex'), expected)
    },
    async describe(payload, { wants }) {
      if (!wants([event ?? ''])) return { ignored: 'event' }
      const fields = Object(payload)
      const isOpen = 'x-github-event' in headers && OPEN_TO_ALL.some((key) => key in fields)
      const sender: unknown = isOpen && fields.sender?.login
      const message = `Nothing says whether ${String(sender)} can write to the repository. Install @dsh-errand/forge, or set the webhook's "from".`
      return {
        payload,
        issue: null,
        change: null,
        sender: typeof sender === 'string' ? sender : null,
        senderCanWrite: () => Promise.reject(new ErrandError('sender-unknown', message)),
      }
    },
  }
}
