/** Reads what the state machine is given, and what it asks to know. */
import { stat } from 'node:fs/promises'
import { newId, scanChildren } from '@dsh-errand/plugin-kit/durable'
import type { Executor } from '../executor.ts'
import type { Facts, TurnSnapshot } from '../machine/snapshot.ts'
import { elapsedSince, waitedMs, type WorkingTime } from '../machine/time.ts'
import { asCore, NOT_SAVED } from '../stored.ts'
import type { TurnWriter } from './writer.ts'

export function snapshotOf(
  { deps, task, state }: TurnWriter,
  executor: Executor | undefined,
  known: Pick<TurnSnapshot, 'wakes'> & Partial<TurnSnapshot>,
): TurnSnapshot {
  return {
    task,
    state,
    wakes: known.wakes,
    time: deps.clock.moment(),
    executor: executor && deps.registry.traits(executor),
    isLeaving: known.isLeaving ?? false,
    cluster: deps.store.cluster && (known.cluster ?? {}),
    returned: known.returned,
    refused: known.refused ?? [],
    facts: known.facts ?? {},
    newId,
  }
}

export async function descendantsWorked(writer: TurnWriter): Promise<WorkingTime> {
  const { id } = writer.task
  const tree = await writer.read((store) => store.unfinished(id))
  const time = writer.deps.clock.moment()
  const worked = { recordedMs: 0, liveMs: 0 }
  for (const { body, runningSince } of tree.filter((task) => task.id !== id).map(asCore)) {
    worked.recordedMs += body.activeMs
    worked.liveMs +=
      runningSince === null
        ? waitedMs(body.current, body.openChildren, time)
        : elapsedSince(time, runningSince)
  }
  return worked
}

export async function unsavedWork(writer: TurnWriter, executor: Executor | undefined) {
  if (!executor?.unsavedWorkIn) return false
  const task = writer.deps.registry.view(writer.current())
  try {
    return (await writer.read(async () => executor.unsavedWorkIn?.(task))) || false
  } catch {
    // One that cannot tell may well have some.
    return true
  }
}

type Readers = {
  [Name in Exclude<keyof Facts, 'awaitedExecutor' | 'isIsolated'>]: (
    writer: TurnWriter,
    at: TurnSnapshot,
  ) => Promise<Facts[Name]>
}

export const readers: Readers = {
  descendantsWorked,

  unsavedWork: (writer, { task }) => unsavedWork(writer, writer.deps.registry.get(task.kind)),

  async unfinishedChildren(writer, { task }) {
    const children = await writer.read((store) => store.children(task.id, { unfinished: true }))
    return children.map(({ id }) => id)
  },

  async takenKeys(writer, { returned }) {
    const taken: string[] = []
    for (const { owner, key } of Array.isArray(returned?.children) ? returned.children : []) {
      if (key !== null && (await writer.read((store) => store.taskByKey(owner, key))))
        taken.push(key)
    }
    return taken
  },

  unsavedChild: (writer, { task }) =>
    writer.read(async (store) => {
      for await (const child of scanChildren(store, task.id)) {
        const { error } = asCore(child).body
        if (error?.code === NOT_SAVED) return error
      }
      return null
    }),

  /** Whether it can go on here with nothing lost but the turn that was cut short. */
  async isMovable({ deps }, { task, cluster }) {
    if (deps.store.cluster?.sharesFiles) return true
    if (cluster?.away?.isOccupied) return false
    const { cwd } = task.spec
    return cwd === null || (await stat(cwd).catch(() => undefined))?.isDirectory() === true
  },
}
