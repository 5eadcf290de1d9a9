/** The real core and store in this process, with the plugin on real Cordis. */
import { Context } from '@deepseek-ai/cordis'
import { callOperation } from '@dsh-errand/control/operation'
import { expect, onTestFinished } from 'vitest'
import { done, failure, world } from '../../tasks/tests/world.ts'
import * as plugin from '../src/index.ts'

export const PRICES = { 'acme/big': { input: 2, output: 10, cached: 0.5, cacheWrite: 3 } }

/** A request that costs 0.1 at those prices. */
export const BIG = { provider: 'acme', model: 'big', input: 20_000, output: 5000, cached: 20_000 }
export const ODD = { provider: 'acme', model: 'odd', input: 7, output: 2, cached: 1 }

export const spend = (...requests) => ({ action: { spend: { requests } } })
export const run = (workflow, ...steps) => ({ action: { run: { workflow, steps } } })

export async function usageWorld(options = {}) {
  const ctx = new Context()
  const core = await world({ ...options, prices: () => ctx.get('errandPrices') })
  let operation
  let fiber
  const register = (given) => {
    operation = given
    return () => (operation = undefined)
  }
  ctx.provide('errandStore', core.store)
  ctx.provide('errandTasks', core.tasks)
  ctx.provide('errandControl', { register, publish() {} })

  core.define('spend', ({ settings, addUsage }) => {
    for (const request of settings.requests) addUsage(request)
    return settings.fails ? failure() : done()
  })
  core.define('run', async ({ settings: { workflow, steps }, reason, task }) => {
    if (reason === 'started') return { status: 'waiting', start: steps, refs: { workflow } }
    const open = await core.tasks.children(task.id, { unfinished: true })
    return open.length > 0 ? { status: 'waiting' } : done()
  })

  const unload = async () => fiber?.dispose()
  onTestFinished(unload)
  return {
    ...core,
    ctx,
    unload,
    async load(config = { prices: PRICES }) {
      await unload()
      fiber = ctx.plugin(plugin, config)
      await expect.poll(() => operation, { interval: 5 }).toBeDefined()
    },
    finish: async (request) => core.tasks.settled((await core.tasks.start(request)).task.id),
    report: (query = {}) => callOperation(operation, query),
  }
}
