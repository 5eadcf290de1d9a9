import { expect, it } from 'vitest'
import type { NewStore } from './fixture.ts'

const pool = (size: number) => ({ pools: [['pool', size]] as [string, number][] })

export function limitsContract(fresh: NewStore): void {
  it("fills a worker's slots oldest first, and lets turns that take none go by", async () => {
    const { create, work, end } = await fresh()
    const [first, second, third] = [await create(), await create(), await create()]
    const { turn, turnCount } = await work({ slots: 1 })
    const running = await turn(first)
    expect(await turnCount(second)).toBe(0)
    await end(running)
    await turn(second)
    expect(await turnCount(third)).toBe(0)
  })

  it('holds a pool across processes', async () => {
    const one = await fresh()
    const here = await one.work()
    const [first, second] = [await one.create(pool(2)), await one.create(pool(2))]
    const running = await here.turn(first)
    await here.turn(second)
    here.worker.drain()
    const there = await (await one.again()).work()
    const third = await one.create(pool(2))
    expect(await there.turnCount(third)).toBe(0)
    await one.end(running, { end: 'completed' })
    await there.turn(third)
  })

  it("runs a lane's tasks one at a time, and the oldest keeps its place", async () => {
    const { create, write, work, end } = await fresh()
    const { turn, turnCount } = await work()
    const [old, young] = [await create({ lane: 'l' }), await create({ lane: 'l' })]
    const running = await turn(old)
    await write({ do: 'wake', task: old, wake: { type: 'more' } })
    await end(running)
    const next = await turn(old, 2)
    expect(await turnCount(young)).toBe(0)
    await end(next)
    await turn(young)
  })

  it('lets no task pass an older one in its lane that waits for a pool', async () => {
    const { create, work, end } = await fresh()
    const { turn, turnCount } = await work()
    const blocker = await turn(await create(pool(1)))
    const [old, young] = [await create({ lane: 'l', ...pool(1) }), await create({ lane: 'l' })]
    expect(await turnCount(young)).toBe(0)
    await end(blocker)
    await end(await turn(old))
    await turn(young)
  })

  it("frees a parked turn's slot and pool but not its lane, and makes it queue for them", async () => {
    const { store, create, write, work, end } = await fresh()
    const { turn, turnCount, rejoined } = await work({ slots: 1 })
    const task = await create({ lane: 'l', ...pool(1) })
    const parked = await turn(task)
    const [inLane, inPool] = [await create({ lane: 'l' }), await create(pool(1))]
    await write({ do: 'park', task })
    const borrower = await turn(inPool)
    expect(await store.task(task)).toMatchObject({ turn: 'parked', runningSince: null })
    await write({ do: 'rejoin', task })
    expect([await turnCount(inLane), rejoined]).toEqual([0, []])
    await end(borrower)
    await expect.poll(() => rejoined).toEqual([task])
    expect(await store.task(task)).toMatchObject({ turn: 'running', epoch: parked.task.epoch })
    await end(parked)
    await turn(inLane)
  })

  it.each([
    ['slots', { slots: 1 }, {}],
    ['pool', {}, pool(1)],
  ])('keeps to its %s when a turn that queues to rejoin is stopped', async (_, offer, fields) => {
    const { create, write, work, end } = await fresh()
    const { turn, turnCount, rejoined } = await work(offer)
    const [stopped, other, running] = [
      await create(fields),
      await create(fields),
      await create(fields),
    ]
    for (const task of [stopped, other]) {
      await turn(task)
      await write({ do: 'park', task })
    }
    const holder = await turn(running)
    await write(
      { do: 'rejoin', task: stopped },
      { do: 'wake', task: stopped, wake: { type: 'stop' }, urgent: true },
      { do: 'rejoin', task: other },
    )
    await turnCount(other)
    expect(rejoined).not.toContain(other)
    await end(holder)
    await expect.poll(() => rejoined).toContain(other)
  })

  it('starts no turn in a paused tree but clean-up, and lets others have its lane', async () => {
    const { store, create, child, write, work, end } = await fresh()
    const root = await create({ lane: 'l' })
    await write({ do: 'pause', root, paused: true })
    const [step, cleanUp] = [await child(root), await child(root, { ignoresPause: true })]
    const { turn, turnCount } = await work()
    await end(await turn(await create({ lane: 'l' })))
    await turn(cleanUp)
    expect([await turnCount(root), await turnCount(step)]).toEqual([0, 0])
    expect((await store.task(step))?.paused).toBe(true)
    await write({ do: 'pause', root, paused: false })
    await Promise.all([turn(root), turn(step)])
  })

  it('gives an urgent turn past every limit, until the task says that it is calm', async () => {
    const { create, write, work, end } = await fresh()
    const { turn, turnCount } = await work({ slots: 1 })
    await turn(await create({ lane: 'l', ...pool(1) }))
    const task = await create({ lane: 'l', ...pool(1) })
    await write({ do: 'pause', root: task, paused: true })
    await write({ do: 'wake', task, wake: { type: 'stop' }, urgent: true })
    await end(await turn(task), { urgent: true })
    await write({ do: 'wake', task, wake: { type: 'child' } })
    await end(await turn(task, 2))
    await write({ do: 'wake', task, wake: { type: 'child' } })
    expect(await turnCount(task)).toBe(2)
  })

  it('gives no seat to a task that no worker can run', async () => {
    const { create, work, end } = await fresh()
    const { worker, turn, turnCount } = await work()
    const absent = [await create({ kind: 'absent', ...pool(2) })]
    absent.push(await create({ kind: 'absent', ...pool(2) }))
    const [first, second] = [await turn(await create(pool(2))), await turn(await create(pool(2)))]
    worker.offer([
      { kind: 'absent', slot: true },
      { kind: 'free', slot: false },
    ])
    for (const id of absent) expect(await turnCount(id)).toBe(0)
    await Promise.all([end(first), end(second)])
    await Promise.all(absent.map((id) => turn(id)))
  })

  it.each([
    ['seat', pool(3), 100],
    ['slot', {}, 3],
  ])('gives a %s that comes free to the owner with the fewest', async (_name, limit, slots) => {
    const { create, work, end } = await fresh()
    const { turn, turnCount } = await work({ slots })
    const running = [await turn(await create(limit)), await turn(await create(limit))]
    await turn(await create(limit))
    const anns = await create(limit)
    const others = [await create({ owner: 'bob', ...limit })]
    others.push(await create({ owner: 'cy', ...limit }))
    for (const claim of running) await end(claim, { end: 'completed' })
    await Promise.all(others.map((id) => turn(id)))
    expect(await turnCount(anns)).toBe(0)
  })

  it('lets a task pass those that wait for a pool which it does not need', async () => {
    const { create, work } = await fresh()
    const { turn, turnCount } = await work()
    const both = { pools: [...pool(2).pools, ['narrow', 1]] as [string, number][] }
    await turn(await create(both))
    const held = await create(both)
    await turn(await create(pool(2)))
    expect(await turnCount(held)).toBe(0)
  })
}
