/** The store seam, `ctx.errandStore`, and its SQLite provider. */
import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import { background, report, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import { SqliteStore } from './sqlite/store.ts'
import type { Store } from './store.ts'

export type * from './batch.ts'
export type * from './cluster.ts'
export type * from './rows.ts'
export type * from './store.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandStore: Store
  }
}

export const name = 'errand-task-store'

export interface Config {
  dataRoot: string
}

export const Config: Schema<Config> = Schema.object({
  dataRoot: Schema.string()
    .default('errand')
    .description("The folder for Errand's data. A relative path starts at $DSH_HOME."),
})

/** When all of DSH stops, its plugins stop side by side, and it allows them 5 s. */
const SHUTDOWN_MS = 4500

/** How often to try a store again whose disk was full or read-only. */
const REOPEN_MS = 2000

/** Waits for the first try only. A store that is refused must not take the rest of DSH down. */
export async function apply(ctx: Context, config: Config): Promise<void> {
  reportUnknownKeys(ctx, name)
  const tell = (message: string) => report(name, message)
  let timer: NodeJS.Timeout | undefined
  let isUnloaded = false
  ctx.effect(() => () => {
    isUnloaded = true
    clearTimeout(timer)
  })

  async function start(told?: string): Promise<void> {
    const store = await SqliteStore.open(resolve(dshHome(), config.dataRoot), tell).catch(
      (error: unknown) => {
        const message = messageOf(error)
        if (message !== told) tell(`not started: ${message}`)
        if (codeOf(error) !== 'store-unavailable' || isUnloaded) return
        timer = setTimeout(() => background(name, 'starting', start(message)), REOPEN_MS).unref()
      },
    )
    if (!store || isUnloaded) return store?.close()
    if (told) tell('started.')
    ctx.effect(function* () {
      yield () => store.close(SHUTDOWN_MS)
      // Undone first: the plugins that use the store stop before it closes.
      yield ctx.provide('errandStore', store)
    })
  }
  await start()
}
