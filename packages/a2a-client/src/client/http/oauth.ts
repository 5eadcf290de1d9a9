import { z } from 'zod'
import { beforeSending, RemoteError, displayUrl } from '../error.ts'
import { HEADER_VALUE, type ConnectionSettings } from '../options.ts'
import { readJson, type Http, type OutboundRequest } from './http.ts'

export interface AccessToken {
  value: string
  renewAt: number
}

const granted = z.object({
  access_token: z.string().min(1).regex(HEADER_VALUE),
  expires_in: z.coerce.number().positive().catch(Infinity),
})
const refused = z.object({ error: z.string().regex(/^\w{1,64}$/u) })

const MAX_BYTES = 64 * 1024

/** Gets a token by the client credentials grant (RFC 6749, 4.4). It follows no redirect. */
export async function requestToken(
  http: Http,
  target: Pick<OutboundRequest, 'url' | 'timeoutMs' | 'signal'>,
  client: NonNullable<ConnectionSettings['oauth']> & { secret: string },
): Promise<AccessToken> {
  const { clientId, secret, scopes, audience, resource = [] } = client
  async function ask(headers: Record<string, string>, fields: Record<string, string>) {
    const form = new URLSearchParams({ grant_type: 'client_credentials', ...fields })
    if (scopes?.length) form.set('scope', scopes.join(' '))
    if (audience) form.set('audience', audience)
    for (const one of [resource].flat()) form.append('resource', one)
    const type = { accept: 'application/json', 'content-type': 'application/x-www-form-urlencoded' }
    const request = { ...target, method: 'POST', headers: { ...type, ...headers } }
    try {
      const reply = await http.request({ ...request, body: form.toString() })
      return { ...reply, body: await readJson(reply, MAX_BYTES) }
    } catch (error) {
      throw error instanceof RemoteError ? beforeSending(error) : error
    }
  }

  const basic = btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(secret)}`)
  let reply = await ask({ authorization: `Basic ${basic}` }, {})
  // The standard requires Basic of every server, yet many take the secret only in the form.
  if (reply.status === 400 || reply.status === 401) {
    reply = await ask({}, { client_id: clientId, client_secret: secret })
  }
  const token = granted.safeParse(reply.body).data
  if (token) return { value: token.access_token, renewAt: Date.now() + token.expires_in * 900 }
  const reason = refused.safeParse(reply.body).data?.error ?? `HTTP status ${reply.status}`
  throw new RemoteError(
    'oauth-failed',
    `${displayUrl(target.url)} gave no access token (${reason}). Check the OAuth client's id, secret, scopes, audience and resource.`,
    { retryable: reply.status === 429 || reply.status >= 500, retryAfterMs: reply.retryAfterMs },
  )
}
