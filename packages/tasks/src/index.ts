/** The core, `ctx.errandTasks`: durable tasks, and the registry of the executors that do them. */
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import type {} from '@dsh-errand/control'
import { messageOf } from '@dsh-errand/plugin-kit/error'
import { isOneShot, needs, using } from '@dsh-errand/plugin-kit/needs'
import { background, report } from '@dsh-errand/plugin-kit/report'
import { hasJsonSchema } from '@dsh-errand/plugin-kit/schema'
import { startCore } from './core.ts'
import { catalogSource, configSource, hostSecrets } from './credentials/host.ts'
import { human } from './executors/human.ts'
import { wait } from './executors/wait.ts'
import { taskOperations } from './operations.ts'
import type { Tasks } from './service.ts'
import type { Question, Task } from './task.ts'

export type { Duration } from '@dsh-errand/plugin-kit/duration'
export type { Json, JsonObject } from '@dsh-errand/plugin-kit/json'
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
export type { TaskPath } from './operations-files.ts'
export type * from './service.ts'
export type * from './task.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandTasks: Tasks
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
    /** An executor was registered or unregistered. */
    'errand/executors-changed'(): void
  }
}

export const name = 'errand-tasks'

export interface Config {
  slots: number
}

export const Config: Schema<Config> = Schema.object({
  slots: Schema.natural()
    .min(1)
    .default(32)
    .description('How many turns of agents, commands and the like this process runs at once.'),
})

/** Executors register in nested injections, whose errors Cordis swallows. So faults are printed. */
function outspoken(tasks: Tasks): Tasks {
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
  needs(outer, name, ['errandStore'], async (ctx) => {
    // `parallel`, unlike `emit`, keeps one listener's exception from the others.
    const told = (listeners: Promise<void>) =>
      background(name, 'a listener of its events', listeners)
    const { tasks, stop } = await startCore({
      store: ctx.errandStore,
      secrets: hostSecrets(ctx),
      slots: config.slots,
      oneShot: isOneShot(ctx),
      background: (what, work) => background(name, what, work),
      report: (message) => report(name, message),
      onSettled: (task) => told(ctx.events.parallel('errand/task-settled', task)),
      onQuestion: (question) => told(ctx.parallel('errand/input-required', question)),
      onExecutorsChanged: () => told(ctx.parallel('errand/executors-changed')),
    })
    ctx.effect(function* () {
      yield stop
      yield tasks.credentials.declare(configSource(ctx))
      yield tasks.credentials.declare(catalogSource(ctx))
      yield tasks.registerExecutor(human)
      yield tasks.registerExecutor(wait)
      yield ctx.provide('errandTasks', outspoken(tasks))
    })
  })
  using(outer, name, ['errandStore', 'errandTasks', 'errandControl'], (ctx) => {
    for (const operation of taskOperations(ctx.errandTasks, ctx.errandStore.cluster)) {
      ctx.effect(() => ctx.errandControl.register(operation))
    }
  })
}
