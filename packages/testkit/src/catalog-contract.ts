import type { Catalog } from '@dsh-errand/catalog'
import { describe, expect, onTestFinished, test } from 'vitest'

/** New, empty storage for entries. */
export interface CatalogStorage {
  /** Opens a catalog on it, as one more process would. */
  open(): Promise<{ catalog: Catalog; close(): Promise<void> }>
}

/**
 * The tests that every provider of `ctx.errandCatalog` passes. Call it in a vitest file.
 * @example catalogContract('mine', () => ({ open: () => openMyCatalog(scratchDir()) }))
 */
export function catalogContract(
  provider: string,
  newStorage: () => CatalogStorage | Promise<CatalogStorage>,
): void {
  async function setUp() {
    const storage = await newStorage()
    const open = async () => {
      const opened = await storage.open()
      onTestFinished(() => opened.close())
      return opened
    }
    const first = await open()
    return { catalog: first.catalog, close: () => first.close(), open }
  }
  const ids = async (catalog: Catalog, collection: string) =>
    (await catalog.list(collection)).map(({ id }) => id)

  describe(`the catalog contract: ${provider}`, () => {
    test('an entry is read back, replaced and deleted', async () => {
      const { catalog } = await setUp()
      expect(await catalog.get('peers', 'ci')).toBeUndefined()
      await catalog.put('peers', 'ci', { tokens: ['a'] })
      expect(await catalog.get('peers', 'ci')).toEqual({ tokens: ['a'] })
      await catalog.put('peers', 'ci', null)
      expect(await catalog.list('peers')).toEqual([{ id: 'ci', value: null }])
      expect(await catalog.delete('peers', 'ci')).toBe(true)
      expect(await catalog.delete('peers', 'ci')).toBe(false)
      expect(await catalog.list('peers')).toEqual([])
    })

    test('any text is an id, in order, and collections stay apart', async () => {
      const { catalog } = await setUp()
      for (const id of ['审计', 'b/c', '__proto__', '%']) await catalog.put('a', id, id)
      await catalog.put('a/b', 'c', 'other')
      await catalog.put('ab', 'c', 'other')
      expect(await ids(catalog, 'a')).toEqual(['%', '__proto__', 'b/c', '审计'])
      expect(await catalog.collections()).toEqual(['a', 'a/b', 'ab'])
      expect(await catalog.get('a', 'b/c')).toBe('b/c')
      expect(await catalog.get('a', 'constructor')).toBeUndefined()
      for (const id of ['', 'x'.repeat(1025)])
        await expect(catalog.put('a', id, 1)).rejects.toMatchObject({ code: 'invalid-id' })
    })

    test('changing a value after it was put or read changes no entry', async () => {
      const { catalog } = await setUp()
      const value = { count: 1 }
      const putting = catalog.put('a', 'x', value)
      value.count = 2
      await putting
      Object.assign((await catalog.get('a', 'x')) ?? {}, { count: 3 })
      expect(await catalog.get('a', 'x')).toEqual({ count: 1 })
    })

    test('writes apply in the order of the calls, and outlast a restart', async () => {
      const { catalog, close, open } = await setUp()
      const writes = [1, 2, 3].map((value) => catalog.put('a', 'x', value))
      await Promise.all([...writes, close()])
      expect(await (await open()).catalog.get('a', 'x')).toBe(3)
    })

    test('a watcher hears of changes until it stops, even if another throws', async () => {
      const { catalog } = await setUp()
      let heard = 0
      const stopBroken = catalog.watch('a', () => {
        stopBroken()
        throw new Error('on purpose')
      })
      const stop = catalog.watch('a', () => heard++)
      await catalog.put('a', 'x', 1)
      await expect.poll(() => heard).toBeGreaterThan(0)
      heard = 0
      await catalog.delete('a', 'x')
      await expect.poll(() => heard).toBeGreaterThan(0)
      stop()
      heard = 0
      await catalog.put('a', 'x', 2)
      expect(heard).toBe(0)
    })

    test("two processes that write at once lose none of each other's entries", async () => {
      const { catalog, open } = await setUp()
      const { catalog: other } = await open()
      const all = Array.from('abcdefghij')
      await Promise.all(all.map((id, index) => (index % 2 ? catalog : other).put('c', id, index)))
      expect([await ids(catalog, 'c'), await ids(other, 'c')]).toEqual([all, all])
    })

    test("a watcher hears of another process's change", async () => {
      const { catalog, open } = await setUp()
      const { catalog: other } = await open()
      let heard = 0
      catalog.watch('a', () => heard++)
      await other.put('a', 'x', 1)
      await expect.poll(() => heard).toBeGreaterThan(0)
      expect(await catalog.get('a', 'x')).toBe(1)
    })
  })
}
