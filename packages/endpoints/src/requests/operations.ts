/** What a caller can ask for in any protocol, and how each request is counted. */
import { isA2AError, type SendMessageRequest } from '@dsh-errand/a2a-protocol'
import { isFinished } from '@dsh-errand/plugin-kit'
import type { Endpoint } from '../directory/directory.ts'
import { auditFieldsOf } from '../gate/caller.ts'
import { ENDED_BY_SERVER } from '../gate/gate.ts'
import { getOwned, type CallContext } from './call.ts'
import type { EndpointDeps } from '../deps.ts'
import { interrupted, toA2AError } from './faults.ts'
import { waitForReply } from './reply.ts'
import { receive } from './receive.ts'

/** A task whose clean-up takes longer is returned as it is, and ends later. */
const CANCEL_WAIT_MS = 15_000

/** Counts and throws the error of a request that did not get as far as its operation. */
export function rejectEarly(
  { counters }: EndpointDeps,
  endpoint: Endpoint,
  caught: unknown,
): never {
  const error = toA2AError(caught)
  counters.add('requests_refused', { endpoint: endpoint.id, reason: error.code })
  throw error
}

/** Runs one operation, and counts it by its outcome. It rejects only with an `A2AError`. */
export async function runOperation<Result>(
  { counters }: EndpointDeps,
  operation: string,
  { signal, caller }: CallContext,
  run: () => Promise<Result>,
): Promise<Result> {
  let code = 'ok'
  try {
    // A body may take longer to arrive than its credential lasts.
    if (signal.reason === ENDED_BY_SERVER) throw interrupted()
    return await run()
  } catch (error) {
    // While DSH stops, executors leave before the listener does, which is no fault of the request.
    const told = signal.aborted && !isA2AError(error) ? interrupted() : toA2AError(error)
    code = told.code
    throw told
  } finally {
    counters.add('requests', { endpoint: caller.endpoint.id, operation, outcome: code })
  }
}

/** Acts on a message, and waits for its task to stop or ask unless the request says not to. */
export async function sendMessage(
  deps: EndpointDeps,
  request: SendMessageRequest,
  call: CallContext,
) {
  const { historyLength, returnImmediately } = request.configuration ?? {}
  const view = await receive(deps, request, call)
  if (returnImmediately && !view.task.direct) return { task: await view.snapshot(historyLength) }
  return waitForReply(deps.tasks, view, { signal: call.signal, historyLength })
}

/** Asks the caller's task to stop, and gives it once it has. A finished one is left as it is. */
export async function cancelTask(
  { tasks, audit }: EndpointDeps,
  id: string,
  { caller, signal }: CallContext,
) {
  const task = await getOwned(tasks, caller, id)
  if (isFinished(task)) return task
  await tasks.cancel(id)
  audit.note({ kind: 'task.cancel-requested', ...auditFieldsOf(caller), task: id })
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(CANCEL_WAIT_MS)])
  return tasks.settled(id, deadline).catch(() => getOwned(tasks, caller, id))
}
