/** What this plugin keeps in the store. None of it holds a webhook's URL or secret. */
import type { RecordChange, Store } from '@dsh-errand/task-store'
import type { Notification } from './notification.ts'

/** By channel: the time from which tasks and questions may not have been queued yet. */
export const CURSORS = 'notify/cursors'

/** By channel and notification: a mark that it has been queued. It is deleted with its task. */
export const QUEUED = 'notify/queued'

/** By channel and time: what is yet to be sent. */
export const OUTBOX = 'notify/outbox'

export type Letter = { notification: Notification; dueAt: number; refusals: number }

/** By channel: when the next request may go, from any host. */
export const GATES = 'notify/gates'

export type Gate = {
  opensAt: number
  /** Requests in a row that found the webhook down or busy. */
  failures: number
  /** What went wrong with the last request. */
  error: string | null
}

export function putLetter(channel: string, letter: Letter): RecordChange {
  const key = `${channel}/${String(letter.dueAt).padStart(15, '0')}/${letter.notification.id}`
  return { do: 'put', namespace: OUTBOX, key, value: letter }
}

export async function gateOf(store: Store, channel: string) {
  const record = await store.record(GATES, channel)
  const gate = (record?.value as Gate | undefined) ?? { opensAt: 0, failures: 0, error: null }
  return { gate, version: record?.version ?? 0 }
}

export const NOTICES = 'notices'
