/** The buckets' upper bounds, in seconds: from a quick command to a run that waits for a day. */
export const BOUNDS = [0.1, 1, 5, 15, 60, 300, 900, 3600, 14_400, 86_400]

/** `buckets` has, by bound, how many observations were at most that. */
export type Histogram = { count: number; sum: number; buckets: Record<string, number> }

export const emptyHistogram = (): Histogram => ({ count: 0, sum: 0, buckets: {} })

export function observe(histogram: Histogram, ms: number): void {
  // The clock may have been set back meanwhile.
  const seconds = Math.max(ms, 0) / 1000
  histogram.count += 1
  histogram.sum += seconds
  for (const bound of BOUNDS) {
    if (seconds <= bound) histogram.buckets[bound] = (histogram.buckets[bound] ?? 0) + 1
  }
}
