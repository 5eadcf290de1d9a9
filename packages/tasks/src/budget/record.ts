/** A tree's ledger in the store: one record, which the tree's turns change on any host. */
import { EventEmitter, once } from 'node:events'
import { KeyedMutex } from '@dsh-errand/plugin-kit/durable'
import type { Change, Store } from '@dsh-errand/task-store'
import type { TurnWriter } from '../turn/writer.ts'
import type { Ledger } from './ledger.ts'
import { jsonCopy } from '../json-copy.ts'

const KEY = 'ledger'
/** How soon a request whose process has died is noticed. Nothing else needs the timer. */
const LOOK_AGAIN_MS = 2000

const namespaceOf = (root: string) => `budget/${root}`

/** By root. One process makes its edits one at a time, or all but one of them would be refused. */
const edits = new KeyedMutex()

export async function readLedger(store: Store, root: string) {
  const record = await store.record(namespaceOf(root), KEY)
  return { ledger: jsonCopy(record?.value ?? {}) as Ledger, version: record?.version ?? 0 }
}

/** Commits what `edit` does to the ledger, with the `changes` that it adds. It may be called again. */
export function editLedger<T>(
  writer: TurnWriter,
  edit: (ledger: Ledger, changes: Change[]) => T,
): Promise<T> {
  const { root } = writer.task
  const where = { namespace: namespaceOf(root), key: KEY }
  const attempt = async (): Promise<T> => {
    const { ledger, version } = await writer.read((store) => readLedger(store, root))
    const before = JSON.stringify(ledger)
    const changes: Change[] = []
    const result = edit(ledger, changes)
    if (JSON.stringify(ledger) === before) return result
    changes.push({ do: 'put', ...where, value: jsonCopy(ledger), task: root })
    const { applied } = await writer.write({ if: [{ is: 'record', ...where, version }], changes })
    return applied ? result : attempt()
  }
  return edits.run(root, attempt)
}

/** Calls `look` now and whenever the ledger may have changed, until it gives something. */
export async function watchLedger<T>(
  { deps, task }: TurnWriter,
  signal: AbortSignal,
  look: () => Promise<T | undefined>,
): Promise<T> {
  const changes = new EventEmitter()
  let hasChanged = false
  const changed = () => {
    hasChanged = true
    changes.emit('change')
  }
  const timer = setInterval(changed, LOOK_AGAIN_MS)
  const stop = deps.store.onCommit(({ namespaces, elsewhere }) => {
    if (elsewhere || namespaces.includes(namespaceOf(task.root))) changed()
  })
  try {
    for (;;) {
      signal.throwIfAborted()
      hasChanged = false
      const found = await look()
      if (found !== undefined) return found
      if (!hasChanged) await once(changes, 'change', { signal })
    }
  } finally {
    clearInterval(timer)
    stop()
  }
}
