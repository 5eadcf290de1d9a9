const PAGE = 200
/** A task comes with its output, which may be megabytes long. */
const PAGE_OF_TASKS = 16

/** Everything in a list that is read a page at a time. `read` gets the last item of the page before. */
export async function* paged<Item>(
  read: (last: Item | undefined, limit: number) => Promise<Item[]>,
  size = PAGE,
): AsyncGenerator<Item> {
  let last: Item | undefined
  do {
    const page = await read(last, size)
    yield* page
    last = page[size - 1]
    // A store that answers at once would otherwise hold the event loop to the end.
    if (last) await new Promise(setImmediate)
  } while (last)
}

interface RecordRange {
  prefix?: string
  after?: string
  reverse?: boolean
}

/** Every record of a store's namespace, in the order of their keys. */
export function scanRecords<Item extends { key: string }>(
  store: { records(namespace: string, query: RecordRange & { limit: number }): Promise<Item[]> },
  namespace: string,
  range: RecordRange = {},
): AsyncGenerator<Item> {
  return paged((last: Item | undefined, limit) =>
    store.records(namespace, { ...range, after: last?.key ?? range.after, limit }),
  )
}

/** A task's children after this id, oldest first. Only a few of them are in memory at a time. */
export function scanChildren<Item extends { id: string }>(
  tasks: { children(parent: string, query: { after?: string; limit: number }): Promise<Item[]> },
  parent: string,
  after?: string,
): AsyncGenerator<Item> {
  const read = (last: Item | undefined, limit: number) =>
    tasks.children(parent, { after: last?.id ?? after, limit })
  return paged(read, PAGE_OF_TASKS)
}
