/** Records the services, methods and events that a plugin uses through its contexts. */
import type { Context } from '@deepseek-ai/cordis'
import { sortedSet } from '../../names.ts'
import { servicesOf } from '../plugin-tree.ts'
import type { ServiceUsage } from '../protocol.ts'

/** A service works on its caller's context, marked with this. What it uses there is its own. */
const SHADOW = Symbol.for('cordis.shadow')
const REGISTERS = /^(?:register|add|on|subscribe|tap|watch)/u

/** Such as the path of a route. */
function labelOf([first]: unknown[]): string {
  const { path, name, kind } = Object(first)
  const label = [first, path, name, kind].find((value) => typeof value === 'string' && value !== '')
  return label === undefined ? '' : JSON.stringify(label)
}

const providersOf = (root: Context, service: string) =>
  servicesOf(root).flatMap(({ name, fiber }) => (name === service ? [fiber] : []))

export class ApiUsageRecorder {
  readonly #root: Context
  readonly #methods = new Map<string, Set<string>>()
  readonly #events = new Set<string>()
  readonly #credentials = new Set<string>()
  /** Registrations whose disposer is the plugin's to call, and has not been called. */
  readonly #open = new Set<{ service: string; call: string }>()
  /** Keeps a service equal to itself. */
  readonly #watched = new WeakMap<Context, WeakMap<object, object>>()

  constructor(root: Context, isOwn: (ctx: Context) => boolean) {
    this.#root = root
    const isUser = (ctx: Context) => isOwn(ctx) && !Reflect.get(ctx, SHADOW)
    const watch = (ctx: Context, name: string, service: unknown) => {
      if (!isUser(ctx) || service === undefined) return service
      // The plugin may hold a service of its own directly too, and compare the two.
      const isItsOwn = providersOf(root, name).some((fiber) => isOwn(fiber.ctx))
      return isItsOwn ? service : this.#watch(ctx, name, service)
    }
    const events = this.#events

    root.on('internal/get', (ctx, name, _error, next) => watch(ctx, name, next()), { global: true })
    root.on(
      'internal/listener',
      function (name) {
        if (isUser(this)) events.add(name)
      },
      { global: true },
    )
    // `ctx.get` raises no event.
    const reflect = Object.getPrototypeOf(root.reflect)
    const { get } = reflect
    reflect.get = function (this: { ctx: Context }, name: string, strict?: boolean) {
      return watch(this.ctx, name, get.call(this, name, strict))
    }
  }

  usage(): ServiceUsage {
    const names = sortedSet(this.#methods.keys())
    const methods = names.map((name) => [name, sortedSet(this.#methods.get(name) ?? [])])
    return { services: Object.fromEntries(methods), events: sortedSet(this.#events) }
  }

  /** The home is new, so only the environment can hold a credential. */
  unsetCredentials(): string[] {
    return sortedSet(this.#credentials).filter((name) => !process.env[name])
  }

  /** What is still registered with a service that lives on. */
  notUndone(): string[] {
    const left = [...this.#open].filter(({ service }) => this.#root.get(service) !== undefined)
    return sortedSet(left.map(({ service, call }) => `${service}.${call}, which was never undone`))
  }

  #watch(ctx: Context, name: string, service: unknown): unknown {
    const methods = this.#methods.get(name) ?? new Set()
    this.#methods.set(name, methods)
    if (typeof service !== 'object' || service === null || Object.isFrozen(service)) return service

    const known = this.#watched.get(ctx) ?? new WeakMap()
    this.#watched.set(ctx, known)
    const watched: object =
      known.get(service) ??
      new Proxy(service, {
        set: (_target, key, value) => Reflect.set(service, key, value),
        get: (_target, key) => {
          const member: unknown = Reflect.get(service, key)
          if (typeof member !== 'function' || key === 'constructor') return member
          return new Proxy(member, {
            apply: (method, self, args) => {
              // Private fields and built-in methods work only on the object itself.
              const run = () => Reflect.apply(method, self === watched ? service : self, args)
              if (typeof key !== 'string') return run()
              methods.add(key)
              if (`${name}.${key}` === 'credentials.resolve') this.#credentials.add(String(args[0]))
              if (!REGISTERS.test(key)) return run()
              return this.#register(ctx, name, `${key}(${labelOf(args)})`, run)
            },
          })
        },
      })
    known.set(service, watched)
    return watched
  }

  #register(ctx: Context, service: string, call: string, run: () => unknown): unknown {
    const effects = ctx.fiber.getEffects().length
    const undo = run()
    // A service that made an effect of it has left the undoing to Cordis.
    if (typeof undo !== 'function' || ctx.fiber.getEffects().length > effects) return undo
    const registration = { service, call }
    this.#open.add(registration)
    return new Proxy(undo, {
      apply: (dispose, self, args) => {
        this.#open.delete(registration)
        return Reflect.apply(dispose, self, args)
      },
    })
  }
}
