import { hash } from 'node:crypto'
import { HOPS_KEY } from '@dsh-errand/a2a-protocol'
import type { Brief, Task, Turn } from '@dsh-errand/tasks'
import { locateFiles, readFiles } from '../calls/files-out.ts'
import type { Outgoing } from '../client/message.ts'
import type { RemoteCheckpoint } from './checkpoint.ts'
import type { A2ASettings } from './settings.ts'

/** The same in every turn of an attempt, so that a remote can tell a repeat from new work. */
function messageIdOf(task: Task, answered: string | undefined): string {
  const hex = hash('sha256', `${task.id} ${task.attempt} ${answered ?? ''}`)
  // In the form of a UUID, which some agents insist on.
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/u, '$1-$2-8$3-8$4-$5')
}

export function hopsAfter(task: Task | undefined): { [HOPS_KEY]: number } {
  return { [HOPS_KEY]: (Number(task?.labels.hops) || 0) + 1 }
}

async function firstMessage({ task, settings }: Turn<A2ASettings>, folder: string): Promise<Brief> {
  const base = settings.message === undefined ? task.brief : { text: settings.message }
  const folders = task.cwd === null ? [folder] : [task.cwd, folder]
  return {
    text: base.text,
    data: settings.data ?? base.data,
    files: settings.files ? await locateFiles(settings.files, folders) : base.files,
  }
}

/** The message that is due: the first, or the answer to a question. `folder` is the root's own. */
export async function outgoingOf(
  turn: Turn<A2ASettings>,
  state: RemoteCheckpoint,
  folder: string,
): Promise<Outgoing> {
  const { text, data, files = [] } = state.unsent?.answer ?? (await firstMessage(turn, folder))
  return {
    text,
    data,
    files: await readFiles(files),
    skill: turn.settings.skill,
    taskId: state.taskId,
    contextId: state.contextId,
    messageId: messageIdOf(turn.task, state.answered),
    metadata: hopsAfter(turn.task),
  }
}
