import { readFile, stat } from 'node:fs/promises'
import { basename, extname, join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { holdsCases } from '@dsh-errand/workflow-graph/case-file'
import { entriesOf } from '../fs/read.ts'

const EXTENSIONS = ['.yaml', '.yml', '.json']
/** How many projects' folders are watched: those that were asked about last. */
const WATCHED_PROJECTS = 50

export type WorkflowEntry = { id: string; file: string }

/** macOS spells accented names with other code points than people type. */
export function idOf(file: string): string {
  return basename(file, extname(file)).normalize()
}

async function entriesIn(dir: string): Promise<WorkflowEntry[]> {
  return (await entriesOf(dir))
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
    .filter(({ name }) => EXTENSIONS.includes(extname(name).toLowerCase()))
    .map(({ name }) => ({ id: idOf(name), file: join(dir, name) }))
    .sort((a, b) => (a.file < b.file ? -1 : 1))
}

/** The workflow files in a folder. */
async function workflowsIn(dir: string): Promise<WorkflowEntry[]> {
  const entries = await entriesIn(dir)
  const areCases = await Promise.all(entries.map(({ file }) => holdsCases(file, readFile)))
  return entries.filter((_, index) => !areCases[index])
}

/** Finds workflow files. Nothing is cached, so a change counts from the moment it is saved. */
export class Library {
  readonly #shared: string[]
  /** Each watched folder, with what it held at the last look. Projects are in order of use. */
  readonly #seen = new Map<string, string>()

  /** `shared` are the folders to look in after the project's own. */
  constructor(shared: string[]) {
    this.#shared = shared
  }

  dirs(cwd: string | null): string[] {
    return [...new Set([...(cwd ? [join(cwd, '.dsh', 'workflows')] : []), ...this.#shared])]
  }

  /** Each id's files, from the first folder that has any. More than one is a mistake. */
  async list(cwd: string | null): Promise<Map<string, WorkflowEntry[]>> {
    const folders = this.dirs(cwd).map((dir) => this.#watch(dir).then(() => workflowsIn(dir)))
    const ids = new Map<string, WorkflowEntry[]>()
    for (const found of await Promise.all(folders)) {
      for (const [id, entries] of Map.groupBy(found, (entry) => entry.id)) {
        if (!ids.has(id)) ids.set(id, entries)
      }
    }
    return ids
  }

  async find(id: string, cwd: string | null): Promise<WorkflowEntry> {
    const ids = await this.list(cwd)
    const [entry, twin] = ids.get(id.normalize()) ?? []
    if (entry && twin) {
      throw new ErrandError(
        'workflow-ambiguous',
        `Both ${entry.file} and ${twin.file} are the workflow "${id}". Rename or delete one.`,
      )
    }
    if (entry) return entry
    const known = ids.size > 0 ? ` There are: ${[...ids.keys()].slice(0, 20).join(', ')}.` : ''
    throw new ErrandError(
      'workflow-not-found',
      `There is no workflow "${id}" in ${this.dirs(cwd).join(' or ')}.${known}`,
    )
  }

  /** Whether a folder that was looked in has changed since. Unlike `fs.watch`, it need not exist. */
  async changed(): Promise<boolean> {
    let changed = false
    for (const [dir, before] of Array.from(this.#seen)) {
      const now = await fingerprint(dir)
      changed ||= now !== before
      if (this.#seen.has(dir)) this.#seen.set(dir, now)
    }
    return changed
  }

  async #watch(dir: string): Promise<void> {
    const seen = this.#seen.get(dir) ?? (await fingerprint(dir))
    this.#seen.delete(dir)
    this.#seen.set(dir, seen)
    const [oldest] = this.#seen.keys()
    if (oldest && this.#seen.size > this.#shared.length + WATCHED_PROJECTS)
      this.#seen.delete(oldest)
  }
}

async function fingerprint(dir: string): Promise<string> {
  const entries = await entriesIn(dir).catch(() => [])
  const stamps = entries.map(async ({ file }) => {
    const stats = await stat(file).catch(() => undefined)
    return `${file} ${stats?.ctimeMs} ${stats?.size}`
  })
  return (await Promise.all(stamps)).join('\n')
}
