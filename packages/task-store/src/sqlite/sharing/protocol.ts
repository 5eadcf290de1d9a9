/** What the process that owns a store and the others say to each other: JSON, a message a line. */
import { rmSync, writeFileSync } from 'node:fs'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { WorkerOffer } from '../../logic/choose.ts'
import type { Claim, Commit, Store } from '../../store.ts'
import { type Processes, randomName } from './processes.ts'

/** Records that say which batches of a process have been applied, should a reply be lost. */
export const RECEIPTS = 'store/receipts'

/** Processes share a store only if they agree on this. Add to it when a message changes its meaning. */
export const FORMAT = 1

export const ANYTHING: Commit = { tasks: [], namespaces: [], elsewhere: true }

export type WorkerState = WorkerOffer & { draining: boolean }

/** What the leader does for a process. */
export type Calls = Required<Omit<Store, 'dataRoot' | 'cluster' | 'onCommit' | 'work'>> & {
  /** Names all the workers that the process has. The turns of any other are recovered. */
  workers(all: WorkerState[]): Promise<void>
}

/** What the leader tells a process unasked. A turn may be told again after a change of leader. */
export type LeaderNotice =
  | { commit: Commit }
  | { worker: string; turn: Claim }
  | { worker: string; woken: string }
  | { worker: string; rejoined: string }

export type CallRequest = { id: number; method: keyof Calls; args: unknown[] }

export type CallResult = {
  id: number
  result?: unknown
  error?: { code: string; message: string; retryable: boolean }
}

/** JSON leaves these two as they are, and `readline` takes them for the end of a line. */
export const toLine = (message: unknown) =>
  `${JSON.stringify(message).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`

export function onMessage(socket: Socket, listener: (message: never) => void): void {
  const lines = createInterface({ input: socket }).on('error', () => {})
  lines.on('line', (line) => {
    // The last line of a process that was killed may be cut short.
    if (!socket.readableEnded && !socket.destroyed) listener(JSON.parse(line) as never)
  })
}

/**
 * A sandboxed command may connect to any socket that it can see. So the leader serves only a process
 * that makes a file in the folder, and which could therefore change the store itself.
 */
export function challenge(socket: Socket, folder: string, accept: (process: string) => void): void {
  const name = randomName()
  socket.write(toLine({ challenge: name, pid: process.pid, format: FORMAT }))
  socket.once('data', (id) => {
    try {
      rmSync(join(folder, name))
    } catch {
      return socket.destroy()
    }
    return accept(id.toString())
  })
}

export function meetChallenge(socket: Socket, { folder, id }: Processes, name: string): void {
  writeFileSync(join(folder, name), '')
  socket.write(id)
}
