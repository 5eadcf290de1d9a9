/** Fills the queue, and drops what has grown too old. Any number of hosts may do so at once. */
import { formatDuration } from '@dsh-errand/plugin-kit'
import { olderThan, type NextStep } from '@dsh-errand/plugin-kit/durable'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import type { FeedEntry, Following, Task, Tasks } from '@dsh-errand/tasks'
import { wants, type Channel } from '../channels/channel.ts'
import { PLUGIN } from '../config.ts'
import { notice } from '../messages/notice.ts'
import { ofEnding, ofNotice, ofQuestion, type Notification } from '../messages/notification.ts'
import { enqueue, NOTICES, QUEUE } from './records.ts'

const EXPIRY_MS = 60_000

export interface CollectorDeps {
  store: Store
  tasks: Tasks
  maxAgeMs: number
}

/** The texts to mask in a notification. */
export const secretsOf = async (tasks: Tasks, task?: Task) =>
  (await tasks.credentials.known(task)).values

/** Nothing is told of a task that has been deleted since, or of a question that has been closed. */
async function notificationOf(tasks: Tasks, { events }: Channel, entry: FeedEntry) {
  if (entry.type === 'ended') {
    const isWanted = entry.parent === null && !entry.direct && events.includes(entry.state)
    const task = isWanted ? await tasks.get(entry.task) : undefined
    return task && ofEnding(task, await secretsOf(tasks, task))
  }
  if (entry.type !== 'asked' || entry.audience !== 'operator') return undefined
  const [question] = await tasks.questions({ id: entry.question })
  const root = question && (await tasks.get(question.root))
  return root && ofQuestion(question, root, await secretsOf(tasks, root))
}

/** Queues the notification if the channel wants it and it is not too old. */
export function enqueueIfWanted(channel: Channel, notification: Notification, maxAgeMs: number) {
  const isDue = notification.at >= olderThan(maxAgeMs) && wants(channel, notification)
  return isDue ? [enqueue(channel.name, notification)] : []
}

/** Queues a channel's endings and questions. A new channel hears nothing of the past. */
export function followFeed(channel: Channel, { tasks, maxAgeMs }: CollectorDeps): Following {
  return tasks.follow({
    name: `notify/${channel.name}`,
    from: 'now',
    async handle(entries) {
      const changes: RecordChange[] = []
      for (const entry of entries) {
        const notification = await notificationOf(tasks, channel, entry)
        if (notification) changes.push(...enqueueIfWanted(channel, notification, maxAgeMs))
      }
      return { changes }
    },
  })
}

export async function takeNotices(
  channels: Channel[],
  { store, tasks, maxAgeMs }: CollectorDeps,
): Promise<NextStep> {
  for await (const record of NOTICES.scan(store)) {
    const { key } = record
    const { data } = notice.safeParse(record.value)
    if (!data) report(PLUGIN, `the record ${key} is not a notice, and is dropped.`)
    const told = data && ofNotice(key, data, await secretsOf(tasks))
    const queued = told ? channels.flatMap((one) => enqueueIfWanted(one, told, maxAgeMs)) : []
    await store.write({
      if: [NOTICES.unchanged(key, record)],
      changes: [NOTICES.delete(key), ...queued],
    })
  }
  return 'idle'
}

/** Of every channel, so that nothing stays behind for one that was removed. */
export async function dropExpired({ store, maxAgeMs }: CollectorDeps): Promise<NextStep> {
  const expired: string[] = []
  for await (const { key, value } of QUEUE.scan(store)) {
    if (value.notification.at < olderThan(maxAgeMs)) expired.push(key)
  }
  if (expired.length > 0) await store.write({ changes: expired.map((key) => QUEUE.delete(key)) })
  const age = formatDuration(maxAgeMs)
  for (const [channel, keys] of Map.groupBy(expired, (key) => key.split('/')[0]))
    report(PLUGIN, `channel ${channel}: gave up on ${keys.length} not delivered in ${age}.`)
  return EXPIRY_MS
}
