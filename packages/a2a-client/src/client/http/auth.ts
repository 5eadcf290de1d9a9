import type { AgentCard } from '@dsh-errand/a2a-protocol'
import { RemoteError } from '../error.ts'
import { HEADER_VALUE, type ConnectionSettings, type CredentialResolver } from '../options.ts'
import type { Http, OutboundRequest } from './http.ts'
import { requestToken, type AccessToken } from './oauth.ts'

/** People copy a token from a header, and this with it. */
const SCHEME = /^bearer +/iu

/** A shorter value, such as a tenant's name in a header, may well be part of an honest answer. */
const UNMISTAKABLE_LENGTH = 16

/** Fields that stop working if they are changed. */
const HANDLES = new Set(['id', 'taskId', 'contextId', 'url', 'raw'])

const hide = (text: string, secrets: Iterable<string>) =>
  [...secrets].reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text)

const schemesOf = (card: AgentCard | undefined) => Object.values(card?.securitySchemes ?? {})

/** One agent's credentials, and the origins that may see them. */
export class Auth {
  readonly #connection: ConnectionSettings
  readonly #credentials: CredentialResolver
  readonly #http: Http
  readonly #origins: string[]
  readonly #secrets = new Set<string>()
  #token: AccessToken | undefined

  constructor(connection: ConnectionSettings, credentials: CredentialResolver, http: Http) {
    this.#connection = connection
    this.#credentials = credentials
    this.#http = http
    const urls = [connection.url, ...(connection.trustedOrigins ?? [])]
    this.#origins = urls.map((url) => new URL(url).origin)
  }

  get hasCredentials(): boolean {
    const { tokenEnv, apiKeyEnv, oauth, headers, headersEnv } = this.#connection
    return Boolean(tokenEnv ?? apiKeyEnv ?? oauth ?? Object.keys({ ...headers, ...headersEnv })[0])
  }

  trusts(url: URL): boolean {
    return this.#origins.includes(url.origin)
  }

  untrusted(url: URL, how: string): RemoteError {
    return new RemoteError(
      'untrusted-origin',
      `The agent at ${this.#origins[0]} ${how} ${url.origin}, so nothing was sent there. If that origin is the agent's own, add it to trustedOrigins.`,
    )
  }

  /** The request with the credentials, if its origin is trusted. */
  async sign(request: OutboundRequest, card: AgentCard | undefined): Promise<OutboundRequest> {
    if (!this.trusts(request.url)) return request
    const { tokenEnv, apiKeyEnv, headersEnv = {} } = this.#connection
    const url = new URL(request.url)
    const headers = new Headers(request.headers)
    for (const [name, value] of Object.entries(this.#connection.headers ?? {})) {
      headers.set(name, value)
    }
    for (const [name, credential] of Object.entries(headersEnv)) {
      headers.set(name, await this.#secret(credential))
    }
    const bearer = tokenEnv ? await this.#secret(tokenEnv) : await this.#accessToken(request, card)
    if (bearer) headers.set('authorization', `Bearer ${bearer.replace(SCHEME, '')}`)
    if (apiKeyEnv) {
      const key = await this.#secret(apiKeyEnv)
      const { location, name } = this.#apiKeyLocation(card)
      if (location === 'query') url.searchParams.set(name, key)
      else if (location === 'cookie') headers.append('cookie', `${name}=${key}`)
      else headers.set(name, key)
    }
    return { ...request, url, headers: Object.fromEntries(headers) }
  }

  /** Drops the OAuth token, and says whether there was one. */
  forgetToken(): boolean {
    const had = this.#token !== undefined
    this.#token = undefined
    return had
  }

  /** Some agents quote the request's headers in their errors. */
  redact(text: string): string {
    return hide(text, this.#secrets)
  }

  /** A result or an event, which will be stored and shown to a model, less the secrets it quotes. */
  redactReply<Reply>(reply: Reply): Reply {
    const secrets = [...this.#secrets].filter(({ length }) => length >= UNMISTAKABLE_LENGTH)
    if (secrets.length === 0) return reply
    const json = JSON.stringify(reply)
    if (!secrets.some((secret) => json.includes(JSON.stringify(secret).slice(1, -1)))) return reply
    return JSON.parse(json, (key, value: unknown) =>
      typeof value === 'string' && !HANDLES.has(key) ? hide(value, secrets) : value,
    )
  }

  #apiKeyLocation(card: AgentCard | undefined): { location: string; name: string } {
    const { apiKeyHeader } = this.#connection
    const declared = schemesOf(card).find((scheme) => 'apiKeySecurityScheme' in scheme)
    if (declared && !apiKeyHeader) return declared.apiKeySecurityScheme
    return { location: 'header', name: apiKeyHeader ?? 'x-api-key' }
  }

  async #secret(name: string): Promise<string> {
    const value = (await this.#credentials(name))?.trim()
    if (!value) {
      throw new RemoteError(
        'credential-missing',
        `The credential ${name} has no value. Set it in the environment or in DSH's credentials.`,
      )
    }
    if (!HEADER_VALUE.test(value)) {
      const message = `The credential ${name} is not one line of ASCII, so it cannot be sent.`
      throw new RemoteError('invalid-credential', message)
    }
    this.#secrets.add(value).add(value.replace(SCHEME, ''))
    return value
  }

  async #accessToken({ timeoutMs, signal }: OutboundRequest, card: AgentCard | undefined) {
    const { oauth } = this.#connection
    if (!oauth) return undefined
    if (this.#token && Date.now() < this.#token.renewAt) return this.#token.value
    const url = oauth.tokenUrl ? new URL(oauth.tokenUrl) : this.#declaredTokenUrl(card)
    const secret = await this.#secret(oauth.clientSecretEnv)
    this.#token = await requestToken(this.#http, { url, timeoutMs, signal }, { ...oauth, secret })
    this.#secrets.add(this.#token.value)
    return this.#token.value
  }

  #declaredTokenUrl(card: AgentCard | undefined): URL {
    const declared = schemesOf(card)
      .filter((scheme) => 'oauth2SecurityScheme' in scheme)
      .map((scheme) => scheme.oauth2SecurityScheme.flows.clientCredentials?.tokenUrl)
      .find(Boolean)
    const url = declared ? URL.parse(declared, this.#connection.url) : null
    if (!url) {
      const message = 'The card names no token URL for client credentials. Set oauth.tokenUrl.'
      throw new RemoteError('oauth-failed', message)
    }
    if (!this.trusts(url)) throw this.untrusted(url, 'asks for the OAuth secret to be sent to')
    return url
  }
}
