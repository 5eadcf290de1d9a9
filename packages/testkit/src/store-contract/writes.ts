import type { Change, Commit } from '@dsh-errand/task-store'
import { expect, it } from 'vitest'
import { type NewStore, newTask } from './fixture.ts'

const put = (key: string, task?: string): Change => ({
  do: 'put',
  namespace: 'n',
  key,
  value: key,
  task,
})

export function writesContract(fresh: NewStore): void {
  it('keeps what it acknowledged, odd characters included, when opened again', async () => {
    const { create, write, close, again } = await fresh()
    const odd = { text: 'nul \0, half \ud83d, 中文' }
    const id = await create({ spec: odd, body: odd, search: odd.text })
    await write(
      { do: 'append', task: id, events: [odd] },
      { do: 'put', namespace: 'n', key: 'k', value: odd },
    )
    await close()
    const { store } = await again()
    expect(await store.task(id)).toMatchObject({ spec: odd, body: odd, state: 'queued', seq: 2 })
    expect(await store.events(id, { after: 1 })).toMatchObject([{ seq: 2, event: odd }])
    expect(await store.record('n', 'k')).toEqual({ key: 'k', value: odd, version: 1 })
  })

  it('applies nothing of a batch whose condition fails, and names the condition', async () => {
    const { store, create } = await fresh()
    const first = await create({ key: 'k' })
    const task = newTask({ key: 'k' })
    const failed = { is: 'key-free', owner: 'ann', key: 'k' } as const
    const result = await store.write({ if: [failed], changes: [put('a'), { do: 'create', task }] })
    expect(result).toEqual({ applied: false, failed })
    expect([await store.task(task.id), await store.record('n', 'a')]).toEqual([
      undefined,
      undefined,
    ])
    expect((await store.taskByKey('ann', 'k'))?.id).toBe(first)
    expect(await store.taskByKey('bob', 'k')).toBeUndefined()
  })

  it('refuses a malformed batch whole, and keeps those that came with it', async () => {
    const { store } = await fresh()
    const create: Change = { do: 'create', task: newTask() }
    const batches = [[put('a')], [put('b'), create, create], [put('c')]]
    const results = await Promise.allSettled(batches.map((changes) => store.write({ changes })))
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
    expect((await store.records('n')).map(({ key }) => key)).toEqual(['a', 'c'])
  })

  it('refuses the later of two tasks with one key, also when they share a commit', async () => {
    const { store } = await fresh()
    const tasks = [newTask({ key: 'k' }), newTask({ key: 'k' }), newTask()]
    const results = await Promise.allSettled(
      tasks.map((task) => store.write({ changes: [{ do: 'create', task }] })),
    )
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
    expect((await store.tasks({ limit: 1 })).total).toBe(2)
  })

  it('reads and builds on what another process wrote since its own last commit', async () => {
    const one = await fresh()
    const two = await one.again()
    const task = await one.create({ body: 'first' })
    await two.write({ do: 'save', task, body: 'second' }, { do: 'append', task, events: ['two'] })
    expect(await one.store.task(task)).toMatchObject({ body: 'second', seq: 2 })
    await one.write({ do: 'append', task, events: ['one'] })
    expect(await one.store.task(task)).toMatchObject({ body: 'second', seq: 3 })
    const events = await one.store.events(task, { after: 1 })
    expect(events.map(({ event }) => event)).toEqual(['two', 'one'])
  })

  it('lets one of many racing writers win, in one process or two', async () => {
    const one = await fresh()
    const two = await one.again()
    const condition = { is: 'record', namespace: 'n', key: 'a', version: 0 } as const
    const results = await Promise.all(
      [one, two, one, two].map(({ store }) =>
        store.write({ if: [condition], changes: [put('a')] }),
      ),
    )
    expect(results.filter(({ applied }) => applied)).toHaveLength(1)
  })

  it("counts an owner's unfinished roots, also among batches that share a commit", async () => {
    const { store, create, child } = await fresh()
    await child(await create({ listed: false }))
    await create({ owner: 'bob' })
    const condition = { is: 'unfinished-below', owner: 'ann', count: 3 } as const
    const results = await Promise.all(
      [1, 2, 3].map(() =>
        store.write({ if: [condition], changes: [{ do: 'create', task: newTask() }] }),
      ),
    )
    expect(results.map(({ applied }) => applied)).toEqual([true, true, false])
  })

  it('pages records in key order, either way, within a prefix', async () => {
    const { store, write } = await fresh()
    await write(...['b/2', 'a', 'b/😀', 'b/1', 'b0', 'b/中', 'B/1'].map((key) => put(key)))
    await write(put('b/1'), { do: 'delete', namespace: 'n', key: 'b/2' })
    const keys = async (query: object) =>
      (await store.records('n', { prefix: 'b/', ...query })).map(({ key }) => key)
    expect(await keys({})).toEqual(['b/1', 'b/中', 'b/😀'])
    expect(await keys({ after: 'b/1', limit: 1 })).toEqual(['b/中'])
    expect(await keys({ after: 'b/😀', reverse: true })).toEqual(['b/中', 'b/1'])
    expect((await store.record('n', 'b/1'))?.version).toBe(2)
    expect(await store.records('other')).toEqual([])
  })

  it('never changes a finished task', async () => {
    const { store, create, write, work, end, holds } = await fresh()
    const { turn } = await work()
    const task = await create({ body: 'last' })
    const claim = await turn(task)
    expect(await holds({ is: 'finished', task })).toBe(false)
    await end(claim, { end: 'failed' })
    const before = await store.task(task)
    await write(
      { do: 'append', task, events: ['late'] },
      { do: 'save', task, body: 'late' },
      { do: 'wake', task, wake: { type: 'late' }, urgent: true },
      { do: 'ask', question: { id: 'q', task, root: task, audience: 'caller', body: null } },
      { do: 'pause', root: task, paused: true },
    )
    await end(claim, { end: 'completed' })
    expect(await store.task(task)).toEqual(before)
    expect(before).toMatchObject({ state: 'failed', body: 'last' })
    expect(await holds({ is: 'finished', task })).toBe(true)
  })

  it("shows a tree's open questions in its root's state, the caller's first", async () => {
    const { store, create, child, write, holds } = await fresh()
    const root = await create()
    const [one, two] = [await child(root), await child(root)]
    const waitingOn = async (id: string) => (await store.task(id))?.waitingOn
    await write({
      do: 'ask',
      question: { id: 'q1', task: one, root, audience: 'operator', body: 1 },
    })
    expect(await store.task(root)).toMatchObject({ state: 'input-required', waitingOn: 'operator' })
    await write({ do: 'ask', question: { id: 'q2', task: two, root, audience: 'caller', body: 2 } })
    expect([await waitingOn(root), await waitingOn(one)]).toEqual(['caller', 'operator'])
    expect((await store.questions({ root })).map(({ body }) => body)).toEqual([1, 2])
    expect(await store.questions({ audience: 'caller' })).toMatchObject([{ id: 'q2', task: two }])
    await write({ do: 'close', question: 'q2' })
    expect([await waitingOn(root), await waitingOn(two)]).toEqual(['operator', null])
    expect(await holds({ is: 'question-open', question: 'q1' })).toBe(true)
    expect(await holds({ is: 'question-open', question: 'q2' })).toBe(false)
    expect((await store.events(root)).map(({ event }) => event)).toMatchObject(
      [null, 'operator', 'caller', 'operator'].map((who) => ({ type: 'state', waitingOn: who })),
    )
  })

  it("finds an owner's children in one context, whatever their trees", async () => {
    const { store, create, child } = await fresh()
    const [one, other] = [await create({ context: 'c' }), await create()]
    const found = [await child(one, { context: 'c' }), await child(other, { context: 'c' })]
    await child(one, { context: 'd' })
    await child(one, { context: 'c', owner: 'bob' })
    const ids = async (more: { after?: string; limit: number }) =>
      (await store.childrenInContext({ owner: 'ann', context: 'c', ...more })).map(({ id }) => id)
    expect(await ids({ limit: 9 })).toEqual(found)
    expect([await ids({ limit: 1 }), await ids({ after: found[0], limit: 9 })].flat()).toEqual(
      found,
    )
  })

  it('removes a finished tree with its events and its own records, and frees its key', async () => {
    const { store, create, child, write, work, end, holds } = await fresh()
    const { turn } = await work()
    const root = await create({ key: 'k' })
    const leaf = await child(root)
    await write(put('mine', leaf), put('free'), { do: 'remove', root })
    expect((await store.unfinished(root)).map(({ id }) => id)).toEqual([root, leaf])
    await end(await turn(leaf), { end: 'completed' })
    expect(await store.children(root, { unfinished: true })).toEqual([])
    await end(await turn(root), { end: 'completed' })
    await write({ do: 'remove', root })
    expect([await store.task(leaf), await store.events(leaf)]).toEqual([undefined, []])
    expect((await store.records('n')).map(({ key }) => key)).toEqual(['free'])
    expect((await store.tasks({ limit: 1 })).total).toBe(0)
    expect(await holds({ is: 'key-free', owner: 'ann', key: 'k' })).toBe(true)
  })

  it("tells listeners of its own commits and of another process's", async () => {
    const one = await fresh()
    const two = await one.again()
    const commits: Commit[] = []
    one.store.onCommit((commit) => commits.push(commit))
    const id = await one.create()
    await expect.poll(() => commits.some(({ tasks }) => tasks.includes(id))).toBe(true)
    const sightings: Promise<unknown>[] = []
    one.store.onCommit(({ elsewhere, namespaces }) => {
      if (elsewhere || namespaces.includes('n')) sightings.push(one.store.record('n', 'a'))
    })
    await two.write(put('a'))
    await expect.poll(async () => (await Promise.all(sightings)).some(Boolean)).toBe(true)
  })

  it('gives back the tasks that a batch created or ended, as the commit left them', async () => {
    const { store, work } = await fresh()
    const task = newTask({ spec: 'spec', body: 'first' })
    const created = await store.write({ changes: [{ do: 'create', task }] })
    expect(created).toEqual({ applied: true, tasks: [await store.task(task.id)] })
    await (await work()).turn(task.id)
    const ending = { consumed: [], seen: 0, dueAt: null, urgent: false, end: 'failed' as const }
    const ended = await store.write({
      changes: [
        { do: 'save', task: task.id, body: 'last' },
        { do: 'end-turn', task: task.id, ...ending },
      ],
    })
    expect(ended).toEqual({ applied: true, tasks: [await store.task(task.id)] })
    expect(ended).toMatchObject({ tasks: [{ state: 'failed', spec: 'spec', body: 'last' }] })
    expect(await store.write({ changes: [put('a')] })).toEqual({ applied: true })
  })

  it('counts the versions of a record that one commit puts, deletes and puts again', async () => {
    const { store, write } = await fresh()
    await write(put('a'), put('a'), put('b'))
    await write(put('a'), { do: 'delete', namespace: 'n', key: 'b' }, put('b'))
    expect(await store.records('n')).toMatchObject([{ version: 3 }, { version: 1 }])
  })

  it("drops a task's own questions when it ends, and no others", async () => {
    const { store, create, child, write, work, end } = await fresh()
    const { turn } = await work()
    const root = await create()
    const [one, two] = [await child(root), await child(root)]
    await write(
      { do: 'ask', question: { id: 'q1', task: one, root, audience: 'caller', body: null } },
      { do: 'ask', question: { id: 'q2', task: two, root, audience: 'operator', body: null } },
    )
    expect(await store.questions({ after: 'q1', limit: 1 })).toMatchObject([{ id: 'q2' }])
    await end(await turn(one), { end: 'canceled' })
    expect(await store.questions()).toMatchObject([{ id: 'q2' }])
    expect((await store.task(root))?.waitingOn).toBe('operator')
  })

  it('keeps a feed in the order of the commits, without what was refused or trimmed', async () => {
    const one = await fresh()
    const two = await one.again()
    const publish = (entry: string): Change => ({ do: 'publish', entry })
    const entries = async (query = {}) =>
      (await two.store.feed({ limit: 9, ...query })).map(({ entry }) => entry)
    await one.write(publish('a'), publish('b'))
    await one.store.write({ if: [{ is: 'question-open', question: 'q' }], changes: [publish('x')] })
    await two.write(publish('c'))
    await expect.poll(entries).toEqual(['a', 'b', 'c'])
    const [a, b] = (await one.store.feed({ limit: 2 })).map(({ position }) => position)
    expect(await entries({ after: a, limit: 1 })).toEqual(['b'])
    expect(await entries({ reverse: true, limit: 2 })).toEqual(['c', 'b'])
    await one.write({ do: 'trim-feed', through: b ?? 0 }, publish('d'))
    await expect.poll(entries).toEqual(['c', 'd'])
  })
}
