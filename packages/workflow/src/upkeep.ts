import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop } from '@dsh-errand/plugin-kit/durable'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { PluginDeps } from './deps.ts'

const WATCH_MS = 1000
const SWEEP_MS = 15 * 60_000

/** Removes old uploads and watches the folders of workflows, until the plugin is unloaded. */
export function startUpkeep(ctx: Context, plugin: string, { uploads, loader }: PluginDeps): void {
  function repeat(what: string, ms: number, work: () => Promise<void>): void {
    const onFault = (error: unknown) => report(plugin, `${what} failed: ${messageOf(error)}`)
    const step = async () => {
      await work().catch(onFault)
      return ms
    }
    const loop = new WorkLoop(step, { onFault })
    ctx.effect(() => () => loop.stop())
    loop.wake()
  }
  repeat('removing old uploads', SWEEP_MS, () => uploads.removeExpired())
  repeat('watching workflow files', WATCH_MS, async () => {
    if (await loader.library.changed()) ctx.emit('errand/workflows-changed')
  })
}
