import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/control'
import type { Operation } from '@dsh-errand/control/operation'
import type { Workflows } from '../service.ts'
import { progressOperations } from './progress.ts'
import { runOperations } from './runs.ts'
import { workflowOperations } from './workflows.ts'

export function register(ctx: Context, operations: Operation[]): void {
  for (const operation of operations) ctx.effect(() => ctx.errandControl.register(operation))
}

/** The `workflows.*` and `runs.*` operations, but for the editor's. */
export function addOperations(ctx: Context, workflows: Workflows): void {
  register(ctx, workflowOperations(workflows))
  register(ctx, runOperations(workflows))
  register(ctx, progressOperations(workflows, ctx.errandTasks))
  ctx.on('errand/workflows-changed', () => ctx.errandControl.publish('workflows'))
}
