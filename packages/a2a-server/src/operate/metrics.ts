import type { Gate } from '../gate/gate.ts'
import type { RequestDeps } from '../handler/deps.ts'
import { UNFINISHED } from '../scan.ts'
import { COUNTERS, type Counter } from './counters.ts'

/** The Prometheus page. Its library is loaded at the first scrape, and not at all without one. */
export async function renderMetrics({ counters, tasks, accounts }: RequestDeps, gate: Gate) {
  // The page is most needed when the store is down.
  await accounts.catchUp().catch(() => {})
  const { Counter, Gauge, Registry } = await import('prom-client')
  const registry = new Registry()
  const registers = [registry]
  for (const [counter, help] of Object.entries(COUNTERS) as [Counter, string][]) {
    const counts = counters.counts(counter)
    const labelNames = Object.keys(counts[0]?.labels ?? { endpoint: '' })
    const metric = new Counter({ name: `errand_a2a_${counter}_total`, help, labelNames, registers })
    for (const { labels, value } of counts) metric.inc(labels, value)
  }
  const gauge = (name: string, help: string, label: string) =>
    new Gauge({ name, help, labelNames: [label], registers })

  const open = gauge('errand_a2a_open_requests', 'Streams and other open requests.', 'endpoint')
  for (const at of gate.activity.values()) open.inc({ endpoint: at.endpoint }, at.open.size)
  const unfinished = gauge('errand_tasks', 'Unfinished root tasks of every owner.', 'state')
  for (const state of UNFINISHED) {
    unfinished.set({ state }, (await tasks.list({ states: [state], limit: 1 })).total)
  }
  return { type: registry.contentType, text: await registry.metrics() }
}
