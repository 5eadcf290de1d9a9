import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { connect, createServer, type Socket } from 'node:net'
import { basename, dirname, join } from 'node:path'
import { codeOf } from '@dsh-errand/plugin-kit'

/** A socket's whole path may have 103 bytes. */
const MAX_FOLDER = 80
/** A younger socket may belong to a process that is about to listen on it. */
const SWEEP_AGE_MS = 60_000

export const randomName = () => randomBytes(8).toString('hex')

const isLong = (folder: string) => Buffer.byteLength(folder) > MAX_FOLDER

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
    const usesProc = process.platform === 'linux' && isLong(folder)
    this.#descriptor = usesProc ? fs.openSync(dirname(folder), 'r') : undefined
    this.#server.on('connection', (socket) => onConnection(this.#keep(socket)))
  }

  async listen(): Promise<void> {
    this.#makeFolder()
    await once(
      this.#at(this.id, (address) => this.#server.listen(address)),
      'listening',
    )
  }

  /** Puts back what a cleaner of old files has deleted, or others would take this process for dead. */
  async reassert(isLeader: boolean): Promise<void> {
    const isListed = (name: string) => fs.existsSync(join(this.folder, name))
    if (isLeader && !isListed(`${this.id}.owner`)) this.#claim()
    if (isListed(this.id) || process.platform === 'win32') return
    this.#server.close()
    await this.listen()
  }

  /** Undefined if the process has ended. It throws if that cannot be told. */
  async connect(id: string): Promise<Socket | undefined> {
    const socket = this.#keep(this.#at(id, (address) => connect(address)))
    try {
      await once(socket, 'connect')
      return socket
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ECONNREFUSED') throw error
      return undefined
    }
  }

  /**
   * Connects to the leader, or becomes it. A process says that it will lead before it looks for others
   * that have said so. So of two that try at once, at least one sees the other, and gives way.
   */
  async elect(): Promise<Socket | 'self'> {
    const leader = await this.#findLeader()
    if (leader) return leader
    this.#claim()
    const rival = await this.#findLeader()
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
    fs.rmSync(join(this.folder, this.id), { force: true })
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

  async #findLeader(): Promise<Socket | undefined> {
    for (const name of fs.readdirSync(this.folder)) {
      const [id = '', role] = name.split('.')
      if (role !== 'owner' || id === this.id) continue
      const socket = await this.connect(id)
      if (socket) return socket
      for (const left of [name, id]) fs.rmSync(join(this.folder, left), { force: true })
    }
    return undefined
  }

  /** Gives `use` an address of the process that is short enough, and that holds during the call. */
  #at<T>(id: string, use: (address: string) => T): T {
    if (process.platform === 'win32') return use(`\\\\.\\pipe\\errand-${id}`)
    if (!isLong(this.folder)) return use(join(this.folder, id))
    if (this.#descriptor !== undefined) {
      return use(join(`/proc/self/fd/${this.#descriptor}`, basename(this.folder), id))
    }
    const link = `/tmp/errand-${randomName()}`
    fs.symlinkSync(this.folder, link)
    try {
      return use(join(link, id))
    } finally {
      fs.unlinkSync(link)
    }
  }

  #keep(socket: Socket): Socket {
    this.#sockets.add(socket)
    return quiet(socket).on('close', () => this.#sockets.delete(socket))
  }
}
