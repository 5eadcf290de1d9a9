import type { MetricsPage } from './page.ts'
import type { Metric } from './service.ts'
import type { Totals } from './totals.ts'

const counter = (name: string, help: string): Metric => ({ name, help, type: 'counter' })

const ENDED = counter('errand_tasks_ended_total', 'Tasks that have ended.')
const WORKING = counter(
  'errand_task_working_seconds_total',
  "Their working time, their children's included.",
)
const TOKENS = counter('errand_tokens_total', 'Tokens of the trees that have ended.')
const DURATION = {
  name: 'errand_task_duration_seconds',
  help: "From a task's creation to its end, with all its waiting.",
}
const QUEUE_WAIT = {
  name: 'errand_task_queue_wait_seconds',
  help: "From a task's creation to its first turn.",
}

export function addTotals(page: MetricsPage, totals: Totals): void {
  const { durations, queueWaits, workingMs, usage } = totals
  const { kind, workflow, schedule, level } = totals.labels
  const labels = { kind, workflow, schedule, level }
  for (const outcome of ['completed', 'failed', 'canceled'] as const) {
    const histogram = durations[outcome]
    page.add(ENDED, { ...labels, outcome }, histogram?.count ?? 0)
    if (histogram) page.addHistogram(DURATION, { ...labels, outcome }, histogram)
  }
  if (queueWaits.count === 0) return
  page.addHistogram(QUEUE_WAIT, labels, queueWaits)
  page.add(WORKING, labels, workingMs / 1000)
  // A root's tokens include its children's.
  if (level === 'child') return
  for (const [type, tokens] of Object.entries(usage))
    page.add(TOKENS, { kind, workflow, schedule, type }, tokens)
}
