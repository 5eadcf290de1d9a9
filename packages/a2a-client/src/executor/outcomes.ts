/** The ways that a turn of an `a2a` task ends. */
import { messageOf, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { Json, Outcome, Turn } from '@dsh-errand/tasks'
import { failureOf, questionOf, toReport, type RemoteReport } from '../calls/report.ts'
import { afterFailure, backoff } from '../client/backoff.ts'
import { isTransient, RemoteError } from '../client/error.ts'
import { isQuestion, type Result } from '../client/result.ts'
import { GIVE_UP, RESEND, SEND_AGAIN, type RemoteCheckpoint } from './checkpoint.ts'
import type { TurnScope } from './remote-turn.ts'
import { toolCallOf } from './settings.ts'

const DEFAULT_PATIENCE = '10m'
const TOOL_PATIENCE_MS = 30_000
const MAX_CHECK_MS = 30_000

const waitUntil = (delayMs: number, checkpoint: RemoteCheckpoint): Outcome => ({
  status: 'waiting',
  until: Date.now() + delayMs,
  checkpoint,
})

/** The text, or the data of a remote that gave nothing else. */
function answerOf({ text, data }: RemoteReport): Json {
  if (text !== '' || data.length === 0) return text
  return data.length === 1 ? (data[0] ?? null) : data
}

/** For a remote that has ended its task, or asks a question. */
export async function conclude(
  { turn, state, remote, folder }: TurnScope,
  result: Result,
): Promise<Outcome> {
  const { task, settings, signal } = turn
  const reported = await toReport(result, {
    client: remote.client,
    cwd: task.cwd ?? folder,
    signal,
  })
  const { files, data, status } = reported
  if (files.length > 0) {
    turn.emit({ type: 'artifact', id: 'files', parts: files.map((file) => ({ file })), last: true })
  }
  const full = settings.full === true || toolCallOf(task) !== undefined
  const failure = failureOf(remote.name, reported)
  if (failure) {
    const { code, message, retryable } = failure
    return { status: 'failed', error: { code, message, retryable }, output: full ? reported : null }
  }
  if (!isQuestion(result.state) || toolCallOf(task)) {
    return { status: 'completed', output: full ? reported : answerOf(reported) }
  }
  // The remote wants authorization from this host, which no caller can give.
  const auth = result.state === 'auth-required'
  return {
    status: 'input-required',
    checkpoint: { ...state, question: status },
    question: {
      text: questionOf(remote.name, reported),
      audience: auth ? 'operator' : (settings.ask ?? remote.settings.ask ?? 'caller'),
      topic: auth ? 'auth' : 'question',
      detail: { remote: remote.name, data },
    },
  }
}

/** Waits for a remote that is down or busy. Throws the error when that is of no use. */
export function retryLater(
  { turn, state, remote }: TurnScope,
  error: unknown,
  tookMs: number,
): Outcome {
  if (!isTransient(error) || error.code === 'delivery-unknown') throw error
  let patienceMs = toMilliseconds(remote.settings.patience ?? DEFAULT_PATIENCE)
  if (toolCallOf(turn.task) && state.unsent && !state.unsent.inDoubt) {
    patienceMs = Math.min(patienceMs, error.code === 'remote-unreachable' ? 1000 : TOOL_PATIENCE_MS)
  }
  const { delayMs, outage } = afterFailure(state.outage, error, { tookMs, patienceMs })
  if (outage.tries === 3) {
    turn.emit({ type: 'status', text: `Waiting for the remote ${remote.name}.` })
    turn.emit({
      type: 'note',
      name: 'a2a/outage',
      data: { code: error.code, message: error.message },
    })
  }
  return waitUntil(delayMs, { ...state, outage })
}

export function askOperator({ state, remote }: TurnScope): Outcome {
  const text = `This task was interrupted while it sent a message to ${remote.name}. That agent may have it, and would do the work twice if it were sent again.`
  const question = { text, topic: RESEND, choices: [SEND_AGAIN, GIVE_UP] }
  return { status: 'input-required', checkpoint: state, question }
}

/** For a remote that is working and has gone quiet. */
export function checkLater(state: RemoteCheckpoint): Outcome {
  return waitUntil(backoff((state.quiet?.checks ?? 0) + 3, MAX_CHECK_MS), state)
}

/** A remote that is not known may be in a catalog that is yet to start, above all if it was known. */
export function awaitCatalog({ task }: Turn, state: RemoteCheckpoint, error: unknown): Outcome {
  const patienceMs = toMilliseconds(task.refs.remote ? DEFAULT_PATIENCE : '4s')
  const missing = new RemoteError('remote-not-found', messageOf(error))
  const { delayMs, outage } = afterFailure(state.outage, missing, { tookMs: 0, patienceMs })
  return waitUntil(delayMs, { ...state, outage })
}
