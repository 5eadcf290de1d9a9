import { hash } from 'node:crypto'
import { realpath, rm, stat } from 'node:fs/promises'
import { dirname, extname, join, resolve } from 'node:path'
import { codeOf, ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { KeyedMutex } from '@dsh-errand/plugin-kit/durable'
import { safeName } from '@dsh-errand/plugin-kit/files'
import { graphLibrary } from '../graph-library.ts'
import { createFile, replaceFile } from '../fs/write.ts'
import { type WorkflowEntry, Library } from '../library/library.ts'
import { type WorkflowLoader, readSource } from '../library/loader.ts'
import type { WorkflowReference } from '../settings.ts'

/** `source` has LF and no BOM, whatever the file has. `version` changes whenever the file does. */
export type OpenedFile = WorkflowEntry & { source: string; version: string }

type NewFile = { id: string; dir?: string; source: string; replace?: boolean }

const versionOf = (content: string | Uint8Array) => hash('sha256', content)
const plain = (text: string) => text.replace(/^\uFEFF/u, '').replaceAll(/\r\n?/gu, '\n')

async function checkSize(bytes: number): Promise<void> {
  const { LIMITS } = await graphLibrary()
  if (bytes <= LIMITS.fileBytes) return
  throw new ErrandError(
    'file-too-large',
    `A workflow may have ${LIMITS.fileBytes / 2 ** 20} MiB. Split it into sub-workflows.`,
  )
}

async function readText(file: string): Promise<string> {
  const bytes = await readSource(file)
  await checkSize(bytes.length)
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw new ErrandError('invalid-encoding', `${file} is not UTF-8 text. Save it as UTF-8.`)
  }
}

/** The file keeps its mode, and a link stays a link. */
async function overwrite(file: string, text: string): Promise<void> {
  const real = await realpath(file)
  await replaceFile(real, text, (await stat(real)).mode)
}

/** Reads and writes workflow files for an editor. */
export class EditableFiles {
  readonly #loader: WorkflowLoader
  readonly #onChange: () => void
  readonly #mutex = new KeyedMutex()

  constructor(loader: WorkflowLoader, onChange: () => void) {
    this.#loader = loader
    this.#onChange = onChange
  }

  async open(reference: WorkflowReference, cwd: string | null): Promise<OpenedFile> {
    const entry = await this.#loader.locate(reference, cwd)
    const text = await readText(entry.file)
    return { ...entry, source: plain(text), version: versionOf(text) }
  }

  /** Saves over a file, unless it has changed since it had `version`. */
  update(given: { file: string; version: string; source: string }, cwd: string | null) {
    return this.#write(async () => {
      const { id, file } = await this.#listed(given.file, cwd)
      const old = await readText(file)
      const { withEndingsOf } = await import('@dsh-errand/workflow-graph/edit')
      const text = withEndingsOf(old, plain(given.source))
      if (text !== old && versionOf(old) !== given.version) {
        throw new ErrandError(
          'workflow-conflict',
          `${file} has changed since it was opened, so it was not saved.`,
        )
      }
      await checkSize(Buffer.byteLength(text))
      if (text !== old) await overwrite(file, text)
      return { id, file, version: versionOf(text) }
    })
  }

  /** With `replace`, the new workflow takes the place of the one that has its id. */
  create({ id: typed, dir, source, replace }: NewFile, cwd: string | null) {
    return this.#write(async () => {
      const id = typed.normalize()
      const name = id + (source.trimStart().startsWith('{') ? '.json' : '.yaml')
      if (safeName(name) !== name) {
        throw new ErrandError(
          'invalid-id',
          `"${id}" cannot be the name of a file. Use letters, digits, "-" and "_".`,
        )
      }
      await checkSize(Buffer.byteLength(source))
      const { folder, ids } = await this.#folderFor(dir, cwd)
      const [taken] = ids.get(id) ?? []
      if (taken && !replace) {
        throw new ErrandError(
          'workflow-exists',
          `There is a workflow "${id}" already: ${taken.file}`,
        )
      }
      const fits = taken && (extname(taken.file) === '.json') === name.endsWith('.json')
      const file = fits ? taken.file : join(taken ? dirname(taken.file) : folder, name)
      await (fits ? overwrite : createFile)(file, source)
      if (taken && !fits) await rm(taken.file)
      return { id, file, version: versionOf(source) }
    })
  }

  remove(file: string, cwd: string | null): Promise<void> {
    return this.#write(async () => rm((await this.#listed(file, cwd)).file))
  }

  /** A folder that is not one of the library's stands alone. */
  async #folderFor(dir: string | undefined, cwd: string | null) {
    const { library } = this.#loader
    const dirs = library.dirs(cwd)
    const folder = resolve(dir ?? dirs[0] ?? '')
    const seen = dirs.includes(folder) ? library.list(cwd) : new Library([folder]).list(null)
    return { folder, ids: await seen }
  }

  async #listed(file: string, cwd: string | null): Promise<WorkflowEntry> {
    const entries = [...(await this.#loader.library.list(cwd)).values()].flat()
    const entry = entries.find((other) => other.file === resolve(file))
    if (entry) return entry
    throw new ErrandError(
      'workflow-not-found',
      `${file} is not among the workflows. It may have been moved or deleted.`,
    )
  }

  /** One at a time, so that of two saves of one version the second is refused. */
  #write<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#mutex.run('files', async () => {
      const result = await work().catch((error: unknown) => {
        if (isErrandError(error) || codeOf(error) === undefined) throw error
        const code = codeOf(error) === 'EEXIST' ? 'workflow-exists' : 'write-failed'
        throw new ErrandError(code, `The file could not be written: ${messageOf(error)}`)
      })
      this.#onChange()
      return result
    })
  }
}
