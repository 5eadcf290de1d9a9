import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'

/** The part of DSH's `ctx.webServer` that Errand uses. */
export interface WebServer {
  port: number | undefined
  /** From DSH 0.2.1, which can also serve TLS and IPv6. */
  getOrigin?(): string
  register(route: {
    kind: 'exact' | 'prefix'
    path: string
    handler(request: IncomingMessage, response: ServerResponse): Promise<void>
  }): () => void
  registerUpgrade(route: {
    path: string
    handler(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void>
  }): () => void
}

/** Where the web server is reached, once it has a port. */
export const webOrigin = (web: WebServer): string =>
  web.getOrigin?.() ?? `http://127.0.0.1:${web.port}`
