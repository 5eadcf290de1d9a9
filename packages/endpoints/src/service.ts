import type { Message, Task as WireTask } from '@dsh-errand/a2a-protocol'
import type { Alongside, JsonObject, Labels, Task } from '@dsh-errand/tasks'
import type { Endpoint } from './directory/directory.ts'
import type { HttpExchange } from './http/exchange.ts'

/** A request to an endpoint that another plugin serves on the listener, in a protocol of its own. */
export interface ProtocolRequest extends HttpExchange {
  /** As an endpoint's `protocols` name it. Answers are recorded as given by this way. */
  protocol: string
  endpoint: string
}

export interface OfferedSkill {
  id: string
  name: string
  description: string
  /** A JSON Schema of the data that its caller may send. */
  input?: JsonObject
  /** The keys of that data which name files of the message. */
  fileInputs?: string[]
  /** Whether the text is all that it has to go on. */
  needsBrief: boolean
}

export interface SendOptions {
  labels?: Labels
  question?: string
  /** Gives records to write in the commit that creates the task with this id. */
  alongside?(task: string): Alongside['changes']
}

/** What a peer that has been let in may do. Only an `A2AError` is fit for it to read. */
export interface PeerRequest {
  endpoint: { name: string; version: string; description?: string }
  /** Whose tasks it reaches. */
  owner: string
  /** Callers with no token all have one owner. */
  isAnonymous: boolean
  /** Aborts when the caller goes, or when the server wants the request to end. */
  signal: AbortSignal
  /** The JSON body, within the peer's limits. */
  body(): Promise<unknown>
  skills(): Promise<OfferedSkill[]>
  /** Starts a task with `labels`, or answers `question` of the message's task. Gives the task's id. */
  send(message: Message, options?: SendOptions): Promise<string>
  /** The peer's own task, with all that only the operator may see. */
  task(id: string): Promise<Task>
  /** The same as the peer may see it, with its files. */
  view(id: string): Promise<WireTask>
  /** Waits some seconds for the task to stop. A finished one is left. */
  cancel(id: string): Promise<void>
}

/** The endpoints, `ctx.errandEndpoints`, for a plugin that serves them in some protocol. */
export interface Endpoints {
  /** Authenticates a request, and counts it as open until its response closes. Throws `A2AError`. */
  accept(request: ProtocolRequest): Promise<PeerRequest>
  /** Shows the operator where each endpoint is served in `protocol`. Call it in `ctx.effect`. */
  addProtocol(protocol: string, pathOf: (endpoint: Endpoint) => string): () => void
  /**
   * `EndpointDeps`, for the A2A server, which needs more than `accept` gives. It may change in any
   * release. Each package has its own copy of these types, and copies of its classes would not match.
   */
  readonly deps: unknown
}

/** A checked message that is about to start a task or answer its question. */
export interface InboundMessage {
  readonly endpoint: string
  /** `anonymous` for a caller with no credentials. */
  readonly peer: string
  readonly remoteAddress: string
  readonly skill: string
  /** The task whose question it answers. */
  readonly task: string | undefined
  readonly message: Message
}

/** Refuses a message. The caller is told the reason. */
export type Veto = { veto: string }
