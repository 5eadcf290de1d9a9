import { mkdir, readdir, realpath, rm, stat, utimes } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { olderThan } from '@dsh-errand/plugin-kit/durable'
import { contains, dshHome, realLocation } from '@dsh-errand/plugin-kit/files'
import { background } from '@dsh-errand/plugin-kit/plugin'
import type { Tasks, Turn } from '@dsh-errand/tasks'
import { isFolder } from '../access/levels.ts'
import { PLUGIN } from '../config.ts'
import { conversationOf, sessionId } from './ids.ts'
import type { MovedSessions } from './moved.ts'
import type { Access, AgentSettings } from '../settings.ts'

const SWEEP_MS = 3_600_000

/** Where an agent works, and whether the web app should list that directory as a workspace. */
export type WorkingDirectory = { directory: string; isWorkspace: boolean }

/** Chooses agents' directories, and clears away the private ones that have gone unused. */
export class AgentDirectories {
  readonly #tasks: Tasks
  readonly #moved: MovedSessions
  readonly #private: string
  readonly #inUse = new Set<string>()

  constructor(tasks: Tasks, moved: MovedSessions) {
    this.#moved = moved
    this.#tasks = tasks
    this.#private = join(tasks.dataRoot, 'agent', 'private')
  }

  /** Where the agents that have no tools work. */
  get chat(): string {
    return realLocation(join(this.#tasks.dataRoot, 'agent', 'chat'))
  }

  sessionOf(conversation: string, directory: string): string {
    return sessionId(conversation, this.#moved.asAtFirst(directory))
  }

  privateOf(conversation: string): string {
    return join(realLocation(this.#private), conversation)
  }

  /** A file that exists once the session has been shown a masked credential. */
  maskMarkOf(session: string): string {
    return join(this.#tasks.dataRoot, 'agent', 'masked', session)
  }

  /** The real location of a task's `cwd`, if an agent of this level may work there. */
  check(cwd: string, access: Access): string {
    if (!isFolder(cwd)) {
      throw new ErrandError(
        'directory-not-found',
        `The task's directory ${cwd} does not exist. Create it, or set another cwd.`,
      )
    }
    const directory = realLocation(cwd)
    if (access === 'full') return directory
    // File tools cannot be kept out of a folder inside the directory.
    const secret = [dshHome(), dirname(this.#tasks.folder(this.#tasks.newId()))].find((folder) =>
      contains(directory, realLocation(folder)),
    )
    if (secret === undefined) return directory
    throw new ErrandError(
      'directory-unsafe',
      `The directory ${cwd} contains ${secret}, where DSH or Errand keeps credentials and other people's tasks, so the access level "${access}" cannot hold there. Set another cwd, or move DSH_HOME.`,
    )
  }

  /** Where `use` would have a conversation's agent work. It makes nothing. */
  locate(conversation: string, cwd: string | null, access: Access, hasTools: boolean): string {
    if (access !== 'chat' && cwd !== null) return this.check(cwd, access)
    return access === 'chat' && !hasTools ? this.chat : this.privateOf(conversation)
  }

  /** Runs `work` in the turn's directory, which is not cleared away meanwhile. */
  async use<T>(
    turn: Turn<AgentSettings>,
    access: Access,
    work: (place: WorkingDirectory) => Promise<T>,
  ): Promise<T> {
    const { cwd } = turn.task
    if (access !== 'chat' && cwd !== null) {
      const directory = this.check(cwd, access)
      // A run's checkout goes with the run, and would leave an empty workspace behind.
      const lasting = !contains(realLocation(this.#tasks.dataRoot), directory)
      return work({ directory, isWorkspace: lasting })
    }
    if (access === 'chat' && !turn.settings.tools?.length) {
      // Nothing can be written here, and DSH looks for a session in every directory it has seen.
      // It is no workspace, or DSH would start the person's new sessions here, as the latest used.
      return work({ directory: await made(this.chat), isWorkspace: false })
    }
    const folder = join(this.#private, conversationOf(turn))
    this.#inUse.add(folder)
    try {
      // The sweep of another process goes by the time alone.
      await touch(folder)
      return await work({ directory: await made(folder), isWorkspace: false })
    } finally {
      await touch(folder)
      this.#inUse.delete(folder)
    }
  }

  /** Until the returned function is called, removes private directories unused for this long. */
  sweepRegularly(unusedMs: number): () => Promise<void> {
    let sweeping = Promise.resolve()
    const sweep = () => {
      sweeping = this.#sweep(unusedMs)
      background(PLUGIN, 'removing unused directories', sweeping)
    }
    sweep()
    const timer = setInterval(sweep, SWEEP_MS).unref()
    return async () => {
      clearInterval(timer)
      await Promise.allSettled([sweeping])
    }
  }

  async #sweep(unusedMs: number): Promise<void> {
    for (const name of await readdir(this.#private).catch(() => [])) {
      const folder = join(this.#private, name)
      const found = await stat(folder).catch(() => undefined)
      if (found && found.mtimeMs < olderThan(unusedMs) && !this.#inUse.has(folder)) {
        await rm(folder, { recursive: true, force: true })
      }
    }
  }
}

async function made(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
  return realpath(folder)
}

/** The folder may not be made yet, or its agent may have removed it. */
const touch = (folder: string) => utimes(folder, new Date(), new Date()).catch(() => {})
