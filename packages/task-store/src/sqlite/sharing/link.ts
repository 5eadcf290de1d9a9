import { once } from 'node:events'
import type { Socket } from 'node:net'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { storeClosed } from '../../errors.ts'
import { storeError, unavailable } from '../connection.ts'
import { DatabaseLeader } from './leader.ts'
import { Processes } from './processes.ts'
import * as protocol from './protocol.ts'
import { aroundSuspend } from './suspend.ts'

type CallName = keyof protocol.Calls
type HandshakeMessage = { challenge: string; pid: number; format: number } | { accepted: true }
type LeaderMessage = HandshakeMessage | protocol.CallResult | protocol.LeaderNotice

interface PendingCall extends PromiseWithResolvers<unknown>, protocol.CallRequest {
  /** It must not be refused, since it may have been carried out. */
  mustWait: boolean
}

/** After this many seconds with no word from the leader, calls are refused. */
const PATIENCE_S = 10
const RETRY_MS = 1000
/** How long a process that is no host leaves a host to become the leader. */
const DEFER_MS = 150

export interface LeaderLinkOptions {
  path: string
  report: (message: string) => void
  workers: () => protocol.WorkerState[]
  onNotice: (notice: protocol.LeaderNotice) => void
}

/**
 * This process's way to the database: it is the leader, or has a connection to the leader. When that
 * changes, the calls that have had no answer are made again, in order.
 */
export class LeaderLink {
  readonly processes: Processes
  /** Set while this process is the leader. */
  local: protocol.Calls | undefined
  readonly #options: LeaderLinkOptions
  readonly #calls = new Map<number, PendingCall>()
  #lastId = 0
  #leader: DatabaseLeader | undefined
  #socket: Socket | undefined
  #leaderPid: number | undefined
  #silence = 0
  #refusal: ErrandError | undefined
  #hasLinked = false
  #isClosed = false
  #ending = new AbortController()
  #current: Promise<void> = Promise.resolve()
  #suspension: PromiseWithResolvers<void> | undefined
  #undo = () => {}

  constructor(options: LeaderLinkOptions) {
    this.#options = options
    const folder = join(dirname(options.path), 'sockets')
    this.processes = new Processes(folder, (socket) =>
      protocol.challenge(socket, folder, (id) =>
        this.local ? this.#leader?.serve(id, socket) : socket.destroy(),
      ),
    )
  }

  async open(): Promise<void> {
    await this.processes.listen()
    const ticker = setInterval(() => this.#tick(), 1000)
    const unhook = aroundSuspend(
      () => {
        this.#suspension ??= Promise.withResolvers()
        return this.#end()
      },
      () => {
        this.#suspension?.resolve()
        this.#suspension = undefined
      },
    )
    this.#undo = () => [clearInterval(ticker), unhook()]
    this.#keepLinked().catch((error: unknown) => this.#refuse(error))
    await this.call('workers', [])
  }

  call(method: CallName, args: unknown[], mustWait = false): Promise<unknown> {
    if (this.#refusal && (this.#isClosed || !mustWait)) return Promise.reject(this.#refusal)
    const call = { id: ++this.#lastId, method, args, mustWait, ...Promise.withResolvers() }
    this.#calls.set(call.id, call)
    this.#send(call)
    return call.promise
  }

  async close(): Promise<void> {
    if (this.#isClosed) return
    this.#isClosed = true
    this.#refusal = storeClosed()
    this.#undo()
    await this.#end()
    this.processes.close()
    for (const id of this.#calls.keys()) this.#take(id)?.reject(this.#refusal)
  }

  #end(): Promise<void> {
    this.#ending.abort()
    return this.#current
  }

  get #isHost(): boolean {
    return this.#options.workers().some(({ pinnedOnly }) => !pinnedOnly)
  }

  async #keepLinked(): Promise<void> {
    while (!this.#isClosed) {
      this.#ending = new AbortController()
      let pauseMs = 0
      this.#current = this.#link(this.#ending.signal).catch((error: unknown) => {
        this.#refuse(error)
        pauseMs = RETRY_MS
      })
      await this.#current
      if (this.#refusal && this.#refusal.code !== 'store-unavailable') return
      const deferMs = this.#hasLinked && !this.#isHost ? DEFER_MS : 0
      await sleep(pauseMs + deferMs + Math.random() * 20)
      await this.#suspension?.promise
    }
  }

  /** Resolves when the link has ended. */
  async #link(signal: AbortSignal): Promise<void> {
    const ended = once(signal, 'abort')
    try {
      const found = await this.processes.elect()
      if (found !== 'self') return await this.#follow(found, ended)
      if (signal.aborted) return
      const { path, report, onNotice } = this.#options
      const leader = (this.#leader = new DatabaseLeader({
        path,
        report,
        processes: this.processes,
        // A command must not be what a host depends on.
        onHost: () => this.#isHost || this.#ending.abort(),
        onDisplaced: () => this.#ending.abort(),
      }))
      await leader.recover()
      leader.onCommit((commit) => onNotice({ commit }))
      this.local = leader.callsFor(this.processes.id, onNotice)
      this.#linked()
      await ended
    } finally {
      this.local = undefined
      await this.#leader?.close()
      this.#leader = undefined
      this.processes.resign()
    }
  }

  async #follow(socket: Socket, ended: Promise<unknown>): Promise<void> {
    const closed = Promise.withResolvers<void>()
    socket.on('close', () => closed.resolve())
    protocol.onMessage(socket, (message: LeaderMessage) => {
      this.#heard()
      if ('challenge' in message) {
        this.#leaderPid = message.pid
        try {
          if (message.format !== protocol.FORMAT) {
            const why = `the process ${message.pid} has it open with another version of Errand. End it.`
            throw unavailable(this.#options.path, why)
          }
          protocol.meetChallenge(socket, this.processes, message.challenge)
        } catch (error) {
          closed.reject(error)
        }
      } else if ('accepted' in message) {
        this.#socket = socket
        this.#linked()
      } else if (!('id' in message)) this.#options.onNotice(message)
      else if (!message.error) this.#take(message.id)?.resolve(message.result)
      else {
        const { code, message: text, retryable } = message.error
        this.#take(message.id)?.reject(new ErrandError(code, text, { retryable }))
      }
    })
    await Promise.race([closed.promise, ended]).finally(() => {
      this.#socket = this.#leaderPid = undefined
      socket.destroy()
    })
  }

  #linked(): void {
    this.#heard()
    const unanswered = [...this.#calls.values()]
    this.call('workers', [], true).catch(() => undefined)
    for (const call of unanswered) this.#send(call)
    // Commits may have gone untold.
    if (this.#hasLinked) this.#options.onNotice({ commit: protocol.ANYTHING })
    this.#hasLinked = true
  }

  #send(call: PendingCall): void {
    const { id, method } = call
    const args = method === 'workers' ? [this.#options.workers()] : call.args
    if (this.local) {
      const answer = (this.local[method] as (...args: unknown[]) => Promise<unknown>)(...args)
      this.#take(id)?.resolve(answer)
    } else if (this.#socket) {
      call.mustWait ||= method === 'write'
      try {
        this.#socket.write(protocol.toLine({ id, method, args }))
      } catch (cause) {
        const message = `The task store takes only JSON: ${String(cause)}`
        this.#take(id)?.reject(new ErrandError('invalid-batch', message, { cause }))
      }
    }
  }

  #take(id: number): PendingCall | undefined {
    const call = this.#calls.get(id)
    this.#calls.delete(id)
    return call
  }

  #heard(): void {
    this.#silence = 0
    if (!this.#refusal || this.#isClosed) return
    this.#refusal = undefined
    this.#options.report(`The task store ${this.#options.path} works again.`)
  }

  /** It counts ticks, so that time in which this process was itself frozen is not held against the leader. */
  #tick(): void {
    this.processes.reassert(this.local !== undefined).catch(() => undefined)
    const isWaiting = this.#calls.values().some(({ method }) => method !== 'backUp')
    this.#silence = isWaiting ? this.#silence + 1 : 0
    // The leader gives turns only to a process that it hears from.
    if (this.#socket && !this.#calls.values().some(({ method }) => method === 'workers')) {
      this.call('workers', [], true).catch(() => undefined)
    }
    if (this.#silence <= PATIENCE_S || this.#refusal) return
    const who = this.#leaderPid ? `the process ${this.#leaderPid}` : 'another Errand process'
    const why = `${who} has it open and does not answer. If that is stopped, let it go on or end it.`
    this.#refuse(unavailable(this.#options.path, why))
  }

  #refuse(error: unknown): void {
    if (this.#isClosed) return
    const refusal = storeError(this.#options.path, error)
    if (this.#hasLinked && refusal.message !== this.#refusal?.message) {
      this.#options.report(refusal.message)
    }
    this.#refusal = refusal
    const isFinal = refusal.code !== 'store-unavailable'
    for (const { id, mustWait } of this.#calls.values()) {
      if (isFinal || !mustWait) this.#take(id)?.reject(refusal)
    }
  }
}
