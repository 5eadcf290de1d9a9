import { newId } from '@dsh-errand/plugin-kit/durable'
import type {
  Change,
  Claim,
  Condition,
  EndTurn,
  NewTask,
  Store,
  WorkerOptions,
} from '@dsh-errand/task-store'
import { expect, onTestFinished } from 'vitest'

export interface StoreUnderTest {
  store: Store
  close: () => Promise<void>
  /** For the tests of `outages`: keeps this store from writing, until what it gives is called. */
  cutOff?: () => Promise<() => unknown> | (() => unknown)
}

/** Makes an empty database, and gives the way to open it. Each opening stands for one process. */
export type StoreFactory = () =>
  | (() => Promise<StoreUnderTest>)
  | Promise<() => Promise<StoreUnderTest>>

export function newTask(fields: Partial<NewTask> = {}): NewTask {
  const id = newId()
  const identity = { id, root: id, parent: null, owner: 'ann', context: null, key: null }
  const scheduling = { kind: 'job', lane: null, pools: [], ignoresPause: false }
  return { ...identity, ...scheduling, listed: true, search: '', spec: null, body: null, ...fields }
}

/** One opened store, with short ways to say what the tests do to it. */
export async function storeFixture(open: () => Promise<StoreUnderTest>) {
  const opened = await open()
  const { store } = opened
  onTestFinished(() => opened.close())

  const write = async (...changes: Change[]) => {
    expect(await store.write({ changes })).toMatchObject({ applied: true })
  }
  const holds = async (condition: Condition) =>
    (await store.write({ if: [condition], changes: [] })).applied

  const create = async (fields: Partial<NewTask> = {}) => {
    const task = newTask(fields)
    await write({ do: 'create', task })
    return task.id
  }
  const child = (parent: string, fields: Partial<NewTask> = {}) =>
    create({ root: parent, parent, listed: false, ...fields })

  const end = ({ task, wakes }: Claim, turn: Partial<EndTurn> = {}) => {
    const consumed = wakes.map((wake) => wake.id)
    const seen = consumed.at(-1) ?? 0
    return write({
      do: 'end-turn',
      task: task.id,
      consumed,
      seen,
      dueAt: null,
      urgent: false,
      ...turn,
    })
  }

  /** A worker for the kinds `job`, which takes a slot, and `free`, which does not. */
  const work = async (options: Partial<WorkerOptions> = {}) => {
    const claims: Claim[] = []
    const woken: string[] = []
    const rejoined: string[] = []
    const worker = await store.work({
      slots: 100,
      pinnedOnly: false,
      onTurn: (claim) => claims.push(claim),
      onWake: (task) => woken.push(task),
      onRejoin: (task) => rejoined.push(task),
      ...options,
    })
    worker.offer([
      { kind: 'job', slot: true },
      { kind: 'free', slot: false },
    ])
    const turnsOf = (id: string) => claims.filter((claim) => claim.task.id === id)
    /** The task's turn with this number, counting from 1, once it has been handed out. */
    const turn = async (id: string, number = 1) => {
      await expect.poll(() => turnsOf(id).length).toBeGreaterThanOrEqual(number)
      const claim = turnsOf(id)[number - 1]
      return claim ?? expect.unreachable()
    }
    /** How many turns the task has had, once a task that came later has gone through. */
    const turnCount = async (id: string) => {
      const marker = newTask({ kind: 'free', owner: 'marker', listed: false })
      await write({ do: 'create', task: marker }, { do: 'pin', root: marker.id, worker: worker.id })
      await end(await turn(marker.id), { end: 'completed' })
      return turnsOf(id).length
    }
    return { worker, claims, woken, rejoined, turn, turnCount }
  }

  const cutOff = async () => opened.cutOff?.() ?? expect.unreachable('The store has no cutOff.')

  return { store, close: opened.close, cutOff, write, holds, create, child, end, work }
}

export type StoreFixture = Awaited<ReturnType<typeof storeFixture>>

/** Gives a new, empty store. `again` opens the same database once more. */
export type NewStore = () => Promise<StoreFixture & { again: () => Promise<StoreFixture> }>
