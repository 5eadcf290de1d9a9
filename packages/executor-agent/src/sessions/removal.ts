/** Deletes the sessions and private directories that only deleted tasks used. */
import { rm } from 'node:fs/promises'
import { isFinished } from '@dsh-errand/plugin-kit'
import type { RemovedTask } from '@dsh-errand/tasks'
import type { AgentDirectories } from './directories.ts'
import type { AgentPool } from '../host/sessions/pool.ts'
import { SessionFiles } from '../host/sessions/files.ts'
import type { DshServices } from '../host/types.ts'
import { conversationOf } from './ids.ts'

/** `unsure` while a task of its context has yet to get a session, which may be this one. */
async function useOf(task: RemovedTask): Promise<'alone' | 'shared' | 'unsure'> {
  let isSure = true
  for await (const other of task.others()) {
    if (other.refs.session === task.refs.session) return 'shared'
    if (other.kind === task.kind && !other.refs.session && !isFinished(other)) isSure = false
  }
  return isSure ? 'alone' : 'unsure'
}

/** Gives the tasks to come back to later. */
export async function removeSessions(
  host: DshServices,
  pool: AgentPool,
  directories: AgentDirectories,
  tasks: RemovedTask[],
): Promise<RemovedTask[]> {
  const stored = new SessionFiles(host)
  let cwds: Map<string, string | undefined> | undefined

  async function directoryOf(session: string): Promise<string | undefined> {
    cwds ??= new Map((await stored.all()).map(({ id, cwd }) => [id, cwd]))
    return cwds.get(session)
  }

  /** False while an agent that a person revived in the web app would write it again. */
  async function deleteSession(header: { id: string; cwd: string }, isPrivate: boolean) {
    const { id, cwd } = header
    if (stored.has(header) && (await stored.hasPerson(id))) return true
    // An agent with no tools has no subagents, which spares most peers' tasks a look at every session.
    const subagents = cwd === directories.chat ? [] : await stored.subagentsOf(id)
    const sessions = [...subagents, header]
    if (sessions.some((session) => host.agents.get(session.id))) return false
    if (isPrivate) await rm(cwd, { recursive: true, force: true })
    for (const session of sessions) await rm(directories.maskMarkOf(session.id), { force: true })
    await stored.delete(sessions)
    return true
  }

  /** Only the last attempt's session is in `refs`. The others follow from its directory. */
  async function removeAttempts(task: RemovedTask): Promise<boolean> {
    const { session = '' } = task.refs
    const conversations = Array.from(
      { length: task.context === null ? task.attempt : 1 },
      (_, at) => conversationOf({ task: { ...task, attempt: at + 1 } }),
    )
    const ranIn = (one: string, cwd: string) => directories.sessionOf(one, cwd) === session
    const isPrivate = conversations.some((one) => ranIn(one, directories.privateOf(one)))
    const { chat } = directories
    const isChat = conversations.some((one) => ranIn(one, chat))
    for (const conversation of conversations) {
      const known = isChat ? chat : isPrivate && directories.privateOf(conversation)
      const cwd = known || (await directoryOf(session))
      if (cwd === undefined) continue
      const header = { id: directories.sessionOf(conversation, cwd), cwd }
      if (!(await pool.whileClosed(header, () => deleteSession(header, isPrivate)))) return false
    }
    return true
  }

  const later: RemovedTask[] = []
  for (const task of tasks) {
    const use = await useOf(task)
    if (use === 'unsure' || (use === 'alone' && !(await removeAttempts(task)))) later.push(task)
  }
  return later
}
