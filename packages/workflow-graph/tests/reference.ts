/**
 * The README's rules of joins and loops, followed to the letter and as slowly as need be. It shares
 * no code with the interpreter. A model is `{start, steps: [{id, ways, onError, maxVisits}]}`.
 */

const edges = (model, id) => {
  const { ways, onError = [] } = model.steps.find((step) => step.id === id)
  return [...ways.flat(), ...onError]
}

function canGet(model, from, target, avoids, seen = []) {
  if (avoids(from) || seen.includes(from)) return false
  seen.push(from)
  return edges(model, from).some(
    (next) => next === target || canGet(model, next, target, avoids, seen),
  )
}

export function heads(model, head, id) {
  if (head === id) return true
  const without = (step) => step === head
  return !model.start.some((first) => first === id || canGet(model, first, id, without))
}

export class Reference {
  waiting
  running: string[] = []
  /** Pairs of a step and the head that it looped back to. */
  looped = []
  /** Every visit begun, as `<step>/<visit>`. */
  visits: string[] = []
  failed = false

  /** `outcome(id, visit)` is the index of the way taken, or `fail`. */
  constructor(model, outcome) {
    this.model = model
    this.outcome = outcome
    this.waiting = [...model.start]
    this.proceed()
  }

  heads = (head, id) => heads(this.model, head, id)

  count = (id) => this.visits.filter((visit) => visit.startsWith(`${id}/`)).length

  holding(id) {
    const underWay = [...this.running, ...this.waiting, ...this.looped.map(([step]) => step)]
    const isHead = (step) => this.heads(step, id)
    return underWay.filter((other) => other !== id && canGet(this.model, other, id, isHead))
  }

  /** Everything that a waiting step waits for, at first hand or through other waiting steps. */
  behind(id, found = []) {
    for (const other of this.holding(id)) {
      if (found.includes(other)) continue
      found.push(other)
      if (this.waiting.includes(other)) this.behind(other, found)
    }
    return found
  }

  busy = (id) => this.running.includes(id) || this.looped.some(([step]) => step === id)

  proceed() {
    if (this.failed) return
    const idle = this.model.steps.filter(
      ({ id }) => this.waiting.includes(id) && !this.running.includes(id),
    )
    const step =
      idle.find(({ id }) => this.holding(id).length === 0) ??
      idle.find(({ id }) =>
        this.behind(id).every((other) => !this.busy(other) && this.behind(other).includes(id)),
      )
    if (step) return this.begin(step)
    const head = this.looped.map(([, target]) => target).find((target) => this.mayRepeat(target))
    if (!head) return
    this.waiting = [...this.waiting.filter((id) => !this.heads(head, id)), head]
    this.looped = this.looped.filter(([id]) => !this.heads(head, id))
    this.proceed()
  }

  mayRepeat(head) {
    if (this.running.some((id) => this.heads(head, id))) return false
    const others = this.looped.filter(([id, target]) => this.heads(head, id) && target !== head)
    return others.every(([, target]) => !this.heads(target, head) && !this.mayRepeat(target))
  }

  begin({ id, maxVisits, kind, onError }) {
    this.waiting = this.waiting.filter((other) => other !== id)
    const isSpent = this.count(id) >= maxVisits
    const leadsBack = (next) => next === id || canGet(this.model, next, id, () => false)
    this.failed = isSpent && (!onError || onError.some(leadsBack))
    if (this.failed) return
    this.visits.push(`${id}/${this.count(id) + 1}`)
    this.running.push(id)
    if (isSpent) this.settle(id, 'fail')
    else if (kind === 'router') this.settle(id)
    else this.proceed()
  }

  settle(id, outcome = this.outcome(id, this.count(id))) {
    const { ways, onError } = this.model.steps.find((step) => step.id === id)
    const targets = outcome === 'fail' ? onError : ways[outcome]
    this.running = this.running.filter((other) => other !== id)
    this.failed = !targets
    for (const next of targets ?? []) {
      if (this.heads(next, id)) this.looped.push([id, next])
      else if (!this.waiting.includes(next)) this.waiting.push(next)
    }
    this.proceed()
  }
}
