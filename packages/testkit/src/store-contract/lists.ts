import type { StoredTask, TaskQuery } from '@dsh-errand/task-store'
import { expect, it } from 'vitest'
import type { StoreFixture, NewStore } from './fixture.ts'

/** Roots in every state, over two owners, kinds and contexts, beside tasks that no list shows. */
async function fill({
  store,
  create,
  child,
  write,
  work,
  end,
}: StoreFixture): Promise<StoredTask[]> {
  const { turn } = await work()
  const ids: string[] = []
  for (let n = 0; n < 36; n++) {
    const kind = n % 6 === 0 ? 'absent' : 'job'
    const task = await create({ kind, owner: n % 5 < 3 ? 'ann' : 'bob', context: `c${n % 4 < 2}` })
    ids.push(task)
    if (n % 6 === 1) await child(task)
    if (n % 6 === 2 || n % 6 === 3) {
      const audience = n % 6 === 2 ? 'caller' : 'operator'
      await write({ do: 'ask', question: { id: task, task, root: task, audience, body: null } })
    }
    if (n % 6 > 3) await end(await turn(task), { end: n % 6 === 4 ? 'completed' : 'failed' })
    else if (kind === 'job') await turn(task)
    if (n % 12 === 4) await write({ do: 'archive', root: task, archived: true })
  }
  await create({ listed: false })
  const tasks = await Promise.all(ids.map((id) => store.task(id)))
  return tasks
    .filter((task) => task !== undefined)
    .sort((a, b) => b.changedAt - a.changedAt || (a.id < b.id ? 1 : -1))
}

export function listsContract(fresh: NewStore): void {
  it('pages through exactly the roots that match, newest change first, with their total', async () => {
    const fixture = await fresh()
    const all = await fill(fixture)
    const middle = all[18]?.changedAt ?? 0
    const cases: [Omit<TaskQuery, 'limit'>, (task: StoredTask) => boolean][] = [
      [{}, () => true],
      [{ owner: 'bob' }, (task) => task.owner === 'bob'],
      [{ ownerPrefix: 'bo' }, (task) => task.owner === 'bob'],
      [{ kind: 'absent' }, (task) => task.kind === 'absent'],
      [{ archived: true }, (task) => task.archived],
      [{ archived: false, states: ['completed'] }, (t) => !t.archived && t.state === 'completed'],
      [{ owner: 'ann', context: 'ctrue' }, (t) => t.owner === 'ann' && t.context === 'ctrue'],
      [{ states: ['input-required'] }, (task) => task.waitingOn !== null],
      [{ states: ['input-required'], viewer: 'caller' }, (task) => task.waitingOn === 'caller'],
      [
        { states: ['working'], viewer: 'caller' },
        (task) => task.state === 'working' || task.waitingOn === 'operator',
      ],
      [{ changedSince: middle }, (task) => task.changedAt >= middle],
      [{ changedBefore: middle }, (task) => task.changedAt < middle],
    ]
    for (const [query, matches] of cases) {
      const expected = all.filter(matches)
      const seen: StoredTask[] = []
      for (let isLast = false; !isLast;) {
        const page = await fixture.store.tasks({ ...query, limit: 4, after: seen.at(-1) })
        expect(page.total, JSON.stringify(query)).toBe(expected.length)
        seen.push(...page.tasks)
        isLast = page.tasks.length < 4
      }
      expect(expected).not.toEqual([])
      expect(seen, JSON.stringify(query)).toEqual(expected)
    }
    expect((await fixture.store.tasks({ limit: 1, unlisted: true })).total).toBe(all.length + 1)
  })

  it('finds every word, in any case and in Chinese, and takes no character as a pattern', async () => {
    const { store, create } = await fresh()
    const [login, sale] = [
      await create({ search: 'Fix 登录页面 ÉCRAN' }),
      await create({ search: '50% off' }),
    ]
    const found = async (search: string) =>
      (await store.tasks({ search, limit: 9 })).tasks.map(({ id }) => id)
    expect(await found('écran 登录 FIX')).toEqual([login])
    expect(await found('%')).toEqual([sale])
    expect(await store.tasks({ search: 'fix off', limit: 9 })).toEqual({ tasks: [], total: 0 })
    expect(await found('f_x \' "')).toEqual([])
  })

  it('pages children oldest first', async () => {
    const { store, create, child } = await fresh()
    const root = await create()
    const [first, second] = [await child(root), await child(root), await child(root)]
    expect(await store.children(root, { after: first, limit: 1 })).toMatchObject([{ id: second }])
  })

  it('pages events by position', async () => {
    const { store, create, write } = await fresh()
    const task = await create()
    await write({ do: 'append', task, events: [2, 3] })
    await write({ do: 'append', task, events: [4, 5, 6] })
    const read = async (range: object) => (await store.events(task, range)).map(({ seq }) => seq)
    expect(await read({ after: 1, until: 4 })).toEqual([2, 3, 4])
    expect(await read({ after: 3, limit: 2 })).toEqual([4, 5])
    expect(await read({ after: 6 })).toEqual([])
  })

  it('lists a task with those that continue it at any remove', async () => {
    const { store, create } = await fresh()
    const first = await create()
    const second = await create({ continues: first })
    const later = [await create({ continues: second }), await create({ continues: first })]
    await create({ continues: await create(), search: first })
    const { tasks, total } = await store.tasks({ lineage: first, limit: 9 })
    expect([tasks.map(({ id }) => id).sort(), total]).toEqual([[first, second, ...later], 4])
    expect((await store.tasks({ lineage: first, states: ['failed'], limit: 9 })).total).toBe(0)
  })
}
