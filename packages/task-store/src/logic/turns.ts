/** How a task goes from phase to phase: waking, lanes, pauses, and a turn's beginning and end. */
import type { EndTurn } from '../batch.ts'
import type { Wake } from '../rows.ts'
import { addTo, type CommitDraft } from './draft.ts'
import type { TaskRow } from './row.ts'

function makeReady(draft: CommitDraft, task: TaskRow): void {
  task.phase = 'ready'
  task.pin = draft.rootOf(task).pin
  const keptFor = task.worker ?? task.pin
  task.queue = JSON.stringify(
    task.urgent ? [keptFor] : [keptFor, task.kind, task.owner, task.pools],
  )
}

/** Gives up its place in a queue, or its slot and seats. */
function vacate(task: TaskRow): void {
  if (task.parent !== null) task.pin = null
  task.queue = null
  task.slot = false
  task.runningSince = null
}

/** Leaves the task idle, with nothing held. */
function release(draft: CommitDraft, task: TaskRow): void {
  if (task.holdsLane && task.lane !== null) draft.unfilled.add(task.lane)
  vacate(task)
  task.holdsLane = false
  task.worker = null
  task.phase = 'idle'
}

/** Lines an idle task up for its next turn. */
export function enqueue(draft: CommitDraft, task: TaskRow): void {
  if (task.urgent) return makeReady(draft, task)
  if (draft.rootOf(task).paused && !task.ignoresPause) task.phase = 'paused'
  else if (task.lane === null) makeReady(draft, task)
  else {
    task.phase = 'behind'
    addTo(draft.lanes, task.lane, task)
    draft.unfilled.add(task.lane)
  }
}

/** Lines a woken task up afresh, after a change to what it has to wait for. */
export function requeue(draft: CommitDraft, task: TaskRow): void {
  if (task.worker !== null || task.phase === 'idle') return
  release(draft, task)
  enqueue(draft, task)
}

export function requeueTree(draft: CommitDraft, root: TaskRow): void {
  for (const id of draft.tree(root.id)) {
    const task = draft.unfinished(id)
    if (task) requeue(draft, task)
  }
}

/** Gives each free lane to its oldest task. Done late, so that the order of batches does not count. */
export function fillLanes(draft: CommitDraft): void {
  for (const lane of draft.unfilled) {
    const rivals = new Set(draft.lanes.get(lane))
    if (rivals.values().some((task) => task.holdsLane)) continue
    for (const id of draft.snapshot.lane(lane)) {
      const task = draft.task(id)
      if (!task || rivals.has(task) || !(task.holdsLane || task.phase === 'behind')) continue
      rivals.add(task)
      break
    }
    if (rivals.values().some((task) => task.holdsLane)) continue
    let oldest: TaskRow | undefined
    for (const task of rivals) {
      if (task.phase === 'behind' && (!oldest || task.id < oldest.id)) oldest = task
    }
    if (!oldest) continue
    // Should this run again in the commit, the snapshot will not name it as the holder.
    addTo(draft.lanes, lane, oldest)
    oldest.holdsLane = true
    makeReady(draft, oldest)
  }
  draft.unfilled.clear()
}

export function wake(draft: CommitDraft, task: TaskRow, reason: Wake, urgent = false): void {
  const id = ++task.lastWake
  addTo(draft.writes.newWakes, task.id, urgent ? { ...reason, id, urgent } : { ...reason, id })
  task.urgent ||= urgent
  if (task.worker !== null) draft.writes.woken.set(task.id, task.worker)
  else if (task.phase === 'idle') enqueue(draft, task)
  else if (urgent) requeue(draft, task)
}

/** Gives a worker a ready task's new turn, or a parked turn its slot again. */
export function begin(draft: CommitDraft, task: TaskRow, worker: string, slot: boolean): void {
  const isNew = task.worker === null
  vacate(task)
  task.phase = 'running'
  task.worker = worker
  task.slot = slot
  task.runningSince = draft.now
  task.dueAt = null
  task.epoch += Number(isNew)
  task.started ||= !task.urgent
  draft.writes.begun.push({ row: task, worker, wakes: isNew ? draft.wakes(task) : undefined })
}

export function endTurn(draft: CommitDraft, task: TaskRow, turn: EndTurn): void {
  // A turn that was decided without a claim counts too, so that no second one builds on its state.
  task.epoch += Number(task.worker === null)
  release(draft, task)
  if (turn.end) {
    draft.consume(task, () => true)
    draft.closeQuestionsOf(task)
    draft.countUnfinished(task, -1)
    task.phase = 'done'
    task.outcome = turn.end
    task.pin = null
    task.dueAt = null
    return
  }
  const consumed = new Set(turn.consumed)
  const unseen = draft
    .consume(task, ({ id }) => consumed.has(id))
    .filter(({ id }) => id > turn.seen)
  task.urgent = turn.urgent || unseen.some(({ urgent }) => urgent)
  task.dueAt = turn.dueAt === null ? null : Math.ceil(turn.dueAt)
  if (unseen.length > 0) enqueue(draft, task)
}

export function park(task: TaskRow): void {
  if (task.worker === null) return
  vacate(task)
  task.phase = 'parked'
}

/** A parked turn has kept its lane, and no pause stops it. */
export function rejoin(draft: CommitDraft, task: TaskRow): void {
  if (task.phase === 'parked') makeReady(draft, task)
}

export function recover(draft: CommitDraft, task: TaskRow): void {
  release(draft, task)
  wake(draft, task, { type: 'recovered' })
}
