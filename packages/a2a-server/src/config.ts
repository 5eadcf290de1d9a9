import Schema from '@deepseek-ai/schemastery'
import { DURATION, ErrandError, messageOf } from '@dsh-errand/plugin-kit'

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

export interface Config {
  listen: { host: string; port: number }
  publicUrl?: string
  trustedProxies: string[]
  /** Each entry is checked by itself, so that one mistake does not stop DSH or the others. */
  endpoints: Record<string, unknown>
  peers: Record<string, unknown>
  limits: Limits
  oidc: { issuer?: string; audience?: string; claim: string; jwksUrl?: string }
  signing: { keyEnv?: string; kid?: string }
  push: { allow: string[]; attempts: number; delay: string; timeout: string; keyEnv: string }
  heartbeat: string | false
  readerTimeout: string
  retention: string | false
  auditEntries: number
  metrics: { tokenEnv?: string }
}

const duration = Schema.string().pattern(DURATION)
const durationOrOff = Schema.union([duration, Schema.const(false as const)])
const httpUrl = Schema.string().pattern(/^https?:\/\/[^\s?#@/]+(?:\/[^\s?#]*)?$/u)
const count = (value: number, description: string) =>
  Schema.natural().default(value).description(description)

export const Config: Schema<Config> = Schema.object({
  listen: Schema.object({
    host: Schema.string().default('127.0.0.1').description('The address to listen on.'),
    port: Schema.natural().max(65_535).default(3090).description('0 takes any free port.'),
  }),
  publicUrl: httpUrl.description('Where callers reach the listener, with any path prefix.'),
  trustedProxies: Schema.array(Schema.string()).description(
    'Addresses and CIDR ranges whose X-Forwarded-* headers are believed.',
  ),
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
  signing: Schema.object({
    keyEnv: Schema.string().description('The credential with the PEM key that signs cards.'),
    kid: Schema.string().description("The key's id. Default: its thumbprint."),
  }),
  push: Schema.object({
    allow: Schema.array(Schema.string()).description(
      'Host names, addresses and CIDR ranges that webhooks may use although they are private.',
    ),
    attempts: count(15, 'Failures in a row after which a webhook is given up.').min(1),
    delay: duration.default('1s').description('The first wait after a failure. It doubles, to 5m.'),
    timeout: duration.default('15s').description('For one delivery.'),
    keyEnv: Schema.string()
      .default('ERRAND_PUSH_KEY')
      .description('The credential that encrypts stored webhooks. It is generated if missing.'),
  }),
  // Python's HTTP client gives up on a stream after 5 s with no byte.
  heartbeat: durationOrOff.default('4s').description('Between comments on a stream.'),
  readerTimeout: duration
    .default('1m')
    .description('Drops a stream or a reply that is not read for so long.'),
  retention: durationOrOff.default('30d').description("Keeps peers' finished tasks and files."),
  auditEntries: count(10_000, 'Entries kept of traffic, and as many of changes.').min(1),
  metrics: Schema.object({
    tokenEnv: Schema.string().description(
      'The credential with the token for /metrics, unless errand-metrics names one.',
    ),
  }),
})

/** Reads a setting further than its schema can, and names it if it is wrong. */
export function fromSetting<Value>(key: string, read: () => Value): Value {
  try {
    return read()
  } catch (cause) {
    throw new ErrandError('invalid-config', `${key}: ${messageOf(cause)}`, { cause })
  }
}
