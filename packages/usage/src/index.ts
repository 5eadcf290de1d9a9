/** What tasks cost: prices for the core, and totals by day that outlast the tasks. */
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/control'
import { background, booted, needs, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { type Config, name } from './config.ts'
import { hostRates } from './host.ts'
import { usageOperation } from './operation.ts'
import { priceList } from './prices.ts'
import { UsageRecorder } from './recorder.ts'

export { Config, name } from './config.ts'
export type { Grouping, UsageReport, ReportQuery, Sum } from './operation.ts'

export function apply(outer: Context, config: Config): void {
  reportUnknownKeys(outer, name)
  outer.provide('errandPrices', priceList(config, hostRates(outer)))

  needs(outer, name, { errandStore: 'task-store', errandTasks: 'tasks' }, (ctx) => {
    const { errandStore: store, errandTasks: tasks } = ctx
    const onChange = () => ctx.get('errandControl')?.publish('usage')
    const recorder = new UsageRecorder({ store, tasks, timeZone: config.timeZone, onChange })
    ctx.effect(() => () => recorder.stop())
    background(
      name,
      'counting earlier tasks',
      booted(ctx).then(() => recorder.countEarlier()),
    )

    using(ctx, name, ['errandControl'], (inner) => {
      inner.effect(() => inner.errandControl.register(usageOperation(recorder, config)))
    })
  })
}
