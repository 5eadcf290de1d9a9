/** The host adapter: puts the routes on DSH's web server, and tells the home where they are. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import { hasRow, report, webOrigin, type WebServer } from '@dsh-errand/plugin-kit/plugin'
import { handleRequest, OPENAPI_PATH } from './api.ts'
import type { ChangeFeed } from '../changes.ts'
import { requireLocal, requireLogin } from './guard.ts'
import { IdempotencyKeys } from './idempotency.ts'
import { API_PATH } from './openapi.ts'
import { announceHost, IDENTITY_PATH, loginLog } from '../running-host.ts'
import type { Control } from '../service.ts'
import { FEED_PATH, feedSockets } from './socket.ts'

/** The routes wait for `connection` where it is on its way, so that none is open before its login. */
export function webServices(ctx: Context): string[] {
  const hasLogin = hasRow(ctx, '@deepseek-ai/dsh-client-connection')
  return hasLogin ? ['webServer', 'connection'] : ['webServer']
}

export async function serve(
  ctx: Context,
  control: Control,
  feed: ChangeFeed,
  maxBodyBytes: number,
): Promise<void> {
  const web: WebServer = ctx.get('webServer')
  const id = newId()
  const guard = (request: IncomingMessage) => {
    requireLocal(request)
    return requireLogin(request, ctx.get('connection'), dshHome())
  }
  ctx.provide('errandGuard', { check: guard })
  const keys = new IdempotencyKeys()
  ctx.effect(() => () => keys.clear())
  const handler = (request: IncomingMessage, response: ServerResponse) =>
    handleRequest({ control, id, maxBodyBytes, keys, guard }, request, response)

  ctx.effect(function* () {
    const sockets = feedSockets(feed, guard)
    yield () => sockets.close()
    yield web.registerUpgrade({ path: FEED_PATH, handler: (...args) => sockets.upgrade(...args) })
    yield web.register({ kind: 'prefix', path: API_PATH, handler })
    yield web.register({ kind: 'exact', path: OPENAPI_PATH, handler })
    yield web.register({ kind: 'exact', path: IDENTITY_PATH, handler })
  })

  const unloading = new AbortController()
  const announced = announce(ctx, web, id, unloading.signal)
  ctx.effect(() => async () => {
    unloading.abort()
    const withdraw = await announced
    await withdraw?.()
  })
  if (web.port !== undefined) await announced
}

/** Gives the undoing. From DSH 0.2.1 the server may be there before it has an address. */
async function announce(ctx: Context, web: WebServer, id: string, signal: AbortSignal) {
  try {
    while (web.port === undefined) await sleep(50, undefined, { signal, ref: false })
    const url = webOrigin(web)
    const profile = basename(fileURLToPath(ctx.root.baseUrl ?? ''))
    return await announceHost(dshHome(), { id, url, profile, log: loginLog(ctx) })
  } catch (error) {
    if (signal.aborted) return undefined
    report('errand-control', `the errand command will not find this host: ${messageOf(error)}`)
    return undefined
  }
}
