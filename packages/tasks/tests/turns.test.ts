import { existsSync, mkdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { done, failure, world } from './world.ts'

describe('starting', () => {
  it('runs a task to its output, and is claimed in the commit that creates it', async () => {
    const { tasks, define, log, heard } = await world()
    define('echo', ({ task, settings }) => done(`${settings.word} ${task.brief.text}`))
    const brief = { text: '\n  Fix the 登录 page\nand more' }
    const { task } = await tasks.start({ action: { echo: { word: 'do' } }, brief })
    expect(task).toMatchObject({ state: 'working', title: 'Fix the 登录 page', owner: 'operator' })
    expect(await tasks.settled(task.id)).toMatchObject({ output: `do ${brief.text}`, error: null })
    expect((await log(task.id)).map((event) => event.state)).toEqual(['working', 'completed'])
    await expect.poll(() => heard.settled.map(({ id }) => id)).toEqual([task.id])
  })

  it('starts once for a key, however many ask at the same time, and apart for each owner', async () => {
    const { tasks, define } = await world()
    let runs = 0
    define('count', () => done(++runs))
    const request = { action: { count: {} }, key: 'k', owner: 'ann' }
    const results = await Promise.all([1, 2, 3].map(() => tasks.start(request)))
    expect(results.filter(({ created }) => created)).toHaveLength(1)
    expect(new Set(results.map(({ task }) => task.id)).size).toBe(1)
    await tasks.settled(results[0].task.id)
    expect(await tasks.start(request)).toMatchObject({ created: false, task: { output: 1 } })
    expect((await tasks.start({ ...request, owner: 'bob' })).created).toBe(true)
    expect(await tasks.getByKey('ann', 'k')).toMatchObject({ key: 'k', owner: 'ann' })
  })

  it.each([
    [{ action: {} }, 'invalid-action', 'Found: none'],
    [{ action: { strict: {}, shell: {} } }, 'invalid-action', 'strict, shell'],
    [{ action: { strict: { n: 'x' } } }, 'invalid-settings', 'n: Invalid input'],
    [{ cwd: 'relative' }, 'invalid-request', 'cwd must be absolute'],
    [{ id: '../up' }, 'invalid-request', 'not a task id'],
    [{ context: 'a\0b' }, 'invalid-request', 'NUL'],
    [{ limits: { pool: 0 } }, 'invalid-request', 'limits.pool'],
    [{ timeout: 'soon' }, 'invalid-duration', '"soon"'],
  ])('refuses %j by name and stores nothing', async (request, code, words) => {
    const { tasks, define } = await world()
    define('strict', () => done(), { settings: z.object({ n: z.number().optional() }) })
    await expect(tasks.start({ action: { strict: {} }, ...request })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(words),
    })
    expect((await tasks.list({ limit: 1, unlisted: true })).total).toBe(0)
  })

  it('keeps what the executor prepares, and leaves a direct answer out of lists', async () => {
    const { tasks, define, run } = await world()
    define('ready', async (turn) => done(await turn.memo('plan')), {
      prepare: ({ brief }) => ({
        title: 'Prepared',
        keywords: ['wombat'],
        memo: { plan: [1] },
        direct: brief.text === 'ping',
      }),
    })
    expect(await run('ready')).toMatchObject({ title: 'Prepared', output: [1], direct: false })
    expect(await run('ready', { brief: { text: 'ping' } })).toMatchObject({ direct: true })
    expect((await tasks.list({ limit: 9, search: 'WOMBAT' })).total).toBe(1)
  })

  it('bounds what an owner has unfinished, and removes the folder of a refused task', async () => {
    const { tasks, gate, start } = await world()
    const slow = gate('slow')
    const first = await start('slow', { maxUnfinished: 1 })
    const id = tasks.newId()
    mkdirSync(tasks.folder(id), { recursive: true })
    await expect(start('slow', { id, maxUnfinished: 1 })).rejects.toMatchObject({
      code: 'too-many-tasks',
    })
    expect(existsSync(tasks.folder(id))).toBe(false)
    ;(await slow.turn(0)).end(done())
    await tasks.settled(first)
    await expect(start('slow', { maxUnfinished: 1 })).resolves.toBeTypeOf('string')
  })

  it("writes a plugin's records with the task, or neither", async () => {
    const { tasks, store, start } = await world()
    const alongside = {
      if: [{ is: 'record', namespace: 'slots', key: 'noon', version: 0 }],
      changes: [{ do: 'put', namespace: 'slots', key: 'noon', value: 'fired' }],
    }
    await start('later', { alongside })
    await expect(start('later', { alongside })).rejects.toMatchObject({ code: 'conflict' })
    expect((await tasks.list({ limit: 9 })).total).toBe(1)
    expect(await store.record('slots', 'noon')).toMatchObject({ value: 'fired', version: 1 })
  })
})

it('keeps the bounds of the task that it continues', async () => {
  const { define, run, dataRoot } = await world()
  define('show', ({ settings }) => done(settings))
  const bounds = { cwd: dataRoot, labels: { peer: 'ci' } }
  const { id } = await run('show', { ...bounds, defaults: { show: { access: 'read' } } })
  expect(await run('show', { continues: id })).toMatchObject({
    ...bounds,
    continues: id,
    output: { access: 'read' },
  })
  await expect(run('show', { continues: 'gone' })).rejects.toMatchObject({ code: 'task-not-found' })
})

describe('executors', () => {
  it('makes a task wait for an absent executor, and says for which', async () => {
    const { tasks, define, start } = await world()
    const id = await start('late')
    expect(await tasks.get(id)).toMatchObject({ state: 'queued', missingExecutor: 'late' })
    expect(await tasks.idle(id)).toBe(true)
    define('late', () => done('here'))
    expect(await tasks.settled(id)).toMatchObject({ output: 'here', missingExecutor: null })
  })

  it('refuses a kind that is taken', async () => {
    const { define } = await world()
    expect(() => define('human', done)).toThrow('already has an executor')
  })

  const cycle = {}
  cycle.self = cycle
  it.each([
    ['throws', () => Promise.reject(new Error('Oops')), 'Oops'],
    ['returns nothing', () => undefined, 'no valid outcome'],
    ['returns what JSON cannot hold', () => done(cycle), 'circular'],
    ['emits nothing', ({ emit }) => emit(undefined), 'has no type: undefined'],
    [
      "asks under the core's own topic",
      () => ({ status: 'input-required', question: { text: 'Again?', topic: 'recovery' } }),
      'is for the core',
    ],
    ['waits for nothing', () => ({ status: 'waiting' }), 'for no child and no time'],
    ['starts a malformed child', () => ({ status: 'waiting', start: [{}] }), 'exactly one key'],
  ])('fails the task of one that %s', async (_name, turn, words) => {
    const { define, run } = await world()
    define('bad', turn)
    const task = await run('bad')
    expect(task.state).toBe('failed')
    expect(task.error.message).toContain(words)
  })

  it('keeps NUL and half of a surrogate pair intact', async () => {
    const { define, run } = await world()
    const odd = 'a\0b\ud83dc'
    define('odd', ({ task }) => done(task.brief.text))
    expect((await run('odd', { brief: { text: odd }, key: odd })).output).toBe(odd)
  })

  it('lets nothing be written through a turn that has ended', async () => {
    const { tasks, gate, start, log, quiesce } = await world()
    const slow = gate('slow')
    const id = await start('slow')
    const old = await slow.turn(0)
    old.end({ status: 'waiting', until: 0, checkpoint: 'first' })
    const next = await slow.turn(1)
    old.emit({ type: 'text', text: 'stale' })
    await expect(old.save({ checkpoint: 'stale' })).rejects.toMatchObject({ code: 'turn-over' })
    await expect(old.startChild({ action: { slow: {} } })).rejects.toThrow('has ended')
    expect(next).toMatchObject({ reason: 'timer', checkpoint: 'first' })
    next.end(done())
    await tasks.settled(id)
    await quiesce()
    expect(JSON.stringify(await log(id))).not.toContain('stale')
  })
})

describe('children', () => {
  it('wakes the parent with each settled child once, and totals their tokens', async () => {
    const { define, run } = await world()
    define('leaf', ({ settings, addUsage }) => {
      addUsage({ input: 10, output: 1 })
      return settings.n === 3 ? failure() : done(settings.n)
    })
    const numbers = Array.from({ length: 40 }, (_, n) => n)
    define('fan', ({ reason, checkpoint = [], children }) => {
      const start = numbers.map((n) => ({ action: { leaf: { n } }, key: String(n) }))
      const seen = [...checkpoint, ...children.map((child) => Number(child.key))]
      if (seen.length >= numbers.length) return done(seen)
      return { status: 'waiting', checkpoint: seen, start: reason === 'started' ? start : [] }
    })
    const task = await run('fan')
    expect(task.output.toSorted((a, b) => a - b)).toEqual(numbers)
    expect(task.usage).toEqual({ input: 400, output: 40, cached: 0 })
  })

  it('hands down the directory, labels and defaults, which a stated setting overrides', async () => {
    const { define, run, dataRoot } = await world()
    define('leaf', ({ settings, task }) => done({ settings, labels: task.labels, cwd: task.cwd }))
    define('top', ({ children: [child] }) => {
      const action = { leaf: { model: 'own', access: undefined } }
      const start = [{ action, labels: { step: 's' }, defaults: { leaf: { preset: 'p' } } }]
      return child ? done(child.output) : { status: 'waiting', start }
    })
    const defaults = { leaf: { access: 'read', model: 'inherited' } }
    expect((await run('top', { defaults, labels: { peer: 'ci' }, cwd: dataRoot })).output).toEqual({
      settings: { access: 'read', model: 'own', preset: 'p' },
      labels: { peer: 'ci', step: 's' },
      cwd: dataRoot,
    })
  })

  it('lets a turn follow a child in place with a single slot, and start it only once', async () => {
    const { tasks, define, run } = await world({ slots: 1 })
    define('leaf', ({ addUsage }) => {
      addUsage({ output: 5 })
      return done('leaf')
    })
    define('tool', async (turn) => {
      const request = { action: { leaf: {} }, key: 'call' }
      const [one, two] = await Promise.all([turn.startChild(request), turn.startChild(request)])
      const child = await turn.park(tasks.settled(one.id, turn.signal))
      return done([child.output, one.id === two.id])
    })
    const task = await run('tool', { limits: { peer: 1 } })
    expect(task).toMatchObject({ output: ['leaf', true], usage: { output: 5 } })
  })
})

describe('limits', () => {
  it('runs no more turns than the host has slots, oldest first', async () => {
    const { tasks, gate, start, quiesce } = await world({ slots: 2 })
    const slow = gate('slow')
    const ids = [await start('slow'), await start('slow'), await start('slow'), await start('slow')]
    await slow.turn(1)
    await quiesce()
    expect((await tasks.list({ limit: 9, states: ['queued'] })).total).toBe(2)
    slow.turns[0].end(done())
    expect((await slow.turn(2)).task.id).toBe(ids[2])
    expect((await tasks.get(ids[3])).state).toBe('queued')
  })

  it("takes a context's tasks one at a time, apart from another owner's", async () => {
    const { tasks, gate, start } = await world()
    const slow = gate('slow')
    const [, second] = [
      await start('slow', { context: 'c' }),
      await start('slow', { context: 'c' }),
    ]
    const other = await start('slow', { context: 'c', owner: 'bob' })
    expect((await slow.turn(1)).task.id).toBe(other)
    expect((await tasks.get(second)).state).toBe('queued')
    slow.turns[0].end(done())
    expect((await slow.turn(2)).task.id).toBe(second)
  })

  it('starts no new turn in a paused tree, and goes on when it is continued', async () => {
    const { tasks, gate, start, quiesce } = await world()
    const slow = gate('slow')
    const id = await start('slow', { paused: true })
    expect(await tasks.get(id)).toMatchObject({ state: 'queued', paused: true })
    await tasks.setPaused(id, false)
    const first = await slow.turn(0)
    await tasks.setPaused(id, true)
    expect(await tasks.idle(id)).toBe(false)
    first.end({ status: 'waiting', start: [{ action: { slow: {} } }] })
    await expect.poll(() => tasks.idle(id)).toBe(true)
    await quiesce()
    expect(await tasks.children(id)).toMatchObject([{ state: 'queued', paused: true }])
    await tasks.setPaused(id, false)
    expect((await slow.turn(1)).task.parent).toBe(id)
  })
})

describe('watching', () => {
  it('gives every watcher the rest of the log from its snapshot, whenever it joins', async () => {
    const { tasks, define, start } = await world()
    const watchers = []
    const read = async (id) => {
      const { task, events } = await tasks.watch(id)
      return [...(await tasks.events(id, { until: task.seq })), ...(await Array.fromAsync(events))]
    }
    define('talk', async ({ task, emit, save }) => {
      for (let n = 0; n < 600; n++) {
        emit({ type: 'text', text: `${n} ` })
        emit({ type: 'status', text: String(n) })
        if (n % 100 > 0) continue
        watchers.push(read(task.id))
        await save({})
      }
      return done()
    })
    const id = await start('talk')
    await tasks.settled(id)
    const whole = await tasks.events(id)
    expect(whole.map(({ seq }) => seq)).toEqual(Array.from({ length: 1202 }, (_, n) => n + 1))
    for (const seen of await Promise.all([...watchers, read(id)])) expect(seen).toEqual(whole)
  })

  it('shows progress while the turn runs, with chunks in a row joined', async () => {
    const { tasks, gate, start } = await world()
    const slow = gate('slow')
    const { events } = await tasks.watch(await start('slow'))
    const turn = await slow.turn(0)
    for (const text of ['a', 'b', 'c']) turn.emit({ type: 'text', text })
    const { value } = await events[Symbol.asyncIterator]().next()
    expect(value.event).toEqual({ type: 'text', text: 'abc' })
  })

  it('ends a watch when its signal aborts or the core stops', async () => {
    const { tasks, start, close } = await world()
    const id = await start('absent')
    const aborter = new AbortController()
    const byAbort = Array.fromAsync((await tasks.watch(id, { signal: aborter.signal })).events)
    const byStop = Array.fromAsync((await tasks.watch(id)).events)
    const settled = tasks.settled(id).catch((error) => error.code)
    aborter.abort()
    expect(await byAbort).toEqual([])
    await close()
    expect([await byStop, await settled]).toEqual([[], 'unloaded'])
  })
})

it('archives and deletes only a finished root, with its folder and memos', async () => {
  const { tasks, gate, start } = await world()
  const slow = gate('slow')
  const id = await start('slow')
  mkdirSync(tasks.folder(id), { recursive: true })
  await expect(tasks.remove(id)).rejects.toMatchObject({ code: 'task-unfinished' })
  ;(await slow.turn(0)).end({ ...done(), memo: { kept: 1 } })
  await tasks.settled(id)
  await tasks.setArchived(id, true)
  expect((await tasks.list({ limit: 9, archived: false })).total).toBe(0)
  expect(await tasks.memo(id, 'kept')).toBe(1)
  await tasks.remove(id)
  expect([await tasks.get(id), await tasks.memo(id, 'kept')]).toEqual([undefined, undefined])
  expect(existsSync(tasks.folder(id))).toBe(false)
  await expect(tasks.cancel(id)).rejects.toMatchObject({ code: 'task-not-found' })
})
