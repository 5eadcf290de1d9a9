import { cpSync, lstatSync, rmSync } from 'node:fs'
import { sep } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { onCleanUp } from '../clean-up.ts'
import { hostEnv } from '../dsh.ts'
import { changeRows, writePatch, writeProfile, type ProfileOptions } from '../profile.ts'
import { scratchDir } from '../scratch.ts'
import { boundTo, runIn, type ProcessScope } from './process-scope.ts'
import { composeRows, type InProcessRows } from './rows.ts'
import { createTree, type Tree } from './tree.ts'

export interface InProcessOptions extends InProcessRows, Pick<ProfileOptions, 'packages'> {
  /** The profile to write into the home, by default `base`. None has a web app. */
  profile?: string
  env?: NodeJS.ProcessEnv
  /** `DSH_HOME`. By default a scratch folder. */
  home?: string
  /** What `process.cwd()` gives the plugins. By default a scratch folder apart from the home. */
  cwd?: string
}

export interface InProcessHost {
  readonly home: string
  readonly profile: string
  readonly cwd: string
  /** The host's environment, for commands that are to work on the same home. */
  readonly env: NodeJS.ProcessEnv
  /** The root context. Each restart makes a new one. */
  readonly ctx: Context
  /** What the plugins have written to stderr, over all restarts. */
  readonly output: string
  /** Runs a function on the root context. `arg` and the result are copied as JSON. */
  evaluate<T, A = undefined>(run: (ctx: Context, arg: A) => T, arg?: A): Promise<Awaited<T>>
  /**
   * Calls an operation. It needs the package `control`.
   * @example await host.call('tasks.get', { id })
   */
  call(operation: string, input?: object): Promise<unknown>
  /** Changes the rows. Each key given replaces the earlier one, and `config` does so row by row. */
  update(rows: InProcessRows): Promise<void>
  /** Unloads every plugin. Does nothing to a host that has ended. */
  stop(): Promise<void>
  /**
   * Stops the host, and puts its home back as it was at the moment of the call, which is what a
   * SIGKILL leaves there. What the plugins do elsewhere as they unload is not undone.
   */
  crash(): Promise<void>
  /** Stops the host if it runs, and starts it on the same home, with any changes to its rows. */
  restart(rows?: InProcessRows): Promise<void>
}

/** The scopes of the hosts that run. */
const running = new Set<ProcessScope>()

const asJson = <T>(value: T): T => JSON.parse(JSON.stringify({ value })).value

function copyFiles(from: string, to: string): void {
  const filter = (path: string) => !lstatSync(path).isSocket()
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter })
}

/**
 * Runs plugins on real Cordis in this process, with no DSH, and resolves once they have settled.
 * @example const host = await startInProcess({ packages: ['task-store', 'tasks', 'control'] })
 */
export async function startInProcess(options: InProcessOptions = {}): Promise<InProcessHost> {
  const { profile = 'base', packages = [], home = scratchDir(), cwd = scratchDir() } = options
  const profileDir = writeProfile(home, options)
  const variables = Object.entries({ ...hostEnv(home), ...options.env })
  const env = Object.fromEntries(variables.filter(([, value]) => value !== undefined))

  let rows: InProcessRows = options
  let output = ''
  let tree: Tree | undefined
  const scope: ProcessScope = { cwd, env, onOutput: (text) => (output += text) }

  function current(): Tree {
    if (!tree) throw new Error(`This host has stopped.\n${output}`)
    return tree
  }

  const applyRows = () =>
    runIn(scope, () => current().apply(composeRows(packages, rows), rows.plugins))

  function change(changes: InProcessRows): void {
    rows = changeRows(rows, changes)
    writePatch(profileDir, rows)
  }

  async function start(): Promise<void> {
    tree = await runIn(scope, () => createTree(profileDir))
    running.add(scope)
    try {
      await applyRows()
    } catch (error) {
      await stop()
      throw error
    }
  }

  async function stop(): Promise<void> {
    const stopping = tree
    tree = undefined
    await runIn(scope, () => stopping?.dispose())
    running.delete(scope)
  }

  async function crash(): Promise<void> {
    const store = current().ctx.get('errandStore')
    const isShared = [...running].some((other) => other !== scope && other.env.DSH_HOME === home)
    if (isShared || (store && (store.cluster || !store.dataRoot.startsWith(home + sep)))) {
      throw new Error('Only a host whose store is its own, in its home, can crash in this process.')
    }
    const snapshot = scratchDir()
    copyFiles(home, snapshot)
    await stop()
    rmSync(home, { recursive: true })
    copyFiles(snapshot, home)
  }

  async function evaluate<T, A>(run: (ctx: Context, arg: A) => T, arg?: A): Promise<Awaited<T>> {
    return asJson(await runIn(scope, () => run(current().ctx, asJson(arg as A))))
  }

  onCleanUp(stop)
  await start()
  return {
    home,
    profile,
    cwd,
    env,
    get ctx() {
      return boundTo(scope, current().ctx)
    },
    get output() {
      return output
    },
    evaluate,
    call: (operation, input = {}) =>
      evaluate((ctx) => {
        const control = ctx.get('errandControl')
        if (!control) throw new Error("Operations need the package 'control'.")
        return control.call(operation, asJson(input))
      }),
    async update(changes) {
      change(changes)
      await applyRows()
    },
    stop,
    crash,
    async restart(changes = {}) {
      await stop()
      change(changes)
      await start()
    },
  }
}
