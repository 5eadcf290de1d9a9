/**
 * The `shell` executor: runs a task as a command in DSH's sandbox, shows its output live, and
 * leaves no process behind.
 *
 * It has the shape of every executor's plugin: `settings.ts` has the schemas, `executor.ts` the
 * `Executor`, and `apply` registers that with `ctx.errandTasks`. `process` runs the command.
 */

import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { needs, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import type { OutputLimits } from './capture.ts'
import { shellExecutor } from './executor.ts'
import { hostOf } from './host.ts'

export type { ShellOutput, ShellSettings } from './settings.ts'

export const name = 'errand-executor-shell'
export const inject = ['sandbox', 'subprocess']

export type Config = OutputLimits

export const Config: Schema<Config> = Schema.object({
  maxKept: Schema.natural()
    .min(100)
    .default(1_048_576)
    .description("Characters of each stream to keep in a task's output: its start and its end."),
  maxStreamed: Schema.natural()
    .default(1_048_576)
    .description("Characters of each stream to show live, which are stored in the task's log."),
})

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  needs(ctx, name, { errandTasks: 'tasks' }, (inner) => {
    const tasks = inner.errandTasks
    inner.effect(() => tasks.registerExecutor(shellExecutor(hostOf(inner), tasks, config)))
  })
}
