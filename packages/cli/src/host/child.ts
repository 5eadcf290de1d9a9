import { spawn, type ChildProcess } from 'node:child_process'
import { addAbortListener } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { ErrandError, tail } from '@dsh-errand/plugin-kit'
import type { BootResult, ChildMessage, ChildRequest } from './protocol.ts'

export interface LaunchOptions {
  command: [string, ...string[]]
  cwd: string
  env: NodeJS.ProcessEnv
  /** DSH got a signal that was meant for the command. */
  onSignal: (name: string) => void
}

/** A process that DSH left behind may hold its pipes open. */
const DRAIN_MS = 500
const MAX_HELD = 100_000

/** The line of Node's or DSH's report of a crash that says what was thrown. */
export function causeIn(printed: string): string {
  return /^(?:\w*Error: |dsh: |error: )[^]*?(?=\n\s+at |(?![^]))/mu.exec(printed)?.[0] ?? printed
}

function endOf(child: ChildProcess): Promise<string> {
  const closed = new Promise((resolve) => child.once('close', resolve))
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(error.message))
    child.once('exit', (code, signal) => {
      const how = `DSH ended with ${signal ?? `the exit code ${code}`}`
      resolve(Promise.race([closed, sleep(DRAIN_MS)]).then(() => how))
    })
  })
}

/** A DSH in a child process, with the command's plugin in it. */
export class DshProcess {
  readonly boot: Promise<BootResult>
  readonly #process: ChildProcess
  /** Resolves once all that it printed has been read. */
  readonly #ended: Promise<BootResult>
  readonly #calls = new Map<number, PromiseWithResolvers<unknown>>()
  #lastId = 0
  #held = ''
  #print = (text: string) => {
    this.#held = tail(this.#held + text, MAX_HELD)
  }
  #gone: Error | undefined

  constructor({ command: [program, ...args], cwd, env, onSignal }: LaunchOptions) {
    const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] })
    this.#process = child
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => this.#print(text))
    }
    const booted = new Promise<BootResult>((resolve) => {
      child.on('message', (reply: ChildMessage) => {
        if (reply.type === 'signal') onSignal(reply.name)
        else if (reply.type === 'output') this.#calls.get(reply.id)?.resolve(reply.output)
        else if (reply.type !== 'error') resolve(reply)
        else this.#calls.get(reply.id)?.reject(new ErrandError(reply.code, reply.message))
      })
    })
    this.#ended = endOf(child).then((how) => {
      const message = `${how} while the command worked in it. Check what was done with "errand tasks list".`
      this.#gone = new ErrandError('host-unavailable', message)
      for (const call of this.#calls.values()) call.reject(this.#gone)
      return { type: 'refused', failed: [], cause: causeIn(this.#held).trim() || how }
    })
    this.boot = Promise.race([booted, this.#ended])
  }

  /** Hands on what DSH has printed so far, and all that it prints from now on. */
  printTo(print: (text: string) => void): void {
    print(this.#held)
    this.#print = print
  }

  async run(job: string, input: unknown, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted()
    if (this.#gone) throw this.#gone
    const id = (this.#lastId += 1)
    const call = Promise.withResolvers()
    this.#calls.set(id, call)
    const link =
      signal &&
      addAbortListener(signal, () => {
        this.#send({ type: 'abort', id })
        call.reject(signal.reason)
      })
    this.#send({ type: 'run', id, job, input })
    try {
      return await call.promise
    } finally {
      this.#calls.delete(id)
      link?.[Symbol.dispose]()
    }
  }

  /** Has DSH unload its plugins, and waits for its end. One that refused is ending already. */
  async stop(): Promise<void> {
    this.#send({ type: 'stop' })
    await this.#ended
  }

  kill(): void {
    this.#process.kill('SIGKILL')
  }

  /** A request that cannot be sent is answered by DSH's end. */
  #send(request: ChildRequest): void {
    this.#process.send(request, () => {})
  }
}
