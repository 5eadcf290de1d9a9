import type { Family } from './page.ts'

/** A scraper that has not been here before is taken to have missed this much. */
const NEWCOMER_MS = 300_000
const MAX_SCRAPERS = 100

/** The samples that only ever grow, each with the name of its series. */
function* cumulative(families: Family[]) {
  for (const { name, type, values } of families) {
    if (type === 'gauge') continue
    for (const sample of values)
      yield [(sample.metricName ?? name) + JSON.stringify(sample.labels), sample] as const
  }
}

/**
 * Prometheus finds an increase only between two samples, so it would miss a counter that is already
 * at 1 when it first appears. Each scraper therefore gets a new series at 0 once.
 */
export class FirstScrapes {
  /** By series: when a scraper first saw it. */
  readonly #appeared = new Map<string, number>()
  /** By scraper, the least recent first: when it was last here. */
  readonly #scraped = new Map<string, number>()

  /** These series are from before a restart, and a 0 would look like a reset. */
  restore(families: Family[]): void {
    for (const [series] of cumulative(families)) this.#appeared.set(series, -Infinity)
  }

  zeroNewSeries(families: Family[], scraper: string): void {
    const now = performance.now()
    const last = this.#scraped.get(scraper) ?? now - NEWCOMER_MS
    for (const [series, sample] of cumulative(families)) {
      const appeared = this.#appeared.get(series) ?? now
      this.#appeared.set(series, appeared)
      if (appeared > last) sample.value = 0
    }
    this.#scraped.delete(scraper)
    this.#scraped.set(scraper, now)
    const [oldest] = this.#scraped.keys()
    if (oldest && this.#scraped.size > MAX_SCRAPERS) this.#scraped.delete(oldest)
  }
}
