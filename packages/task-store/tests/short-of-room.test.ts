import fs, { statSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, it, vi } from 'vitest'
import { storeFixture } from '../../testkit/src/store-contract/fixture.ts'
import { SqliteStore } from '../src/sqlite/store.ts'

// Only root can make a small disk, so this one is said to have 8 MiB free.
vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 2048, bsize: 4096 })
syncBuiltinESMExports()

it('removes more than the disk has room for, without passing it through the log', async () => {
  const dataRoot = scratchDir()
  const store = await SqliteStore.open(dataRoot, (message) => expect.unreachable(message))
  const { create, write } = await storeFixture(async () => ({ store, close: () => store.close() }))
  const sizeOf = (name) => statSync(join(dataRoot, name)).size
  const ending = {
    do: 'end-turn',
    consumed: [],
    seen: 0,
    dueAt: null,
    urgent: false,
    end: 'failed',
  }
  const [small, large] = [await create(), await create({ spec: 'x'.repeat(12e6) })]
  // A removal empties the log.
  await write({ ...ending, task: small }, { ...ending, task: large }, { do: 'remove', root: small })

  const logged = []
  store.onCommit(() => logged.push(sizeOf('tasks.db-wal')))
  await write({ do: 'remove', root: large })
  expect(logged[0]).toBeLessThan(1e6)
  await expect.poll(() => sizeOf('tasks.db')).toBeLessThan(1e6)
})
