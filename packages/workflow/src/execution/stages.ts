/** A run's stages: its workspace is opened and set up, its steps run, and it is closed. */
import { codeOf, isErrandError, messageOf, type Json } from '@dsh-errand/plugin-kit'
import type { Outcome } from '@dsh-errand/tasks'
import type { Result } from '@dsh-errand/workflow-graph'
import { abridge } from '../start/brief.ts'
import { requestFor, resultOf, SETUP, statusOf } from './children.ts'
import { close, outcomeOf, withUnsavedBelow, type ClosingCheckpoint } from './closing.ts'
import type { RunTurn } from './run-turn.ts'
import { StepRunner, type StepsCheckpoint } from './steps.ts'
import { openWorkspace, setupOf } from './workspace.ts'

type RunCheckpoint = { stage: 'setup' } | StepsCheckpoint | ClosingCheckpoint
type RunEnd = { result: Result; memo?: Record<string, Json> }

export async function takeTurn(run: RunTurn): Promise<Outcome> {
  const { turn, checkout } = run
  const checkpoint = turn.checkpoint as RunCheckpoint | undefined
  if (checkpoint?.stage === 'closing') {
    return checkout ? close(run, checkout, checkpoint) : outcomeOf(checkpoint.result)
  }
  const next = await proceed(run, checkpoint).catch((error: unknown) =>
    failWithCheckout(run, error),
  )
  if ('status' in next) return next

  const { memo } = next
  const result = await withUnsavedBelow(run, next.result)
  if (!checkout) return { ...outcomeOf(result), memo }
  const closing: ClosingCheckpoint = {
    stage: 'closing',
    result,
    neverOpened: !checkpoint && !checkout.isOpen,
  }
  await turn.save({ checkpoint: closing, memo })
  return close(run, checkout, closing)
}

async function proceed(
  run: RunTurn,
  checkpoint: Exclude<RunCheckpoint, ClosingCheckpoint> | undefined,
): Promise<Outcome | RunEnd> {
  if (checkpoint) await run.checkout?.follow()
  const stepping = checkpoint?.stage === 'steps' ? checkpoint : undefined
  if (!stepping) {
    const notReady = checkpoint ? await awaitSetup(run) : await open(run)
    if (notReady) return notReady
  }
  const steps = new StepRunner(withBranch(run), stepping && withTimeToCleanUp(run, stepping))
  const next = await steps.advance()
  return 'status' in next ? next : { result: next, memo: steps.memo }
}

/**
 * `run.branch` is where the work goes, which need not be the name that the run started with. A long
 * brief names its file, which is where the checkout is now.
 */
function withBranch(run: RunTurn): RunTurn {
  const { snapshot, checkout } = run
  if (!checkout) return run
  const { briefFile, given } = snapshot
  const named = {
    ...given,
    ...(briefFile && given.wholeBrief && { brief: abridge(given.wholeBrief, briefFile) }),
    run: { ...given.run, branch: checkout.branch },
  }
  return { ...run, snapshot: { ...snapshot, given: named } }
}

/** A `finally` step that was cut off by a restart has all its time again. */
function withTimeToCleanUp(
  { loadedAt, cleanupMs }: RunTurn,
  stepping: StepsCheckpoint,
): StepsCheckpoint {
  const { cleanUpBy } = stepping
  if (cleanUpBy === undefined) return stepping
  return { ...stepping, cleanUpBy: Math.max(cleanUpBy, loadedAt + cleanupMs) }
}

const CANCELED: RunEnd = { result: { state: 'canceled' } }

async function open(run: RunTurn): Promise<Outcome | RunEnd | undefined> {
  const { tasks, turn, snapshot, checkout } = run
  if (turn.reason === 'stopping') return CANCELED
  const files = await Promise.all(snapshot.files.map((file) => tasks.localFile(file)))
  await checkout?.open()
  await openWorkspace({ ...snapshot, files }, turn.task)
  const shell = setupOf(snapshot)
  if (!shell || (await checkout?.isSetUp())) return undefined
  turn.emit(statusOf(SETUP))
  // With a `retry`, a command that a crash interrupts runs again without asking.
  const launch = { ...SETUP, action: { shell }, retry: { attempts: 1 } }
  const start = [requestFor(launch, run)]
  return { status: 'waiting', start, checkpoint: { stage: 'setup' } }
}

async function awaitSetup(run: RunTurn): Promise<Outcome | RunEnd | undefined> {
  const { turn, snapshot, checkout } = run
  const [setup] = turn.children
  const isStopping = turn.reason === 'stopping'
  if (!setup && !isStopping) return { status: 'waiting' }
  const isComplete = setup !== undefined && resultOf(setup).state === 'completed'
  await checkout?.afterSetup(isComplete, 'credentials' in (setupOf(snapshot) ?? {}))
  if (!setup || isStopping) return CANCELED
  turn.emit(statusOf(SETUP, setup))
  if (isComplete) return undefined
  const message = `The checkout's setup did not complete: ${setup.error?.message ?? 'it was canceled.'}`
  const retryable = setup.error?.retryable
  return { result: { state: 'failed', error: { code: 'setup-failed', message, retryable } } }
}

/** Whatever went wrong, a checkout's changes are saved first, once no step can write to it. */
async function failWithCheckout(
  { tasks, turn, checkout }: RunTurn,
  error: unknown,
): Promise<RunEnd> {
  if (!checkout || turn.signal.aborted || codeOf(error) === 'store-unavailable') throw error
  for (const { id } of await tasks.children(turn.task.id, { unfinished: true })) {
    await tasks.cancel(id)
    await tasks.settled(id, turn.signal)
  }
  const { code, retryable } = isErrandError(error)
    ? error
    : { code: 'executor-error', retryable: false }
  const message = await checkout.masked(messageOf(error))
  return { result: { state: 'failed', error: { code, message, retryable } } }
}
