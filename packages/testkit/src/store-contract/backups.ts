import { expect, it } from 'vitest'
import { scratchDir } from '../scratch.ts'
import { type NewStore, storeFixture, type StoreUnderTest } from './fixture.ts'

export type BackupOpener = (folder: string) => Promise<StoreUnderTest>

export function backupsContract(fresh: NewStore, openBackup: BackupOpener): void {
  it('copies a store in use, with whole batches, and the copy recovers its turns', async () => {
    const { store, create, write, work } = await fresh()
    const task = await create({ spec: { title: 'Before' } })
    await (await work()).turn(task)
    const writeTwice = (value: number) =>
      write(...['one', 'other'].map((key) => ({ do: 'put' as const, namespace: 'n', key, value })))
    await writeTwice(0)

    const folder = scratchDir()
    const writeMeanwhile = async () => {
      for (let value = 1; value <= 20; value += 1) await writeTwice(value)
    }
    await Promise.all([store.backUp?.(folder), writeMeanwhile()])
    const later = await create()

    const copy = await storeFixture(() => openBackup(folder))
    const [one, other] = await copy.store.records('n')
    expect(one?.value).toBeGreaterThanOrEqual(0)
    expect(other?.value).toBe(one?.value)
    expect(await copy.store.task(later)).toBeUndefined()
    expect(await (await copy.work()).turn(task)).toMatchObject({
      task: { spec: { title: 'Before' } },
      wakes: [{ type: 'recovered' }],
    })
  })
}
