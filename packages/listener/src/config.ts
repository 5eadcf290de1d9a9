import Schema from '@deepseek-ai/schemastery'
import type { SharedSettings } from './service.ts'

export const name = 'errand-listener'

export interface Config extends SharedSettings {
  tls: { certFile?: string; keyFile?: string }
  maxConnections: number
}

/** The shared settings have no default here, so that one that is left out can be told apart. */
export const Config: Schema<Config> = Schema.object({
  listen: Schema.object({
    host: Schema.string().description('The address to listen on. Default: 127.0.0.1.'),
    port: Schema.natural().max(65_535).description('0 takes any free port. Default: 3090.'),
  }),
  publicUrl: Schema.string()
    .pattern(/^https?:\/\/[^\s?#@/]+(?:\/[^\s?#]*)?$/u)
    .description('Where callers reach the listener, with any path prefix.'),
  trustedProxies: Schema.array(Schema.string()).description(
    'Addresses and CIDR ranges whose X-Forwarded-* headers are believed.',
  ),
  requestsPerMinute: Schema.natural().description(
    'From one address, to the pages that ask for no token. 0 is no limit. Default: 600.',
  ),
  tls: Schema.object({
    certFile: Schema.string().description(
      'The path of the certificate chain, in PEM. It is read when the port opens, so restart after a renewal.',
    ),
    keyFile: Schema.string().description('The path of its private key, in PEM.'),
  }),
  maxConnections: Schema.natural()
    .min(1)
    .default(10_000)
    .description(
      "Connections that are open at once. One more is closed unanswered. Keep it below the process's limit on open files.",
    ),
})
