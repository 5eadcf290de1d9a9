import { done, failure, startTaskHost } from './task-host.ts'

export const PRICES = { 'acme/big': { input: 2, output: 10, cached: 0.5, cacheWrite: 3 } }

/** A request that costs 0.1 at those prices. */
export const BIG = { provider: 'acme', model: 'big', input: 20_000, output: 5000, cached: 20_000 }
export const ODD = { provider: 'acme', model: 'odd', input: 7, output: 2, cached: 1 }

export const spend = (...requests) => ({ action: { spend: { requests } } })
export const run = (workflow, ...steps) => ({ action: { run: { workflow, steps } } })

/** A host on which the plugin is yet to be loaded, with the executors `spend` and `run`. */
export async function startUsageHost(options = {}) {
  const disabled = ['errand-usage']
  const host = await startTaskHost({ packages: ['control', 'usage'], disabled, ...options })

  host.define('spend', ({ settings, addUsage }) => {
    for (const request of settings.requests) addUsage(request)
    return settings.fails ? failure() : done()
  })
  host.define('run', async ({ settings: { workflow, steps }, reason, task }) => {
    if (reason === 'started') return { status: 'waiting', start: steps, refs: { workflow } }
    const open = await host.tasks.children(task.id, { unfinished: true })
    return open.length > 0 ? { status: 'waiting' } : done()
  })

  return Object.assign(host, {
    unload: () => host.update({ disabled }),
    async load(config = { prices: PRICES }) {
      await host.update({ disabled })
      await host.update({ disabled: [], config: { 'errand-usage': config } })
    },
    finish: async (request) => host.tasks.settled((await host.tasks.start(request)).task.id),
    report: (query) => host.call('usage.get', query),
  })
}
