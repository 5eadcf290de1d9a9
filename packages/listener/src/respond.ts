import type { ServerResponse } from 'node:http'

/** A client that is still sending would miss the answer if its socket were closed at once. */
const LINGER_MS = 10_000

export type Headers = Record<string, string | number>

/** Sends a whole reply, which is not cached unless `headers` say so. */
export function send(response: ServerResponse, status: number, text: string, headers: Headers) {
  response.writeHead(status, {
    'Content-Length': Buffer.byteLength(text),
    'Cache-Control': 'private, no-store',
    'X-Content-Type-Options': 'nosniff',
    ...headers,
  })
  response.end(text)
  const { req: request } = response
  if (request.complete) return
  const { socket } = request
  const timer = setTimeout(() => socket.destroy(), LINGER_MS).unref()
  request.once('end', () => clearTimeout(timer)).resume()
}

export function sendJson(response: ServerResponse, status: number, body: unknown, more?: Headers) {
  send(response, status, JSON.stringify(body), { 'Content-Type': 'application/json', ...more })
}
