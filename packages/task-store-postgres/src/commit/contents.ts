import type { Json } from '@dsh-errand/plugin-kit'
import type { StoredTask } from '@dsh-errand/task-store'
import { toStoredTask, type Transaction, type Writes } from '@dsh-errand/task-store/provider'
import type { Row } from '../database/rows.ts'
import type { Sql } from '../database/sql.ts'

const READ = `SELECT id, CASE WHEN id = ANY ($2) THEN body END AS body,
    (SELECT spec FROM errand.specs WHERE task = id AND task = ANY ($3)) AS spec
  FROM errand.task_rows WHERE id = ANY ($1)`

const MAX_SPECS = 2000

/** An id may be used again once its task has been deleted. */
const keyOf = ({ id, createdAt }: Row) => `${createdAt} ${id}`

/** Completes the rows that a commit hands on, and reads only what this process does not have. */
export class ContentCache {
  /** Weak, so that a task that waits keeps nothing large in memory. */
  readonly #specs = new Map<string, WeakRef<Json & object>>()

  async tasksOf(rows: Row[], sql: Sql, tx: Transaction, writes: Writes) {
    const known = rows.map((row) => ({
      row,
      spec: writes.created.has(row.id)
        ? writes.created.get(row.id)?.spec
        : this.#specs.get(keyOf(row))?.deref(),
      body: writes.bodies.get(row.id),
    }))
    const lacking = (part: 'spec' | 'body') =>
      known.flatMap((task) => (task[part] === undefined ? task.row.id : []))
    const [bodies, specs] = [lacking('body'), lacking('spec')]
    const ids = [...bodies, ...specs]
    const found =
      ids.length > 0 ? await sql.all<Record<string, string>>(READ, ids, bodies, specs) : []
    const read = new Map(found.map((texts) => [texts.id, texts]))
    const tasks = known.map(({ row, ...own }): [string, StoredTask] => {
      const [spec, body] = (['spec', 'body'] as const).map(
        (part) => own[part] ?? JSON.parse(read.get(row.id)?.[part] ?? 'null'),
      )
      this.#remember(row, spec)
      const task = toStoredTask(row, { spec, body }, tx.task(row.root)?.paused ?? false)
      return [row.id, { ...task, hosts: row.hosts }]
    })
    return new Map(tasks)
  }

  #remember(row: Row, spec: Json): void {
    this.#specs.delete(keyOf(row))
    if (row.outcome === null && spec instanceof Object)
      this.#specs.set(keyOf(row), new WeakRef(spec))
    if (this.#specs.size > MAX_SPECS) this.#specs.delete(this.#specs.keys().next().value ?? '')
  }
}
