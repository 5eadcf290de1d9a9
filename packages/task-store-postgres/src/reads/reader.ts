import type { Json } from '@dsh-errand/plugin-kit'
import { SharedPass } from '@dsh-errand/plugin-kit/durable'
import type * as seam from '@dsh-errand/task-store'
import { fromStatus, type Status } from '@dsh-errand/task-store/provider'
import { toWake, type WakeRow } from '../database/rows.ts'
import { type Sql, where } from '../database/sql.ts'

/** A row whose `Column`s are still JSON text. */
type Raw<Row, Column extends keyof Row> = Omit<Row, Column> & Record<Column, string>

export type SelectedTask = Omit<Raw<seam.StoredTask, 'spec' | 'body'>, 'state' | 'waitingOn'> & {
  status: Status
}

/** One statement, so that a task and its `seq` come from the same moment. */
export const TASKS = `
  SELECT t.id, t.root, t.parent, t.kind, t.owner, t.context, t.key, t.status, t.archived, t.epoch,
    t.created_at AS "createdAt", t.changed_at AS "changedAt", t.running_since AS "runningSince",
    t.seq, t.hosts, t.body, (SELECT spec FROM errand.specs WHERE task = t.id),
    t.outcome IS NULL AND (SELECT paused FROM errand.task_rows WHERE id = t.root) AS paused,
    CASE WHEN t.phase IN ('running', 'parked') THEN t.phase
      WHEN t.phase IN ('paused', 'behind', 'ready') THEN 'ready' ELSE 'none' END AS turn
  FROM errand.task_rows t`

const json = (text: string) => JSON.parse(text) as Json

export function toTask({ status, ...row }: SelectedTask): seam.StoredTask {
  return { ...row, ...fromStatus(status), spec: json(row.spec), body: json(row.body) }
}

/**
 * Writers add entries without a position, so they need no order among them. Whoever reads gives the
 * next positions to those that have been committed. It is one message, which the server runs to its
 * end whatever becomes of the host that sent it.
 */
const NUMBER_FEED = 'SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SELECT errand.number_feed()'

/** The store's reads, but for its lists. */
export class StoreReader {
  protected readonly sql: Sql
  /** Followers read at the same moment. */
  readonly #numbering = new SharedPass(() => this.sql.all(NUMBER_FEED))

  constructor(sql: Sql) {
    this.sql = sql
  }

  async task(id: string): Promise<seam.StoredTask | undefined> {
    return (await this.#tasks('id = $1', id))[0]
  }

  async taskByKey(owner: string, key: string) {
    return (await this.#tasks('owner = $1 AND md5(key) = md5($2) AND key = $2', owner, key))[0]
  }

  children(parent: string, { after = '', unfinished = false, limit }: seam.ChildQuery = {}) {
    const filter = 'parent = $1 AND id > $2 AND (NOT $3 OR outcome IS NULL) ORDER BY id LIMIT $4'
    return this.#tasks(filter, parent, after, unfinished, limit)
  }

  childrenInContext({ owner, context, after = '', limit }: seam.ContextQuery) {
    const filter = `owner = $1 AND md5(context) = md5($2) AND context = $2 AND parent IS NOT NULL
      AND id > $3 ORDER BY id LIMIT $4`
    return this.#tasks(filter, owner, context, after, limit)
  }

  unfinished(task: string) {
    const filter = `id = ANY (array(WITH RECURSIVE tree (id) AS (
        SELECT id FROM errand.task_rows WHERE id = $1 AND outcome IS NULL
        UNION ALL SELECT c.id FROM errand.task_rows c JOIN tree ON c.parent = tree.id
        WHERE c.outcome IS NULL)
      SELECT id FROM tree)) ORDER BY id`
    return this.#tasks(filter, task)
  }

  async events(task: string, range: seam.EventRange = {}) {
    const { after = 0, until = Number.MAX_SAFE_INTEGER, limit } = range
    const text = `SELECT seq, at, event FROM errand.events
      WHERE task = $1 AND seq > $2::bigint AND seq <= $3::bigint ORDER BY seq LIMIT $4`
    const rows = await this.sql.all<Raw<seam.StoredEvent, 'event'>>(text, task, after, until, limit)
    return rows.map(({ seq, at, event }) => ({ seq, at, event: json(event) }))
  }

  async wakes(task: string) {
    const text = 'SELECT id, urgent, wake FROM errand.wakes WHERE task = $1 ORDER BY id'
    return (await this.sql.all<WakeRow>(text, task)).map(toWake)
  }

  async questions(query: seam.QuestionQuery = {}) {
    const [filter, values] = where(
      ['id = ?', query.id],
      ['root = ?', query.root],
      ['audience = ?', query.audience],
      ['id > ?', query.after],
    )
    const rows = await this.sql.all<Raw<seam.StoredQuestion, 'body'>>(
      `SELECT id, task, root, audience, body FROM errand.questions WHERE ${filter}
     ORDER BY id LIMIT $${values.length + 1}`,
      ...values,
      query.limit,
    )
    return rows.map((row) => ({ ...row, body: json(row.body) }))
  }

  async record(namespace: string, key: string) {
    return (await this.#records(namespace, { key }))[0]
  }

  records(namespace: string, query: seam.RecordQuery = {}) {
    return this.#records(namespace, query)
  }

  async feed(query: seam.FeedQuery): Promise<seam.StoredFeedEntry[]> {
    await this.#numbering.run()
    const [past, order, first] = query.reverse
      ? ['<', 'DESC', Number.MAX_SAFE_INTEGER]
      : ['>', 'ASC', 0]
    const rows = await this.sql.all<Raw<seam.StoredFeedEntry, 'entry'>>(
      `SELECT position, at, entry FROM errand.feed WHERE position ${past} $1
     ORDER BY position ${order} LIMIT $2`,
      query.after ?? first,
      query.limit,
    )
    return rows.map((row) => ({ ...row, entry: json(row.entry) }))
  }

  async #tasks(filter: string, ...values: unknown[]) {
    return (await this.sql.all<SelectedTask>(`${TASKS} WHERE ${filter}`, ...values)).map(toTask)
  }

  async #records(namespace: string, query: seam.RecordQuery & { key?: string }) {
    const [past, order] = query.reverse ? ['<', 'DESC'] : ['>', 'ASC']
    // The index has only the start of each key, so every test comes with one that it can serve.
    const [filter, values] = where(
      ['namespace = ?', namespace],
      ['left(key, 500) = left(?, 500) AND key = ?', query.key],
      [
        `left(key, 500) BETWEEN left(?, 500) AND left(?, 500) || repeat(chr(1114111), 500)
       AND starts_with(key, ?)`,
        query.prefix,
      ],
      [`left(key, 500) ${past}= left(?, 500) AND key ${past} ?`, query.after],
    )
    const rows = await this.sql.all<Raw<seam.StoredRecord, 'value'>>(
      `SELECT key, value, version FROM errand.records WHERE ${filter}
     ORDER BY left(key, 500) ${order}, key ${order} LIMIT $${values.length + 1}`,
      ...values,
      query.limit,
    )
    return rows.map((row) => ({ ...row, value: json(row.value) }))
  }
}
