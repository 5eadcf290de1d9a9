/** Requests to one forge: its token goes nowhere else, and its rate limits are kept. */
import type { IncomingHttpHeaders } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { header, httpSender, retryAfter } from '@dsh-errand/plugin-kit/http'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import { masked } from '@dsh-errand/secrets'
import type { Api, ForgeProvider, Query } from '../provider.ts'

const TIMEOUT_MS = 60_000
const MAX_BYTES = 16 * 1024 * 1024
const MAX_PAGES = 200
const MAX_REDIRECTS = 3
/** GitHub asks for this when it names no time, and GitLab's and Gitee's limits are by the minute. */
const DEFAULT_WAIT_MS = 60_000
const CACHED_REPLIES = 100
const CACHED_CHARACTERS = 256 * 1024

type ForgeRequest = { method: string; url: URL; body?: unknown; isText?: boolean }
type ForgeResponse = { status: number; headers: IncomingHttpHeaders; text: string }

export const statusOf = (error: unknown): unknown => Object(error).status

/** For `catch`: turns a refusal with one of these statuses into undefined. */
export const unless =
  (...statuses: number[]) =>
  (error: unknown): undefined => {
    if (!statuses.some((status) => status === statusOf(error))) throw error
  }

/** How long the reply asks to be left alone, if it is about a rate limit. */
function waitOf({ status, headers, text }: ForgeResponse): number | undefined {
  const asked = retryAfter(headers)
  const isUsedUp = header(headers, 'x-ratelimit-remaining', 'ratelimit-remaining') === '0'
  const isLimited = asked !== undefined || isUsedUp || /rate limit/iu.test(text)
  if (status !== 429 && !(status === 403 && isLimited)) return undefined
  const untilReset = Number(header(headers, 'x-ratelimit-reset', 'ratelimit-reset')) * 1000
  const reset = isUsedUp && untilReset > Date.now() ? untilReset - Date.now() : undefined
  return Math.max(asked ?? reset ?? DEFAULT_WAIT_MS, 1000)
}

/** Each forge says in its own way that a list goes on. A link's host may not be ours to trust. */
function nextQuery({ headers }: ForgeResponse, url: URL, count: number): string | undefined {
  const [, link] = /<([^>]+)>;\s*rel="next"/u.exec(header(headers, 'link') ?? '') ?? []
  if (link) return new URL(link, url).search
  const query = new URLSearchParams(url.search)
  const page = Number(query.get('page') ?? 1)
  const hasMore =
    header(headers, 'x-next-page') ||
    Number(header(headers, 'total_page')) > page ||
    Number(header(headers, 'x-total-count')) > count
  query.set('page', String(page + 1))
  return hasMore ? query.toString() : undefined
}

async function readBody(body: AsyncIterable<Buffer>, keepsEnd = false): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of body) {
    chunks.push(chunk)
    size += chunk.length
    if (size > MAX_BYTES && !keepsEnd)
      throw new ErrandError('invalid-reply', `The forge's reply is over ${MAX_BYTES} bytes.`)
    while (size > MAX_BYTES) size -= chunks.shift()?.length ?? size
  }
  return Buffer.concat(chunks).toString()
}

export class HttpClient {
  readonly #name: string
  readonly #provider: ForgeProvider
  readonly #url: string
  readonly #apiUrl: string
  /** By address. GitHub does not count a request that it answers with "not modified". */
  readonly #cache = new Map<string, ForgeResponse>()
  readonly #send = httpSender()
  #limitedUntil = 0
  #nextWriteAt = 0

  constructor(name: string, provider: ForgeProvider, url: string, apiUrl: string) {
    this.#name = name
    this.#provider = provider
    this.#url = url
    this.#apiUrl = apiUrl
  }

  api(token: string, signal: AbortSignal): Api {
    const urlOf = (path: string, query: Query = {}) => {
      const url = new URL(this.#apiUrl + path)
      for (const [key, value] of Object.entries(query))
        if (value !== undefined) url.searchParams.set(key, String(value))
      return url
    }
    const call = (request: ForgeRequest) => this.#call(request, token, signal)
    return {
      url: this.#url,
      get: async (path, query) =>
        this.#json(await call({ method: 'GET', url: urlOf(path, query) })),
      text: async (path) => (await call({ method: 'GET', url: urlOf(path), isText: true })).text,
      send: async (method, path, body) =>
        this.#json(await call({ method, url: urlOf(path), body })),
      list: async (path, query, key) => {
        const url = urlOf(path, query)
        const items: unknown[] = []
        for (let page = 0; page < MAX_PAGES; page += 1) {
          const reply = await call({ method: 'GET', url })
          const json = this.#json(reply)
          const more: unknown = (key && !Array.isArray(json) ? Object(json)[key] : json) ?? []
          if (!Array.isArray(more)) throw this.#notApi()
          items.push(...more)
          const next = more.length > 0 ? nextQuery(reply, url, items.length) : undefined
          if (next === undefined) return items
          url.search = next
        }
        throw new ErrandError('invalid-reply', `${path} has over ${MAX_PAGES} pages.`)
      },
    }
  }

  #notApi(): ErrandError {
    const message = `${this.#apiUrl} does not answer as the API of ${this.#provider.kind}. Check the kind and the url of the forge ${this.#name}.`
    return new ErrandError('invalid-reply', message)
  }

  #json({ text }: ForgeResponse): unknown {
    try {
      return text === '' ? null : JSON.parse(text)
    } catch {
      throw this.#notApi()
    }
  }

  #checkLimit(): void {
    const retryAfterMs = this.#limitedUntil - Date.now()
    if (retryAfterMs <= 0) return
    const message = `The forge ${this.#name} takes no more requests until ${new Date(this.#limitedUntil).toISOString()}.`
    throw new ErrandError('rate-limited', message, { retryable: true, retryAfterMs })
  }

  async #call(request: ForgeRequest, token: string, signal: AbortSignal): Promise<ForgeResponse> {
    const { method, url } = request
    if (method !== 'GET') {
      const at = Math.max(this.#nextWriteAt, Date.now())
      this.#nextWriteAt = at + (this.#provider.writeIntervalMs ?? 0)
      if (at > Date.now()) await sleep(at - Date.now(), undefined, { signal })
    }
    this.#checkLimit()
    const reply = await this.#exchange(request, token, signal).catch((error: unknown) => {
      signal.throwIfAborted()
      if (isErrandError(error)) throw error
      const message = `The forge ${this.#name} could not be reached at ${url.origin}: ${messageOf(error)}`
      throw new ErrandError('forge-unavailable', masked(message, [token]), { retryable: true })
    })
    const { status, text, headers } = reply
    if (status < 300) return reply
    const wait = waitOf(reply)
    if (wait !== undefined) this.#limitedUntil = Date.now() + wait
    this.#checkLimit()
    const retryable = status >= 500 || status === 408
    const code = { 401: 'forge-unauthorized', 403: 'forge-forbidden', 404: 'forge-not-found' }[
      status
    ]
    const said = oneLine(masked(text, [token]), 400)
    const message = `The forge ${this.#name} answered ${method} ${url.pathname} with ${status}: ${said}`
    const options = { retryable, retryAfterMs: retryAfter(headers) }
    const fallback = retryable ? 'forge-unavailable' : 'forge-refused'
    throw Object.assign(new ErrandError(code ?? fallback, message, options), { status })
  }

  async #exchange(
    request: ForgeRequest,
    token: string,
    signal: AbortSignal,
    hop = 0,
  ): Promise<ForgeResponse> {
    const { method, url, body, isText } = request
    const cached = method === 'GET' ? this.#cache.get(url.href) : undefined
    const isForge = url.origin === new URL(this.#apiUrl).origin
    const response = await this.#send(url, {
      method,
      headers: {
        'user-agent': 'dsh-errand',
        ...(isForge && this.#provider.headers(token)),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(cached && { 'if-none-match': cached.headers.etag }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    })
    const { statusCode: status, headers } = response
    const reply = { status, headers, text: await readBody(response.body, isText) }
    if (status === 304 && cached) return cached
    const location = status >= 300 && status < 400 && header(headers, 'location')
    // A repository that was renamed is on the same host. Only a log is fetched from another.
    const next = location && new URL(location, url)
    const mayFollow = next && (next.origin === url.origin || isText) && hop < MAX_REDIRECTS
    if (mayFollow && (method === 'GET' || status >= 307))
      return this.#exchange({ ...request, url: next }, token, signal, hop + 1)
    if (method === 'GET') this.#remember(url, reply)
    return reply
  }

  #remember({ href }: URL, reply: ForgeResponse): void {
    const { status, headers, text } = reply
    this.#cache.delete(href)
    // A full page can stay the same while another is added behind it, which only its headers show.
    const isFull = () => {
      const size = Number(new URL(href).searchParams.get('per_page'))
      return text.startsWith('[') && size > 0 && Object(this.#json(reply)).length >= size
    }
    if (status !== 200 || !headers.etag || text.length > CACHED_CHARACTERS || isFull()) return
    this.#cache.set(href, reply)
    const [oldest] = this.#cache.keys()
    if (oldest && this.#cache.size > CACHED_REPLIES) this.#cache.delete(oldest)
  }
}
