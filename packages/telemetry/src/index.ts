/** Exports each tree of tasks as an OpenTelemetry trace, once it is given a receiver's address. */
import type { Context } from '@deepseek-ai/cordis'
import { needs, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import type { Task } from '@dsh-errand/tasks'
import { name, type Config } from './config.ts'
import { traceparentOf } from './ids.ts'

export { Config, name } from './config.ts'

/** `ctx.errandTelemetry`, which is there only if the plugin has an address. */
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
  // At once, since a turn that is recovered may call out before the exporter has loaded.
  ctx.provide('errandTelemetry', { traceparentOf: (task) => traceparentOf(task) })
  needs(ctx, name, { errandStore: 'task-store', errandTasks: 'tasks' }, async (inner) => {
    const { mount } = await import('./mount.ts')
    await mount(inner, config)
  })
}
