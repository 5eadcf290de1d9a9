import { isIP } from 'node:net'
import { A2AError } from '@dsh-errand/a2a-protocol'
import type { HttpExchange } from './exchange.ts'

const HOST = /^(?<name>[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?$/iu

const nameIn = (host = '') => HOST.exec(host)?.groups?.name?.toLowerCase() ?? ''

/** Whether no web page can have made this name stand for this host. */
const isLiteral = (name: string) => name === 'localhost' || isIP(name) > 0 || name.startsWith('[')

/** Keeps out a web page that points a name of its own at this host. */
export function refuseOtherHosts(
  { request, routed }: HttpExchange,
  publicUrl: string | undefined,
): void {
  const name = nameIn(request.headers.host)
  if (isLiteral(name) || routed.isProxied) return
  if (publicUrl !== undefined && name === new URL(publicUrl).hostname) return
  const message = 'With no token, call this server by its IP address or by its publicUrl.'
  throw new A2AError('permission-denied', message)
}

/** Keeps out every web page but the listener's own. */
export function refuseOtherOrigins({ request }: HttpExchange, publicUrl: string | undefined): void {
  const { origin, host } = request.headers
  if (origin === undefined || origin === URL.parse(publicUrl ?? '')?.origin) return
  if (URL.parse(origin)?.host === host && isLiteral(nameIn(host))) return
  throw new A2AError(
    'permission-denied',
    'A web page of another origin may not call this endpoint.',
  )
}

/** With no token to ask for, only this keeps out a web page in the operator's browser. */
export function refuseBrowsers(exchange: HttpExchange, publicUrl: string | undefined): void {
  if (exchange.request.headers.origin !== undefined) {
    throw new A2AError('permission-denied', 'A web page may not call this endpoint with no token.')
  }
  refuseOtherHosts(exchange, publicUrl)
}
