/** The public HTTP port, on which other plugins serve their routes: `ctx.errandListener`. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { isOneShot, using } from '@dsh-errand/plugin-kit/needs'
import { settled } from '@dsh-errand/plugin-kit/settled'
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

/** The longest that the listener waits for the other plugins to start. */
const BOOT_MS = 5000

export function apply(ctx: Context, config: Config): void {
  // Until the routes are in, a caller would be turned away by mistake.
  const ready = () => Promise.race([settled(ctx), sleep(BOOT_MS, undefined, { ref: false })])
  // Nested, so that a wrong setting is reported and does not stop DSH.
  using(ctx, name, [], (inner) => {
    const { listener, stop } = createListener(config, ready, !isOneShot(ctx))
    inner.effect(() => stop)
    const health = healthRoute(() => ctx.get('errandTasks'))
    inner.effect(() => listener.addRoute('/healthz', health, { opens: false }))
    inner.provide('errandListener', listener)
  })
}
