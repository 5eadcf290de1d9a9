/** What a reviewer sees from a host's disk: the file that the question names, and the run's changes. */
import { createReadStream } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { messageOf } from '@dsh-errand/plugin-kit'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { Mask } from '@dsh-errand/secrets'
import type { Question, Task, Tasks } from '@dsh-errand/tasks'
import type { Workflows } from '@dsh-errand/workflow'
import { z } from 'zod'
import { name } from './plugin-name.ts'

const MAX_FILE_BYTES = 128 * 1024
const MAX_DIFF_BYTES = 256 * 1024

/** A part that is there, but cannot be read here, is `null`. */
export type Material = {
  file?: { name: string; content: { text: string; truncated: boolean } | null }
  diff?: { patch: string; truncated: boolean; withheld: string[] } | null
}

export interface MaterialDeps {
  tasks: Tasks
  workflows: () => Workflows | undefined
  /** The files that hold DSH's own secrets. */
  secretFiles: () => string[]
}

const namesFile = z.strictObject({ show: z.unknown().optional(), file: z.string() })

/** Only a `human` step chooses a file. Any other detail may be a model's or a remote's. */
const fileOf = (task: Task, { detail }: Question) =>
  task.kind === 'human' ? namesFile.safeParse(detail).data?.file : undefined

async function readText({ tasks, secretFiles }: MaterialDeps, task: Task, given: string) {
  const path = await realpath(given)
  const folders = [tasks.folder(task.root), task.cwd ?? []].flat().map(realLocation)
  if (!folders.some((folder) => contains(folder, path)) || secretFiles().includes(path)) {
    throw new Error("it is outside the task's directory, or holds DSH's secrets")
  }
  const found = await stat(path)
  // Opening a pipe would wait for ever.
  if (!found.isFile()) throw new Error('it is not a file')
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES - 1 }))
  const truncated = found.size > bytes.length
  const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: truncated })
  const { values } = await tasks.credentials.known(task)
  return { text: new Mask(values).write(text, !truncated), truncated }
}

/** Without a checkout, a diff would also show whatever else is uncommitted in that directory. */
async function runWithCheckout({ tasks, workflows }: MaterialDeps, asking: Task) {
  let task: Task | undefined = asking
  while (task) {
    if (task.kind === 'workflow' && (await workflows()?.run(task.id))?.checkout) return task.id
    task = task.parent === null ? undefined : await tasks.get(task.parent)
  }
  return undefined
}

/** Without a `signal` it reads no disk, and says only which parts there are. */
export async function readMaterial(
  deps: MaterialDeps,
  question: Question,
  signal?: AbortSignal,
): Promise<Material> {
  const task = await deps.tasks.get(question.task)
  if (!task) return {}
  const attempt = async <Part>(what: string, read: () => Promise<Part> | undefined) => {
    try {
      return (await read()) ?? null
    } catch (error) {
      report(name, `the page of the question ${question.id} lacks its ${what}: ${messageOf(error)}`)
      return null
    }
  }
  const material: Material = {}
  const [path, run] = [fileOf(task, question), await runWithCheckout(deps, task)]
  if (path !== undefined) {
    const content = await attempt('file', () => signal && readText(deps, task, path))
    material.file = { name: basename(path), content }
  }
  if (run !== undefined) {
    const read = () => signal && deps.workflows()?.diff(run, signal, MAX_DIFF_BYTES)
    material.diff = await attempt('diff', read)
  }
  return material
}
