import type { SecretStore } from '@dsh-errand/secrets'
import { storedState, type Surroundings } from './engine/books.ts'
import { Engine } from './engine/engine.ts'
import { Roster } from './roster.ts'
import { createSchedules, type Obstacle } from './schedules.ts'

export interface SchedulerOptions extends Surroundings {
  fires: boolean
  isReady: () => boolean
  recoveredAt: () => number
  obstacle: Obstacle
  secrets: SecretStore
  /** A schedule's definition has changed, or it is gone. */
  onDefined(id: string): void
  /** Its state or its history may have changed. */
  onChange(id: string): void
}

/** The scheduler with no timer: it does what is due whenever `engine.tick` is called. */
export function assemble(options: SchedulerOptions) {
  const onDefined = (id: string) => {
    engine.touch(id)
    options.onDefined(id)
  }
  const roster = new Roster(
    onDefined,
    async (id) => (await storedState(options.store, id))?.trigger.cron,
  )
  const engine = new Engine({
    ...options,
    ids: () => roster.all().map(({ id }) => id),
    lookUp: (id) => roster.runnable(id),
  })
  return { roster, engine, schedules: createSchedules(options, roster, engine) }
}
