import { codeOf } from '@dsh-errand/plugin-kit'
import type { FeedEntry, Tasks } from '@dsh-errand/tasks'
import { callSpans } from './call-spans.ts'
import type { TraceSpan } from './span.ts'
import { taskSpan } from './task-span.ts'

function unlessDeleted(error: unknown): TraceSpan[] {
  if (codeOf(error) === 'task-not-found') return []
  throw error
}

/** The spans of the tasks that have ended in a page of the feed. */
export async function spansOf(tasks: Tasks, entries: FeedEntry[]): Promise<TraceSpan[]> {
  const spans: TraceSpan[][] = []
  let secrets: string[] | undefined
  for (const entry of entries) {
    if (entry.type !== 'ended') continue
    const span = taskSpan(entry, await tasks.get(entry.task))
    spans.push([span])
    if (entry.kind !== 'agent') continue
    secrets ??= (await tasks.credentials.known()).values
    spans.push(await callSpans(tasks, entry.task, span, secrets).catch(unlessDeleted))
  }
  return spans.flat()
}
