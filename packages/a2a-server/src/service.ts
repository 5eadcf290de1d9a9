import type { IncomingMessage, ServerResponse } from 'node:http'
import type {
  AgentInterface,
  Message,
  OperationName,
  Results,
  StreamResponse,
  Task as WireTask,
  UnaryOperation,
} from '@dsh-errand/a2a-protocol'
import type { RouteHandler, RouteRequest } from '@dsh-errand/listener'
import type { Alongside, JsonObject, Labels, Task } from '@dsh-errand/tasks'

export type { RouteHandler, RouteRequest } from '@dsh-errand/listener'

/** A request that came by another plugin's binding. */
export interface InboundCall {
  endpoint: string
  operation: OperationName
  /** In ProtoJSON, not yet checked. */
  params: unknown
  /** By lower-case name. It reads `authorization`, `a2a-version`, `a2a-extensions` and the trace context. */
  headers: Record<string, string | string[] | undefined>
  remoteAddress: string
  /** Abort it when the request ends for any reason. The task goes on. */
  signal: AbortSignal
}

/** `extensions` lists those that were activated. */
export type InboundReply = { extensions: string[] } & (
  | { result: Results[UnaryOperation] }
  | { stream: AsyncIterable<StreamResponse> }
)

/** A request to an endpoint that another plugin serves on the listener, in a protocol of its own. */
export interface ProtocolRequest {
  /** As an endpoint's `protocols` name it. Answers are recorded as given by this way. */
  protocol: string
  endpoint: string
  request: IncomingMessage
  response: ServerResponse
  routed: RouteRequest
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

/** The A2A server, `ctx.a2aServer`. Call each `add…` in `ctx.effect`: it returns its undoing. */
export interface A2AServer {
  /**
   * The listener's origin, such as `http://127.0.0.1:3090`, or undefined while it is closed. It
   * opens once DSH's plugins have started, so do not await this while yours is starting.
   */
  address(): Promise<string | undefined>
  /** Serves a request with the same authentication, limits and audit as HTTP. Throws `A2AError`. */
  call(call: InboundCall): Promise<InboundReply>
  /** Authenticates a request, and counts it as open until its response closes. Throws `A2AError`. */
  accept(request: ProtocolRequest): Promise<PeerRequest>
  /** Says that a plugin serves endpoints in `protocol`, each at the path that `pathOf` gives its id. */
  addProtocol(protocol: string, pathOf: (endpoint: string) => string): () => void
  /** Lists one more interface, last, on an endpoint's card. */
  addInterface(endpoint: string, added: AgentInterface): () => void
  /** Serves `path` and everything under it, and opens the listener. Refuses with `route-taken`. */
  addRoute(path: string, handler: RouteHandler): () => void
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
