/**
 * OTLP over HTTP. OpenTelemetry's own exporter is not used, since it would send this receiver the
 * headers that `OTEL_*` variables hold for another.
 */
import { codeOf, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { httpSender, retryAfter } from '@dsh-errand/plugin-kit/http'
import type { TraceSpan } from '../spans/span.ts'
import { encode, rejectedIn } from './encode.ts'

export const TIMEOUT_MS = 10_000

const PATH = '/v1/traces'
const PROTOBUF = 'application/x-protobuf'
/** These fault the spans themselves. Any other refusal may pass, as when a wrong key is replaced. */
const REFUSED_FOR_GOOD = [400, 413]

export interface ExportResult {
  /** Whether the spans are to be sent again. */
  retry: boolean
  /** The wait that the receiver asked for. */
  waitMs?: number
  problem?: string
}

interface ReceiverDeps {
  endpoint: string
  serviceName: string
  headers(): Promise<Record<string, string>>
}

export class ReceiverClient {
  readonly #deps: ReceiverDeps
  readonly #url: URL
  readonly #send = httpSender()

  constructor(deps: ReceiverDeps) {
    this.#deps = deps
    this.#url = new URL(deps.endpoint)
    const base = this.#url.pathname.replace(/\/$/u, '')
    this.#url.pathname = base.endsWith(PATH) ? base : base + PATH
  }

  /** It never rejects. A problem quotes no path, header or reply, since those may hold a key. */
  async send(spans: TraceSpan[], signal: AbortSignal): Promise<ExportResult> {
    const timeout = AbortSignal.timeout(TIMEOUT_MS)
    try {
      return await this.#post(spans, AbortSignal.any([signal, timeout]))
    } catch (error) {
      if (isErrandError(error)) return { retry: true, problem: error.message }
      const why = timeout.aborted ? 'no answer' : (codeOf(error) ?? messageOf(error))
      return { retry: true, problem: `the request to ${this.#url.host} failed: ${why}.` }
    }
  }

  async #post(spans: TraceSpan[], signal: AbortSignal): Promise<ExportResult> {
    const { host } = this.#url
    const { statusCode, headers, body } = await this.#send(this.#url, {
      method: 'POST',
      headers: { ...(await this.#deps.headers()), 'content-type': PROTOBUF },
      body: encode(spans, this.#deps.serviceName),
      signal,
    })
    const type = String(headers['content-type'])
    if (statusCode < 300 && type === PROTOBUF) {
      const rejected = rejectedIn(await body.bytes())
      return { retry: false, problem: rejected > 0 ? `${host} dropped ${rejected}.` : undefined }
    }
    await body.dump()
    if (statusCode >= 300) {
      const waitMs = retryAfter(headers)
      const retry = !REFUSED_FOR_GOOD.includes(statusCode)
      return { retry, waitMs, problem: `${host} answered ${statusCode}.` }
    }
    // A tracing tool's own web app answers any path with its page.
    if (!type.startsWith('text/html')) return { retry: false }
    return {
      retry: true,
      problem: `${host} serves a web page. OTLP over HTTP is usually on port 4318.`,
    }
  }
}
