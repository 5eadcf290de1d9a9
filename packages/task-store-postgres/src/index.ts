/** The provider of `ctx.errandStore` for many hosts, on PostgreSQL and pg-boss. */
import type { Context } from '@deepseek-ai/cordis'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { isOneShot, report, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { secretOf } from '@dsh-errand/secrets'
import type {} from '@dsh-errand/task-store'
import { provideStore } from '@dsh-errand/task-store/provider'
import { type Config, optionsOf } from './config.ts'
import { watchSetup } from './hosts/setup.ts'
import { PostgresStore } from './store.ts'

export { Config } from './config.ts'

export const name = 'errand-task-store-postgres'

const tell = (message: string) => report(name, message)

async function open(ctx: Context, config: Config): Promise<PostgresStore> {
  const url = await secretOf(ctx, config.urlEnv)
  if (url === undefined) {
    const message = `The credential ${config.urlEnv} has no value. Set it to the database's URL.`
    throw new ErrandError('credential-missing', message)
  }
  return PostgresStore.open({ ...(await optionsOf(config)), url, report: tell })
}

export function apply(outer: Context, config: Config): void {
  reportUnknownKeys(outer, name)
  using(outer, name, [], (ctx) => {
    const describeHost = (store: PostgresStore) => {
      if (!isOneShot(ctx)) watchSetup(ctx, (setup) => store.publishSetup(setup), tell)
    }
    return provideStore(ctx, name, () => open(ctx, config), describeHost)
  })
}
