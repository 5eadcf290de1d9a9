import type { Catalog } from '@dsh-errand/catalog'
import { ErrandError, messageOf, parse, type Json, type Schema } from '@dsh-errand/plugin-kit'
import { KeyedMutex } from '@dsh-errand/plugin-kit/durable'
import { background, mergeDefinitions, report } from '@dsh-errand/plugin-kit/plugin'
import { name } from '../config.ts'

export type EntrySource = 'config' | 'catalog'

export type Entry<Definition> = Definition & { id: string; source: EntrySource }

/** An entry that is not served, and why. */
export type EntryProblem = { id: string; source: EntrySource; message: string }

type Edit = (stored: Record<string, unknown>) => unknown

/** Gets an entry that is well formed and about to be saved. An error refuses it. */
type BeforeSaving<Definition> = (entry: Entry<Definition>) => Promise<void>

export interface EntryKind<Definition> {
  noun: 'endpoint' | 'peer'
  id: Schema<string>
  schemas: Record<EntrySource, Schema<Definition>>
  fromCatalog?(stored: Record<string, unknown>): Record<string, unknown>
  toCatalog?(definition: Definition): Json
  /** Throws if the entry cannot stand beside the others. */
  fits?(entry: Entry<Definition>, others: Entry<Definition>[]): void
}

/** The endpoints or the peers: those of the config, and then those of the catalog. */
export class DirectoryEntries<Definition extends Json> {
  byId = new Map<string, Entry<Definition>>()
  problems: EntryProblem[] = []
  readonly configured: Record<string, unknown>
  readonly #kind: EntryKind<Definition>
  readonly #changed: () => void
  #catalog: Catalog | undefined
  /** The catalog that `byId` was last read from. */
  #readFrom: Catalog | undefined
  readonly #mutex = new KeyedMutex()

  constructor(
    kind: EntryKind<Definition>,
    configured: Record<string, unknown>,
    changed: () => void,
  ) {
    this.#kind = kind
    this.configured = configured
    this.#changed = changed
  }

  get #collection(): string {
    return `${this.#kind.noun}s`
  }

  /** Follows the catalog until the returned function is called. */
  attach(catalog: Catalog): () => Promise<void> {
    this.#catalog = catalog
    const stop = catalog.watch(this.#collection, () => {
      background(name, `reading the ${this.#collection}`, this.load())
    })
    return () => {
      stop()
      this.#catalog = undefined
      return this.load()
    }
  }

  load(): Promise<void> {
    return this.#mutex.run(this.#collection, () => this.#read())
  }

  get(id: string): Entry<Definition> {
    const entry = this.byId.get(id)
    if (entry) return entry
    const { noun } = this.#kind
    const problem = this.problems.find((one) => one.id === id)
    throw new ErrandError(`${noun}-not-found`, problem?.message ?? `There is no ${noun} "${id}".`)
  }

  /** Whether an entry that is not served may only have a mistake, or be in a catalog that is away. */
  mayHave(id: string): boolean {
    return this.#readFrom === undefined || this.problems.some((one) => one.id === id)
  }

  create(id: string, definition: unknown, before?: BeforeSaving<Definition>): Promise<void> {
    return this.#write(id, 'new', () => definition, before)
  }

  /** While `edit` runs, `byId` has the entry as it is stored. */
  async update(id: string, edit: Edit, before?: BeforeSaving<Definition>): Promise<void> {
    await this.load()
    return this.#write(id, 'stored', edit, before)
  }

  remove(id: string): Promise<void> {
    return this.#write(id, 'stored', undefined)
  }

  #write(
    id: string,
    expected: 'new' | 'stored',
    edit: Edit | undefined,
    before?: BeforeSaving<Definition>,
  ): Promise<void> {
    const { noun } = this.#kind
    return this.#mutex.run(this.#collection, async () => {
      const configured = Object.hasOwn(this.configured, id)
      if (configured && expected === 'stored') {
        const message = `The ${noun} "${id}" is declared in the profile's config. Change it there.`
        throw new ErrandError(`${noun}-read-only`, message)
      }
      const catalog = this.#catalog
      if (!catalog) {
        const message = `Install @dsh-errand/catalog to keep ${noun}s that are made at run time.`
        throw new ErrandError('catalog-unavailable', message)
      }
      const stored = await catalog.get(this.#collection, id)
      if (expected === 'new' && (configured || stored !== undefined)) {
        throw new ErrandError(`${noun}-exists`, `The ${noun} "${id}" exists already.`)
      }
      if (expected === 'stored' && stored === undefined) {
        throw new ErrandError(`${noun}-not-found`, `There is no ${noun} "${id}".`)
      }
      if (edit) {
        const edited = edit(this.#fromCatalog(stored))
        const { definition, entry } = await this.#check(id, 'catalog', edited, this.byId)
        await before?.(entry)
        await catalog.put(this.#collection, id, this.#kind.toCatalog?.(definition) ?? definition)
      } else {
        await catalog.delete(this.#collection, id)
      }
      await this.#read()
    })
  }

  #fromCatalog(stored: unknown): Record<string, unknown> {
    return this.#kind.fromCatalog?.(Object(stored)) ?? Object(stored)
  }

  async #check(id: string, source: EntrySource, value: unknown, beside: typeof this.byId) {
    const { noun } = this.#kind
    const subject = `The ${noun} "${id}"`
    await parse(this.#kind.id, id, `invalid-${noun}`, subject)
    const schema = this.#kind.schemas[source]
    const definition = await parse(schema, value ?? {}, `invalid-${noun}`, subject)
    const entry = Object.assign({ id, source }, definition)
    const others = [...beside.values()].filter((other) => other.id !== id)
    this.#kind.fits?.(entry, others)
    return { definition, entry }
  }

  async #read(): Promise<void> {
    const catalog = this.#catalog
    const written = mergeDefinitions(this.configured, await catalog?.list(this.#collection))
    const byId: typeof this.byId = new Map()
    const problems: EntryProblem[] = []
    for (const { id, source, value } of written) {
      const given = source === 'catalog' ? this.#fromCatalog(value) : value
      try {
        byId.set(id, (await this.#check(id, source, given, byId)).entry)
      } catch (error) {
        const message = messageOf(error)
        problems.push({ id, source, message })
        if (!this.problems.some((known) => known.message === message)) {
          report(name, `${message}. It is left out.`)
        }
      }
    }
    this.byId = byId
    this.problems = problems
    this.#readFrom = catalog
    this.#changed()
  }
}
