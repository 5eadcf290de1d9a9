import { lstat, mkdir, readFile, realpath, writeFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { safeName, uniqueName } from '@dsh-errand/plugin-kit/files'
import type { TaskFile } from '@dsh-errand/tasks'
import type { A2AClient } from '../client/client.ts'
import { RemoteError } from '../client/error.ts'
import type { RemoteFile } from '../client/message.ts'

const FOLDER = 'a2a-files'
const MAX_DOWNLOADS = 20

/** DSH reads a file with such a name as instructions for its agents. */
const INSTRUCTIONS = /^(?:agents|claude)(?:\.local)?\.md$/iu

async function create(path: string, content: Uint8Array | string): Promise<boolean> {
  try {
    await writeFile(path, content, { flag: 'wx' })
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  }
}

async function openFolder(cwd: string): Promise<string> {
  await mkdir(join(cwd, FOLDER), { recursive: true })
  const folder = join(await realpath(cwd), FOLDER)
  if (!(await lstat(folder)).isDirectory()) {
    const message = `${folder} is a link, so the agent's files were not saved. Remove it.`
    throw new ErrandError('file-outside-directory', message)
  }
  await create(join(folder, '.gitignore'), '*\n')
  return folder
}

async function holds(path: string, bytes: Uint8Array): Promise<boolean> {
  const found = await lstat(path)
  return found.isFile() && found.size === bytes.length && (await readFile(path)).equals(bytes)
}

/** Overwrites nothing. A file that is there already is reused, so a result can be read twice. */
async function save(folder: string, wanted: string, bytes: Uint8Array): Promise<string> {
  const taken = new Set<string>()
  for (;;) {
    const name = uniqueName(wanted, taken)
    if ((await create(join(folder, name), bytes)) || (await holds(join(folder, name), bytes)))
      return name
  }
}

async function nameOf(file: RemoteFile): Promise<string> {
  const name = safeName(file.name || ('url' in file ? URL.parse(file.url)?.pathname : '') || '')
  if (extname(name) !== '') return INSTRUCTIONS.test(name) ? `_${name}` : name
  const { default: mime } = await import('mime/lite')
  const extension = mime.getExtension(file.mediaType ?? '')
  return extension ? nameOf({ ...file, name: `${name}.${extension}` }) : name
}

/** Saves an agent's files under `cwd`. One that may not or cannot be downloaded stays a URL. */
export async function saveFiles(
  files: RemoteFile[],
  { client, cwd, signal }: { client: A2AClient; cwd: string; signal: AbortSignal },
): Promise<TaskFile[]> {
  const saved: TaskFile[] = []
  let downloads = 0
  async function fetched(url: string): Promise<Uint8Array | undefined> {
    try {
      return downloads++ < MAX_DOWNLOADS
        ? await client.download(url, { signal, patience: '2s' })
        : undefined
    } catch (error) {
      if (error instanceof RemoteError) return undefined
      throw error
    }
  }
  for (const file of files) {
    const wanted = await nameOf(file)
    const about = file.mediaType ? { mediaType: file.mediaType } : {}
    const bytes = 'bytes' in file ? file.bytes : await fetched(file.url)
    if (bytes) {
      const folder = await openFolder(cwd)
      const name = await save(folder, wanted, bytes)
      saved.push({ name, ...about, path: join(folder, name) })
    } else if ('url' in file) {
      saved.push({ name: wanted, ...about, url: file.url })
    }
  }
  return saved
}
