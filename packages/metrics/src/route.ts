import type { RouteHandler } from '@dsh-errand/listener'
import { send, sendJson, type Headers } from '@dsh-errand/listener/respond'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { bearerOf, isSameSecret } from '@dsh-errand/plugin-kit/http'
import { render, type Family } from './page.ts'

/** Prometheus sends this with each scrape, and so do the agents that are built like it. */
const SCRAPE_HEADER = 'x-prometheus-scrape-timeout-seconds'

/** `read` gets a name for the scraper, unless the page is read by hand. */
export function metricsRoute(
  secretOf: () => Promise<string | undefined>,
  read: (scraper: string | undefined) => Promise<Family[]>,
): RouteHandler {
  return async ({ method, headers }, response, routed) => {
    const refuse = (status: number, code: string, message: string, more: Headers) =>
      sendJson(response, status, { error: { code, message } }, more)
    if (routed.path !== '/metrics') {
      throw new ErrandError('not-found', 'Nothing is served at this path.')
    }
    if (method !== 'GET' && method !== 'HEAD') {
      return refuse(405, 'method-not-allowed', 'This path takes GET, HEAD.', { Allow: 'GET, HEAD' })
    }
    routed.throttle()
    const secret = await secretOf()
    const token = bearerOf(headers.authorization)
    if (!secret || !token || !isSameSecret(secret, token)) {
      const message = 'Metrics need the token that tokenEnv names.'
      return refuse(401, 'unauthenticated', message, { 'WWW-Authenticate': 'Bearer' })
    }
    const families = await read(SCRAPE_HEADER in headers ? routed.remoteAddress : undefined)
    const { type, text } = await render(families)
    send(response, 200, text, { 'Content-Type': type })
  }
}
