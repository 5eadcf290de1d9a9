import { constants } from 'node:fs'
import { copyFile, mkdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { safeName, uniqueName } from '@dsh-errand/plugin-kit/files'
import type { TaskFile } from '@dsh-errand/tasks'

const MAX_ATTACHMENTS = 20
const MAX_FILE_BYTES = 32 * 1024 * 1024

export function checkCount(files: unknown[]): void {
  if (files.length <= MAX_ATTACHMENTS) return
  const message = `A run takes up to ${MAX_ATTACHMENTS} files, and this one has ${files.length}.`
  throw new ErrandError('too-many-files', message)
}

export function checkSize(name: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new ErrandError('file-too-large', `${name} has ${bytes} bytes. The most is 32 MiB.`)
}

/** The size of the file at `path`, which must be there. `label` says what it was given as. */
export async function sizeOf(path: string, label: string): Promise<number> {
  const stats = await stat(path).catch(() => undefined)
  if (stats?.isFile()) return stats.size
  const problem = stats ? 'is not a file' : 'does not exist'
  throw new ErrandError('file-not-found', `${label}: ${path} ${problem}.`)
}

/** Collects a run's files, under safe names that differ from each other. */
export class RunAttachments {
  readonly files: TaskFile[] = []
  readonly #taken = new Set<string>()
  readonly #names = new Map<string, string>()

  /** Gives the name that the file has in the run. */
  async add(file: TaskFile): Promise<string> {
    if (file.path) checkSize(file.name, await sizeOf(file.path, `Attachment "${file.name}"`))
    const name = this.reserve(safeName(file.name))
    this.files.push({ ...file, name })
    if (!this.#names.has(file.name)) this.#names.set(file.name, name)
    return name
  }

  reserve(name: string): string {
    return uniqueName(name, this.#taken)
  }

  /** The name in the run of the file that was added as `name`. */
  nameOf(name: string): string | undefined {
    return this.#names.get(name)
  }
}

/** The files as they will be once they have been copied to `dir`. */
export function relocated(files: TaskFile[], dir: string): TaskFile[] {
  return files.map((file) => (file.path ? { ...file, path: join(dir, file.name) } : file))
}

export async function copyInto(dir: string, files: TaskFile[]): Promise<void> {
  for (const { name, path } of files) {
    if (!path) continue
    await mkdir(dir, { recursive: true })
    await copyFile(path, join(dir, name), constants.COPYFILE_FICLONE)
  }
}
