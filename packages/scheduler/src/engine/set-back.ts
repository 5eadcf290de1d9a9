/** What a schedule does when the clock is set back. Either reading may have been the wrong one. */
import { slotsOf } from '../time/trigger.ts'
import type { ScheduleState } from './state.ts'

/** A clock that is set back by no more than this is simply waited for. */
export const DRIFT_MS = 60_000

/** Opens the slots after `now` again if a later clock has passed them, and says whether it has. */
export function reopenSlots(state: ScheduleState, now: number): boolean {
  const { trigger, next, takenAt = now } = state
  const ahead = now + DRIFT_MS
  if (trigger.everyMs !== undefined && state.anchor > ahead)
    state.anchor -= Math.ceil((state.anchor - now) / trigger.everyMs) * trigger.everyMs
  if (next !== null && next <= ahead) return false
  const slots = slotsOf(trigger, state.anchor)
  const isPassed = (slot: number | null) => slot !== null && slot < (next ?? Infinity)
  if (!isPassed(slots(takenAt > ahead ? now : ahead))) return false
  if (next !== null) state.reopenedBefore = Math.max(next, state.reopenedBefore ?? 0)
  Object.assign(state, { next: slots(now), takenAt: now, isBarren: false })
  return true
}

/** If the clock leaps back to where it was, the slots that were opened again were not missed. */
export function closeSlots(state: ScheduleState, now: number): void {
  const { next, reopenedBefore } = state
  if (reopenedBefore === undefined) return
  if (next !== null && next < reopenedBefore) {
    if (now - next <= DRIFT_MS) return
    if ((slotsOf(state.trigger, state.anchor)(now) ?? Infinity) < reopenedBefore) return
    state.next = reopenedBefore
  }
  delete state.reopenedBefore
}
