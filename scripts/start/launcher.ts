/** The plugin that `npm start` adds to DSH. It sets the A2A port and prints the banner. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { pluginsSettled, rowsLoaded } from '@dsh-errand/plugin-kit/plugin'
import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { banner } from './banner.ts'
import { tokenOf, TOKEN_ENV, type Profile } from './profile.ts'
import type { ServerConfig } from './rows.ts'
import { hasRealModel } from './stand-in.ts'

export const name = 'errand-launcher'

export const SERVER_ROW = 'errand-a2a-server'
export const LISTENER_ROW = 'errand-listener'

export interface LauncherConfig {
  profile: Profile
  version: string
  server: ServerConfig
  a2aPort?: number
}

/**
 * One Ctrl-C arrives several times, from the terminal and from each parent, and DSH takes a second
 * signal as an order to exit without cleaning up. Its shutdown has a time limit of its own.
 */
function stopOnce(): void {
  const signals = ['SIGINT', 'SIGTERM'] as const
  function ignoreRepeats(): void {
    for (const signal of signals) {
      const others = process.listeners(signal)
      process.on(signal, () => {})
      for (const listener of others) process.off(signal, listener)
    }
  }
  const stop = () => process.kill(process.pid, 'SIGTERM')
  for (const signal of signals) process.on(signal, ignoreRepeats)
  process.on('SIGHUP', stop)
  // `npm start` has been killed, and nothing else would stop this process.
  process.on('disconnect', stop)
  process.channel?.unref()
}

function webAddress(ctx: Context): string | undefined {
  const port: number | undefined = ctx.get('webServer')?.port
  if (port === undefined) return undefined
  const origin = ctx.get('webApp')?.getAdvertisedUrl?.() ?? `http://127.0.0.1:${port}`
  return ctx.get('connection')?.authenticatedUrl?.(origin) ?? origin
}

async function announce(ctx: Context, config: LauncherConfig): Promise<void> {
  // Where the boot fails, DSH says why and exits.
  await rowsLoaded(ctx).catch(() => new Promise(() => {}))
  await new Promise<void>((resolve) => ctx.get('appReady')?.onReady(resolve) ?? resolve())
  await pluginsSettled(ctx)
  const store = ctx.get('errandStore')
  if (!store && process.env[DATABASE_URL_ENV]) {
    throw new Error('The database cannot be used, for the reason above.')
  }
  const { provider, model } = ctx.get('agentDefaultModel').currentSelection()
  const generated = tokenOf(config.profile)
  console.log(
    banner({
      ...config,
      web: webAddress(ctx),
      origin: await ctx.get('a2aServer')?.address(),
      token: generated === process.env[TOKEN_ENV] ? generated : undefined,
      clusterHost: store?.cluster?.host,
      model: (await hasRealModel(ctx)) ? `${provider}/${model}` : undefined,
    }),
  )
}

/** Whether the listener's own row opens the port. */
export const hasAddress = (config?: { listen?: unknown; publicUrl?: unknown }) =>
  Boolean(config?.listen ?? config?.publicUrl)

let started = false

export function apply(ctx: Context, config: LauncherConfig): void {
  const { a2aPort } = config
  // A patch would replace the row's whole config, and so hide later edits of the profile.
  ctx.on(
    'internal/config',
    function (this: Fiber, _config, next) {
      const given = next()
      const row = this.runtime?.name
      const hasPort = row === SERVER_ROW || (row === LISTENER_ROW && hasAddress(given))
      if (a2aPort === undefined || !hasPort) return given
      return { ...given, listen: { ...given?.listen, port: a2aPort } }
    },
    { global: true },
  )
  // Both rows wait for this, so that they start with the port in place.
  ctx.provide('errandLauncher', {})
  if (started) return
  started = true
  stopOnce()
  announce(ctx.root, config).catch((error: unknown) => {
    console.error(`errand: ${messageOf(error)}`)
    process.exit(2)
  })
}
