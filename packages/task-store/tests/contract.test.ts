import { scratchDir } from '@dsh-errand/testkit'
import { storeContract } from '@dsh-errand/testkit/store-contract'
import { beforeEach, describe, expect, onTestFinished, vi } from 'vitest'
import { SqliteConnection } from '../src/sqlite/connection.ts'
import { SqliteStore } from '../src/sqlite/store.ts'
import { memoryDatabase } from './memory/store.ts'

let transactions
let isCutOff
beforeEach(() => {
  transactions = vi.spyOn(SqliteConnection.prototype, 'transaction')
  isCutOff = false
})

const report = (message) => isCutOff || expect.soft(message).toBeUndefined()

async function openAt(dataRoot) {
  const store = await SqliteStore.open(dataRoot, report)
  return { store, close: () => store.close() }
}

/** Makes the database that this process last wrote to read-only, as a failing disk does. */
function cutOff() {
  const db = transactions.mock.contexts.at(-1)
  isCutOff = true
  db.exec('PRAGMA query_only = ON')
  return () => db.exec('PRAGMA query_only = OFF')
}

const contractOn = (newDataRoot) =>
  storeContract(
    async () => {
      const dataRoot = await newDataRoot()
      return async () => ({ ...(await openAt(dataRoot)), cutOff })
    },
    { outages: true, openBackup: openAt },
  )

describe('SQLite', () => contractOn(scratchDir))

describe('SQLite, through its leader', () => {
  contractOn(async () => {
    const dataRoot = scratchDir()
    const leader = await SqliteStore.open(dataRoot, report)
    onTestFinished(() => leader.close())
    // With a worker for any tree it stays the leader. One that drains is given no work.
    const idle = { slots: 0, pinnedOnly: false, onTurn() {}, onWake() {}, onRejoin() {} }
    const worker = await leader.work(idle)
    worker.drain()
    return dataRoot
  })
})

describe('in memory', () => {
  storeContract(() => {
    const database = memoryDatabase(report)
    onTestFinished(database.close)
    return async () => database.open('')
  })
})
