import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Store } from '@dsh-errand/task-store'
import { checkId } from '../start/draft.ts'

export const folderOf = (store: Store, root: string) => join(store.dataRoot, 'tasks', checkId(root))

export function removeFolder(store: Store, root: string): Promise<void> {
  return rm(folderOf(store, root), { recursive: true, force: true })
}
