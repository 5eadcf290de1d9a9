/** The endpoints' keys may be on this plugin's row or on the A2A server's, but not on both. */
import type { Context } from '@deepseek-ai/cordis'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { profileRows } from '@dsh-errand/plugin-kit/plugin'
import { EndpointsConfig, name } from './config.ts'

const SERVER_ROW = 'errand-a2a-server'

const rowOf = (ctx: Context, id: string) => profileRows(ctx).find((row) => row.options.id === id)

/** The endpoints' keys that a row sets as it is written, whether or not it is enabled. */
function keysOn(ctx: Context, id: string): string[] {
  const written = rowOf(ctx, id)?.options.config ?? {}
  return Object.keys(EndpointsConfig.dict ?? {}).filter((key) => key in written)
}

const hasOwnKeys = (ctx: Context) => keysOn(ctx, name).length > 0

/** Whether this plugin's row counts. If not, it runs on the A2A server's config, while that runs. */
export function usesOwnRow(ctx: Context): boolean {
  return hasOwnKeys(ctx) || (rowOf(ctx, name) !== undefined && !rowOf(ctx, SERVER_ROW))
}

/** Reading only one of the rows would drop the other's limits, and remove its peers for good. */
export function refuseSplitConfig(ctx: Context): void {
  const left = hasOwnKeys(ctx) ? keysOn(ctx, SERVER_ROW) : []
  if (left.length === 0) return
  const message = `The row ${name} has a config, so move these keys there from ${SERVER_ROW}, and restart DSH: ${left.join(', ')}.`
  throw new ErrandError('invalid-config', message)
}
