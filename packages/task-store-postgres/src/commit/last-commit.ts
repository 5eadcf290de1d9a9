import type { EventRange, StoredEvent, StoredTask } from '@dsh-errand/task-store'

/** What the last commit wrote, for the readers that it wakes. It lasts for one turn of the event loop. */
export class LastCommit {
  #tasks = new Map<string, StoredTask>()
  #events = new Map<string, StoredEvent[]>()
  /** The tasks that other hosts have changed or woken since that commit began. Undefined if any may have. */
  #overtaken: Set<string> | undefined

  /** Call it as a commit begins. */
  clear(): void {
    this.keep(new Map(), new Map())
    this.#overtaken = new Set()
  }

  keep(tasks: Map<string, StoredTask>, events: Map<string, StoredEvent[]>): void {
    this.#tasks = tasks
    this.#events = events
    if (tasks.size + events.size > 0) setImmediate(() => this.keep(new Map(), new Map()))
  }

  overtake(tasks: string[] | undefined): void {
    if (!tasks) this.#overtaken = undefined
    for (const id of tasks ?? []) this.#overtaken?.add(id)
  }

  isOvertaken(id: string): boolean {
    return this.#overtaken?.has(id) ?? true
  }

  task(id: string): StoredTask | undefined {
    return this.isOvertaken(id) ? undefined : this.#tasks.get(id)
  }

  /** Undefined unless it has all that the range asks for. */
  events(
    id: string,
    { after = 0, until = Infinity, limit }: EventRange,
  ): StoredEvent[] | undefined {
    const events = this.isOvertaken(id) ? undefined : this.#events.get(id)
    if (after < (events?.[0]?.seq ?? Infinity) - 1) return undefined
    return events?.filter(({ seq }) => seq > after && seq <= until).slice(0, limit)
  }
}
