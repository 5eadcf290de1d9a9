import type { Metric, Scrape } from '@dsh-errand/metrics'
import { paged } from '@dsh-errand/plugin-kit/durable'
import type { Store } from '@dsh-errand/task-store'
import type { SchedulePlan } from './definition.ts'
import { STATES, SUCCESSES } from './engine/state.ts'
import type { ScheduleRegistry } from './registry.ts'
import type { Schedule, Schedules } from './service.ts'

interface MetricsDeps {
  store: Store
  schedules: Schedules
  registry: ScheduleRegistry
  now: () => number
}

const GAUGES = {
  consecutive_failures: 'Firings that have failed, or could not start, since the last success.',
  last_success_timestamp_seconds: 'When the last firing that succeeded was started, or 0.',
  next_timestamp_seconds: 'Its next slot, or 0.',
  lateness_seconds: 'How late a firing of the last 30 minutes started, or a queued one already is.',
  paused: '1 while it is paused.',
  problem: '1 if it cannot fire, or its next firing would fail.',
}

/** A late start is shown for so long, or an alert on it would last until the next firing. */
const LATE_FOR_MS = 30 * 60_000

const gauge = (name: string, help: string): Metric => ({
  name: `errand_schedule_${name}`,
  help,
  type: 'gauge',
})

function workflowOf({ kind, settings }: SchedulePlan): string | undefined {
  const id: unknown = Reflect.get(Object(settings), 'id')
  return kind === 'workflow' && typeof id === 'string' ? id : undefined
}

async function figuresOf(
  { store, now }: MetricsDeps,
  { id, next, paused, problem, recent }: Schedule,
  jitterMs = 0,
): Promise<Record<keyof typeof GAUGES, number>> {
  const state = (await STATES.get(store, id))?.value
  const success = (await SUCCESSES.get(store, id))?.value
  const queued = paused ? undefined : state?.queue[0]
  const waitedMs = queued ? now() - queued.slot - jitterMs : 0
  const { lateMs = 0, slot = 0 } = recent.find((entry) => entry.lateMs !== undefined) ?? {}
  const isRecent = now() - (slot + jitterMs + lateMs) < LATE_FOR_MS
  return {
    consecutive_failures: state?.failures ?? 0,
    last_success_timestamp_seconds: success ? Date.parse(success.time) / 1000 : 0,
    next_timestamp_seconds: (next ?? 0) / 1000,
    lateness_seconds: Math.max(isRecent ? lateMs : 0, waitedMs) / 1000,
    paused: paused ? 1 : 0,
    problem: problem === null ? 0 : 1,
  }
}

export async function addScheduleMetrics(scrape: Scrape, deps: MetricsDeps): Promise<void> {
  const { schedules, registry } = deps
  const read = async (last: Schedule | undefined, limit: number) =>
    (await schedules.list({ after: last?.id, limit })).schedules
  for await (const schedule of paged(read)) {
    const labels = { schedule: schedule.id }
    const plan = registry.runnable(schedule.id)?.plan
    if (plan) scrape.expect({ ...labels, kind: plan.kind, workflow: workflowOf(plan) })
    const figures: Record<string, number> = await figuresOf(deps, schedule, plan?.jitterMs)
    for (const [name, help] of Object.entries(GAUGES)) {
      scrape.add(gauge(name, help), labels, figures[name] ?? 0)
    }
  }
}
