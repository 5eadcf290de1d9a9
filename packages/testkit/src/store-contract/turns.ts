import type { Change, Claim } from '@dsh-errand/task-store'
import { expect, it } from 'vitest'
import { type NewStore, newTask } from './fixture.ts'

const wake = (task: string, type: string): Change => ({ do: 'wake', task, wake: { type } })
const types = ({ wakes }: Claim) => wakes.map(({ type }) => type)

export function turnsContract(fresh: NewStore): void {
  it('gives a task one turn at a time, and refuses a write from an older one', async () => {
    const { create, write, work, end, holds } = await fresh()
    const { turn, turnCount, woken } = await work()
    const task = await create()
    const first = await turn(task)
    expect(first.task).toMatchObject({ state: 'working', turn: 'running' })
    await write(wake(task, 'a'))
    await expect.poll(() => woken).toContain(task)
    expect(await turnCount(task)).toBe(1)
    expect(await holds({ is: 'turn', task, epoch: first.task.epoch })).toBe(true)
    await end(first)
    const second = await turn(task, 2)
    expect(await holds({ is: 'turn', task, epoch: first.task.epoch })).toBe(false)
    await end(second)
    expect(await holds({ is: 'turn', task, epoch: second.task.epoch })).toBe(false)
    expect(await turnCount(task)).toBe(2)
  })

  it('gives a turn all pending wake-ups, and deletes only those that it consumed', async () => {
    const { store, create, write, work, end } = await fresh()
    const task = await create()
    await write(wake(task, 'a'), wake(task, 'b'))
    const { turn, turnCount } = await work()
    const first = await turn(task)
    expect(types(first)).toEqual(['a', 'b'])
    await end(first, { consumed: first.wakes.slice(0, 1).map(({ id }) => id) })
    expect(await turnCount(task)).toBe(1)
    expect(await store.task(task)).toMatchObject({ turn: 'none', runningSince: null })
    await write(wake(task, 'c'))
    expect(types(await turn(task, 2))).toEqual(['b', 'c'])
  })

  it('wakes a task at its time, and not before, however far off that is', async () => {
    const { create, work, end } = await fresh()
    const { turn, turnCount } = await work()
    const [soon, far] = [await create(), await create()]
    await end(await turn(far), { dueAt: Date.now() + 400 * 86_400_000 })
    const dueAt = Date.now() + 100
    await end(await turn(soon), { dueAt })
    const woken = await turn(soon, 2)
    expect(types(woken)).toEqual(['timer'])
    expect(woken.task.runningSince).toBeGreaterThanOrEqual(dueAt)
    expect(await turnCount(far)).toBe(1)
  })

  it('hands out only the kinds that a worker offers, but an urgent turn of any', async () => {
    const { store, create, write, work } = await fresh()
    const { worker, turn, turnCount } = await work()
    const [offered, stopped] = [await create({ kind: 'new' }), await create({ kind: 'absent' })]
    expect(await turnCount(offered)).toBe(0)
    expect(await store.task(offered)).toMatchObject({ state: 'queued', turn: 'ready' })
    worker.offer([{ kind: 'new', slot: true }])
    await turn(offered)
    await write({ do: 'wake', task: stopped, wake: { type: 'stop' }, urgent: true })
    expect((await turn(stopped)).task.state).toBe('queued')
  })

  it('gives each turn to one of two processes', async () => {
    const one = await fresh()
    const two = await one.again()
    const workers = [await one.work({ slots: 20 }), await two.work({ slots: 20 })]
    const ids = await Promise.all(Array.from({ length: 40 }, () => one.create()))
    const claimed = () => workers.flatMap(({ claims }) => claims.map(({ task }) => task.id))
    await expect.poll(() => claimed().length).toBeGreaterThanOrEqual(40)
    expect(claimed().sort()).toEqual(ids.sort())
  })

  it('recovers a turn only once its worker is gone', async () => {
    const one = await fresh()
    const first = await one.work()
    const task = await one.create()
    await one.write(wake(task, 'a'))
    const { epoch } = (await first.turn(task)).task
    const two = await one.again()
    const second = await two.work()
    expect(await second.turnCount(task)).toBe(0)
    await two.write(wake(task, 'b'))
    await first.worker.close()
    expect(types(await second.turn(task))).toEqual(['a', 'b', 'recovered'])
    expect(await one.holds({ is: 'turn', task, epoch })).toBe(false)
  })

  it('keeps a pinned tree for its worker, and frees it when that worker goes', async () => {
    const one = await fresh()
    const own = await one.work({ pinnedOnly: true })
    const root = await one.create()
    expect(await own.turnCount(root)).toBe(0)
    await one.write({ do: 'pin', root, worker: own.worker.id })
    await one.end(await own.turn(root))
    const other = await (await one.again()).work()
    own.worker.drain()
    const leaf = await one.child(root)
    expect(await other.turnCount(leaf)).toBe(0)
    await own.worker.close()
    expect(types(await other.turn(leaf))).toEqual([])
  })

  it('takes a whole turn of an idle task in one batch, and only one for each epoch', async () => {
    const { store, create, write, work, end, holds } = await fresh()
    const { turn, turnCount } = await work()
    const task = await create()
    const first = await turn(task)
    const idle = { is: 'idle', task, epoch: first.task.epoch } as const
    expect(await holds(idle)).toBe(false)
    await end(first)
    await write({ do: 'pause', root: task, paused: true })
    expect(await holds(idle)).toBe(false)
    await write({ do: 'pause', root: task, paused: false })

    const child = newTask({ root: task, parent: task })
    const changes: Change[] = [
      { do: 'save', task, body: 'next' },
      { do: 'create', task: child },
      { do: 'end-turn', task, consumed: [], seen: 0, dueAt: null, urgent: false },
    ]
    expect(await store.write({ if: [idle], changes })).toMatchObject({
      tasks: [{ id: child.id }, { id: task, body: 'next', epoch: idle.epoch + 1, turn: 'none' }],
    })
    await turn(child.id)
    expect([await holds(idle), await turnCount(task)]).toEqual([false, 1])
    expect(await holds({ ...idle, epoch: idle.epoch + 1 })).toBe(true)

    await write(wake(task, 'kept'))
    const last = await turn(task, 2)
    await end(last, { consumed: [] })
    expect(await holds({ ...idle, epoch: last.task.epoch })).toBe(false)
  })

  it('numbers wake-ups upwards, also after all have been consumed', async () => {
    const { store, create, write, work, end } = await fresh()
    const task = await create()
    await write(wake(task, 'a'))
    const { turn } = await work()
    const first = await turn(task)
    await end(first)
    await write({ do: 'wake', task, wake: { type: 'b', data: [1] } })
    const { wakes } = await turn(task, 2)
    expect(wakes).toMatchObject([{ type: 'b', data: [1] }])
    expect(wakes[0]?.id).toBeGreaterThan(first.wakes[0]?.id ?? Infinity)
    expect(await store.wakes(task)).toMatchObject(wakes)
  })

  it('hands a worker that drains nothing more', async () => {
    const { store, create, write, work } = await fresh()
    const drained = await work()
    drained.worker.drain()
    const task = await create()
    await write({ do: 'wake', task, wake: { type: 'stop' }, urgent: true })
    expect((await store.task(task))?.turn).toBe('ready')
    await (await work()).turn(task)
    expect(drained.claims).toEqual([])
  })
}
