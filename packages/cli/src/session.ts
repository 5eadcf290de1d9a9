import { setTimeout as sleep } from 'node:timers/promises'
import { dshAt, findDsh, type Dsh } from '@dsh-errand/dsh-install'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { dshHome, resolvePath } from '@dsh-errand/plugin-kit/files'
import { EXIT, type Cli, type OwnHost, type Place } from './cli.ts'
import { SIGNALS } from './host/protocol.ts'
import { findRunningHost } from './host/running.ts'
import { guarded } from './inside-task.ts'
import type { MainOptions, Preparation } from './options.ts'
import { Terminal } from './terminal.ts'
import { noteUnused } from './unused-flags.ts'

export interface GlobalFlags {
  home?: string
  profile?: string
  patch?: string[]
  dsh?: string
  json?: boolean
}

const SHUTDOWN_MS = 15_000
/** npm passes on a Ctrl-C that the terminal has sent here already. */
const ECHO_MS = 1000

function listenForSignals(terminal: Terminal, defer: (undo: () => unknown) => void) {
  const stop = new AbortController()
  let firstAt = 0
  const onSignal = (name: string) => {
    if (!stop.signal.aborted) {
      firstAt = performance.now()
      stop.abort(new ErrandError('interrupted', `Stopped by ${name}.`))
    } else if (performance.now() - firstAt > ECHO_MS) {
      terminal.note('errand: stopped without waiting.')
      process.exit(EXIT.incomplete)
    }
  }
  for (const name of SIGNALS) {
    process.on(name, onSignal)
    defer(() => process.off(name, onSignal))
  }
  /** For a signal that DSH got, which may be one that the terminal has sent here too. */
  const interrupt = (name: string) => stop.signal.aborted || onSignal(name)
  return { signal: stop.signal, interrupt }
}

/** One run of the command. `flags` are read late, since commands are built before they are parsed. */
export function openSession(options: MainOptions, flags: () => GlobalFlags) {
  const { cwd = process.cwd() } = options
  const terminal = new Terminal()
  const undos: (() => unknown)[] = []
  const defer = (undo: () => unknown) => undos.unshift(undo)
  const { signal, interrupt } = listenForSignals(terminal, defer)
  let prepared: Preparation = {}
  const used = new Set<string>()
  const use = <Name extends keyof GlobalFlags>(name: Name) => {
    used.add(name)
    return flags()[name]
  }
  const place = (): Place => ({
    cwd,
    get home() {
      return resolvePath(use('home') ?? options.home ?? dshHome(), cwd)
    },
    get profile() {
      return use('profile') ?? options.profile ?? 'web'
    },
    get patches() {
      const typed = (use('patch') ?? []).map((file) => resolvePath(file, cwd))
      return [...(prepared.patches ?? []), ...typed]
    },
  })

  function noteUnusedFlags(): void {
    const unused = Object.entries(flags()).filter(([name]) => name !== 'json' && !used.has(name))
    const why = connected ? 'the running host did the work' : 'this command boots no profile'
    noteUnused(cli, Object.fromEntries(unused), why)
  }

  async function locate(): Promise<Dsh> {
    const { home } = place()
    const named = (await options.dsh?.(home, use('dsh'))) ?? use('dsh')
    return findDsh(home, named === undefined ? undefined : await dshAt(resolvePath(named, cwd)))
  }

  async function boot(): Promise<OwnHost> {
    const { bootOwnHost, requireProfile } = await import('./host/own.ts')
    prepared = (await options.prepare?.(place())) ?? {}
    defer(() => prepared.dispose?.())
    requireProfile(place())
    const host = await bootOwnHost(cli, await cli.dsh(), interrupt)
    defer(() => host.stop())
    return guarded(host)
  }

  let connected = false
  let found: Promise<Dsh> | undefined
  let booted: Promise<OwnHost> | undefined
  const cli: Cli = {
    get json() {
      return flags().json === true
    },
    cwd,
    signal,
    interactive: terminal.interactive,
    exitCode: EXIT.ok,
    resolve: (path) => resolvePath(path, cwd),
    print(value, text) {
      terminal.endLine()
      if (cli.json) terminal.json(value)
      else if (text !== '') terminal.out(text.endsWith('\n') ? text : `${text}\n`)
    },
    out: (text) => terminal.out(text),
    exact: (text) => terminal.exact(text),
    note: (line) => terminal.note(line),
    progress: (label, text) => terminal.progress(label, text),
    ask: (prompt, own) => terminal.ask(prompt, own ? AbortSignal.any([signal, own]) : signal),
    place,
    dsh: () => (found ??= locate()),
    boot: () => (booted ??= boot()),
    async connect() {
      const { home, profile } = place()
      const running = await findRunningHost(home, profile, flags().profile !== undefined)
      signal.throwIfAborted()
      connected = running !== undefined
      return running ? guarded(running) : cli.boot()
    },
  }

  async function close(): Promise<void> {
    for (const undo of undos) {
      // A plugin that never finishes unloading must not keep the command from ending.
      const patience = new AbortController()
      try {
        await Promise.race([sleep(SHUTDOWN_MS, undefined, { signal: patience.signal }), undo()])
      } catch (error) {
        terminal.note(`errand: while shutting down: ${messageOf(error)}`)
      }
      patience.abort()
    }
    await terminal.flush()
  }
  return { cli, noteUnusedFlags, close }
}
