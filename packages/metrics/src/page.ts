import { AggregatorRegistry, Counter, Gauge } from 'prom-client'
import { BOUNDS, type Histogram } from './histogram.ts'
import type { ExpectedTasks, Metric, Scrape } from './service.ts'
import { emptyTotals, type Totals } from './totals.ts'

type Labels = Record<string, string>
type Sample = { metricName?: string; labels: object; value: number }

/** A metric's samples, in the form that prom-client gives and merges. */
export type Family = { name: string; help: string; type: unknown; values: Sample[] }

/** The metrics of one scrape. prom-client checks their names and values, sums them and writes the text. */
export class MetricsPage implements Scrape {
  readonly expected: Totals[] = []
  readonly #metrics = new Map<string, Counter | Gauge>()
  readonly #histograms: Family[] = []

  add({ name, help, type }: Metric, labels: Labels, value: number): void {
    const config = { name, help, labelNames: Object.keys(labels), registers: [] }
    const key = [name, ...config.labelNames].join()
    const metric =
      this.#metrics.get(key) ?? (type === 'counter' ? new Counter(config) : new Gauge(config))
    metric.inc(labels, value)
    this.#metrics.set(key, metric)
  }

  /** prom-client's own histogram cannot start from stored counts, so these go in as samples. */
  addHistogram(metric: Omit<Metric, 'type'>, labels: Labels, { count, sum, buckets }: Histogram) {
    const sample = (suffix: string, value: number, more?: Labels): Sample => ({
      metricName: `${metric.name}_${suffix}`,
      labels: { ...labels, ...more },
      value,
    })
    const values = [
      ...BOUNDS.map((bound) => sample('bucket', buckets[bound] ?? 0, { le: String(bound) })),
      sample('bucket', count, { le: '+Inf' }),
      sample('sum', sum),
      sample('count', count),
    ]
    this.#histograms.push({ ...metric, type: 'histogram', values })
  }

  expect({ kind, workflow = '', schedule = '' }: ExpectedTasks): void {
    this.expected.push(emptyTotals({ kind, workflow, schedule, level: 'root' }))
  }

  async families(): Promise<Family[]> {
    const counted = await Promise.all(this.#metrics.values().map((metric) => metric.get()))
    return [...counted, ...this.#histograms]
  }
}

export async function render(families: Family[]): Promise<{ type: string; text: string }> {
  const summed = families.map((family) => ({ ...family, aggregator: 'sum' }))
  const registry = AggregatorRegistry.aggregate([summed])
  return { type: registry.contentType, text: await registry.metrics() }
}
