/** Serves the endpoints over A2A, with cards and push notifications, and offers `ctx.a2aServer`. */
import type { Context } from '@deepseek-ai/cordis'
import { needs, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import { name, type Config } from './config.ts'
import { providePlugins } from './own-plugins.ts'
import { startServer } from './server.ts'
import type { A2AServer } from './service.ts'

export { configEntries } from '@dsh-errand/endpoints'
export { Config, name } from './config.ts'
export type * from './service.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    a2aServer: A2AServer
  }
}

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  providePlugins(ctx, config)
  needs(
    ctx,
    name,
    { errandStore: 'task-store', errandTasks: 'tasks', errandListener: 'listener' },
    (inner) => startServer(inner, config),
  )
}
