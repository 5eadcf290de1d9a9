/** What each condition and change of a batch means in SQL. */
import type { Batch, Change, Condition, NewTask, WriteResult } from '@dsh-errand/task-store'
import { foldForSearch } from '@dsh-errand/task-store/provider'
import { enqueue, requeue, setPhase, wake } from './admission.ts'
import type { Work } from './committer.ts'
import { move, occupy, settle } from './places.ts'
import { RECORD } from './reads.ts'
import { counting, FRESH, indexable, type Row } from './rows.ts'
import type { Transaction } from './transaction.ts'
import { closeQuestions, consume, endTurn, noteQuestion, park } from './turns.ts'

async function holds(tx: Transaction, condition: Condition): Promise<boolean> {
  switch (condition.is) {
    case 'turn': {
      const task = tx.task(condition.task)
      return task?.epoch === condition.epoch && task.worker !== null
    }
    case 'idle':
      return false
    case 'finished':
      return tx.task(condition.task)?.phase === 'done'
    case 'key-free': {
      const { owner, key } = condition
      if (tx.created.some((task) => task.owner === owner && task.key === key)) return false
      return (await tx.lookups.keys.get(owner, key)).length === 0
    }
    case 'question-open': {
      const text = 'SELECT FROM errand.questions WHERE id = $1'
      return (await tx.db.all(text, condition.question)).length > 0
    }
    case 'unfinished-below': {
      const { owner, count } = condition
      const created = tx.created.filter((task) => task.owner === owner && task.parent === null)
      const counts = await tx.lookups.unfinished.get(owner)
      return counts.reduce((sum, { n }) => sum + n, created.length) < count
    }
    case 'record': {
      const [found] = await tx.lookups.records.get(condition.namespace, condition.key)
      return (found?.version ?? 0) === condition.version
    }
  }
}

function create(tx: Transaction, given: NewTask): void {
  const { id, root, parent, kind, owner, context, key, lane, listed } = given
  if (tx.task(id)) throw new Error(`The task ${id} exists.`)
  if (root !== id && !tx.task(root)) {
    throw new Error(`The root ${root} of the task ${id} does not exist.`)
  }
  const task: Row = {
    ...FRESH,
    id,
    root,
    parent,
    kind,
    owner,
    context,
    key,
    lane,
    listed,
    pools: JSON.stringify(given.pools),
    place: given.place === undefined ? null : indexable(given.place),
    ignores_pause: given.ignoresPause,
    created_at: tx.now,
    changed_at: tx.now,
    body: JSON.stringify(given.body),
  }
  tx.add(task)
  const spec = JSON.stringify(given.spec)
  tx.run('INSERT INTO errand.specs VALUES ($1, $2, $3)', id, foldForSearch(given.search), spec)
  if (given.startsHere) settle(tx, task)
  tx.stale.add(id)
  enqueue(tx, task)
}

async function pause(tx: Transaction, root: Row, paused: boolean): Promise<void> {
  if (root.paused === paused) return
  tx.set(root, { paused })
  tx.touched.add(root.id)
  for (const task of await tx.find("root = $1 AND phase != 'done'", root.id)) requeue(tx, task)
}

async function pin(tx: Transaction, root: Row, worker: string): Promise<void> {
  tx.set(root, { pin: worker })
  for (const task of await tx.find("root = $1 AND phase = 'admitted'", root.id)) {
    setPhase(tx, task, 'admitted')
  }
}

function archive(tx: Transaction, root: Row | undefined, archived: boolean): void {
  if (!root) return
  tx.set(root, { archived })
  tx.touched.add(root.id)
}

function noteRecord(tx: Transaction, { namespace, key }: { namespace: string; key: string }) {
  tx.namespaces.add(namespace)
  tx.lookups.records.spoil(namespace, key)
}

async function remove(tx: Transaction, root: Row | undefined): Promise<void> {
  if (root?.phase !== 'done' || root.parent !== null) return
  const tree = await tx.ask<Pick<Row, 'id' | 'place' | 'owner' | 'key'>>(
    'DELETE FROM errand.tasks WHERE root = $1 RETURNING id, place, owner, key',
    root.id,
  )
  const ids = tree.map(({ id }) => id)
  tx.run(...counting(root, -1))
  tx.run('DELETE FROM errand.events WHERE task = ANY ($1)', ids)
  tx.run('DELETE FROM errand.specs WHERE task = ANY ($1)', ids)
  tx.run('DELETE FROM errand.files WHERE root = $1', root.id)
  tx.run(
    `DELETE FROM errand.places p WHERE name = ANY ($1)
       AND NOT EXISTS (SELECT FROM errand.tasks WHERE place = p.name)`,
    tree.map(({ place }) => place),
  )
  const records = await tx.db.all<{ namespace: string; key: string }>(
    'DELETE FROM errand.records WHERE task = ANY ($1) RETURNING namespace, key',
    ids,
  )
  for (const record of records) noteRecord(tx, record)
  for (const { id, owner, key } of tree) {
    tx.forget(id)
    tx.lookups.keys.spoil(owner, key ?? '')
  }
  tx.removed.push(root.id)
}

/** The task that a change or a condition is about. */
function subjectOf(part: Change | Condition): string | undefined {
  if ('do' in part && part.do === 'ask') return part.question.task
  if ('do' in part && part.do === 'create') return part.task.root
  if ('root' in part) return part.root
  return 'task' in part ? part.task : undefined
}

/** The changes that leave a task alone once it has finished. */
function applyTo(tx: Transaction, task: Row, change: Change): void | Promise<void> {
  switch (change.do) {
    case 'append':
      return tx.append(task, change.events)
    case 'save':
      tx.touched.add(task.id)
      return tx.set(task, { body: JSON.stringify(change.body) })
    case 'end-turn':
      return endTurn(tx, task, change)
    case 'wake':
      return wake(tx, task, change.wake, change.urgent)
    case 'consume':
      return consume(tx, task.id, change.wakes)
    case 'park':
      return park(tx, task)
    case 'rejoin':
      return task.phase === 'parked' ? enqueue(tx, task) : undefined
    case 'ask': {
      const { id, root, audience, body } = change.question
      const text = 'INSERT INTO errand.questions VALUES ($1, $2, $3, $4, $5)'
      tx.run(text, id, task.id, root, audience, JSON.stringify(body))
      return noteQuestion(tx, change.question)
    }
    case 'pause':
      return pause(tx, task, change.paused)
    case 'pin':
      return pin(tx, task, change.worker)
    case 'occupy':
      return occupy(tx, task)
    case 'move':
      return move(tx, task)
    default:
      throw new Error(`There is no change "${change.do}".`)
  }
}

function apply(tx: Transaction, change: Change): void | Promise<void> {
  switch (change.do) {
    case 'create':
      return create(tx, change.task)
    case 'close':
      return closeQuestions(tx, 'id', change.question)
    case 'archive':
      return archive(tx, tx.task(change.root), change.archived)
    case 'remove':
      return remove(tx, tx.task(change.root))
    case 'publish': {
      const text = 'INSERT INTO errand.feed (at, entry) VALUES ($1, $2)'
      return tx.run(text, tx.now, JSON.stringify(change.entry))
    }
    case 'trim-feed':
      return tx.run('DELETE FROM errand.feed WHERE position <= $1', change.through)
    case 'put':
      noteRecord(tx, change)
      return tx.run(
        `INSERT INTO errand.records AS r VALUES ($1, $2, 1, $3, $4)
         ON CONFLICT (namespace, left(key, 500), md5(key)) DO UPDATE
         SET version = r.version + 1, task = excluded.task, value = excluded.value`,
        change.namespace,
        change.key,
        change.task,
        JSON.stringify(change.value),
      )
    case 'delete':
      noteRecord(tx, change)
      return tx.run(`DELETE FROM errand.records WHERE ${RECORD}`, change.namespace, change.key)
    default: {
      const task = tx.unfinished(subjectOf(change) ?? '')
      return task && applyTo(tx, task, change)
    }
  }
}

async function applyBatch(tx: Transaction, batch: Batch): Promise<WriteResult> {
  const conditions = batch.if ?? []
  const verdicts = await Promise.all(conditions.map((condition) => holds(tx, condition)))
  const failed = conditions.find((_, index) => !verdicts[index])
  if (failed) return { applied: false, failed }
  for (const change of batch.changes) await apply(tx, change)
  return { applied: true }
}

export function workOf(batch: Batch): Work<WriteResult> {
  return {
    subjects: [...(batch.if ?? []), ...batch.changes].flatMap((part) => subjectOf(part) ?? []),
    prepare: (tx) => tx.lookups.prepare(batch),
    apply: (tx) => applyBatch(tx, batch),
  }
}
