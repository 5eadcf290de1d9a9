import type { SecretStore } from '@dsh-errand/secrets'
import { ScheduleEngine } from './engine/engine.ts'
import { storedState, type SchedulerDeps } from './engine/transaction.ts'
import { ScheduleRegistry } from './registry.ts'
import { createSchedules, type SetupCheck } from './schedules.ts'

export interface SchedulerOptions extends SchedulerDeps {
  fires: boolean
  isReady: () => boolean
  recoveredAt: () => number
  setupProblem: SetupCheck
  secrets: SecretStore
  /** A schedule's definition has changed, or it is gone. */
  onDefined(id: string): void
  /** Its state or its history may have changed. */
  onChange(id: string): void
}

/** The scheduler with no timer: it does what is due whenever `engine.tick` is called. */
export function createScheduler(options: SchedulerOptions) {
  const onDefined = (id: string) => {
    engine.touch(id)
    options.onDefined(id)
  }
  const registry = new ScheduleRegistry(
    onDefined,
    async (id) => (await storedState(options.store, id))?.trigger.cron,
  )
  const engine = new ScheduleEngine({
    ...options,
    ids: () => registry.all().map(({ id }) => id),
    lookUp: (id) => registry.runnable(id),
  })
  return { registry, engine, schedules: createSchedules(options, registry, engine) }
}
