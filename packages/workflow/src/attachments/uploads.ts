import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { safeName } from '@dsh-errand/plugin-kit/files'
import { checkSize } from './attachments.ts'

const LIFETIME_MS = 24 * 3_600_000

/** Files that wait for a run to be started with them. A run takes a copy of its own. */
export class Uploads {
  readonly #dir: string

  constructor(dataRoot: string) {
    this.#dir = join(dataRoot, 'uploads')
  }

  async add(name: string, bytes: Uint8Array) {
    checkSize(name, bytes.length)
    const upload = randomUUID()
    await mkdir(join(this.#dir, upload), { recursive: true, mode: 0o700 })
    await writeFile(join(this.#dir, upload, safeName(name)), bytes)
    return { upload, name: safeName(name), size: bytes.length, expiresAt: Date.now() + LIFETIME_MS }
  }

  /** `label` says which file is meant, since nothing is left of an upload that has expired. */
  async find(upload: string, label: string): Promise<{ name: string; path: string }> {
    const dir = join(this.#dir, safeName(upload))
    const [name] = (await isFresh(dir)) ? await readdir(dir) : []
    if (name !== undefined) return { name, path: join(dir, name) }
    throw new ErrandError(
      'upload-not-found',
      `${label}: the upload ${upload} is unknown or has expired, as uploads do after 24 hours. Upload the file again.`,
    )
  }

  async removeExpired(): Promise<void> {
    for (const upload of await readdir(this.#dir).catch(() => [])) {
      const dir = join(this.#dir, upload)
      if (!(await isFresh(dir))) await rm(dir, { recursive: true, force: true })
    }
  }
}

async function isFresh(dir: string): Promise<boolean> {
  const stats = await stat(dir).catch(() => undefined)
  return stats !== undefined && Date.now() - stats.mtimeMs < LIFETIME_MS
}
