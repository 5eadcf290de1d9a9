import type { Schema } from '@dsh-errand/plugin-kit'

/** One request, as a route sees it. */
export interface DevTaskRequest {
  /** What stands at the route's `:` segments. */
  params: string[]
  query: URLSearchParams
  /** The JSON that was sent, whatever its Content-Type. */
  body(maxBytes?: number): Promise<unknown>
  /** The same, checked. */
  input<Output>(schema: Schema<Output>): Promise<Output>
}

/** Handlers by method and path, as in `GET /tasks/:id`. Each gives the body of the response. */
export type RouteHandlers = Record<string, (request: DevTaskRequest) => object | Promise<object>>
