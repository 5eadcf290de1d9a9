import { startTaskHost } from '../../usage/tests/task-host.ts'

export const TOKEN = 'for-metrics'

/** The samples of a page, by series. */
export const samplesOf = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^(\w.*) (\S+)$/gmu)].map(([, series, value]) => [series, Number(value)]),
  )

export async function startMetricsHost({ config = { tokenEnv: 'METRICS' }, ...options } = {}) {
  const host = await startTaskHost({
    packages: ['listener', 'metrics'],
    config: { 'errand-listener': { listen: { port: 0 } }, 'errand-metrics': config },
    env: { METRICS: TOKEN },
    ...options,
  })
  const url = `${await host.ctx.errandListener.address()}/metrics`
  const get = (headers = {}) =>
    fetch(url, { headers: { authorization: `Bearer ${TOKEN}`, ...headers } })
  const read = async (headers) => samplesOf(await (await get(headers)).text())
  return Object.assign(host, {
    url,
    get,
    /** As a person would. */
    read: () => read(),
    /** As Prometheus would. */
    scrape: () => read({ 'x-prometheus-scrape-timeout-seconds': '10' }),
  })
}
