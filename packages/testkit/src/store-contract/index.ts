import { describe } from 'vitest'
import { storeFixture, type NewStore, type StoreFactory } from './fixture.ts'
import { limitsContract } from './limits.ts'
import { listsContract } from './lists.ts'
import { turnsContract } from './turns.ts'
import { writesContract } from './writes.ts'

export type { StoreFactory, StoreUnderTest } from './fixture.ts'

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
export function storeContract(factory: StoreFactory): void {
  const fresh: NewStore = async () => {
    const open = await factory()
    return { ...(await storeFixture(open)), again: () => storeFixture(open) }
  }
  describe('writes', () => writesContract(fresh))
  describe('turns', () => turnsContract(fresh))
  describe('limits', () => limitsContract(fresh))
  describe('lists', () => listsContract(fresh))
}
