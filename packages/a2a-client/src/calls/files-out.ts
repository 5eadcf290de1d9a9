import { readFile, realpath, stat } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { contains } from '@dsh-errand/plugin-kit/files'
import type { TaskFile } from '@dsh-errand/tasks'
import type { RemoteFile } from '../client/message.ts'

const MAX_BYTES = 32 * 1024 * 1024

export const isUrl = (name: string) => /^https?:\/\//iu.test(name)

function unreadable(name: string, cause: unknown): never {
  throw new ErrandError('file-not-found', `The file ${name} cannot be read: ${messageOf(cause)}`)
}

/** Finds files by path or URL. A path starts at `from`, and must be in one of `folders`. */
export async function locateFiles(
  names: string[],
  folders: string[],
  from = folders[0] ?? '',
): Promise<TaskFile[]> {
  const allowed = await Promise.all(folders.map((folder) => realpath(folder).catch(() => folder)))
  const locate = async (name: string): Promise<TaskFile> => {
    if (isUrl(name)) return { name: basename(URL.parse(name)?.pathname ?? ''), url: name }
    const written = resolve(from, name)
    const inside = (path: string) => [...folders, ...allowed].some((one) => contains(one, path))
    const path =
      inside(written) && (await realpath(written).catch((error) => unreadable(name, error)))
    if (path && inside(path)) return { name: basename(written), path }
    const message = `The file ${name} is outside the working directory, so it is not sent. Copy it there first.`
    throw new ErrandError('file-outside-directory', message)
  }
  return Promise.all(names.map(locate))
}

/** Files on disk or at a URL, as a message takes them. Refuses more than 32 MiB in all. */
export async function readFiles(files: TaskFile[]): Promise<RemoteFile[]> {
  const read: RemoteFile[] = []
  let total = 0
  for (const { name, path, url = '', mediaType: stated } of files) {
    const { default: mime } = await import('mime/lite')
    const mediaType = stated ?? mime.getType(name) ?? 'application/octet-stream'
    if (path === undefined) {
      read.push({ name, mediaType, url })
      continue
    }
    const found = await stat(path).catch((error) => unreadable(name, error))
    if (!found.isFile()) unreadable(name, 'it is not a file.')
    total += found.size
    if (total > MAX_BYTES) {
      const message = `With ${name}, the files of this message pass the limit of 32 MiB. Send a URL instead.`
      throw new ErrandError('file-too-large', message)
    }
    read.push({ name, mediaType, bytes: await readFile(path) })
  }
  return read
}
