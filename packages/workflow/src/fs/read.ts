/** Reading where a step may have left anything: a link, a pipe, or nothing. */
import { lstat, readdir, readFile } from 'node:fs/promises'
import type { PathLike } from 'node:fs'
import { codeOf } from '@dsh-errand/plugin-kit'

/** Only absence is passed over. What cannot be read may hold work. */
export function unlessAbsent(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined
  throw error
}

export const statOf = (path: PathLike) => lstat(path).catch(unlessAbsent)

export async function entriesOf(dir: string) {
  return (await readdir(dir, { withFileTypes: true }).catch(unlessAbsent)) ?? []
}

/** The text of a plain file, and otherwise none. */
export async function textOf(path: string): Promise<string> {
  return (await statOf(path))?.isFile() ? readFile(path, 'utf8') : ''
}

export async function linesOf(path: string): Promise<string[]> {
  return (await textOf(path)).split('\n').filter((line) => line !== '')
}
