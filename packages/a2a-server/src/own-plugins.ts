/**
 * The server installs alone, so it runs the plugins that it needs where the profile has no row for
 * them. A row that is disabled counts: its owner wants none, or another provider.
 */
import type { Context } from '@deepseek-ai/cordis'
import * as endpoints from '@dsh-errand/endpoints'
import * as listener from '@dsh-errand/listener'
import * as metrics from '@dsh-errand/metrics'
import { needs, profileRows } from '@dsh-errand/plugin-kit/plugin'
import { name, type Config } from './config.ts'

export function providePlugins(ctx: Context, { metrics: { tokenEnv } }: Config): void {
  const lacks = (id: string, service: string) =>
    !profileRows(ctx).some(({ options }) => options.id === id) && !ctx.get(service)
  if (lacks(listener.name, 'errandListener')) ctx.plugin(listener)
  if (lacks(endpoints.name, 'errandEndpoints')) ctx.plugin(endpoints)
  if (tokenEnv === undefined) return
  if (lacks(metrics.name, 'errandMetrics')) ctx.plugin(metrics)
  needs(ctx, name, { errandMetrics: 'metrics' }, (inner) => {
    inner.effect(() => inner.errandMetrics.setDefaultToken(tokenEnv))
  })
}
