/** Takes the files of briefs, answers and artifacts to other hosts, by way of a cluster's store. */
import { hash } from 'node:crypto'
import { mkdir, readdir, readFile, stat } from 'node:fs/promises'
import { basename, dirname, join, normalize, sep } from 'node:path'
import { writeAtomically } from '@dsh-errand/plugin-kit/files'
import type { Change, Store, StoredFile } from '@dsh-errand/task-store'
import { folderOf } from './folder.ts'
import type { Spec } from '../stored.ts'
import type { TaskEvent, TaskFile } from '../task.ts'

/** Above every limit on uploads and artifacts. A larger file stays where it is. */
const MAX_BYTES = 64 * 1024 * 1024

const carrier = ({ cluster }: Store) => (cluster?.sharesFiles === false ? cluster : undefined)

async function sizeOf(path: string): Promise<number | undefined> {
  const found = await stat(path).catch(() => undefined)
  return found?.isFile() ? found.size : undefined
}

/** The rest of a path that lies in the root's folder, on whichever host. */
function inFolder({ root, path }: Omit<StoredFile, 'host'>): string | undefined {
  return normalize(path).split(`${sep}tasks${sep}${root}${sep}`)[1]
}

/** Call it before the write that refers to the files, so that no host can meet them too early. */
export async function sendFiles(store: Store, root: string, files: Pick<TaskFile, 'path'>[] = []) {
  const cluster = carrier(store)
  const paths = new Set(files.flatMap(({ path }) => path ?? []))
  if (!cluster || paths.size === 0) return
  for (const { path } of await cluster.files({ root })) paths.delete(path)
  for (const path of paths) {
    if (((await sizeOf(path)) ?? Infinity) > MAX_BYTES) continue
    await cluster.putFile(root, path, await readFile(path))
  }
}

/** For a new root: its brief's files, and what its starter and its executor put in its folder. */
export async function sendFolder(store: Store, root: string, files: TaskFile[] = []) {
  if (!carrier(store)) return
  const folder = folderOf(store, root)
  const names = await readdir(folder, { recursive: true }).catch(() => [])
  await sendFiles(store, root, [...files, ...names.map((name) => ({ path: join(folder, name) }))])
}

/** For a turn's write. A child's files outside the tree's folder belong to its directory. */
export async function sendMentioned(store: Store, root: string, changes: Change[]) {
  if (!carrier(store)) return
  const files = changes.flatMap((change): TaskFile[] => {
    if (change.do === 'create') {
      const { files: given = [] } = (change.task.spec as Spec).brief
      return given.filter(({ path = '' }) => inFolder({ root, path }) !== undefined)
    }
    const events = change.do === 'append' ? (change.events as TaskEvent[]) : []
    const parts = events.flatMap((event) => ('parts' in event && event.parts) || [])
    return parts.flatMap((part) => ('file' in part ? [part.file] : []))
  })
  await sendFiles(store, root, files)
}

/** The file with the path of a copy on this host. One that no host has sent comes back as it is. */
export async function localFile(store: Store, file: TaskFile): Promise<TaskFile> {
  const cluster = carrier(store)
  if (!cluster || file.path === undefined) return file
  const [stored] = await cluster.files({ path: file.path })
  if (!stored) return file
  if (stored.host === cluster.host && (await sizeOf(stored.path)) !== undefined) return file
  const rest = inFolder(stored) ?? join('sent', hash('sha256', stored.path), basename(stored.path))
  const path = join(folderOf(store, stored.root), rest)
  if ((await sizeOf(path)) === undefined) {
    const bytes = await cluster.readFile(stored)
    if (!bytes) return file
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    // Several turns may fetch it at once.
    await writeAtomically(path, bytes)
  }
  return { ...file, path }
}

/** A brief or an answer whose files are on this host. */
export async function withLocalFiles<T extends { files?: TaskFile[] }>(store: Store, given: T) {
  if (!given.files || !carrier(store)) return given
  return { ...given, files: await Promise.all(given.files.map((file) => localFile(store, file))) }
}
