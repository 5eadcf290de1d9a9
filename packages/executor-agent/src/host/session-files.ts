/** Finds and deletes sessions on disk. No release of DSH has a way of its own to delete one. */
import { hash, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile, rename, rm, rmdir, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import { z } from 'zod'
import { fromSessionEvent } from './events.ts'
import { CACHE } from './session-cache.ts'
import type { Host, SessionEvent } from './shapes.ts'

export type Header = { id: string; cwd?: string; parentSession?: string; origin?: string }

type Log = { events: readonly SessionEvent[] }

/** What deleting needs of DSH. As in `shapes.ts`, what only some releases have is optional. */
interface Services {
  sessionPersistence: {
    list(): Promise<(Header & { header?: Header })[]>
    locate?(header: Header): { kind: string; path: string } | undefined
    open?(id: string, access: 'read'): Promise<{ read(): Promise<Log>; close(): Promise<void> }>
    readFrom?(id: string, seq: number): Promise<Log>
    inspect?(id: string): Promise<unknown>
  }
  spillStore: { root?: string }
  storageDomain: {
    get(
      name: string,
    ): { table(name: string): { delete(key: string): Promise<unknown> } } | undefined
  }
  workspaceRegistry: {
    list(): { sessionIds: readonly string[]; detachSession(id: string): Promise<void> }[]
  }
}

const wholeCache = z.looseObject({
  tables: z.looseObject({ sessions: z.record(z.string(), z.unknown()) }),
})

const remove = (path: string) => rm(path, { recursive: true, force: true })

const namesIn = (folder: string) => readdir(folder).catch((): string[] => [])

export class SessionFiles {
  readonly #host: { get<Name extends keyof Services>(name: Name): Services[Name] | undefined }
  #all: Promise<Header[]> | undefined
  #byParent: Map<string | undefined, Header[]> | undefined

  constructor(host: Host) {
    this.#host = host as never
  }

  /** Every stored session, as it was at the first call. This reads the head of each one's log. */
  all(): Promise<Header[]> {
    const list = async () => (await this.#store.list()).map((row) => row.header ?? row)
    return (this.#all ??= list())
  }

  has(header: Header): boolean {
    return existsSync(this.folderOf(header))
  }

  /** The sessions of its subagents, the deepest first. A person's fork is not one of them. */
  async subagentsOf(id: string): Promise<Header[]> {
    const all = await this.all()
    this.#byParent ??= Map.groupBy(all, ({ parentSession }) => parentSession)
    const children = this.#byParent.get(id)?.filter(({ origin }) => origin === 'subagent') ?? []
    const deeper = await Promise.all(children.map((child) => this.subagentsOf(child.id)))
    return [...deeper.flat(), ...children]
  }

  /** Whether a person has written in it. If DSH cannot read it, nothing speaks against deleting it. */
  async hasPerson(id: string): Promise<boolean> {
    const log = await this.#read(id).catch(() => undefined)
    return (log?.events ?? []).some((raw) => {
      const event = fromSessionEvent(raw)
      return event?.type === 'message' && event.fromPerson
    })
  }

  /** None may have a live agent. The logs go last and in order, so that a second try finds the rest. */
  async delete(headers: Header[]): Promise<void> {
    const ids = headers.map(({ id }) => id)
    // Nothing is touched if a folder is unknown.
    for (const header of headers) this.folderOf(header)
    await this.#uncache(ids)
    await this.#deleteSpills(ids)
    for (const workspace of this.#host.get('workspaceRegistry')?.list() ?? []) {
      for (const id of ids) if (workspace.sessionIds.includes(id)) await workspace.detachSession(id)
    }
    for (const header of headers) await this.removeFolder(header)
    // Older releases keep a session that was looked at in memory, and refuse to create it again.
    await Promise.allSettled(ids.map(async (id) => this.#store.inspect?.(id)))
  }

  /** The folder for its directory goes too if that is empty, or there would be one for every past run. */
  async removeFolder(header: Header): Promise<void> {
    const folder = this.folderOf(header)
    await remove(folder)
    // Where the directory lasts, DSH may be putting another session there just now.
    if (header.cwd && !existsSync(header.cwd)) await rmdir(dirname(folder)).catch(() => {})
  }

  get #store(): Services['sessionPersistence'] {
    const store = this.#host.get('sessionPersistence')
    if (store) return store
    throw new ErrandError('no-session-store', "DSH's session store is not running.")
  }

  /** A session has a folder to itself, with its log in each format that it has had. */
  folderOf(header: Header): string {
    const place = this.#store.locate?.(header)
    if (place?.kind === 'jsonl' && basename(dirname(place.path)) === header.id)
      return dirname(place.path)
    throw new ErrandError(
      'session-not-deleted',
      `This DSH keeps the session ${header.id} in a way that Errand does not know. Delete it yourself.`,
    )
  }

  async #read(id: string): Promise<Log | undefined> {
    const handle = await this.#store.open?.(id, 'read')
    return handle ? handle.read().finally(() => handle.close()) : this.#store.readFrom?.(id, 0)
  }

  /** Files outlast the cache's service: a profile may lack it, and an upgrade leaves the old file. */
  async #uncache(ids: string[]): Promise<void> {
    const table = this.#host.get('storageDomain')?.get(CACHE)?.table('sessions')
    for (const id of ids) await table?.delete(id)
    const base = join(dshHome(), 'storages', CACHE)
    for (const id of ids) await remove(join(base, 'sessions', `${id}.json`))

    const file = `${base}.json`
    const text = existsSync(file) ? await readFile(file, 'utf8') : ''
    if (!ids.some((id) => text.includes(`"${id}"`))) return
    const cache = wholeCache.parse(JSON.parse(text))
    for (const id of ids) delete cache.tables.sessions[id]
    const partial = `${file}.${randomUUID()}`
    await writeFile(partial, JSON.stringify(cache), { mode: 0o600, flush: true })
    await rename(partial, file)
  }

  /** Long results of tools are kept apart, by default in a temporary folder for each process. */
  async #deleteSpills(ids: string[]): Promise<void> {
    const temporary = (await namesIn(tmpdir())).filter((name) => name.startsWith('dsh-spill-'))
    const roots = [
      this.#host.get('spillStore')?.root ?? [],
      temporary.map((name) => join(tmpdir(), name)),
    ]
    const ours = new Set(ids.map((id) => `session-${hash('sha256', id).slice(0, 12)}`))
    for (const root of roots.flat()) {
      for (const name of await namesIn(root)) if (ours.has(name)) await remove(join(root, name))
    }
  }
}
