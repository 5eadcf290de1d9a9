/** What a command can have done inside the DSH that it has booted. Inputs and outputs are JSON. */
import type { Context } from '@deepseek-ai/cordis'
import type { DiagnoseOptions } from '@dsh-errand/compat'
import type {} from '@dsh-errand/control'
import { commandActor } from '@dsh-errand/control/access'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type {} from '@dsh-errand/tasks'

export interface JobContext {
  /** DSH's root context. */
  ctx: Context
  /** Why each row that failed to start was left out, by its id. */
  leftOut: Map<string, string>
  /** Aborts when the command no longer wants the result. */
  signal: AbortSignal
}

export const jobs = {
  async call(
    { ctx, signal }: JobContext,
    { operation, input, via }: { operation: string; input: unknown; via?: string },
  ) {
    const control = ctx.get('errandControl')
    if (control) return control.call(operation, input, signal, commandActor(via))
    throw new ErrandError(
      'control-unavailable',
      'This profile lacks the row errand-control. Install dsh-errand or @dsh-errand/control there, or name another profile with --profile.',
    )
  },
  /** Makes this DSH the one that runs a task's tree. */
  async adopt({ ctx }: JobContext, id: string) {
    await ctx.errandTasks.adopt(id)
  },
  async backUp({ ctx }: JobContext, request: { to: string; secrets: boolean }) {
    const { backUp } = await import('../commands/store/backup.ts')
    return backUp(ctx, request)
  },
  async copyStore({ ctx }: JobContext, to: { url?: string; host?: string }) {
    const { copyToDatabase } = await import('../commands/store/copy-to-database.ts')
    return copyToDatabase(ctx, to)
  },
  async diagnose(
    { ctx, leftOut, signal }: JobContext,
    subject: Omit<DiagnoseOptions, 'booted' | 'signal'>,
  ) {
    const { diagnose } = await import('@dsh-errand/compat')
    return diagnose({ ...subject, booted: { ctx, leftOut }, signal })
  },
}

export type HostJobs = typeof jobs
