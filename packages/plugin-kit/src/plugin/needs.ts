import type { Context } from '@deepseek-ai/cordis'
import { codeOf, messageOf } from '../values/error.ts'
import { rowsLoaded } from './host-boot.ts'
import { background, report } from './report.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** A command such as `errand run` waits for this before it stops its DSH. Keep it brief. */
    'errand/command-ending'(): void | Promise<void>
    /** Asks each plugin to add the services that it waits for. */
    'errand/unmet-needs'(unmet: UnmetNeed[]): void
  }
}

/** For each service, its usual provider: the package `@dsh-errand/<folder>`, in the row `errand-<folder>`. */
type Providers = { [Service in keyof Context]?: string }
type Start = (ctx: Context) => void | Promise<void>

export interface UnmetNeed {
  plugin: string
  service: string
  folder: string
}

/** A provider that is starting or reloading is away for a moment, which calls for no advice. */
const ADVICE_DELAY_MS = 3000

/**
 * Runs `start` for as long as the optional `services` are present. Cordis swallows what a nested
 * injection throws, so that is reported here.
 */
export function using(ctx: Context, plugin: string, services: string[], start: Start): void {
  ctx.inject(services, async (inner) => {
    try {
      await start(inner)
    } catch (error) {
      // It was unloaded while it started, as by `dsh web --help`. Nothing has failed.
      if (inner.fiber.uid === null || codeOf(error) === 'INACTIVE_EFFECT') return
      report(plugin, `not started: ${messageOf(error)}`)
      throw error
    }
  })
}

/**
 * Runs `start` while Errand's `services` are present, and says what to install if they stay away,
 * at first or later. A top-level `inject` would wait too, but one that is unmet stops all of DSH.
 *
 * @example
 * needs(ctx, name, { errandTasks: 'tasks' }, (inner) => {
 *   inner.effect(() => inner.errandTasks.registerExecutor(executor))
 * })
 */
export function needs(ctx: Context, plugin: string, services: Providers, start: Start): void {
  const missing = (): UnmetNeed[] =>
    Object.entries(services)
      .filter(([service]) => ctx.get(service) === undefined)
      .map(([service, folder]) => ({ plugin, service, folder }))

  async function advise(): Promise<void> {
    // On a slow machine, the boot itself outlasts the delay.
    await Promise.allSettled([rowsLoaded(ctx)])
    if (ctx.fiber.uid === null) return
    for (const { service, folder } of missing()) {
      report(
        plugin,
        `waiting for the service ${service}. Install @dsh-errand/${folder}, or check that the row errand-${folder} is enabled and has started.`,
      )
    }
  }
  const timer = setTimeout(() => background(plugin, 'advising', advise()), ADVICE_DELAY_MS).unref()
  ctx.effect(() => () => clearTimeout(timer))
  ctx.on('errand/unmet-needs', (unmet) => void unmet.push(...missing()))
  using(ctx, plugin, Object.keys(services), (inner) => {
    // A timer that has been cleared stays so.
    inner.effect(() => () => {
      timer.refresh()
    })
    return start(inner)
  })
}

/** What the plugins of a running DSH cannot work without and lack. */
export function unmetNeeds(root: Context): UnmetNeed[] {
  const unmet: UnmetNeed[] = []
  root.emit('errand/unmet-needs', unmet)
  return unmet
}

/**
 * Whether this process is a command such as `errand run`, which provides `errandOneShot`. It works
 * on its own task only, so a plugin opens no listener and fires no schedule in it.
 */
export function isOneShot(ctx: Context): boolean {
  return ctx.get('errandOneShot') !== undefined
}
