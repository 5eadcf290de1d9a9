/** Runs workflow files as durable tasks: the `workflow` executor, and `ctx.errandWorkflows`. */
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/a2a-client'
import { addCommand, addTool } from '@dsh-errand/commands'
import type {} from '@dsh-errand/control'
import { dshHome, resolvePath } from '@dsh-errand/plugin-kit/files'
import { booted, isOneShot, needs, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { Admission } from './admission.ts'
import type { FetchPlan, FetchRequest } from './checkout/fetch.ts'
import type { CheckoutRefs } from './checkout/plan.ts'
import { sandboxOf } from './checkout/sandbox.ts'
import { createCheckouts, type Checkouts } from './checkout/service.ts'
import { flowCommand } from './command.ts'
import type { Config } from './config.ts'
import { WorkflowActions } from './credentials.ts'
import { Loader } from './definitions.ts'
import { addEditor } from './editor/index.ts'
import { keepingEnvironment } from './environment.ts'
import { workflowExecutor } from './executor.ts'
import { createFiles } from './files.ts'
import { Library } from './library.ts'
import { progressOperations } from './operations/progress.ts'
import { runOperations } from './operations/runs.ts'
import { workflowOperations } from './operations/workflows.ts'
import { createRuns } from './runs.ts'
import type { Workflows } from './service.ts'
import { workflowTools } from './tools.ts'
import { guardCheckouts } from './unsandboxed.ts'
import { repeat } from './upkeep.ts'
import { Uploads } from './uploads.ts'

export type { Again, DryRun, Plan, Problem, Workflow } from '@dsh-errand/workflow-graph'
export type { FetchPlan, FetchRequest } from './checkout/fetch.ts'
export type { CheckoutInfo, Checkouts } from './checkout/service.ts'
export type { CheckoutCommit, CommitRequest } from './checkout/sharing.ts'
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
    /** How many runs are above it. */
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
    /** A workflow file was added, changed or removed, in a folder that has been looked in. */
    'errand/workflows-changed'(): void
    /** A checkout is about to fetch. The first listener that knows its remote says how. */
    'errand/checkout-fetch'(request: FetchRequest): Promise<FetchPlan | undefined>
  }
}

export const name = 'errand-workflow'

const WATCH_MS = 1000
const SWEEP_MS = 15 * 60_000

export function apply(root: Context, config: Config): void {
  reportUnknownKeys(root, name)
  needs(root, name, { errandTasks: 'tasks' }, (ctx) => {
    const tasks = ctx.errandTasks
    const dirs = config.dirs.map((dir) => resolvePath(dir))
    const library = new Library([...dirs, join(dshHome(), 'workflows')])
    const remotes = async () =>
      (await ctx.get('a2aClient')?.remotes())?.map((remote) => remote.name)
    const loader = new Loader(library, tasks, remotes)
    const uploads = new Uploads(tasks.dataRoot)
    const isCluster = Boolean(ctx.get('errandStore')?.cluster)
    const admission = new Admission(tasks, loader, uploads, {
      maxDepth: config.maxDepth,
      isCluster,
    })
    const sandbox = sandboxOf(ctx)
    // A run that is recovered can come before the plugin that would answer.
    const planFetch = (request: FetchRequest) =>
      booted(ctx).then(() => ctx.serial('errand/checkout-fetch', request))
    const checkoutHost = { tasks, sandbox, planFetch }
    const workflows: Workflows = {
      ...createFiles(tasks, loader),
      ...createRuns(tasks, admission, uploads, sandbox),
    }

    ctx.on('errand/unsandboxed', guardCheckouts(tasks))
    const actions = new WorkflowActions(tasks, loader)
    ctx.effect(() => tasks.credentials.declare((task) => actions.around(task)))
    const executor = {
      ...workflowExecutor(tasks, admission, loader, config, checkoutHost),
      actionsBehind: (settings: unknown, cwd: string | null) => actions.behind(settings, cwd),
    }
    ctx.effect(() => tasks.registerExecutor(keepingEnvironment(ctx, executor)))
    ctx.provide('errandWorkflows', workflows)
    ctx.provide('errandCheckouts', createCheckouts(checkoutHost))
    using(ctx, name, ['errandControl'], (inner) => {
      for (const operation of [
        ...workflowOperations(workflows),
        ...runOperations(workflows),
        ...progressOperations(workflows, tasks),
      ]) {
        inner.effect(() => inner.errandControl.register(operation))
      }
      inner.on('errand/workflows-changed', () => inner.errandControl.publish('workflows'))
    })
    addCommand(ctx, name, flowCommand(workflows, tasks))
    using(ctx, name, ['tools'], (inner) => {
      if (config.tools)
        for (const tool of workflowTools(inner, workflows, tasks)) addTool(inner, tool)
    })
    addEditor(ctx, name, loader)
    if (isOneShot(ctx)) return

    ctx.effect(() => repeat(name, 'removing old uploads', SWEEP_MS, () => uploads.removeExpired()))
    ctx.effect(() =>
      repeat(name, 'watching workflow files', WATCH_MS, async () => {
        if (await library.changed()) ctx.emit('errand/workflows-changed')
      }),
    )
  })
}
