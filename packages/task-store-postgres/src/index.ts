/** The provider of `ctx.errandStore` for many hosts, on PostgreSQL and pg-boss. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import {
  background,
  isOneShot,
  report,
  reportUnknownKeys,
  using,
} from '@dsh-errand/plugin-kit/plugin'
import { secretOf } from '@dsh-errand/secrets'
import type {} from '@dsh-errand/task-store'
import { type Config, optionsOf } from './config.ts'
import { watchSetup } from './setup.ts'
import { PostgresStore } from './store.ts'

export { Config } from './config.ts'

export const name = 'errand-task-store-postgres'

/** When all of DSH stops, its plugins stop side by side, and it allows them 5 s. */
const SHUTDOWN_MS = 4500
const RETRY_MS = 2000

const tell = (message: string) => report(name, message)

async function open(ctx: Context, config: Config): Promise<PostgresStore> {
  const url = await secretOf(ctx, config.urlEnv)
  if (url !== undefined)
    return PostgresStore.open({ ...(await optionsOf(config)), url, report: tell })
  throw new ErrandError(
    'credential-missing',
    `The credential ${config.urlEnv} has no value. Set it to the database's URL.`,
  )
}

/** A host may well start before its database. DSH does not wait for that, and Errand follows. */
async function start(ctx: Context, config: Config): Promise<void> {
  const unloaded = new AbortController()
  ctx.effect(() => () => unloaded.abort())
  let trouble: string | undefined

  async function attempt(): Promise<boolean> {
    const store = await open(ctx, config).catch((error: unknown) => {
      if (codeOf(error) !== 'store-unavailable') throw error
      if (trouble !== messageOf(error)) tell(`${messageOf(error)} Errand starts once it can be.`)
      trouble = messageOf(error)
    })
    if (!store) return false
    if (unloaded.signal.aborted) return store.close().then(() => true)
    ctx.effect(function* () {
      yield () => store.close(SHUTDOWN_MS)
      // Undone first: the plugins that use the store stop before it closes.
      yield ctx.provide('errandStore', store)
    })
    if (!isOneShot(ctx)) watchSetup(ctx, (setup) => store.publishSetup(setup), tell)
    if (trouble) tell('The database answers, and Errand starts.')
    return true
  }

  async function keepTrying(): Promise<void> {
    do await sleep(RETRY_MS, undefined, { ref: false })
    while (!unloaded.signal.aborted && !(await attempt()))
  }

  if (!(await attempt())) background(name, 'starting', keepTrying())
}

export function apply(outer: Context, config: Config): void {
  reportUnknownKeys(outer, name)
  // Nested, so that a store that is refused does not take the rest of DSH down with it.
  using(outer, name, [], (ctx) => start(ctx, config))
}
