import {
  A2AError,
  isTerminal,
  type Requests,
  type Results,
  type SendMessageRequest,
  type StreamingOperation,
  type UnaryOperation,
} from '@dsh-errand/a2a-protocol'
import { isFinished } from '@dsh-errand/plugin-kit'
import {
  ANONYMOUS,
  cancelTask,
  waitForReply,
  getOwned,
  receive,
  viewFrom,
  sendMessage,
  stopsOrAsks,
  TaskView,
  auditFieldsOf,
} from '@dsh-errand/endpoints/internal'
import { requirePush } from '../push/webhooks.ts'
import type { A2ACall, ServerDeps } from '../deps.ts'
import { stopsOrNeedsInput, stream, type Frame } from './stream.ts'
import { listTasks } from './list.ts'

type OperationHandler<Request, Result> = (
  deps: ServerDeps,
  request: Request,
  call: A2ACall,
) => Promise<Result>

function taskForPush({ tasks }: ServerDeps, taskId: string, { caller }: A2ACall) {
  requirePush(caller)
  return getOwned(tasks, caller, taskId)
}

/** Adds the webhook that a message brings, if it brings one. */
function withWebhook(
  { webhooks }: ServerDeps,
  request: SendMessageRequest,
  call: A2ACall,
): A2ACall {
  const given = request.configuration?.taskPushNotificationConfig
  return given ? { ...call, webhook: (task) => webhooks.inline(task, given, call) } : call
}

export const UNARY: { [Name in UnaryOperation]: OperationHandler<Requests[Name], Results[Name]> } =
  {
    SendMessage: (deps, request, call) =>
      sendMessage(deps, request, withWebhook(deps, request, call)),

    async GetTask({ tasks }, { id, historyLength }, { caller }) {
      const view = await TaskView.at(tasks, await getOwned(tasks, caller, id))
      return view.snapshot(historyLength)
    },

    ListTasks: listTasks,

    async CancelTask(deps, { id }, call) {
      const task = await cancelTask(deps, id, call)
      if (isFinished(task) && task.state !== 'canceled') {
        const message = `The task has ${task.state} already.`
        throw new A2AError('task-not-cancelable', message, { metadata: { taskId: id } })
      }
      return (await TaskView.at(deps.tasks, task)).snapshot()
    },

    async CreateTaskPushNotificationConfig(deps, config, call) {
      return deps.webhooks.create(await taskForPush(deps, config.taskId, call), config, call)
    },

    async GetTaskPushNotificationConfig(deps, { taskId, id }, call) {
      await taskForPush(deps, taskId, call)
      const config = await deps.webhooks.get(taskId, id)
      if (config) return config
      throw new A2AError('task-not-found', `The task has no push notification config ${id}.`)
    },

    async ListTaskPushNotificationConfigs(deps, { taskId, pageSize, pageToken }, call) {
      await taskForPush(deps, taskId, call)
      return deps.webhooks.list(taskId, pageSize, pageToken)
    },

    async DeleteTaskPushNotificationConfig(deps, { taskId, id }, call) {
      await taskForPush(deps, taskId, call)
      await deps.webhooks.delete(taskId, id, auditFieldsOf(call.caller))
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
  [Name in StreamingOperation]: OperationHandler<Requests[Name], AsyncIterable<Frame>>
} = {
  async SendStreamingMessage(deps, request, call) {
    const { tasks } = deps
    const view = await receive(deps, request, withWebhook(deps, request, call))
    const { signal, legacy } = call
    const historyLength = request.configuration?.historyLength
    const until = legacy ? stopsOrAsks : stopsOrNeedsInput
    if (!view.task.direct) return stream(tasks, view, { until, signal, historyLength })
    return (async function* () {
      yield { event: await waitForReply(tasks, view, { signal, historyLength }), final: true }
    })()
  },

  async SubscribeToTask(deps, { id }, call) {
    const task = await getOwned(deps.tasks, call.caller, id)
    if (isFinished(task) && call.after === undefined) {
      const message = 'The task has finished. Get it instead.'
      throw new A2AError('unsupported-operation', message, { metadata: { taskId: id } })
    }
    const view = await viewFrom(deps, task, call)
    return stream(deps.tasks, view, { until: isTerminal, signal: call.signal })
  },
}
