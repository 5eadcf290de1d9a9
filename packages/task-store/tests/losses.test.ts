import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { scratchDir } from '@dsh-errand/testkit'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { backUpStore } from '../src/sqlite/backup.ts'
import { APPLICATION_ID, asideOf } from '../src/sqlite/inspect.ts'
import { MIGRATIONS } from '../src/sqlite/migrations.ts'
import { keysIn, launch, open, put } from './processes.ts'

const KEYS = Array.from({ length: 20 }, (_, n) => `k${10 + n}`)

function copyOf(dataRoot) {
  const copy = scratchDir()
  fs.cpSync(dataRoot, copy, { recursive: true, filter: (path) => !path.endsWith('sockets') })
  return copy
}

const filesIn = (dataRoot) =>
  ['tasks.db', 'tasks.db-wal', 'last-commit'].map((name) => {
    const file = join(dataRoot, name)
    // SQLite makes an empty log beside a file that it reads.
    return fs.existsSync(file) ? fs.readFileSync(file, 'base64') : ''
  })

/** A store whose process was killed with all its records in the log, and a backup from before them. */
async function killed() {
  const [dataRoot, backup] = [scratchDir(), scratchDir()]
  const host = launch(dataRoot)
  await host.write('first')
  const store = await open(dataRoot)
  await backUpStore(store, backup, async () => {})
  await store.close()
  await host.write(...KEYS)
  await host.kill()
  return { dataRoot, backup }
}

const overwrite = (file, at) => fs.writeFileSync(file, fs.readFileSync(file).fill(0x5a, at, at + 8))

const SPOILS = {
  'the log is deleted': (db) => fs.rmSync(`${db}-wal`),
  'the log is emptied': (db) => fs.truncateSync(`${db}-wal`),
  'the log lacks its last byte': (db) =>
    fs.truncateSync(`${db}-wal`, fs.statSync(`${db}-wal`).size - 1),
  "the log's header is overwritten": (db) => overwrite(`${db}-wal`, 0),
  'the log is overwritten in the middle': (db) => overwrite(`${db}-wal`, 50_000),
  'the file is emptied': (db) => fs.truncateSync(db),
  'the file is deleted': (db) => fs.rmSync(db),
  'the file and the log are deleted': (db) => [db, `${db}-wal`].forEach((one) => fs.rmSync(one)),
  'a backup is put beside the log': (db, backup) => fs.copyFileSync(join(backup, 'tasks.db'), db),
  "a backup's folder is copied over it": (db, backup) =>
    fs.cpSync(backup, dirname(db), { recursive: true }),
  "an earlier release's file is put beside the log": (db) => {
    using old = new DatabaseSync(`${db}-old`)
    old.exec(`PRAGMA journal_mode = WAL; ${MIGRATIONS.slice(0, 2).join('')}`)
    old.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = 2`)
    old.exec('PRAGMA wal_checkpoint(TRUNCATE)')
    fs.copyFileSync(`${db}-old`, db)
  },
}

describe('after a kill', () => {
  it('tells of each kind of loss, every time, and changes nothing', async () => {
    const { dataRoot, backup } = await killed()
    for (const [name, spoil] of Object.entries(SPOILS)) {
      const copy = copyOf(dataRoot)
      spoil(join(copy, 'tasks.db'), backup)
      const before = filesIn(copy)
      for (const _ of [1, 2]) {
        await expect(open(copy), name).rejects.toMatchObject({
          code: 'store-damaged',
          message: expect.stringMatching(
            /tasks\.db is damaged \(.+\)\. It has been left as it is\. \w/u,
          ),
        })
      }
      expect(filesIn(copy), name).toEqual(before)
    }
  })

  it('goes on once the log is put back, or without it when told to', async () => {
    const { dataRoot } = await killed()
    const [log, aside] = [join(dataRoot, 'tasks.db-wal'), join(scratchDir(), 'log')]
    fs.renameSync(log, aside)
    await expect(open(dataRoot)).rejects.toThrow(`delete ${join(dataRoot, 'last-commit')}`)
    const without = copyOf(dataRoot)
    fs.rmSync(join(without, 'last-commit'))
    expect(await keysIn(await open(without))).toEqual([])
    fs.renameSync(aside, log)
    expect(await keysIn(await open(dataRoot))).toEqual(['first', ...KEYS])
  })

  it('raises no alarm for a copy, or for a backup that has been restored', async () => {
    const { dataRoot, backup } = await killed()
    const restored = copyOf(dataRoot)
    fs.rmSync(join(restored, 'tasks.db-wal'))
    fs.copyFileSync(join(backup, 'tasks.db'), join(restored, 'tasks.db'))
    expect(await keysIn(await open(restored))).toEqual(['first'])
    expect(await keysIn(await open(copyOf(backup)))).toEqual(['first'])
    expect(await keysIn(await open(copyOf(dataRoot)))).toEqual(['first', ...KEYS])
  })

  it('raises no alarm wherever the kill fell: in opening, writing, erasing or closing', async () => {
    const dataRoot = scratchDir()
    const churn = async ({ store }, afterMs) => {
      setTimeout(() => process.kill(process.pid, 'SIGKILL'), afterMs)
      for (let own = store; ; own = await store.constructor.open(store.dataRoot, () => {})) {
        await own.write({ changes: [{ do: 'put', namespace: 'n', key: 'a', value: null }] })
        await own.write({ changes: [{ do: 'remove', root: 'none' }] })
        await own.close()
      }
    }
    for (let round = 0; round < (process.env.ERRAND_LONG ? 200 : 4); round++) {
      const host = launch(dataRoot)
      await host.run(
        `(inside, input) => { (${String(churn)})(inside, input) }`,
        1 + ((round * 7) % 30),
      )
      expect(await host.exited).toEqual([null, 'SIGKILL'])
    }
    expect(await keysIn(await open(dataRoot))).toEqual(['a'])
  })
})

it.each([
  ['emptied', fs.truncateSync, 'it is empty'],
  ['deleted', fs.rmSync, 'it is missing'],
])('tells of a file that was %s after a clean stop', async (_name, spoil, cause) => {
  const dataRoot = scratchDir()
  await (await open(dataRoot)).close()
  spoil(join(dataRoot, 'tasks.db'))
  await expect(open(dataRoot)).rejects.toThrow(cause)
})

it('saves what it has acknowledged when the log is deleted under it', async () => {
  const dataRoot = scratchDir()
  const host = launch(dataRoot)
  await host.write('a')
  fs.rmSync(join(dataRoot, 'tasks.db-wal'))
  await host.write('b')
  await expect.poll(() => fs.existsSync(join(dataRoot, 'tasks.db-wal'))).toBe(true)
  await host.write('c')
  await host.kill()
  expect(await keysIn(await open(dataRoot))).toEqual(['a', 'b', 'c'])
})

it.each([
  ['deleted', fs.rmSync, 'it is missing'],
  ['emptied', fs.truncateSync, 'it is empty'],
])('takes no more work when the file is %s under it', async (_name, spoil, cause) => {
  const dataRoot = scratchDir()
  const reports = []
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => vi.useRealTimers())
  const store = await open(dataRoot, reports)
  // After a write and a round of its upkeep, it has all the pages for those in memory.
  for (const key of KEYS) await store.write(put(key))
  vi.advanceTimersByTime(1000)
  spoil(join(dataRoot, 'tasks.db'))
  const left = filesIn(dataRoot).slice(0, 2)
  vi.advanceTimersByTime(1000)
  await expect.poll(() => reports).toEqual([expect.stringContaining(cause)])
  expect(filesIn(dataRoot).slice(0, 2)).toEqual(left)
  await expect(store.write(put('a'))).rejects.toMatchObject({ code: 'store-damaged' })
  await expect(store.task('')).rejects.toMatchObject({ code: 'store-damaged' })
})

it.each([0, 5000])(
  'takes no more work when the log is cut to %i bytes under it, and keeps what the file has',
  async (size) => {
    const [dataRoot, reports] = [scratchDir(), []]
    const earlier = await open(dataRoot)
    await earlier.write(put('first'))
    await earlier.close()
    const store = await open(dataRoot, reports)
    for (const key of KEYS) await store.write(put(key))
    fs.truncateSync(join(dataRoot, 'tasks.db-wal'), size)
    const left = filesIn(dataRoot)
    await expect(store.write(put('a'))).rejects.toMatchObject({ code: 'store-damaged' })
    await store.close()
    expect([reports, filesIn(dataRoot)]).toEqual([[expect.stringContaining('cut short')], left])

    await expect(open(dataRoot)).rejects.toThrow('its last 20 commits are gone')
    fs.rmSync(join(dataRoot, 'last-commit'))
    expect(await keysIn(await open(dataRoot))).toEqual(['first'])
  },
)

it('finds the file of a store that was killed as it closed', async () => {
  const { dataRoot } = await killed()
  fs.renameSync(join(dataRoot, 'tasks.db'), asideOf(join(dataRoot, 'tasks.db')))
  expect(await keysIn(await open(dataRoot))).toEqual(['first', ...KEYS])
})
