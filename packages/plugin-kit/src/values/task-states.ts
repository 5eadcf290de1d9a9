export const TASK_STATES = [
  'queued',
  'working',
  'input-required',
  'completed',
  'failed',
  'canceled',
] as const

/** Whether a task has ended, and so will never change again. */
export function isFinished({ state }: { state: string }): boolean {
  return state === 'completed' || state === 'failed' || state === 'canceled'
}
