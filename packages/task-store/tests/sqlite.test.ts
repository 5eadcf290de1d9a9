import * as fs from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setImmediate } from 'node:timers/promises'
import { scratchDir, startInProcess } from '@dsh-errand/testkit'
import { describe, expect, it } from 'vitest'
import { newTask } from '../../testkit/src/store-contract/fixture.ts'
import { open, put } from './processes.ts'

/** A closed store with a few hundred pages of records. */
async function filled(dataRoot = scratchDir()) {
  const store = await open(dataRoot)
  await Promise.all(
    Array.from({ length: 400 }, (_, n) => store.write(put(`k${n}`, 'x'.repeat(2000)))),
  )
  await store.close()
  return { dataRoot, file: join(dataRoot, 'tasks.db') }
}

function exec(file, sql) {
  const db = new DatabaseSync(file)
  db.exec(sql)
  db.close()
}

function overwrite(file, offset, length) {
  const bytes = fs.readFileSync(file)
  fs.writeFileSync(file, bytes.fill(0x5a, offset, offset + length))
}

describe('a file that cannot be used', () => {
  it.each([
    ['text', (file) => fs.writeFileSync(file, 'not a database\n'.repeat(99)), 'store-damaged'],
    ['cut short', (file) => fs.truncateSync(file, 4096 * 100), 'store-damaged'],
    ['overwritten in the middle', (file) => overwrite(file, 4096 * 100, 8192), 'store-damaged'],
    ['from a newer version', (file) => exec(file, 'PRAGMA user_version = 99'), 'store-too-new'],
    ["another program's", (file) => exec(file, 'PRAGMA application_id = 0'), 'store-foreign'],
  ])('is refused by name and left untouched: %s', async (_name, spoil, code) => {
    const { dataRoot, file } = await filled()
    spoil(file)
    const before = fs.readFileSync(file)
    await expect(open(dataRoot)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(file),
    })
    expect(fs.readFileSync(file).equals(before)).toBe(true)
  })

  it('keeps the log that a newer version left when it crashed', async () => {
    const { file } = await filled()
    const newer = new DatabaseSync(file)
    newer.exec('PRAGMA user_version = 99')
    const copy = join(scratchDir(), 'tasks.db')
    const files = ['', '-wal'].map((suffix) => {
      fs.copyFileSync(file + suffix, copy + suffix)
      return [copy + suffix, fs.readFileSync(copy + suffix)]
    })
    newer.close()
    await expect(open(join(copy, '..'))).rejects.toMatchObject({ code: 'store-too-new' })
    for (const [path, bytes] of files) expect(fs.readFileSync(path).equals(bytes)).toBe(true)
  })

  it('stops the writing when damage shows while it is open', async () => {
    const { dataRoot, file } = await filled()
    const reports = []
    const store = await open(dataRoot, reports)
    overwrite(file, 4096 * 100, 8192)
    await expect(store.records('n')).rejects.toMatchObject({ code: 'store-damaged' })
    await expect(store.write(put('more'))).rejects.toMatchObject({ code: 'store-damaged' })
    expect(reports).toEqual([expect.stringContaining(file)])
  })

  it('leaves its host running, which says what is wrong and what waits for it', async () => {
    const home = scratchDir()
    const { file } = await filled(join(home, 'errand'))
    exec(file, 'PRAGMA user_version = 99')
    const host = await startInProcess({ home, packages: ['task-store', 'tasks'] })
    expect(host.output).toContain(`${file} was written by a newer Errand (format 99`)
    await expect
      .poll(() => host.output)
      .toContain('errand-tasks: waiting for the service errandStore')
    expect(await host.evaluate((ctx) => ctx.get('errandStore') === undefined)).toBe(true)
  })
})

it('shares one commit among the batches of a moment', async () => {
  const store = await open(scratchDir())
  const commits = []
  store.onCommit((commit) => commits.push(commit))
  await Promise.all(Array.from({ length: 100 }, (_, n) => store.write(put(`k${n}`))))
  expect(commits.filter(({ elsewhere }) => !elsewhere)).toHaveLength(1)
})

it("keeps one listener's exception from the others and from the writer", async () => {
  const reports = []
  const store = await open(scratchDir(), reports)
  const heard = []
  store.onCommit(({ elsewhere }) => elsewhere || expect.fail('Oops'))
  store.onCommit(({ namespaces }) => heard.push(...namespaces))
  expect(await store.write(put('a'))).toEqual({ applied: true })
  expect([heard, reports]).toEqual([['n'], ['a listener failed: Oops']])
})

it('shows a commit to no reader before it is synced, and tells its writers only then', async () => {
  const store = await open(scratchDir())
  const order = []
  const written = ['a', 'b', 'c', 'd'].map((key) => store.write(put(key)))
  await setImmediate()
  await Promise.all([
    written[0].then(() => order.push('acknowledged')),
    store.records('n').then((records) => order.push(records.length)),
  ])
  expect(order).toEqual(['acknowledged', 4])
})

it('hands back a first turn that was on its way when its worker stopped taking any', async () => {
  const store = await open(scratchDir())
  const claims = []
  const work = async () => {
    const options = { slots: 9, pinnedOnly: false, onWake() {}, onRejoin() {} }
    const worker = await store.work({ ...options, onTurn: (claim) => claims.push(claim) })
    worker.offer([{ kind: 'job', slot: true }])
    return worker
  }
  const first = await work()
  const undo = store.onCommit(() => first.drain())
  await store.write({ changes: [{ do: 'create', task: newTask() }] })
  undo()
  await first.close()
  await work()
  await expect.poll(() => claims).toMatchObject([{ wakes: [{ type: 'again' }] }])
})
