/** A task must not answer its own questions, or start work that has more rights than it has. */
import { closeSync, openSync } from 'node:fs'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { TASK_ENV } from '@dsh-errand/tasks/inside-task'
import type { HostClient } from './host/host.ts'

/** The verbs of the operations that only read, stop or put away. */
const HARMLESS =
  /^cases\.|\.(?:list|get|questions|wait|diff|history|preview|check|schema|dry-run|convert|export|pause|cancel|archive|unarchive|delete)$/u

/**
 * Landlock and Seatbelt, as DSH sets them up, let a process write to no device but /dev/null. That
 * shows even where it has cleared its environment and the home lies in a folder that it may write.
 */
function isSandboxed(): boolean {
  try {
    closeSync(openSync('/dev/zero', 'r+'))
    return false
  } catch (error) {
    return codeOf(error) === 'EACCES' || codeOf(error) === 'EPERM'
  }
}

export function refuseInsideTask(what: string): void {
  const task = process.env[TASK_ENV]
  if (!task && !isSandboxed()) return
  throw new ErrandError(
    'inside-task',
    `${what} is not allowed from inside ${task ? `the task ${task}` : 'a sandbox'}: only the operator may answer questions and start work. To run one workflow from another, use a workflow step.`,
  )
}

/** The host, with every other operation refused inside a task. */
export function guarded<Guarded extends HostClient>(host: Guarded): Guarded {
  return {
    ...host,
    async call(operation: string, ...rest: [unknown?, AbortSignal?, string?]) {
      if (!HARMLESS.test(operation)) refuseInsideTask(operation)
      return host.call(operation, ...rest)
    },
  }
}
