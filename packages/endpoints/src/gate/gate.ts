import { A2AError } from '@dsh-errand/a2a-protocol'
import { RateLimiter } from '@dsh-errand/listener/rates'
import { peerOwner } from '@dsh-errand/owners'
import { messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop, type NextStep } from '@dsh-errand/plugin-kit/durable'
import { bearerOf } from '@dsh-errand/plugin-kit/http'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { ANONYMOUS } from '../directory/definitions.ts'
import type { EndpointDirectory, Endpoint } from '../directory/directory.ts'
import type { Audit } from '../accounting/audit.ts'
import { name } from '../config.ts'
import type { Authenticator, Authorized } from './authenticator.ts'
import { auditFieldsOf, type Caller } from './caller.ts'

/** How often the credentials of open requests are checked again. */
const REVIEW_MS = 1000

/** The reason that a request's signal has when the server ends it, in any copy of this code. */
export const ENDED_BY_SERVER = Symbol.for('errand.ended-by-server')

/** From one address. Past it, only the peers that have come from there before get in. */
const FAILURES_PER_MINUTE = 60

/** The peer that test messages come from. No real peer's id has a space. */
export const CONSOLE = 'test console'

const reportFault = (error: unknown) =>
  report(name, `the credentials of open requests cannot be checked: ${messageOf(error)}`)

export interface AccessRequest {
  endpoint: Endpoint
  authorization: string | string[] | undefined
  address: string
}

/** A request under way. */
export interface OpenRequest {
  caller: Caller
  /** Aborts when the caller goes or the server ends it. */
  signal: AbortSignal
  /** `cut` says that work for it may still be going on. */
  close(cut: boolean): void
}

/** Closes a request when its caller's signal aborts. Gives the way to close it sooner. */
export function closeOnAbort(opened: OpenRequest, signal: AbortSignal): () => void {
  const close = () => {
    signal.removeEventListener('abort', close)
    opened.close(true)
  }
  signal.addEventListener('abort', close)
  if (signal.aborted) close()
  return close
}

/** A peer at an endpoint, since this plugin started. */
export interface PeerActivity {
  endpoint: string
  peer: string
  address: string
  firstSeen: number
  lastSeen: number
  open: Map<AbortController, Authorized>
}

export function tooMany(what: string, retryAfterMs: number): A2AError {
  const message = `${what} Try again in ${Math.ceil(retryAfterMs / 1000)} s.`
  return new A2AError('rate-limited', message, { retryAfterMs })
}

/** Decides who gets in, on every binding, and knows the open requests. */
export class RequestGate {
  readonly activity = new Map<string, PeerActivity>()
  readonly #directory: EndpointDirectory
  readonly #audit: Audit
  readonly #authenticator: Authenticator
  readonly #requests = new RateLimiter()
  readonly #failures = new RateLimiter()

  constructor(directory: EndpointDirectory, audit: Audit, authenticator: Authenticator) {
    this.#directory = directory
    this.#audit = audit
    this.#authenticator = authenticator
  }

  async enter(request: AccessRequest): Promise<OpenRequest> {
    return this.#open(request.endpoint, await this.#authenticate(request), request.address)
  }

  /** Lets the operator call an endpoint as a peer would, with no credentials. */
  enterAsOperator(endpoint: Endpoint): OpenRequest {
    const operator = {
      endpoint: endpoint.id,
      peer: CONSOLE,
      owner: peerOwner(endpoint.id, CONSOLE),
    }
    return this.#open(endpoint, operator, 'operator')
  }

  /** Ends the open requests that pass the test. */
  endRequests(test: (at: PeerActivity) => boolean): void {
    for (const at of this.activity.values().filter(test)) {
      for (const controller of at.open.keys()) controller.abort(ENDED_BY_SERVER)
    }
  }

  /** Ends each open request that would not be let in now, until the returned function is called. */
  watch(): () => Promise<void> {
    const reviews = new WorkLoop(() => this.#review(), { onFault: reportFault })
    const unlisten = this.#directory.onChange(() => reviews.wake())
    reviews.wake()
    return () => {
      unlisten()
      return reviews.stop()
    }
  }

  async #review(): Promise<NextStep> {
    const open = [...this.activity.values()].flatMap((at) =>
      at.peer === CONSOLE ? [] : [...at.open],
    )
    const byCredential = Map.groupBy(open, ([, authorized]) => JSON.stringify(authorized))
    const reviews = byCredential.values().map(async (requests) => {
      const authorized = requests[0]?.[1]
      if (!authorized || (await this.#authenticator.standing(authorized)) === 'valid') return
      for (const [controller] of requests) controller.abort(ENDED_BY_SERVER)
    })
    await Promise.all(reviews)
    return REVIEW_MS
  }

  async #authenticate({ endpoint, authorization, address }: AccessRequest): Promise<Authorized> {
    if (endpoint.anonymous && (!authorization || endpoint.peers.length === 0)) {
      return { endpoint: endpoint.id, peer: ANONYMOUS, owner: peerOwner(endpoint.id, ANONYMOUS) }
    }
    const token = bearerOf(authorization)
    const found = token === undefined ? undefined : await this.#authenticator.identify(token)
    const identity = found && 'peer' in found ? found : undefined
    const owner = identity && (await this.#authenticator.ownerAt(endpoint, identity.peer))
    const wait = this.#failures.wait(address, FAILURES_PER_MINUTE)
    if (wait > 0) {
      const seen = this.activity.get(owner ?? '')
      if (seen?.address !== address) throw tooMany('Too many failed attempts to sign in.', wait)
    }
    if (identity && owner) return { ...identity, endpoint: endpoint.id, owner }

    this.#failures.take(address, FAILURES_PER_MINUTE)
    const error = identity
      ? new A2AError('permission-denied', `The peer "${identity.peer}" may not call this endpoint.`)
      : new A2AError(
          'unauthenticated',
          token === undefined
            ? 'This endpoint needs the header "Authorization: Bearer <token>".'
            : `The token is not valid${found && 'flaw' in found ? `: ${found.flaw}` : ''}.`,
        )
    const from = { endpoint: endpoint.id, peer: identity?.peer, address }
    this.#audit.note({ kind: 'auth.failed', ...from, detail: error.message })
    throw error
  }

  #open(endpoint: Endpoint, authorized: Authorized, address: string): OpenRequest {
    const { peer, proof, owner } = authorized
    const limits = this.#directory.limitsOf(endpoint, peer)
    const caller = { endpoint, peer, proof, owner, address, limits }
    const now = Date.now()
    const at = this.activity.get(owner) ?? {
      endpoint: endpoint.id,
      peer,
      address,
      firstSeen: now,
      lastSeen: now,
      open: new Map(),
    }
    this.activity.set(owner, Object.assign(at, { address, lastSeen: now }))

    const refuse = (detail: string, wait: number) => {
      this.#audit.note({ kind: 'request.refused', ...auditFieldsOf(caller), detail })
      return tooMany(detail, wait)
    }
    const { requestsPerMinute, openRequests } = limits
    const key = peer === ANONYMOUS ? `${owner} ${address}` : owner
    const wait = this.#requests.take(key, requestsPerMinute)
    if (wait > 0) throw refuse(`The limit is ${requestsPerMinute} requests a minute.`, wait)
    if (openRequests > 0 && at.open.size >= openRequests) {
      throw refuse(`The limit is ${openRequests} open requests.`, 1000)
    }

    const controller = new AbortController()
    at.open.set(controller, authorized)
    return {
      caller,
      signal: controller.signal,
      close(cut) {
        at.open.delete(controller)
        if (cut) controller.abort()
      },
    }
  }
}
