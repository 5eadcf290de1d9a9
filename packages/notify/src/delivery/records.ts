/** What this plugin keeps in the store. None of it holds a webhook's URL or secret. */
import type { RecordChange, Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Notification } from '../messages/notification.ts'

export type QueuedNotification = { notification: Notification; dueAt: number; refusals: number }

export type Throttle = {
  opensAt: number
  /** Requests in a row that found the webhook down or busy. */
  failures: number
  /** What went wrong with the last request. */
  error: string | null
}

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By channel and time: what is yet to be sent, or to be tried again. */
    'notify/outbox': QueuedNotification
    /** By channel: when the next request may go, from any host. */
    'notify/gates': Throttle
  }
}

export const QUEUE = recordsIn('notify/outbox')
export const THROTTLES = recordsIn('notify/gates')
export const NOTICES = recordsIn('notices')

/** It holds some of its task's text, and so is deleted with that task. */
export function enqueue(
  channel: string,
  notification: Notification,
  { dueAt, refusals } = { dueAt: notification.at, refusals: 0 },
): RecordChange {
  const key = `${channel}/${String(dueAt).padStart(15, '0')}/${notification.id}`
  return QUEUE.put(key, { notification, dueAt, refusals }, notification.task ?? undefined)
}

/** What is yet to be delivered to a channel, oldest first. */
export const queueOf = (store: Store, channel: string) =>
  Array.fromAsync(QUEUE.scan(store, { prefix: `${channel}/` }))

export async function throttleOf(store: Store, channel: string) {
  const record = await THROTTLES.get(store, channel)
  const throttle = record?.value ?? { opensAt: 0, failures: 0, error: null }
  return { throttle, version: record?.version ?? 0 }
}
