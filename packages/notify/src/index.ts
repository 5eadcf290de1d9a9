/** Tells a chat channel or a webhook that a task has ended or needs a person. */
import type { Context } from '@deepseek-ai/cordis'
import {
  isOneShot,
  needs,
  reportUnknownKeys,
  type ConfigEntries,
} from '@dsh-errand/plugin-kit/plugin'
import { PLUGIN, type Config } from './config.ts'

export { Config } from './config.ts'
export type { ChannelView } from './operations.ts'
export type { Notice } from './messages/notice.ts'

export const name = PLUGIN

/** For `errand doctor`: checks an entry that `Config` lets through. */
export const configEntries: ConfigEntries = {
  channels: {
    schema: async () => (await import('./channels/channel.ts')).settings,
    check: async (entry, id) => (await import('./channels/channel.ts')).readChannel(id, entry),
  },
}

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  // A command may exit in the middle of a delivery, so its tasks are left to a host.
  if (isOneShot(ctx)) return
  needs(ctx, name, { errandStore: 'task-store', errandTasks: 'tasks' }, async (inner) => {
    const { mount } = await import('./mount.ts')
    await mount(inner, config)
  })
}
