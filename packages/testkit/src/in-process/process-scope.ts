/**
 * Plugins read their home, variables and working directory from the process, and report to its
 * stderr. A scope gives each host its own, along every chain of calls that began in that host.
 */
import { AsyncLocalStorage } from 'node:async_hooks'

export interface ProcessScope {
  cwd: string
  env: NodeJS.ProcessEnv
  onOutput(text: string): void
}

let scopes: AsyncLocalStorage<ProcessScope> | undefined

function redirectProcess(): AsyncLocalStorage<ProcessScope> {
  const storage = new AsyncLocalStorage<ProcessScope>()
  let { env } = process
  Object.defineProperty(process, 'env', {
    get: () => storage.getStore()?.env ?? env,
    set(value: NodeJS.ProcessEnv) {
      env = value
    },
  })
  const cwd = process.cwd.bind(process)
  process.cwd = () => storage.getStore()?.cwd ?? cwd()
  const write = process.stderr.write.bind(process.stderr)
  process.stderr.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const scope = storage.getStore()
    if (!scope) return Reflect.apply(write, undefined, [chunk, ...rest])
    scope.onOutput(Buffer.from(chunk).toString())
    const written = rest.at(-1)
    if (typeof written === 'function') written()
    return true
  }
  return storage
}

export function runIn<T>(scope: ProcessScope, work: () => T): T {
  scopes ??= redirectProcess()
  return scopes.run(scope, work)
}

/** A view of an object in which its methods, and those of its members, run in the scope. */
export function boundTo<T extends object>(scope: ProcessScope, object: T): T {
  return new Proxy(object, {
    get(target, key) {
      const member: unknown = Reflect.get(target, key)
      if (typeof member === 'function') {
        return (...args: unknown[]) => runIn(scope, () => Reflect.apply(member, target, args))
      }
      const isService = typeof member === 'object' && member !== null && !Object.isFrozen(member)
      return isService ? boundTo(scope, member) : member
    },
    set: (target, key, value) => Reflect.set(target, key, value),
  })
}
