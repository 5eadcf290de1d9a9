import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { explainDiskError } from '@dsh-errand/plugin-kit/files'
import { background, report } from '@dsh-errand/plugin-kit/plugin'
import type { Turn } from '@dsh-errand/tasks'
import type { Grant } from '../../access/levels.ts'
import { PLUGIN } from '../../config.ts'
import type { AgentSettings } from '../../settings.ts'
import type { SendFile } from '../../tools/send-file.ts'
import type { TurnTool } from '../../tools/tool.ts'
import type { Transcript } from '../../turn/transcript.ts'
import { BackgroundWork, TASK_ENDED } from './background.ts'
import {
  fromFrame,
  fromMessage,
  fromSessionEvent,
  userMessage,
  type AgentEvent,
} from '../events.ts'
import * as setup from './setup.ts'
import { inputOf } from '../tokens.ts'
import type * as dsh from '../types.ts'
import { BudgetEnforcer, type TokenLimits } from './spending.ts'
import { directoryOf, moveTo } from '../working-directory.ts'

/** How long work that was told to stop may keep its task from ending. */
const STOP_TIMEOUT_MS = 30_000
const FLUSH_RETRY_MS = 1000

/** What one turn asks of its agent, and how it wants to hear back. */
export interface LeaseOptions extends TokenLimits {
  turn: Turn<AgentSettings>
  grant: Grant
  model: dsh.ModelChoice
  tools: TurnTool[]
  sendFile: SendFile
  transcript: Transcript
  /** Only the events that concern the task. `from` says whether they are a subagent's. */
  onEvent(event: AgentEvent, from: 'agent' | 'subagent'): void
  /** Awaited before each request to the model. `step` counts from 1 in each DSH turn. */
  beforeStep(step: number): Promise<void>
  approve(request: dsh.ApprovalRequest): Promise<boolean>
  /** For a question from anything but the agent's own tool. */
  ask(question: dsh.HostQuestion): Promise<dsh.HostAnswer>
}

/** A turn's exclusive use of a DSH agent, which must be idle when the lease begins. */
export class AgentLease {
  readonly turn: Turn<AgentSettings>
  readonly grant: Grant
  readonly ownTools: string[]
  readonly spending: BudgetEnforcer
  /** Whether something else disposed of the agent, as DSH does when it shuts down. */
  lost = false
  readonly #host: dsh.DshServices
  readonly #agent: dsh.Agent
  readonly #options: LeaseOptions
  readonly #background: BackgroundWork
  readonly #changes = new EventEmitter()
  readonly #disposers: dsh.Dispose[] = []
  readonly #closed = Promise.withResolvers<void>()
  #stopped = false

  constructor(host: dsh.DshServices, agent: dsh.Agent, options: LeaseOptions) {
    this.#host = host
    this.#agent = agent
    this.#options = options
    this.#background = new BackgroundWork(host, agent)
    this.spending = new BudgetEnforcer(host, agent, options.turn, options)
    this.turn = options.turn
    this.grant = options.grant
    this.ownTools = options.tools.map((tool) => tool.name)
  }

  get delegating(): boolean {
    return this.#background.delegating
  }

  get closed(): Promise<void> {
    return this.#closed.promise
  }

  /** `close` undoes it, also when it throws. */
  begin(): void {
    // What a crash left queued would run first. The log says what is still to be sent.
    // Clearing even an empty inbox is slow.
    this.#agent.cancel(TASK_ENDED, { keepInbox: this.#agent.inbox?.hasPending === false })
    setup.checkTools(this.#agent, this.grant)
    for (const dispose of this.#attach()) this.#disposers.push(dispose)
  }

  /** Brings the agent back from wherever an earlier task or a person left it. */
  enterDirectory(): Promise<void> {
    return moveTo(this.#host, this.#agent, this.grant.directory)
  }

  /** Follows a subagent, at any depth. Its listeners go when it does. */
  adopt(subagent: dsh.Agent): void {
    this.#background.adopt(subagent)
    setup.labelSubagent(subagent, this.grant)
    const spending = new BudgetEnforcer(this.#host, subagent, this.turn, this.#options)
    this.#disposers.push(...spending.watch())
    subagent.ctx.on('agent/status', () => this.#changes.emit('change'))
    this.#disposers.push(this.#forwardPresented(subagent))
    subagent.ctx.on('session/event', (_session, raw) => {
      const event = fromSessionEvent(raw, () => inputOf(this.#host, subagent))
      if (event) this.#options.onEvent(event, 'subagent')
    })
    subagent.ctx.on('agent/pre-step', async (_at, next) => {
      return this.#stopped ? { kind: 'reject' } : next()
    })
  }

  /** Sends a message, and waits until the agent and its subagents have no more to say to it. */
  async send(id: string, content: dsh.Block[]): Promise<void> {
    const agent = this.#agent
    const { transcript, turn } = this.#options
    turn.signal.throwIfAborted()
    // No earlier, since the next task learns that it was changed only from a message's level.
    setup.setSandbox(this.#host, agent, this.grant)
    transcript.expect()
    agent.followup(userMessage(agent.session, id, content))
    // An agent that is compacting its history says it is idle, with the message still queued.
    let isIdle = false
    const idling = agent.whenIdle().then(() => {
      isIdle = true
      this.#changes.emit('change')
    })
    background(PLUGIN, 'waiting for an agent', idling)
    await this.#until(turn.signal, () => {
      const { end } = transcript
      if (this.#working() || !(end || isIdle)) return false
      return this.#stopped || end?.kind !== 'completed' || !this.delegating
    })
  }

  /** Ends the agent's work for this task. A person's own turn in the session goes on. */
  stop(): void {
    this.#stopped = true
    this.#background.stop()
    const isUnfinished = this.#working() || !this.#options.transcript.end
    // On some releases, cancelling an agent that has been disposed of throws.
    if (isUnfinished && !this.lost) this.#agent.cancel(TASK_ENDED)
    this.#changes.emit('change')
  }

  /** Waits out a full disk, since DSH keeps what it could not write and the work has been paid for. */
  async flush(): Promise<void> {
    const { signal, task } = this.turn
    for (let isTold = false; !this.lost; isTold = true) {
      try {
        await this.#host.sessions.flush(this.#agent.session)
        return
      } catch (thrown) {
        const error = explainDiskError(thrown)
        if (codeOf(error) !== 'disk-unavailable' || signal.aborted) throw error
        if (!isTold)
          report(PLUGIN, `task ${task.id} waits to save its session. ${messageOf(error)}`)
      }
      await sleep(FLUSH_RETRY_MS, undefined, { signal })
    }
  }

  /** Resolves once nothing that the turn started is running, and the session is on disk. */
  async close(): Promise<void> {
    this.stop()
    try {
      const quiet = () => !this.#background.running && !this.#working()
      await this.#until(AbortSignal.timeout(STOP_TIMEOUT_MS), quiet)
    } catch {
      report(PLUGIN, `work of task ${this.turn.task.id} was told to stop, but is still running.`)
    }
    if (this.lost) await this.#background.orphansGone()
    this.#closed.resolve()
    await this.flush().finally(() => Promise.all(this.#disposers.map(async (dispose) => dispose())))
  }

  #working(): boolean {
    const { interjected, end } = this.#options.transcript
    return this.#agent.status !== 'idle' && !(interjected && end)
  }

  async #until(signal: AbortSignal, done: () => boolean): Promise<void> {
    while (!this.lost && !done()) await once(this.#changes, 'change', { signal })
  }

  #onEvent(event: AgentEvent | undefined): void {
    if (event === undefined) return
    if (this.#options.transcript.apply(event)) this.#options.onEvent(event, 'agent')
    if (event.type === 'message') this.#changes.emit('change')
  }

  *#attach(): Generator<dsh.Dispose> {
    const agent = this.#agent
    const { on, effect } = agent.ctx
    const options = this.#options
    const changed = () => this.#changes.emit('change')
    const first = { prepend: true } as const

    yield effect(() => () => {
      this.lost = true
      changed()
    })
    yield on('agent/status', changed)
    yield on('session/event', (_session, event) =>
      this.#onEvent(fromSessionEvent(event, () => inputOf(this.#host, agent))),
    )
    yield on('agent/assistant-stream', ({ frame }) => this.#onEvent(fromFrame(frame)))
    // A turn that fails before its first step never logs the message that it took.
    yield on('agent/inbox/claimed', ({ message }) => this.#onEvent(fromMessage(message)))
    yield* this.#background.watch(changed)

    yield* setup.overrideModel(agent, options.model)
    yield* this.spending.watch()
    yield* setup.registerTools(this.#host, agent, options.tools)
    yield this.#forwardPresented(agent)
    yield* setup.addInstructions(agent, this.turn.settings.instructions)

    yield on('agent/pre-step', ({ step }, next) => this.#step(step, next), first)
    // These come first, or the web app would take the request and wait for a browser.
    yield on(
      'approval/request',
      async (request) => ((await options.approve(request)) ? 'allowed-once' : 'rejected'),
      first,
    )
    yield on(
      'user-questions/request',
      async ({ questions }) => ({
        answers: await Promise.all(questions.map((q) => options.ask(q))),
      }),
      first,
    )
  }

  #forwardPresented(from: dsh.Agent): dsh.Dispose {
    const options = this.#options
    return setup.forwardPresented(from, async (path) => {
      if (from === this.#agent && options.transcript.interjected) return
      await options.sendFile(directoryOf(this.#host, from), path)
    })
  }

  async #step(step: number, next: () => Promise<dsh.StepDecision>): Promise<dsh.StepDecision> {
    // A subagent that is stopped wakes its parent to say so.
    if (this.#stopped && !this.#options.transcript.interjected) return { kind: 'reject' }
    await this.#options.beforeStep(step)
    return next()
  }
}
