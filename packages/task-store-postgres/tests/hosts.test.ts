/** The real core on each of several hosts, all in this process. */
import { existsSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { hasPostgres, scratchDir } from '@dsh-errand/testkit'
import { beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { aborted, done, world } from '../../tasks/tests/world.ts'
import { openStore, startServer } from './database.ts'
import { startLink } from './link.ts'

describe.skipIf(!hasPostgres("a cluster's hosts"))('hosts', () => {
  let server
  let url
  beforeAll(async () => {
    server = await startServer()
  })
  beforeEach(async () => {
    url = await server.newDatabase()
  })

  /** Its executors `talk`, `build` and `roam` answer with its name. */
  async function startHost(host, { slots = 8, via = url, ...options } = {}) {
    const open = (dataRoot) => openStore(via, { host, dataRoot, ...options })
    const own = await world({ slots, open })
    own.define('talk', () => done(host), { keeps: 'conversation' })
    own.define('build', () => done(host), { keeps: 'directory' })
    own.define('roam', () => done(host))
    const where = async (kind, request) => (await own.run(kind, request)).output
    const states = async () =>
      Object.fromEntries((await own.store.cluster.hosts()).map(({ name, state }) => [name, state]))
    return { ...own, where, states }
  }

  it('keeps a conversation on the host that has it, whichever host is asked', async () => {
    const [a, b] = [await startHost('a'), await startHost('b')]
    expect(await a.where('talk', { context: 'one' })).toBe('a')
    expect(await b.run('talk', { context: 'one' })).toMatchObject({ output: 'a', hosts: ['a'] })
    expect(await b.where('talk', { context: 'two' })).toBe('b')
    expect(await b.where('roam', { context: 'one' })).toBe('b')
  })

  it("keeps a run's steps with its directory, also when it is resumed, and spreads others", async () => {
    const [a, b] = [await startHost('a', { slots: 1 }), await startHost('b')]
    const steps = (kind) => [1, 2, 3].map((n) => ({ key: `${n}`, action: { [kind]: {} } }))
    const run = ({ reason, settings, children, checkpoint = [] }) => {
      if (reason === 'started') return { status: 'waiting', start: steps(settings.of) }
      const hosts = [...checkpoint, ...children.map(({ output }) => output)]
      return hosts.length < 3 ? { status: 'waiting', checkpoint: hosts } : done(hosts)
    }
    for (const host of [a, b]) host.define('flow', run, { takesSlot: false })
    const flow = async (host, of, request) =>
      host.tasks.settled((await host.tasks.start({ action: { flow: { of } }, ...request })).task.id)

    const first = await flow(a, 'roam', { cwd: scratchDir() })
    expect(first.output).toEqual(['a', 'a', 'a'])
    expect((await flow(b, 'roam', { continues: first.id })).output).toEqual(['a', 'a', 'a'])
    expect(new Set((await flow(a, 'build')).output).size).toBe(1)
    const busy = a.gate('busy')
    await a.start('busy')
    await busy.turn(0)
    expect((await flow(a, 'roam')).output).toEqual(['b', 'b', 'b'])
  })

  it('hands the work of a host that stops to another', async () => {
    const [a, b] = [await startHost('a'), await startHost('b')]
    const first = a.gate('long', { keeps: 'conversation' })
    const id = await a.start('long', { context: 'new', cwd: scratchDir() })
    await (await first.turn(0)).save({ checkpoint: 'half' })
    b.define('long', ({ reason, checkpoint }) => done([reason, checkpoint]))
    await a.close()
    expect(await b.tasks.settled(id)).toMatchObject({
      output: ['recovered', 'half'],
      hosts: ['a', 'b'],
      attempt: 1,
    })
    expect(await b.states()).toEqual({ a: 'stopped', b: 'running' })
  })

  it('asks before a conversation is left behind, and goes on by itself when its host is back', async () => {
    const [a, b] = [await startHost('a'), await startHost('b')]
    await a.where('talk', { context: 'c' })
    await a.close()
    const id = await b.start('talk', { context: 'c', title: 'Hello' })
    expect(await b.question(id)).toMatchObject({
      topic: 'host',
      audience: 'operator',
      text: expect.stringContaining('"Hello" needs its conversation on the host a'),
    })
    expect(await b.store.cluster.hosts()).toMatchObject([{ name: 'a', tied: 1 }, { tied: 0 }])
    await startHost('a')
    expect(await b.tasks.settled(id)).toMatchObject({ output: 'a', hosts: ['a'] })
    expect(await b.tasks.questions()).toEqual([])
  })

  it('moves, fails or cancels what waits for a host, or frees it all when the host is retired', async () => {
    const [a, b] = [await startHost('a'), await startHost('b')]
    for (const context of ['move', 'fail', 'retire']) await a.where('talk', { context })
    await expect(b.store.cluster.retire('a')).rejects.toMatchObject({ code: 'host-in-use' })
    await a.close()
    const stuck = async (context) => {
      const id = await b.start('talk', { context })
      return { id, question: (await b.question(id)).id }
    }
    const [moved, behind] = [await stuck('move'), await stuck('move')]
    const [failed, canceled, freed] = [
      await stuck('fail'),
      await stuck('fail'),
      await stuck('retire'),
    ]
    await b.tasks.answer(moved.question, { choice: 'move' })
    await b.tasks.answer(failed.question, { choice: 'fail' })
    await b.tasks.cancel(canceled.id)
    const ended = [moved, behind, failed, canceled].map(({ id }) => b.tasks.settled(id))
    expect(await Promise.all(ended)).toMatchObject([
      { output: 'b' },
      { output: 'b' },
      { error: { code: 'host-gone' } },
      { state: 'canceled' },
    ])
    expect(await b.tasks.questions()).toMatchObject([{ task: freed.id }])
    await b.store.cluster.retire('a')
    expect((await b.tasks.settled(freed.id)).output).toBe('b')
    expect(await b.states()).toEqual({ b: 'running' })
    await expect(b.store.cluster.retire('a')).rejects.toMatchObject({ code: 'host-not-found' })
  })

  it('asks when a task that has yet to begin finds its directory on no running host', async () => {
    const [a, b] = [await startHost('a'), await startHost('b')]
    const cwd = scratchDir()
    const id = await a.start('build', { cwd, paused: true })
    await a.close()
    rmSync(cwd, { recursive: true })
    await b.tasks.setPaused(id, false)
    expect((await b.question(id)).text).toContain(`the directory ${cwd} on the host a`)
  })

  it('ties no directory, and moves a conversation unasked, on a shared filesystem', async () => {
    const shared = { sharesFiles: true }
    const [a, b] = [await startHost('a', shared), await startHost('b', shared)]
    const first = await a.run('build', { cwd: scratchDir() })
    expect(await b.where('build', { continues: first.id })).toBe('b')
    await a.where('talk', { context: 'c' })
    expect(await b.where('talk', { context: 'c' })).toBe('a')
    await a.close()
    expect(await b.where('talk', { context: 'c' })).toBe('b')
  })

  it('leaves a file of over 64 MiB on its host', async () => {
    const a = await startHost('a')
    const files = [1, 64 * 1024 * 1024 + 1].map((size) => {
      const path = join(scratchDir(), 'file')
      writeFileSync(path, '')
      truncateSync(path, size)
      return { name: 'file', path }
    })
    const root = await a.start('roam', { brief: { text: '', files } })
    expect(await a.store.cluster.files({ root })).toMatchObject([{ path: files[0].path }])
  })

  it('tells the host that ran a deleted task, once its executor is there, who else is left', async () => {
    const [a, b] = [await startHost('a'), await startHost('b')]
    const told = []
    const keep = (host) =>
      host.define('keep', () => ({ ...done(), refs: { file: 'notes' } }), {
        async afterRemove(tasks) {
          for (const { id, refs, others } of tasks) {
            const left = (await Array.fromAsync(others())).map((other) => other.id)
            told.push([host.store.cluster.host, id, refs.file, left])
          }
          return []
        },
      })
    const leave = keep(b)
    const [one, two] = [
      await a.run('keep', { context: 'c' }),
      await a.run('keep', { context: 'c' }),
    ]
    await a.tasks.remove(one.id)
    await expect.poll(() => told).toEqual([['b', one.id, 'notes', [two.id]]])
    await leave()
    keep(a)
    await a.tasks.remove(two.id)
    keep(b)
    await expect.poll(() => told.slice(1)).toEqual([['b', two.id, 'notes', []]])
  })

  it('keeps the requests of several hosts within one budget', async () => {
    const hosts = [await startHost('a', { slots: 1 }), await startHost('b')]
    let requests = 0
    const spend = async ({ reason, budget }) => {
      while (reason !== 'stopping') {
        const reservation = await budget.reserve({ input: 90, output: 10 })
        requests += 1
        await reservation.settle(100)
      }
      return done()
    }
    const start = Array.from({ length: 4 }, () => ({ action: { spend: {} } }))
    const bound = async ({ reason, budget }) => {
      if (reason === 'budget') return done((await budget.standing()).underWay.tokens)
      await budget.update({ left: { tokens: 1950 } })
      return { status: 'waiting', start }
    }
    for (const host of hosts) {
      host.define('spend', spend)
      host.define('bound', bound, { takesSlot: false })
    }
    expect([(await hosts[0].run('bound')).output, requests]).toEqual([2000, 20])
  })

  it('takes files to the host that runs the task and back, and deletes them on both', async () => {
    const [a, b] = [await startHost('a'), await startHost('b')]
    const file = (folder, name) => {
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, name), `${name} \0 内容`)
      return { name, path: join(folder, name) }
    }
    b.define('read', ({ task, reply, emit }) => {
      if (!reply) return { status: 'input-required', question: { text: 'More?' } }
      const parts = [{ file: file(b.tasks.folder(task.id), 'made') }]
      emit({ type: 'artifact', id: 'x', parts })
      return done([...task.brief.files, ...reply.answer.files].map(({ path }) => path))
    })
    const id = a.tasks.newId()
    const outside = scratchDir()
    const files = [file(a.tasks.folder(id), 'upload'), file(outside, 'attached')]
    await a.start('read', { id, brief: { text: '', files } })
    await a.tasks.answer((await a.question(id)).id, { files: [file(outside, 'answer')] })
    const { output: paths } = await a.tasks.settled(id)
    expect(paths.filter((path) => !path.startsWith(b.tasks.folder(id)))).toEqual([])
    expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(
      ['upload', 'attached', 'answer'].map((name) => `${name} \0 内容`),
    )
    const { parts } = (await a.log(id)).find(({ type }) => type === 'artifact')
    const { path } = await a.tasks.localFile(parts[0].file)
    expect([path, readFileSync(path, 'utf8')]).toEqual([
      join(a.tasks.folder(id), 'made'),
      'made \0 内容',
    ])

    await a.tasks.remove(id)
    await expect.poll(() => existsSync(b.tasks.folder(id))).toBe(false)
    expect(await a.store.cluster.files({ root: id })).toEqual([])
  })

  it('names the host that lacks something', async () => {
    const [a, b] = [await startHost('a'), await startHost('b')]
    const lack = () => Promise.reject(new ErrandError('credential-missing', 'KEY has no value.'))
    b.define('late', lack)
    a.define('early', lack, { prepare: lack })
    expect((await a.run('late')).error.message).toBe('KEY has no value. (On the host b.)')
    await expect(a.start('early')).rejects.toThrow('KEY has no value. (On the host a.)')
  })

  it('stops the turn of a host that is cut off, takes it over, and refuses its late outcome', async () => {
    const link = await startLink(url)
    const [a, b] = [
      await startHost('a', { via: link.url, heartbeatMs: 10_000 }),
      await startHost('b'),
    ]
    const [began, stopped] = [Promise.withResolvers(), Promise.withResolvers()]
    a.define('long', async ({ signal }) => {
      began.resolve()
      await aborted(signal).catch(stopped.resolve)
      return done('late')
    })
    const id = await a.start('long')
    await began.promise
    const next = b.gate('long')
    link.silence()
    expect(await stopped.promise).toMatchObject({ code: 'unloaded' })
    const turn = await next.turn(0)
    expect([turn.reason, await b.states()]).toEqual(['recovered', { a: 'lost', b: 'running' }])

    link.up()
    await expect.poll(b.states).toEqual({ a: 'running', b: 'running' })
    await a.close()
    turn.end(done('taken over'))
    expect(await b.tasks.settled(id)).toMatchObject({ output: 'taken over', hosts: ['a', 'b'] })
  })

  it('does not blame an executor that is kept from stopping by a store that is away', async () => {
    const a = await startHost('a')
    const away = new ErrandError('store-unavailable', 'The store is away.')
    const { record } = a.store
    const reading = Promise.withResolvers()
    a.define('reading', async ({ reason, memo }) => {
      if (reason === 'stopping') return done()
      a.store.record = (namespace, key) =>
        key === 'wanted' ? Promise.reject(away) : record.call(a.store, namespace, key)
      reading.resolve()
      return done(await memo('wanted'))
    })
    const id = await a.start('reading')
    await reading.promise
    await a.tasks.cancel(id)
    expect(await a.tasks.settled(id)).toMatchObject({ state: 'canceled' })
    a.store.record = record
    expect(a.heard.reports).toEqual([])
  })

  it('fails no attempt and drops no outcome or watcher while the database is away', async () => {
    const link = await startLink(url)
    const a = await startHost('a', { via: link.url })
    const [down, refused] = [Promise.withResolvers(), Promise.withResolvers()]
    const finishing = a.gate('finishing', { repeatable: false })
    a.define('reading', async ({ task }) => {
      await down.promise
      const read = await a.tasks.get(task.id).finally(() => refused.resolve())
      return done(read.attempt)
    })
    const ids = [await a.start('finishing'), await a.start('reading')]
    const turn = await finishing.turn(0)
    await expect.poll(async () => (await a.tasks.get(ids[1])).state).toBe('working')
    link.down()
    const ended = Promise.all(ids.map((id) => a.tasks.settled(id)))
    turn.end(done('kept'))
    down.resolve()
    await refused.promise
    link.up()
    expect(await ended).toMatchObject([{ output: 'kept' }, { output: 1 }])
    expect(finishing.turns).toHaveLength(1)
  })
})
