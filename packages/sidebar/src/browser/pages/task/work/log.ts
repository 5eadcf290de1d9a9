import { tail } from '@dsh-errand/plugin-kit'
import type { LoggedEvent, Part, TaskEvent } from '@dsh-errand/tasks'
import { fieldsOf, textOf } from '../../../json.ts'

/** A page keeps only the end of a long log. */
const MAX_CHARACTERS = 200_000
const MAX_ACTIVITY_ENTRIES = 200

type NotableEvent = Extract<
  TaskEvent,
  { type: 'retry' | 'recovered' | 'question' | 'answered' | 'note' }
>
type ToolCall = { type: 'tool'; id: string; tool: string; state: string; arguments: string }

export type ActivityEntry = (NotableEvent | ToolCall) & { seq: number }

/** What a task's events add up to, as far as `seq`. */
export interface Log {
  seq: number
  /** The answer so far. */
  text: string
  /** Its streams, such as stdout and stderr, in the order that they were written. */
  printed: string
  cut: boolean
  status: string
  artifacts: { id: string; parts: Part[] }[]
  activity: ActivityEntry[]
}

export const EMPTY_LOG: Log = {
  seq: 0,
  text: '',
  printed: '',
  cut: false,
  status: '',
  artifacts: [],
  activity: [],
}

function withActivity(log: Log, entry: ActivityEntry): Log {
  return { ...log, activity: [...log.activity, entry].slice(-MAX_ACTIVITY_ENTRIES) }
}

/** A tool's result changes the entry of its call. */
function withToolNote(log: Log, { data }: Extract<TaskEvent, { type: 'note' }>, seq: number): Log {
  const fields = fieldsOf(data)
  const [id, state] = [textOf(fields.id), textOf(fields.state)]
  if (state === 'started') {
    return withActivity(log, {
      type: 'tool',
      seq,
      id,
      state,
      tool: textOf(fields.tool),
      arguments: textOf(fields.arguments),
    })
  }
  const activity = log.activity.map((it) =>
    it.type === 'tool' && it.id === id && it.state === 'started' ? { ...it, state } : it,
  )
  return { ...log, activity }
}

function joined(parts: Part[], more: Part[]): Part[] {
  const [last, first] = [parts.at(-1), more[0]]
  if (!last || !first || !('text' in last) || !('text' in first)) return [...parts, ...more]
  return [...parts.slice(0, -1), { text: last.text + first.text }, ...more.slice(1)]
}

function withEvent(log: Log, { seq, event }: LoggedEvent): Log {
  switch (event.type) {
    case 'text':
      return { ...log, text: (event.restart ? '' : log.text) + event.text }
    case 'log':
      return { ...log, printed: log.printed + event.text }
    case 'status':
      return { ...log, status: event.text }
    case 'artifact': {
      const earlier = log.artifacts.find(({ id }) => id === event.id)
      const artifact = {
        id: event.id,
        parts: joined((event.append && earlier?.parts) || [], event.parts),
      }
      const artifacts = earlier
        ? log.artifacts.map((it) => (it === earlier ? artifact : it))
        : [...log.artifacts, artifact]
      return { ...log, artifacts }
    }
    case 'retry':
      return withActivity({ ...log, text: '' }, { ...event, seq })
    case 'note':
      if (event.name.startsWith('telemetry/')) return log
      return event.name === 'agent/tool'
        ? withToolNote(log, event, seq)
        : withActivity(log, { ...event, seq })
    case 'recovered':
    case 'question':
    case 'answered':
      return withActivity(log, { ...event, seq })
    default:
      return log
  }
}

export function extendLog(log: Log, events: LoggedEvent[]): Log {
  const next = events.reduce(withEvent, log)
  return {
    ...next,
    seq: events.at(-1)?.seq ?? log.seq,
    printed: tail(next.printed, MAX_CHARACTERS),
    cut: next.cut || next.printed.length > MAX_CHARACTERS,
  }
}
