import {
  A2AError,
  isTerminal,
  type Requests,
  type Results,
  type StreamingOperation,
  type UnaryOperation,
} from '@dsh-errand/a2a-protocol'
import { isFinished } from '@dsh-errand/plugin-kit'
import { ANONYMOUS } from '../directory/definitions.ts'
import { who } from '../gate/caller.ts'
import { requirePush } from '../push/webhooks.ts'
import { TaskView } from '../view/task-view.ts'
import { owned, type CallContext, type Frame } from './call.ts'
import type { RequestDeps } from './deps.ts'
import { outcome, stopsOrAsks, stopsOrNeedsInput, stream } from './follow.ts'
import { listTasks } from './list.ts'
import { receive, resume } from './receive.ts'

/** A task whose clean-up takes longer is returned as it is, and ends later. */
const CANCEL_WAIT_MS = 15_000

type Serve<Request, Result> = (
  deps: RequestDeps,
  request: Request,
  call: CallContext,
) => Promise<Result>

function withWebhooks({ tasks }: RequestDeps, taskId: string, { caller }: CallContext) {
  requirePush(caller)
  return owned(tasks, caller, taskId)
}

export const UNARY: { [Name in UnaryOperation]: Serve<Requests[Name], Results[Name]> } = {
  async SendMessage(deps, request, call) {
    const { historyLength, returnImmediately } = request.configuration ?? {}
    const view = await receive(deps, request, call)
    if (returnImmediately && !view.task.direct) return { task: await view.snapshot(historyLength) }
    return outcome(deps.tasks, view, { signal: call.signal, historyLength })
  },

  async GetTask({ tasks }, { id, historyLength }, { caller }) {
    const view = await TaskView.at(tasks, await owned(tasks, caller, id))
    return view.snapshot(historyLength)
  },

  ListTasks: listTasks,

  async CancelTask({ tasks, audit }, { id }, { caller, signal }) {
    let task = await owned(tasks, caller, id)
    if (!isFinished(task)) {
      await tasks.cancel(id)
      audit.note({ kind: 'task.cancel-requested', ...who(caller), task: id })
      const patience = AbortSignal.any([signal, AbortSignal.timeout(CANCEL_WAIT_MS)])
      task = await tasks.settled(id, patience).catch(() => owned(tasks, caller, id))
    }
    if (isFinished(task) && task.state !== 'canceled') {
      const message = `The task has ${task.state} already.`
      throw new A2AError('task-not-cancelable', message, { metadata: { taskId: id } })
    }
    return (await TaskView.at(tasks, task)).snapshot()
  },

  async CreateTaskPushNotificationConfig(deps, config, call) {
    return deps.webhooks.create(await withWebhooks(deps, config.taskId, call), config, call)
  },

  async GetTaskPushNotificationConfig(deps, { taskId, id }, call) {
    await withWebhooks(deps, taskId, call)
    const config = await deps.webhooks.get(taskId, id)
    if (config) return config
    throw new A2AError('task-not-found', `The task has no push notification config ${id}.`)
  },

  async ListTaskPushNotificationConfigs(deps, { taskId, pageSize, pageToken }, call) {
    await withWebhooks(deps, taskId, call)
    return deps.webhooks.list(taskId, pageSize, pageToken)
  },

  async DeleteTaskPushNotificationConfig(deps, { taskId, id }, call) {
    await withWebhooks(deps, taskId, call)
    await deps.webhooks.delete(taskId, id, who(call.caller))
    return {}
  },

  async GetExtendedAgentCard({ cards }, _request, call) {
    const { endpoint, peer } = call.caller
    if (endpoint.peers.length === 0) {
      throw new A2AError('unsupported-operation', 'This endpoint has no extended card.')
    }
    if (peer === ANONYMOUS)
      throw new A2AError('unauthenticated', 'The extended card needs a token.')
    return cards.sign(await cards.build(endpoint, call.baseUrl(), call.caller))
  },
}

/** Each rejects before its first frame with whatever can be known by then. */
export const STREAMING: {
  [Name in StreamingOperation]: Serve<Requests[Name], AsyncIterable<Frame>>
} = {
  async SendStreamingMessage(deps, request, call) {
    const { tasks } = deps
    const view = await receive(deps, request, call)
    const { signal, legacy } = call
    const historyLength = request.configuration?.historyLength
    const until = legacy ? stopsOrAsks : stopsOrNeedsInput
    if (!view.task.direct) return stream(tasks, view, { until, signal, historyLength })
    return (async function* () {
      yield { event: await outcome(tasks, view, { signal, historyLength }), final: true }
    })()
  },

  async SubscribeToTask(deps, { id }, call) {
    const task = await owned(deps.tasks, call.caller, id)
    if (isFinished(task) && call.after === undefined) {
      const message = 'The task has finished. Get it instead.'
      throw new A2AError('unsupported-operation', message, { metadata: { taskId: id } })
    }
    const view = await resume(deps, task, call)
    return stream(deps.tasks, view, { until: isTerminal, signal: call.signal })
  },
}
