/** A task's row: what the shared logic keeps, and where the task stands in the cluster. */
import { hash } from 'node:crypto'
import type { StoredWake, Wake } from '@dsh-errand/task-store'
import type { TaskRow } from '@dsh-errand/task-store/provider'

interface Placement {
  /** The id of the pg-boss job that waits while the task is ready. */
  job: string | null
  /** The id of the job that is active while a worker has its turn. */
  lease: string | null
  /** The id of the job that comes due at `dueAt`. */
  timer: string | null
  /** The number of its seat under each limit. */
  seats: Record<string, number>
  hosts: string[]
  /** The absent host that its last turn should have had. */
  away: string | null
}

export type Row = TaskRow & Placement

export type RowChange = { row: Row; was: Row | undefined }

/** A row as it is read. `queue` is not stored, since pg-boss has the queue. */
export type StoredRow = Omit<Row, 'pools' | 'seats' | 'queue'> & { pools: string; seats: string }

export const UNPLACED: Placement = {
  job: null,
  lease: null,
  timer: null,
  seats: {},
  hosts: [],
  away: null,
}

const FIXED = `id root parent kind owner context key lane pools place lineage ignores_pause listed
  created_at`.split(/\s+/u)

export const CHANGING = `archived paused pin status started outcome changed_at caller_questions
  operator_questions phase holds_lane urgent worker slot epoch running_since due_at last_wake seq
  job lease timer seats hosts away`.split(/\s+/u)

const FIELDS = [...FIXED, ...CHANGING].map((column) => {
  const field = column.replace(/_(.)/u, (_, letter: string) => letter.toUpperCase())
  return [column, field as keyof Row] as const
})

/** The select list that gives a `StoredRow`. */
export const ROW = FIELDS.map(([column, field]) => `${column} AS "${field}"`).join(', ')

export function fromStored(stored: StoredRow): Row {
  return {
    ...stored,
    pools: JSON.parse(stored.pools),
    seats: JSON.parse(stored.seats),
    queue: null,
  }
}

export function toColumns(row: Row): object {
  return {
    ...Object.fromEntries(FIELDS.map(([column, field]) => [column, row[field]])),
    place: row.place && indexable(row.place),
    pools: JSON.stringify(row.pools),
    seats: JSON.stringify(row.seats),
  }
}

export type WakeRow = { id: number; urgent: boolean; wake: string }

export function toWake({ id, urgent, wake }: WakeRow): StoredWake {
  return { ...(JSON.parse(wake) as Wake), id, ...(urgent && { urgent }) }
}

/** The name of a limit or a place, in a length that an index takes. */
export function indexable(name: string): string {
  return name.length > 200 ? hash('sha256', name) : name
}
