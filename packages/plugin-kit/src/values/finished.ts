/** Whether a task has ended, and so will never change again. */
export function isFinished({ state }: { state: string }): boolean {
  return state === 'completed' || state === 'failed' || state === 'canceled'
}
