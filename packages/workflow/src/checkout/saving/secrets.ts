/** Finds the values of known credentials in git objects and in files. */
import { appendFile, mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { isMaskable } from '@dsh-errand/secrets'
import { changesBetween, isBlob } from '../git/changes.ts'
import { asLines, asRecords, type Git } from '../git/git.ts'
import type { CloneReader } from './reader.ts'

/** As it is, and as it would stand in JSON, in a URL, in UTF-16, and anywhere in a text in Base64. */
function formsOf(value: string): Buffer[] {
  const bytes = Buffer.from(value)
  const base64 = [0, 1, 2].map((skipped) => {
    const rest = bytes.subarray(skipped)
    return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64')
  })
  const escaped = [JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())]
  const texts = [...new Set([value, ...escaped, ...base64])]
  // Without its last byte, it is found in either byte order.
  return [...texts.map((text) => Buffer.from(text)), Buffer.from(value, 'utf16le').subarray(0, -1)]
}

/** Looks through one stream of bytes, wherever its chunks are split. */
export class SecretScanner {
  /** The value that has been seen, if any. */
  found: string | undefined
  readonly #needles: { value: string; bytes: Buffer }[]
  readonly #overlap: number
  #tail: Buffer = Buffer.alloc(0)

  constructor(values: string[]) {
    this.#needles = values
      .filter(isMaskable)
      .map((value) => value.trim())
      .flatMap((value) => formsOf(value).map((bytes) => ({ value, bytes })))
    this.#overlap = Math.max(0, ...this.#needles.map(({ bytes }) => bytes.length))
  }

  restart(): void {
    this.found = undefined
    this.#tail = Buffer.alloc(0)
  }

  write(chunk: Buffer): void {
    if (this.found || this.#overlap === 0) return
    const text = Buffer.concat([this.#tail, chunk])
    this.found = this.#needles.find(({ bytes }) => text.includes(bytes))?.value
    this.#tail = text.subarray(-this.#overlap)
  }
}

export function holdsSecret(text: string, values: string[]): boolean {
  const scanner = new SecretScanner(values)
  scanner.write(Buffer.from(text))
  return scanner.found !== undefined
}

/** The objects that hold one of the values, each with that value. */
export async function findSecrets(git: Git, ids: string[], values: string[]) {
  const found = new Map<string, string>()
  if (ids.length === 0 || values.length === 0) return found
  const scanner = new SecretScanner(values)
  let [header, id, left] = ['', '', 0]
  // Each object is a line of `<id> <type> <size>`, its bytes, and a line break.
  for await (let chunk of git.stream(['cat-file', '--batch', '--buffer'], asLines(ids))) {
    while (chunk.length > 0) {
      const isHeader = left === 0
      const end = isHeader ? chunk.indexOf('\n') + 1 || chunk.length : Math.min(left, chunk.length)
      const piece = chunk.subarray(0, end)
      chunk = chunk.subarray(end)
      if (!isHeader) {
        left -= end
        scanner.write(piece)
        if (scanner.found) found.set(id, scanner.found)
      } else if ((header += piece.toString()).endsWith('\n')) {
        const [name = '', , size] = header.split(' ')
        if (size === undefined) throw new Error(`The git object ${name} is missing.`)
        ;[header, id, left] = ['', name, Number(size) + 1]
        scanner.restart()
      }
    }
  }
  return found
}

/** Keeps the files that `setup` has put a credential in out of every commit, the steps' own too. */
export async function hideSetupSecrets(reader: CloneReader, values: string[]) {
  const { git, head, tree } = await reader.draftMain()
  const changes = head ? await changesBetween(git, head, tree) : []
  const written = changes.filter(({ after }) => isBlob(after))
  const found = await findSecrets(
    git,
    written.map(({ after }) => after[1]),
    values,
  )
  const hidden = written.filter(({ after }) => found.has(after[1]))
  const tracked = hidden.filter(({ before }) => isBlob(before)).map(({ path }) => path)
  const added = hidden.filter(({ before }) => !isBlob(before)).map(({ path }) => path)

  const { dir, gitDir } = reader.main
  const exclude = join(gitDir, 'info/exclude')
  if (added.length > 0 && contains(realLocation(dir), realLocation(exclude))) {
    const patterns = added.map((path) => `/${path.replaceAll(/[\\*?[ ]/gu, String.raw`\$&`)}`)
    await mkdir(dirname(exclude), { recursive: true })
    await appendFile(exclude, `\n${asLines(patterns)}`, 'latin1')
  }
  const skip = ['update-index', '--skip-worktree', '-z', '--stdin']
  if (tracked.length > 0) await reader.inside(gitDir).text(skip, asRecords(tracked))
  return Object.fromEntries(hidden.map(({ path, after }) => [path, after[1]]))
}
