import type { RecordQuery, Store, TaskQuery, Worker } from '../../src/index.ts'
import { Committer, searchWords, statusesOf, type TaskRow } from '../../src/provider.ts'
import { MemoryTables } from './tables.ts'

const byCodePoint = (one: string, other: string) =>
  Buffer.compare(Buffer.from(one), Buffer.from(other))

const newestFirst = (one: { changedAt: number; id: string }, other: typeof one) =>
  other.changedAt - one.changedAt || byCodePoint(other.id, one.id)

/** A filter that is not given lets all pass. */
const is = <Value>(wanted: Value | undefined, value: Value) => (wanted ?? value) === value

function listRoots(tables: MemoryTables, query: TaskQuery): TaskRow[] {
  const statuses = statusesOf(query.states, query.viewer)
  const words = searchWords(query.search)
  const matches = (row: TaskRow) =>
    row.parent === null &&
    (row.listed || query.unlisted === true) &&
    statuses.includes(row.status) &&
    is(query.owner, row.owner) &&
    row.owner.startsWith(query.ownerPrefix ?? '') &&
    is(query.context, row.context) &&
    is(query.kind, row.kind) &&
    is(query.lineage, row.lineage ?? row.id) &&
    is(query.archived, row.archived) &&
    row.changedAt >= (query.changedSince ?? 0) &&
    row.changedAt < (query.changedBefore ?? Infinity) &&
    words.every((word) => tables.contents.get(row.id)?.search.includes(word))
  return tables.select(matches).sort(newestFirst)
}

function listRecords(tables: MemoryTables, namespace: string, query: RecordQuery) {
  const { prefix = '', after, reverse, limit } = query
  const order = (one: string, other: string) => byCodePoint(one, other) * (reverse ? -1 : 1)
  return [...(tables.records.get(namespace)?.values() ?? [])]
    .filter(({ key }) => key.startsWith(prefix) && (after === undefined || order(key, after) > 0))
    .sort((one, other) => order(one.key, other.key))
    .slice(0, limit)
    .map(({ key, value, version }) => ({ key, value, version }))
}

/** The reads of a store. None of them knows what a turn, a lane or a limit is. */
function readsOf(tables: MemoryTables): Omit<Store, 'dataRoot' | 'write' | 'work' | 'onCommit'> {
  const whole = (rows: TaskRow[]) => rows.flatMap(({ id }) => tables.stored(id) ?? [])
  const page = (test: (row: TaskRow) => boolean, after = '', limit?: number) =>
    whole(tables.select((row) => test(row) && row.id > after).slice(0, limit))
  const isUnder = (top: string, row: TaskRow | undefined): boolean =>
    row?.outcome === null && (row.id === top || isUnder(top, tables.task(row.parent ?? '')))
  return {
    task: async (id) => tables.stored(id),
    taskByKey: async (owner, key) => page((row) => row.owner === owner && row.key === key)[0],
    async tasks(query) {
      const all = listRoots(tables, query)
      const rest = all.filter((row) => !query.after || newestFirst(row, query.after) > 0)
      return { tasks: whole(rest.slice(0, query.limit)), total: all.length }
    },
    children: async (parent, { unfinished, after, limit } = {}) =>
      page((row) => row.parent === parent && !(unfinished && row.outcome), after, limit),
    childrenInContext: async ({ owner, context, after, limit }) =>
      page((row) => !!row.parent && row.owner === owner && row.context === context, after, limit),
    unfinished: async (task) => page((row) => isUnder(task, row)),
    events: async (task, { after, until, limit } = {}) =>
      (tables.logs.get(task) ?? []).slice(after, until).slice(0, limit),
    wakes: async (task) => tables.wakes(task),
    questions: async ({ id, root, audience, after = '', limit } = {}) =>
      [...tables.questions.values()]
        .filter((one) => is(id, one.id) && is(root, one.root) && is(audience, one.audience))
        .filter((one) => one.id > after)
        .sort((one, other) => byCodePoint(one.id, other.id))
        .slice(0, limit),
    record: async (namespace, key) =>
      listRecords(tables, namespace, { prefix: key }).find((one) => one.key === key),
    records: async (namespace, query = {}) => listRecords(tables, namespace, query),
    async feed({ after, reverse, limit }) {
      const rest = tables.feed.filter(({ position }) =>
        reverse ? position < (after ?? Infinity) : position > (after ?? 0),
      )
      return (reverse ? rest.reverse() : rest).slice(0, limit)
    },
  }
}

/** A whole provider, for others to learn from. It keeps nothing beyond its process. */
export function memoryDatabase(report: (message: string) => void) {
  const tables = new MemoryTables()
  const committer = new Committer(tables, report)

  function open(dataRoot: string) {
    const workers: Worker[] = []
    const store: Store = {
      dataRoot,
      ...readsOf(tables),
      write: (batch) => committer.write(batch),
      onCommit: (listener) => committer.onCommit(listener),
      async work(options) {
        const worker = committer.work(options)
        workers.push(worker)
        return worker
      },
    }
    return { store, close: () => committer.dismiss(workers.map(({ id }) => id)) }
  }
  return { open, close: () => committer.close() }
}
