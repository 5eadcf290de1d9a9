/** Deletes the sessions and private directories that only deleted tasks used. */
import { rm } from 'node:fs/promises'
import { isFinished } from '@dsh-errand/plugin-kit'
import type { RemovedTask } from '@dsh-errand/tasks'
import type { Directories } from './directories.ts'
import type { AgentPool } from './host/pool.ts'
import { SessionFiles, type Header } from './host/session-files.ts'
import type { Host } from './host/shapes.ts'
import { conversationOf } from './marks.ts'

/** `unsure` while a task of its context has yet to get a session, which may be this one. */
async function useOf(task: RemovedTask): Promise<'alone' | 'shared' | 'unsure'> {
  let isSure = true
  for await (const other of task.others()) {
    if (other.refs.session === task.refs.session) return 'shared'
    if (other.kind === task.kind && !other.refs.session && !isFinished(other)) isSure = false
  }
  return isSure ? 'alone' : 'unsure'
}

export class Removal {
  readonly #host: Host
  readonly #pool: AgentPool
  readonly #directories: Directories
  readonly #stored: SessionFiles
  #cwds: Map<string, string | undefined> | undefined

  constructor(host: Host, { pool, directories }: { pool: AgentPool; directories: Directories }) {
    this.#host = host
    this.#pool = pool
    this.#directories = directories
    this.#stored = new SessionFiles(host)
  }

  /** Gives the tasks to come back to later. */
  async run(tasks: RemovedTask[]): Promise<RemovedTask[]> {
    const later: RemovedTask[] = []
    for (const task of tasks) {
      const use = await useOf(task)
      if (use === 'unsure' || (use === 'alone' && !(await this.#remove(task)))) later.push(task)
    }
    return later
  }

  /** Only the last attempt's session is in `refs`. The others follow from its directory. */
  async #remove(task: RemovedTask): Promise<boolean> {
    const { session = '' } = task.refs
    const attempts = Array.from(
      { length: task.context === null ? task.attempt : 1 },
      (_, at) => at + 1,
    )
    const conversations = attempts.map((attempt) => conversationOf({ task: { ...task, attempt } }))
    const own = (conversation: string) => this.#directories.privateOf(conversation)
    const isIn = (directory: (conversation: string) => string) =>
      conversations.some((one) => this.#directories.sessionOf(one, directory(one)) === session)

    const { chat } = this.#directories
    const isPrivate = isIn(own)
    const shared = isIn(() => chat)
      ? chat
      : isPrivate
        ? undefined
        : await this.#directoryOf(session)
    for (const conversation of conversations) {
      const cwd = isPrivate ? own(conversation) : shared
      if (cwd === undefined) continue
      const header = { id: this.#directories.sessionOf(conversation, cwd), cwd }
      const isGone = await this.#pool.closed(header, () => this.#delete(header, isPrivate))
      if (!isGone) return false
    }
    return true
  }

  async #directoryOf(session: string): Promise<string | undefined> {
    this.#cwds ??= new Map((await this.#stored.all()).map(({ id, cwd }) => [id, cwd]))
    return this.#cwds.get(session)
  }

  /** False while an agent that a person revived in the web app would write it again. */
  async #delete(
    header: Required<Pick<Header, 'id' | 'cwd'>>,
    isPrivate: boolean,
  ): Promise<boolean> {
    const { id, cwd } = header
    if (this.#stored.has(header) && (await this.#stored.hasPerson(id))) return true
    // An agent with no tools has no subagents, which spares most peers' tasks a look at every session.
    const subagents = cwd === this.#directories.chat ? [] : await this.#stored.subagentsOf(id)
    const sessions = [...subagents, header]
    if (sessions.some((session) => this.#host.agents.get(session.id))) return false
    if (isPrivate) await rm(cwd, { recursive: true, force: true })
    await this.#stored.delete(sessions)
    return true
  }
}
