import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { Claim, Condition } from '@dsh-errand/task-store'
import type { Executor } from '../executor.ts'
import type {
  CallEffect,
  CommitEffect,
  Facts,
  Returned,
  TurnSnapshot,
} from '../machine/snapshot.ts'
import type { State } from '../machine/state.ts'
import { transition } from '../machine/transition.ts'
import { asPending, has, newest, type PendingWake } from '../machine/wakes.ts'
import { asCore, committed } from '../stored.ts'
import { ExecutorCall } from './call.ts'
import type { TurnDeps } from './deps.ts'
import { readers, snapshotOf } from './facts.ts'
import type { CrashIsolation } from './isolation.ts'
import { decidesWithChild, type WaitingParents } from './parents.ts'
import { TurnWriter } from './writer.ts'

/** How long a stop waits for its executor to load. */
const ARRIVAL_MS = 5000
/** Keeps a turn that fails for the store's sake from being handed out again in a tight loop. */
const BACK_OFF_MS = 1000

const isLost = (error: unknown) => codeOf(error) === 'turn-lost'

/** A turn that has passed to another worker goes on there. */
function ignoreLost(error: unknown): void {
  if (!isLost(error)) throw error
}

/** Runs one turn: gives the state machine a snapshot, does what it decides, and repeats. */
export class TurnDriver {
  readonly #deps: TurnDeps
  readonly #parents: WaitingParents
  readonly #claim: Claim
  readonly #facts: Partial<Facts> = {}
  readonly #refused: Condition[] = []
  #writer: TurnWriter
  #wakes: PendingWake[]
  /** Whether the store may have wake-ups that `#wakes` lacks. */
  #isBehind = false
  #isLeaving = false
  #call: ExecutorCall | undefined
  #returned: Returned | undefined
  #isolation: ReturnType<CrashIsolation['join']> | undefined
  /** Ends the wait that is under way, so that the decision is made again. */
  #nudge: (() => void) | undefined

  constructor(deps: TurnDeps, parents: WaitingParents, claim: Claim) {
    this.#parents = parents
    this.#deps = deps
    this.#claim = claim
    this.#writer = new TurnWriter(deps, asCore(claim.task), () => this.unload())
    this.#wakes = asPending(claim.wakes)
  }

  get isLeaving(): boolean {
    return this.#isLeaving
  }

  async run(): Promise<void> {
    try {
      await this.#drive()
    } catch (error) {
      this.#writer.cancelFlush()
      if (!isLost(error)) await this.#rescue(error).catch(ignoreLost)
    } finally {
      this.#isolation?.leave()
    }
  }

  woken(): void {
    this.#isBehind = true
    this.#nudge?.()
    const call = this.#call
    if (!call) return
    const told = this.#readWakes().then(() => call.woken(this.#wakes))
    this.#deps.background('reading wake-ups', told)
  }

  rejoined(): void {
    this.#call?.rejoined()
  }

  /** Stops the work. What it has done is still written, if the turn has not been taken over. */
  lapse(): void {
    this.#isLeaving = true
    this.#nudge?.()
    this.#call?.interrupt('unloaded')
  }

  /** The same, but it does not wait for a store that is unavailable. */
  unload(): void {
    this.lapse()
    this.#writer.leaving.abort()
  }

  async #drive(): Promise<void> {
    for (;;) {
      const executor = this.#deps.registry.get(this.#claim.task.kind)
      const at = snapshotOf(this.#writer, executor, {
        wakes: this.#wakes,
        isLeaving: this.#isLeaving,
        cluster: { away: this.#claim.away },
        returned: this.#returned,
        refused: this.#refused,
        facts: this.#facts,
      })
      const { state, effects } = transition(at)
      for (const effect of effects) {
        if (effect.do === 'find') await this.#find(effect.fact, at)
        else if (effect.do === 'call') await this.#callExecutor(executor, state, effect)
        else if (!(await this.#commit(state, effect))) break
        else if (effect.endsTurn) return
      }
    }
  }

  /** Gives whether it was applied. */
  async #commit(state: State, effect: CommitEffect): Promise<boolean> {
    const writer = this.#writer
    const { id } = writer.task
    const write = { if: effect.if, changes: effect.changes, update: () => state }
    // After a crash the task's end goes alone, in case it was its parent's turn that crashed.
    const isAlone = has(this.#wakes, 'recovered')
    const written = isAlone ? writer.write(write) : this.#parents.write(writer, state, write)
    if (effect.endsTurn && decidesWithChild(state, this.#returned)) this.#parents.keep(id, written)
    const result = await written
    if (!result.applied) this.#refused.push(result.failed)
    else if (state.phase.is === 'ended') {
      const ended = committed(result, id)
      if (ended) this.#deps.onSettled(this.#deps.registry.view(ended))
    }
    if (!result.applied || !effect.endsTurn) await this.#readWakes()
    return result.applied
  }

  async #callExecutor(executor: Executor | undefined, state: State, effect: CallEffect) {
    if (!executor) throw new Error('There is no executor to call.')
    this.#writer.update(() => state)
    const call = (this.#call = new ExecutorCall(this.#writer, executor, effect))
    if (this.#isLeaving) call.interrupt('unloaded')
    if (this.#isBehind) this.woken()
    else call.woken(this.#wakes)
    let returned: Returned
    try {
      returned = await call.run()
    } finally {
      this.#call = undefined
    }
    // The store's absence is no fault of the attempt, which starts again from what is stored.
    const { outcome, interruption } = returned
    const isOutage = outcome?.status === 'failed' && outcome.error.code === 'store-unavailable'
    if (isOutage && (effect.stop ? this.#facts.unsavedWork : !interruption)) {
      throw new ErrandError('store-unavailable', outcome.error.message)
    }
    this.#returned = returned
  }

  async #find(fact: keyof Facts, at: TurnSnapshot): Promise<void> {
    const { registry, isolation } = this.#deps
    const writer = this.#writer
    if (fact === 'awaitedExecutor') {
      const waiting = new AbortController()
      const arrival = registry.arrival(at.task.kind, ARRIVAL_MS, waiting.signal)
      this.#facts.awaitedExecutor = await this.#unlessNudged(arrival)
      waiting.abort()
    } else if (fact === 'isIsolated') {
      const clear = () =>
        writer.write({ changes: [], update: (state) => ({ ...state, isolated: undefined }) })
      this.#isolation ??= isolation.join(at.time.now - at.task.changedAt, clear)
      this.#facts.isIsolated = await this.#unlessNudged(this.#isolation.started)
    } else Object.assign(this.#facts, { [fact]: await readers[fact](writer, at) })
  }

  /** Gives whether `wait` came to its end before the task was woken or had to leave. */
  async #unlessNudged(wait: Promise<unknown>): Promise<boolean> {
    const isOver = await new Promise<boolean>((resolve) => {
      this.#nudge = () => resolve(false)
      if (this.#isBehind) resolve(false)
      wait.then(() => resolve(true), this.#nudge)
    })
    if (this.#isBehind) await this.#readWakes()
    return isOver
  }

  async #readWakes(): Promise<void> {
    this.#isBehind = false
    const wakes = asPending(await this.#writer.read((store) => store.wakes(this.#claim.task.id)))
    // Reads can overtake each other.
    if (newest(wakes) > newest(this.#wakes)) this.#wakes = wakes
  }

  /** A turn that breaks must not keep its task for ever. It starts over from what is stored. */
  async #rescue(error: unknown): Promise<void> {
    const { id, epoch } = this.#claim.task
    const { leaving } = this.#writer
    await sleep(BACK_OFF_MS, undefined, { signal: leaving.signal }).catch(() => undefined)
    const task = await this.#writer.read((store) => store.task(id))
    if (task?.epoch !== epoch || task.turn === 'none') return
    this.#writer = new TurnWriter(this.#deps, asCore(task), () => this.unload())
    if (leaving.signal.aborted) this.unload()
    await this.#readWakes()
    const message = `The outcome of the turn could not be recorded: ${messageOf(error)}`
    const failure = { code: 'internal-error', message, retryable: false }
    this.#returned =
      codeOf(error) === 'store-unavailable'
        ? { given: 0, interruption: 'unloaded' }
        : { given: 0, outcome: { status: 'failed', error: failure, final: true } }
    await this.#drive()
  }
}
