import Schema from '@deepseek-ai/schemastery'
import { DURATION } from '@dsh-errand/plugin-kit'

export const name = 'errand-endpoints'

/** What one peer may do on one endpoint. 0 and `false` mean no limit, but for `queued` and `hops`. */
export interface Limits {
  requestsPerMinute: number
  openRequests: number
  bodyBytes: number
  running: number
  queued: number
  duration: string | false
  tokens: number
  tokensPerDay: number
  hops: number
}

export interface EndpointsConfig {
  /** Each entry is checked by itself, so that one mistake does not stop DSH or the others. */
  endpoints: Record<string, unknown>
  peers: Record<string, unknown>
  limits: Limits
  oidc: { issuer?: string; audience?: string; claim: string; jwksUrl?: string }
  readerTimeout: string
  retention?: string | false
  auditEntries: number
}

export const duration = Schema.string().pattern(DURATION)
export const durationOrOff = Schema.union([duration, Schema.const(false as const)])
export const httpUrl = Schema.string().pattern(/^https?:\/\/[^\s?#@/]+(?:\/[^\s?#]*)?$/u)
export const count = (value: number, description: string) =>
  Schema.natural().default(value).description(description)

export const EndpointsConfig: Schema<EndpointsConfig> = Schema.object({
  endpoints: Schema.dict(Schema.any()).description('The agents to serve, by id.'),
  peers: Schema.dict(Schema.any()).description('Who may call them, by id.'),
  limits: Schema.object({
    requestsPerMinute: count(600, 'Requests of any kind.'),
    openRequests: count(1000, 'Streams and other requests that are open at once.'),
    bodyBytes: count(8 * 1024 * 1024, "A request's body."),
    running: count(8, 'Tasks and steps that work at once.'),
    queued: count(100, 'Unfinished tasks beyond `running`. 0 is no queue.'),
    duration: durationOrOff.default('1h').description("A task's working time."),
    tokens: count(0, 'Tokens for each agent task or step.'),
    tokensPerDay: count(0, 'Tokens of the tasks that ended in one UTC day.'),
    hops: count(8, 'Agents that a message may have passed through. 0 is none.'),
  }).description('For each peer on each endpoint. 0 and false mean no limit.'),
  oidc: Schema.object({
    issuer: httpUrl.description('Accept JWTs from this OpenID Connect issuer.'),
    audience: Schema.string().description('The audience that a JWT must have.'),
    claim: Schema.string().default('sub').description('The claim that names the peer.'),
    jwksUrl: httpUrl.description("The issuer's keys. Default: found by discovery."),
  }),
  readerTimeout: duration
    .default('1m')
    .description('Drops a stream or a reply that is not read for so long.'),
  retention: durationOrOff.description(
    "Keeps peers' finished tasks and files, but no longer than the `retention` of errand-tasks. Default: that, or else 30d.",
  ),
  auditEntries: count(10_000, 'Entries kept of traffic, and as many of changes.').min(1),
})
