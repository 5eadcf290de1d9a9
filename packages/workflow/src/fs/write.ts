/** Writes that a reader, or a crash, finds whole or not at all. */
import { randomUUID } from 'node:crypto'
import { chmod, link, mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

/** Syncs the text to a hidden file beside `file`, which `publish` then moves into place. */
async function writeThen(publish: typeof rename, file: string, text: string, mode?: number) {
  const temporary = join(dirname(file), `.${randomUUID()}.tmp`)
  try {
    await writeFile(temporary, text, { flag: 'wx', mode, flush: true })
    if (mode !== undefined) await chmod(temporary, mode)
    await publish(temporary, file)
  } finally {
    await rm(temporary, { force: true })
  }
}

/** It fails with `EEXIST` where there is a file already. */
export async function createFile(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true })
  await writeThen(link, file, text)
}

/** A link at `file` is replaced, not followed. */
export function replaceFile(file: string, text: string, mode?: number): Promise<void> {
  return writeThen(rename, file, text, mode)
}
