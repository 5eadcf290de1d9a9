/** Schedules as plain text, for a terminal, a slash command or a model. */
import { formatDuration } from '@dsh-errand/plugin-kit'
import { fields, table } from '@dsh-errand/plugin-kit/text'
import type { HistoryEntry, Schedule } from '../service.ts'
import { toLocal } from '../time/instant.ts'
import type { Preview } from '../time/preview.ts'

const REASONS = {
  missed: 'missed',
  overlap: 'the last task had not ended',
  'waiting-for-person': 'the last task waited for a person',
  replaced: 'replaced by a later slot',
  'queue-full': 'too many were queued',
  paused: 'paused',
}

export function outcomeText({ outcome, reason, error }: HistoryEntry): string {
  const why = reason ? REASONS[reason] : error?.message
  return why ? `${outcome}: ${why}` : outcome
}

function nextText({ next, zone, paused, webhookPath, words }: Schedule): string {
  if (!words) return 'never: it is not valid'
  if (paused?.failures === 1) return 'paused after a failure'
  if (paused) return paused.failures ? `paused after ${paused.failures} failures` : 'paused'
  if (next === null) return webhookPath ? `POST ${webhookPath}` : 'no slot is left'
  return `${toLocal(next, zone ?? 'UTC')} ${zone}`
}

export function listText(schedules: Schedule[]): string {
  if (schedules.length === 0) return 'No schedules.'
  const rows = schedules.map((one) => [
    one.id,
    one.words?.en,
    nextText(one),
    one.recent[0]?.outcome,
  ])
  const problems = schedules.flatMap(({ id, problem }) =>
    problem ? [fields({ [id]: problem })] : [],
  )
  return [table(['ID', 'WHEN', 'NEXT', 'LAST'], rows), ...problems].join('\n\n')
}

export function historyText(entries: HistoryEntry[], zone: string | null): string {
  if (entries.length === 0) return 'It has had no slot yet.'
  const time = (ms: number) => toLocal(ms, zone ?? 'UTC')
  const span = (ms: number | undefined) => (ms === undefined ? undefined : formatDuration(ms))
  const rows = entries.map((entry) => [
    entry.before === undefined ? time(entry.slot) : `${time(entry.slot)} to ${time(entry.before)}`,
    entry.cause,
    span(entry.lateMs),
    span(entry.durationMs),
    entry.tokens,
    entry.task,
    outcomeText(entry),
  ])
  return table(['SLOT', 'BY', 'LATE', 'TOOK', 'TOKENS', 'TASK', 'OUTCOME'], rows)
}

export function scheduleText(schedule: Schedule): string {
  const { id, source, words, problem, definition, recent, zone } = schedule
  const head = fields({
    Schedule: id,
    From: source,
    When: words?.en,
    Next: nextText(schedule),
    Problem: problem,
    Definition: JSON.stringify(definition, null, 2),
  })
  return `${head}\n\n${historyText(recent, zone)}`
}

export function previewText({ words, zone, local }: Preview): string {
  return [`${words.en} (${zone})`, words.zh, '', ...local].join('\n')
}
