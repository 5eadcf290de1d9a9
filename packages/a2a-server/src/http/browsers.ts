import { isIP } from 'node:net'
import { A2AError } from '@dsh-errand/a2a-protocol'
import type { Arrival } from './bindings.ts'

const HOST = /^(?<name>[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?$/iu

/**
 * With no token to ask for, only this keeps out a web page in the operator's browser, whether it
 * posts across sites or points a name of its own at this host.
 */
export function refuseBrowsers({ request, routed }: Arrival, publicUrl: string | undefined): void {
  const { origin, host = '' } = request.headers
  if (origin !== undefined) {
    throw new A2AError('permission-denied', 'A web page may not call this endpoint with no token.')
  }
  const name = HOST.exec(host)?.groups?.name?.toLowerCase() ?? ''
  if (name === 'localhost' || isIP(name) || name.startsWith('[') || routed.isProxied) return
  if (publicUrl !== undefined && name === new URL(publicUrl).hostname) return
  const message = 'With no token, call this server by its IP address or by its publicUrl.'
  throw new A2AError('permission-denied', message)
}
