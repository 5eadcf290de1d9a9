/** Names what a plugin waits for, who provides each, and the smallest set that lets it start. */
import type { CheckProfile } from '../check-profile.ts'
import { warning, type Finding } from '../finding.ts'
import { sortedSet } from '../names.ts'
import type { LiveRow, StuckPlugin } from '../probe/protocol.ts'
import { keyOf, type Row } from '../rows.ts'
import { startEachAlone } from '../survey/solo.ts'

export interface ServiceWait {
  row: string
  service: string
  /** Whether only a nested injection waits, so that DSH boots without the service. */
  nested: boolean
  /** The name of the row or package that provides it. Null if none does. */
  provider: string | null
  /** Whether the profile has that provider running. */
  running: boolean
}

export interface Slice {
  /** What each of its rows waits for in a tree that holds nothing else. */
  alone: ServiceWait[]
  /** What its patch waits for as a tree of its own. */
  together: ServiceWait[]
  /** The fewest packages with which its rows start. Null if no set will do. */
  toStart: string[] | null
  /** The fewest with which its nested injections start too. */
  toComplete: string[] | null
}

/** Who provides which service: the running rows, and on demand the engine's other packages. */
export class ServiceProviders {
  readonly rows: Record<string, Row> = {}
  readonly #profile: CheckProfile
  readonly #running = new Set<string>()
  #searched = false

  constructor(profile: CheckProfile, live: LiveRow[]) {
    this.#profile = profile
    for (const { id, name, provides } of live) {
      const row = profile.rows.find((one) => keyOf(one) === id) ?? { name }
      for (const service of provides) {
        this.rows[service] = row
        this.#running.add(service)
      }
    }
  }

  /** Gives whether it found a provider for a service that had none. */
  async search(stuck: StuckPlugin[]): Promise<boolean> {
    const unknown = stuck.flatMap(({ missing }) => missing).filter((name) => !this.rows[name])
    if (unknown.length === 0 || this.#searched) return false
    this.#searched = true
    for (const { row, provides } of await startEachAlone(this.#profile)) {
      for (const service of provides) this.rows[service] ??= row
    }
    return unknown.some((name) => this.rows[name])
  }

  /** One for each row and service. A top-level wait outranks a nested one. */
  waits(stuck: StuckPlugin[]): ServiceWait[] {
    return sortedSet(stuck.map(({ row }) => row)).flatMap((row) => {
      const ofRow = stuck.filter((one) => one.row === row)
      return sortedSet(ofRow.flatMap(({ missing }) => missing)).map((service) => ({
        row,
        service,
        nested: ofRow.every(({ nested, missing }) => nested || !missing.includes(service)),
        provider: this.rows[service]?.name ?? null,
        running: this.#running.has(service),
      }))
    })
  }
}

/** `booted` tells whether the plugin started in the whole profile. */
export async function slicePlugin(
  profile: CheckProfile,
  providers: ServiceProviders,
  booted: boolean,
): Promise<{ slice: Slice | null; findings: Finding[] }> {
  const rows = profile.rows.filter((row) => profile.own.includes(keyOf(row)))
  const run = () => profile.run('slice', { rows, providers: providers.rows })
  let outcome = await run()
  if (await providers.search(outcome.result.together ?? [])) outcome = await run()

  const { alone, together, toStart = null, toComplete = null } = outcome.result
  const known = Object.values(providers.rows)
  const namesOf = (keys: string[] | null) =>
    keys && sortedSet(known.filter((row) => keys.includes(keyOf(row))).map(({ name }) => name))
  const error = outcome.failure?.message ?? outcome.result.error
  const message = `It starts in the whole profile, but not with only what it injects: ${error}`
  const fix = 'Inject each service that it cannot do without.'
  return {
    slice:
      alone && together
        ? {
            alone: providers.waits(alone),
            together: providers.waits(together),
            toStart: namesOf(toStart),
            toComplete: namesOf(toComplete),
          }
        : null,
    findings: booted && error !== undefined ? [warning('slice-failed', message, fix)] : [],
  }
}
