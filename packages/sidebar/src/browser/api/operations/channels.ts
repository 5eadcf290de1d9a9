/** `notify.*`. */
import type { ChannelView } from '@dsh-errand/notify'
import type { JsonObject } from '@dsh-errand/tasks'

type ChannelInput = { name: string; url?: string; secret?: string }

declare module '../operations.ts' {
  interface Operations {
    'notify.channels'(input: object): { channels: ChannelView[] }
    'notify.create'(input: ChannelInput & { settings: JsonObject }): ChannelView
    'notify.update'(input: ChannelInput & { changes: JsonObject; version?: string }): ChannelView
    'notify.remove'(input: { name: string }): object
    'notify.test'(input: { channel: string }): object
  }
}
