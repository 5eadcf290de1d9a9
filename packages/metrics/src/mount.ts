import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/listener'
import { messageOf } from '@dsh-errand/plugin-kit'
import { background, pluginsSettled, report } from '@dsh-errand/plugin-kit/plugin'
import { secretOf } from '@dsh-errand/secrets'
import { addBacklog } from './backlog.ts'
import { name } from './config.ts'
import { FirstScrapes } from './first-scrapes.ts'
import { MetricsPage, type Family } from './page.ts'
import { metricsRoute } from './route.ts'
import type { Metric } from './service.ts'
import { addTotals } from './task-metrics.ts'
import { count, readTotals } from './totals.ts'

const COMPLETE: Metric = {
  name: 'errand_metrics_complete',
  help: '0 if some figures could not be read, as when the store is down.',
  type: 'gauge',
}

export function mount(ctx: Context, tokenEnv: string, opens: boolean): void {
  const { errandStore: store, errandTasks: tasks, errandListener: listener } = ctx
  const firstScrapes = new FirstScrapes()
  let hasBegun = false
  let reported: string | undefined

  /** Notes the totals that an earlier process has counted, before this one adds to them. */
  async function begin(): Promise<void> {
    if (hasBegun) return
    const page = new MetricsPage()
    for (const totals of await readTotals(store)) addTotals(page, totals)
    const families = await page.families()
    if (!hasBegun) firstScrapes.restore(families)
    hasBegun = true
  }

  const following = tasks.follow({
    name: 'metrics',
    from: 'oldest',
    handle: (entries) => begin().then(() => count({ store, tasks }, entries)),
  })
  ctx.effect(() => () => following.stop())

  async function addTasks(page: MetricsPage): Promise<void> {
    await begin()
    await following.catchUp()
    for (const totals of await readTotals(store)) addTotals(page, totals)
  }

  /** The page is most needed when the store is down, so it has whatever can be read. */
  async function read(scraper: string | undefined): Promise<Family[]> {
    const page = new MetricsPage()
    const results = await Promise.allSettled([
      addTasks(page),
      addBacklog(page, tasks),
      ctx.parallel('errand/metrics', page),
    ])
    const failed = results.find((result) => result.status === 'rejected')
    const fault = failed && messageOf(failed.reason?.errors?.[0] ?? failed.reason)
    if (fault && fault !== reported) report(name, `some figures could not be read: ${fault}`)
    reported = fault
    page.add(COMPLETE, {}, failed ? 0 : 1)
    // Without the totals, their zeros would look like a reset.
    if (results[0].status === 'fulfilled') {
      for (const { kind } of tasks.executors()) page.expect({ kind })
      for (const expected of page.expected) addTotals(page, expected)
    }
    const families = await page.families()
    if (scraper !== undefined) firstScrapes.zeroNewSeries(families, scraper)
    return families
  }

  const route = metricsRoute(() => secretOf(ctx, tokenEnv), read)
  ctx.effect(() => listener.addRoute('/metrics', route, { opens }))

  async function checkPort(): Promise<void> {
    await pluginsSettled(ctx)
    if (!listener.mayOpen) report(name, '/metrics needs a port. Set listen on errand-listener.')
  }
  if (opens) background(name, 'checking its port', checkPort())
}
