import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, it } from 'vitest'
import { storeFixture } from '../../testkit/src/store-contract/fixture.ts'
import { SqliteStore } from '../src/sqlite/store.ts'

/** Finished tasks whose rows grew side by side, so that SQLite moved them between pages. */
async function filled(count) {
  const dataRoot = scratchDir()
  const store = await SqliteStore.open(dataRoot, (message) => expect.unreachable(message))
  const { create, write, work, end } = await storeFixture(async () => ({
    store,
    close: () => store.close(),
  }))
  const { turn } = await work({ slots: count })
  const text = (at, round) => `<secret ${at}>${'x'.repeat((at * 37 + round * 211) % 900)}`
  const ids = await Promise.all(
    Array.from({ length: count }, (_, at) => create({ spec: text(at, 0) })),
  )
  for (let round = 1; round < 6; round++) {
    const grow = (task, at) =>
      write(
        { do: 'save', task, body: text(at, round) },
        { do: 'append', task, events: [text(at, round)] },
      )
    await Promise.all(ids.map(grow))
  }
  await Promise.all(ids.map(async (id) => end(await turn(id), { end: 'completed' })))
  const file = join(dataRoot, 'tasks.db')
  const onDisk = () => {
    const files = [file, `${file}-wal`].filter((one) => existsSync(one))
    const bytes = files.map((one) => readFileSync(one, 'latin1')).join()
    return ids.filter((_id, at) => bytes.includes(`<secret ${at}>`))
  }
  return { file, ids, onDisk, remove: (root) => write({ do: 'remove', root }) }
}

it('leaves no byte of a removed task in the file or its log', async () => {
  const { ids, onDisk, remove } = await filled(200)
  await Promise.all(ids.filter((_id, at) => at % 2 === 0).map(remove))
  expect(onDisk()).toEqual(ids.filter((_id, at) => at % 2 === 1))
})

it.runIf(process.env.ERRAND_LONG)('gives space back from a file too large to rewrite', async () => {
  const dataRoot = scratchDir()
  const store = await SqliteStore.open(dataRoot, (message) => expect.unreachable(message))
  const { create, write } = await storeFixture(async () => ({ store, close: () => store.close() }))
  const ids = []
  while (ids.length < 180) ids.push(await create({ spec: 'x'.repeat(1e6) }))
  const ending = { consumed: [], seen: 0, dueAt: null, urgent: false, end: 'completed' }
  for (const root of ids.slice(0, 40)) {
    await write({ do: 'end-turn', task: root, ...ending }, { do: 'remove', root })
  }
  await expect.poll(() => statSync(join(dataRoot, 'tasks.db')).size).toBeLessThan(142e6)
})
