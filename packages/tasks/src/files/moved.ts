/**
 * A stored path into a task's folder counts from the data folder, which may since have been moved,
 * or restored from a backup under another name. A cluster's paths name their host's files, and stay.
 */
import { existsSync } from 'node:fs'
import { isAbsolute, join, sep } from 'node:path'
import type { Json, JsonObject } from '@dsh-errand/plugin-kit'
import type { Store } from '@dsh-errand/task-store'
import type { Task } from '../task.ts'

const TASK_FOLDER = /[/\\]tasks[/\\]([\w-]+)(?=[/\\])/gu

/** Where the path is now, if it is in the folder of `root` or of another task that this home has. */
function pathHere({ dataRoot }: Store, path: string, root: string): string {
  if (!isAbsolute(path) || path.startsWith(join(dataRoot, 'tasks', sep))) return path
  if (path.trimEnd().includes('\n')) return path
  for (const { 0: folder, 1: id = '', index } of path.matchAll(TASK_FOLDER)) {
    // An id that the starter chose, such as `app`, could also be the name of any folder.
    const isErrands =
      id.length >= 36 || /^[/\\](?:checkout|files)\b/u.test(path.slice(index + folder.length))
    if (isErrands && (id === root || existsSync(join(dataRoot, 'tasks', id)))) {
      return dataRoot + path.slice(index)
    }
  }
  return path
}

/** The data, with each text that is such a path leading to where it is now. */
export function withPathsHere<T extends Json | undefined>(store: Store, data: T, root: string): T {
  const walk = (value: Json | undefined): Json | undefined => {
    if (typeof value === 'string') return pathHere(store, value, root)
    if (typeof value !== 'object' || value === null) return value
    let copy: Json[] | JsonObject | undefined
    for (const key of Object.keys(value)) {
      const inner: Json | undefined = Reflect.get(value, key)
      const moved = walk(inner)
      if (moved === inner) continue
      copy ??= Array.isArray(value) ? [...value] : { ...value }
      Reflect.set(copy, key, moved)
    }
    return copy ?? value
  }
  return store.cluster ? data : (walk(data) as T)
}

export function taskHere(store: Store, task: Task): Task {
  const { cwd, brief, settings, root } = task
  const places = { cwd, files: brief.files }
  // Only a task that works in a task's folder, or has files there, can have such settings.
  if (withPathsHere(store, places, root) === places) return task
  return { ...task, ...withPathsHere(store, { cwd, brief, settings }, root) }
}
