import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import { isIPv6, type AddressInfo } from 'node:net'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { background, report } from '@dsh-errand/plugin-kit/plugin'
import { name, type Config } from './config.ts'
import { InFlightRequests } from './in-flight-requests.ts'
import { sendJson } from './respond.ts'

const SERVER_OPTIONS = {
  // Longer than a proxy's, so that it is never this end that closes a connection about to be used.
  keepAliveTimeout: 75_000,
  keepAlive: true,
  keepAliveInitialDelay: 60_000,
}

const REPORT_DROPS_EVERY_MS = 60_000

interface Address {
  host: string
  port: number
}

export interface PortOptions extends Pick<Config, 'tls' | 'maxConnections'> {
  /** Where it should listen now, if anywhere. */
  wanted(): Address | undefined
  /** It opens no sooner than this resolves. */
  ready(): Promise<unknown>
  serve(request: IncomingMessage, response: ServerResponse): Promise<void>
}

/** Keeps an HTTP server listening where it is wanted, and closed while it is not. */
export class HttpServer {
  problem: string | undefined
  readonly #options: PortOptions
  #open: { server: Server; at: Address; requests: InFlightRequests } | undefined
  #opening: Promise<void> = Promise.resolve()
  #closing: Promise<unknown> = Promise.resolve()
  #droppedAt = -Infinity

  constructor(options: PortOptions) {
    this.#options = options
  }

  async address(): Promise<string | undefined> {
    for (let seen; seen !== this.#opening;) await (seen = this.#opening)
    return this.#boundUrl()
  }

  /** Follows a change in what is wanted. A port that is no longer wanted is given up at once. */
  refresh(): void {
    const wanted = this.#options.wanted()
    const open = this.#open
    if (open && (open.at.host !== wanted?.host || open.at.port !== wanted.port)) {
      this.#open = undefined
      this.#closing = Promise.all([this.#closing, close(open.server, open.requests)])
    }
    if (!wanted) this.problem = undefined
    this.#opening = this.#opening.then(() => this.#openIfWanted())
  }

  /** Resolves once the requests to a port that was given up have ended. */
  async drained(): Promise<void> {
    await this.#closing
  }

  async #openIfWanted(): Promise<void> {
    if (this.#open || !this.#options.wanted()) return
    await this.#options.ready()
    const at = this.#options.wanted()
    if (!at) return
    try {
      const requests = new InFlightRequests()
      const server = await this.#createServer(requests)
      await once(server.listen(at.port, at.host), 'listening')
      server.on('error', (error) => report(name, `the listener failed: ${error.message}`))
      this.#open = { server, at, requests }
    } catch (error) {
      const why =
        codeOf(error) === 'EADDRINUSE' ? 'the port is in use. Set listen.port.' : messageOf(error)
      const problem = `cannot listen on ${this.urlOf(at)}: ${why}`
      if (problem !== this.problem) report(name, problem)
      this.problem = problem
      return
    }
    this.problem = undefined
    report(name, `listening on ${this.#boundUrl()}`)
    // What is wanted may have changed while it opened.
    this.refresh()
  }

  async #createServer(requests: InFlightRequests): Promise<Server> {
    const { tls, maxConnections } = this.#options
    const server: Server =
      tls.certFile && tls.keyFile
        ? (await import('node:https')).createServer({
            ...SERVER_OPTIONS,
            cert: await readFile(tls.certFile),
            key: await readFile(tls.keyFile),
          })
        : createServer(SERVER_OPTIONS)
    const serve = (request: IncomingMessage, response: ServerResponse) => {
      if (!response.socket) closeWithConnection(response)
      if (server.listening) {
        background(name, 'a request', requests.track(this.#options.serve(request, response)))
      } else {
        const error = { code: 'unavailable', message: 'The server is closing.' }
        sendJson(response, 503, { error }, { Connection: 'close' })
      }
    }
    server.maxConnections = maxConnections
    server.on('drop', () => this.#reportDrop())
    // With a listener here, "100 Continue" is sent only once the body is wanted.
    return server.on('request', serve).on('checkContinue', serve)
  }

  #reportDrop(): void {
    if (performance.now() - this.#droppedAt < REPORT_DROPS_EVERY_MS) return
    this.#droppedAt = performance.now()
    const limit = this.#options.maxConnections
    report(name, `refusing connections, since ${limit} are open. The limit is maxConnections.`)
  }

  #boundUrl(): string | undefined {
    const bound = this.#open?.server.address() as AddressInfo | undefined
    return bound && this.urlOf({ host: bound.address, port: bound.port })
  }

  urlOf({ host, port }: Address): string {
    const scheme = this.#options.tls.certFile ? 'https' : 'http'
    return `${scheme}://${isIPv6(host) ? `[${host}]` : host}:${port}`
  }
}

/** Node 22 never closes a response that still waits behind another when their connection ends. */
function closeWithConnection(response: ServerResponse): void {
  const { socket } = response.req
  const end = () => setImmediate(() => response.closed || response.destroy().emit('close'))
  socket.setMaxListeners(0).once('close', end)
  response.once('socket', () => socket.off('close', end))
}

async function close(server: Server, requests: InFlightRequests): Promise<void> {
  server.close()
  await requests.ended()
  server.closeAllConnections()
  await requests.ended()
}
