import { randomUUID } from 'node:crypto'
import { rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

/**
 * Creates or replaces a file so that a reader, or a crash, finds the old content or all of the new.
 * The libraries for this hook the process's signals, which a plugin must leave to DSH.
 */
export async function writeAtomically(file: string, content: string | Uint8Array, mode?: number) {
  // Not named after the file, whose name may be as long as a name can be.
  const partial = join(dirname(file), `.${randomUUID()}`)
  try {
    await writeFile(partial, content, { mode, flush: true })
    await rename(partial, file)
  } finally {
    await rm(partial, { force: true })
  }
}
