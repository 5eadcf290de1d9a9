/** `schedules.*`. */
import type {
  ScheduleDefinition,
  Deliveries,
  HistoryEntry,
  Preview,
  Schedule,
} from '@dsh-errand/scheduler'
import type { JsonObject } from '@dsh-errand/tasks'

type ScheduleCommand = (input: { id: string }) => { schedule: Schedule }
type ScheduleInput = { id: string; secret?: string }

declare module '../operations.ts' {
  interface Operations {
    'schedules.list'(input: { search?: string; after?: string; limit?: number }): {
      schedules: Schedule[]
      total: number
      warning?: string
    }
    'schedules.get': ScheduleCommand
    'schedules.pause': ScheduleCommand
    'schedules.resume': ScheduleCommand
    'schedules.create'(input: ScheduleInput & { definition: ScheduleDefinition }): {
      schedule: Schedule
    }
    'schedules.update'(input: ScheduleInput & { changes?: JsonObject; version?: string }): {
      schedule: Schedule
    }
    'schedules.delete'(input: { id: string }): object
    'schedules.run'(input: { id: string }): { entry: HistoryEntry }
    'schedules.history'(input: { id: string; before?: number; limit?: number; bySlot?: boolean }): {
      entries: HistoryEntry[]
    }
    'schedules.deliveries'(input: { id: string }): Deliveries
    'schedules.preview'(input: JsonObject): Preview
  }
}
