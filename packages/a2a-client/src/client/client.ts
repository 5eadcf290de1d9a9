import { DEDUPLICATION_EXTENSION, VERSION, type AgentCard } from '@dsh-errand/a2a-protocol'
import { codeOf, toMilliseconds, type Duration } from '@dsh-errand/plugin-kit'
import { RetryPacer } from './backoff.ts'
import { RemoteError } from './error.ts'
import { download } from './http/download.ts'
import { Transport } from './http/transport.ts'
import { toMessage, type Outgoing } from './message.ts'
import {
  connection,
  parseSettings,
  type ConnectionSettings,
  type CredentialResolver,
} from './options.ts'
import { discover } from './protocol/discovery.ts'
import { ProtocolClient, type TraceContext } from './protocol/protocol-client.ts'
import { isQuestion, resultOfTask, type Result } from './result.ts'
import { Cancellation } from './task/cancellation.ts'
import { deliver } from './task/deliver.ts'
import { follow, type TaskExchange } from './task/follow.ts'
import { TaskTracker, type OnUpdate } from './task/tracker.ts'

export interface ClientOptions extends ConnectionSettings {
  /** Default: the environment. */
  credentials?: CredentialResolver
  /** A card from earlier. It is trusted as it is, and used until `refresh`. */
  card?: AgentCard
}

export interface RequestOptions {
  /** Stops waiting, and leaves the remote task running. */
  signal?: AbortSignal
  /** How long to keep trying while the agent is down or busy. Default: the client's, else 30s. */
  patience?: Duration
}

export interface FollowOptions extends RequestOptions {
  /** Cancels the remote task. The call then gives what became of it, or rejects if it had none. */
  cancel?: AbortSignal
  /** The next event is read once this has resolved. */
  onUpdate?: OnUpdate
}

export interface SendOptions extends FollowOptions {
  /** An earlier try with this `messageId` may have arrived, as one before a crash. */
  repeated?: boolean
  /** The question being answered. If the task asks it no longer, it is only followed. */
  question?: string
  /** The W3C trace context to send with the message. */
  trace?: TraceContext
}

/**
 * One remote A2A agent. It holds no socket or timer between calls, so there is nothing to close.
 *
 * @example
 * const agent = new A2AClient({ url: 'https://agents.example/a2a/main', tokenEnv: 'AGENT_TOKEN' })
 * const { state, text } = await agent.send({ text: 'Audit the last commit.' })
 */
export class A2AClient {
  readonly #transport: Transport
  #card: AgentCard | undefined
  #protocol: ProtocolClient | undefined

  constructor({ credentials = (name) => process.env[name], card, ...settings }: ClientOptions) {
    this.#transport = new Transport(parseSettings(connection, settings), credentials)
    this.#card = card
  }

  /** The agent's card, fetched on first use. */
  async card(options: RequestOptions = {}): Promise<AgentCard> {
    return this.#card ?? this.refresh(options)
  }

  /** Fetches the card again. If that fails, the earlier one stays in use. */
  async refresh(options: RequestOptions = {}): Promise<AgentCard> {
    const { signal } = options
    const retry = new RetryPacer(this.#patience(options))
    for (;;) {
      try {
        return (this.#card = await this.#extend(await discover(this.#transport, signal), signal))
      } catch (error) {
        // Only an agent that is busy is waited for: one that is absent is likelier a wrong URL.
        if (codeOf(error) === 'remote-unreachable' || codeOf(error) === 'remote-timeout')
          throw error
        await retry.wait(error, signal)
      }
    }
  }

  /** Where and how calls go. Throws if the card has no interface that can be used. */
  async interface(options: RequestOptions = {}) {
    const { url, binding, versions } = (await this.#connect(options)).chosen
    return { url: url.href, binding, version: versions[0] ?? VERSION }
  }

  /** Sends a message, and resolves once its task has ended or asks a question. */
  async send(outgoing: Outgoing, options: SendOptions = {}): Promise<Result> {
    const message = toMessage(outgoing)
    const { repeated = false, question, cancel, trace } = options
    return this.#track(message.taskId, options, async (call) => {
      const extensions = call.protocol.card.capabilities.extensions ?? []
      const declared = extensions.some(({ uri }) => uri === DEDUPLICATION_EXTENSION)
      const { deduplicates = declared } = this.#transport.connection
      await deliver(call, message, { deduplicates, repeated, question, cancel, trace })
      if (call.tracker.taskId) await follow(call, call.tracker.taskId)
    })
  }

  /** Reattaches to a task, and resolves once it has ended or asks a question. */
  follow(taskId: string, options: FollowOptions = {}): Promise<Result> {
    return this.#track(taskId, options, (call) => follow(call, taskId))
  }

  /** A task as it is now. */
  async get(taskId: string, options: RequestOptions = {}): Promise<Result> {
    return this.#ask('GetTask', taskId, options)
  }

  /** Cancels a task and gives it, whether it was cancelled or had ended already. */
  async cancel(taskId: string, options: RequestOptions = {}): Promise<Result> {
    try {
      return await this.#ask('CancelTask', taskId, options)
    } catch (error) {
      if (codeOf(error) !== 'remote-task-not-cancelable') throw error
      const result = await this.get(taskId, options)
      if (result.state === 'working' || isQuestion(result.state)) throw error
      return result
    }
  }

  /** The content of a file that the agent gave by URL. Refuses an origin that is not trusted. */
  async download(url: string, options: RequestOptions = {}): Promise<Uint8Array> {
    const request = () => download(this.#transport, this.#card, url, options.signal)
    return new RetryPacer(this.#patience(options)).run(request, options.signal)
  }

  #patience({ patience }: RequestOptions): number {
    return toMilliseconds(patience ?? this.#transport.connection.patience ?? '30s')
  }

  async #connect(options: RequestOptions): Promise<ProtocolClient> {
    const card = await this.card(options)
    if (this.#protocol?.card !== card) this.#protocol = new ProtocolClient(card, this.#transport)
    return this.#protocol
  }

  /** An agent may show more skills to a caller that it knows. */
  async #extend(card: AgentCard, signal: AbortSignal | undefined): Promise<AgentCard> {
    if (!card.capabilities.extendedAgentCard || !this.#transport.auth.hasCredentials) return card
    try {
      const { skills } = await new ProtocolClient(card, this.#transport).call(
        'GetExtendedAgentCard',
        {},
        signal,
      )
      return { ...card, skills }
    } catch (error) {
      if (error instanceof RemoteError && !error.retryable) return card
      throw error
    }
  }

  async #ask(name: 'GetTask' | 'CancelTask', id: string, options: RequestOptions) {
    const protocol = await this.#connect(options)
    const request = () => protocol.call(name, { id }, options.signal)
    const task = await new RetryPacer(this.#patience(options)).run(request, options.signal)
    return this.#redacted(resultOfTask(task))
  }

  /** The reason for a failure goes into errors and logs, and may quote the request. */
  #redacted(result: Result): Result {
    if (result.state !== 'failed' && result.state !== 'rejected') return result
    return { ...result, status: this.#transport.auth.redact(result.status) }
  }

  async #track(
    taskId: string | undefined,
    options: FollowOptions,
    work: (call: TaskExchange) => Promise<void>,
  ) {
    const cancellation = new Cancellation(options, () => tracker.taskId !== undefined)
    const tracker: TaskTracker = new TaskTracker(
      taskId,
      this.#transport.maxReplyBytes,
      async (update) => {
        await options.onUpdate?.(update)
        cancellation.check()
      },
    )
    try {
      cancellation.check()
      const { signal } = cancellation
      const protocol = await this.#connect({ ...options, signal })
      await work({
        transport: this.#transport,
        protocol,
        tracker,
        patienceMs: this.#patience(options),
        signal,
      })
      const result = this.#redacted(tracker.result())
      if (isQuestion(result.state)) options.cancel?.throwIfAborted()
      return result
    } catch (error) {
      if (!options.cancel?.aborted || options.signal?.aborted || !tracker.taskId) throw error
      return await this.cancel(tracker.taskId, cancellation.lastRequest())
    } finally {
      cancellation.dispose()
    }
  }
}
