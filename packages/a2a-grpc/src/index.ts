/**
 * Serves the A2A server's endpoints over gRPC too. It only translates: the server authenticates,
 * checks and answers each call, as it does for its own bindings.
 */
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { isOneShot, needs, report, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import { name, type Config } from './config.ts'

export { Config, name } from './config.ts'

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  const endpoints = Object.entries(config.endpoints)
  if (endpoints.length === 0 || isOneShot(ctx)) return
  needs(ctx, name, { a2aServer: 'a2a-server' }, async (inner) => {
    const { listen } = await import('./listener.ts')
    for (const [endpoint, at] of endpoints) {
      await inner.effect(() =>
        listen(inner.a2aServer, endpoint, at, config).catch((error: unknown) => {
          report(name, `not serving "${endpoint}": ${messageOf(error)}`)
          return async () => {}
        }),
      )
    }
  })
}
