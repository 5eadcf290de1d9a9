/**
 * Runs workflow files as durable tasks: the `workflow` executor, and `ctx.errandWorkflows`.
 *
 * - `library/` finds, reads and checks workflow files, and `editor/` changes them.
 * - `start/` checks what a run is given and takes its snapshot; `attachments/` has its files.
 * - `execution/` is the executor: it drives the interpreter, and starts a child task for each step.
 * - `runs/` has what a run stores, and reads, resumes and deletes runs.
 * - `checkout/` gives a run a git clone, and saves the work in it.
 * - `operations/` and `chat/` are the ways in, for programs and for people and models.
 */
import type { Context } from '@deepseek-ai/cordis'
import { addCommand, addTool } from '@dsh-errand/commands'
import { isOneShot, needs, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { flowCommand } from './chat/command.ts'
import { workflowTools } from './chat/tools.ts'
import type { FetchPlan, FetchRequest } from './checkout/opening/fetch.ts'
import type { CheckoutRefs } from './checkout/plan.ts'
import { createCheckouts, type Checkouts } from './checkout/service.ts'
import { guardCheckouts } from './checkout/unsandboxed/guard.ts'
import type { Config } from './config.ts'
import { createDeps } from './deps.ts'
import { addEditor } from './editor/index.ts'
import { workflowExecutor } from './execution/executor.ts'
import { WorkflowActions } from './library/credentials.ts'
import { createLibraryService } from './library/service.ts'
import { addOperations } from './operations/index.ts'
import { createRunService } from './runs/service.ts'
import type { Workflows } from './service.ts'
import { startUpkeep } from './upkeep.ts'

export type { Again, DryRun, Plan, Problem, Workflow } from '@dsh-errand/workflow-graph'
export type { FetchPlan, FetchRequest } from './checkout/opening/fetch.ts'
export type { CheckoutInfo, Checkouts } from './checkout/service.ts'
export type { CheckoutCommit, CommitRequest } from './checkout/saving/sharing.ts'
export { Config } from './config.ts'
export type { StepState } from './operations/progress.ts'
export type { RunSummary, VisitDetail } from './operations/schemas.ts'
export type * from './service.ts'
export type { WorkflowReference, WorkflowSettings } from './settings.ts'

declare module '@deepseek-ai/cordis' {
  interface TaskLabels {
    /** `model` for a run that a model chose to start. */
    startedBy: string
    /** The tool call that started it, by which a chat finds it. */
    chatCall: string
    /** How many runs are above it. Agents pass it on to the runs that they start. */
    workflowDepth: string
  }
  interface TaskRefs extends CheckoutRefs {
    /** The name of a run's workflow. */
    workflow: string
    /** The run that this one resumes or reruns, at any remove; else its own id. */
    firstRun: string
    /** How a run takes up the one that it continues, and at which step. */
    againMode: string
    againStep: string
  }
  interface Context {
    errandWorkflows: Workflows
    errandCheckouts: Checkouts
  }
  interface Events {
    /** This plugin has started, or a file was added, changed or removed in a folder that it has read. */
    'errand/workflows-changed'(): void
    /** A checkout is about to fetch. The first listener that knows its remote says how. */
    'errand/checkout-fetch'(request: FetchRequest): Promise<FetchPlan | undefined>
  }
}

export const name = 'errand-workflow'

export function apply(root: Context, config: Config): void {
  reportUnknownKeys(root, name)
  needs(root, name, { errandTasks: 'tasks' }, (ctx) => {
    const deps = createDeps(ctx, config)
    const { tasks, loader } = deps
    const workflows: Workflows = {
      ...createLibraryService(tasks, loader),
      ...createRunService(deps),
    }
    const actions = new WorkflowActions(tasks, loader)

    ctx.on('errand/unsandboxed', guardCheckouts(tasks))
    ctx.effect(() => tasks.credentials.declare((task) => actions.around(task)))
    ctx.effect(() => tasks.registerExecutor(workflowExecutor(deps, actions)))
    ctx.provide('errandWorkflows', workflows)
    ctx.provide('errandCheckouts', createCheckouts(deps))
    ctx.emit('errand/workflows-changed')

    using(ctx, name, ['errandControl'], (inner) => addOperations(inner, workflows))
    addEditor(ctx, name, loader)
    addCommand(ctx, name, flowCommand(workflows, tasks))
    using(ctx, name, ['tools'], (inner) => {
      if (!config.tools) return
      for (const tool of workflowTools(inner, workflows, tasks)) addTool(inner, tool)
    })
    if (!isOneShot(ctx)) startUpkeep(ctx, name, deps)
  })
}
