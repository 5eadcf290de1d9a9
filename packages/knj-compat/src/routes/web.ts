/** The host adapter: puts KNJ's routes on DSH's web server, behind the operations' guard. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import { ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { report, type WebServer } from '@dsh-errand/plugin-kit/plugin'
import type { Services } from '../services.ts'

/** The package that these routes answer for. */
export const ORIGINAL = 'dsh-knj-workflow'

/** The first match wins. Any other refusal is a 400. */
const STATUSES: [RegExp, number][] = [
  [/^login-required$/u, 401],
  [/^forbidden$/u, 403],
  [/^(?:route|task|run|path|request)-not-found$/u, 404],
  [/^method-not-allowed$/u, 405],
  [/(?:conflict|-exists|-unfinished|-in-use|-resumed)$/u, 409],
  [/^body-too-large$/u, 413],
  [/unavailable$/u, 503],
]

function toPrefix(typed: string): string {
  const prefix = `/${typed.trim().replaceAll(/^\/+|\/+$/gu, '')}`
  if (/^(?:\/[\w~-][\w.~-]*)+$/u.test(prefix) && !/^\/(?:api|errand)$/u.test(prefix)) return prefix
  throw new Error(`httpPrefix must be a path of its own, such as /devtask, and not "${typed}".`)
}

function failureOf(error: unknown): [status: number, body: object] {
  if (!isErrandError(error)) return [500, { error: messageOf(error) }]
  const { code, message } = error
  return [STATUSES.find(([pattern]) => pattern.test(code))?.[1] ?? 400, { error: message, code }]
}

export function serve(ctx: Context, services: Services, httpPrefix: string): void {
  const web: WebServer = ctx.get('webServer')
  const prefix = toPrefix(httpPrefix)

  const guarded =
    (answer: (request: IncomingMessage, url: URL) => object | Promise<object>) =>
    async (request: IncomingMessage, response: ServerResponse) => {
      const url = new URL(request.url ?? '', 'http://localhost')
      const attempt = async (): Promise<[number, object]> => {
        ctx.errandGuard.check(request)
        return [url.pathname === `${prefix}/assist` ? 202 : 200, await answer(request, url)]
      }
      const [status, body] = await attempt().catch(failureOf)
      if (request.socket.destroyed) return
      if (status === 500)
        report('errand-knj-compat', `${url.pathname} failed: ${JSON.stringify(body)}`)
      // What is left of the body is dropped unread, so that a client that is still sending hears why.
      request.resume()
      response.writeHead(status, {
        'content-type': 'application/json; charset=utf-8',
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
      })
      response.end(JSON.stringify(body))
    }

  const routes = guarded(async (request, { pathname, searchParams }) => {
    const { route } = await import('./router.ts')
    return route(services, ORIGINAL, request, pathname.slice(prefix.length), searchParams)
  })
  const meta = guarded(({ method }) => {
    if (method === 'GET') return { plugin: ORIGINAL, prefix }
    throw new ErrandError('method-not-allowed', 'Use GET here.')
  })
  ctx.effect(() => web.register({ kind: 'prefix', path: prefix, handler: routes }))
  ctx.effect(() => web.register({ kind: 'exact', path: '/knj-workflow/meta', handler: meta }))
}
