import { ErrandError } from '@dsh-errand/plugin-kit'
import { masked } from '@dsh-errand/secrets'
import { BudgetAccount } from '../budget/account.ts'
import { withLocalFiles } from '../files/transfer.ts'
import { namingHost, placed } from '../start/placement.ts'
import type { Executor, Outcome, Saved, Turn } from '../executor.ts'
import { publishUsed } from '../feed/entries.ts'
import { creating, keysFree, remembering } from '../machine/decisions.ts'
import type { CallEffect, Interruption, Returned } from '../machine/snapshot.ts'
import {
  attemptOf,
  type State,
  tally,
  withAttempt,
  withSaved,
  withSpent,
} from '../machine/state.ts'
import { elapsedSince, NO_WORK, timeLeft } from '../machine/time.ts'
import { has, newest, type PendingWake } from '../machine/wakes.ts'
import { withPathsHere } from '../files/moved.ts'
import { type TaskDraft, draftChild } from '../start/draft.ts'
import { committed, type CoreTask, memoNamespace } from '../stored.ts'
import type { Task, TaskRequest } from '../task.ts'
import type { ModelUsage } from '../usage.ts'
import { Stopwatch } from './clock.ts'
import { descendantsWorked, unsavedWork } from './facts.ts'
import { InPlaceWaits } from './in-place.ts'
import { checkOutcome, checkProgress, maskedOutcome, toTaskError } from './outcome.ts'
import type { TurnWriter } from './writer.ts'
import { jsonCopy } from '../json-copy.ts'

/** How long an executor has to return after its signal aborts. DSH allows 5 s to shut down. */
const GRACE_MS = 4000

const REASONS = {
  canceled: 'The task was cancelled.',
  timeout: 'The task ran out of time.',
  unloaded: 'The turn was interrupted, and will be recovered.',
}

const OVER = new ErrandError('turn-over', 'This turn has ended, so it can do nothing more.')

/** One call of an executor: its `Turn`, what interrupts it, and the wait for its outcome. */
export class ExecutorCall {
  readonly #writer: TurnWriter
  readonly #executor: Executor
  readonly #effect: CallEffect
  readonly #children: CoreTask[] | undefined
  readonly #aborter = new AbortController()
  readonly #result = Promise.withResolvers<Outcome | undefined>()
  readonly #stopwatch: Stopwatch
  readonly #inPlace: InPlaceWaits
  readonly #budget: BudgetAccount
  #wakes: PendingWake[]
  #interruption: Interruption | undefined
  #disarm: (() => void) | undefined
  #isOver = false
  /** The values of the credentials that the task's settings name. */
  #secrets: string[] = []

  /** `children` are those that have settled, if the store does not have their ends yet. */
  constructor(writer: TurnWriter, executor: Executor, effect: CallEffect, children?: CoreTask[]) {
    this.#children = children
    this.#writer = writer
    this.#executor = executor
    this.#effect = effect
    this.#wakes = effect.wakes
    this.#stopwatch = new Stopwatch(writer.deps.clock)
    this.#inPlace = new InPlaceWaits(writer, this.#stopwatch)
    this.#budget = new BudgetAccount(writer, this.#inPlace, this.#stopwatch, this.#settled())
  }

  async run(): Promise<Returned> {
    const writer = this.#writer
    const { deps } = writer
    const { reason, stop, wakes } = this.#effect
    const checkAt = attemptOf(writer.state)?.checkAt
    if (reason === 'recovered') writer.log({ type: 'recovered' })
    if (stop) this.#after(stop.allowedMs, () => this.interrupt('timeout'))
    else if (checkAt !== undefined) this.#checkTimeoutIn(checkAt - Date.now())
    this.#stopwatch.start()
    this.#execute().then(this.#result.resolve, (error: unknown) =>
      this.#result.resolve({ status: 'failed', error: toTaskError(error) }),
    )
    const given = await this.#result.promise

    this.#isOver = true
    this.#disarm?.()
    this.#inPlace.close(OVER)
    writer.update((state) => withSpent(state, this.#stopwatch.stop()))
    writer.cancelFlush()
    if (writer.pending) await writer.pending
    if (this.#executor.unsavedWorkIn && given?.status !== 'completed') await this.#noteWork()
    const outcome = given && maskedOutcome(given, this.#secrets)
    if (outcome?.status === 'failed') outcome.error.message = namingHost(deps.store, outcome.error)
    return {
      given: newest(wakes),
      outcome,
      interruption: this.#interruption,
      children: outcome?.status === 'waiting' ? this.#draftAll(outcome.start) : undefined,
      isOverBudget: this.#budget.isOverBudget,
    }
  }

  woken(wakes: PendingWake[]): void {
    this.#wakes = wakes
    this.#inPlace.deliver(wakes)
    if (!this.#effect.stop && has(wakes, 'stop')) this.interrupt('canceled')
  }

  rejoined(): void {
    this.#inPlace.rejoined()
  }

  interrupt(cause: Interruption): void {
    if (this.#isOver || this.#interruption) return
    const writer = this.#writer
    const { retries, answers } = writer
    this.#after(GRACE_MS, () => {
      // An executor that waits for the store, be that unavailable or slow, is not to blame.
      const isUnanswered = writer.pending !== undefined && writer.answers === answers
      if (writer.retries === retries && !isUnanswered) this.#reportIgnored()
      this.#result.resolve(undefined)
    })
    this.#interruption = cause
    const reason = new ErrandError(cause, REASONS[cause])
    this.#inPlace.close(reason)
    this.#aborter.abort(reason)
  }

  #reportIgnored(): void {
    const { deps, task } = this.#writer
    deps.report(
      `the executor "${task.kind}" ignored its signal in the task ${task.id}, and was left behind. It may still be at work.`,
    )
  }

  #settled(): string[] {
    return this.#effect.wakes.flatMap((wake) => (wake.type === 'child' ? wake.data.task : []))
  }

  async #execute(): Promise<Outcome> {
    const writer = this.#writer
    const { store, registry, credentials } = writer.deps
    const executor = this.#executor
    const { id, root, kind } = writer.task
    const { reason, stop } = this.#effect
    let { reply } = this.#effect
    let { task, settings } = await registry.inputOf(writer.current(), executor)
    if (executor.credentialSettings) this.#secrets = await credentials.noteTurn(executor, settings)
    if (store.cluster) {
      task = { ...task, brief: await writer.read(() => withLocalFiles(store, task.brief)) }
      const { answer } = reply ?? {}
      if (reply && answer)
        reply = { ...reply, answer: await writer.read(() => withLocalFiles(store, answer)) }
    }
    const settled = this.#settled()
    const read = () => Promise.all(settled.map((child) => store.task(child)))
    const children = this.#children ?? (settled.length > 0 ? await writer.read(read) : [])
    const aborter = this.#aborter
    if (this.#interruption) throw aborter.signal.reason
    const turn: Turn = {
      task,
      settings,
      reason,
      reply: reply && jsonCopy(reply),
      stopCause: stop?.cause,
      checkpoint: withPathsHere(store, jsonCopy(attemptOf(writer.state)?.checkpoint), root),
      children: children.flatMap((child) => (child ? registry.view(child) : [])),
      // A signal costs as much as the rest of a short turn, and many turns never look at it.
      get signal() {
        return aborter.signal
      },
      budget: this.#budget,
      emit: (progress) => {
        if (!this.#isOver) writer.log(masked(checkProgress(kind, progress), this.#secrets))
      },
      addUsage: (usage, memo) => this.#addUsage(usage, memo),
      save: async (given) => {
        if (this.#isOver) throw OVER
        const saved = jsonCopy(given)
        const update = (state: State) => withSaved(state, saved)
        await writer.write({ changes: remembering(id, saved.memo), update })
      },
      memo: async (key) => {
        const record = await writer.read(() => store.record(memoNamespace(id), key))
        return withPathsHere(store, record?.value, root)
      },
      elapsedSince: (time) => elapsedSince(writer.deps.clock.moment(), time),
      park: (work) => this.#inPlace.park(work),
      ask: (question) => this.#inPlace.ask(masked(jsonCopy(question), this.#secrets)),
      startChild: (request) => this.#startChild(request),
    }
    return checkOutcome(kind, await executor.run(turn))
  }

  #addUsage(given: Partial<ModelUsage>, memo: Saved['memo']): void {
    const { input = 0, output = 0, cached = 0, provider, model, cacheWrite } = given
    const tokens = input + output + cached
    if (this.#isOver || !(tokens > 0)) return
    const writer = this.#writer
    const usage = jsonCopy({ input, output, cached, provider, model, cacheWrite })
    const prices = writer.deps.prices?.()
    const amount = prices?.costOf(usage)
    const cost = prices && amount !== undefined ? { amount, currency: prices.currency } : null
    const charges = { input, output, cached, cost: amount ?? 0, unpriced: cost ? 0 : tokens }
    writer.update((state) => withSpent(state, 0, usage, charges))
    const { task } = writer
    writer.defer([publishUsed(task, { usage, cost }), ...remembering(task.id, jsonCopy(memo))])
  }

  #draft(request: TaskRequest, parent = this.#writer.current()): TaskDraft {
    const { deps } = this.#writer
    return placed(draftChild(request, parent, deps.registry.get), deps)
  }

  #draftAll(requests: TaskRequest[] = []): Returned['children'] {
    try {
      const parent = this.#writer.current()
      const drafts = requests.map((request) => this.#draft(request, parent))
      return [...new Map(drafts.map((child) => [child.key ?? child.id, child])).values()]
    } catch (error) {
      return toTaskError(error)
    }
  }

  async #startChild(request: TaskRequest): Promise<Task> {
    if (this.#isOver) throw OVER
    const writer = this.#writer
    const draft = this.#draft(jsonCopy(request))
    const result = await writer.write({
      if: keysFree([draft]),
      changes: creating(writer.task.id, [draft]),
      update: (state) => ({ ...state, openChildren: state.openChildren + 1 }),
    })
    const child = result.applied
      ? committed(result, draft.id)
      : await writer.read((store) => store.taskByKey(draft.owner, draft.key ?? ''))
    if (!child) throw OVER
    return writer.deps.registry.view(child)
  }

  /** Keeps where the attempt has unsaved work, for a stop that comes while the executor is away. */
  async #noteWork(): Promise<void> {
    const workIn = await unsavedWork(this.#writer, this.#executor)
    if (workIn === true) return
    this.#writer.update((state) => withAttempt(state, { workIn: workIn || undefined }))
  }

  #after(ms: number, ring: () => void): void {
    if (this.#isOver || this.#interruption) return
    this.#disarm?.()
    this.#disarm = this.#writer.deps.clock.after(ms, ring)
  }

  #checkTimeoutIn(ms: number): void {
    const writer = this.#writer
    const timeoutMs = writer.task.spec.timeoutMs ?? Infinity
    const check = async () => {
      const { activeMs: recordedMs, openChildren } = tally(writer.state, this.#wakes)
      const own = { recordedMs, liveMs: this.#stopwatch.liveMs }
      const descendants = openChildren > 0 ? await descendantsWorked(writer) : NO_WORK
      const current = attemptOf(writer.state)
      if (!current) return
      const leftMs = timeLeft(timeoutMs, current, { own, descendants }, writer.deps.clock.moment())
      if (leftMs === 0) this.interrupt('timeout')
      else this.#checkTimeoutIn(leftMs)
    }
    this.#after(Math.min(ms, timeoutMs), () =>
      writer.deps.background('checking a timeout', check()),
    )
  }
}
