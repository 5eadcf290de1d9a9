import type { Json } from '@dsh-errand/plugin-kit'
import type {
  Amount,
  BudgetStanding,
  Outcome,
  QuestionRequest,
  TaskRequest,
} from '@dsh-errand/tasks'
import type {
  Given,
  Launch,
  Memory,
  Result,
  RunEvent,
  RunState,
  Step,
} from '@dsh-errand/workflow-graph'
import { graphLibrary } from '../graph-library.ts'
import { EarlierMemo } from '../runs/earlier-memo.ts'
import { keys } from '../runs/memo.ts'
import { visitOf } from '../runs/origin.ts'
import { OutputLinks } from '../runs/output-links.ts'
import {
  budgetOf,
  budgetQuestion,
  charge,
  costOf,
  leftOf,
  plus,
  renew,
  times,
  unpricedNotice,
  unpricedOf,
  wouldPass,
  type Budget,
} from './budget.ts'
import { maxItemsOf, requestFor, resultOf, statusOf } from './children.ts'
import type { RunTurn } from './run-turn.ts'

/** The checkpoint while steps run: only what is under way. */
export type StepsCheckpoint = {
  stage: 'steps'
  state?: RunState
  budget: Budget | null
  /** Launches that wait for the operator to renew a budget, this run's or one above it. */
  held: Launch[]
  /** When a stopped run gives up on its `finally` step, if its host runs all the while. */
  cleanUpBy?: number
}

/** The interpreter's record of what the run was given, which the snapshot already has. */
const GIVEN = 'given'

const OVER_BUDGET = {
  code: 'budget-exceeded',
  message: 'The run was stopped at its budget. Resume it to go on.',
}

/** One turn of a run's steps: tells the interpreter what has happened, and does what it says. */
export class StepRunner {
  /** To be committed with the turn's outcome. */
  readonly memo: Record<string, Json> = {}
  /** What the interpreter has written in this turn, with whole outputs. */
  readonly #written = new Map<string, Json>()
  readonly #links: OutputLinks
  readonly #earlier: EarlierMemo | undefined
  readonly #run: RunTurn
  readonly #checkpoint: StepsCheckpoint
  /** Present if this run has a budget, or one above it has. */
  #standing: BudgetStanding | undefined

  constructor(run: RunTurn, checkpoint: StepsCheckpoint | undefined) {
    this.#run = run
    this.#links = new OutputLinks(run.tasks)
    const { takesUp } = run.snapshot
    this.#earlier = takesUp ? new EarlierMemo(run.tasks, takesUp, this.#links) : undefined
    const budget = budgetOf(run.graph.workflow)
    this.#checkpoint = { stage: 'steps', budget, held: [], ...checkpoint }
  }

  async advance(): Promise<Outcome | Result> {
    const { turn, graph } = this.#run
    const checkpoint = this.#checkpoint
    if (checkpoint.budget || turn.task.parent !== null)
      this.#standing = await turn.budget.standing()
    if (checkpoint.budget) this.#standing ??= { underWay: {}, held: [] }
    const wasCleaningUp = checkpoint.state?.phase === 'finally'
    const events = [...this.#opening(), ...this.#settled()]
    const cleanUpBy = this.#cleanUpBy()
    const overdue = cleanUpBy !== undefined && Date.now() >= cleanUpBy
    const options = this.#standing && { maxItems: (step: Step) => maxItemsOf(step, this.#run) }
    const cancel = new Set<string>()

    const { advance } = await graphLibrary()
    let more: boolean
    do {
      const next = await advance(graph, checkpoint.state, events.splice(0), this.#memory(), options)
      for (const [key, value] of Object.entries(next.writes)) {
        if (key === GIVEN) continue
        this.#written.set(key, value)
        this.memo[keys.interpreter(turn.task.attempt, key)] = this.#links.toStored(key, value)
      }
      if (next.end) {
        if (this.#standing) await turn.budget.update({})
        return next.end
      }
      checkpoint.state = next.state
      more = next.more
      for (const key of next.cancel) cancel.add(key)
      // A launch that was never started has no task to report its end.
      checkpoint.held = [...checkpoint.held, ...next.launch]
      for (const { key } of checkpoint.held) {
        if (cancel.has(key)) events.push({ type: 'settled', key, result: { state: 'canceled' } })
      }
      checkpoint.held = checkpoint.held.filter(({ key }) => !cancel.has(key))
      if (overdue && !next.state.halted) events.push({ type: 'stop', withFinally: true })
    } while (events.length > 0)

    if (!checkpoint.state.running.some(({ items }) => items)) this.#run.visits.clear()
    const ids = cancel.size > 0 ? await this.#unfinished(cancel) : []
    // Cleaning up must not be kept from starting, so it has the whole budget again.
    const cleansUp = checkpoint.state.phase === 'finally'
    const beginsCleanUp = cleansUp && !wasCleaningUp
    const { question, mayStart } = await this.#consultBudgets(
      beginsCleanUp || turn.reply?.answer.choice === 'continue',
      beginsCleanUp || cleanUpBy !== undefined ? undefined : await this.#expected(),
    )
    const saved = { checkpoint, memo: this.memo, cleansUp: cleansUp || undefined }
    if (question && !more && ids.length === 0) {
      return { status: 'input-required', question, ...saved }
    }
    const start: TaskRequest[] = []
    for (const launch of mayStart ? checkpoint.held.splice(0) : [])
      start.push(await this.#start(launch))
    const until = more || question ? Date.now() : overdue ? undefined : cleanUpBy
    // A turn also writes to the disk of a checkout, and to the ledger of a budget.
    const decidesOnly = !this.#run.snapshot.checkout && !this.#standing
    return { status: 'waiting', start, cancel: ids, until, decidesOnly, ...saved }
  }

  /** Later than the checkpoint says by the time that the host has been frozen or asleep. */
  #cleanUpBy(): number | undefined {
    const { turn, cleanupMs } = this.#run
    const { cleanUpBy } = this.#checkpoint
    if (cleanUpBy === undefined) return undefined
    return Date.now() + cleanupMs - turn.elapsedSince(cleanUpBy - cleanupMs)
  }

  #opening(): RunEvent[] {
    const { turn, snapshot, cleanupMs } = this.#run
    if (!this.#checkpoint.state) {
      this.memo[keys.started(turn.task.attempt)] = true
      return [{ type: 'start', given: this.#given(), again: snapshot.takesUp?.again }]
    }
    const stopping = turn.reason === 'stopping'
    if (!stopping && turn.reply?.answer.choice !== 'stop') return []
    if (stopping) this.#checkpoint.cleanUpBy ??= Date.now() + cleanupMs
    else if (this.#checkpoint.state.phase === 'finally') this.#checkpoint.cleanUpBy = 0
    const timeout = { code: 'timeout', message: 'The run took longer than its timeout.' }
    const error = !stopping ? OVER_BUDGET : turn.stopCause === 'timeout' ? timeout : undefined
    return [{ type: 'stop', error }]
  }

  #given(): Given {
    const { given } = this.#run.snapshot
    return { ...given, run: { ...given.run, title: this.#run.turn.task.title } }
  }

  #settled(): RunEvent[] {
    const { turn } = this.#run
    const checkpoint = this.#checkpoint
    // Before the start, the only child is the checkout's setup.
    return (checkpoint.state ? turn.children : []).flatMap((child) => {
      const visit = visitOf(child)
      if (!visit) return []
      turn.emit(statusOf(visit, child))
      this.#links.note(visit.key, child)
      const unpriced = checkpoint.budget && unpricedOf(checkpoint.budget, child)
      if (unpriced) turn.emit({ type: 'status', text: unpricedNotice(unpriced) })
      if (checkpoint.budget) checkpoint.budget = charge(checkpoint.budget, child)
      if (this.#standing) this.memo[keys.cost(visit.step)] = costOf(child)
      return { type: 'settled', key: visit.key, result: resultOf(child) }
    })
  }

  async #read(key: string): Promise<Json | undefined> {
    return Object.hasOwn(this.memo, key) ? this.memo[key] : this.#run.turn.memo(key)
  }

  /** A visit that has been stored never changes. */
  async #readRecord(key: string): Promise<Json | undefined> {
    const { turn, visits } = this.#run
    if (this.#written.has(key)) return this.#written.get(key)
    const stored = keys.interpreter(turn.task.attempt, key)
    const record =
      visits.get(stored) ?? (await this.#links.fromStored(key, await turn.memo(stored)))
    if (record && key.startsWith('visit/')) visits.set(stored, record)
    return record
  }

  #memory(): Memory {
    return {
      read: (key) => (key === GIVEN ? this.#given() : this.#readRecord(key)),
      earlier: this.#earlier?.read,
    }
  }

  async #unfinished(launched: Set<string>): Promise<string[]> {
    const { tasks, turn } = this.#run
    const children = await tasks.children(turn.task.id, { unfinished: true })
    return children.filter((child) => launched.has(visitOf(child)?.key ?? '')).map(({ id }) => id)
  }

  /** Tells the core what the steps may still spend, and finds whether the held ones may start. */
  async #consultBudgets(
    renewed: boolean,
    wants: Amount | undefined,
  ): Promise<{ question?: QuestionRequest; mayStart: boolean }> {
    const checkpoint = this.#checkpoint
    if (!this.#standing) return { mayStart: true }
    const { underWay } = this.#standing
    if (renewed && checkpoint.budget) checkpoint.budget = renew(checkpoint.budget, underWay)
    const { budget } = checkpoint
    const held = budget && !renewed ? await this.#heldBy(budget, wants, this.#standing) : []
    const question =
      budget && held.length > 0 ? budgetQuestion(budget, this.#standing, held) : undefined
    const left = budget ? leftOf(budget) : undefined
    const update = { left, renewed, wants: question ? undefined : wants }
    return { question, mayStart: (await this.#run.turn.budget.update(update)) && !question }
  }

  /** What the steps that are to start, and those beside them, should cost: as their last visits did. */
  async #expected(): Promise<Amount | undefined> {
    const { held, state } = this.#checkpoint
    if (!this.#standing || held.length === 0 || !state) return undefined
    const { countSpans } = await graphLibrary()
    let expected: Amount = {}
    // To the interpreter the held launches are running, beside those that really are.
    for (const { step, items } of state.running) {
      const cost = ((await this.#read(keys.cost(step))) ?? {}) as Amount
      expected = plus(expected, times(cost, items ? countSpans(items.running) : 1))
    }
    return expected
  }

  /** The steps that the run's own budget keeps from starting, or from going on. */
  async #heldBy(budget: Budget, wants: Amount | undefined, standing: BudgetStanding) {
    const { state, held, cleanUpBy } = this.#checkpoint
    if (state?.halted || cleanUpBy !== undefined) return []
    const begun = await Promise.all(standing.held.map((id) => this.#run.tasks.get(id)))
    const isShort = wants && wouldPass(budget, standing.underWay, wants)
    const visits = begun.flatMap((child) => (child && visitOf(child)) ?? [])
    return [...visits, ...(isShort ? held : [])].map(({ step }) => step)
  }

  async #start(launch: Launch): Promise<TaskRequest> {
    const { tasks, turn, snapshot } = this.#run
    const file = snapshot.definition.calls[launch.step]
    turn.emit(statusOf(launch))
    if (!file || !('workflow' in launch.action)) return requestFor(launch, this.#run)

    const id = tasks.newId()
    this.memo[keys.subRun(turn.task.attempt, launch.key)] = id
    const { fresh, key, item } = launch
    const isCleanUp = this.#checkpoint.state?.phase === 'finally' && item === undefined
    const resumes = fresh && !isCleanUp ? undefined : await this.#earlier?.unfinishedSubRun(key)
    const sub = { top: snapshot.top, file, resumes, fresh }
    return { ...requestFor(launch, this.#run, sub), id }
  }
}
