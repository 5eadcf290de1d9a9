/**
 * Git hosts: the `forge` action, their webhooks' meaning, and answers by comment. What differs between
 * kinds of forge is in `providers/`, behind the interface in `provider.ts`.
 */
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/catalog'
import type {} from '@dsh-errand/control'
import type { Operation } from '@dsh-errand/control/operation'
import {
  background,
  booted,
  isOneShot,
  needs,
  report,
  reportUnknownKeys,
  using,
  type ConfigEntries,
} from '@dsh-errand/plugin-kit/plugin'
import { secretStoreOf } from '@dsh-errand/secrets'
import type {} from '@dsh-errand/workflow'
import { forgeExecutor } from './action/executor.ts'
import { NAME, type Config } from './config.ts'
import { DeliveryReader } from './deliveries.ts'
import { forgeOperations } from './forges/operations.ts'
import { COLLECTION, ForgeRegistry } from './forges/registry.ts'
import { forgeSettings, readSettings } from './forges/settings.ts'
import { planFetch } from './git/checkout.ts'
import { PROVIDERS } from './providers/index.ts'
import type { TrackedQuestion } from './questions/thread.ts'
import { QuestionWatcher } from './questions/watcher.ts'
import { createRecords, type RunChange } from './records.ts'
import type { Forges } from './service.ts'

export { Config } from './config.ts'
export type { ForgeOperations } from './forges/operations.ts'
export type * from './provider.ts'
export type * from './service.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By the id of a run, or of the first run that it resumes. */
    'forge/runs': RunChange
    /** When Errand did something that has no text to carry a marker. */
    'forge/acts': number
    /** By the question's id, until the pull request has been told how it ended. */
    'forge/questions': TrackedQuestion
  }
  interface Context {
    errandForges: Forges
  }
}

export const name = NAME

/** For `errand doctor`: checks an entry that `Config` lets through. */
export const configEntries: ConfigEntries = {
  forges: { schema: () => forgeSettings, check: readSettings },
}

export function apply(root: Context, config: Config): void {
  reportUnknownKeys(root, name)
  needs(root, name, { errandStore: 'task-store', errandTasks: 'tasks' }, (ctx) => {
    const { errandStore: store, errandTasks: tasks } = ctx
    const catalog = () => ctx.get('errandCatalog')
    const registry = new ForgeRegistry(config.forges, catalog, tasks.credentials)
    for (const provider of PROVIDERS) registry.register(provider)
    const records = createRecords(store, tasks)
    const deps = {
      store,
      tasks,
      registry,
      records,
      ready: booted(ctx),
      checkouts: () => ctx.get('errandCheckouts'),
    }
    const watcher = new QuestionWatcher(deps, (message) => report(name, message))
    const deliveries = new DeliveryReader(deps, (number) => watcher.wake(number))

    ctx.effect(() => tasks.credentials.declare(() => registry.written()))
    ctx.effect(() => tasks.registerExecutor(forgeExecutor(deps)))
    ctx.on('errand/checkout-fetch', (request) => planFetch(deps, request))
    ctx.provide('errandForges', {
      register: (provider) => registry.register(provider),
      delivery: (headers, body) => deliveries.open(headers, body),
    })
    using(ctx, name, ['errandControl'], (inner) => {
      const operations: Operation[] = Object.values(
        forgeOperations(registry, catalog, secretStoreOf(ctx)),
      )
      for (const operation of operations)
        inner.effect(() => inner.errandControl.register(operation))
    })
    using(ctx, name, ['errandCatalog'], (inner) => {
      const publish = () => inner.get('errandControl')?.publish('forges')
      inner.effect(() => inner.errandCatalog.watch(COLLECTION, publish))
    })
    for (const [id, entry] of Object.entries(config.forges))
      background(name, 'reading the config', readSettings(entry, id))
    // A command may exit in the middle of a request, so its questions are left to a host.
    if (isOneShot(ctx)) return
    ctx.effect(() => watcher.start())
    ctx.on('errand/input-required', () => watcher.wake())
  })
}
