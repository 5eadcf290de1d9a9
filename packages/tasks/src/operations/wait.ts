import { addAbortListener } from 'node:events'
import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { duration, toMilliseconds } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { requireTask } from './read.ts'
import * as schemas from './schemas.ts'
import type { Tasks } from '../service.ts'

const MAX_MS = 120_000

/** Resolves at the first event after `after`, or with no position, at the end or a question. */
async function change(tasks: Tasks, id: string, after: number | undefined, signal: AbortSignal) {
  const { task, events } = await tasks.watch(id, { after, signal })
  if (after === undefined && task.state === 'input-required') return
  for await (const { event } of events) {
    if (after !== undefined || (event.type === 'state' && event.state === 'input-required')) return
  }
}

export const waitOperation = (tasks: Tasks): Operation =>
  defineOperation({
    name: 'tasks.wait',
    description:
      'Waits until a task has finished or asks a question, or with `after`, until it has later events. When the time is up it gives the task as it is.',
    input: z.strictObject({
      id: schemas.id,
      after: z.int().min(0).optional(),
      timeout: duration
        .pipe(z.string().refine((text) => toMilliseconds(text) <= MAX_MS, 'at most 2m'))
        .default('30s'),
      limit: schemas.limit(500, 5000),
    }),
    output: z.object({ task: schemas.task, events: schemas.events }),
    async handler({ id, after, timeout, limit }, signal) {
      const waiting = new AbortController()
      const timer = setTimeout(() => waiting.abort(), toMilliseconds(timeout))
      const link = addAbortListener(signal, () => waiting.abort())
      try {
        await change(tasks, id, after, waiting.signal)
      } finally {
        clearTimeout(timer)
        link[Symbol.dispose]()
        waiting.abort()
      }
      signal.throwIfAborted()
      const task = await requireTask(tasks, id)
      const range = { after, until: task.seq, limit }
      return { task, events: after === undefined ? [] : await tasks.events(id, range) }
    },
  })
