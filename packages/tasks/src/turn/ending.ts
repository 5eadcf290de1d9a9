/** From the moment an attempt is decided to its end: descendants, clean-up, then retry or finish. */
import { formatDuration, toMilliseconds } from '@dsh-errand/plugin-kit/duration'
import { ErrandError } from '@dsh-errand/plugin-kit/error'
import type { Change } from '@dsh-errand/task-store'
import { checkPlace, withdrawAway } from '../cluster/away.ts'
import type { Executor, StopCause } from '../executor.ts'
import { publishEnded } from '../feed/entries.ts'
import { withPathsHere } from '../moved.ts'
import { retryDelay } from '../retry.ts'
import type { Ending, Stop } from '../stored.ts'
import { Call } from './call.ts'
import { earliest } from './clock.ts'
import { saving, withdraw } from './effects.ts'
import type { Hold } from './hold.ts'
import { toTaskError } from './outcome.ts'
import { handBack, planWait, wait } from './waiting.ts'
import { waking } from './wakes.ts'

const DEFAULT_STOP_TIMEOUT = '5s'

/** A stop that was pending at start-up can come before the executor's plugin has. */
const ARRIVAL_MS = 5000

const NOT_SAVED = 'changes-not-saved'

const CANCELED: Ending = { state: 'canceled', output: null, error: null }

/** Begins to stop the attempt for `cause`. A cancel also overrules a failure, and so its retry. */
export function requestStop({ task, body }: Hold, cause: StopCause): Stop {
  const message = `The task was stopped at its timeout of ${formatDuration(task.spec.timeoutMs ?? 0)}.`
  const error = { code: 'timeout', message, retryable: true }
  body.stop ??= { ending: { state: 'failed', output: null, error }, cause }
  if (cause === 'canceled' && body.stop.ending.state === 'failed' && !body.stop.final)
    body.stop.ending = { ...CANCELED }
  return body.stop
}

/** Asks the unfinished children to stop, and sleeps until one of them has. */
async function drain(hold: Hold, stop: Stop, changes: Change[]): Promise<void> {
  const children = stop.told
    ? []
    : await hold.read((store) => store.children(hold.task.id, { unfinished: true }))
  stop.told = true
  await hold.sleep(null, [...changes, ...children.map(({ id }) => waking(id, { type: 'stop' }))])
}

/** Time in which the executor was not loaded, as when DSH was down, is not held against it. */
function deadlineOf({ around }: Hold, stop: Stop, executor: Executor, holdsWork: boolean): number {
  const allowed = toMilliseconds(executor.stopTimeout ?? DEFAULT_STOP_TIMEOUT)
  if (stop.deadline === undefined || holdsWork) return Date.now() + allowed
  return Math.max(stop.deadline, around.registry.loadedAt(executor.kind) + allowed)
}

/** Asks the executor where the attempt has unsaved work, and keeps the answer. */
export async function noteWork(hold: Hold, executor: Executor): Promise<boolean> {
  const { task, body, around } = hold
  if (!executor.holdsWork || !body.current) return false
  try {
    const workIn = await hold.read(async () => executor.holdsWork?.(around.registry.view(task)))
    if (workIn) body.current.workIn = workIn
    else delete body.current.workIn
    return Boolean(workIn)
  } catch {
    // One that cannot tell may well do.
    return true
  }
}

/** A stop that had no turn in which to save must not pass for a clean one. */
async function failIfUnsaved(hold: Hold, stop: Stop, why: string): Promise<Change[]> {
  const { task, body, around } = hold
  const workIn = withPathsHere(around.store, body.current?.workIn, task.root)
  const message = `The task was stopped, but its changes could not be saved, so they are still in ${workIn}. The executor "${task.kind}" ${why}. Mend that, and resume it.`
  const error = workIn
    ? { code: NOT_SAVED, message, retryable: false }
    : (await hold.read((store) => store.children(task.id)))
        .map((child) => around.registry.view(child).error)
        .find((below) => below?.code === NOT_SAVED)
  if (error) Object.assign(stop, { ending: { state: 'failed', output: null, error }, final: true })
  return []
}

/** Gives the executor its `stopping` turn. Undefined means that this turn has ended meanwhile. */
async function cleanUp(hold: Hold, stop: Stop): Promise<Change[] | undefined> {
  const { task, body, around } = hold
  if (!body.current) return []
  const executor = await around.registry.arrival(task.kind, ARRIVAL_MS, hold.unloading)
  if (hold.unloading.aborted) return handBack(hold, 'again').then(() => undefined)
  if (!executor) return failIfUnsaved(hold, stop, 'was not loaded')
  const holdsWork = await noteWork(hold, executor)
  // If the operator gives the host up, the executor still gets its turn, to say what is lost.
  if (holdsWork && around.store.cluster && (await checkPlace(hold)) === 'ended') return undefined
  await withdrawAway(hold)
  const isFirst = stop.deadline === undefined
  stop.deadline = deadlineOf(hold, stop, executor, holdsWork)
  const { deadline, cause: stopCause } = stop
  if (Date.now() >= deadline) return []
  const until = body.current.wait?.until
  const isDue = hold.has('child') || hold.has('recovered') || Date.now() >= (until ?? Infinity)
  if (!isFirst && !isDue) return hold.sleep(earliest(until, deadline)).then(() => undefined)

  const given = hold.wakes
  const occasion = { reason: 'stopping', reply: undefined, stopCause, deadline } as const
  const { outcome, interruption } = await new Call(hold).run(executor, occasion)
  if (interruption === 'unloaded') return handBack(hold, 'recovered').then(() => undefined)
  if (!outcome) return failIfUnsaved(hold, stop, 'did not finish in time')
  // The saving starts again from what is stored, once the store is back.
  if (holdsWork && outcome.status === 'failed' && outcome.error.code === 'store-unavailable')
    throw new ErrandError('store-unavailable', outcome.error.message)
  if (outcome.status === 'failed' && outcome.final) {
    stop.ending = { state: 'failed', output: outcome.output ?? null, error: outcome.error }
    stop.final = true
  }
  if (outcome.status !== 'waiting' || interruption) return saving(hold, outcome)
  const children = await planWait(hold, given, outcome).catch((error: unknown) => {
    hold.log({ type: 'note', name: 'tasks/clean-up-failed', data: toTaskError(error) })
  })
  return children ? wait(hold, given, outcome, children).then(() => undefined) : []
}

async function retry(hold: Hold, ending: Ending, changes: Change[]): Promise<boolean> {
  const { task, body } = hold
  const { error } = ending
  const delay = error ? retryDelay(task.spec.retry, body.attempt, error) : undefined
  if (!error || delay === undefined) return false
  body.attempt += 1
  body.retryAt = Date.now() + delay
  delete body.current
  hold.log({ type: 'retry', attempt: body.attempt, at: body.retryAt, error })
  await hold.end({ dueAt: body.retryAt }, changes)
  return true
}

async function finish(hold: Hold, { state, output, error }: Ending, changes: Change[]) {
  const { task, body, around } = hold
  Object.assign(body, { output, error })
  delete body.current
  delete body.retryAt
  if (task.parent !== null) {
    const event = { type: 'child', task: task.id, title: task.spec.title, state }
    const data = { task: task.id, usage: body.usage, activeMs: body.activeMs }
    changes.push(
      { do: 'append', task: task.parent, events: [event] },
      waking(task.parent, { type: 'child', data }),
    )
  }
  changes.push(publishEnded({ ...around.registry.view(task), state }))
  await hold.end({ end: state }, changes)
  const finished = await hold.read((store) => store.task(task.id))
  if (finished) around.onSettled(around.registry.view(finished))
}

/** Takes a stop as far as this turn can. `changes` go in the batch that ends the turn. */
export async function proceedToEnd(hold: Hold, stop: Stop, changes: Change[] = []): Promise<void> {
  const { body } = hold
  body.stop = stop
  if (body.question) await withdraw(hold, body.question)
  delete body.question
  if (body.openChildren > 0) await hold.refresh()
  if (hold.has('stop')) requestStop(hold, 'canceled')
  if (stop.cause) {
    if (body.openChildren > 0 && stop.deadline === undefined) return drain(hold, stop, changes)
    const saved = await cleanUp(hold, stop)
    if (!saved) return
    changes.push(...saved)
    delete stop.cause
    delete stop.told
    return proceedToEnd(hold, stop, changes)
  }
  if (body.awayQuestion) await withdrawAway(hold)
  if (body.openChildren > 0) return drain(hold, stop, changes)
  delete body.stop
  if (stop.final || !(await retry(hold, stop.ending, changes)))
    await finish(hold, stop.ending, changes)
}
