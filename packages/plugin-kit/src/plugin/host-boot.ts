/**
 * The adapter to DSH's boot. A plugin declares what it needs, with `needs` and `using`, and Cordis
 * orders that. Two things cannot be declared, and only they belong here:
 *
 * - That every plugin which might add an executor, a route or a credential has done so. DSH has no
 *   event for that on all its releases, and its loader does not wait for nested injections.
 * - That an optional service will never come. Cordis does not tell a late one from an absent one.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'

/** A row of the profile, as DSH's loader has it. */
export interface ProfileRow<Config = object> {
  disabled: boolean
  options: { id: string; name: string; config?: Config }
  /** While it runs. This config has its defaults, and its expressions worked out. */
  fiber?: { config?: Config; inertia?: Promise<void> }
  /** Set while its module is being imported. */
  _initTask?: Promise<unknown>
}

interface Loader<Config> {
  entries(): Iterable<ProfileRow<Config>>
  await(): Promise<void>
}

/** Only reached when another plugin waits for a task before it finishes starting. */
const MAX_TASK_DELAY_MS = 30_000
/** A plugin that hangs as it starts must not keep the public port shut. */
const MAX_REQUEST_DELAY_MS = 5000

const loaderOf = <Config>(ctx: Context): Loader<Config> | undefined => ctx.reflect.get('loader')

const atMost = (ms: number, wait: Promise<void>) =>
  Promise.race([wait, sleep(ms, undefined, { ref: false })])

/** The profile's rows, started or not. `Config` is what the caller reads of their config. */
export function profileRows<Config = object>(ctx: Context): ProfileRow<Config>[] {
  return [...(loaderOf<Config>(ctx)?.entries() ?? [])]
}

/** Whether the profile has an enabled row of this package, and so will have its services. */
export function hasRow(ctx: Context, packageName: string): boolean {
  return profileRows(ctx).some(({ options, disabled }) => options.name === packageName && !disabled)
}

/** Waits until each row's `apply` has returned, so never await it in one. Rejects if the boot fails. */
export async function rowsLoaded(ctx: Context): Promise<void> {
  await loaderOf(ctx)?.await()
}

/** Gives the rows that pass the test, once none is starting. An `apply` may wait for rows but its own. */
export async function rowsSettled<Row extends ProfileRow>(
  ctx: Context,
  test: (row: Row) => boolean,
): Promise<Row[]> {
  const rows = (profileRows(ctx) as Row[]).filter(test)
  // oxlint-disable-next-line no-underscore-dangle
  const busy = rows.flatMap((row) => row._initTask ?? row.fiber?.inertia ?? [])
  if (busy.length === 0) return rows
  await Promise.allSettled(busy)
  return rowsSettled(ctx, test)
}

/** Waits until no plugin is starting or stopping, nested injections included. */
export async function pluginsSettled(ctx: Context): Promise<void> {
  const fibers = [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers])
  const busy = fibers.flatMap((fiber) => fiber.inertia ?? [])
  if (busy.length === 0) return
  await Promise.allSettled(busy)
  await pluginsSettled(ctx)
}

/** Resolves once the rest of DSH has started. A recovered turn can come before that. */
export function booted(ctx: Context): Promise<void> {
  const ended = Promise.allSettled([rowsLoaded(ctx)]).then(() => pluginsSettled(ctx))
  return atMost(MAX_TASK_DELAY_MS, ended)
}

/** Resolves once the routes and executors are in, so that no caller is turned away by mistake. */
export const readyToServe = (ctx: Context) => atMost(MAX_REQUEST_DELAY_MS, pluginsSettled(ctx))

/** Resolves once one of DSH's services has started, or the boot has ended without it. */
export async function serviceArrived(root: Context, service: string): Promise<void> {
  const started = Promise.withResolvers<void>()
  const waiting = root.inject([service], () => started.resolve())
  await Promise.race([started.promise, rowsLoaded(root)]).catch(() => {})
  await waiting.dispose()
}
