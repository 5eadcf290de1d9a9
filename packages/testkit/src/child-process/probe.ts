/** The plugin that the launcher adds to each host. It takes requests over the IPC channel. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { pluginsSettled } from '@dsh-errand/plugin-kit/plugin'

export type ProbeRequest =
  | { type: 'evaluate'; source: string; arg: unknown }
  | { type: 'ready' }
  | { type: 'applied'; marker: string }

export interface ProbeResponse {
  id: number
  value?: unknown
  error?: { name: string; message: string; stack?: string; code?: unknown }
}

interface Loader {
  entries(): Iterable<{ options: { id: string; name: string }; disabled: boolean; fiber?: Fiber }>
}

/** DSH does not announce the end of a reload, nor rc.8 that of its boot, but its watcher knows. */
interface Watcher {
  configs?: Map<string, unknown>
  refreshTasks?: Set<Promise<void>>
  /** From 0.2, in place of the two above. */
  operations?: Promise<void>
}

export const name = 'testkit-probe'

// A host must not outlive the process that started it, however that one ends.
const die = () => process.kill(process.pid, 'SIGKILL')
if (process.connected) process.on('disconnect', die)
else die()

async function settle(root: Context): Promise<void> {
  const watcher: Watcher | undefined = root.get('hmr')
  for (const refresh of watcher?.refreshTasks ?? []) await refresh
  await watcher?.operations
  await pluginsSettled(root)
  // Errand's listener opens only once every plugin has started.
  await root.get('errandListener')?.address()
}

function watching(root: Context): boolean {
  const watcher: Watcher | undefined = root.get('hmr')
  return watcher !== undefined && (watcher.configs?.size ?? 1) > 0
}

async function endOfBoot(root: Context): Promise<void> {
  await new Promise<void>((resolve) => root.get('appReady')?.onReady(resolve) ?? resolve())
  while (!watching(root)) await sleep(10)
  await settle(root)
}

/**
 * Throws why a row did not start. Up to 0.1.5 DSH refuses such a patch, and later it only warns.
 * DSH's own rows are passed over, since its executable has one that never loads.
 */
async function checkRows(root: Context): Promise<void> {
  const loader: Loader | undefined = root.get('loader')
  for (const { options, disabled, fiber } of loader?.entries() ?? []) {
    if (disabled || options.name.startsWith('@deepseek-ai/')) continue
    if (!fiber) throw new Error(`The row ${options.id} could not be imported.`)
    await fiber.await()
  }
}

/** The address of the web app that logs a browser in, where there is a login. */
function loginUrl(root: Context): string | undefined {
  const port: number | undefined = root.get('webServer')?.port
  if (port === undefined) return undefined
  const origin = `http://127.0.0.1:${port}`
  return root.get('connection')?.authenticatedUrl?.(origin) ?? origin
}

export function apply({ root }: Context): void {
  let booted: Promise<void> | undefined
  let reloadFailure: unknown
  root.events.on('hmr/config-update-failed', (file: string, error: unknown) => {
    // A second DSH rewrites the profile's cordis.yml as it boots, and this one may read it half done.
    if (file.endsWith('cordis.patch.yml')) reloadFailure = error
  })

  async function handle(request: ProbeRequest): Promise<unknown> {
    // A test may ask while the host is still restarting.
    await (booted ??= endOfBoot(root))
    switch (request.type) {
      case 'evaluate': {
        // Vitest rewrites `import()` in a test's functions to this name.
        const prelude = 'const __vite_ssr_dynamic_import__ = (name) => import(name);'
        // oxlint-disable-next-line no-eval -- running the test's function is this plugin's job
        return (0, eval)(`${prelude}(${request.source})`)(root, request.arg)
      }
      case 'ready': {
        await checkRows(root)
        return loginUrl(root)
      }
      case 'applied': {
        const loader: Loader | undefined = root.get('loader')
        const entries = [...(loader?.entries() ?? [])]
        await settle(root)
        const failure = reloadFailure
        reloadFailure = undefined
        if (failure) throw failure
        if (!entries.some((entry) => entry.options.id === request.marker)) return false
        await checkRows(root)
        return true
      }
    }
  }

  const send = (response: ProbeResponse) => process.send?.(response, () => {})
  process.on('message', ({ id, ...request }: ProbeRequest & { id: number }) => {
    handle(request)
      .then((value) => send({ id, value }))
      .catch((thrown: unknown) => {
        const error: NodeJS.ErrnoException =
          thrown instanceof Error ? thrown : new Error(String(thrown))
        const { message, stack, code } = error
        send({ id, error: { name: error.name, message, stack, code } })
      })
  })
}
