/** The providers that are registered, and the forges of the config and the catalog. */
import { isDeepStrictEqual } from 'node:util'
import type { Catalog } from '@dsh-errand/catalog'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { mergeDefinitions } from '@dsh-errand/plugin-kit/plugin'
import type { Credentials } from '@dsh-errand/tasks'
import type { ForgeProvider } from '../provider.ts'
import { Forge } from './forge.ts'
import { readSettings } from './settings.ts'

export const COLLECTION = 'forges'

export type WrittenForge = { name: string; source: 'config' | 'catalog'; value: unknown }

/** It has either a `forge` or a `problem`. */
export type ForgeEntry = WrittenForge & { forge?: Forge; problem?: string }

export class ForgeRegistry {
  readonly providers = new Map<string, ForgeProvider>()
  readonly #declared: Record<string, unknown>
  readonly #catalog: () => Catalog | undefined
  readonly #credentials: Credentials
  /** A forge lasts while its settings do, since it remembers its rate limit. */
  readonly #known = new Map<string, ForgeEntry>()
  /** As last read, so that no step fails while the catalog is being reloaded. */
  #saved: { id: string; value: unknown }[] = []

  constructor(
    declared: Record<string, unknown>,
    catalog: () => Catalog | undefined,
    credentials: Credentials,
  ) {
    this.#declared = declared
    this.#catalog = catalog
    this.#credentials = credentials
  }

  register(provider: ForgeProvider): () => void {
    if (this.providers.has(provider.kind))
      throw new ErrandError('provider-taken', `There is already a provider of ${provider.kind}.`)
    this.providers.set(provider.kind, provider)
    return () => {
      this.providers.delete(provider.kind)
      this.#known.clear()
    }
  }

  async written(): Promise<WrittenForge[]> {
    this.#saved = (await this.#catalog()?.list(COLLECTION)) ?? this.#saved
    return mergeDefinitions(this.#declared, this.#saved).map(({ id, ...rest }) => ({
      name: id,
      ...rest,
    }))
  }

  async entries(): Promise<ForgeEntry[]> {
    return Promise.all((await this.written()).map((written) => this.#entryOf(written)))
  }

  async forges(): Promise<Forge[]> {
    return (await this.entries()).flatMap(({ forge }) => forge ?? [])
  }

  async entry(name: string): Promise<ForgeEntry> {
    const entries = await this.entries()
    const entry = entries.find((other) => other.name === name)
    if (entry) return entry
    const names = entries.map((other) => other.name).join(', ') || 'none'
    throw new ErrandError('unknown-forge', `There is no forge "${name}". There are: ${names}.`)
  }

  async find(name: string): Promise<Forge> {
    const { forge, problem = '' } = await this.entry(name)
    if (forge) return forge
    throw new ErrandError('invalid-forge', problem)
  }

  providerOf(kind: string): ForgeProvider {
    const provider = this.providers.get(kind)
    if (provider) return provider
    const kinds = [...this.providers.keys()].join(', ')
    const message = `There is no kind of forge "${kind}". Install its plugin, or use one of: ${kinds}.`
    throw new ErrandError('invalid-forge', message)
  }

  async #entryOf(written: WrittenForge): Promise<ForgeEntry> {
    const { name, value } = written
    try {
      const settings = await readSettings(value, name)
      const known = this.#known.get(name)
      if (known && isDeepStrictEqual(known.value, value)) return known
      const forge = new Forge(name, settings, this.providerOf(settings.kind), this.#credentials)
      this.#known.set(name, { ...written, forge })
      return { ...written, forge }
    } catch (error) {
      return { ...written, problem: messageOf(error) }
    }
  }
}
