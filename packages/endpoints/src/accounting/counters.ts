/** Each counter, with what it counts. */
export const COUNTERS = {
  requests: 'A2A requests that were let in, by operation and outcome.',
  requests_refused: 'Requests that were turned away before that, by reason.',
  tasks_started: 'Tasks that peers started.',
  tasks_ended: "Peers' tasks that ended, by state.",
  task_seconds: 'Working time of those tasks.',
  tokens: 'Tokens of those tasks, by kind.',
  push_deliveries: 'Attempts to deliver a push notification, by outcome.',
}

export type Counter = keyof typeof COUNTERS

export interface Count {
  counter: Counter
  labels: Record<string, string>
  value: number
}

/** What has happened since this plugin started. No label holds a caller's text. */
export class Counters {
  readonly startedAt = Date.now()
  readonly #counts = new Map<string, Count>()
  longestTaskMs = 0

  add(counter: Counter, labels: Record<string, string>, amount = 1): void {
    let key: string = counter
    for (const label in labels) key += ` ${labels[label]}`
    const count = this.#counts.get(key)
    if (count) count.value += amount
    else this.#counts.set(key, { counter, labels, value: amount })
  }

  counts(counter: Counter): Count[] {
    return [...this.#counts.values()].filter((count) => count.counter === counter)
  }

  /** The total of the counts that have all these labels. */
  sum(counter: Counter, having: Record<string, string> = {}): number {
    const wanted = Object.entries(having)
    return this.counts(counter)
      .filter(({ labels }) => wanted.every(([label, value]) => labels[label] === value))
      .reduce((total, { value }) => total + value, 0)
  }
}
