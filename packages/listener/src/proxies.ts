/** Where a request came from, and where it was sent to, as trusted proxies tell it. */
import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Settings } from './settings.ts'

const HOST = /^(?:[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?$/iu
const PREFIX = /^(?:\/[\w.~%-]+)+/u

/** The values of a header that each proxy adds to. The last is the nearest proxy's. */
const listed = (header: string | string[] | undefined) =>
  String(header ?? '')
    .split(',')
    .map((value) => value.trim())

/** The nearest address that is not a trusted proxy's. */
export function addressOf({ socket, headers }: IncomingMessage, { isProxy }: Settings): string {
  let address = socket.remoteAddress ?? ''
  if (!isProxy(address)) return address
  for (const earlier of listed(headers['x-forwarded-for']).reverse()) {
    if (!isIP(earlier)) break
    address = earlier
    if (!isProxy(address)) break
  }
  return address
}

export function baseUrlOf({ socket, headers }: IncomingMessage, settings: Settings): string {
  if (settings.publicUrl !== undefined) return settings.publicUrl
  const trusted = settings.isProxy(socket.remoteAddress ?? '')
  const forwarded = (what: string) =>
    (trusted && listed(headers[`x-forwarded-${what}`]).at(-1)) || ''
  const host = forwarded('host') || (headers.host ?? '')
  if (!HOST.test(host)) throw new ErrandError('invalid-request', 'The Host header is not valid.')
  const scheme = 'encrypted' in socket || forwarded('proto') === 'https' ? 'https' : 'http'
  return `${scheme}://${host}${PREFIX.exec(forwarded('prefix'))?.[0] ?? ''}`
}
