/** The difference between two trees, as text that `git apply` takes. */
import { isUtf8 } from 'node:buffer'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { masked } from '@dsh-errand/secrets'
import { changesBetween, isBlob } from '../git/changes.ts'
import { readable, type Git } from '../git/git.ts'
import { findSecrets, holdsSecret } from '../saving/secrets.ts'

export type Patch = {
  patch: string
  /** Whether files were left out to keep within the size. */
  truncated: boolean
  /** The files that were left out because they hold the value of a credential. */
  withheld: string[]
}

export interface DiffRange {
  /** Has the git directory `gitDir`, which is ours to write. */
  git: Git
  gitDir: string
  /** Reads the files first. In a partial clone it fetches them. */
  fetching?: Git
  from: string
  to: string
  folder?: string
}

const DIFF = ['diff-tree', '-p', '-M', '--binary', '--full-index', '--no-ext-diff', '--no-textconv']
const NEXT_FILE = '\ndiff --git '

/** Each file's part of a patch, or undefined for one of more than `most` bytes. */
async function* sectionsOf(patch: AsyncIterable<Buffer>, most: number) {
  let [pieces, size, tail]: [string[], number, string] = [[], 0, '']
  const add = (text: string) => (size += text.length) <= most && pieces.push(text)
  const take = () => {
    const section = size <= most ? Buffer.from(pieces.join(''), 'latin1') : undefined
    ;[pieces, size] = [[], 0]
    return section
  }
  for await (const chunk of patch) {
    tail += chunk.toString('latin1')
    for (let at = tail.indexOf(NEXT_FILE); at >= 0; at = tail.indexOf(NEXT_FILE)) {
      add(tail.slice(0, at + 1))
      tail = tail.slice(at + 1)
      yield take()
    }
    add(tail.slice(0, -NEXT_FILE.length))
    tail = tail.slice(-NEXT_FILE.length)
  }
  add(tail)
  if (size > 0) yield take()
}

/** A file is in it whole or not at all. One that is not UTF-8 is in git's binary form. */
export async function patchOf(
  compared: DiffRange,
  secrets: string[],
  most: number,
): Promise<Patch> {
  const { git, gitDir, fetching = git, from, to, folder } = compared
  const only = folder ? ['--', `:(literal)${folder}`] : []
  const changes = await changesBetween(fetching, from, to, only)
  const ids = changes.flatMap(({ before, after }) =>
    [before, after].filter(isBlob).map(([, id]) => id),
  )
  if (fetching !== git) await fetching.text(['diff-tree', '-r', '--shortstat', from, to])
  const found = await findSecrets(git, ids, secrets)
  const withheld = changes.filter(
    ({ path, before, after }) =>
      found.has(before[1]) || found.has(after[1]) || holdsSecret(readable(path), secrets),
  )

  async function* sections(attribute: string, quotePath: boolean) {
    await writeFile(join(gitDir, 'info/attributes'), `* ${attribute}\n`)
    const config = { 'core.quotePath': String(quotePath) }
    yield* sectionsOf(git.with({ config }).stream([...DIFF, from, to, ...only]), most)
  }
  const kept = new Map<number, Buffer | undefined>()
  let [size, truncated, index] = [0, false, 0]
  const keep = (at: number, section: Buffer | undefined) => {
    const fits = section !== undefined && size + section.length <= most
    if (fits) size += section.length
    kept.set(at, fits ? section : undefined)
    truncated ||= !fits
  }
  const binary = new Set<number>()
  for await (const section of sections('!diff', false)) {
    index += 1
    const [, before = '', after = ''] =
      /^index (\w+)\.\.(\w+)/mu.exec(section?.toString('latin1') ?? '') ?? []
    if (found.has(before) || found.has(after)) continue
    // Its name may hold one too.
    if (section && holdsSecret(section.toString(), secrets)) continue
    if (section && !isUtf8(section)) {
      binary.add(index)
      kept.set(index, undefined)
    } else keep(index, section)
  }
  index = 0
  for await (const section of binary.size > 0 ? sections('-diff', true) : []) {
    index += 1
    if (binary.has(index)) keep(index, section)
  }
  const patch = Array.from(kept.values(), (section) => section?.toString() ?? '').join('')
  return { patch, truncated, withheld: withheld.map(({ path }) => masked(readable(path), secrets)) }
}
