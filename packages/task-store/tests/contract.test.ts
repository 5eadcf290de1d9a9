import { scratchDir } from '@dsh-errand/testkit'
import { storeContract } from '@dsh-errand/testkit/store-contract'
import { describe, expect, onTestFinished } from 'vitest'
import { SqliteStore } from '../src/sqlite/store.ts'
import { memoryDatabase } from './memory/store.ts'

const report = (message) => expect.soft(message).toBeUndefined()

describe('SQLite', () => {
  storeContract(() => {
    const dataRoot = scratchDir()
    return async () => {
      const store = await SqliteStore.open(dataRoot, report)
      return { store, close: () => store.close() }
    }
  })
})

describe('SQLite, through its owner', () => {
  storeContract(async () => {
    const dataRoot = scratchDir()
    const owner = await SqliteStore.open(dataRoot, report)
    onTestFinished(() => owner.close())
    // With a worker for any tree it stays the owner. One that drains is given no work.
    const idle = { slots: 0, pinnedOnly: false, onTurn() {}, onWake() {}, onRejoin() {} }
    const worker = await owner.work(idle)
    worker.drain()
    return async () => {
      const store = await SqliteStore.open(dataRoot, report)
      return { store, close: () => store.close() }
    }
  })
})

describe('in memory', () => {
  storeContract(() => {
    const database = memoryDatabase(report)
    onTestFinished(database.close)
    return async () => database.open('')
  })
})
