/** Finds the timers, ports, watchers, processes and listeners that outlive a plugin. */
import { createHook } from 'node:async_hooks'
import { subscribe } from 'node:diagnostics_channel'
import type { Server } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { getCallSites } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { sortedSet } from '../../names.ts'
import { folderUrl } from '../confine.ts'
import type { ProbeSettings } from '../protocol.ts'

interface Resource {
  hasRef?(): boolean | undefined
  _destroyed?: boolean
  _repeat?: number | null
  _idleTimeout?: number
}

const HANDLES: Record<string, string> = {
  FSEVENTWRAP: 'a file watcher',
  STATWATCHER: 'a file watcher',
  PROCESSWRAP: 'a child process',
  UDPWRAP: 'a UDP socket',
  WORKER: 'a worker thread',
}

/** Whether a shorter one is still pending depends on how fast the check ran. */
const LONG_TIMER_MS = 60_000
/** For what closes a moment after it was told to. */
const GRACE_MS = 2000

export class LeakDetector {
  readonly #made: { what: string; isAlive(): boolean }[] = []
  readonly #plugin: string | undefined
  readonly #host: string[]

  constructor({ plugin, hostPackages }: ProbeSettings) {
    this.#plugin = plugin && folderUrl(plugin.dir)
    this.#host = Object.values(hostPackages).map(folderUrl)
    if (!plugin) return
    createHook({ init: (_id, type, _trigger, made) => this.#onResource(type, made) }).enable()
    subscribe('tracing:net.server.listen:asyncStart', (message) => {
      const { server } = message as { server: Server }
      this.#track('a listening server', () => server.listening)
    })
    process.on('newListener', (event: string, listener: unknown) => {
      const listeners = (): unknown[] => (process as NodeJS.EventEmitter).listeners(event)
      this.#track(`a listener for the process's ${event}`, () => listeners().includes(listener))
    })
  }

  async list(): Promise<string[]> {
    const alive = () => this.#made.filter((made) => made.isAlive()).map(({ what }) => what)
    for (let waited = 0; waited < GRACE_MS && alive().length > 0; waited += 50) await sleep(50)
    return sortedSet(alive())
  }

  /** Cordis only logs what a disposer throws, and DSH prints no log. */
  async thrownDuring(root: Context, unload: () => Promise<void>): Promise<string[]> {
    const thrown: string[] = []
    root.logger.exporter({
      export: ({ type, args: [error] }) => {
        if (type === 'error') thrown.push(`a clean-up that threw: ${messageOf(error)}`)
      },
    })
    await unload()
    return sortedSet(thrown)
  }

  #onResource(type: string, made: Resource): void {
    const handle = HANDLES[type]
    if (handle) this.#track(handle, () => made.hasRef?.() === true)
    else if (type !== 'Timeout') return
    else if (made._repeat) this.#track('an interval', () => !made._destroyed)
    else if ((made._idleTimeout ?? 0) >= LONG_TIMER_MS) {
      this.#track('a timer', () => !made._destroyed && made.hasRef?.() === true)
    }
  }

  /** It is the plugin's if the stack reaches the plugin's code before any of the host's. */
  #track(what: string, isAlive: () => boolean): void {
    for (const { scriptName } of getCallSites(40)) {
      const url = /^(?:file|node):/u.test(scriptName) ? scriptName : pathToFileURL(scriptName).href
      if (this.#host.some((folder) => url.startsWith(folder))) return
      if (!this.#plugin || !url.startsWith(this.#plugin) || url === import.meta.url) continue
      const file = decodeURIComponent(url.slice(this.#plugin.length))
      this.#made.push({ what: `${what}, from ${file}`, isAlive })
      return
    }
  }
}
