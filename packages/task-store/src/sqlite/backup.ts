import { copyFile, mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Store } from '../store.ts'
import { SqliteStore } from './store.ts'

/**
 * Copies an embedded store into the folder `to`, as it is at one moment, while it is in use. `amend`
 * may add to the copy before it is closed.
 */
export async function backUpStore(
  store: Store,
  to: string,
  amend: (copy: Store) => Promise<void>,
): Promise<void> {
  await store.backUp?.(to).catch(async () => {
    // The process that has the store open may not reach that folder, as under systemd's PrivateTmp.
    const scratch = await mkdtemp(join(store.dataRoot, 'backup-'))
    try {
      await store.backUp?.(scratch)
      await copyFile(join(scratch, 'tasks.db'), join(to, 'tasks.db'))
    } finally {
      await rm(scratch, { recursive: true })
    }
  })
  // Opening it checks every page. What goes wrong after that also rejects the call that meets it.
  const copy = await SqliteStore.open(to, () => {})
  try {
    await amend(copy)
  } finally {
    await copy.close()
  }
  await rm(join(to, 'sockets'), { recursive: true })
}
