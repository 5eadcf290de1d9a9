/** A counter or a gauge. Its labels must take few values, and none that a caller chooses. */
export interface Metric {
  name: string
  help: string
  type: 'counter' | 'gauge'
}

/** The root tasks that a plugin may start, by the labels that they would be counted under. */
export interface ExpectedTasks {
  kind: string
  workflow?: string
  schedule?: string
}

/** One reading of `/metrics`, which plugins add to in the event `errand/metrics`. */
export interface Scrape {
  /** Samples with the same name and labels are summed. */
  add(metric: Metric, labels: Record<string, string>, value: number): void
  /** Shows the counters of these tasks at zero until one ends. */
  expect(tasks: ExpectedTasks): void
}

/** `ctx.errandMetrics`. */
export interface Metrics {
  /**
   * Serves the page behind this credential if the plugin's own row names none, until the returned
   * function is called. That alone keeps no port open.
   */
  setDefaultToken(tokenEnv: string): () => unknown
}
