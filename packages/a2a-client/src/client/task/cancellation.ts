/** How long a cancelled call goes on: first to learn its task's id, and then to cancel that. */
const GRACE_MS = 5000

/** Stops a call for either of its signals, but not before there is a task id to cancel. */
export class Cancellation {
  readonly signal: AbortSignal
  readonly #stop = new AbortController()
  readonly #cancel: AbortSignal | undefined
  readonly #hasTask: () => boolean
  #grace: NodeJS.Timeout | undefined

  constructor(signals: { signal?: AbortSignal; cancel?: AbortSignal }, hasTask: () => boolean) {
    this.signal = AbortSignal.any([this.#stop.signal, ...(signals.signal ? [signals.signal] : [])])
    this.#cancel = signals.cancel
    this.#hasTask = hasTask
    this.#cancel?.addEventListener('abort', this.check)
  }

  readonly check = (): void => {
    if (!this.#cancel?.aborted) return
    const stop = () => this.#stop.abort(this.#cancel?.reason)
    if (this.#hasTask()) stop()
    else this.#grace ??= setTimeout(stop, GRACE_MS)
  }

  /** The options for the request that cancels. */
  lastRequest(): { signal: AbortSignal; patience: number } {
    return { signal: AbortSignal.timeout(GRACE_MS), patience: GRACE_MS / 2 }
  }

  dispose(): void {
    clearTimeout(this.#grace)
    this.#cancel?.removeEventListener('abort', this.check)
  }
}
