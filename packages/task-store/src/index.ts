/** The store seam, `ctx.errandStore`, and its SQLite provider. */
import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import { report, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import { provideStore } from './provide-store.ts'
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

/** Cordis waits only for an `apply` that is declared async. */
export async function apply(ctx: Context, config: Config): Promise<void> {
  reportUnknownKeys(ctx, name)
  const dataRoot = resolve(dshHome(), config.dataRoot)
  await provideStore(ctx, name, () => SqliteStore.open(dataRoot, (text) => report(name, text)))
}
