/** What makes a run repeatable. It is no sandbox: the plugin runs with the user's rights. */
import { createRequire, registerHooks } from 'node:module'
import { isIPv4, Socket } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isHostPackage, packageOf } from '../names.ts'
import type { ProbeSettings } from './protocol.ts'

export const folderUrl = (dir: string) => `${pathToFileURL(dir).href}/`

/** Imports one of the engine's packages. The probe's own build must not depend on any. */
export const importHost = (name: string) => import(`@deepseek-ai/${name}`)

/** Gives every importer the engine's copy of a host package, as a profile does for peers. */
export function useEnginePackages({ hostPackages = {}, plugin }: Partial<ProbeSettings>): void {
  const folders = Object.values(hostPackages).map(folderUrl)
  registerHooks({
    resolve(specifier, context, next) {
      const name = packageOf(specifier)
      if (!isHostPackage(name) || name === plugin?.name) return next(specifier, context)
      if (folders.some((url) => context.parentURL?.startsWith(url))) return next(specifier, context)
      const dir = hostPackages[name]
      if (dir === undefined) {
        const error = new Error(`Cannot find package '${name}' in this DSH`)
        throw Object.assign(error, { code: 'ERR_MODULE_NOT_FOUND' })
      }
      const inside = join(dir, 'package.json')
      // `require` pays no heed to another parent.
      return [...context.conditions].includes('require')
        ? next(createRequire(inside).resolve(specifier), context)
        : next(specifier, { ...context, parentURL: pathToFileURL(inside).href })
    },
  })
}

/** `connect` takes options, a port and a host, a path, or its own list of these. */
function hostOf(args: unknown[]): string {
  const [first, second] = args.flat()
  const host = typeof first === 'object' && first && 'host' in first ? first.host : second
  return typeof host === 'string' && host !== '' ? host : 'localhost'
}

/** Refuses each TCP connection to another machine, before its name is looked up. */
export function refuseNetwork(onRefused: (host: string) => void): void {
  Socket.prototype.connect = new Proxy(Reflect.get(Socket.prototype, 'connect'), {
    apply(connect, socket: Socket, args: unknown[]) {
      const host = hostOf(args)
      const local = ['localhost', '::1'].includes(host) || (isIPv4(host) && host.startsWith('127.'))
      if (local) return Reflect.apply(connect, socket, args)
      onRefused(host)
      const error = new Error(`connect ENETUNREACH ${host}: the check has no network`)
      // As a connection under way, it holds back writes until it has failed.
      Reflect.set(socket, 'connecting', true)
      setImmediate(() => socket.destroy(Object.assign(error, { code: 'ENETUNREACH' })))
      return socket
    },
  })
}
