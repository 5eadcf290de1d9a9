import { lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { codeOf } from '../values/error.ts'

/** Where a path leads once links are followed, also if it is yet to be made. */
export function realLocation(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    // A link to nothing is there, and a write through it would land wherever it points.
    const absent = codeOf(error) === 'ENOENT' && !lstatSync(path, { throwIfNoEntry: false })
    if (!absent || dirname(path) === path) throw error
    return join(realLocation(dirname(path)), basename(path))
  }
}

/** Whether `path` is `folder` or lies in it. It follows no link, so give it real locations. */
export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return !isAbsolute(way) && way.split(sep)[0] !== '..'
}
