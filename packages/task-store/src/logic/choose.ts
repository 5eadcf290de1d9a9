/** Which ready tasks a worker takes: its kinds and slots, the pools, and fairness among owners. */
import type { TaskRow } from './row.ts'
import type { SlotUse } from './snapshot.ts'

/** Bounds one commit, so that a backlog does not stall the event loop. */
export const HAND_OUT_LIMIT = 256

export type Candidate = Pick<TaskRow, 'id' | 'kind' | 'owner' | 'pools' | 'urgent'>

/** What a worker will take. */
export interface WorkerOffer {
  id: string
  slots: number
  pinnedOnly: boolean
  kinds: { kind: string; slot: boolean }[]
  /** When it last gave each owner a slot, on any scale that grows. */
  servedAt?: ReadonlyMap<string, number>
}

type Holder = Parameters<SlotUse['taken']>[0]

/** Counts slots that are taken, on top of those of `base`. */
export class SlotCounts implements SlotUse {
  readonly #base: SlotUse | undefined
  readonly #counts: Record<Holder, Map<string | null, number>> = {
    worker: new Map(),
    owner: new Map(),
    pool: new Map(),
  }

  constructor(base?: SlotUse) {
    this.#base = base
  }

  taken(by: Holder, name: string): number {
    return (this.#base?.taken(by, name) ?? 0) + (this.#counts[by].get(name) ?? 0)
  }

  add({ owner, pools }: Candidate, worker: string | null, step: number): void {
    this.#add('worker', worker, step)
    this.#add('owner', owner, step)
    for (const [name] of pools) this.#add('pool', name, step)
  }

  /** Follows a change to a row. */
  update(row: TaskRow, was: TaskRow | undefined): void {
    if (was?.slot && row.slot && was.worker === row.worker) return
    if (was?.slot) this.add(was, was.worker, -1)
    if (row.slot) this.add(row, row.worker, 1)
  }

  #add(by: Holder, name: string | null, step: number): void {
    const counts = this.#counts[by]
    const count = (counts.get(name) ?? 0) + step
    if (count === 0) counts.delete(name)
    else counts.set(name, count)
  }
}

/**
 * Takes from the heads of queues until none can go. A task takes its slot and all its seats at once,
 * so no two hold each other up. The next slot goes to the owner with the fewest, then to the one that
 * has gone longest without, then to the oldest task.
 */
export function choose<Task extends Candidate>(
  heads: Task[],
  next: (task: Task) => Task | undefined,
  worker: WorkerOffer,
  use: SlotUse,
): { task: Task; slot: boolean }[] {
  const counts = new SlotCounts(use)
  const takesSlot = (task: Task) =>
    task.urgent ? false : worker.kinds.find(({ kind }) => kind === task.kind)?.slot
  const mayGo = (task: Task) => {
    const slot = takesSlot(task)
    if (!slot) return slot === false
    const hasRoom = ([name, size]: [string, number]) => counts.taken('pool', name) < size
    return counts.taken('worker', worker.id) < worker.slots && task.pools.every(hasRoom)
  }
  const servedAt = ({ owner }: Task) => worker.servedAt?.get(owner) ?? 0
  const goesFirst = (one: Task, other: Task) => {
    if (one.urgent !== other.urgent) return one.urgent
    const lead =
      one.owner === other.owner
        ? 0
        : counts.taken('owner', other.owner) - counts.taken('owner', one.owner) ||
          servedAt(other) - servedAt(one)
    return lead === 0 ? one.id < other.id : lead > 0
  }

  const chosen: { task: Task; slot: boolean }[] = []
  let open = heads.filter(mayGo)
  while (open.length > 0 && chosen.length < HAND_OUT_LIMIT) {
    const task = open.reduce((best, one) => (goesFirst(one, best) ? one : best))
    const slot = takesSlot(task) === true
    if (slot) counts.add(task, worker.id, 1)
    chosen.push({ task, slot })
    open = open.filter((one) => one !== task && mayGo(one))
    // A turn that is stopped while it queues is urgent, and those behind it are not.
    const follower = mayGo(task) ? next(task) : undefined
    if (follower && mayGo(follower)) open.push(follower)
  }
  return chosen
}
