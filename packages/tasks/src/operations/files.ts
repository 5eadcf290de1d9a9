import { readdir, realpath, stat } from 'node:fs/promises'
import { createReadStream } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import type { Cluster } from '@dsh-errand/task-store'
import { z } from 'zod'
import { requireTask } from './read.ts'
import { id } from './schemas.ts'
import type { Tasks } from '../service.ts'
import type { Task } from '../task.ts'

const MAX_ENTRIES = 1000
const MAX_BYTES = 32 * 1024 * 1024

const place = z.object({
  path: z.string().describe('Absolute, with links followed.'),
  parent: z.string().nullable().describe('The folder above it, if that may be read too.'),
})

const shown = z.discriminatedUnion('type', [
  place.extend({
    type: z.literal('folder'),
    entries: z.array(z.object({ name: z.string(), folder: z.boolean() })),
    total: z.int(),
  }),
  place.extend({ type: z.literal('file'), size: z.int(), base64: z.string() }),
])

/** What `tasks.read` gives. */
export type TaskPath = z.infer<typeof shown>

async function list(folder: string) {
  const entries = (await readdir(folder, { withFileTypes: true }))
    .map((entry) => ({ name: entry.name, folder: entry.isDirectory() }))
    .toSorted((a, b) => Number(b.folder) - Number(a.folder) || a.name.localeCompare(b.name))
  return { entries: entries.slice(0, MAX_ENTRIES), total: entries.length }
}

async function read(path: string, parent: string | null, maxBytes: number): Promise<TaskPath> {
  const found = await stat(path)
  if (found.isDirectory()) return { type: 'folder', path, parent, ...(await list(path)) }
  // Opening a pipe would wait for ever.
  if (!found.isFile()) throw new Error('it is neither a file nor a folder')
  const bytes = await buffer(createReadStream(path, { end: maxBytes - 1 }))
  return { type: 'file', path, parent, size: found.size, base64: bytes.toString('base64') }
}

/** The path on this host. A directory of the same name here would not show what the task did. */
async function locate(tasks: Tasks, task: Task, given: string, cluster?: Cluster) {
  const own = tasks.folder(task.root)
  const path = resolve(task.cwd ?? own, given)
  if (!cluster || cluster.sharesFiles) return path
  const { path: local = path } = await tasks.localFile({ name: '', path })
  const { hosts } = task.parent === null ? task : await requireTask(tasks, task.root)
  const host = hosts.at(-1) ?? cluster.host
  if (host === cluster.host || contains(own, local)) return local
  const message = `"${given}" is on the host ${host}. Open the task there to see it.`
  throw new ErrandError('file-on-other-host', message)
}

export const fileOperation = (tasks: Tasks, cluster?: Cluster): Operation =>
  defineOperation({
    name: 'tasks.read',
    description:
      "Gives a file's first bytes, or a folder's entries, from a task's directory or its own folder.",
    input: z.strictObject({
      id,
      path: z.string().default('.').describe("Absolute, or from the task's directory."),
      maxBytes: z
        .int()
        .min(1)
        .max(MAX_BYTES)
        .default(256 * 1024),
    }),
    output: shown,
    async handler(input) {
      const task = await requireTask(tasks, input.id)
      const own = tasks.folder(task.root)
      const roots = [own, task.cwd ?? own].map(realLocation)
      const allowed = (path: string) => roots.some((root) => contains(root, path))
      const unreadable = (error: unknown) => {
        const message = `"${input.path}" cannot be read: ${messageOf(error)}`
        throw new ErrandError('file-not-found', message)
      }
      const path = await realpath(await locate(tasks, task, input.path, cluster)).catch(unreadable)
      if (!allowed(path)) {
        const message = `"${input.path}" is outside the task's directory, so it is not shown.`
        throw new ErrandError('file-outside-directory', message)
      }
      const parent = dirname(path) !== path && allowed(dirname(path)) ? dirname(path) : null
      return read(path, parent, input.maxBytes).catch(unreadable)
    },
  })
