import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'

/** Does `work` now and again `ms` after each time. The returned function waits for it to stop. */
export function repeat(plugin: string, what: string, ms: number, work: () => Promise<void>) {
  const stop = new AbortController()
  const loop = async () => {
    while (!stop.signal.aborted) {
      await work().catch((error: unknown) => report(plugin, `${what} failed: ${messageOf(error)}`))
      await sleep(ms, undefined, { signal: stop.signal, ref: false }).catch(() => {})
    }
  }
  const stopped = loop()
  return () => {
    stop.abort()
    return stopped
  }
}
