import type { Json } from '@dsh-errand/plugin-kit'
import { evaluate, type Scope } from '../expressions/evaluate.ts'
import { fit } from '../expressions/fit.ts'
import { toData } from '../expressions/functions.ts'
import { Meter } from '../expressions/meter.ts'
import { truth } from '../expressions/operators.ts'
import { usesOf } from '../expressions/references.ts'
import { Shortened } from '../expressions/shortened.ts'
import { parseExpression } from '../expressions/syntax.ts'
import { bareExpression, expressionsIn, fill } from '../expressions/template.ts'
import type { RunState } from '../run.ts'
import { own } from '../values.ts'
import type { Action, ForEach, Route } from '../workflow.ts'
import { errorOf, type RunRecords } from './records.ts'

const GIVEN = new Set(['brief', 'inputs', 'files', 'run'])

/** The settings that only a model or a person reads, by executor. Long text may be short there. */
const SHOWN = { agent: ['prompt', 'instructions'], human: ['question', 'show'] }

const referencesIn = (sources: string[]) =>
  sources.flatMap((source) => usesOf(parseExpression(source)).references)

/** Evaluates a run's expressions, reading only the records that they name. */
export class RunExpressions {
  /** The work of parsing and evaluating every expression so far. */
  spent = 0
  readonly #records: RunRecords
  readonly #state: RunState

  constructor(records: RunRecords, state: RunState) {
    this.#records = records
    this.#state = state
  }

  fill(value: Json, locals: Scope): Promise<Json> {
    return this.#using(expressionsIn(value), locals, (scope, meter) => fill(value, scope, meter))
  }

  settings(action: Action, locals: Scope): Promise<Json> {
    return this.#using(expressionsIn(action.settings), locals, (scope, meter) =>
      fit(fill(action.settings, scope, meter, own(SHOWN, action.kind)), action, meter),
    )
  }

  list(items: ForEach['in'], locals: Scope): Promise<Json> {
    if (typeof items !== 'string') return this.fill(items, locals)
    const { source } = bareExpression(items)
    return this.#using([source], locals, (scope, meter) => evaluate(source, scope, meter, toData))
  }

  /** The first route that matches. The step's `output` is read only if a condition names it. */
  async match(routes: Route[], visit: number, output: () => Promise<Json>) {
    const conditions = routes.map((route) => route.if && bareExpression(route.if).source)
    const sources = conditions.filter((source) => source !== undefined)
    if (sources.length === 0) return routes[0]
    const isRead = referencesIn(sources).some(({ variable }) => variable.name === 'output')
    const locals = { visit, output: isRead ? await output() : null }
    return this.#using(sources, locals, (scope, meter) =>
      routes.find((_, index) => {
        const source = conditions[index]
        return source === undefined || evaluate(source, scope, meter, truth)
      }),
    )
  }

  async #using<Value>(
    sources: string[],
    locals: Scope,
    work: (scope: Scope, meter: Meter) => Value,
  ): Promise<Value> {
    const references = referencesIn(sources)
    const steps = new Map<string, Json>()
    const toSteps = references.filter(({ variable }) => variable.name === 'steps')
    for (const [id, uses] of Map.groupBy(toSteps, ({ fields }) => fields[0]?.name)) {
      const readsOutput = uses.some(({ fields }) => (fields[1]?.name ?? 'output') === 'output')
      if (id !== undefined) steps.set(id, await this.#step(id, readsOutput))
    }
    const given = references.some(({ variable }) => GIVEN.has(variable.name))
    const scope = { ...(given && (await this.#given())), ...locals }
    const meter = new Meter()
    try {
      return work({ ...scope, steps: Object.fromEntries(steps) }, meter)
    } finally {
      this.spent += meter.spent + sources.join().length
    }
  }

  async #given(): Promise<Scope> {
    const given = await this.#records.get('given')
    const whole = given?.wholeBrief
    const { phase, ending } = this.#state
    const state = ending?.state ?? (phase === 'steps' ? 'running' : 'completed')
    return {
      files: [],
      ...given,
      ...(whole && { brief: new Shortened(given.brief, () => whole) }),
      run: { first: given?.run?.id, ...given?.run, state, error: errorOf(ending) },
    }
  }

  async #step(id: string, withOutput: boolean): Promise<Json> {
    const visit = await this.#records.latest(id)
    if (!visit) return null
    return {
      state: visit.result.state,
      output: withOutput ? await this.#records.outputOf(id, visit) : null,
      error: errorOf(visit.result),
      errors: visit.errors ?? [],
      visits: await this.#records.visits(id),
      order: visit.order ?? null,
    }
  }
}
