/** Exports each tree of tasks as an OpenTelemetry trace, once it is given a receiver's address. */
import type { Context } from '@deepseek-ai/cordis'
import { needs } from '@dsh-errand/plugin-kit/needs'
import { reportUnknownKeys } from '@dsh-errand/plugin-kit/unknown-keys'
import type { Task } from '@dsh-errand/tasks'
import { name, type Config } from './config.ts'

export { Config, name } from './config.ts'

/** `ctx.errandTelemetry`, which is there only while traces are exported. */
export interface Telemetry {
  /** The W3C `traceparent` for a request that this task makes. */
  traceparentOf(task: Task): string
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandTelemetry: Telemetry
  }
}

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  if (!config.endpoint) return
  needs(ctx, name, ['errandStore', 'errandTasks'], async (inner) => {
    const { mount } = await import('./mount.ts')
    await mount(inner, config)
  })
}
