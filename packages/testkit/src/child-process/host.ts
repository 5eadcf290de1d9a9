import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { dshAtLeast, dshCommand, hostEnv } from '../dsh.ts'
import { spawnHost, type Exit, type HostProcess } from './spawn.ts'
import { logIn } from './login.ts'
import {
  changeRows,
  writePatch,
  writeProfile,
  type PatchEntry,
  type ProfileOptions,
  type Rows,
} from '../profile.ts'
import { scratchDir } from '../scratch.ts'

export interface HostOptions extends ProfileOptions {
  /** Without one the host has no key, whatever this process's environment holds. */
  model?: { env: Record<string, string> }
  env?: NodeJS.ProcessEnv
  /** `DSH_HOME`. By default a scratch folder. */
  home?: string
  /** Boots the profile that `home` has already, and leaves its files alone. */
  installed?: boolean
  /** DSH's working directory. By default a scratch folder apart from the home. */
  cwd?: string
  /** The web app's port. By default each start takes any free one. */
  port?: number
  /** The Node binary to run DSH on. By default this process's. */
  node?: string
  /** The `bin.js` or the executable of the DSH to run. By default `dshBin()`. */
  dsh?: string
}

export interface Host {
  readonly home: string
  readonly profile: string
  readonly cwd: string
  /** The host's environment, for commands that are to work on the same home and model. */
  readonly env: NodeJS.ProcessEnv
  readonly pid: number | undefined
  /** The web app's origin. Reading it throws in a profile with no web app. */
  readonly url: string
  /** The address that logs a browser in. On a DSH with no login it is `url`. */
  readonly loginUrl: string
  /** The `Cookie` header of a browser that has logged in. */
  readonly cookie: string
  /** Requests a path of the web app, logged in. */
  fetch(path: string, init?: RequestInit): Promise<Response>
  /** Everything printed to stdout and stderr, over all restarts. */
  readonly output: string
  /** Resolves when the current process has ended. */
  readonly exited: Promise<Exit>
  /**
   * Runs a function inside the host, on its root context. The function goes as source text, so it
   * sees none of the test's variables. `arg` and the result go as JSON; an error keeps its `code`.
   * @example await host.evaluate((ctx, id) => ctx.errandTasks.get(id), task.id)
   */
  evaluate<T, A = undefined>(run: (ctx: Context, arg: A) => T, arg?: A): Promise<Awaited<T>>
  /**
   * Edits the profile's patch and waits until the host has applied it. Each key given replaces the
   * earlier one, except `config`, which does so row by row.
   * @example await host.update({ disabled: ['errand-tasks'] })
   */
  update(rows: Rows): Promise<void>
  /** SIGTERM. Does nothing to a host that has ended. */
  stop(): Promise<Exit>
  /** SIGKILL. */
  kill(): Promise<Exit>
  /** Stops the host if it runs, and starts it on the same home, with any changes to its rows. */
  restart(rows?: Rows): Promise<void>
}

/** Adds the probe by `--patch`, which keeps it out of other commands that boot the profile. */
function probePatch(dsh: string | undefined): string {
  const file = join(scratchDir(), 'probe.yml')
  const name = pathToFileURL(
    createRequire(import.meta.url).resolve('@dsh-errand/testkit/probe'),
  ).href
  const entries: PatchEntry[] = [{ insert: [{ id: 'testkit-probe', name }] }]
  // DSH 0.2 waits 2 s for an edit to be complete. Ours are moved into place whole.
  if (dshAtLeast('0.2.0', dsh)) {
    entries.push({ id: 'hmr', config: { root: [], awaitWriteFinish: false } })
  }
  writeFileSync(file, JSON.stringify(entries))
  return file
}

/**
 * Starts real DSH in a child process, and resolves once every plugin has settled and the host has
 * answered a request. If DSH exits, or a row fails to start, it rejects with the output.
 * @example const host = await startHost({ packages: ['task-store', 'tasks'], model })
 */
export async function startHost(options: HostOptions = {}): Promise<Host> {
  const { profile = 'base', home = scratchDir(), cwd = scratchDir(), port = 0 } = options
  const profileDir = join(home, 'profiles', profile)
  if (!options.installed) writeProfile(home, options)
  const env = { ...hostEnv(home), ...options.model?.env, ...options.env }
  const args = ['--profile', profile, '--patch', probePatch(options.dsh)]
  if (profile === 'web') args.push('--no-open', '--port', String(port))

  let rows: Rows = options
  let output = ''
  let login: { url: string; cookie: string } | undefined
  let current: HostProcess

  async function start(): Promise<void> {
    const command = dshCommand(options.dsh, options.node)
    command.push(...args)
    current = spawnHost({ command, cwd, env, onOutput: (text) => (output += text) })
    const url = await current.ready()
    if (url !== undefined) login = { url, cookie: await logIn(url) }
  }

  function web() {
    if (!login) throw new Error("This host has no web app. Pass `profile: 'web'`.")
    return login
  }

  function change(changes: Rows): void {
    if (options.installed) throw new Error('The patch of an installed profile is left alone.')
    rows = changeRows(rows, changes)
  }

  await start()
  return {
    home,
    profile,
    cwd,
    env,
    get pid() {
      return current.pid
    },
    get url() {
      return new URL(web().url).origin
    },
    get loginUrl() {
      return web().url
    },
    get cookie() {
      return web().cookie
    },
    fetch(path, init) {
      const headers = new Headers(init?.headers)
      headers.set('cookie', web().cookie)
      return fetch(new URL(path, web().url), { ...init, headers })
    },
    get output() {
      return output
    },
    get exited() {
      return current.exited
    },
    evaluate: (run, arg) => current.ask({ type: 'evaluate', source: String(run), arg }),
    async update(changes) {
      change(changes)
      // An idle row shows which edit the host has read. Its watcher drops a change that comes
      // right after another, so the edit is written until it shows.
      const marker = `testkit-edit-${randomUUID()}`
      const patch = [
        ...(rows.patch ?? []),
        { insert: [{ id: marker, name: marker, disabled: true }] },
      ]
      do {
        writePatch(profileDir, { ...rows, patch })
        await sleep(100)
      } while (!(await current.ask<boolean>({ type: 'applied', marker })))
    },
    stop: () => current.end('SIGTERM'),
    kill: () => current.end('SIGKILL'),
    async restart(changes) {
      await current.end('SIGTERM')
      if (changes) {
        change(changes)
        writePatch(profileDir, rows)
      }
      await start()
    },
  }
}
