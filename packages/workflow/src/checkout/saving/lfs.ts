/** The files that Git LFS keeps outside git's objects. */
import { createHash, randomUUID } from 'node:crypto'
import { createReadStream, createWriteStream, existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { statOf } from '../../fs/read.ts'
import { asLines, type Git } from '../git/git.ts'
import { SecretScanner } from './secrets.ts'

/** The format allows no pointer to be longer. */
const POINTER_BYTES = 1024
const POINTER =
  /^(\w+) blob \d+\nversion https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:([\da-f]{64})$/gmu

export const pathInStore = (store: string, hash: string) =>
  join(store, hash.slice(0, 2), hash.slice(2, 4), hash)

/** The objects that are pointers, each with the hash of the file that it stands for. */
export async function pointersAmong(git: Git, ids: string[]): Promise<Map<string, string>> {
  const small = (await git.lines(['cat-file', '--batch-check'], asLines(ids))).flatMap((line) => {
    const [id = '', type, size] = line.split(' ')
    return type === 'blob' && Number(size) < POINTER_BYTES ? id : []
  })
  const text = await git.text(['cat-file', '--batch', '--buffer'], asLines(small))
  return new Map(Array.from(text.matchAll(POINTER), ([, id = '', hash = '']) => [id, hash]))
}

/** Finds the file among `places` by its hash, and looks through it for the credentials' `values`. */
export async function findContent(hash: string, places: string[], values: string[]) {
  for (const path of places) {
    if (!(await statOf(path))?.isFile()) continue
    const [digest, scanner] = [createHash('sha256'), new SecretScanner(values)]
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      digest.update(chunk)
      scanner.write(chunk)
    }
    if (digest.digest('hex') === hash) return { path, secret: scanner.found }
  }
  return undefined
}

export async function addToStore(store: string, hash: string, from: string, signal: AbortSignal) {
  const to = pathInStore(store, hash)
  if (existsSync(to)) return
  const partial = `${to}.${randomUUID()}`
  await mkdir(dirname(to), { recursive: true })
  try {
    await pipeline(createReadStream(from), createWriteStream(partial, { flush: true }), { signal })
    await rename(partial, to)
  } finally {
    await rm(partial, { force: true })
  }
}
