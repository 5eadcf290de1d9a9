import { constants } from 'node:fs'
import { copyFile, lstat, mkdir, rm, rmdir, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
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
export class Attachments {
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

/** Where a run's steps find its files: a folder of the directory that they work in. */
export function inboxOf(cwd: string, run: string): string {
  return join(cwd, '.errand', run)
}

/** Makes an empty inbox that git ignores. */
export async function createInbox(inbox: string): Promise<void> {
  if (!(await clear(inbox))) {
    throw new ErrandError(
      'inbox-unusable',
      `The run's files go in ${dirname(inbox)}, which is a link or a file. Delete it and resume.`,
    )
  }
  await makeFolder(inbox)
  await writeFile(join(inbox, '.gitignore'), '*\n')
}

/** Deleting another run removes the parent while it is empty, as it is between the two steps of this. */
async function makeFolder(inbox: string, tries = 10): Promise<unknown> {
  return mkdir(inbox, { recursive: true }).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT' || tries === 1) throw error
    return makeFolder(inbox, tries - 1)
  })
}

/** False, with nothing removed, when the way to it is a link: that could lead anywhere. */
async function clear(inbox: string): Promise<boolean> {
  const parent = await lstat(dirname(inbox)).catch(() => undefined)
  if (parent && !parent.isDirectory()) return false
  await rm(inbox, { recursive: true, force: true })
  return true
}

export async function removeInbox(inbox: string): Promise<void> {
  // This fails, as it should, while another run has its inbox there.
  if (await clear(inbox)) await rmdir(dirname(inbox)).catch(() => {})
}
