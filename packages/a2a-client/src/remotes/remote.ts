import { isDeepStrictEqual } from 'node:util'
import type { AgentCard, AgentSkill } from '@dsh-errand/a2a-protocol'
import {
  codeOf,
  ErrandError,
  isErrandError,
  messageOf,
  toMilliseconds,
} from '@dsh-errand/plugin-kit'
import { background, report } from '@dsh-errand/plugin-kit/plugin'
import { backoff } from '../client/backoff.ts'
import { A2AClient } from '../client/client.ts'
import { isTransient } from '../client/error.ts'
import { DEFAULT_TIMEOUT } from '../client/http/transport.ts'
import { connection, type CredentialResolver } from '../client/options.ts'
import { PLUGIN } from '../config.ts'
import type { CardCache, FetchedCard } from './card-cache.ts'
import { refusalOf, REFUSALS } from './check.ts'
import type { RemoteSettings } from './settings.ts'

export type RemoteSkill = AgentSkill & { enabled: boolean }

/** Node's timers cannot count much further. */
const MAX_DELAY_MS = toMilliseconds('24d')

/** Why a turn stops a call, and faults of one request. None says that the remote is in trouble. */
const HARMLESS = [
  'canceled',
  'timeout',
  'unloaded',
  'invalid-message',
  'remote-invalid-params',
  'remote-content-type-not-supported',
  'remote-task-not-found',
  'remote-task-not-cancelable',
  'remote-unsupported-operation',
]

/** How soon to ask again after a refusal, which may have been mended at either end. */
const RECHECK_MS = 60_000

/** What every remote of one host shares. */
export interface RemoteDeps {
  credentials: CredentialResolver
  cache: CardCache
  /** How often cards are fetched again; 0 for never. */
  refreshMs: number
}

/** A client for a remote's settings, of which it takes only some. */
export function clientFor(
  settings: RemoteSettings,
  credentials: CredentialResolver,
  card?: AgentCard,
) {
  return new A2AClient({ ...connection.strip().parse(settings), credentials, card })
}

/** An agent that this host calls: its client, its card, and how the last contact went. */
export class Remote {
  readonly name: string
  readonly source: 'config' | 'catalog'
  readonly settings: RemoteSettings
  client: A2AClient
  fetched: FetchedCard | undefined
  lastError: { code: string; message: string; at: number } | undefined
  readonly #deps: RemoteDeps
  readonly #changed: () => void
  readonly #stopped = new AbortController()
  #timer: NodeJS.Timeout | undefined
  #renewal: Promise<void> | undefined
  #failures = 0
  /** A refusal that only a call has met, such as for a missing scope, is lifted only by a call. */
  #refusedBy: 'call' | 'check' | undefined
  #checked = false

  constructor(
    { name, source, settings }: Pick<Remote, 'name' | 'source' | 'settings'>,
    deps: RemoteDeps,
    changed: () => void,
  ) {
    this.name = name
    this.source = source
    this.settings = settings
    this.#deps = deps
    this.#changed = changed
    this.fetched = deps.cache.read(name, settings)
    this.client = clientFor(settings, deps.credentials, this.fetched?.card)
  }

  get enabled(): boolean {
    return this.settings.enabled ?? true
  }

  /** Whether it has credentials, or asks for some, and has not been seen to take them yet. */
  get isUnchecked(): boolean {
    return !this.#checked && this.#needsCheck
  }

  get #needsCheck(): boolean {
    const { tokenEnv, apiKeyEnv, oauth, headersEnv } = this.settings
    const schemes = Object.keys(this.fetched?.card.securitySchemes ?? {})
    return Boolean(this.#refusedBy ?? tokenEnv ?? apiKeyEnv ?? oauth ?? headersEnv ?? schemes[0])
  }

  get description(): string {
    return this.settings.description ?? this.fetched?.card.description ?? ''
  }

  get timeoutMs(): number {
    return toMilliseconds(this.settings.timeout ?? DEFAULT_TIMEOUT)
  }

  /** The card's skills, with the operator's switches and descriptions. */
  get skills(): RemoteSkill[] {
    const chosen = new Map(Object.entries(this.settings.skills ?? {}))
    const byId = new Map(this.fetched?.card.skills.map((skill) => [skill.id, skill]))
    return [...byId.values()].map((skill) => ({
      ...skill,
      enabled: chosen.get(skill.id)?.enabled ?? true,
      description: chosen.get(skill.id)?.description ?? skill.description,
    }))
  }

  assertEnabled(): void {
    if (!this.enabled)
      throw new ErrandError('remote-disabled', `The remote ${this.name} is switched off.`)
  }

  /** Refuses a message that must not be sent, and makes sure of the card. */
  async prepare(skill: string | undefined, signal: AbortSignal): Promise<void> {
    this.assertEnabled()
    const find = () => this.skills.find(({ id }) => id === skill)
    if (!this.fetched || (skill && !find())) await this.refresh(signal)
    if (!skill || find()?.enabled) return
    const offered = this.skills.flatMap(({ id, enabled }) => (enabled ? id : []))
    const choice =
      offered.length > 0 ? `Use one of: ${offered.join(', ')}.` : 'Leave the skill out.'
    throw find()
      ? new ErrandError(
          'skill-disabled',
          `The skill "${skill}" of ${this.name} is switched off. ${choice}`,
        )
      : new ErrandError(
          'skill-not-found',
          `The remote ${this.name} has no skill "${skill}". ${choice}`,
        )
  }

  /** Fetches the card. On a failure the last one, and so the tools, stay. */
  async refresh(signal?: AbortSignal): Promise<void> {
    const card = await this.#recordContact('card', async () => {
      const options = { signal, patience: 0 }
      const fresh = await this.client.refresh(options)
      await this.client.interface(options)
      return fresh
    })
    const same = isDeepStrictEqual(card, this.fetched?.card)
    this.fetched = { card, fetchedAt: Date.now() }
    if (same) return
    this.#changed()
    await this.#deps.cache.write(this.name, this.settings, this.fetched).catch((error: unknown) => {
      report(PLUGIN, `the card of ${this.name} could not be cached: ${messageOf(error)}`)
    })
  }

  /** Finds out whether calls are let in, and keeps a refusal as `lastError`. */
  async check(signal?: AbortSignal): Promise<void> {
    const refusal = await refusalOf(this.client, signal)
    if (refusal || this.#refusedBy !== 'call') {
      this.lastError = refusal && { code: refusal.code, message: refusal.message, at: Date.now() }
      this.#refusedBy = refusal && 'check'
    }
    this.#checked = true
    this.#changed()
  }

  /** Forgets what came of its earlier secrets, an access token included. */
  reconnect(): void {
    this.client = clientFor(this.settings, this.#deps.credentials, this.fetched?.card)
    this.#checked = false
    this.#refusedBy = undefined
  }

  /** Runs a call, and keeps how it went. After a failure the card is renewed: it may be stale. */
  async use<T>(call: (client: A2AClient) => Promise<T>): Promise<T> {
    try {
      return await this.#recordContact('call', () => call(this.client))
    } catch (error) {
      const moved = ['remote-unreachable', 'remote-method-not-found', 'untrusted-origin']
      if ([...moved, ...REFUSALS].includes(codeOf(error) ?? '')) this.#renewAfter(0)
      throw error
    }
  }

  /** Keeps the card fresh until `stop`. Resolves after the first try, and never rejects. */
  renew(): Promise<void> {
    if (!this.enabled || this.#stopped.signal.aborted) return Promise.resolve()
    return (this.#renewal ??= this.#renewOnce())
  }

  async stop(): Promise<void> {
    this.#stopped.abort()
    clearTimeout(this.#timer)
    await this.#renewal
  }

  async #renewOnce(): Promise<void> {
    let delayMs = this.#deps.refreshMs
    try {
      await this.refresh(this.#stopped.signal)
      if (this.#needsCheck) await this.check(this.#stopped.signal)
      if (this.#refusedBy) delayMs = Math.min(delayMs, RECHECK_MS)
      this.#failures = 0
    } catch (error) {
      if (this.#stopped.signal.aborted) return
      if (this.#failures++ === 0) report(PLUGIN, `remote ${this.name}: ${messageOf(error)}`)
      const asked = isTransient(error) ? (error.retryAfterMs ?? 0) : 0
      delayMs = Math.max(backoff(this.#failures + 2, 60_000), asked)
    }
    this.#renewal = undefined
    if (delayMs > 0) this.#renewAfter(Math.min(delayMs, MAX_DELAY_MS))
  }

  #renewAfter(ms: number): void {
    clearTimeout(this.#timer)
    if (this.#stopped.signal.aborted) return
    this.#timer = setTimeout(() => background(PLUGIN, 'renewing a card', this.renew()), ms).unref()
  }

  async #recordContact<T>(contact: 'card' | 'call', work: () => Promise<T>): Promise<T> {
    const before = this.lastError?.message
    try {
      const result = await work()
      if (contact === 'call') this.#refusedBy = undefined
      if (!this.#refusedBy) this.lastError = undefined
      this.#checked ||= contact === 'call'
      return result
    } catch (error) {
      if (isErrandError(error) && !HARMLESS.includes(error.code)) {
        this.lastError = { code: error.code, message: error.message, at: Date.now() }
        if (contact === 'call' && REFUSALS.includes(error.code)) this.#refusedBy ??= 'call'
      }
      throw error
    } finally {
      if (this.lastError?.message !== before) this.#changed()
    }
  }
}
