import { BOUNDS, type Histogram } from './histogram.ts'
import type { ExpectedTasks, Metric, Scrape } from './service.ts'
import { emptyTotals, type Totals } from './totals.ts'

type Labels = Record<string, string>
type Sample = { metricName: string; labels: Labels; value: number }
type Family = { name: string; help: string; type: Metric['type'] | 'histogram' }

/** The samples of one scrape. */
export class Page implements Scrape {
  readonly expected: Totals[] = []
  readonly #families = new Map<string, Family & { values: Sample[] }>()

  add(family: Family, labels: Labels, value: number, suffix = ''): void {
    const entry = this.#families.get(family.name) ?? { ...family, values: [] }
    this.#families.set(family.name, entry)
    entry.values.push({ metricName: family.name + suffix, labels, value })
  }

  addHistogram(metric: Omit<Family, 'type'>, labels: Labels, histogram: Histogram): void {
    const family = { ...metric, type: 'histogram' } as const
    for (const bound of BOUNDS) {
      this.add(family, { ...labels, le: String(bound) }, histogram.buckets[bound] ?? 0, '_bucket')
    }
    this.add(family, { ...labels, le: '+Inf' }, histogram.count, '_bucket')
    this.add(family, labels, histogram.sum, '_sum')
    this.add(family, labels, histogram.count, '_count')
  }

  expect({ kind, workflow = '', schedule = '' }: ExpectedTasks): void {
    this.expected.push(emptyTotals({ kind, workflow, schedule, level: 'root' }))
  }

  /** The samples that only ever grow, each with the name of its series. */
  *cumulative(): Generator<[series: string, sample: Sample]> {
    for (const { type, values } of this.#families.values()) {
      if (type === 'gauge') continue
      for (const sample of values) yield [sample.metricName + JSON.stringify(sample.labels), sample]
    }
  }

  async render(): Promise<{ type: string; text: string }> {
    const { AggregatorRegistry } = await import('prom-client')
    const families = [...this.#families.values()].map((one) => ({ ...one, aggregator: 'sum' }))
    const registry = AggregatorRegistry.aggregate([families])
    return { type: registry.contentType, text: await registry.metrics() }
  }
}
