/** A run's last stage: its checkout's work is saved, and only then is the clone removed. */
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { scanChildren } from '@dsh-errand/plugin-kit/durable'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { Outcome } from '@dsh-errand/tasks'
import type { Result } from '@dsh-errand/workflow-graph'
import type { CheckoutRefs } from '../checkout/plan.ts'
import type { RunCheckout } from '../checkout/run-checkout.ts'
import type { SavedWork, GatheredWork } from '../checkout/saving/refs.ts'
import type { RunTurn } from './run-turn.ts'

export type ClosingCheckpoint = {
  stage: 'closing'
  result: Result
  /** The run ended before its clone was ready, so nothing has worked in it. */
  neverOpened?: boolean
  /** There once the objects are in the user's repository. */
  saving?: GatheredWork
  /** There once the refs are too, and the clone may be removed. */
  changes?: SavedWork | null
}

const NOT_SAVED = 'changes-not-saved'

/** A retry keeps what the attempts before it have saved. */
function refsOf({ turn }: RunTurn, changes: SavedWork | null): CheckoutRefs {
  const { branch, commit, others = {} } = changes ?? {}
  const before = turn.task.refs.savedRefs?.split('\n') ?? []
  const savedRefs = [...new Set([...before, ...Object.keys(others)])].join('\n')
  return {
    checkout: 'closed',
    ...(branch && { branch, commit, checkoutBranch: branch }),
    ...(savedRefs && { savedRefs }),
  }
}

function describe(changes: SavedWork | null): string[] {
  if (!changes) return ['Nothing was changed']
  const { branch, others = {}, notes = [] } = changes
  return [
    ...notes,
    ...Object.entries(others).map(([ref, id]) => `${id.slice(0, 12)} is saved as ${ref}`),
    ...(branch ? [`The changes are on the branch ${branch}`] : []),
    ...(branch || Object.keys(others).length > 0 ? [] : ['Nothing else was changed']),
  ]
}

async function save(run: RunTurn, checkout: RunCheckout, closing: ClosingCheckpoint) {
  const { turn, snapshot } = run
  let { saving } = closing
  if (!saving) {
    const { id, title } = turn.task
    const about = `Errand run ${id} of the workflow ${snapshot.definition.id}.`
    saving = await checkout.gather(`${oneLine(title, 72)}\n\n${about}`)
    await turn.save({ checkpoint: { ...closing, saving } })
  }
  const changes = await checkout.publish(saving)
  await turn.save({ checkpoint: { ...closing, changes }, refs: refsOf(run, changes) })
  return changes
}

/** Another turn follows after any other interruption, and saves. */
function isLastTurn({ turn: { signal, reason } }: RunTurn): boolean {
  return !signal.aborted || (reason === 'stopping' && codeOf(signal.reason) === 'timeout')
}

async function keep(checkout: RunCheckout, result: Result, error: unknown): Promise<Outcome> {
  const parts = [
    codeOf(error) === NOT_SAVED
      ? messageOf(error)
      : `The run's changes could not be saved, so they are still in ${checkout.directory}. ${messageOf(error)}\nMend that, and resume the run.`,
  ]
  if (result.state === 'canceled') parts.push('The run had been canceled.')
  if (result.state === 'failed' && result.error.code !== NOT_SAVED) {
    parts.push(`The run had failed: ${result.error.message}`)
  }
  await checkout.keep().catch((failure: unknown) => {
    parts.push(`Git there may still run what its steps set up: ${messageOf(failure)}`)
  })
  const message = await checkout.masked(parts.join('\n'))
  const refs: CheckoutRefs = { checkout: 'open' }
  return {
    status: 'failed',
    error: { code: NOT_SAVED, message, retryable: false },
    final: true,
    refs,
  }
}

export async function close(
  run: RunTurn,
  checkout: RunCheckout,
  closing: ClosingCheckpoint,
): Promise<Outcome> {
  const { turn } = run
  const { result, neverOpened } = closing
  if (neverOpened && checkout.adopts) {
    await checkout.release()
    return outcomeOf(result)
  }
  let { changes } = closing
  try {
    if (changes === undefined && !neverOpened) changes = await save(run, checkout, closing)
  } catch (error) {
    if (!isLastTurn(run) || codeOf(error) === 'store-unavailable') throw error
    return keep(checkout, result, error)
  }
  // What cannot be deleted now, such as a read-only folder, takes nothing from the result.
  await checkout.remove().catch((error: unknown) => {
    turn.emit({ type: 'note', name: 'workflow/checkout-left', data: messageOf(error) })
  })
  for (const text of changes === undefined ? [] : describe(changes))
    turn.emit({ type: 'status', text })
  return { ...outcomeOf(result), refs: refsOf(run, changes ?? null) }
}

export function outcomeOf(result: Result): Outcome {
  if (result.state === 'completed') return { status: 'completed', output: result.output }
  const error =
    result.state === 'failed'
      ? result.error
      : { code: 'canceled', message: 'The run was canceled.', retryable: false }
  const failure = {
    status: 'failed',
    error: { ...error, retryable: error.retryable ?? false },
  } as const
  return error.code === NOT_SAVED ? { ...failure, final: true } : failure
}

/** A run that was stopped would otherwise hide that a sub-workflow has had to keep its clone. */
export async function withUnsavedBelow(
  { tasks, turn, snapshot }: RunTurn,
  result: Result,
): Promise<Result> {
  if (result.state === 'completed' || Object.keys(snapshot.definition.calls).length === 0)
    return result
  const own = result.state === 'failed' ? result.error : undefined
  if (own?.code === NOT_SAVED) return result
  for await (const { error } of scanChildren(tasks, turn.task.id)) {
    if (error?.code !== NOT_SAVED) continue
    const message = `${error.message}\n${own?.message ?? 'The run had been canceled.'}`
    return { state: 'failed', error: { ...error, message } }
  }
  return result
}
