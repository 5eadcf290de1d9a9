/** The host adapter: the plugin through which a command works in the DSH that it has booted. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { background, pluginsSettled, report, rowsLoaded } from '@dsh-errand/plugin-kit/plugin'
import { jobs, type JobContext } from './jobs.ts'
import {
  SIGNALS,
  type FailedRow,
  type ChildMessage,
  type ChildRequest,
  type RowConfig,
} from './protocol.ts'
import { blamedRows, entryOf, hideFromBootCheck, failureOf, isIdle, otherRows } from './rows.ts'

type HostJob = (context: JobContext, input: unknown) => Promise<unknown>

const exit = () => process.exit(1)
const send = (reply: ChildMessage, then = () => {}) => process.send?.(reply, then)

function refuse(error: unknown): void {
  send({ type: 'refused', failed: blamedRows(error), cause: messageOf(error) }, exit)
}

/** The command decides when this DSH ends, and it never outlives the command. */
function tieToCommand(): void {
  if (!process.connected) exit()
  process.on('disconnect', exit)
  for (const name of SIGNALS) {
    const ofDsh = process.listeners(name)
    process.on(name, () => send({ type: 'signal', name }))
    for (const listener of ofDsh) process.off(name, listener)
  }
  process.on('uncaughtException', refuse)
  // What a plugin drops must not end the work.
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', (error) => {
    if (messageOf(error).includes('plugin tree failed to load')) refuse(error)
    else report('errand', `a plugin failed: ${messageOf(error)}`)
  })
}

async function stop(ctx: Context): Promise<void> {
  // Plugins are unloaded all at once, so by then the store may have closed.
  await Promise.allSettled([ctx.parallel('errand/command-ending')])
  await ctx.fiber.dispose()
}

function serve(ctx: Context, failed: FailedRow[]): void {
  const leftOut = new Map(failed.map(({ id, cause }) => [id, cause]))
  const running = new Map<number, AbortController>()

  async function run({ id, job, input }: ChildRequest & { type: 'run' }): Promise<void> {
    const caller = new AbortController()
    running.set(id, caller)
    try {
      const work = (jobs as Record<string, HostJob>)[job]
      const output = await work?.({ ctx, leftOut, signal: caller.signal }, input)
      send({ type: 'output', id, output })
    } catch (error) {
      const code = isErrandError(error) ? error.code : 'internal-error'
      send({ type: 'error', id, code, message: messageOf(error) })
    } finally {
      running.delete(id)
    }
  }

  process.on('message', (request: ChildRequest) => {
    if (request.type === 'run') background('errand', request.job, run(request))
    else if (request.type === 'abort') running.get(request.id)?.abort()
    // DSH's own `appExit` would wait for any timer that a plugin has left running.
    else stop(ctx).then(() => process.exit(0), exit)
  })
}

async function apply(ctx: Context, { leftOut }: RowConfig): Promise<void> {
  tieToCommand()
  entryOf(ctx).options.disabled = false
  // Before 0.2, DSH would start a watcher, and reload rows under the run when the profile is edited.
  if (!ctx.get('profileContext')) ctx.provide('hmr', { registerConfig: async () => () => {} })

  // A plugin may well need the web app, or a port that the running host has.
  const idle = (await otherRows(ctx)).filter(isIdle)
  const failed = (await Promise.all(idle.map(failureOf))).flat()
  const restore = hideFromBootCheck(idle)

  async function afterBoot(): Promise<void> {
    await rowsLoaded(ctx.root)
    await nextTurn()
    await pluginsSettled(ctx.root)
    // DSH has unloaded this row, and is about to throw.
    if (ctx.fiber.uid === null) return
    restore()
    process.off('uncaughtException', refuse)
    serve(ctx.root, [...leftOut, ...failed])
    send({ type: 'booted', failed })
  }
  afterBoot().catch(refuse)
}

/** One default export, which keeps its name in whichever chunk of a build this ends up. */
export default { name: 'errand-command', url: import.meta.url, apply }
