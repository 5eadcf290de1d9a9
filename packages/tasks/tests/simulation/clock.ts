/** The wall clock, with what the real one tells of its steps. All hosts share it. */

const NO_LEAP = { from: 0, to: 0 }

export class Clock {
  now = 1_000_000
  leap = NO_LEAP
  stalls = []
  /** The time that has really passed, and the count of steps. The machine is told neither. */
  ranMs = 0
  steps = 0

  pass(ms) {
    this.now += ms
    this.ranMs += ms
    this.leap = NO_LEAP
  }

  /** A host cannot tell a step ahead from a stall of its own. */
  step(ms) {
    const from = this.now
    this.now += ms
    this.steps += 1
    this.leap = ms > 0 ? { from, to: this.now } : NO_LEAP
    if (ms > 0) this.stalls = [...this.stalls, { at: from + ms / 2, ms }]
    else this.stalls = this.stalls.filter(({ at }) => at < this.now)
  }
}
