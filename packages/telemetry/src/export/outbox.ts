/** Spans wait in the store until a receiver has them. */
import type { RecordChange } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { TraceSpan } from '../spans/span.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** In the order of the feed. */
    'telemetry/outbox': { at: number; spans: TraceSpan[] }
    /** One record: no process sends before this time, since one is sending or the receiver is down. */
    'telemetry/lease': { until: number }
  }
}

export const OUTBOX = recordsIn('telemetry/outbox')
export const LEASE = recordsIn('telemetry/lease')

/** The most spans in one record, and in one request. */
export const BATCH = 500

/** `position` is that of the last entry of the feed that they come from. */
export function enqueue(spans: TraceSpan[], { position, at }: { position: number; at: number }) {
  const changes: RecordChange[] = []
  for (let from = 0; from < spans.length; from += BATCH) {
    const key = `${String(position).padStart(16, '0')}/${from}`
    changes.push(OUTBOX.put(key, { at, spans: spans.slice(from, from + BATCH) }))
  }
  return changes
}
