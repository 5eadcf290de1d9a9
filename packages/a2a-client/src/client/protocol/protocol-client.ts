import { randomUUID } from 'node:crypto'
import {
  A2A_MEDIA_TYPE,
  fromHttpError,
  fromJsonRpcError,
  isStreaming,
  jsonRpcRequest,
  LEGACY_VERSION,
  OPERATIONS,
  parseJson,
  readEvent,
  readJsonRpcResponse,
  readResult,
  toHttpRequest,
  toLegacyRequest,
  VERSION,
  VERSION_HEADER,
  type AgentCard,
  type Requests,
  type Results,
  type StreamingOperation,
  type StreamResponse,
} from '@dsh-errand/a2a-protocol'
import { codeOf } from '@dsh-errand/plugin-kit'
import { readEvents } from '../http/events.ts'
import { notJson, readJson, type HttpReply, type OutboundRequest } from '../http/http.ts'
import type { Transport } from '../http/transport.ts'
import { chooseInterface, type ChosenInterface } from './interface.ts'

type UnaryOperation = 'SendMessage' | 'GetTask' | 'CancelTask' | 'GetExtendedAgentCard'
type UsedOperation = UnaryOperation | StreamingOperation

/** The headers of W3C Trace Context. */
export interface TraceContext {
  traceparent?: string
  tracestate?: string
}

/** How an agent refuses a request in a version that it does not speak, before any work. */
const WRONG_VERSION = [
  'remote-method-not-found',
  'remote-version-not-supported',
  'remote-invalid-request',
]

const errorIn = (body: unknown) =>
  typeof body === 'object' && body !== null && 'error' in body ? body.error : undefined

/** Single A2A operations on the interface chosen from a card. Nothing here is tried twice. */
export class ProtocolClient {
  readonly card: AgentCard
  readonly #transport: Transport
  readonly chosen: ChosenInterface
  #lastVersion: string | undefined

  constructor(card: AgentCard, transport: Transport) {
    this.card = card
    this.#transport = transport
    this.chosen = chooseInterface(card, transport)
  }

  /** Whether the agent has last answered in 0.3. */
  get isLegacy(): boolean {
    return this.#lastVersion === LEGACY_VERSION
  }

  call<Name extends UnaryOperation>(
    name: Name,
    params: Requests[Name],
    signal: AbortSignal | undefined,
    trace?: TraceContext,
  ) {
    return this.#inEitherVersion(async (version): Promise<Results[Name]> => {
      const reply = await this.#request(name, params, version, signal, trace)
      const result = await this.#resultOf(reply)
      return this.#transport.auth.redactReply(
        this.#transport.read(reply, () => readResult(name, result)),
      )
    })
  }

  /** The events up to the end of the stream, which says nothing about the task. */
  async *stream<Name extends StreamingOperation>(
    name: Name,
    params: Requests[Name],
    signal: AbortSignal | undefined,
    trace?: TraceContext,
  ): AsyncGenerator<StreamResponse> {
    const { first, rest } = await this.#inEitherVersion(async (version) => {
      const events = this.#eventsOf(await this.#request(name, params, version, signal, trace))
      return { first: await events.next(), rest: events }
    })
    try {
      for (let next = first; !next.done; next = await rest.next())
        yield this.#transport.auth.redactReply(next.value)
    } finally {
      await rest.return()
    }
  }

  async #inEitherVersion<T>(attempt: (version: string) => Promise<T>): Promise<T> {
    const { versions } = this.chosen
    const known = versions.filter((version) => version === this.#lastVersion)
    let refusal: unknown
    for (const version of new Set([...known, ...versions])) {
      try {
        const result = await attempt(version)
        this.#lastVersion = version
        return result
      } catch (error) {
        if (!WRONG_VERSION.includes(codeOf(error) ?? '')) throw error
        refusal ??= error
      }
    }
    throw refusal
  }

  async #request<Name extends UsedOperation>(
    name: Name,
    params: Requests[Name],
    version: string,
    signal: AbortSignal | undefined,
    trace: TraceContext | undefined,
  ): Promise<HttpReply> {
    const { binding } = this.chosen
    const { method, url, body } = this.#encode(name, params, version)
    const json = binding === 'JSONRPC' ? 'application/json' : `${A2A_MEDIA_TYPE}, application/json`
    const headers: Record<string, string> = {
      [VERSION_HEADER]: version,
      accept: isStreaming(name) ? 'text/event-stream' : json,
    }
    if (trace?.traceparent) headers.traceparent = trace.traceparent
    if (trace?.tracestate) headers.tracestate = trace.tracestate
    if (body) headers['content-type'] = binding === 'JSONRPC' ? json : A2A_MEDIA_TYPE
    const waits = isStreaming(name) || name === 'SendMessage'
    const timeoutMs = waits ? this.#transport.timeoutMs : this.#transport.shortTimeoutMs
    const request: OutboundRequest = { method, url, headers, timeoutMs, signal }
    const reply = await this.#transport.signed(
      { ...request, body: JSON.stringify(body) },
      this.card,
    )
    if (reply.status !== 405 || name !== 'SubscribeToTask' || binding === 'JSONRPC') return reply
    // The specification gives this operation both methods, and agents serve one or the other.
    reply.discard()
    return this.#transport.signed({ ...request, method: 'GET' }, this.card)
  }

  #encode<Name extends UsedOperation>(name: Name, params: Requests[Name], version: string) {
    const { url, binding, tenant } = this.chosen
    if (binding === 'JSONRPC') {
      const body =
        version === VERSION
          ? jsonRpcRequest(randomUUID(), name, { ...params, tenant })
          : jsonRpcRequest(
              randomUUID(),
              OPERATIONS[name].legacyMethod ?? name,
              toLegacyRequest(name, params),
            )
      return { method: 'POST', url, body }
    }
    const { method, path, body } = toHttpRequest(name, { ...params, tenant })
    const routed = new URL(`${url.origin}${url.pathname.replace(/\/$/u, '')}${path}`)
    for (const [key, value] of url.searchParams) routed.searchParams.append(key, value)
    return { method, url: routed, body }
  }

  #unwrap(body: unknown): unknown {
    const error = errorIn(body)
    if (error) throw fromJsonRpcError(error)
    return this.chosen.binding === 'JSONRPC' ? readJsonRpcResponse(body) : body
  }

  async #resultOf(reply: HttpReply): Promise<unknown> {
    const body = await readJson(reply, this.#transport.maxReplyBytes)
    return this.#transport.read(reply, () => {
      if (reply.status >= 300) throw fromHttpError(reply.status, body)
      if (body !== undefined) return this.#unwrap(body)
      throw notJson(reply)
    })
  }

  async *#eventsOf(reply: HttpReply): AsyncGenerator<StreamResponse, void> {
    const type = reply.header('content-type')?.toLowerCase()
    if (reply.status >= 300 || !type?.startsWith('text/event-stream')) {
      const result = await this.#resultOf(reply)
      yield this.#transport.read(
        reply,
        () => readEvent(result) ?? readResult('SendMessage', result),
      )
      return
    }
    for await (const { event, data } of readEvents(reply, this.#transport.maxReplyBytes)) {
      const named = event !== undefined && event !== 'message'
      if (data === '[DONE]' || (named && event !== 'error' && !data.startsWith('{'))) continue
      const read = this.#transport.read(reply, () => {
        const body = event === 'error' && !data.startsWith('{') ? data : parseJson(data)
        if (event === 'error') throw fromJsonRpcError(errorIn(body) ?? body)
        return readEvent(this.#unwrap(body))
      })
      if (!read) continue
      reply.progress()
      yield read
    }
  }
}
