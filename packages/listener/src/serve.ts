/** One request, from the socket to its handler, and the answer to an error that escapes. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { explainDiskError } from '@dsh-errand/plugin-kit/files'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { readBody } from './body.ts'
import { name } from './config.ts'
import { addressOf, baseUrlOf } from './proxies.ts'
import type { RateLimiter } from './rates.ts'
import { sendJson, type Headers } from './respond.ts'
import type { RouteTable } from './routes.ts'
import type { Settings } from './settings.ts'

export interface ServeDeps {
  routes: RouteTable
  rates: RateLimiter
  settings: Settings
  /** Resolves once no plugin is starting. */
  ready: () => Promise<unknown>
}

/** The errors that are the caller's doing. */
const STATUSES = new Map([
  ['invalid-request', 400],
  ['not-found', 404],
  ['payload-too-large', 413],
  ['too-many-requests', 429],
])

const TRANSIENT_CODES = new Set(['store-unavailable', 'disk-unavailable', 'unloaded'])

/** The cause of a fault of ours goes to the operator alone, and without the path, which may be secret. */
function sendFailure(response: ServerResponse, thrown: unknown): void {
  const error = explainDiskError(thrown)
  const { code = '', retryAfterMs } = isErrandError(error) ? error : {}
  const fail = (status: number, told: object, headers?: Headers) =>
    response.headersSent ? response.destroy() : sendJson(response, status, { error: told }, headers)
  const status = STATUSES.get(code)
  if (status) {
    const headers = retryAfterMs ? { 'Retry-After': Math.ceil(retryAfterMs / 1000) } : undefined
    fail(status, { code, message: messageOf(error) }, headers)
    return
  }
  report(name, `a request failed: ${messageOf(error)}`)
  if (TRANSIENT_CODES.has(code)) {
    const message = 'The server cannot take this now.'
    fail(503, { code: 'unavailable', message }, { 'Retry-After': 5 })
  } else {
    fail(500, { code: 'internal-error', message: 'The server failed. Its operator can see why.' })
  }
}

export async function serve(
  { routes, rates, settings, ready }: ServeDeps,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [path = ''] = (request.url ?? '').split('?', 1)
  const remoteAddress = addressOf(request, settings)
  try {
    // The plugin that serves the path may be reloading.
    const handler = routes.find(path) ?? (await ready().then(() => routes.find(path)))
    if (!handler) throw new ErrandError('not-found', 'Nothing is served at this path.')
    await handler(request, response, {
      path,
      remoteAddress,
      isProxied: settings.isProxy(request.socket.remoteAddress ?? ''),
      baseUrl: () => baseUrlOf(request, settings),
      body: (maxBytes, inspect) => readBody(request, response, maxBytes, inspect),
      throttle() {
        const retryAfterMs = rates.take(remoteAddress, settings.requestsPerMinute)
        if (retryAfterMs === 0) return
        const message = `The limit is ${settings.requestsPerMinute} requests a minute.`
        throw new ErrandError('too-many-requests', message, { retryAfterMs })
      },
    })
  } catch (error) {
    sendFailure(response, error)
  }
}
