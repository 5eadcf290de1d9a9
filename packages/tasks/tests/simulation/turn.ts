/** A turn as the real driver takes it, cut into the steps between its waits. */
import { bodyOf, stateOf, withChildEnded, withSpent } from '../../src/machine/state.ts'
import { answerTo, has, newest } from '../../src/machine/wakes.ts'
import { asking, draftQuestion } from '../../src/machine/questions.ts'
import { draftChild } from '../../src/start/draft.ts'
import { decidesWithChild } from '../../src/turn/parents.ts'
import { KINDS, play } from './script.ts'

/** The error that a decision ends the attempt with, whether or not a retry follows. */
function errorOf({ state: { phase }, effects }) {
  if (phase.is !== 'pending') return phase.ending?.error
  const events = effects[0].changes?.flatMap((change) => change.events ?? [])
  return events?.find(({ type }) => type === 'retry')?.error
}

export class SimulatedTurn {
  facts = {}
  refused = []
  /** What is left of the last decision. */
  effects = []
  isWriting = false
  isBehind = false
  isLeaving = false
  isLost = false

  constructor(history, host, task, wakes) {
    Object.assign(this, { history, host, task, wakes, state: stateOf(task.body) })
    this.readAt = history.tick
  }

  canStep() {
    if (this.isWriting) return false
    if (this.effects[0]?.fact === 'isIsolated') return this.#mayIsolate() || this.#isNudged()
    const isWaiting = this.call?.asked && (!this.call.isApproved || this.call.isRejoining)
    return !isWaiting || this.call.interruption || this.isBehind
  }

  step() {
    if (this.call) return this.#continueCall()
    if (this.effects.length === 0) {
      const { state, effects } = this.#decide()
      const { model } = this.history
      if (state.phase.current) model.underWay(this.task, state.attempt)
      if (errorOf({ state, effects })?.code === 'timeout')
        model.timedOut(this.task, this.state.attempt)
      if (effects.at(-1).reason && !effects.at(-1).stop)
        model.resumed(this.task, state.attempt, this.isLost)
      this.next = state
      this.effects = [...effects]
      if (effects[0].do === 'find') return
    }
    const effect = this.effects.shift()
    if (effect.do === 'find') this.#find(effect.fact)
    else if (effect.do === 'call') this.#beginCall(effect)
    else this.#commit(effect)
  }

  woken() {
    this.isBehind = true
  }

  /** It has its slot again. One that is being stopped is let go on without. */
  rejoined(hasSlot) {
    const { call, history } = this
    if (!call?.isRejoining) return
    Object.assign(call, { isRejoining: false, isParked: false, hasNoSlot: !hasSlot })
    history.model.working(call, history.calls())
  }

  /** A suspect that has lasted lets the next one run, which may hold the slot that it waits for. */
  makeWay() {
    this.state = { ...this.state, isolated: undefined }
    this.#write(this.state, { if: [], changes: [] }, () => {
      this.facts.isIsolated = false
      this.history.model.madeWay(this.task.id)
    })
  }

  unload() {
    this.isLeaving = true
    if (this.call) this.call.interruption ??= 'unloaded'
  }

  lose() {
    if (!this.isLost && this.hasCalled) this.history.model.cutShort(this.task.id)
    this.isLost = true
    this.unload()
  }

  #decide() {
    const { history, task, state, wakes, isLeaving, returned, refused, facts } = this
    const { now, leap, stalls } = history.clock
    const time = { now, leap, stalls }
    const executor = this.host.executor && { ...KINDS[task.kind], ...this.host.executor }
    const { newId } = history
    const at = {
      task,
      state,
      wakes,
      time,
      executor,
      isLeaving,
      returned,
      refused,
      facts,
      newId,
    }
    return history.decide(at, history.tables)
  }

  #readWakes() {
    this.isBehind = false
    if (this.isLost) return
    this.wakes = this.history.tables.wakes(this.task.id)
    this.readAt = this.history.tick
  }

  #isNudged = () => this.isBehind || this.isLeaving

  #mayIsolate = () =>
    !this.history.turns.some(({ host, facts }) => host === this.host && facts.isIsolated)

  #find(fact) {
    const { tables } = this.history
    const children = tables.select(({ parent }) => parent === this.task.id)
    const open = children.filter(({ outcome }) => !outcome)
    const found = {
      descendantsWorked: { recordedMs: this.history.roll(2) * 100, liveMs: 0 },
      unfinishedChildren: open.map(({ id }) => id),
      takenKeys: children.map(({ key }) => key),
      awaitedExecutor: true,
      unsavedChild: null,
      unsavedWork: false,
      isIsolated: this.#mayIsolate(),
    }
    this.facts[fact] = found[fact]
    if (fact === 'isIsolated' && this.isBehind) this.#readWakes()
  }

  #beginCall({ reason, reply, wakes }) {
    const { history, task, host, readAt } = this
    const { attempt, phase } = (this.state = this.next)
    // A commit before the call reads the wake-ups again.
    if (reason !== 'stopping' && this.wakes !== wakes && has(this.wakes, 'stop')) {
      this.returned = { given: newest(wakes), interruption: 'canceled' }
      return
    }
    const children = wakes.flatMap((wake) => (wake.type === 'child' ? wake.data.task : []))
    const { checkpoint } = phase.current
    this.call = { task, worker: host, attempt, reason, reply, checkpoint, children, readAt }
    this.call.given = newest(wakes)
    this.hasCalled ||= reason !== 'stopping'
    if (this.isLeaving) this.call.interruption = 'unloaded'
    if (this.isLost) return
    history.model.called(this.call, history.calls())
  }

  #continueCall() {
    const { history, task, call } = this
    const { roll } = history
    const isStopping = call.reason === 'stopping'
    if (this.isBehind && (call.asked || roll(2) === 0)) {
      this.#readWakes()
      if (!isStopping && has(this.wakes, 'stop')) call.interruption ??= 'canceled'
      call.isApproved ||= call.asked && answerTo(this.wakes, call.asked.id) !== undefined
      return
    }
    if (call.isParked && !call.interruption) {
      call.isRejoining = true
      return this.#write(
        this.state,
        { if: [], changes: [{ do: 'rejoin', task: task.id }] },
        () => {},
      )
    }
    if (!isStopping && task.spec.timeoutMs && roll(4) === 0 && !call.interruption) {
      history.pass(task.spec.timeoutMs)
      call.interruption = 'timeout'
    }
    let outcome = play({ ...call, settings: task.spec.settings, now: history.clock.now })
    if (outcome === 'crash' && !this.isLost) {
      history.model.crashing(task.id)
      return history.crash(this.host)
    }
    if (outcome === 'approve' && !call.interruption) return this.#askInPlace()
    // An executor that is interrupted may finish all the same, fail, or never return.
    if (call.interruption && (typeof outcome === 'string' || roll(2) === 0)) {
      const error = { code: call.interruption, message: '', retryable: true }
      outcome = roll(4) === 0 ? undefined : { status: 'failed', error }
    }
    this.state = withSpent(this.state, roll(3) * 20, { input: 1 })
    this.returned = this.#returned(outcome, call)
    this.call = undefined
  }

  #returned(outcome, { given, interruption, reason }) {
    const parent = { ...this.task, body: bodyOf(this.state) }
    const children = outcome?.start?.map((request) =>
      draftChild({ ...request, id: this.history.newId() }, parent, (kind) => KINDS[kind]),
    )
    return { given, outcome, interruption, children, reason }
  }

  #askInPlace() {
    const { history, task } = this
    const request = { text: 'May I?', topic: 'approval' }
    this.call.asked = draftQuestion(task, request, history.newId(), history.clock.now)
    this.state = { ...this.state, asked: [this.call.asked] }
    this.call.isParked = history.isCrowded
    const parking = this.call.isParked ? [{ do: 'park', task: task.id }] : []
    this.#write(this.state, { if: [], changes: [...asking(this.call.asked), ...parking] }, () => {})
  }

  #commit(effect) {
    const { history, task, next, returned } = this
    const { attempt } = this.state
    const joined = next.phase.is === 'ended' ? this.#withParent(effect) : undefined
    this.#write(next, joined ?? effect, ({ applied, failed }) => {
      if (applied) this.state = next
      else this.refused.push(failed)
      if (!applied) this.effects = []
      if (!applied || !effect.endsTurn) return this.#readWakes()
      this.#end()
      const { outcome, interruption, reason } = returned ?? {}
      const isStopped = interruption === 'canceled' || interruption === 'timeout'
      if (effect.changes.some(({ wake }) => wake?.type === 'recovered')) {
        if (this.hasCalled) history.model.cutShort(task.id)
      } else if (outcome && (!isStopped || outcome.status === 'completed')) {
        history.model.concluded(task.id, attempt, outcome, reason)
      }
      if (decidesWithChild(next, returned)) this.#keep(task.id)
      joined?.applied()
    })
  }

  #keep(id) {
    this.history.parents.set(id, this.history.tables.stored(id))
  }

  /** The parent's turn in the child's batch, from a copy of the parent that may be out of date. */
  #withParent(own) {
    const { history, task, next } = this
    const kept = history.parents.get(task.parent)
    history.parents.delete(task.parent)
    if (kept?.turn !== 'none') return undefined
    const data = { task: task.id, usage: next.usage, activeMs: next.activeMs }
    const parent = new SimulatedTurn(history, this.host, kept, [{ id: 0, type: 'child', data }])
    parent.state = withChildEnded(parent.state, data)
    const first = parent.#decide()
    if (first.effects[0].do !== 'call') return undefined
    const { attempt, phase } = (parent.state = first.state)
    const turn = { attempt, checkpoint: phase.current.checkpoint, children: [task.id] }
    const outcome = play({ ...turn, settings: kept.spec.settings, now: history.clock.now })
    if (outcome.status !== 'waiting') return undefined
    parent.returned = parent.#returned(outcome, { given: 0 })
    const { state, effects } = parent.#decide()
    if (effects[0].do !== 'commit' || state.phase.is !== 'working') return undefined
    return {
      if: [...own.if, { is: 'idle', task: kept.id, epoch: kept.epoch }, ...effects[0].if],
      changes: [
        ...own.changes.filter((change) => change.do !== 'wake'),
        { do: 'save', task: kept.id, body: bodyOf(state) },
        ...effects[0].changes,
      ],
      applied: () => {
        history.model.concluded(kept.id, attempt, outcome)
        if (decidesWithChild(state, parent.returned)) this.#keep(kept.id)
      },
    }
  }

  #write(state, batch, onResult) {
    const { id: task, epoch } = this.task
    const whole = {
      if: [{ is: 'turn', task, epoch }, ...batch.if],
      changes: [{ do: 'save', task, body: bodyOf(state) }, ...batch.changes],
    }
    const settle = (result) => {
      this.isWriting = false
      if (result.failed?.is === 'turn') this.#end()
      else onResult(result)
    }
    this.isWriting = true
    this.history.write(whole, settle, this.host)
  }

  #end() {
    this.history.turns = this.history.turns.filter((turn) => turn !== this)
  }
}
