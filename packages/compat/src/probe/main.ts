/** The probe. DSH loads it ahead of every row, and it runs one job. */
import { readFileSync, writeSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { readBrowserHalf } from './jobs/browser.ts'
import { compose } from './jobs/compose.ts'
import { refuseNetwork, useEnginePackages } from './confine.ts'
import { describe } from './jobs/describe.ts'
import { PluginTree } from './plugin-tree.ts'
import { watchLaunch } from './launch/launch.ts'
import {
  JOB_VARIABLE,
  PROBE,
  type ProbeJobs,
  type JobRequest,
  type SendProgress,
} from './protocol.ts'
import { slice } from './jobs/slice.ts'
import { startEachAlone } from './jobs/solo.ts'

/** The file that holds this module, wherever a bundler has put it. */
export const PROBE_URL = import.meta.url

type AnyJobRequest = { [Job in keyof ProbeJobs]: JobRequest<Job> }[keyof ProbeJobs]

const CHANNEL = 3

/** Synchronous, since the process may be about to exit. */
const send: SendProgress<keyof ProbeJobs> = (progress) =>
  writeSync(CHANNEL, `${JSON.stringify(progress)}\n`)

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
      () => send({ done: true }),
      (error: unknown) => send({ error: explain(error) }),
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
async function withoutProfile(
  root: Context,
  request: Exclude<AnyJobRequest, JobRequest<'launch'>>,
) {
  // They start code without what it expects, so what it drops proves nothing.
  process.removeAllListeners('unhandledRejection')
  process.removeAllListeners('uncaughtException').on('uncaughtException', () => {})
  if (request.job === 'describe') return describe(send)
  if (request.job === 'compose') return compose(request.input, send)
  if (request.job === 'slice')
    return slice({ ...request.settings, launcher: root }, request.input, send)
  if (request.job === 'browser') return readBrowserHalf(request.input, send)
  return startEachAlone({ ...request.settings, launcher: root }, request.input, send)
}

function runJob(root: Context, request: AnyJobRequest): void {
  const refused = new Set<string>()
  followParent()
  if (request.job !== 'describe') useEnginePackages(request.settings)
  refuseNetwork((host) => send({ result: { refused: [...refused.add(host)].toSorted() } }))
  new PluginTree(root, []).loader.builtins[PROBE] = () => {
    if (request.job === 'launch') return undefined
    finish(withoutProfile(root, request))
    return new Promise(() => {})
  }
  if (request.job !== 'launch') return
  process.on('uncaughtExceptionMonitor', (error) => send({ error: explain(error) }))
  finish(watchLaunch(root, request.settings, request.input, send))
}

const jobFile = process.env[JOB_VARIABLE]
// The check loads this module too, to learn where it is.
if (jobFile) {
  delete process.env[JOB_VARIABLE]
  let started = false
  // Its result is the `disabled` of the probe's row, which DSH asks for again and again.
  Reflect.set(globalThis, PROBE, ({ root }: Context) => {
    if (!started) {
      started = true
      runJob(root, JSON.parse(readFileSync(jobFile, 'utf8')))
    }
    return false
  })
}
