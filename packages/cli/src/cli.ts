import { setTimeout as sleep } from 'node:timers/promises'
import { isatty } from 'node:tty'
import { dshAt, findDsh, type Dsh } from '@dsh-errand/dsh-install'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { dshHome, resolvePath } from '@dsh-errand/plugin-kit/files'
import { noteUnused } from './flags.ts'
import type { HostClient, OwnHost } from './host/host.ts'
import { SIGNALS } from './host/protocol.ts'
import { findRunningHost } from './host/running.ts'
import { guarded } from './inside-task.ts'
import type { MainOptions, Preparation } from './options.ts'
import { Terminal } from './terminal.ts'

export const EXIT = {
  ok: 0,
  /** The subject failed: a run, a call or a check. */
  failed: 1,
  /** There is no answer, because of bad usage or set-up. */
  unusable: 2,
  /** It waits for input, or was not fully checked. */
  incomplete: 3,
} as const

interface GlobalFlags {
  home?: string
  profile?: string
  patch?: string[]
  dsh?: string
  json?: boolean
}

const SHUTDOWN_MS = 15_000
/** npm passes on a Ctrl-C that the terminal has sent here already. */
const ECHO_MS = 1000

/** One run of the command: its terminal, its global flags, and the DSH that it works with. */
export class Cli extends Terminal {
  /** One of {@link EXIT}. An error that escapes a command gives `unusable`. */
  exitCode: number = EXIT.ok
  /** Where the command was typed. */
  readonly cwd: string
  readonly #stop = new AbortController()
  /** Aborts on Ctrl-C, SIGTERM or its terminal's SIGHUP. A second one ends the process at once. */
  readonly signal = this.#stop.signal
  readonly #options: MainOptions
  readonly #flags: () => GlobalFlags
  readonly #usedFlags = new Set(['json'])
  readonly #disposers: (() => unknown)[] = []
  /** Node undoes what `nohup` does to SIGHUP, but not that it takes the terminal away. */
  readonly #hasTerminal = [0, 1, 2].some(isatty)
  #prepared: Preparation = {}
  #stoppedAt = 0
  #usedRunningHost = false
  #dsh: Promise<Dsh> | undefined
  #ownHost: Promise<OwnHost> | undefined

  /** `flags` are read late, since commands are built before they are parsed. */
  constructor(options: MainOptions, flags: () => GlobalFlags) {
    super()
    this.cwd = options.cwd ?? process.cwd()
    this.#options = options
    this.#flags = flags
    for (const name of SIGNALS) {
      process.on(name, this.#onSignal)
      this.#disposers.push(() => process.off(name, this.#onSignal))
    }
  }

  get json(): boolean {
    return this.#flags().json === true
  }

  get home(): string {
    return this.resolve(this.#useFlag('home') ?? this.#options.home ?? dshHome())
  }

  get profile(): string {
    return this.#useFlag('profile') ?? this.#options.profile ?? 'web'
  }

  /** The patch files to apply last: those that a boot has prepared, and those of `--patch`. */
  get patches(): string[] {
    const typed = (this.#useFlag('patch') ?? []).map((file) => this.resolve(file))
    return [...(this.#prepared.patches ?? []), ...typed]
  }

  /** The absolute path of one that was typed. */
  resolve(path: string): string {
    return resolvePath(path, this.cwd)
  }

  /** The result, on stdout: `value` with `--json`, and otherwise `text`. */
  print(value: unknown, text: string): void {
    this.endLine()
    if (this.json) this.outJson(value)
    else if (text !== '') this.out(text.endsWith('\n') ? text : `${text}\n`)
  }

  /** It also gives up when the command is stopped. */
  override ask(prompt: string, signal = this.signal): Promise<string | undefined> {
    return super.ask(prompt, AbortSignal.any([this.signal, signal]))
  }

  /** The DSH that `boot()` uses. */
  dsh(): Promise<Dsh> {
    return (this.#dsh ??= this.#findDsh())
  }

  /** Has DSH boot the profile, with no listeners. It is shut down after the command. */
  boot(): Promise<OwnHost> {
    return (this.#ownHost ??= this.#boot())
  }

  /** The home's running host if there is one, and otherwise `boot()`. */
  async connect(): Promise<HostClient> {
    const isProfileNamed = this.#flags().profile !== undefined
    const running = await findRunningHost(this.home, this.profile, isProfileNamed)
    this.signal.throwIfAborted()
    this.#usedRunningHost = running !== undefined
    return running ? guarded(running) : this.boot()
  }

  /** Connects, and calls one operation. Ctrl-C ends the wait for it. */
  async call<Output>(operation: string, input?: object): Promise<Output> {
    return (await this.connect()).call<Output>(operation, input, this.signal)
  }

  /** Names the global flags that were given and never read. */
  noteUnusedFlags(): void {
    const unused = Object.entries(this.#flags()).filter(([name]) => !this.#usedFlags.has(name))
    const why = this.#usedRunningHost
      ? 'the running host did the work'
      : 'this command boots no profile'
    noteUnused(this, Object.fromEntries(unused), why)
  }

  async close(): Promise<void> {
    for (const dispose of this.#disposers.toReversed()) {
      // A plugin that never finishes unloading must not keep the command from ending.
      const timeout = new AbortController()
      try {
        await Promise.race([sleep(SHUTDOWN_MS, undefined, { signal: timeout.signal }), dispose()])
      } catch (error) {
        this.note(`errand: while shutting down: ${messageOf(error)}`)
      }
      timeout.abort()
    }
    await this.flush()
  }

  #useFlag<Name extends keyof GlobalFlags>(name: Name): GlobalFlags[Name] {
    this.#usedFlags.add(name)
    return this.#flags()[name]
  }

  readonly #onSignal = (name: string): void => {
    if (name === 'SIGHUP' && !this.#hasTerminal) {
      this.note('errand: going on after SIGHUP.')
    } else if (!this.signal.aborted) {
      this.#stoppedAt = performance.now()
      this.#stop.abort(new ErrandError('interrupted', `Stopped by ${name}.`))
    } else if (performance.now() - this.#stoppedAt > ECHO_MS) {
      this.note('errand: stopped without waiting.')
      process.exit(EXIT.incomplete)
    }
  }

  async #findDsh(): Promise<Dsh> {
    const flag = this.#useFlag('dsh')
    const named = (await this.#options.dsh?.(this.home, flag)) ?? flag
    return findDsh(this.home, named === undefined ? undefined : await dshAt(this.resolve(named)))
  }

  async #boot(): Promise<OwnHost> {
    const { bootOwnHost } = await import('./host/own.ts')
    const { home, profile } = this
    this.#prepared = (await this.#options.prepare?.({ home, profile })) ?? {}
    this.#disposers.push(() => this.#prepared.dispose?.())
    // A signal that DSH got may be one that the terminal has sent here too.
    const host = await bootOwnHost(this, (name) => this.signal.aborted || this.#onSignal(name))
    this.#disposers.push(() => host.stop())
    return guarded(host)
  }
}
