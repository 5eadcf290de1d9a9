import { STATUS_CODES, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { WebSocket } from 'ws'
import type { ChangeFeed } from '../changes.ts'
import { failureOf } from './failure.ts'

export const FEED_PATH = '/errand/changes'

const MAX_CLIENTS = 100
const MAX_QUEUED_BYTES = 256 * 1024

function refuse(socket: Duplex, error: unknown): void {
  const { status, body } = failureOf(error)
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\ncontent-type: application/json\r\nconnection: close`
  socket.end(`${head}\r\n\r\n${JSON.stringify(body)}`, () => socket.destroy())
}

const POLICY_VIOLATION = 1008

/** `guard` throws once the client's token has been revoked. */
function stream(feed: ChangeFeed, client: WebSocket, guard: () => void): void {
  const stop = feed.listen((changes) => {
    try {
      guard()
    } catch {
      return client.close(POLICY_VIOLATION)
    }
    // A client that has stopped reading loses nothing by this: it starts afresh when it is back.
    if (client.bufferedAmount > MAX_QUEUED_BYTES) client.terminate()
    else client.send(JSON.stringify(changes))
  })
  client.on('error', () => client.terminate())
  client.once('close', stop)
}

/** Serves the change feed to WebSocket clients, who have nothing to say back. */
export function feedSockets(feed: ChangeFeed, guard: (request: IncomingMessage) => void) {
  const sockets = new Set<Duplex>()
  return {
    async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
      try {
        guard(request)
        if (sockets.size >= MAX_CLIENTS) {
          throw new ErrandError('too-many-clients', `The feed has ${MAX_CLIENTS} clients already.`)
        }
      } catch (error) {
        return refuse(socket, error)
      }
      sockets.add(socket)
      socket.once('close', () => sockets.delete(socket))
      const { WebSocketServer } = await import('ws')
      const server = new WebSocketServer({ noServer: true, maxPayload: 1024 })
      server.handleUpgrade(request, socket, head, (client) =>
        stream(feed, client, () => guard(request)),
      )
    },
    async close(): Promise<void> {
      const closing = [...sockets].map(
        (socket) => new Promise((resolve) => socket.once('close', resolve).destroy()),
      )
      await Promise.all(closing)
    },
  }
}
