import { once } from 'node:events'
import { createServer, type Server } from 'node:net'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { InvalidArgumentError } from 'commander'

export interface WantedPort {
  flag: string
  host: string
  port: number
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.')
}

async function occupy({ flag, host, port }: WantedPort): Promise<Server> {
  const server = createServer((socket) => socket.destroy())
  try {
    await once(server.listen(port, host), 'listening')
    return server
  } catch (error) {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'is in use' : `failed (${messageOf(error)})`
    const message = `Port ${port} ${cause}. Choose another: npm start -- ${flag} <port>`
    throw new ErrandError('port-unavailable', message)
  }
}

/** Refuses in one line what DSH would report as a stack trace. Two equal ports are refused too. */
export async function checkPorts(listeners: WantedPort[]): Promise<void> {
  const servers: Server[] = []
  try {
    for (const listener of listeners) servers.push(await occupy(listener))
  } finally {
    await Promise.all(servers.map((server) => once(server.close(), 'close')))
  }
}
