/** Lets other plugins make a task's directory safe before its agent acts outside the sandbox. */
import { messageOf } from '@dsh-errand/plugin-kit'
import type { Task, Turn } from '@dsh-errand/tasks'
import type { DshServices } from './types.ts'

export function hasNoSandbox(host: DshServices): boolean {
  return host.get('permissionPresets')?.defaultPreset === 'danger-full-access'
}

export function unsandboxed<T>(host: DshServices, task: Task, work: () => Promise<T>): Promise<T> {
  return host.waterfall('errand/unsandboxed', task, work)
}

/** For a call that has just been approved. DSH runs it only once this has answered. */
export function mayLeaveSandbox(host: DshServices, turn: Turn): Promise<boolean> {
  return unsandboxed(host, turn.task, async () => true).catch((error: unknown) => {
    turn.emit({ type: 'log', stream: 'stderr', text: `[${messageOf(error)}]\n` })
    return false
  })
}
