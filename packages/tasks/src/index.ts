/** The core, `ctx.errandTasks`: durable tasks, and the registry of the executors that do them. */
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import type {} from '@dsh-errand/control'
import { DURATION, hasJsonSchema, messageOf } from '@dsh-errand/plugin-kit'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import {
  background,
  isOneShot,
  needs,
  report,
  reportUnknownKeys,
  using,
} from '@dsh-errand/plugin-kit/plugin'
import { startCore } from './core.ts'
import { catalogSource, configSource, hostSecrets } from './credentials/host.ts'
import { diskGuard } from './start/disk-space.ts'
import { human } from './executors/human.ts'
import { wait } from './executors/wait.ts'
import { taskOperations } from './operations/index.ts'
import type { Tasks } from './service.ts'
import type { Question, Task } from './task.ts'
import type { Prices } from './usage.ts'

export type { Duration, Json, JsonObject } from '@dsh-errand/plugin-kit'
export type {
  Audience,
  EndState,
  StoredHost as Host,
  TaskQuery,
  TaskState,
} from '@dsh-errand/task-store'
export type { Credentials, CredentialSource, KnownCredentials } from './credentials/known.ts'
export type * from './budget/contract.ts'
export type * from './executor.ts'
export type * from './feed/contract.ts'
export type * from './labels.ts'
export type { TaskPath } from './operations/files.ts'
export type { Pruned, PruneQuery } from './removal/prune.ts'
export type * from './service.ts'
export type * from './task.ts'
export type { Charges, ModelUsage, Prices, Usage } from './usage.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandTasks: Tasks
    errandPrices: Prices
  }
  interface Events {
    /** A task, root or child, was ended by this process. */
    'errand/task-settled'(task: Task): void
    /** A turn in this process asked a question. */
    'errand/input-required'(question: Question): void
    /**
     * A waterfall around what a task does outside DSH's sandbox, which is `next`. A listener makes
     * the task's directory safe for that first, or throws.
     */
    'errand/unsandboxed'(task: Task, next: () => Promise<unknown>): Promise<unknown>
    /** An old root task is about to be pruned. A listener keeps it by giving the reason. */
    'errand/keep-task'(task: Task): Promise<string | undefined>
    /** An executor was registered or unregistered. */
    'errand/executors-changed'(): void
  }
}

export const name = 'errand-tasks'

export interface Config {
  slots: number
  retention: string | false
  minFreeBytes?: number
}

export const Config: Schema<Config> = Schema.object({
  slots: Schema.natural()
    .min(1)
    .default(32)
    .description('How many turns of agents, commands and the like this process runs at once.'),
  retention: Schema.union([Schema.string().pattern(DURATION), Schema.const(false as const)])
    .default(false)
    .description('How long finished tasks of any owner are kept, as in 30d.'),
  minFreeBytes: Schema.natural().description(
    'The free disk space below which new work is refused. Default: 5% of the disk, up to 1 GiB.',
  ),
})

/** Executors register in nested injections, whose errors Cordis swallows. So faults are printed. */
function reportingRefusals(tasks: Tasks): Tasks {
  return {
    ...tasks,
    registerExecutor(executor) {
      try {
        const unregister = tasks.registerExecutor(executor)
        if (![executor.settings, executor.output].every(hasJsonSchema)) {
          report(
            name,
            `the executor "${executor.kind}" has a schema that gives no JSON Schema, so forms and checks of files know less about it. Use zod 4.2 or later.`,
          )
        }
        return unregister
      } catch (error) {
        report(name, `an executor was refused: ${messageOf(error)}`)
        throw error
      }
    },
  }
}

export function apply(outer: Context, config: Config): void {
  reportUnknownKeys(outer, name)
  needs(outer, name, { errandStore: 'task-store' }, async (ctx) => {
    // `parallel`, unlike `emit`, keeps one listener's exception from the others.
    const told = (listeners: Promise<void>) =>
      background(name, 'a listener of its events', listeners)
    // Each look-up on a context makes a proxy, and every task settles.
    const { events, reflect } = ctx
    const tell = (message: string) => report(name, message)
    const { tasks, stop } = await startCore({
      store: ctx.errandStore,
      secrets: hostSecrets(ctx),
      slots: config.slots,
      oneShot: isOneShot(ctx),
      retention: config.retention || undefined,
      background: (what, work) => background(name, what, work),
      report: tell,
      checkRoom: diskGuard([ctx.errandStore.dataRoot, dshHome()], config.minFreeBytes, tell),
      whyKeep: (task) => ctx.serial('errand/keep-task', task),
      prices: () => reflect.get('errandPrices'),
      onSettled: (task) => told(events.parallel('errand/task-settled', task)),
      onQuestion: (question) => told(ctx.parallel('errand/input-required', question)),
      onExecutorsChanged: () => told(ctx.parallel('errand/executors-changed')),
    })
    ctx.effect(function* () {
      yield stop
      yield tasks.credentials.declare(configSource(ctx))
      yield tasks.credentials.declare(catalogSource(ctx))
      yield tasks.registerExecutor(human)
      yield tasks.registerExecutor(wait)
      if (config.retention && !isOneShot(ctx))
        yield tasks.pruneRegularly({ olderThan: config.retention })
      yield ctx.provide('errandTasks', reportingRefusals(tasks))
    })
  })
  using(outer, name, ['errandStore', 'errandTasks', 'errandControl'], (ctx) => {
    for (const operation of taskOperations(ctx.errandTasks, ctx.errandStore.cluster)) {
      ctx.effect(() => ctx.errandControl.register(operation))
    }
  })
}
