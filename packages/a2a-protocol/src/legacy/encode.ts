import type { Json, JsonObject } from '@dsh-errand/plugin-kit'
import { A2AError } from '../model/error.ts'
import { toLegacyCard } from './card.ts'
import {
  toLegacyEvent,
  toLegacyMessage,
  toLegacyPush,
  toLegacyTask,
  toLegacyTaskPush,
} from './values.ts'
import type { OperationName, Requests, Results, SendMessageRequest } from '../model/operations.ts'
import type { UnaryOperation } from '../model/operations.ts'

export function noLegacyList(): never {
  throw new A2AError('unsupported-operation', 'A2A 0.3 cannot list tasks. Use version 1.0.')
}

function send({ message, configuration = {}, metadata }: SendMessageRequest): JsonObject {
  const { taskPushNotificationConfig: push, returnImmediately, ...shared } = configuration
  return {
    message: toLegacyMessage(message),
    // 0.3 states no default for `blocking`, and its servers disagree.
    configuration: {
      ...shared,
      blocking: !returnImmediately,
      pushNotificationConfig: push && toLegacyPush(push),
    },
    metadata,
  }
}

const oneConfig = ({ taskId, id }: { taskId: string; id: string }) => ({
  id: taskId,
  pushNotificationConfigId: id,
})

const REQUESTS: { [Name in OperationName]: (request: Requests[Name]) => JsonObject } = {
  SendMessage: send,
  SendStreamingMessage: send,
  GetTask: ({ id, historyLength }) => ({ id, historyLength }),
  ListTasks: noLegacyList,
  CancelTask: ({ id, metadata }) => ({ id, metadata }),
  SubscribeToTask: ({ id }) => ({ id }),
  CreateTaskPushNotificationConfig: toLegacyTaskPush,
  GetTaskPushNotificationConfig: oneConfig,
  ListTaskPushNotificationConfigs: ({ taskId }) => ({ id: taskId }),
  DeleteTaskPushNotificationConfig: oneConfig,
  GetExtendedAgentCard: () => ({}),
}

/** The `params` of a request in 0.3. Its method is `OPERATIONS[operation].legacyMethod`. */
export function toLegacyRequest<Name extends OperationName>(
  operation: Name,
  request: Requests[Name],
): JsonObject {
  return REQUESTS[operation](request)
}

const RESULTS: { [Name in UnaryOperation]: (result: Results[Name]) => Json } = {
  SendMessage: (result) => toLegacyEvent(result, true),
  GetTask: toLegacyTask,
  ListTasks: noLegacyList,
  CancelTask: toLegacyTask,
  CreateTaskPushNotificationConfig: toLegacyTaskPush,
  GetTaskPushNotificationConfig: toLegacyTaskPush,
  ListTaskPushNotificationConfigs: ({ configs }) => configs.map(toLegacyTaskPush),
  DeleteTaskPushNotificationConfig: () => null,
  GetExtendedAgentCard: toLegacyCard,
}

/** The `result` of a response in 0.3. */
export function toLegacyResult<Name extends UnaryOperation>(
  operation: Name,
  result: Results[Name],
): Json {
  return RESULTS[operation](result)
}
