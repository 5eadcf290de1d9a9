import { recordsIn } from '@dsh-errand/task-store/records'

export type SealedConfig = { id: string; sealed: string }

export type PushDelivery = {
  task: string
  /** Tells this registration from a later one with the same id. */
  registration: string
  sealed: string
  legacy: boolean
  /** The position in the task's log up to which it has been told. */
  after: number
  /** Whether it has had the snapshot that comes first. */
  begun: boolean
  /** In a row. */
  failures: number
  dueAt: number
  /** The host that delivers it, and until when no other may. */
  holder: string
  heldUntil: number
}

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** One record for each task, with its webhooks. */
    'a2a-push': { configs: SealedConfig[] }
    /** One record for each webhook that has more to be told, by {@link deliveryKey}. */
    'a2a-push-deliveries': PushDelivery
  }
}

export const CONFIGS = recordsIn('a2a-push')
export const DELIVERIES = recordsIn('a2a-push-deliveries')

export const deliveryKey = (task: string, config: string) => `${task}/${config}`
