import { setTimeout as sleep } from 'node:timers/promises'
import type { Catalog } from '@dsh-errand/catalog'
import { checkVersion, withChanges } from '@dsh-errand/control/operation'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { SecretStore } from '@dsh-errand/secrets'
import pLimit from 'p-limit'
import { parseSettings } from '../client/options.ts'
import { refusalOf } from './check.ts'
import { credentialsOf, ownCredentialsOf, withSecrets, type RemoteSecrets } from './own-secrets.ts'
import { COLLECTION, type InvalidRemote, type RemoteRegistry } from './registry.ts'
import { clientFor, Remote } from './remote.ts'
import { remoteSettings, type RemoteSettings, type SkillSettings } from './settings.ts'

const CHECK_WAIT_MS = 3000

type RawSettings = Record<string, unknown>

/** The settings that let an origin have a secret, or that may be one. */
const FOR_ONE_ORIGIN = ['tokenEnv', 'apiKeyEnv', 'oauth', 'headers', 'headersEnv', 'trustedOrigins']

/** What a remote keeps of its settings at `url`. Another origin gets nothing that was for this one. */
function keptAt(url: unknown, settings: RemoteSettings): RawSettings {
  if (typeof url !== 'string' || sameOrigin(url, settings.url)) return settings
  return Object.fromEntries(
    Object.entries(settings).filter(([key]) => !FOR_ONE_ORIGIN.includes(key)),
  )
}

const sameOrigin = (one: string, other: string) =>
  URL.parse(one)?.origin === URL.parse(other)?.origin

/** Adds, changes and removes the remotes that the catalog keeps. */
export class RemoteEditor {
  readonly #registry: RemoteRegistry
  readonly #secrets: SecretStore
  readonly #inOrder = pLimit(1)

  constructor(registry: RemoteRegistry, secrets: SecretStore) {
    this.#registry = registry
    this.#secrets = secrets
  }

  /** The card of an agent, how it would be called, and whether it lets us in. Nothing is stored. */
  async preview(written: RawSettings, given: RemoteSecrets, signal: AbortSignal) {
    const { settings, values } = await this.#settingsOf('preview', written, given)
    const { credentials } = this.#registry.deps
    const client = clientFor(settings, (name) => values.get(name) ?? credentials(name))
    const options = { signal, patience: '5s' }
    const [card, chosen] = [await client.card(options), await client.interface(options)]
    const refusal = await refusalOf(client, signal)
    return {
      card,
      interface: chosen,
      refusal: refusal ? { code: refusal.code, message: refusal.message } : null,
    }
  }

  /** A remote that cannot be reached is kept, with its error, so that it can be mended. */
  add(name: string, written: RawSettings, given: RemoteSecrets): Promise<Remote> {
    return this.#change(async (catalog) => {
      await this.#registry.reload()
      if (this.#registry.all.some((remote) => remote.name === name)) {
        throw new ErrandError(
          'remote-exists',
          `There is already a remote ${name}. Choose another name.`,
        )
      }
      return this.#put(catalog, name, written, given)
    }).then(connect)
  }

  /** `changes` gives the keys to replace. Null takes a key away. Credentials do not follow a remote to another origin. */
  update(
    name: string,
    changes: (now: RemoteSettings | undefined) => Record<string, unknown>,
    { version, ...given }: RemoteSecrets & { version?: string } = {},
  ): Promise<Remote> {
    return this.#change(async (catalog) => {
      const entry = await this.#editable(name)
      const before = entry instanceof Remote ? entry.settings : undefined
      checkVersion(version, before)
      const changed = changes(before)
      const kept = before ? keptAt(changed.url, before) : {}
      const remote = await this.#put(catalog, name, withChanges(kept, changed), given)
      await this.#dropSecrets(entry, credentialsOf(remote.settings))
      return remote
    }).then(connect)
  }

  async setSkill(name: string, id: string, changes: SkillSettings): Promise<Remote> {
    const { skills } = await this.#registry.find(name)
    if (!skills.some((skill) => skill.id === id)) {
      const known = skills.map((skill) => skill.id).join(', ') || 'none'
      throw new ErrandError(
        'skill-not-found',
        `The remote ${name} has no skill "${id}". It has: ${known}.`,
      )
    }
    return this.update(name, (now) => {
      const { enabled = now?.skills?.[id]?.enabled, description = now?.skills?.[id]?.description } =
        changes
      return {
        skills: { ...now?.skills, [id]: { enabled, description: description || undefined } },
      }
    })
  }

  remove(name: string): Promise<void> {
    return this.#change(async (catalog) => {
      const entry = await this.#editable(name)
      await catalog.delete(COLLECTION, name)
      await this.#registry.reload()
      await this.#registry.deps.cache.remove(name)
      await this.#dropSecrets(entry)
    })
  }

  /** Deletes the secrets that were given with a remote. A credential that it only named is left. */
  async #dropSecrets(entry: Remote | InvalidRemote, stillUsed: string[] = []): Promise<void> {
    if (!(entry instanceof Remote)) return
    for (const name of ownCredentialsOf(entry.name, entry.settings)) {
      if (!stillUsed.includes(name)) await this.#secrets.delete(name)
    }
  }

  /** A program that sends back all of a remote's settings with a new URL has not chosen its token. */
  async #refuseBorrowedSecrets(settings: RemoteSettings): Promise<void> {
    const { url } = settings
    for (const other of await this.#registry.list()) {
      if (!(other instanceof Remote) || sameOrigin(url, other.settings.url)) continue
      const own = ownCredentialsOf(other.name, other.settings)
      const borrowed = credentialsOf(settings).find((name) => own.includes(name))
      if (borrowed === undefined) continue
      const message = `The token in ${borrowed} was given for ${new URL(other.settings.url).origin}, so it is not sent to ${new URL(url).origin}. Give the token for that address.`
      throw new ErrandError('untrusted-origin', message)
    }
  }

  async #settingsOf(name: string, written: RawSettings, given: RemoteSecrets) {
    const { settings: named, values } = withSecrets(name, written, given)
    const settings = parseSettings(remoteSettings, named)
    await this.#refuseBorrowedSecrets(settings)
    return { settings, values }
  }

  async #editable(name: string) {
    const entry = await this.#registry.entry(name)
    if (entry.source === 'catalog') return entry
    const message = `The remote ${name} is declared in config. Change it in the row errand-a2a-client of the profile's cordis.patch.yml.`
    throw new ErrandError('remote-read-only', message)
  }

  async #put(catalog: Catalog, name: string, written: RawSettings, given: RemoteSecrets) {
    const { settings, values } = await this.#settingsOf(name, written, given)
    const earlier = this.#registry.all.find((remote) => remote.name === name)
    for (const [credential, value] of values) await this.#secrets.save(credential, value)
    await catalog.put(COLLECTION, name, settings)
    await this.#registry.reload()
    const remote = await this.#registry.find(name)
    // A new secret under the same name changes nothing in the catalog.
    if (remote === earlier && values.size > 0) remote.reconnect()
    return remote
  }

  /** One change at a time, so that none is lost between its read and its write. */
  #change<T>(work: (catalog: Catalog) => Promise<T>): Promise<T> {
    return this.#inOrder(() => {
      const { catalog } = this.#registry
      if (catalog) return work(catalog)
      const message =
        'Remotes can be changed at run time only with @dsh-errand/catalog. Install it, or declare the remote in config.'
      throw new ErrandError('catalog-unavailable', message)
    })
  }
}

async function connect(remote: Remote): Promise<Remote> {
  const renewal = remote.renew()
  // With a card at hand, an edit does not wait long for an agent that says nothing.
  await (remote.fetched
    ? Promise.race([renewal, sleep(CHECK_WAIT_MS, null, { ref: false })])
    : renewal)
  return remote
}
