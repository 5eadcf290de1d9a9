import { isDeepStrictEqual } from 'node:util'
import type { Catalog } from '@dsh-errand/catalog'
import { ErrandError, messageOf, type Json } from '@dsh-errand/plugin-kit'
import pLimit from 'p-limit'
import { z } from 'zod'
import { type SchedulePlan, toPlan } from './definition.ts'
import type { RunnableSchedule } from './engine/transaction.ts'
import { ambiguityOf } from './time/trigger.ts'

const COLLECTION = 'schedules'

const NO_CATALOG =
  'Schedules made at run time need the catalog, which is not running. Install @dsh-errand/catalog, or see in the output of DSH why the row errand-catalog did not start.'

const stored = z.object({ definition: z.json(), savedAt: z.number() })
const patterned = z.object({ cron: z.string() })

/** A definition that is not valid has a `problem` and no `plan`. It stays listed, and never fires. */
export interface ListedSchedule {
  id: string
  source: 'config' | 'catalog'
  definition: Json
  since: number
  plan?: SchedulePlan
  problem?: string
}

const withPlan = (listed: ListedSchedule): Promise<ListedSchedule> =>
  toPlan(listed.id, listed.definition).then(
    (plan) => ({ ...listed, plan }),
    (error: unknown) => ({ ...listed, problem: messageOf(error) }),
  )

/** The schedules that exist: those in config, which win, and those in the catalog. */
export class ScheduleRegistry {
  readonly #config = new Map<string, ListedSchedule>()
  readonly #saved = new Map<string, ListedSchedule>()
  readonly #onChange: (id: string) => void
  readonly #patternOf: (id: string) => Promise<string | undefined>
  #catalog: Catalog | undefined
  /** A list that was read before a save must not be applied after it. */
  readonly #inOrder = pLimit(1)

  /** @param patternOf Gives the pattern in a schedule's stored state. */
  constructor(
    onChange: (id: string) => void,
    patternOf: (id: string) => Promise<string | undefined>,
  ) {
    this.#patternOf = patternOf
    this.#onChange = onChange
  }

  /** Why schedules may be missing from it. */
  get warning(): string | undefined {
    return this.#catalog ? undefined : NO_CATALOG
  }

  get(id: string): ListedSchedule | undefined {
    return this.#config.get(id) ?? this.#saved.get(id)
  }

  runnable(id: string): RunnableSchedule | undefined {
    const { plan, since } = this.get(id) ?? {}
    return plan && since !== undefined ? { id, plan, since } : undefined
  }

  all(): ListedSchedule[] {
    return [...new Map([...this.#saved, ...this.#config]).values()].sort((a, b) =>
      a.id < b.id ? -1 : 1,
    )
  }

  async declare(schedules: Record<string, Json>, since: number): Promise<void> {
    for (const [id, definition] of Object.entries(schedules)) {
      const listed = await withPlan({ id, source: 'config', definition, since })
      // Config is never saved, so a pattern is new unless the schedule has been firing by it.
      const ambiguity = ambiguityOf(patterned.safeParse(definition).data?.cron)
      const isRefused =
        ambiguity && (!listed.plan || (await this.#patternOf(id)) !== listed.plan.trigger.cron)
      this.#set(
        this.#config,
        isRefused ? { ...listed, plan: undefined, problem: ambiguity } : listed,
      )
    }
  }

  /**
   * Includes a catalog's schedules until the returned function is called.
   *
   * @param background Runs the reading of each change. Without it the catalog is read only once.
   */
  async attach(catalog: Catalog, background?: (work: Promise<void>) => void): Promise<() => void> {
    this.#catalog = catalog
    let isQueued = false
    const reread = () => {
      if (isQueued) return
      isQueued = true
      background?.(this.#inOrder(() => ((isQueued = false), this.#read(catalog))))
    }
    const unwatch = background && catalog.watch(COLLECTION, reread)
    await this.#inOrder(() => this.#read(catalog))
    return () => {
      unwatch?.()
      this.#catalog = undefined
      for (const id of this.#saved.keys()) this.#drop(id)
    }
  }

  /** The catalog, if a schedule with this id may be kept there. */
  catalogFor(id: string): Catalog {
    if (this.#config.has(id)) {
      throw new ErrandError(
        'schedule-read-only',
        `The schedule ${id} is declared in config. Change it there.`,
      )
    }
    if (this.#catalog) return this.#catalog
    throw new ErrandError('catalog-unavailable', NO_CATALOG)
  }

  save(id: string, definition: Json, savedAt: number): Promise<void> {
    return this.#inOrder(async () => {
      await this.catalogFor(id).put(COLLECTION, id, { definition, savedAt })
      this.#set(this.#saved, await withPlan({ id, source: 'catalog', definition, since: savedAt }))
    })
  }

  delete(id: string): Promise<void> {
    return this.#inOrder(async () => {
      await this.catalogFor(id).delete(COLLECTION, id)
      this.#drop(id)
    })
  }

  async #read(catalog: Catalog): Promise<void> {
    if (catalog !== this.#catalog) return
    const entries = await catalog.list(COLLECTION)
    const ids = new Set(entries.map(({ id }) => id))
    for (const id of this.#saved.keys()) if (!ids.has(id)) this.#drop(id)
    for (const { id, value } of entries) {
      const known = this.#saved.get(id)
      if (known && isDeepStrictEqual(value, { definition: known.definition, savedAt: known.since }))
        continue
      const { definition = value, savedAt = 0 } = stored.safeParse(value).data ?? {}
      this.#set(this.#saved, await withPlan({ id, source: 'catalog', definition, since: savedAt }))
    }
  }

  #set(schedules: Map<string, ListedSchedule>, listed: ListedSchedule): void {
    schedules.set(listed.id, listed)
    this.#onChange(listed.id)
  }

  #drop(id: string): void {
    this.#saved.delete(id)
    this.#onChange(id)
  }
}
