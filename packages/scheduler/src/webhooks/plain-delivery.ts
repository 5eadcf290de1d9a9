/** A delivery that no forge's provider claims: one from a script or a CI, signed as GitHub signs. */
import type { IncomingHttpHeaders } from 'node:http'
import type { ForgeDelivery } from '@dsh-errand/forge'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { header, isSigned } from '@dsh-errand/plugin-kit/http'

/** A git host's payload has one of these where a stranger can have caused it. */
const OPEN_TO_ALL = ['issue', 'pull_request', 'comment', 'discussion', 'forkee', 'starred_at']

export function plainDelivery(headers: IncomingHttpHeaders, body: Buffer): ForgeDelivery {
  const event = header(headers, 'x-github-event', 'x-event')
  return {
    id: header(headers, 'x-github-delivery', 'x-delivery-id'),
    event,
    verify: (secret) => isSigned(body, secret, header(headers, 'x-hub-signature-256')),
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
