/** A checkout's files: those in its clone while there is one, and then those of the commit it left. */
import { createReadStream } from 'node:fs'
import { readdir, realpath, stat } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { contains } from '@dsh-errand/plugin-kit/files'
import type { Task, TaskPath } from '@dsh-errand/tasks'
import { unlessAbsent } from '../../fs/read.ts'
import { Git, readable } from '../git/git.ts'
import { cloneOf, currentOf, isInClone, type Checkout } from '../plan.ts'

const MAX_ENTRIES = 1000

type FolderEntry = { name: string; folder: boolean }
type PathContent = { entries: FolderEntry[] } | { size: number; bytes: Buffer } | undefined

const outside = (path: string) =>
  new ErrandError(
    'file-outside-directory',
    `"${path}" is outside the task's directory, so it is not shown.`,
  )

async function inClone(clone: string, path: string, maxBytes: number): Promise<PathContent> {
  const real = await realpath(join(clone, path)).catch(unlessAbsent)
  if (real === undefined) return undefined
  if (!contains(await realpath(clone), real)) throw outside(path)
  const stats = await stat(real)
  if (stats.isFile()) {
    return { size: stats.size, bytes: await buffer(createReadStream(real, { end: maxBytes - 1 })) }
  }
  const all = (await readdir(real, { withFileTypes: true }).catch(unlessAbsent))?.filter(
    ({ name }) => name !== '.git',
  )
  return all && { entries: all.map((one) => ({ name: one.name, folder: one.isDirectory() })) }
}

async function inCommit(
  git: Git,
  commit: string,
  path: string,
  maxBytes: number,
): Promise<PathContent> {
  const object = `${commit}:${path === '.' ? '' : path}`
  const type = await git.ask(['cat-file', '-t', object])
  if (type === 'tree') {
    const records = await git.records(['ls-tree', '-z', '--full-tree', object])
    const entries = records.map((record) => ({
      name: readable(record.slice(record.indexOf('\t') + 1)),
      folder: record.startsWith('040000'),
    }))
    return { entries }
  }
  if (type !== 'blob') return undefined
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of git.stream(['cat-file', 'blob', object])) {
    chunks.push(chunk)
    length += chunk.length
    if (length >= maxBytes) break
  }
  const size = Number(await git.text(['cat-file', '-s', object]))
  return { size, bytes: Buffer.concat(chunks, Math.min(length, maxBytes)) }
}

/** Paths count from the top of the repository, so one stays good when the clone is removed. */
export async function browse(
  planned: Checkout,
  task: Task,
  { path: given, maxBytes }: { path: string; maxBytes: number },
  signal: AbortSignal,
): Promise<TaskPath> {
  const path = posix.join(given, '.').replace(/(?<=.)\/$/u, '')
  if (posix.isAbsolute(path) || path.split('/')[0] === '..') throw outside(given)
  const checkout = currentOf(planned, task.refs)
  const commit = task.refs.commit ?? checkout.from
  const found = isInClone(checkout, task)
    ? await inClone(cloneOf(checkout), path, maxBytes)
    : commit && (await inCommit(new Git({ dir: checkout.repo, signal }), commit, path, maxBytes))
  if (!found)
    throw new ErrandError('file-not-found', `"${given}" cannot be read: it does not exist`)
  const location = { path, parent: path === '.' ? null : posix.dirname(path) }
  if ('bytes' in found)
    return { ...location, type: 'file', size: found.size, base64: found.bytes.toString('base64') }
  const sorted = found.entries.toSorted(
    (a, b) => Number(b.folder) - Number(a.folder) || a.name.localeCompare(b.name),
  )
  return {
    ...location,
    type: 'folder',
    entries: sorted.slice(0, MAX_ENTRIES),
    total: sorted.length,
  }
}
