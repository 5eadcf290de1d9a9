/** The probe. DSH loads it ahead of every row, and it carries out one order. */
import { readFileSync, writeSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { readBrowserHalf } from './browser.ts'
import { compose } from './compose.ts'
import { refuseNetwork, useEnginePackages } from './confine.ts'
import { describe } from './describe.ts'
import { Tree } from './fibers.ts'
import { watchLaunch } from './launch.ts'
import { ORDER_VARIABLE, PROBE, type Jobs, type Order, type Tell } from './protocol.ts'
import { slice } from './slice.ts'
import { startEachAlone } from './solo.ts'

/** The file that holds this module, wherever a bundler has put it. */
export const PROBE_URL = import.meta.url

type AnyOrder = { [Job in keyof Jobs]: Order<Job> }[keyof Jobs]

const CHANNEL = 3

/** Synchronous, since the process may be about to exit. */
const tell: Tell<keyof Jobs> = (news) => writeSync(CHANNEL, `${JSON.stringify(news)}\n`)

/** The engine's audit joins errors in several ways, and an aggregate's own message names none. */
function explain(error: unknown): string {
  let cause = error
  while (cause instanceof Error && !(cause instanceof AggregateError) && cause.cause) {
    cause = cause.cause
  }
  if (!(cause instanceof AggregateError)) return messageOf(error)
  return cause.errors.map(explain).toSorted().join('\n')
}

function finish(work: Promise<unknown>): void {
  work
    .then(
      () => tell({ done: true }),
      (error: unknown) => tell({ error: explain(error) }),
    )
    .then(
      () => process.exit(),
      () => process.exit(1),
    )
}

/** The check ends this process. Should the check be killed first, it ends by itself. */
function followParent(): void {
  const parent = process.ppid
  setInterval(() => {
    if (process.ppid !== parent) process.kill(0, 'SIGKILL')
    // Where its boot fails, the executable only sets this, and the interval would keep it alive.
    if (process.exitCode) process.exit()
  }, 500)
}

/** The jobs that run no profile. The launcher waits on their row, and so never ends its boot. */
async function withoutProfile(root: Context, order: Exclude<AnyOrder, Order<'launch'>>) {
  // They start code without what it expects, so what it drops proves nothing.
  process.removeAllListeners('unhandledRejection')
  process.removeAllListeners('uncaughtException').on('uncaughtException', () => {})
  if (order.job === 'describe') return describe(tell)
  if (order.job === 'compose') return compose(order.input, tell)
  if (order.job === 'slice') return slice({ ...order.setting, launcher: root }, order.input, tell)
  if (order.job === 'browser') return readBrowserHalf(order.input, tell)
  return startEachAlone({ ...order.setting, launcher: root }, order.input, tell)
}

function carryOut(root: Context, order: AnyOrder): void {
  const refused = new Set<string>()
  followParent()
  if (order.job !== 'describe') useEnginePackages(order.setting)
  refuseNetwork((host) => tell({ result: { refused: [...refused.add(host)].toSorted() } }))
  new Tree(root, []).loader.builtins[PROBE] = () => {
    if (order.job === 'launch') return undefined
    finish(withoutProfile(root, order))
    return new Promise(() => {})
  }
  if (order.job !== 'launch') return
  process.on('uncaughtExceptionMonitor', (error) => tell({ error: explain(error) }))
  finish(watchLaunch(root, order.setting, order.input, tell))
}

const orderFile = process.env[ORDER_VARIABLE]
// The check loads this module too, to learn where it is.
if (orderFile) {
  delete process.env[ORDER_VARIABLE]
  let started = false
  // Its result is the `disabled` of the probe's row, which DSH asks for again and again.
  Reflect.set(globalThis, PROBE, ({ root }: Context) => {
    if (!started) {
      started = true
      carryOut(root, JSON.parse(readFileSync(orderFile, 'utf8')))
    }
    return false
  })
}
