/** Finds and deletes sessions on disk. No release of DSH has a way of its own to delete one. */
import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile, rm, rmdir } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { dshHome, writeAtomically } from '@dsh-errand/plugin-kit/files'
import { z } from 'zod'
import { fromSessionEvent } from '../events.ts'
import { CACHE } from './cache.ts'
import type { DshServices, SessionHeader, SessionLog } from '../types.ts'
import { storeOf } from './store.ts'

const wholeCache = z.looseObject({
  tables: z.looseObject({ sessions: z.record(z.string(), z.unknown()) }),
})

const remove = (path: string) => rm(path, { recursive: true, force: true })

const namesIn = (folder: string) => readdir(folder).catch((): string[] => [])

export class SessionFiles {
  readonly #host: DshServices
  #all: Promise<SessionHeader[]> | undefined
  #byParent: Map<string | undefined, SessionHeader[]> | undefined

  constructor(host: DshServices) {
    this.#host = host
  }

  /** Every stored session, as it was at the first call. This reads the head of each one's log. */
  all(): Promise<SessionHeader[]> {
    const list = async () => (await storeOf(this.#host).list()).map((row) => row.header ?? row)
    return (this.#all ??= list())
  }

  has(header: SessionHeader): boolean {
    return existsSync(this.folderOf(header))
  }

  /** The sessions of its subagents, the deepest first. A person's fork is not one of them. */
  async subagentsOf(id: string): Promise<SessionHeader[]> {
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
  async delete(headers: SessionHeader[]): Promise<void> {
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
    await Promise.allSettled(ids.map(async (id) => storeOf(this.#host).inspect?.(id)))
  }

  /** The folder for its directory goes too if that is empty, or there would be one for every past run. */
  async removeFolder(header: SessionHeader): Promise<void> {
    const folder = this.folderOf(header)
    await remove(folder)
    // Where the directory lasts, DSH may be putting another session there just now.
    if (header.cwd && !existsSync(header.cwd)) await rmdir(dirname(folder)).catch(() => {})
  }

  /** A session has a folder to itself, with its log in each format that it has had. */
  folderOf(header: SessionHeader): string {
    const log = storeOf(this.#host).locate?.(header)
    if (log?.kind === 'jsonl' && basename(dirname(log.path)) === header.id) return dirname(log.path)
    throw new ErrandError(
      'session-not-deleted',
      `This DSH keeps the session ${header.id} in a way that Errand does not know. Delete it yourself.`,
    )
  }

  async #read(id: string): Promise<SessionLog | undefined> {
    const store = storeOf(this.#host)
    const handle = await store.open?.(id, 'read')
    return handle ? handle.read().finally(() => handle.close()) : store.readFrom?.(id, 0)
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
    await writeAtomically(file, JSON.stringify(cache), 0o600)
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
