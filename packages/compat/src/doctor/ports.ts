/** Tries the ports that the profile will listen on. */
import { once } from 'node:events'
import { createServer, type Server } from 'node:net'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { failed, warning, type Finding } from '../finding.ts'
import type { Profile } from './profile.ts'

interface ConfiguredPort {
  row: string
  /** The key of the port in the row's config. */
  key: string
  host: string
  port: number
  /** Whether it may not be opened there after all. */
  unsure?: boolean
}

const LOOPBACK = '127.0.0.1'

const address = (port: number) =>
  z.object({
    host: z.string().default(LOOPBACK).catch(LOOPBACK),
    port: z.int().min(0).max(65_535).default(port),
  })

const server = z.object({
  listen: address(3090).prefault({}),
  endpoints: z.record(z.string(), z.unknown()).default({}),
})
const listenerRow = z.object({
  listen: z.object({ host: z.string(), port: z.int() }).partial().default({}),
  publicUrl: z.string().optional(),
})
const grpc = z.object({ endpoints: z.record(z.string(), address(50_051)) })

/** `configOf` gives a row's config, with its `!!js` values filled in where the row has started. */
function* listenersOf(
  profile: Profile,
  configOf: (id: string) => unknown,
): Generator<ConfiguredPort> {
  const rows = profile.rows.filter(({ disabled }) => disabled !== true).map(({ id = '' }) => id)
  const enabledConfig = (row: string) => (rows.includes(row) && configOf(row)) || {}
  const own = listenerRow.safeParse(enabledConfig('errand-listener')).data
  const hasOwnAddress = (own?.listen.host ?? own?.listen.port ?? own?.publicUrl) !== undefined
  for (const row of rows) {
    if (row === 'webserver') {
      // The shipped row takes its port from the command line.
      const fixed = address(3080).safeParse(configOf(row)).data
      yield { row, key: 'port', host: LOOPBACK, port: 3080, ...(fixed ?? { unsure: true }) }
    } else if (row === 'errand-listener' && hasOwnAddress) {
      const defaults = server.safeParse(enabledConfig('errand-a2a-server')).data?.listen
      if (defaults) yield { row, key: 'listen.port', ...defaults, ...own?.listen }
    } else if (row === 'errand-a2a-server' && !hasOwnAddress) {
      // It listens once there is an endpoint or a webhook, which may be defined at run time.
      const config = server.safeParse(configOf(row) ?? {}).data
      const unsure = Object.keys(config?.endpoints ?? {}).length === 0
      if (config) yield { row, key: 'listen.port', ...config.listen, unsure }
    } else if (row === 'errand-a2a-grpc') {
      const endpoints = Object.entries(grpc.safeParse(configOf(row)).data?.endpoints ?? {})
      for (const [id, at] of endpoints) yield { row, key: `endpoints.${id}.port`, ...at }
    }
  }
}

/** Each port is held until all have been tried, so that two rows on one port show too. */
export async function checkPorts(
  profile: Profile,
  configOf: (id: string) => unknown,
): Promise<Finding[]> {
  const findings: Finding[] = []
  const held: (ConfiguredPort & { socket: Server })[] = []
  for (const listener of listenersOf(profile, configOf)) {
    const { row, key, host, port, unsure } = listener
    const socket = createServer((connection) => connection.destroy())
    try {
      await once(socket.listen(port, host), 'listening')
      held.push({ ...listener, socket })
    } catch (error) {
      const holder = held.find((other) => other.port === port)?.row
      const inUse = holder ? `the row ${holder} has it too` : 'it is in use'
      const cause = codeOf(error) === 'EADDRINUSE' ? inUse : messageOf(error)
      const change =
        row === 'webserver' && unsure ? 'start DSH with --port' : `set ${key} on that row`
      findings.push(
        (unsure ? warning : failed)(
          'port-in-use',
          `The row ${row} cannot listen on ${host}:${port}: ${cause}.`,
          `Unless this profile's own DSH holds it, free the port or ${change}.`,
        ),
      )
    }
  }
  await Promise.all(held.map(({ socket }) => once(socket.close(), 'close')))
  return findings
}
