import type { IncomingMessage } from 'node:http'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { bearerOf } from '@dsh-errand/plugin-kit/http'
import { holderOf } from '../access.ts'
import type { Actor } from '../operation.ts'

const LOOPBACK = /^(?:localhost|(?:::ffff:)?127(?:\.\d{1,3}){3}|::1|\[::1\])$/u
const FORWARDING = /^(?:forwarded|via|x-real-ip|x-forwarded-.*)$/u

function forbidden(cause: string): ErrandError {
  return new ErrandError(
    'forbidden',
    `Errand's operations answer only direct requests from this machine, and ${cause}.`,
  )
}

/**
 * Refuses a request from another machine, through a proxy, or from another site's page. DSH checks
 * nothing on a plugin's routes, and operations can run commands.
 */
export function requireLocal({ headers, socket }: IncomingMessage): void {
  if (!LOOPBACK.test(socket.remoteAddress ?? '')) throw forbidden('this one came from another')
  const host = URL.parse(`http://${headers.host ?? ''}`)
  if (!host || !LOOPBACK.test(host.hostname)) throw forbidden('this one names another Host')
  if (Object.keys(headers).some((name) => FORWARDING.test(name))) {
    throw forbidden('this one was forwarded')
  }
  const foreignOrigin =
    headers.origin !== undefined && URL.parse(headers.origin)?.host !== host.host
  if (foreignOrigin || /^(?:cross|same)-site$/u.test(headers['sec-fetch-site'] ?? '')) {
    throw forbidden("this one came from another site's page")
  }
}

/** DSH's `ctx.connection`. It has a login, and this method, from 0.1.2. */
export interface DshConnection {
  requestRejection?(request: IncomingMessage): number | undefined
}

/**
 * Says who made a request. Refuses one that has neither passed DSH's login, where it has one, nor
 * holds a token.
 */
export function requireLogin(
  request: IncomingMessage,
  connection: DshConnection | undefined,
  home: string,
): Actor {
  const { authorization, origin } = request.headers
  const token = bearerOf(authorization)
  const holder = token === undefined ? undefined : holderOf(home, token)
  if (holder) return holder
  const rejection = connection?.requestRejection?.(request)
  if (rejection === undefined) {
    const verified = connection?.requestRejection !== undefined
    return { name: 'operator', via: origin === undefined ? 'api' : 'sidebar', verified }
  }
  if (rejection !== 401) throw forbidden('DSH refused this one')
  throw new ErrandError(
    'login-required',
    'Log in to DSH first, at the address that it printed. A script sends a token from "errand tokens create" as Authorization: Bearer.',
  )
}
