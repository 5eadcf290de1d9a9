import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { newTask } from '../../testkit/src/store-contract/fixture.ts'
import { backUpStore } from '../src/sqlite/backup.ts'
import { keysIn, launch, open, leadersOf, put } from './processes.ts'

const twenty = (prefix) => Array.from({ length: 20 }, (_, n) => `${prefix}${10 + n}`)

const isStopped = (pid) =>
  execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).startsWith('T')

/** As an agent's `read` or a file view does, which drops the process's locks. */
const readEveryFile = ({ store, fs: files }) => {
  for (const entry of files.readdirSync(store.dataRoot, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) files.readFileSync(`${entry.parentPath}/${entry.name}`)
  }
}

/** What `sqlite3` or an older Errand does: it opens the file, runs this, and closes it. */
function outsider(dataRoot, sql) {
  const script = `const db = new (require('node:sqlite').DatabaseSync)(process.argv[1])
    try { db.exec(process.argv[2]) } catch (error) { console.log(error.message) } finally { db.close() }`
  const args = ['-e', script, join(dataRoot, 'tasks.db'), sql]
  return spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout.trim()
}

async function worker(store, pinnedOnly = false) {
  const claims = []
  const onTurn = (claim) => claims.push(claim)
  const handle = await store.work({ slots: 9, pinnedOnly, onTurn, onWake() {}, onRejoin() {} })
  handle.offer([{ kind: 'job', slot: true }])
  return claims
}

describe('after the leader has read its own files', () => {
  it('loses nothing to another Errand process and a kill', async () => {
    const dataRoot = scratchDir()
    const host = launch(dataRoot)
    await host.run(readEveryFile)
    const command = await open(dataRoot)
    await command.write(put('a'))
    await command.close()
    await host.write(...twenty('k'))
    await host.kill()
    expect(await keysIn(await open(dataRoot))).toEqual(['a', ...twenty('k')])
  })

  it('lets another program read, but not write or move the log', async () => {
    const dataRoot = scratchDir()
    const host = launch(dataRoot)
    await host.write('a')
    expect(outsider(dataRoot, 'SELECT * FROM records')).toBe('database is locked')
    await host.run(readEveryFile)
    expect(outsider(dataRoot, 'SELECT * FROM records')).toBe('')
    for (const sql of ['DELETE FROM records', 'PRAGMA wal_checkpoint(TRUNCATE)']) {
      expect(outsider(dataRoot, sql)).toMatch(/readonly/u)
    }
    await host.write(...twenty('k'))
    await host.kill()
    expect(outsider(dataRoot, 'SELECT * FROM records')).toBe('')
    expect(await keysIn(await open(dataRoot))).toEqual(['a', ...twenty('k')])
  })

  it('does not take its worker for dead', async () => {
    const dataRoot = scratchDir()
    const host = await open(dataRoot)
    const claims = await worker(host)
    const command = launch(dataRoot)
    const task = newTask()
    const pin = { do: 'pin', root: task.id, worker: await command.run(({ work }) => work(true)) }
    await host.write({ changes: [{ do: 'create', task }, pin] })
    await command.run(readEveryFile)
    await host.close()
    const next = await open(dataRoot)
    const later = await worker(next)
    await next.write(put('a'))
    expect([claims, later]).toEqual([[], []])
    await command.kill()
    await expect
      .poll(() => later.map(({ wakes }) => wakes))
      .toMatchObject([[{ type: 'recovered' }]])
  })
})

describe('a process that is stopped', () => {
  it('holds up no host that started after it', async () => {
    const dataRoot = scratchDir()
    const command = launch(dataRoot)
    await command.run(({ work }) => work(true))
    const [first] = leadersOf(dataRoot)
    const host = await open(dataRoot)
    await worker(host)
    await expect.poll(() => leadersOf(dataRoot).some((name) => name !== first)).toBe(true)
    await command.write('a')
    command.signal('SIGSTOP')
    // More than its socket holds, in notices of commits.
    const long = (key) => ({ changes: [{ do: 'delete', namespace: 'x'.repeat(50_000), key }] })
    for (const key of twenty('k')) await host.write(long(key))
    await host.write(put('b'))
    command.signal('SIGCONT')
    await command.write('c')
    expect(await keysIn(host)).toEqual(['a', 'b', 'c'])
  })

  it('is given no more turns, until it goes on', async () => {
    const dataRoot = scratchDir()
    const host = await open(dataRoot)
    // With a worker of its own it stays the leader.
    await host.work({ slots: 1, pinnedOnly: false })
    const other = launch(dataRoot)
    await other.run(({ work }) => work(false))
    await other.write('a')
    const claims = await worker(host)
    const starter = await open(dataRoot)
    const isTakenHere = async () => {
      const task = newTask()
      await starter.write({ changes: [{ do: 'create', task }] })
      return claims.some((claim) => claim.task.id === task.id)
    }
    other.signal('SIGSTOP')
    // So seldom that the other never runs out of slots.
    await expect.poll(isTakenHere, { interval: 1000 }).toBe(true)
    other.signal('SIGCONT')
    await other.write('b')
    const taken = () => other.run((inside) => inside.claims.length)
    const before = await taken()
    await expect.poll(() => isTakenHere().then(taken)).toBeGreaterThan(before)
  })

  it('lets go of the store on Ctrl-Z, and keeps its turn', async () => {
    const dataRoot = scratchDir()
    const command = launch(dataRoot)
    const task = newTask()
    await command.run(({ work }) => work(false))
    await command.run(({ store }, batch) => store.write(batch), {
      changes: [{ do: 'create', task }],
    })
    command.signal('SIGTSTP')
    await expect.poll(() => leadersOf(dataRoot).length === 0 && isStopped(command.pid)).toBe(true)
    const host = await open(dataRoot)
    const claims = await worker(host)
    await host.write(put('a'))
    command.signal('SIGCONT')
    await command.write('b')
    expect(await keysIn(host)).toEqual(['a', 'b'])
    expect([claims, await command.run((inside) => inside.claims.length)]).toEqual([[], 1])
  })

  it('is named if it is the leader, and what was sent to it is applied once', async () => {
    const dataRoot = scratchDir()
    const host = launch(dataRoot)
    await host.write('a')
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => vi.useRealTimers())
    const reports = []
    const store = await open(dataRoot, reports)
    host.signal('SIGSTOP')
    await expect.poll(() => isStopped(host.pid)).toBe(true)
    const [written, read] = [store.write(put('a')), store.task('')]
    vi.advanceTimersByTime(11_000)
    const refusal = { code: 'store-unavailable', message: expect.stringContaining(`${host.pid}`) }
    await expect(read).rejects.toMatchObject(refusal)
    await expect(store.write(put('refused'))).rejects.toMatchObject(refusal)
    host.signal('SIGCONT')
    expect(await written).toEqual({ applied: true })
    expect(await store.records('n')).toMatchObject([{ key: 'a', version: 2 }])
    expect(reports).toEqual([refusal.message, expect.stringContaining('works again')])
  })
})

it('gives a task to the host that started it', async () => {
  const dataRoot = scratchDir()
  const first = await open(dataRoot)
  const claims = [await worker(first)]
  const second = await open(dataRoot)
  claims.push(await worker(second))
  const tasks = [newTask(), newTask()]
  await second.write({ changes: [{ do: 'create', task: tasks[1] }] })
  await first.write({ changes: [{ do: 'create', task: tasks[0] }] })
  await expect.poll(() => claims.flat()).toHaveLength(2)
  expect(claims).toMatchObject(tasks.map(({ id }) => [{ task: { id } }]))
})

it('applies a batch once and hands its turn over, if the leader dies before it replies', async () => {
  const dataRoot = scratchDir()
  const leader = launch(dataRoot)
  await leader.run(({ work }) => work(false))
  await leader.run(({ store }) => {
    store.onCommit(
      ({ namespaces }) => namespaces.includes('n') && process.kill(process.pid, 'SIGKILL'),
    )
  })
  const store = await open(dataRoot)
  const claims = []
  const onTurn = (claim) => claims.push(claim)
  const own = await store.work({ slots: 1, pinnedOnly: true, onTurn, onWake() {}, onRejoin() {} })
  own.offer([{ kind: 'job', slot: true }])
  const task = newTask()
  const pin = { do: 'pin', root: task.id, worker: own.id }
  const result = await store.write({ changes: [{ do: 'create', task }, pin, ...put('a').changes] })
  await leader.exited
  expect(result).toMatchObject({ applied: true, tasks: [{ id: task.id, turn: 'running' }] })
  expect(await store.records('n')).toMatchObject([{ version: 1 }])
  expect(claims).toMatchObject([{ task: { id: task.id, epoch: 1 }, wakes: [] }])
})

it('counts every write once among processes that start together and whose leaders are killed', async () => {
  const dataRoot = scratchDir()
  const count = async ({ store }, key) => {
    globalThis.counted = 0
    globalThis.counting = (async () => {
      while (!globalThis.isOver) {
        await store.write({ changes: [{ do: 'put', namespace: 'n', key, value: null }] })
        globalThis.counted += 1
      }
    })()
  }
  const isLeader = async ({ store, fs: files, work }) =>
    files.existsSync(`${store.dataRoot}/sockets/${(await work(true)).split('.')[0]}.owner`)
  const alive = new Map(['a', 'b', 'c', 'd'].map((key) => [key, launch(dataRoot)]))
  await Promise.all([...alive].map(([key, one]) => one.run(count, key)))
  while (alive.size > 2) {
    for (const [key, one] of alive) {
      if (alive.size > 2 && (await one.run(isLeader)) && alive.delete(key)) await one.kill()
    }
  }
  for (const [key, one] of alive) {
    const [counted, record] = await one.run(async ({ store }, own) => {
      globalThis.isOver = true
      await globalThis.counting
      return [globalThis.counted, await store.record('n', own)]
    }, key)
    expect(record.version).toBe(counted)
  }
})

it('serves nobody who has not shown that they may write in its folder', async () => {
  const dataRoot = scratchDir()
  const store = await open(dataRoot)
  const socket = connect(join(dataRoot, 'sockets', leadersOf(dataRoot)[0].replace('.owner', '')))
  socket.write(`${JSON.stringify({ id: 1, method: 'write', args: [put('a')] })}\n`)
  let heard = ''
  await once(
    socket.on('data', (data) => (heard += data)),
    'close',
  )
  expect([heard.includes('accepted'), await keysIn(store)]).toEqual([false, []])
  expect(fs.statSync(join(dataRoot, 'sockets')).mode & 0o777).toBe(0o700)
})

it.each(['linux', 'darwin'])(
  'is shared on %s from a path too long for a socket, with any text',
  async (platform) => {
    const real = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
    onTestFinished(() => real.mockRestore())
    const dataRoot = join(scratchDir(), '长'.repeat(60), 'x'.repeat(100))
    const [one, two] = [await open(dataRoot), await open(dataRoot)]
    const odd = `a\u2028b\u2029\r\n\0\ud83d${'中'.repeat(100_000)}`
    await two.write(put('a', odd))
    expect([(await one.record('n', 'a')).value, (await two.record('n', 'a')).value]).toEqual([
      odd,
      odd,
    ])
    await Promise.all([one.close(), two.close()])
    expect(fs.readdirSync(join(dataRoot, 'sockets'))).toEqual([])
  },
)

it('is found again after its sockets have been deleted', async () => {
  const dataRoot = scratchDir()
  const first = await open(dataRoot)
  const before = fs.readdirSync(join(dataRoot, 'sockets'))
  fs.rmSync(join(dataRoot, 'sockets'), { recursive: true })
  await expect.poll(() => fs.readdirSync(join(dataRoot, 'sockets'))).toEqual(before)
  await (await open(dataRoot)).write(put('a'))
  expect(await keysIn(first)).toEqual(['a'])
})

it('backs up one moment of a store whose leader writes all the time', async () => {
  const dataRoot = scratchDir()
  await launch(dataRoot).run(async ({ store }) => {
    const keys = Array.from({ length: 500 }, (_, n) => `k${n}`)
    const changes = keys.map((key) => ({ do: 'put', namespace: 'n', key, value: key.repeat(50) }))
    const write = () => store.write({ changes }).then(() => setImmediate(write))
    await write()
  })
  const store = await open(dataRoot)
  const check = async (copy) => {
    const records = await copy.records('n')
    expect([records.length, new Set(records.map(({ version }) => version)).size]).toEqual([500, 1])
  }
  for (const _ of [1, 2, 3, 4, 5]) await backUpStore(store, scratchDir(), check)

  const hidden = scratchDir()
  const backUp = (folder) => store.backUp(folder === hidden ? join(hidden, 'absent') : folder)
  await backUpStore({ dataRoot, backUp }, hidden, check)
  expect(fs.readdirSync(dataRoot).filter((name) => name.startsWith('backup'))).toEqual([])
})

it('does not work through a leader of another version', async () => {
  const sockets = join(scratchDir(), 'sockets')
  fs.mkdirSync(sockets)
  fs.writeFileSync(join(sockets, 'other.owner'), '')
  const greeting = `${JSON.stringify({ challenge: 'c', pid: 1, format: 99 })}\n`
  await using other = createServer((socket) => socket.end(greeting))
  await once(other.listen(join(sockets, 'other')), 'listening')
  await expect(open(join(sockets, '..'))).rejects.toThrow('another version of Errand')
})
