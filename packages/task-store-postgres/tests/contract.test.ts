import { hasPostgres } from '@dsh-errand/testkit'
import { storeContract } from '@dsh-errand/testkit/store-contract'
import { beforeAll, describe, expect } from 'vitest'
import { openStore, startServer } from './database.ts'
import { startLink } from './link.ts'

describe.skipIf(!hasPostgres('the contract of the PostgreSQL store'))('on PostgreSQL', () => {
  let server
  /** Counts down, so that the order of names is not that of creation. */
  let hostsLeft = 1000
  beforeAll(async () => {
    server = await startServer()
  })

  async function openThroughLink(url) {
    const link = await startLink(url)
    let isCutOff = false
    const report = (message) => isCutOff || expect.soft(message).toBeUndefined()
    const store = await openStore(link.url, { report, host: `host${--hostsLeft}` })
    function cutOff() {
      isCutOff = true
      link.down()
      return link.up
    }
    return { store, close: () => store.close(), cutOff }
  }

  storeContract(
    async () => {
      const url = await server.newDatabase()
      return () => openThroughLink(url)
    },
    { cluster: true, outages: true },
  )
})
