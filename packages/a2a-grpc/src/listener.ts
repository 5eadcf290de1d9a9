import { once, setMaxListeners } from 'node:events'
import { readFile } from 'node:fs/promises'
import { type AddressInfo, createServer, isIPv6 } from 'node:net'
import { VERSION } from '@dsh-errand/a2a-protocol'
import type { A2AServer } from '@dsh-errand/a2a-server'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { Server, ServerCredentials } from '@grpc/grpc-js'
import { register } from './calls.ts'
import { name, type Config, type Listen } from './config.ts'
import { METHODS } from './methods.ts'

/** For callers to take their last status before their connections are cut. */
const GOODBYE_MS = 1000

async function credentialsFor({ certFile, keyFile }: Config['tls']): Promise<ServerCredentials> {
  if (certFile === undefined && keyFile === undefined) return ServerCredentials.createInsecure()
  if (certFile === undefined || keyFile === undefined) {
    throw new ErrandError('invalid-config', 'TLS needs both tls.certFile and tls.keyFile.')
  }
  const pair = { cert_chain: await readFile(certFile), private_key: await readFile(keyFile) }
  return ServerCredentials.createSsl(null, [pair])
}

/** Opens an endpoint's port and lists it on the card. Gives the function that undoes both. */
export async function listen(
  a2a: A2AServer,
  endpoint: string,
  { host, port, publicAddress }: Listen,
  config: Config,
): Promise<() => Promise<void>> {
  if (publicAddress === undefined && (host === '0.0.0.0' || host === '::')) {
    const message = `The card cannot send callers to ${host}. Set publicAddress to the host:port that they reach.`
    throw new ErrandError('invalid-config', message)
  }
  const credentials = await credentialsFor(config.tls)
  const server = new Server({
    'grpc.max_receive_message_length': config.maxMessageBytes,
    // Finds callers that vanished while they waited on a quiet stream.
    'grpc.keepalive_time_ms': 30_000,
    // Makes room again after a caller that leaks its channels.
    'grpc.max_connection_idle_ms': 300_000,
    'grpc.enable_channelz': 0,
  })
  const closing = new AbortController()
  setMaxListeners(0, closing.signal)
  for (const method of METHODS) register(server, method, { a2a, endpoint, closing: closing.signal })

  // The library's own listener has no limit on connections.
  const injector = server.createConnectionInjector(credentials)
  const sockets = createServer((socket) => injector.injectConnection(socket))
  sockets.maxConnections = config.maxConnections
  sockets.once('drop', () =>
    report(name, `refusing connections to "${endpoint}". The limit is maxConnections.`),
  )
  await once(sockets.listen(port, host), 'listening')
  sockets.on('error', (error) => report(name, `accepting a connection: ${error.message}`))
  const bound = `${isIPv6(host) ? `[${host}]` : host}:${(sockets.address() as AddressInfo).port}`
  const url = publicAddress ?? bound
  const unlist = a2a.addInterface(endpoint, {
    url,
    protocolBinding: 'GRPC',
    protocolVersion: VERSION,
  })
  report(name, `serving "${endpoint}" on ${bound}`)

  return async () => {
    unlist()
    sockets.close()
    closing.abort()
    const impatience = setTimeout(() => server.forceShutdown(), GOODBYE_MS)
    await new Promise((resolve) => server.tryShutdown(resolve))
    clearTimeout(impatience)
  }
}
