/** The real listener, core and store in this process, with the plugin on real Cordis. */
import { Context } from '@deepseek-ai/cordis'
import * as listener from '@dsh-errand/listener'
import { expect, onTestFinished } from 'vitest'
import { world } from '../../tasks/tests/world.ts'
import * as plugin from '../src/index.ts'

export const TOKEN = 'for-metrics'

/** The samples of a page, by series. */
export const samplesOf = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^(\w.*) (\S+)$/gmu)].map(([, series, value]) => [series, Number(value)]),
  )

export async function metricsWorld({ config = { tokenEnv: 'METRICS' }, ...options } = {}) {
  const core = await world(options)
  const ctx = new Context()
  ctx.provide('errandStore', core.store)
  ctx.provide('errandTasks', core.tasks)
  ctx.provide('credentials', { resolve: async (name) => name === 'METRICS' && { value: TOKEN } })
  const fibers = [ctx.plugin(listener, { listen: { port: 0 } }), ctx.plugin(plugin, config)]
  const unload = () => Promise.all(fibers.map((fiber) => fiber.dispose()))
  onTestFinished(unload)
  await expect.poll(() => ctx.get('errandListener')).toBeDefined()
  const url = `${await ctx.errandListener.address()}/metrics`
  const get = (headers = {}) =>
    fetch(url, { headers: { authorization: `Bearer ${TOKEN}`, ...headers } })
  const read = async (headers) => samplesOf(await (await get(headers)).text())
  return {
    ...core,
    ctx,
    url,
    get,
    /** As a person would. */
    read: () => read(),
    /** As Prometheus would. */
    scrape: () => read({ 'x-prometheus-scrape-timeout-seconds': '10' }),
    fiber: fibers[1],
    stop: () => unload().then(core.close),
  }
}
