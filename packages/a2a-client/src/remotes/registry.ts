import { isDeepStrictEqual } from 'node:util'
import type { Catalog } from '@dsh-errand/catalog'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { background, report } from '@dsh-errand/plugin-kit/plugin'
import pLimit from 'p-limit'
import { sleep } from '../client/backoff.ts'
import { parseSettings } from '../client/options.ts'
import { PLUGIN } from '../config.ts'
import { Remote, type RemoteDeps } from './remote.ts'
import { remoteName, remoteSettings } from './settings.ts'

export const COLLECTION = 'remotes'

const FIRST_CARD_MS = 2000

/** An entry that could not be read. It is listed with its problem, and hides no other. */
export type InvalidRemote = { name: string; source: Remote['source']; problem: string }

type RegisteredRemote = { given: unknown; remote: Remote | InvalidRemote }

/** The remotes of config and of the catalog. Where both have a name, config wins. */
export class RemoteRegistry {
  readonly deps: RemoteDeps
  catalog: Catalog | undefined
  readonly #entries = new Map<string, RegisteredRemote>()
  readonly #listeners = new Set<() => void>()
  readonly #inOrder = pLimit(1)

  constructor(declared: Record<string, unknown>, deps: RemoteDeps) {
    this.deps = deps
    for (const [name, given] of Object.entries(declared)) this.#add(name, 'config', given)
  }

  /** In the order of their names. */
  get all(): (Remote | InvalidRemote)[] {
    const remotes = [...this.#entries.values()].map(({ remote }) => remote)
    return remotes.toSorted((a, b) => (a.name < b.name ? -1 : 1))
  }

  get enabled(): Remote[] {
    return this.all.filter((remote) => remote instanceof Remote).filter(({ enabled }) => enabled)
  }

  /** Gives the remotes with no cached card a moment, so that a first request finds their tools. */
  async firstCards(): Promise<void> {
    const missing = this.enabled.filter(({ fetched }) => !fetched)
    const waiting = new AbortController()
    const fetching = Promise.all(missing.map((remote) => remote.renew()))
    await Promise.race([fetching, sleep(FIRST_CARD_MS, waiting.signal)])
    waiting.abort()
  }

  /** `all`, once what the catalog holds has been read. */
  async list(): Promise<(Remote | InvalidRemote)[]> {
    return this.#inOrder(() => this.all)
  }

  async entry(name: string): Promise<Remote | InvalidRemote> {
    if (!this.#entries.has(name)) await this.reload()
    const found = this.#entries.get(name)?.remote
    if (found) return found
    const names = this.all.map((remote) => remote.name).join(', ')
    const advice = names
      ? `The remotes are: ${names}.`
      : 'Add one with /a2a remotes add, or in config.'
    throw new ErrandError('remote-not-found', `There is no remote "${name}". ${advice}`)
  }

  async find(name: string): Promise<Remote> {
    const entry = await this.entry(name)
    if (entry instanceof Remote) return entry
    throw new ErrandError('invalid-remote', `The remote ${name} is not usable: ${entry.problem}`)
  }

  /** Calls `listener` when a remote, its card or its state has changed. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Takes in the catalog's remotes, until the returned function is called. */
  attach(catalog: Catalog): () => Promise<void> {
    const reload = () => background(PLUGIN, 'reading the remotes', this.reload())
    const unwatch = catalog.watch(COLLECTION, reload)
    this.catalog = catalog
    reload()
    return () => {
      unwatch()
      this.catalog = undefined
      return this.reload()
    }
  }

  reload(): Promise<void> {
    return this.#inOrder(() => this.#load())
  }

  async stop(): Promise<void> {
    this.catalog = undefined
    await this.#inOrder(() => Promise.all(this.enabled.map((remote) => remote.stop())))
  }

  async #load(): Promise<void> {
    const stored = new Map(
      (await this.catalog?.list(COLLECTION))?.map(({ id, value }) => [id, value]),
    )
    const stale = [...this.#entries.values()].filter(
      ({ given, remote }) =>
        remote.source === 'catalog' && !isDeepStrictEqual(given, stored.get(remote.name)),
    )
    for (const { remote } of stale) this.#entries.delete(remote.name)
    const added = [...stored].filter(([name]) => !this.#entries.has(name))
    for (const [name, given] of added) this.#add(name, 'catalog', given)
    if (stale.length + added.length > 0) this.#changed()
    for (const { remote } of stale) if (remote instanceof Remote) await remote.stop()
  }

  #add(name: string, source: Remote['source'], given: unknown): void {
    try {
      parseSettings(remoteName, name)
      // A later release may have stored more than this one knows.
      const settings = parseSettings(
        source === 'catalog' ? remoteSettings.strip() : remoteSettings,
        given,
      )
      const remote = new Remote({ name, source, settings }, this.deps, () => this.#changed())
      this.#entries.set(name, { given, remote })
      background(PLUGIN, 'fetching a card', remote.renew())
    } catch (error) {
      report(PLUGIN, `remote ${name} is left out: ${messageOf(error)}`)
      this.#entries.set(name, { given, remote: { name, source, problem: messageOf(error) } })
    }
  }

  #changed(): void {
    for (const listener of this.#listeners) {
      try {
        listener()
      } catch (error) {
        report(PLUGIN, `applying a change of the remotes failed: ${messageOf(error)}`)
      }
    }
  }
}
