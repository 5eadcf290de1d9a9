import type {
  AgentInterface,
  OperationName,
  Results,
  StreamResponse,
  UnaryOperation,
} from '@dsh-errand/a2a-protocol'
import type { RouteHandler } from '@dsh-errand/listener'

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

/** The A2A server, `ctx.a2aServer`. Call each `add…` in `ctx.effect`: it returns its undoing. */
export interface A2AServer {
  /**
   * The listener's origin, such as `http://127.0.0.1:3090`, or undefined while it is closed. It
   * opens once DSH's plugins have started, so do not await this while yours is starting.
   */
  address(): Promise<string | undefined>
  /** Serves a request with the same authentication, limits and audit as HTTP. Throws `A2AError`. */
  call(call: InboundCall): Promise<InboundReply>
  /** Lists one more interface, last, on an endpoint's card. */
  addInterface(endpoint: string, added: AgentInterface): () => void
  /** Serves `path` and everything under it, and opens the listener. Refuses with `route-taken`. */
  addRoute(path: string, handler: RouteHandler): () => void
}
