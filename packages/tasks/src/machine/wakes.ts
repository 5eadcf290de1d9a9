import type { Change, StoredWake } from '@dsh-errand/task-store'
import type { Answer, Task } from '../task.ts'

/** What a parent is told of a child that has ended. */
export type Settled = { task: string } & Pick<Task, 'usage' | 'charges' | 'activeMs'>

/** The wake-ups that the core and the store write. */
export type CoreWake =
  | { type: 'timer' | 'stop' }
  /** A turn was cut short. It is `clean` if it was given back, and otherwise its process died. */
  | { type: 'recovered'; data?: { clean: true } }
  /** The host that the task waits for is back, or its place has moved. */
  | { type: 'host' }
  /** The last turn was given back before it began. */
  | { type: 'again' }
  /** Its budget holds a descendant, or the one that held it has been renewed. */
  | { type: 'budget' }
  | { type: 'child'; data: Settled }
  | { type: 'reply'; data: { question: string; answer: Answer } }

export type PendingWake = CoreWake & { id: number }

export const asPending = (wakes: StoredWake[]) => wakes as PendingWake[]

export function waking(task: string, wake: CoreWake): Change {
  return { do: 'wake', task, wake, urgent: wake.type === 'stop' }
}

export const has = (wakes: PendingWake[], type: CoreWake['type']) =>
  wakes.some((wake) => wake.type === type)

export const newest = (wakes: PendingWake[]) => wakes.at(-1)?.id ?? 0

export function answerTo(wakes: PendingWake[], question: string): Answer | undefined {
  for (const wake of wakes) {
    if (wake.type === 'reply' && wake.data.question === question) return wake.data.answer
  }
  return undefined
}
