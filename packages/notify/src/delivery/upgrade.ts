/** Releases up to 0.2 had no feed. They listed tasks by the clock, and marked those that they queued. */
import { olderThan, paged } from '@dsh-errand/plugin-kit/durable'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Question, Task, Tasks } from '@dsh-errand/tasks'
import type { Channel } from '../channels/channel.ts'
import { ofEnding, ofQuestion } from '../messages/notification.ts'
import { enqueueIfWanted, secretsOf, type CollectorDeps } from './collector.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By channel: the time from which tasks and questions may not have been queued. */
    'notify/cursors': number
    /** By channel and notification: it has been queued. */
    'notify/queued': true
  }
}

const CURSORS = recordsIn('notify/cursors')
const MARKS = recordsIn('notify/queued')

async function* notificationsSince(tasks: Tasks, changedSince: number) {
  const states = ['completed' as const, 'failed' as const, 'canceled' as const]
  const endings = async (after: Task | undefined, limit: number) =>
    (await tasks.list({ states, changedSince, after, limit })).tasks
  for await (const task of paged(endings)) yield ofEnding(task, await secretsOf(tasks, task))
  const questions = (last: Question | undefined, limit: number) =>
    tasks.questions({ audience: 'operator', after: last?.id, limit })
  for await (const question of paged(questions)) {
    const root = question.askedAt >= changedSince && (await tasks.get(question.root))
    if (root) yield ofQuestion(question, root, await secretsOf(tasks, root))
  }
}

/** Queues what such a release had yet to find for the channel, and deletes its bookkeeping. */
export async function upgradeChannel(channel: Channel, { store, tasks, maxAgeMs }: CollectorDeps) {
  const cursor = await CURSORS.get(store, channel.name)
  if (!cursor) return
  const prefix = `${channel.name}/`
  const marks = new Set(await Array.fromAsync(MARKS.scan(store, { prefix }), ({ key }) => key))
  const changes = [CURSORS.delete(channel.name), ...[...marks].map((key) => MARKS.delete(key))]
  const since = Math.max(cursor.value, olderThan(maxAgeMs))
  for await (const notification of notificationsSince(tasks, since)) {
    if (!marks.has(prefix + notification.id))
      changes.push(...enqueueIfWanted(channel, notification, maxAgeMs))
  }
  await store.write({ if: [CURSORS.unchanged(channel.name, cursor)], changes })
}
