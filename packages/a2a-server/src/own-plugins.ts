/**
 * The server installs alone, so it runs the plugins that it needs where the profile has no row for
 * them. A row that is disabled counts: its owner wants none, or another provider.
 */
import type { Context } from '@deepseek-ai/cordis'
import * as listener from '@dsh-errand/listener'
import * as metrics from '@dsh-errand/metrics'
import { needs, profileRows } from '@dsh-errand/plugin-kit/plugin'
import { name } from './plugin-name.ts'

function hasRow(ctx: Context, id: string): boolean {
  return profileRows(ctx).some(({ options }) => options.id === id)
}

export function provideListener(ctx: Context): void {
  if (!hasRow(ctx, listener.name) && !ctx.get('errandListener')) ctx.plugin(listener)
}

export function provideMetrics(ctx: Context, tokenEnv: string): void {
  if (!hasRow(ctx, metrics.name) && !ctx.get('errandMetrics')) ctx.plugin(metrics)
  needs(ctx, name, { errandMetrics: 'metrics' }, (inner) => {
    inner.effect(() => inner.errandMetrics.setDefaultToken(tokenEnv))
  })
}
