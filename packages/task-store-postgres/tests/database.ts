import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { scratchDir, startPostgres } from '@dsh-errand/testkit'
import { storeFixture } from '../../testkit/src/store-contract/fixture.ts'
import { PostgresStore } from '../src/store.ts'

let hosts = 0

export function openStore(url, options = {}) {
  return PostgresStore.open({
    url,
    dataRoot: scratchDir(),
    host: `host${++hosts}`,
    sharesFiles: false,
    heartbeatMs: 600_000,
    connections: 2,
    report: () => {},
    ...options,
  })
}

/** A store with the contract suite's short ways to use it, which lasts for one test. */
export function fixtureAt(url, options = {}) {
  return storeFixture(async () => {
    const store = await openStore(url, options)
    return { store, close: () => store.close() }
  })
}

/** A server, and the way to get a database whose tables are already there. */
export async function startServer() {
  const postgres = await startPostgres()
  const template = await postgres.createDatabase()
  await (await openStore(template)).close()
  return { postgres, newDatabase: () => postgres.createDatabase(template) }
}

/** Gives the way to get a new database, as the package and the environment of a host on it. */
export function onPostgres() {
  let server
  return async () => {
    const url = await (await (server ??= startPostgres())).createDatabase()
    return { store: 'task-store-postgres', env: { [DATABASE_URL_ENV]: url } }
  }
}
