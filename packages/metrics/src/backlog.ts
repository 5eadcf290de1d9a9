/** What has yet to be done or answered. */
import { paged } from '@dsh-errand/plugin-kit/durable'
import type { Question, Tasks } from '@dsh-errand/tasks'
import type { Metric, Scrape } from './service.ts'

const gauge = (name: string, help: string): Metric => ({ name, help, type: 'gauge' })

const UNFINISHED = gauge('errand_tasks', 'Unfinished root tasks of every owner.')
const QUESTIONS = gauge('errand_questions_open', 'Questions that wait for an answer.')
const OLDEST = gauge('errand_questions_oldest_age_seconds', 'How long the oldest has waited, or 0.')

export async function addBacklog(scrape: Scrape, tasks: Tasks): Promise<void> {
  for (const state of ['queued', 'working', 'input-required'] as const) {
    const { total } = await tasks.list({ states: [state], limit: 1 })
    scrape.add(UNFINISHED, { state }, total)
  }
  const now = Date.now()
  for (const audience of ['operator', 'caller'] as const) {
    let open = 0
    let oldest = now
    const read = (last: Question | undefined, limit: number) =>
      tasks.questions({ audience, after: last?.id, limit })
    for await (const { askedAt } of paged(read)) {
      open += 1
      oldest = Math.min(oldest, askedAt)
    }
    scrape.add(QUESTIONS, { audience }, open)
    scrape.add(OLDEST, { audience }, (now - oldest) / 1000)
  }
}
