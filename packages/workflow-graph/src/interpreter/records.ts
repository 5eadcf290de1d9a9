import { ErrandError, type Json } from '@dsh-errand/plugin-kit'
import { LIMITS } from '../limits.ts'
import type { Failure, Memory, Result } from '../run.ts'
import type { Given, Step } from '../workflow.ts'

/** What is kept of a visit that has ended. */
export type VisitRecord = {
  result: Result
  /**
   * A `forEach` that has completed leaves its output in its items' results, since it may be long and
   * is often not read. `skips` says that items which did not complete are left out, and not null.
   */
  gathers?: { visit: number; total: number; skips: boolean }
  /** How many arrivals it was made for. */
  arrivals: number
  /** Its place among all the run's visits, in the order that they ended. */
  order?: number
  /** The items of a `forEach` that failed. */
  errors?: (Failure & { index: number })[]
  /** Where the run went from it. Absent if the run ended first. */
  to?: string[]
  /** Its result was adopted from an earlier run. */
  adopted?: boolean
}

/** Everything that a run stores, by the first part of its key. Later releases must read these. */
type RecordKinds = {
  given: Given
  /** `visits/<step>`: how many of its visits have ended. The first needs no such record. */
  visits: number
  /** `adopted/<step>`: the last of its visits whose result was adopted from an earlier run. */
  adopted: number
  /**
   * `continued/<step>/<visit>`: what the earlier run did of this visit still holds. A host that is
   * asked for its items, and finds none in this run, reads that one.
   */
  continued: true
  /** `visit/<step>/<visit>` */
  visit: VisitRecord
  /** `item/<step>/<visit>/<index>`: one item of a `forEach`. */
  item: { value: Json }
  /** `result/<step>/<visit>/<index>`: how that item ended. */
  result: Result
}

type Key = (string | number)[]

/** How many items' results are read at once. */
const PAGE = 16

/** For as long as a `Memory` gives the same visit, its output is put together once. */
const gathered = new WeakMap<VisitRecord, Json[]>()

function tooLarge(step: string): ErrandError {
  const message = `the outputs of step "${step}" come to more than ${LIMITS.gatheredSize.toLocaleString('en')} characters, which is the limit for one list. Each is kept with its item. Have the items write files, or give the workflow an "output" and expressions that do not read them, and resume the run with those edits.`
  return new ErrandError('output-too-large', message)
}

/** One run's records, with this transition's writes laid over them. Each key is read once. */
export class RunRecords {
  readonly writes: Record<string, Json> = {}
  readonly #known = new Map<string, Json | undefined>()
  readonly #read: Memory['read']

  constructor(read: Memory['read']) {
    this.#read = read
  }

  async get<Kind extends keyof RecordKinds>(
    kind: Kind,
    ...key: Key
  ): Promise<RecordKinds[Kind] | undefined> {
    const name = [kind, ...key].join('/')
    if (!this.#known.has(name)) this.#known.set(name, await this.#read(name))
    return this.#known.get(name) as RecordKinds[Kind] | undefined
  }

  set<Kind extends keyof RecordKinds>(kind: Kind, key: Key, value: RecordKinds[Kind]): void {
    const name = [kind, ...key].join('/')
    this.#known.set(name, value)
    this.writes[name] = value
  }

  /** The results of a visit's first `count` items. None of them is held on to. */
  async *results(step: string, visit: number, count: number): AsyncGenerator<Result | undefined> {
    for (let from = 0; from < count; from += PAGE) {
      const page = Array.from({ length: Math.min(PAGE, count - from) }, async (_, at) => {
        const name = `result/${step}/${visit}/${from + at}`
        return (this.#known.get(name) ?? (await this.#read(name))) as Result | undefined
      })
      yield* await Promise.all(page)
    }
  }

  /** A visit's result with its whole output, or the error `output-too-large`. */
  async resultOf(step: string, visit: VisitRecord): Promise<Result> {
    const { gathers } = visit
    if (!gathers) return visit.result
    let output = gathered.get(visit)
    if (!output) {
      output = []
      let size = 0
      for await (const item of this.results(step, gathers.visit, gathers.total)) {
        if (item?.state !== 'completed' && gathers.skips) continue
        const value = item?.state === 'completed' ? outputOf(item) : null
        size += JSON.stringify(value).length
        if (size > LIMITS.gatheredSize) throw tooLarge(step)
        output.push(value)
      }
      gathered.set(visit, output)
    }
    return { state: 'completed', output }
  }

  async outputOf(step: string, visit: VisitRecord | undefined): Promise<Json> {
    return visit ? outputOf(await this.resultOf(step, visit)) : null
  }

  async visits(step: string): Promise<number> {
    if (!(await this.get('visit', step, 1))) return 0
    return (await this.get('visits', step)) ?? 1
  }

  async latest(step: string): Promise<VisitRecord | undefined> {
    const visits = await this.visits(step)
    return visits === 0 ? undefined : this.get('visit', step, visits)
  }
}

/**
 * How the latest finished visit to a step ended, whether the run made it or adopted it. Without
 * `gather`, the output of a `forEach` may be null.
 */
export async function latestResult(step: string, read: Memory['read'], gather = true) {
  const records = new RunRecords(read)
  const visit = await records.latest(step)
  return visit && (gather ? records.resultOf(step, visit) : visit.result)
}

/** A visit that has ended. A `forEach` has the result of each item that it took on. */
export type EndedVisit = Pick<VisitRecord, 'result' | 'to'> & {
  step: string
  visit: number
  items?: Result[]
}

/** A run's visits, its own and those that it adopted, in the order that they ended. */
export async function endedVisits(steps: Step[], read: Memory['read']): Promise<EndedVisit[]> {
  const records = new RunRecords(read)
  const ended: [order: number, visit: EndedVisit][] = []
  for (const { id: step, forEach } of steps) {
    for (let visit = 1; visit <= (await records.visits(step)); visit++) {
      const kept = await records.get('visit', step, visit)
      if (!kept) continue
      const result = await records.resultOf(step, kept)
      const items: Result[] = []
      for (let item; (item = await records.get('result', step, visit, items.length));) {
        items.push(item)
      }
      const { to, order = 0 } = kept
      ended.push([order, { step, visit, result, to, ...(forEach && { items }) }])
    }
  }
  return ended.sort(([a], [b]) => a - b).map(([, visit]) => visit)
}

export function outputOf(result: Result | undefined): Json {
  return result && result.state !== 'canceled' ? (result.output ?? null) : null
}

export function errorOf(result: Result | undefined): Failure | null {
  return result?.state === 'failed' ? result.error : null
}
