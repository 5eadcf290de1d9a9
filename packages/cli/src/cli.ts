import type { Dsh } from '@dsh-errand/dsh-install'
import type { Jobs } from './host/jobs.ts'

export const EXIT = {
  ok: 0,
  /** The subject failed: a run, a call or a check. */
  failed: 1,
  /** There is no answer, because of bad usage or set-up. */
  unusable: 2,
  /** It waits for input, or was not fully checked. */
  incomplete: 3,
} as const

export interface Place {
  home: string
  profile: string
  cwd: string
  /** Patch files to apply last. */
  patches: string[]
}

/** A DSH whose operations can be called. */
export interface Host {
  /** Whether this command booted it, so that it ends with the command. */
  own: boolean
  /** Rejects with the operation's own code and message. An answer is recorded as given `via`. */
  call<Output = unknown>(
    operation: string,
    input?: unknown,
    signal?: AbortSignal,
    via?: string,
  ): Promise<Output>
  /** Has it run a task's tree. A running host does so unasked. */
  adopt(id: string): Promise<void>
}

export interface OwnHost extends Host {
  /** Runs a job inside it. */
  run<Name extends keyof Jobs>(
    job: Name,
    input: Parameters<Jobs[Name]>[1],
    signal?: AbortSignal,
  ): ReturnType<Jobs[Name]>
  stop(): Promise<void>
}

/** What a command works with. Whatever it writes is first made unable to drive the terminal. */
export interface Cli {
  readonly json: boolean
  /** Where the command was typed. */
  readonly cwd: string
  /** Aborts on Ctrl-C, SIGTERM or SIGHUP. A second one ends the process at once. */
  readonly signal: AbortSignal
  /** Whether a person can be asked. */
  readonly interactive: boolean
  /** One of {@link EXIT}. An error that escapes a command gives `unusable`. */
  exitCode: number
  /** The absolute path of one that was typed. */
  resolve(path: string): string
  /** The result, on stdout: `value` with `--json`, and otherwise `text`. */
  print(value: unknown, text: string): void
  /** More of a result that streams, on stdout. */
  out(text: string): void
  /** A result that a program will read, on stdout: unchanged, unless that is a terminal. */
  exact(text: string): void
  /** A line on stderr. */
  note(line: string): void
  /** More of a stream on stderr, with `label` before each of its lines. */
  progress(label: string, text: string): void
  /** Undefined if nobody can answer, on Ctrl-D, or when this or the command's signal aborts. */
  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined>
  /** What the flags name, with the patches that a boot has added. Reading one counts as using it. */
  place(): Place
  /** The DSH that `boot()` uses. */
  dsh(): Promise<Dsh>
  /** Has DSH boot the profile, with no listeners. It is shut down after the command. */
  boot(): Promise<OwnHost>
  /** The home's running host if there is one, and otherwise `boot()`. */
  connect(): Promise<Host>
}
