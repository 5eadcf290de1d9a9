/** Runs one job in a process of its own, which a plugin may crash, hang or exit. */
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { Dsh } from '@dsh-errand/dsh-install'
import { tail } from '@dsh-errand/plugin-kit'
import {
  JOB_VARIABLE,
  PROBE,
  type ProbeJobs,
  type ProbeProgress,
  type JobRequest,
  type ProbeOutcome,
} from './probe/protocol.ts'
import { writeProfile, type ScratchProfile } from './scratch.ts'

export interface RunOptions {
  /** How long one stage, such as the boot or the turn, may take. Default: a minute. */
  timeoutMs?: number
  /** Variables for the engine, which otherwise gets none of this process's keys. */
  env?: Record<string, string>
  signal?: AbortSignal
  /** Gets what the engine and its plugins print. */
  onOutput?: (text: string) => void
}

interface ProbeRun {
  command: Dsh['command']
  /** Holds the home, and all else that the run writes. */
  folder: string
  /** What the profile has beside the probe. */
  profile?: Partial<ScratchProfile>
  args?: string[]
}

const PROFILE = 'compat'
/** Nothing else is inherited, so no key reaches the engine. */
const INHERITED = /^(?:PATH|PATHEXT|SYSTEMROOT|COMSPEC|LANG|LC_ALL|TZ)$/iu
const KEPT_OUTPUT = 32_000
/** For what is still on its way from stderr when the process has ended. */
const DRAIN_MS = 2000

function environmentOf(folder: string): NodeJS.ProcessEnv {
  const [user, temp] = [join(folder, 'user'), join(folder, 'temp')]
  for (const dir of [user, temp, join(folder, 'work')]) mkdirSync(dir, { recursive: true })
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    HOME: user,
    USERPROFILE: user,
    TMPDIR: temp,
    TEMP: temp,
    DSH_HOME: join(folder, 'home'),
    DSH_TELEMETRY_DISABLED: '1',
    NODE_NO_WARNINGS: '1',
  }
}

/**
 * The profile with the probe as its first bundle. The probe must be in place before DSH imports any
 * row, and the executable takes no `--import`. DSH evaluates `disabled` just that early.
 */
function withProbe(url: string, profile: Partial<ScratchProfile> = {}): ScratchProfile {
  const file = JSON.stringify(fileURLToPath(url))
  const load = `process.getBuiltinModule('module').createRequire(${file})(${file})`
  const disabled = { __jsExpr: `(globalThis['${PROBE}'] || ${load}, globalThis['${PROBE}'](ctx))` }
  const manifest = { name: PROBE, version: '1.0.0', dsh: { bundle: { patch: 'patch.yml' } } }
  return {
    bundles: [PROBE, ...(profile.bundles ?? [])],
    links: profile.links ?? {},
    files: {
      ...profile.files,
      [`node_modules/${PROBE}/package.json`]: manifest,
      [`node_modules/${PROBE}/patch.yml`]: [
        { insert: [{ id: PROBE, name: `cordis:${PROBE}`, disabled }] },
      ],
    },
  }
}

/** Ends the process with all that it started. */
function end(child: ChildProcess): void {
  try {
    if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL')
  } catch {
    // The group is gone already, or the system has no process groups.
    child.kill('SIGKILL')
  }
}

/** Leaves out what differs from run to run, and the frames of a stack that are not the plugin's. */
function tidy(text: string, folder: string, pluginDir: string | undefined): string {
  const own = pluginDir && pathToFileURL(pluginDir).href
  const isKept = (line: string) =>
    !/^\s+at /u.test(line) || (own && line.includes(own) && !line.includes(`${own}/node_modules/`))
  const lines = text.replaceAll(folder, '<temp>').split('\n').filter(isKept)
  return [...new Set(lines)].join('\n').trim()
}

export async function runProbe<Job extends keyof ProbeJobs>(
  request: JobRequest<Job>,
  { command: [program, ...launcher], folder, profile, args = [] }: ProbeRun,
  { timeoutMs = 60_000, env, signal, onOutput }: RunOptions,
): Promise<ProbeOutcome<Job>> {
  const { PROBE_URL } = await import('./probe/main.ts')
  signal?.throwIfAborted()
  const jobFile = join(folder, 'job.json')
  writeFileSync(jobFile, JSON.stringify(request))
  writeProfile(join(folder, 'home', 'profiles', PROFILE), withProbe(PROBE_URL, profile))
  const child = spawn(program, [...launcher, '--profile', PROFILE, ...args], {
    env: { ...env, ...environmentOf(folder), [JOB_VARIABLE]: jobFile },
    cwd: join(folder, 'work'),
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    detached: true,
  })

  const result: ProbeOutcome<Job>['result'] = {}
  const last: ProbeProgress<Job> = { stage: 'boot' }
  let stderr = ''
  let timedOut = false
  const stop = () => end(child)
  const timer = setTimeout(() => {
    timedOut = true
    stop()
  }, timeoutMs)
  child.stdout?.setEncoding('utf8').on('data', (text: string) => onOutput?.(text))
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr = tail(stderr + text, KEPT_OUTPUT)
    onOutput?.(text)
  })
  const [, , , input] = child.stdio
  if (!(input instanceof Readable)) throw new Error('The probe has no channel.')
  const channel = createInterface({ input }).on('line', (line) => {
    const progress: ProbeProgress<Job> = JSON.parse(
      line.replaceAll(JSON.stringify(folder).slice(1, -1), '<temp>'),
    )
    if (last.error === undefined) Object.assign(last, progress)
    Object.assign(result, progress.result)
    if (progress.stage) timer.refresh()
  })

  const closed = new Promise((resolve) => child.on('close', resolve))
  signal?.addEventListener('abort', stop)
  // A process that the plugin detached may hold stdout open, so only the channel is waited for.
  const [[code, killedBy]] = await Promise.all([
    once(child, 'exit'),
    once(channel, 'close'),
  ]).finally(() => {
    clearTimeout(timer)
    signal?.removeEventListener('abort', stop)
    stop()
  })
  signal?.throwIfAborted()
  if (last.done) return { result }

  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })])
  const ended = timedOut
    ? `It did not finish within ${timeoutMs / 1000} s.`
    : `DSH exited with ${killedBy ?? `code ${code}`}.\n${stderr}`
  const message = tidy(last.error ?? ended, folder, request.settings.plugin?.dir)
  return { result, failure: { stage: last.stage ?? 'boot', message, timedOut } }
}
