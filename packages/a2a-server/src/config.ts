import Schema from '@deepseek-ai/schemastery'
import {
  count,
  duration,
  durationOrOff,
  EndpointsConfig,
  httpUrl,
} from '@dsh-errand/endpoints/internal'

export const name = 'errand-a2a-server'

/** It has the keys of `errand-endpoints` too, which count where that row sets none. */
export interface Config extends EndpointsConfig {
  listen: { host: string; port: number }
  publicUrl?: string
  trustedProxies: string[]
  signing: { keyEnv?: string; kid?: string }
  push: { allow: string[]; attempts: number; delay: string; timeout: string; keyEnv: string }
  heartbeat: string | false
  metrics: { tokenEnv?: string }
}

export const Config: Schema<Config> = Schema.object({
  listen: Schema.object({
    host: Schema.string().default('127.0.0.1').description('The address to listen on.'),
    port: Schema.natural().max(65_535).default(3090).description('0 takes any free port.'),
  }),
  publicUrl: httpUrl.description('Where callers reach the listener, with any path prefix.'),
  trustedProxies: Schema.array(Schema.string()).description(
    'Addresses and CIDR ranges whose X-Forwarded-* headers are believed.',
  ),
  ...EndpointsConfig.dict,
  signing: Schema.object({
    keyEnv: Schema.string().description(
      'The credential with the EC, Ed25519 or RSA key, as PEM or JWK, that signs cards. Its public key is served at /.well-known/jwks.json.',
    ),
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
  heartbeat: durationOrOff
    .default('4s')
    .description(
      "The time between comments on a stream. Python's clients give up after 5s of silence.",
    ),
  metrics: Schema.object({
    tokenEnv: Schema.string().description(
      'The credential with the token for /metrics, unless errand-metrics names one.',
    ),
  }),
}) as Schema
