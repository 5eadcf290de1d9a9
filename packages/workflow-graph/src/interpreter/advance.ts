import type { Json } from '@dsh-errand/plugin-kit'
import type { Graph } from '../graph.ts'
import { LIMITS } from '../limits.ts'
import type {
  Arrival,
  Failure,
  Memory,
  Result,
  RunEvent,
  Running,
  RunState,
  Transition,
} from '../run.ts'
import type { Route, Step } from '../workflow.ts'
import { isTarget, missedTarget, pinVisit } from './again.ts'
import { RunExpressions } from './expressions.ts'
import { arrive, follow, nextToRepeat, nextToStart, repeat } from './frontier.ts'
import { Launcher, toFailure } from './launcher.ts'
import { RunRecords, type VisitRecord } from './records.ts'
import { has, countSpans } from './spans.ts'

/** How many steps and items one transition takes on before it lets the host do other work. */
const MOVES = 1000
/** And how many characters of an earlier run's results it copies. */
const ADOPTED_SIZE = 4_000_000

/** Overrides the route that a step takes, in a dry run or a test case. */
export type RouteChooser = (step: Step, matched: Route | undefined) => Route | undefined

export interface AdvanceOptions {
  /** The most items of this `forEach` to have under way, if that is fewer than its `concurrency`. */
  maxItems?: (step: Step) => number
  chooseRoute?: RouteChooser
}

/** One call of the interpreter. It changes only its own copy of the state. */
export class Interpreter {
  readonly #graph: Graph
  readonly #state: RunState
  readonly #records: RunRecords
  readonly #earlier: RunRecords
  readonly #expressions: RunExpressions
  readonly #launcher: Launcher
  readonly #options: AdvanceOptions
  #started: boolean
  #end: Result | undefined

  constructor(graph: Graph, state: RunState | undefined, memory: Memory, options: AdvanceOptions) {
    const empty: RunState = { version: 1, phase: 'steps', waiting: [], running: [], looping: [] }
    this.#graph = graph
    this.#state = structuredClone(state ?? empty)
    this.#started = state !== undefined
    this.#records = new RunRecords((key) => memory.read(key))
    this.#earlier = new RunRecords((key) => memory.earlier?.(key))
    this.#expressions = new RunExpressions(this.#records, this.#state)
    this.#launcher = new Launcher(this.#records, memory.earlier && this.#earlier, this.#expressions)
    this.#options = options
  }

  async apply(events: RunEvent[]): Promise<Transition> {
    // A stop explains the children that it cancelled, so it counts before them.
    for (const event of events) if (event.type === 'start') await this.#start(event)
    for (const event of events) if (event.type === 'stop') this.#stop(event)
    for (const event of events) if (event.type === 'settled') await this.#settle(event)
    if (!this.#started) throw new Error('A run begins with a "start" event.')
    let more = true
    for (
      let moves = 0;
      more && moves < MOVES && this.#expressions.spent < LIMITS.operations;
      moves++
    ) {
      more = await this.#move()
      if (this.#launcher.adoptedSize > ADOPTED_SIZE) break
    }
    const withdrawn = this.#launcher.withdraw()
    if (withdrawn.length > 0) return this.apply(withdrawn)
    const { launches, cancels } = this.#launcher
    const end = this.#end && { end: this.#end }
    const { writes } = this.#records
    return { state: this.#state, writes, launch: launches, cancel: cancels, more, ...end }
  }

  /** Whether only one step is to run, while the others' results are carried over. */
  get #alone(): boolean {
    return this.#state.again?.mode === 'only' && this.#state.phase === 'steps'
  }

  async #start({ given, again }: RunEvent & { type: 'start' }): Promise<void> {
    if (this.#started) return
    this.#started = true
    this.#records.set('given', [], given)
    if (again) this.#state.again = await pinVisit(this.#graph, again, this.#earlier)
    for (const step of this.#graph.workflow.start) arrive(this.#graph, this.#state, step, !again)
  }

  #stop({ error, withFinally }: RunEvent & { type: 'stop' }): void {
    const ending = error ? ({ state: 'failed', error } as const) : ({ state: 'canceled' } as const)
    if (!this.#started) {
      this.#started = true
      this.#state.phase = 'ended'
      this.#end = ending
    } else if (this.#state.phase === 'ended') return
    else if (this.#state.phase === 'steps' || withFinally) this.#halt(ending)
    else this.#state.ending ??= ending
  }

  async #settle({ key, result }: RunEvent & { type: 'settled' }): Promise<void> {
    const [id, visit, item] = key.split('/')
    const running = this.#state.running.find((at) => at.step === id && at.visit === Number(visit))
    const items = running?.items
    if (!running || (items ? !has(items.running, Number(item)) : item !== undefined)) return
    if (result.state === 'canceled' && !this.#state.halted && !items?.error) {
      const error = { code: 'step-canceled', message: 'It was cancelled.', retryable: false }
      result = { state: 'failed', error }
    }
    if (!items) return this.#finish(running, { result })
    this.#launcher.settleItem(this.#graph.step(running.step), running, items, Number(item), result)
  }

  /** Does one thing that can be done now. False when there is nothing. */
  async #move(): Promise<boolean> {
    const state = this.#state
    if (state.phase === 'ended') return false
    for (const running of state.running) if (await this.#moveItems(running)) return true
    const arrival = nextToStart(this.#graph, state)
    const head = arrival ? undefined : nextToRepeat(this.#graph, state)
    if (arrival) await this.#begin(arrival)
    else if (head) repeat(this.#graph, state, head)
    else if (state.running.length > 0) return false
    else await this.#endPhase()
    return true
  }

  async #moveItems(running: Running): Promise<boolean> {
    const { items } = running
    if (!items) return false
    const step = this.#graph.step(running.step)
    if (items.adopting) {
      if (items.next < items.total) await this.#launcher.adoptItem(running, items)
      else await this.#adopt(running)
    } else if (items.next < items.total && !items.error && !this.#state.halted) {
      const most = Math.min(
        step.forEach?.concurrency ?? 1,
        this.#options.maxItems?.(step) ?? Infinity,
      )
      if (countSpans(items.running) >= most) return false
      await this.#launcher.nextItem(step, running, items)
    } else {
      if (items.running.length > 0) return false
      await this.#finish(running, await this.#launcher.gather(step, running, items))
    }
    return true
  }

  async #begin(arrival: Arrival): Promise<void> {
    const state = this.#state
    const step = this.#graph.step(arrival.step)
    const visit = (await this.#records.visits(step.id)) + 1
    state.waiting.splice(state.waiting.indexOf(arrival), 1)
    const target = isTarget(state.again, step.id, visit)
    const running = { ...arrival, visit, fresh: arrival.fresh || target }

    const earlier = running.fresh ? undefined : await this.#earlier.get('visit', step.id, visit)
    // A join that is reached by other branches than before cannot keep its earlier result.
    if (earlier && earlier.arrivals !== arrival.arrivals && !this.#alone) running.fresh = true
    else if (earlier && (earlier.result.state === 'completed' || earlier.to)) {
      if (!earlier.gathers) return this.#adopt(running)
      const items = { total: earlier.gathers.total, next: 0, running: [], adopting: true }
      state.running.push({ ...running, items })
      return
    }
    if (!running.fresh) this.#records.set('continued', [step.id, visit], true)
    if (state.halted || (this.#alone && !target)) return this.#hold(step.id)
    if (visit > step.maxVisits) {
      const adopted = (await this.#records.get('adopted', step.id)) ?? 0
      if (visit - adopted > step.maxVisits) return this.#passMaxVisits(step, running)
    }
    state.running.push(running)
    const result = await this.#launcher.begin(step, running)
    if (result) await this.#finish(running, { result })
  }

  async #adopt(running: Running): Promise<void> {
    const earlier = await this.#earlier.get('visit', running.step, running.visit)
    if (!earlier) throw new Error(`The earlier run has lost its step "${running.step}".`)
    const { result, errors, gathers } = earlier
    this.#records.set('adopted', [running.step], running.visit)
    return this.#finish(running, { result, adopted: true, errors, gathers })
  }

  /** An `onError` that can lead back to the step is part of the loop, and so no way out of it. */
  async #passMaxVisits({ id, maxVisits, onError }: Step, running: Running): Promise<void> {
    const message = `Step "${id}" has run ${maxVisits} times, which is its maxVisits. Resume the run to allow as many again, or mend what keeps the loop going.`
    const error = { code: 'max-visits', message, retryable: false }
    if (!onError || this.#graph.from(onError).has(id)) return this.#fail(id, error)
    try {
      const output = await this.#records.outputOf(id, await this.#records.latest(id))
      return await this.#finish(running, { result: { state: 'failed', error, output } })
    } catch (cause) {
      return this.#fail(id, toFailure(cause, message))
    }
  }

  async #finish(running: Running, ended: Omit<VisitRecord, 'arrivals'>): Promise<void> {
    const state = this.#state
    const { step: id, visit, arrivals } = running
    state.running = state.running.filter((other) => other !== running)
    const order = (state.ended = (state.ended ?? 0) + 1)
    if (visit > 1) this.#records.set('visits', [id], visit)
    this.#records.set('visit', [id, visit], { ...ended, arrivals, order })
    if (state.halted && !ended.adopted) return this.#hold(id)

    const retraces = this.#alone || state.halted
    const to = retraces
      ? await this.#retrace(running, ended)
      : await this.#route(this.#graph.step(id), visit, { ...ended, arrivals })
    if (!to) return this.#hold(id)
    this.#records.set('visit', [id, visit], { ...ended, arrivals, order, to })
    for (const next of to) follow(this.#graph, state, id, next, !ended.adopted && !this.#alone)
    if (to.length > 0 || state.phase !== 'steps') return
    if (!state.last || this.#graph.order(state.last) < this.#graph.order(id)) state.last = id
  }

  /** Where a step leads, or nothing once it has failed the run. */
  async #route(step: Step, visit: number, ended: VisitRecord): Promise<string[] | void> {
    const { result } = ended
    if (result.state === 'failed') return step.onError ?? this.#failStep(step.id, result)
    if (step.routes.length === 0) return []
    try {
      const matched = await this.#expressions.match(step.routes, visit, () =>
        this.#records.outputOf(step.id, ended),
      )
      const { chooseRoute } = this.#options
      const route = chooseRoute ? chooseRoute(step, matched) : matched
      if (route) return route.to
      const message = `No route of step "${step.id}" matched. Add a last route with no "if".`
      return this.#fail(step.id, { code: 'no-route', message, retryable: false })
    } catch (error) {
      return this.#fail(step.id, toFailure(error, `The routes of step "${step.id}"`))
    }
  }

  /** A run that is halted, or runs one step alone, follows the earlier one to carry its results over. */
  async #retrace({ step, visit }: Running, { result, adopted }: Omit<VisitRecord, 'arrivals'>) {
    if (result.state === 'failed' && !adopted) return this.#failStep(step, result)
    const earlier = await this.#earlier.get('visit', step, visit)
    return earlier?.to?.filter((next) => this.#graph.has(next))
  }

  #failStep(id: string, { error }: Result & { state: 'failed' }): void {
    this.#fail(id, { ...error, message: `Step "${id}" failed. ${error.message}` })
  }

  #fail(step: string, error: Failure): void {
    const state = this.#state
    if (this.#graph.workflow.failFast !== false) return this.#halt({ state: 'failed', error })
    state.ending ??= { state: 'failed', error }
    this.#hold(step)
  }

  /** Keeps all that a step could lead to from starting. */
  #hold(step: string): void {
    const { failed = [] } = this.#state
    if (!failed.includes(step)) this.#state.failed = [...failed, step]
  }

  #halt(ending: RunState['ending']): void {
    const state = this.#state
    if (state.halted) return
    state.halted = true
    state.ending ??= ending
    // What the earlier run has finished is still adopted, or the next would do it again.
    if (!state.again) Object.assign(state, { waiting: [], looping: [] })
    for (const running of state.running) this.#launcher.cancel(running)
  }

  async #endPhase(): Promise<void> {
    const state = this.#state
    const cleanup = this.#graph.workflow.finally
    Object.assign(state, { halted: false, waiting: [], looping: [] })
    state.ending ??= await missedTarget(this.#graph, state.again, this.#records)
    if (state.phase === 'steps' && cleanup) {
      state.phase = 'finally'
      return arrive(this.#graph, state, cleanup, true)
    }
    state.phase = 'ended'
    this.#end = state.ending ?? (await this.#completion())
  }

  #completion(): Promise<Result> {
    return this.#output().then(
      (output) => ({ state: 'completed', output }),
      (error: unknown) => ({ state: 'failed', error: toFailure(error, "The workflow's output") }),
    )
  }

  async #output(): Promise<Json> {
    const { again, last } = this.#state
    const { output } = this.#graph.workflow
    if (again?.mode === 'only') {
      const visit = await this.#records.get('visit', again.step, again.visit ?? 1)
      return this.#records.outputOf(again.step, visit)
    }
    if (output !== undefined) return this.#expressions.fill(output, {})
    return last === undefined
      ? null
      : this.#records.outputOf(last, await this.#records.latest(last))
  }
}

/**
 * The interpreter: applies events to a run's state and says what to do next. It has no effects,
 * and the same arguments and records always give the same transition.
 *
 * @example
 * const first = await advance(graph, undefined, [{ type: 'start', given }], memory)
 */
export function advance(
  graph: Graph,
  state: RunState | undefined,
  events: RunEvent[],
  memory: Memory,
  options: AdvanceOptions = {},
): Promise<Transition> {
  return new Interpreter(graph, state, memory, options).apply(events)
}
