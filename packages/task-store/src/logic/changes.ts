/** What each condition and change of a batch means. */
import type { Change, Condition, NewTask } from '../batch.ts'
import { type CommitDraft, pair } from './draft.ts'
import { newRow, type TaskRow } from './row.ts'
import { endTurn, enqueue, park, rejoin, requeueTree, wake } from './turns.ts'

export function holds(draft: CommitDraft, condition: Condition): boolean {
  switch (condition.is) {
    case 'turn': {
      const task = draft.task(condition.task)
      return task?.epoch === condition.epoch && task.worker !== null
    }
    case 'idle': {
      const task = draft.task(condition.task)
      if (task?.epoch !== condition.epoch || task.phase !== 'idle') return false
      return !draft.rootOf(task).paused && draft.wakes(task).length === 0
    }
    case 'finished':
      return draft.task(condition.task)?.phase === 'done'
    case 'key-free': {
      const { owner, key } = condition
      return !draft.keys.has(pair(owner, key)) && !draft.snapshot.hasKey(owner, key)
    }
    case 'question-open':
      return draft.question(condition.question) !== undefined
    case 'unfinished-below': {
      const { owner, count } = condition
      return draft.snapshot.unfinishedRoots(owner) + (draft.unfinishedRoots.get(owner) ?? 0) < count
    }
    case 'record':
      return draft.recordVersion(condition.namespace, condition.key) === condition.version
  }
}

function create(draft: CommitDraft, given: NewTask): void {
  const { id, owner, key, continues } = given
  if (draft.rows.has(id)) throw new Error(`The task ${id} exists.`)
  const lineage = continues === undefined ? null : (draft.task(continues)?.lineage ?? continues)
  const row = newRow(given, lineage, draft.now)
  draft.rows.set(id, { row, was: undefined })
  draft.writes.created.set(id, given)
  draft.writes.bodies.set(id, given.body)
  if (key !== null) draft.keys.add(pair(owner, key))
  draft.countUnfinished(row, 1)
  enqueue(draft, row)
}

function remove(draft: CommitDraft, root: TaskRow | undefined): void {
  const { removed, touched } = draft.writes
  if (root?.phase !== 'done' || removed.some((tree) => tree.root === root)) return
  const tasks = draft.tree(root.id)
  removed.push({ root, tasks })
  for (const id of tasks) touched.add(id)
}

/** The changes that leave a task alone once it has finished. */
function changeTask(draft: CommitDraft, task: TaskRow, change: Change): void {
  switch (change.do) {
    case 'append':
      for (const event of change.events) draft.append(task, event)
      return
    case 'save':
      draft.writes.bodies.set(task.id, change.body)
      draft.writes.touched.add(task.id)
      return
    case 'end-turn':
      return endTurn(draft, task, change)
    case 'wake':
      return wake(draft, task, change.wake, change.urgent)
    case 'park':
      return park(task)
    case 'rejoin':
      return rejoin(draft, task)
    case 'ask':
      return draft.ask(change.question)
    case 'pause':
      if (task.paused === change.paused) return
      task.paused = change.paused
      draft.writes.touched.add(task.id)
      return requeueTree(draft, task)
    case 'pin':
      task.pin = change.worker
      return requeueTree(draft, task)
    default:
    // `occupy` and `move` mean nothing on one host. A cluster's provider reads them from the batch.
  }
}

/** The task that a change is made to, if there is one. */
export function subjectOf(change: Change): string | undefined {
  if (change.do === 'create') return change.task.id
  if (change.do === 'ask') return change.question.task
  if ('root' in change) return change.root
  return 'task' in change && change.do !== 'put' ? change.task : undefined
}

export function apply(draft: CommitDraft, change: Change): void {
  switch (change.do) {
    case 'create':
      return create(draft, change.task)
    case 'close':
      return draft.close(change.question)
    case 'archive': {
      const root = draft.task(change.root)
      if (root) root.archived = change.archived
      draft.writes.touched.add(change.root)
      return
    }
    case 'remove':
      return remove(draft, draft.task(change.root))
    case 'publish':
      draft.writes.published.push(change.entry)
      return
    case 'trim-feed':
      draft.writes.trimmed = Math.max(draft.writes.trimmed, change.through)
      return
    case 'put': {
      const record = draft.record(change.namespace, change.key)
      record.puts += 1
      record.value = change.value
      record.task = change.task ?? null
      return
    }
    case 'delete':
      Object.assign(draft.record(change.namespace, change.key), { deletes: true, puts: 0 })
      return
    default: {
      const id = subjectOf(change)
      if (id === undefined) throw new Error(`There is no such change as "${change.do}".`)
      const task = draft.unfinished(id)
      if (task) changeTask(draft, task, change)
    }
  }
}
