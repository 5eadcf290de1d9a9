import type { Context } from '@deepseek-ai/cordis'
import { codeOf, messageOf } from './error.ts'
import { background, report } from './report.ts'
import { reportUnknownKeys } from './unknown-keys.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** A command such as `errand run` waits for this before it stops its DSH. Keep it brief. */
    'errand/command-ending'(): void | Promise<void>
  }
}

const PROVIDERS = {
  errandStore: 'task-store',
  errandTasks: 'tasks',
  errandCatalog: 'catalog',
  errandControl: 'control',
  errandAgents: 'executor-agent',
  errandWorkflows: 'workflow',
  errandSchedules: 'scheduler',
  errandListener: 'listener',
  errandMetrics: 'metrics',
  a2aServer: 'a2a-server',
  a2aClient: 'a2a-client',
}

type ErrandService = keyof typeof PROVIDERS
type Start = (ctx: Context) => void | Promise<void>

/** Long enough for the other rows of a profile to have started. */
const PATIENCE_MS = 3000
/** Starts the label of an effect, by which one copy of this library reads another's needs. */
const NEEDS = 'errand needs '

/**
 * Runs `start` for as long as the optional `services` are present. Cordis swallows what a nested
 * injection throws, so that is reported here, and so are unknown keys in the plugin's config.
 */
export function using(ctx: Context, plugin: string, services: string[], start: Start): void {
  reportUnknownKeys(ctx, plugin)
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
 */
export function needs(ctx: Context, plugin: string, services: ErrandService[], start: Start): void {
  async function advise(): Promise<void> {
    // On a slow machine, the boot itself outlasts the patience.
    await Promise.allSettled([ctx.get('loader')?.await()])
    if (ctx.fiber.uid === null) return
    for (const service of services.filter((name) => ctx.get(name) === undefined)) {
      const folder = PROVIDERS[service]
      report(
        plugin,
        `waiting for the service ${service}. Install @dsh-errand/${folder}, or check that the row errand-${folder} is enabled and has started.`,
      )
    }
  }
  const timer = setTimeout(() => background(plugin, 'advising', advise()), PATIENCE_MS).unref()
  ctx.effect(() => () => clearTimeout(timer), NEEDS + services.join())
  using(ctx, plugin, services, (inner) => {
    // A timer that has been cleared stays so.
    inner.effect(() => () => {
      timer.refresh()
    })
    return start(inner)
  })
}

/** What the plugins of a running DSH cannot work without and lack, and the package that has each. */
export function unmetNeeds(root: Context): { plugin: string; service: string; folder: string }[] {
  const fibers = [...root.registry.values()].flatMap((runtime) => [...runtime.fibers])
  return fibers.flatMap((fiber) => {
    const labels = fiber.getEffects().map(({ label }) => label)
    const needed = labels.flatMap((label) => label.split(NEEDS)[1]?.split(',') ?? [])
    return Object.entries(PROVIDERS)
      .filter(([service]) => needed.includes(service) && fiber.ctx.get(service) === undefined)
      .map(([service, folder]) => ({ plugin: fiber.name, service, folder }))
  })
}

/**
 * Whether this process is a command such as `errand run`, which provides `errandOneShot`. It works
 * on its own task only, so a plugin opens no listener and fires no schedule in it.
 */
export function isOneShot(ctx: Context): boolean {
  return ctx.get('errandOneShot') !== undefined
}
