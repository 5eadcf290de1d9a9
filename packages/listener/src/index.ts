/** The public HTTP port, on which other plugins serve their routes: `ctx.errandListener`. */
import type { Context } from '@deepseek-ai/cordis'
import { isOneShot, readyToServe, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { name, type Config } from './config.ts'
import { healthRoute } from './health.ts'
import { createListener } from './listener.ts'
import type { Listener } from './service.ts'

export { Config, name } from './config.ts'
export type * from './service.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandListener: Listener
  }
}

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  // Nested, so that a wrong setting is reported and does not stop DSH.
  using(ctx, name, [], (inner) => {
    const { listener, stop } = createListener(config, () => readyToServe(ctx), !isOneShot(ctx))
    inner.effect(() => stop)
    const health = healthRoute(() => ctx.get('errandTasks'))
    inner.effect(() => listener.addRoute('/healthz', health, { opens: false }))
    inner.provide('errandListener', listener)
  })
}
