import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { connect, createServer, type Socket } from 'node:net'
import { basename, dirname, join } from 'node:path'
import { codeOf } from '@dsh-errand/plugin-kit/error'

/** A socket's whole path may have 103 bytes. */
const LONGEST_FOLDER = 80
/** A younger socket may belong to a process that is about to listen on it. */
const SWEEP_AGE_MS = 60_000

export const randomName = () => randomBytes(8).toString('hex')

/** Whoever watches a socket learns of a failure from its `close`. */
const quiet = (socket: Socket) => socket.on('error', () => {})

/**
 * The processes that use one store. Each listens on a socket in the folder, which the system closes
 * when the process ends, however it ends. Unlike a heartbeat, that never mistakes a frozen process for
 * a dead one; unlike a lock, it is not lost when other code closes a file.
 */
export class Processes {
  readonly id = randomName()
  readonly folder: string
  readonly #server = createServer()
  readonly #sockets = new Set<Socket>()
  readonly #descriptor: number | undefined

  constructor(folder: string, onConnection: (socket: Socket) => void) {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
    this.folder = folder
    const isLong = process.platform === 'linux' && Buffer.byteLength(folder) > LONGEST_FOLDER
    this.#descriptor = isLong ? fs.openSync(dirname(folder), 'r') : undefined
    this.#server.on('connection', (socket) => onConnection(this.#keep(socket)))
  }

  async listen(): Promise<void> {
    this.#makeFolder()
    await once(this.#server.listen(this.#address(this.id)), 'listening')
  }

  /** Puts back what a cleaner of old files has deleted, or others would take this process for dead. */
  async reassert(isOwner: boolean): Promise<void> {
    const isListed = (name: string) => fs.existsSync(join(this.folder, name))
    if (isOwner && !isListed(`${this.id}.owner`)) this.#claim()
    if (isListed(this.id) || process.platform === 'win32') return
    this.#server.close()
    await this.listen()
  }

  /** Undefined if the process has ended. It throws if that cannot be told. */
  async connect(id: string): Promise<Socket | undefined> {
    const socket = this.#keep(connect(this.#address(id)))
    try {
      await once(socket, 'connect')
      return socket
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ECONNREFUSED') throw error
      return undefined
    }
  }

  /**
   * Connects to the owner, or becomes it. A process says that it will own before it looks for others
   * that have said so. So of two that try at once, at least one sees the other, and gives way.
   */
  async elect(): Promise<Socket | 'self'> {
    const owner = await this.#findOwner()
    if (owner) return owner
    this.#claim()
    const rival = await this.#findOwner()
    if (rival) this.resign()
    return rival ?? 'self'
  }

  resign(): void {
    fs.rmSync(join(this.folder, `${this.id}.owner`), { force: true })
  }

  /** Deletes what dead processes have left. */
  async sweep(): Promise<void> {
    for (const name of fs.readdirSync(this.folder)) {
      const file = join(this.folder, name)
      const age = Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)
      if (age < SWEEP_AGE_MS || name.endsWith('.owner')) continue
      const socket = await this.connect(name).catch(() => null)
      socket?.destroy()
      if (socket === undefined) fs.rmSync(file, { force: true })
    }
  }

  close(): void {
    this.resign()
    this.#server.close()
    for (const socket of this.#sockets) socket.destroy()
    if (this.#descriptor !== undefined) fs.closeSync(this.#descriptor)
  }

  #claim(): void {
    this.#makeFolder()
    fs.writeFileSync(join(this.folder, `${this.id}.owner`), '')
  }

  /** Not the folder above it: a store that has been deleted must not come back empty. */
  #makeFolder(): void {
    if (!fs.existsSync(this.folder)) fs.mkdirSync(this.folder, { mode: 0o700 })
  }

  async #findOwner(): Promise<Socket | undefined> {
    for (const name of fs.readdirSync(this.folder)) {
      const [id = '', role] = name.split('.')
      if (role !== 'owner' || id === this.id) continue
      const socket = await this.connect(id)
      if (socket) return socket
      for (const left of [name, id]) fs.rmSync(join(this.folder, left), { force: true })
    }
    return undefined
  }

  #address(id: string): string {
    if (process.platform === 'win32') return `\\\\.\\pipe\\errand-${id}`
    if (this.#descriptor === undefined) return join(this.folder, id)
    return join(`/proc/self/fd/${this.#descriptor}`, basename(this.folder), id)
  }

  #keep(socket: Socket): Socket {
    this.#sockets.add(socket)
    return quiet(socket).on('close', () => this.#sockets.delete(socket))
  }
}
