import { spawn } from 'node:child_process'
import { addAbortListener, once } from 'node:events'
import { devNull } from 'node:os'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, ErrandError, formatDuration } from '@dsh-errand/plugin-kit'
import type { Narrowed } from '@dsh-errand/secrets'

/** Variables that point git at another repository, as they do when DSH is started from a hook. */
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|PREFIX|NAMESPACE)$/u

const CONFIG = {
  // A step can write the programs that these name.
  'core.hooksPath': devNull,
  'core.fsmonitor': 'false',
  'core.fsync': 'all',
  'core.filesRefLockTimeout': '5000',
  'core.packedRefsTimeout': '5000',
  'gc.auto': '0',
  'maintenance.auto': 'false',
}

const MAX_MS = 60 * 60_000
const TICK_MS = 250
const KEPT_ERROR_CHARACTERS = 4000

export type GitInput = string | Buffer | AsyncIterable<Buffer>

export interface GitOptions {
  dir: string
  signal: AbortSignal
  /** An undefined value removes the variable. */
  env?: Record<string, string | undefined>
  config?: Record<string, string>
  /** Reaching a remote runs programs that the config names, also to fetch a missing object. */
  online?: boolean
  timeoutMs?: number
  /** Wraps a command line in the sandbox. */
  confine?: (argv: string[]) => Promise<Narrowed>
}

function endGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, signal)
  } catch {
    // None of its processes is left.
  }
}

/** Git in one directory. Unless its options say so, it has no hook, network or prompt. */
export class Git {
  readonly #options: GitOptions

  constructor(options: GitOptions) {
    this.#options = options
  }

  with(more: Partial<GitOptions>): Git {
    const { env, config } = this.#options
    const merged = { env: { ...env, ...more.env }, config: { ...config, ...more.config } }
    return new Git({ ...this.#options, ...more, ...merged })
  }

  #spawn([program = '', ...args]: string[]) {
    const { env, online } = this.#options
    const inherited = Object.entries(process.env).filter(([it]) => !REPOSITORY_VARIABLES.test(it))
    return spawn(program, args, {
      env: {
        ...Object.fromEntries(inherited),
        GIT_TERMINAL_PROMPT: '0',
        ...(!online && { GIT_ALLOW_PROTOCOL: 'none' }),
        ...env,
      },
      // With a group of its own it has no terminal for ssh to ask on, and its hooks end with it.
      detached: process.platform !== 'win32',
      windowsHide: true,
    })
  }

  async *#run(argv: string[], command: string, input: GitInput): AsyncGenerator<Buffer> {
    const { dir, signal, confine, timeoutMs = MAX_MS } = this.#options
    signal.throwIfAborted()
    const child = this.#spawn(argv)
    if (child.pid === undefined) {
      const [error] = await once(child, 'error')
      if (codeOf(error) !== 'ENOENT') throw error
      throw new ErrandError('git-not-found', 'A checkout needs git on the PATH.')
    }
    const { pid } = child
    const [exited, closed] = [once(child, 'exit'), once(child, 'close')]
    let [stderr, isStopped] = ['', false]
    const stop = () => {
      isStopped = true
      endGroup(pid, 'SIGTERM')
    }
    // It counts ticks, so that time in which the host was frozen is not held against git.
    let leftMs = timeoutMs
    const timer = setInterval(() => (leftMs -= TICK_MS) <= 0 && stop(), TICK_MS)
    const aborting = addAbortListener(signal, stop)
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-KEPT_ERROR_CHARACTERS)
    })
    // Git may exit without reading its input. Its exit code then says what went wrong.
    const fed = pipeline(Readable.from(input), child.stdin).catch((error: unknown) => error)
    try {
      yield* child.stdout
      await exited
      if (child.exitCode === 0) return
      // A daemon that it started may hold stderr open for good.
      await Promise.race([closed, sleep(1000, undefined, { ref: false })])
      signal.throwIfAborted()
      const source = await fed
      if (codeOf(source) === 'git-failed') throw source
      const cause = isStopped ? `it took over ${formatDuration(timeoutMs)}` : stderr.trim()
      const message = `git ${command} failed in ${dir}: ${cause || `exit code ${child.exitCode}`}`
      throw new ErrandError('git-failed', message)
    } finally {
      clearInterval(timer)
      aborting[Symbol.dispose]()
      if (confine || child.exitCode === null) endGroup(pid, 'SIGKILL')
      child.stderr.destroy()
    }
  }

  /** What it prints, as it comes. A failure is thrown after the last of it. */
  async *stream(args: string[], input: GitInput = ''): AsyncGenerator<Buffer> {
    const { dir, config, confine } = this.#options
    const settings = Object.entries({ ...CONFIG, ...config }).flatMap(([key, value]) => {
      if (!key.includes('=')) return ['-c', `${key}=${value}`]
      throw new ErrandError('git-failed', `The git setting ${key} has "=" in its name.`)
    })
    const argv = ['git', '-C', dir, ...settings, ...args]
    const confined = await confine?.(argv)
    try {
      yield* this.#run(confined?.argv ?? argv, args[0] ?? '', input)
    } finally {
      confined?.release()
    }
  }

  async text(args: string[], input?: GitInput): Promise<string> {
    return (await buffer(this.stream(args, input))).toString().replace(/\r?\n$/u, '')
  }

  async lines(args: string[], input?: GitInput): Promise<string[]> {
    return (await this.text(args, input)).split('\n').filter((line) => line !== '')
  }

  /** Records that end in NUL. Each character is one byte, since a path need not be UTF-8. */
  async records(args: string[], input?: GitInput): Promise<string[]> {
    return (await buffer(this.stream(args, input))).toString('latin1').split('\0').slice(0, -1)
  }

  /** For questions that git answers with its exit code: undefined when it says no. */
  async ask(args: string[], input?: GitInput): Promise<string | undefined> {
    try {
      return await this.text(args, input)
    } catch (error) {
      if (codeOf(error) === 'git-failed') return undefined
      throw error
    }
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask(['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`])
  }

  /** Runs `rev-list`, and gives each commit with its parents. `revisions` are for its `--stdin`. */
  async parents(args: string[], revisions: string[]): Promise<Map<string, string[]>> {
    const lines = await this.lines(['rev-list', '--parents', ...args], asLines(revisions))
    return new Map(lines.map((line) => line.split(' ')).map(([id = '', ...rest]) => [id, rest]))
  }

  async isAncestor(commit: string, of: string): Promise<boolean> {
    return (await this.ask(['merge-base', '--is-ancestor', commit, of])) !== undefined
  }

  /** The refs under these prefixes, each with the id that it holds. */
  async refs(...prefixes: string[]): Promise<Map<string, string>> {
    const format = '--format=%(refname) %(objectname)'
    const lines = await this.lines(['for-each-ref', format, ...prefixes])
    return new Map(lines.map((line) => line.split(' ') as [string, string]))
  }
}

export const asLines = (lines: Iterable<string>) => Array.from(lines, (it) => `${it}\n`).join('')

/** The reverse of {@link Git.records}. */
export const asRecords = (records: string[]) =>
  Buffer.from(records.map((record) => `${record}\0`).join(''), 'latin1')

/** A path from {@link Git.records}, for people. */
export const readable = (path: string) => Buffer.from(path, 'latin1').toString()
