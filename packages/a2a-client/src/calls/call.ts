import { codeOf } from '@dsh-errand/plugin-kit'
import type { Json, TaskFile, Turn } from '@dsh-errand/tasks'
import { isShutdown } from '../host.ts'
import type { Remote } from '../remotes/remote.ts'

/** Who makes a call. */
export interface LocalCaller {
  /** A subagent is a model's call that has a conversation of its own and waits to the end. */
  kind: 'model' | 'subagent' | 'operator'
  /** The DSH session, whose conversation this is. */
  session: string
  cwd: string
  /** The id of the tool call or the command, by which the chat finds the task. */
  chatCall?: string
  /** Cancels the remote task. */
  signal: AbortSignal
}

/** One call, with its remote and its limits. */
export interface RemoteCall extends LocalCaller {
  remote: Remote
  /** The Errand turn that the session works for, if any. */
  turn: Turn | undefined
  /** Aborts when this plugin unloads. */
  unloaded: AbortSignal
  /** Aborts for either `signal` or `unloaded`. */
  stopped: AbortSignal
  /** After this long, a task that is still working is reported as such. Undefined waits on. */
  waitMs: number | undefined
}

export interface CallMessage {
  text: string
  skill?: string
  data?: Json
  files: TaskFile[]
  taskId?: string
  contextId?: string
}

/** Whether the caller no longer wants the work, as opposed to being interrupted by a restart. */
export function isCancelled({ signal, turn }: RemoteCall): boolean {
  return signal.aborted && !isShutdown(signal) && codeOf(turn?.signal.reason) !== 'unloaded'
}
