/** A file or a folder of a task's directory. */
import { readdir, readFile, realpath, stat } from 'node:fs/promises'
import { basename, extname, join, resolve } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { contains } from '@dsh-errand/plugin-kit/files'

const MAX_BYTES = 200 * 1024
const MAX_ENTRIES = 2000

async function entriesOf(folder: string) {
  const found = (await readdir(folder, { withFileTypes: true })).slice(0, MAX_ENTRIES)
  const entries = found.map(async (entry) => {
    const path = join(folder, entry.name)
    const size = entry.isFile() ? ((await stat(path).catch(() => undefined))?.size ?? 0) : 0
    return { name: entry.name, path, isDir: entry.isDirectory(), size, ext: extname(entry.name) }
  })
  return Promise.all(entries)
}

export async function preview(cwd: string | null, wanted: string | null) {
  if (!cwd) throw new ErrandError('invalid-request', 'The task has no working directory.')
  if (!wanted) throw new ErrandError('invalid-input', 'Name a file or a folder in ?path=.')
  const path = resolve(cwd, wanted)
  const root = await realpath(cwd).catch(() => cwd)
  const real = await realpath(path).catch(() => undefined)
  if (real ? !contains(root, real) : !contains(cwd, path)) {
    throw new ErrandError('invalid-input', `${wanted} is outside the task's directory.`)
  }
  if (!real) throw new ErrandError('path-not-found', `There is no ${path}.`)
  const stats = await stat(real)
  if (stats.isDirectory()) return { path, isDir: true, entries: await entriesOf(path) }
  if (!stats.isFile())
    throw new ErrandError('invalid-input', `${wanted} is not a file or a folder.`)
  if (stats.size <= MAX_BYTES) return { path, content: await readFile(real, 'utf8') }
  return {
    path,
    meta: { name: basename(path), size: stats.size, ext: extname(path) },
    tooLarge: true,
  }
}
