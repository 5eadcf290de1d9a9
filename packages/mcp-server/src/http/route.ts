/** Streamable HTTP: lets a peer in, and hands its one message to the SDK. */
import { hash } from 'node:crypto'
import { addAbortListener } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { isA2AError, toHttpError } from '@dsh-errand/a2a-protocol'
import type { Endpoints, PeerRequest } from '@dsh-errand/endpoints'
import type { RouteHandler } from '@dsh-errand/listener'
import { sendJson, type Headers } from '@dsh-errand/listener/respond'
import { background } from '@dsh-errand/plugin-kit/plugin'
import type { Store } from '@dsh-errand/task-store'
import type { Tasks } from '@dsh-errand/tasks'
import {
  createMcpHandler,
  isInitializeRequest,
  isJSONRPCRequest,
  isJSONRPCResponse,
  isLegacyRequest,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server'
import { z } from 'zod'
import { name } from '../config.ts'
import type { ClientConnection } from '../protocol/connection.ts'
import { Elicitations } from '../protocol/elicitations.ts'
import { createServer } from '../protocol/server.ts'
import { canceledByClosing, LatestRequests, lostByClosing, OpenCalls } from './cancellation.ts'
import { endpointBackend } from './endpoint-backend.ts'
import { LostCalls } from './lost-calls.ts'
import { checkpointEvent, newSession, resumptionOf, sessionOf } from './sessions.ts'

export interface RouteDeps {
  endpoints: Endpoints
  store: Store
  tasks: Tasks
  waitMs: number
  unloaded: AbortSignal
}

const SERVER_ERROR = -32_000

const cancellation = z.object({
  method: z.literal('notifications/cancelled'),
  params: z.object({ requestId: z.union([z.string(), z.number()]) }),
})

function sendError(response: ServerResponse, status: number, error: object, headers?: Headers) {
  sendJson(response, status, { jsonrpc: '2.0', id: null, error }, headers)
}

/** What the server refused a request with, before its message was looked at. */
function sendRefusal(response: ServerResponse, error: unknown): void {
  if (!isA2AError(error) || response.headersSent) throw error
  const { code, message, retryAfterMs } = error
  const headers: Headers = {}
  if (code === 'unauthenticated') headers['WWW-Authenticate'] = 'Bearer realm="mcp"'
  if (retryAfterMs !== undefined) headers['Retry-After'] = Math.ceil(retryAfterMs / 1000)
  const told = {
    code: code === 'parse-error' ? ProtocolErrorCode.ParseError : SERVER_ERROR,
    message,
  }
  sendError(response, toHttpError(error).status, told, headers)
}

/** The request as the SDK takes it. Its body goes apart, since that has been read. */
function webRequest({ headersDistinct }: IncomingMessage, signal?: AbortSignal): Request {
  const given = Object.entries(headersDistinct).map(([key, values = []]) => [
    key,
    values.join(', '),
  ])
  const headers = {
    ...Object.fromEntries(given),
    // A request that takes a stream up has neither, and the type of any other has been checked.
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  }
  return new Request('http://localhost/', { method: 'POST', headers, signal })
}

async function relay(reply: Response, response: ServerResponse, more: Headers): Promise<void> {
  response.writeHead(reply.status, {
    'cache-control': 'private, no-store',
    ...Object.fromEntries(reply.headers),
    ...more,
  })
  response.flushHeaders()
  for await (const chunk of reply.body ?? []) response.write(chunk)
  response.end()
}

export function createRoute({
  endpoints,
  store,
  tasks,
  waitMs,
  unloaded,
}: RouteDeps): RouteHandler {
  const elicitations = new Elicitations()
  const openCalls = new OpenCalls()
  const latestRequests = new LatestRequests()
  const lostCalls = new LostCalls(store, waitMs)

  async function serve(peer: PeerRequest, request: IncomingMessage, response: ServerResponse) {
    const { headers, method } = request
    const resumption = method === 'GET' ? resumptionOf(headers) : undefined
    if (method !== 'POST' && !resumption) {
      const error = { code: SERVER_ERROR, message: 'This path takes POST.' }
      return sendError(response, 405, error, { Allow: 'POST' })
    }
    const message = resumption?.message ?? (await peer.body())
    // A batch would pass the peer's limits as one request.
    if (typeof message !== 'object' || message === null || Array.isArray(message)) {
      const error = {
        code: ProtocolErrorCode.InvalidRequest,
        message: 'Send one JSON-RPC message.',
      }
      return sendError(response, 400, error)
    }

    const era = (await isLegacyRequest(webRequest(request), message)) ? 'legacy' : 'modern'
    const { session, capabilities } = sessionOf(era === 'legacy' ? headers : {})
    const callKey = (id: string | number) =>
      hash('sha256', JSON.stringify([peer.owner, session, id]))
    const asked = isJSONRPCRequest(message) ? message : undefined
    // Without a session, one client of a peer could cancel another's request of the same id.
    const canceled =
      era === 'modern'
        ? canceledByClosing(response)
        : asked && session
          ? openCalls.add(callKey(asked.id), response)
          : new AbortController().signal
    const opened = Promise.withResolvers<void>()
    const backend = endpointBackend(peer, tasks)
    const connection: ClientConnection = {
      // Callers with no token cannot be told apart, so none takes up a call that another lost.
      backend: peer.isAnonymous ? backend : lostCalls.around(backend, peer.owner, response),
      era,
      waitMs,
      ending: AbortSignal.any([peer.signal, unloaded]),
      canceled: (_ctx, task) => latestRequests.add(task, canceled, response),
      lost: lostByClosing(response),
      session,
      capabilities,
      elicitations,
      headers,
      resumed: resumption?.call,
      async checkpoint(call, form) {
        const event = era === 'legacy' && asked && checkpointEvent(headers, asked, call, form)
        if (!event) return false
        await opened.promise
        if (!response.writableEnded) response.write(event)
        return true
      },
    }

    if (era === 'legacy' && isJSONRPCResponse(message)) {
      // Answering a form does not show that the client has the task's id, so its call stays on record.
      await elicitations.receive({ ...connection, backend }, message)
      return void response.writeHead(202).end()
    }
    const cancels = cancellation.safeParse(message).data
    if (cancels) openCalls.cancel(callKey(cancels.params.requestId))

    const closed = new AbortController()
    if (response.destroyed) return
    response.once('close', () => closed.abort())
    const web = webRequest(request, AbortSignal.any([closed.signal, canceled]))
    const handler = createMcpHandler(() => createServer(connection))
    const end = addAbortListener(connection.ending, () => {
      if (asked?.method === 'subscriptions/listen') background(name, 'closing', handler.close())
    })
    try {
      const reply = await handler.fetch(web, { parsedBody: message })
      const begins = era === 'legacy' && isInitializeRequest(message)
      const relayed = relay(
        reply,
        response,
        begins ? { 'mcp-session-id': newSession(message.params.capabilities) } : {},
      )
      opened.resolve()
      await relayed
    } finally {
      end[Symbol.dispose]()
    }
  }

  return async (request, response, routed) => {
    const [, , endpoint = ''] = routed.path.split('/')
    try {
      const peer = await endpoints.accept({ protocol: 'mcp', endpoint, request, response, routed })
      await serve(peer, request, response)
    } catch (error) {
      sendRefusal(response, error)
    }
  }
}
