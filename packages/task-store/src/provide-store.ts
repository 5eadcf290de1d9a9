import type { Context } from '@deepseek-ai/cordis'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { background, report, using } from '@dsh-errand/plugin-kit/plugin'
import type { Store } from './store.ts'

/** When all of DSH stops, its plugins stop side by side, and it allows them 5 s. */
const SHUTDOWN_MS = 4500
const REOPEN_MS = 2000

/**
 * Provides what `open` gives as `errandStore`, and closes it with the plugin. It waits for the first
 * try only and never throws, so DSH starts without a store that is refused. One that is unavailable
 * is tried again until it opens.
 */
export async function provideStore<Opened extends Store & { close(ms?: number): Promise<void> }>(
  ctx: Context,
  plugin: string,
  open: () => Promise<Opened>,
  onOpen?: (store: Opened) => void,
): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  let isUnloaded = false
  ctx.effect(() => () => {
    isUnloaded = true
    clearTimeout(timer)
  })

  async function attempt(reported?: string): Promise<void> {
    const store = await open().catch((error: unknown) => {
      if (isUnloaded) return
      // As a nested plugin that has failed, a refusal is reported, and `errand compat` sees it.
      if (codeOf(error) !== 'store-unavailable') {
        return using(ctx, plugin, [], () => Promise.reject(error))
      }
      const message = `${messageOf(error)} Errand starts once it can be.`
      if (message !== reported) report(plugin, `not started: ${message}`)
      const again = () => background(plugin, 'starting', attempt(message))
      timer = setTimeout(again, REOPEN_MS).unref()
    })
    if (!store || isUnloaded) return store?.close()
    if (reported) report(plugin, 'started.')
    ctx.effect(function* () {
      yield () => store.close(SHUTDOWN_MS)
      // Undone first: the plugins that use the store stop before it closes.
      yield ctx.provide('errandStore', store)
    })
    onOpen?.(store)
  }
  await attempt()
}
