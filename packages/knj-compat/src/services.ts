import type { Context } from '@deepseek-ai/cordis'
import type { Control } from '@dsh-errand/control'
import type { Agents } from '@dsh-errand/executor-agent'
import { hasRow } from '@dsh-errand/plugin-kit/plugin'
import type { Schedules } from '@dsh-errand/scheduler'
import type { Tasks } from '@dsh-errand/tasks'
import type { Workflows } from '@dsh-errand/workflow'

/** The services that this plugin translates onto. The optional ones may come and go. */
export interface Services {
  readonly tasks: Tasks
  readonly workflows: Workflows
  readonly control: Control
  agents(): Agents | undefined
  schedules(): Schedules | undefined
  /** Whether KNJ's scheduler is running here, and so fires its own tasks. */
  hasOldScheduler(): boolean
}

export function servicesOf(ctx: Context): Services {
  return {
    tasks: ctx.errandTasks,
    workflows: ctx.errandWorkflows,
    control: ctx.errandControl,
    agents: () => ctx.get('errandAgents'),
    schedules: () => ctx.get('errandSchedules'),
    hasOldScheduler: () => hasRow(ctx, 'dsh-scheduler'),
  }
}
