import type { IncomingMessage, ServerResponse } from 'node:http'

export interface RouteRequest {
  /** The request's path, without its query. */
  path: string
  /** The caller's address, seen through trusted proxies. */
  remoteAddress: string
  /** Whether the connection is from a trusted proxy. */
  isProxied: boolean
  /** The listener's URL as this caller reaches it. A bad Host header gives `invalid-request`. */
  baseUrl(): string
  /**
   * Reads the body. Past `maxBytes` (0 is no limit) it rejects with the code `payload-too-large`,
   * and at once with any error that `inspect` gives for a chunk.
   */
  body(maxBytes: number, inspect?: (chunk: Buffer) => Error | undefined): Promise<Buffer>
  /** For a page that asks for no token: counts the request, or throws `too-many-requests`. */
  throttle(): void
}

/** It checks who is calling by itself. An error that escapes is answered in JSON. */
export type RouteHandler = (
  request: IncomingMessage,
  response: ServerResponse,
  more: RouteRequest,
) => void | Promise<void>

/** The settings that another row may give too. */
export interface SharedSettings {
  listen: { host?: string; port?: number }
  publicUrl?: string
  trustedProxies: string[]
  requestsPerMinute?: number
}

/**
 * The public HTTP port, `ctx.errandListener`. What returns its undoing is for `ctx.effect`:
 *
 * ```ts
 * ctx.effect(() => ctx.errandListener.addRoute('/ping', (_, response) => void response.end('pong')))
 * ```
 */
export interface Listener {
  /** Where callers reach it, with any path prefix and no last slash, if the config says. */
  readonly publicUrl: string | undefined
  /** Whether any row has given it an address. Until one does, it opens no port. */
  readonly mayOpen: boolean
  /** Why it is closed although there is something to serve. */
  readonly problem: string | undefined
  /**
   * Its origin, such as `http://127.0.0.1:3090`, or undefined while it is closed. It opens once
   * DSH's plugins have started, so do not await this while yours is starting.
   */
  address(): Promise<string | undefined>
  /** Where callers reach it, or would if it were open. It waits as `address` does. */
  baseUrl(): Promise<string>
  /**
   * Serves `path` and everything under it. Where only the A2A server's row gives the address, a route
   * keeps the port open unless `opens` is false. Refuses with `invalid-route` or `route-taken`.
   */
  addRoute(path: string, handler: RouteHandler, options?: { opens?: boolean }): () => void
  /**
   * Serves paths that change at run time. `find` is asked before the routes are, and opens no port.
   * The undoing waits briefly for its requests to end.
   */
  addRouter(find: (path: string) => RouteHandler | undefined): () => Promise<void>
  /** Keeps the port open, for a router that has something to serve. */
  keepOpen(): () => void
  /** Gives the settings that the listener's own row leaves out. Refuses with `invalid-config`. */
  setDefaults(settings: SharedSettings): () => Promise<void>
}
