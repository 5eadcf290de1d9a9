const MINUTE = 60_000

/** Bounds the memory that callers from many addresses can take. */
const MAX_KEYS = 10_000

/** A token bucket for each key: a minute's worth may come at once, and it refills evenly. */
export class RateLimiter {
  /** When each key's bucket will be full again. */
  readonly #fullAt = new Map<string, number>()

  /** The milliseconds until `key` may act again; 0 if it may now. A limit of 0 is no limit. */
  wait(key: string, perMinute: number, now = performance.now()): number {
    if (perMinute === 0) return 0
    const owed = (this.#fullAt.get(key) ?? now) - now
    return Math.max(0, Math.round(owed + MINUTE / perMinute - MINUTE))
  }

  /** As `wait`, and counts the act if it may happen. */
  take(key: string, perMinute: number, now = performance.now()): number {
    const wait = this.wait(key, perMinute, now)
    if (wait > 0 || perMinute === 0) return wait
    const from = Math.max(this.#fullAt.get(key) ?? now, now)
    this.#fullAt.delete(key)
    this.#fullAt.set(key, from + MINUTE / perMinute)
    if (this.#fullAt.size > MAX_KEYS) this.#fullAt.delete(this.#fullAt.keys().next().value ?? key)
    return 0
  }
}
