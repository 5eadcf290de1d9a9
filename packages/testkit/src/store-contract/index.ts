import { describe } from 'vitest'
import { type BackupOpener, backupsContract } from './backups.ts'
import { clusterContract } from './cluster.ts'
import { storeFixture, type NewStore, type StoreFactory } from './fixture.ts'
import { limitsContract } from './limits.ts'
import { listsContract } from './lists.ts'
import { outagesContract } from './outages.ts'
import { turnsContract } from './turns.ts'
import { writesContract } from './writes.ts'

export type { StoreFactory, StoreUnderTest } from './fixture.ts'

/** The parts of the seam that not every store has. */
export interface OptionalParts {
  /** The store has a `cluster`, and each opening is a host with a name of its own. */
  cluster?: boolean
  /** The store can be unavailable, and each opening has `cutOff`. */
  outages?: boolean
  /** The store has `backUp`, and this opens the copy that it has made in a folder. */
  openBackup?: BackupOpener
}

/**
 * Declares the vitest tests that every provider of `ctx.errandStore` must pass.
 *
 * @example
 * storeContract(() => {
 *   const database = createEmptyDatabase()
 *   return async () => {
 *     const store = await MyStore.open(database)
 *     return { store, close: () => store.close() }
 *   }
 * })
 */
export function storeContract(factory: StoreFactory, parts: OptionalParts = {}): void {
  const { cluster, outages, openBackup } = parts
  const fresh: NewStore = async () => {
    const open = await factory()
    return { ...(await storeFixture(open)), again: () => storeFixture(open) }
  }
  describe('writes', () => writesContract(fresh))
  describe('turns', () => turnsContract(fresh))
  describe('limits', () => limitsContract(fresh))
  describe('lists', () => listsContract(fresh))
  if (cluster) describe('cluster', () => clusterContract(fresh))
  if (outages) describe('outages', () => outagesContract(fresh))
  if (openBackup) describe('backups', () => backupsContract(fresh, openBackup))
}
