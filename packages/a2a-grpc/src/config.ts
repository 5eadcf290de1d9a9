import Schema from '@deepseek-ai/schemastery'

export const name = 'errand-a2a-grpc'

/** gRPC has no path to tell endpoints apart by, so each has a port of its own. */
export interface Listen {
  host: string
  port: number
  publicAddress?: string
}

export interface Config {
  endpoints: Record<string, Listen>
  tls: { certFile?: string; keyFile?: string }
  maxMessageBytes: number
  maxConnections: number
}

export const Config: Schema<Config> = Schema.object({
  endpoints: Schema.dict(
    Schema.object({
      host: Schema.string().default('127.0.0.1').description('The address to listen on.'),
      port: Schema.natural().max(65_535).default(50_051).description('0 takes any free port.'),
      publicAddress: Schema.string().description('The host:port that the card gives to callers.'),
    }),
  ).description("The A2A server's endpoints to serve over gRPC as well, by id."),
  tls: Schema.object({
    certFile: Schema.string().description('The path of the certificate chain, in PEM.'),
    keyFile: Schema.string().description('The path of its private key, in PEM.'),
  }),
  maxMessageBytes: Schema.natural()
    .min(1)
    .default(8 * 1024 * 1024)
    .description('A larger request is refused before it is read.'),
  maxConnections: Schema.natural()
    .min(1)
    .default(1000)
    .description('Connections that are open at once on each port. One more is closed unanswered.'),
})
