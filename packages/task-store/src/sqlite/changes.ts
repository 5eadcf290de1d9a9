/** What each condition and change of a batch means in SQL. */
import type { Batch, Change, Condition, NewTask, WriteResult } from '../batch.ts'
import { foldForSearch } from '../search.ts'
import { enqueue, requeue, wake } from './admission.ts'
import { newRow, type Row } from './row.ts'
import type { Transaction } from './transaction.ts'
import { closeQuestions, consume, endTurn, noteQuestion, park } from './turns.ts'

const keyOf = ({ owner, key }: Pick<Row, 'owner' | 'key'>) => `${owner.length} ${owner} ${key}`

function holds(tx: Transaction, condition: Condition): boolean {
  const { db } = tx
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
      const sql = 'SELECT 1 FROM tasks WHERE owner = ? AND key = ?'
      return !tx.keys.has(keyOf(condition)) && !db.get(sql, condition.owner, condition.key)
    }
    case 'question-open':
      return db.get('SELECT 1 FROM questions WHERE id = ?', condition.question) !== undefined
    case 'unfinished-below':
      return tx.counts.unfinished(condition.owner) < condition.count
    case 'record': {
      const sql = 'SELECT version AS n FROM records WHERE namespace = ? AND key = ?'
      return db.number(sql, condition.namespace, condition.key) === condition.version
    }
  }
}

function create(tx: Transaction, given: NewTask): void {
  const { id, root } = given
  if (root !== id && !tx.task(root)) {
    throw new Error(`The root ${root} of the task ${id} does not exist.`)
  }
  const spec = JSON.stringify(given.spec)
  tx.db.run('INSERT INTO specs VALUES (?, ?, ?)', id, foldForSearch(given.search), spec)
  const task = newRow({
    id,
    root,
    parent: given.parent,
    kind: given.kind,
    owner: given.owner,
    context: given.context,
    key: given.key,
    lane: given.lane,
    pools: JSON.stringify(given.pools),
    place: given.place ?? null,
    ignores_pause: Number(given.ignoresPause),
    listed: Number(given.listed),
    created_at: tx.now,
    changed_at: tx.now,
    body: JSON.stringify(given.body),
    spec,
  })
  tx.add(task)
  if (task.key !== null) tx.keys.add(keyOf(task))
  tx.counts.add(task, 1)
  tx.stale.add(id)
  enqueue(tx, task)
}

function pause(tx: Transaction, root: Row, paused: boolean): void {
  if (root.paused === Number(paused)) return
  tx.set(root, { paused: Number(paused) })
  tx.touched.add(root.id)
  for (const id of tx.tree(root.id)) {
    const task = tx.unfinished(id)
    if (task) requeue(tx, task)
  }
}

function archive(tx: Transaction, root: Row | undefined, archived: boolean): void {
  if (!root) return
  tx.counts.add(root, -1)
  tx.set(root, { archived: Number(archived) })
  tx.counts.add(root, 1)
  tx.touched.add(root.id)
}

function remove(tx: Transaction, root: Row | undefined): void {
  if (root?.phase !== 'done') return
  tx.counts.add(root, -1)
  for (const id of tx.tree(root.id)) {
    const records = tx.db.all<{ namespace: string }>(
      'DELETE FROM records WHERE task = ? RETURNING namespace',
      id,
    )
    for (const { namespace } of records) tx.namespaces.add(namespace)
    tx.db.run('DELETE FROM events WHERE task = ?', id)
    tx.db.run('DELETE FROM specs WHERE task = ?', id)
    tx.db.run('DELETE FROM tasks WHERE id = ?', id)
    tx.forget(id)
  }
  // `tree` has put them in the table, which knows which of them are left.
  tx.keys.clear()
}

/** The changes that leave a task alone once it has finished. */
function applyTo(tx: Transaction, task: Row, change: Change): void {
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
      const sql = 'INSERT INTO questions VALUES (?, ?, ?, ?, ?)'
      tx.db.run(sql, id, task.id, root, audience, JSON.stringify(body))
      return noteQuestion(tx, change.question)
    }
    case 'pause':
      return pause(tx, task, change.paused)
    case 'pin':
      return tx.set(task, { pin: change.worker })
    default:
    // `occupy` and `move` mean nothing on one host.
  }
}

function apply(tx: Transaction, change: Change): void {
  const { db } = tx
  switch (change.do) {
    case 'create':
      return create(tx, change.task)
    case 'close':
      return closeQuestions(tx, 'id', change.question)
    case 'archive':
      return archive(tx, tx.task(change.root), change.archived)
    case 'remove':
      return remove(tx, tx.task(change.root))
    case 'publish':
      db.run('INSERT INTO feed (at, entry) VALUES (?, ?)', tx.now, JSON.stringify(change.entry))
      return
    case 'trim-feed':
      db.run('DELETE FROM feed WHERE position <= ?', change.through)
      return
    case 'put':
      db.run(
        `INSERT INTO records VALUES (?, ?, 1, ?, ?) ON CONFLICT DO UPDATE
         SET version = version + 1, task = excluded.task, value = excluded.value`,
        change.namespace,
        change.key,
        change.task ?? null,
        JSON.stringify(change.value),
      )
      tx.namespaces.add(change.namespace)
      return
    case 'delete':
      db.run('DELETE FROM records WHERE namespace = ? AND key = ?', change.namespace, change.key)
      tx.namespaces.add(change.namespace)
      return
    default: {
      const id =
        'root' in change ? change.root : 'task' in change ? change.task : change.question.task
      const task = tx.unfinished(id)
      if (task) applyTo(tx, task, change)
    }
  }
}

export function applyBatch(tx: Transaction, batch: Batch): WriteResult {
  const failed = batch.if?.find((condition) => !holds(tx, condition))
  if (failed) return { applied: false, failed }
  for (const change of batch.changes) apply(tx, change)
  return { applied: true }
}
