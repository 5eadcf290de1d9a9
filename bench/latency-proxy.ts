/** The network between one host and its database: a loopback proxy that adds a round trip. */
import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'

export const ROUND_TRIP_MS = 5

export async function startLatencyProxy(databaseUrl: string) {
  const target = new URL(databaseUrl)
  let onHeld: (() => void) | undefined

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: Number(target.port), host: target.hostname, noDelay: true })
    let isHeld = false
    for (const socket of [client, upstream]) {
      socket.unref().on('error', () => {})
      socket.on('close', () => [client, upstream].forEach((one) => one.destroy()))
    }
    upstream.on('data', (bytes) => setTimeout(() => client.write(bytes), ROUND_TRIP_MS))
    client.on('data', (bytes: Buffer) => {
      if (isHeld) return
      const commit = onHeld && bytes.includes('"running"') ? bytes.indexOf('COMMIT') : -1
      if (commit === -1) return void upstream.write(bytes)
      // The query message that holds COMMIT begins five bytes before that word.
      upstream.write(bytes.subarray(0, commit - 5))
      isHeld = true
      onHeld?.()
      onHeld = undefined
    })
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = new URL(databaseUrl)
  url.port = String((server.address() as AddressInfo).port)
  return {
    url: url.href,
    /** Passes on all of the next transaction that begins a turn, except for its COMMIT. */
    holdCommit: () => new Promise<void>((resolve) => (onHeld = resolve)),
  }
}
