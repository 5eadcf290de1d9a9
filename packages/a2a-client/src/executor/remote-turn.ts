import { codeOf } from '@dsh-errand/plugin-kit'
import type { Turn } from '@dsh-errand/tasks'
import { digestOf, type Conversations } from '../calls/conversations.ts'
import { NO_OUTAGE, sleep } from '../client/backoff.ts'
import type { FollowOptions } from '../client/client.ts'
import { RemoteError } from '../client/error.ts'
import type { TraceContext } from '../client/protocol/protocol-client.ts'
import type { Result } from '../client/result.ts'
import type { Update } from '../client/task/tracker.ts'
import type { Remote } from '../remotes/remote.ts'
import type { RemoteCheckpoint } from './checkpoint.ts'
import { outgoingOf } from './outgoing.ts'
import type { A2ASettings } from './settings.ts'

const STORE_RETRY_MS = 500

export interface TurnScope {
  turn: Turn<A2ASettings>
  /** Changed in place, so that the turn's outcome saves it whichever way this ends. */
  state: RemoteCheckpoint
  remote: Remote
  conversations: Conversations
  /** The root task's own folder. */
  folder: string
  trace: TraceContext
}

/** What one turn of an `a2a` task does with its remote: send what is due, and follow the task. */
export class RemoteTurn {
  readonly #scope: TurnScope
  readonly #leave = new AbortController()
  readonly #cancel = new AbortController()
  #silence: NodeJS.Timeout | undefined
  #status = ''
  #firstText = true

  constructor(scope: TurnScope) {
    this.#scope = scope
  }

  /** The result once the remote has settled, or undefined once it has gone quiet. */
  async run(): Promise<Result | undefined> {
    const { turn, state } = this.#scope
    const onAbort = () => {
      const stop = codeOf(turn.signal.reason) === 'unloaded' ? this.#leave : this.#cancel
      stop.abort(turn.signal.reason)
    }
    turn.signal.throwIfAborted()
    turn.signal.addEventListener('abort', onAbort)
    try {
      const result = state.unsent ? await this.#send() : await this.#reattach()
      turn.signal.throwIfAborted()
      return result
    } catch (error) {
      if (turn.signal.aborted || !this.#leave.signal.aborted) throw error
      state.quiet = { seen: '', checks: 0 }
      return undefined
    } finally {
      turn.signal.removeEventListener('abort', onAbort)
      clearTimeout(this.#silence)
    }
  }

  /** A remote that is down is waited for between turns, where waiting holds nothing. */
  get #options(): FollowOptions {
    const onUpdate = (update: Update) => this.#show(update)
    return { signal: this.#leave.signal, cancel: this.#cancel.signal, patience: 0, onUpdate }
  }

  /** A task with a `context` shares one remote conversation with the others in that context. */
  get #caller(): string | undefined {
    const { owner, context } = this.#scope.turn.task
    return context === null ? undefined : JSON.stringify([owner, context])
  }

  async #send(): Promise<Result> {
    const { turn, state, remote, conversations, folder, trace } = this.#scope
    await remote.prepare(state.taskId ? undefined : turn.settings.skill, turn.signal)
    if (this.#caller) state.contextId ??= (await conversations.get(this.#caller, remote)).contextId
    const outgoing = await outgoingOf(turn, state, folder)
    const repeated = state.unsent?.inDoubt ?? false
    const unsent = { ...state.unsent, inDoubt: true }
    state.unsent = unsent
    await turn.save({ checkpoint: state, refs: { remote: remote.name } })
    try {
      const options = { ...this.#options, repeated, question: state.question, trace }
      const result = await remote.use((client) => client.send(outgoing, options))
      if (state.unsent) await this.#delivered(result)
      return result
    } catch (error) {
      if (error instanceof RemoteError && !error.maybeDelivered) unsent.inDoubt = repeated
      throw error
    }
  }

  async #reattach(): Promise<Result | undefined> {
    const { turn, state, remote } = this.#scope
    const { taskId = '', quiet } = state
    if (quiet) {
      const now = await remote.use((client) =>
        client.get(taskId, { signal: turn.signal, patience: 0 }),
      )
      state.outage = NO_OUTAGE
      const seen = digestOf([now.status, now.text])
      state.quiet = { seen, checks: quiet.checks + 1 }
      if (now.state === 'working' && [seen, ''].includes(quiet.seen)) return undefined
      state.quiet = undefined
    }
    return remote.use((client) => client.follow(taskId, this.#options))
  }

  /** Waits for the store as `turn.save` does, since the remote's reply is known only to this turn. */
  async #keepContext(contextId: string | undefined): Promise<void> {
    const { turn, remote, conversations } = this.#scope
    while (this.#caller) {
      try {
        return await conversations.note(this.#caller, remote, { contextId })
      } catch (error) {
        if (codeOf(error) !== 'store-unavailable') throw error
        await sleep(STORE_RETRY_MS, turn.signal)
      }
    }
  }

  async #delivered({ taskId, contextId }: Pick<Result, 'taskId' | 'contextId'>): Promise<void> {
    const { turn, state } = this.#scope
    await this.#keepContext(contextId)
    // A direct message leaves no task to reattach to, so only the turn's outcome may settle it.
    if (taskId === undefined) return
    Object.assign(state, { taskId, contextId, unsent: undefined, question: undefined })
    const refs = { remoteTask: taskId, ...(contextId && { remoteContext: contextId }) }
    await turn.save({ checkpoint: state, refs })
  }

  async #show(update: Update): Promise<void> {
    const { turn, state, remote } = this.#scope
    const { text, restart, status } = update
    if (state.unsent) await this.#delivered(update)
    state.outage = NO_OUTAGE
    this.#silence =
      this.#silence?.refresh() ?? setTimeout(() => this.#leave.abort(), remote.timeoutMs)
    if (text || restart) {
      // The first text of a turn is the remote's whole answer so far.
      turn.emit({ type: 'text', text, restart: restart || this.#firstText })
      this.#firstText = false
    }
    if (update.state === 'working' && status && status !== this.#status) {
      turn.emit({ type: 'status', text: status })
    }
    this.#status = status
  }
}
