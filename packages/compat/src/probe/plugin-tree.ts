/** Reads a running Cordis tree: its rows, and what in them has not started. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import {
  pluginsSettled,
  profileRows,
  rowsLoaded,
  type ProfileRow,
} from '@dsh-errand/plugin-kit/plugin'
import { sortedSet } from '../names.ts'
import type { InactiveRow, LiveRow, StuckPlugin } from './protocol.ts'

/** A row, with what the probe needs of it beyond the kit's view. */
export interface LoaderEntry extends ProfileRow {
  fiber?: Fiber
  parent: { tree: { import(name: string): Promise<Record<string, unknown>> } }
  update(options: { disabled: boolean }): Promise<void>
}

/** The parts of DSH's loader that only the probe uses, to add rows and read their modules. */
interface Loader {
  /** The plugins that a row may name as `cordis:<key>`. */
  builtins: Record<string, unknown>
  create(row: object): Promise<unknown>
  unwrapExports(exports: unknown): unknown
}

const PENDING = 0
const ACTIVE = 2
const FAILED = 3

const entryOf = (fiber: Fiber): LoaderEntry | undefined => Reflect.get(fiber, 'entry')
const isNested = (fiber: Fiber) => entryOf(fiber.parent.fiber) === entryOf(fiber)
const injectOf = (fiber: Fiber) => Object.keys(fiber.inject)

const missingOf = (fiber: Fiber) =>
  sortedSet(injectOf(fiber).filter((name) => fiber.ctx.get(name) === undefined))

const stackOf = (error: unknown) =>
  (error instanceof Error && error.stack?.includes(error.message) && error.stack) ||
  messageOf(error)

/** Every service in the tree, also those in isolated groups. */
export function servicesOf({ reflect: { store } }: Context): { name: string; fiber: Fiber }[] {
  return Object.getOwnPropertySymbols(store).flatMap((key) => store[key] ?? [])
}

export class PluginTree {
  readonly root: Context
  readonly #ids: Set<string>

  /** `ids` are those that patches gave. Any other row goes by its name. */
  constructor(root: Context, ids: string[]) {
    this.root = root
    this.#ids = new Set(ids)
  }

  get loader(): Loader {
    return this.#running().get('loader')
  }

  async settle(): Promise<void> {
    await rowsLoaded(this.#running())
    await pluginsSettled(this.root)
  }

  keyOf({ options }: LoaderEntry): string {
    return this.#ids.has(options.id) ? options.id : options.name
  }

  /** The key of the row that a fiber runs in. */
  rowOf(fiber: Fiber): string {
    const entry = entryOf(fiber)
    return entry ? this.keyOf(entry) : ''
  }

  entries(): LoaderEntry[] {
    const entries = profileRows(this.#running()) as LoaderEntry[]
    return entries.filter(({ options }) => !options.name.startsWith('cordis:'))
  }

  /** The services of a row. Those of the launcher itself have none. */
  provided(entry?: LoaderEntry): string[] {
    const provided = servicesOf(this.root).filter(({ fiber }) => entryOf(fiber) === entry)
    return sortedSet(provided.map(({ name }) => name))
  }

  rows(): LiveRow[] {
    const nested = Map.groupBy(this.#fibers().filter(isNested), entryOf)
    return this.entries().map((entry) => ({
      id: this.keyOf(entry),
      name: entry.options.name,
      disabled: entry.disabled,
      inject: sortedSet(entry.fiber ? injectOf(entry.fiber) : []),
      nested: sortedSet(nested.get(entry)?.flatMap(injectOf) ?? []),
      provides: this.provided(entry),
    }))
  }

  /** The loader of 0.2 only logs a row that cannot be imported or that throws. */
  async inactive(): Promise<InactiveRow[]> {
    const found: InactiveRow[] = []
    for (const entry of this.entries().filter(({ disabled }) => !disabled)) {
      const { fiber, parent, options } = entry
      const state: number | undefined = fiber?.state
      if (state === ACTIVE) continue
      const row = { row: this.keyOf(entry), name: options.name }
      try {
        await (fiber ? fiber.await() : parent.tree.import(options.name))
        if (!fiber) throw new Error('Its module is not a plugin.')
        found.push({ ...row, why: `pending (waiting for service: ${missingOf(fiber).join(', ')})` })
      } catch (error) {
        found.push({ ...row, error: messageOf(error), why: stackOf(error) })
      }
    }
    return found
  }

  /** It includes nested injections, which DSH's own audit passes over. */
  async stuck(): Promise<StuckPlugin[]> {
    const found = new Map<string, StuckPlugin>()
    for (const fiber of this.#fibers()) {
      const state: number = fiber.state
      if (state !== PENDING && state !== FAILED) continue
      const missing = missingOf(fiber)
      const error = await fiber.await().then(() => undefined, messageOf)
      const stuck = { row: this.rowOf(fiber), nested: isNested(fiber), missing, error }
      found.set(JSON.stringify(stuck), stuck)
    }
    return sortedSet(found.keys()).flatMap((key) => found.get(key) ?? [])
  }

  /** A tree that was shut down has no rows, and must not pass for one in which none has failed. */
  #running(): Context {
    if (this.root.get('loader')) return this.root
    throw new Error('DSH was shut down from within.')
  }

  #fibers(): Fiber[] {
    return [...this.root.registry.values()].flatMap((runtime) => [...runtime.fibers])
  }
}
