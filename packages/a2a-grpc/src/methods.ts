import * as sdk from '@a2a-js/sdk'
import { A2AService as service } from '@a2a-js/sdk/server/grpc'
import { A2AError, type OperationName } from '@dsh-errand/a2a-protocol'

/** A method of the official SDK's service, between protobuf and ProtoJSON. */
export interface GrpcMethod {
  operation: OperationName
  path: string
  decode(request: Buffer): unknown
  encode(result: unknown): Buffer
}

interface MethodDefinition<Request, Response> {
  path: string
  requestDeserialize: (bytes: Buffer) => Request
  responseSerialize: (response: Response) => Buffer
}

/** The SDK reads the part `{data: null}` as one with no content, which is not valid. */
function restoreNulls(value: unknown): void {
  if (typeof value !== 'object' || value === null) return
  for (const [key, member] of Object.entries(value)) {
    if (key === 'parts' && Array.isArray(member)) {
      for (const part of member) part.content ??= { $case: 'data', value: null }
    } else if (!['metadata', 'params', 'header'].includes(key)) {
      restoreNulls(member)
    }
  }
}

function method<Request, Response>(
  operation: OperationName,
  { path, requestDeserialize, responseSerialize }: MethodDefinition<Request, Response>,
  request: { toJSON(request: Request): unknown },
  response: { fromJSON(result: unknown): Response },
): GrpcMethod {
  return {
    operation,
    path,
    decode(bytes) {
      try {
        return request.toJSON(requestDeserialize(bytes))
      } catch (cause) {
        const message = `This is not a valid ${operation} request in protobuf, or it nests too deeply.`
        throw new A2AError('parse-error', message, { cause })
      }
    },
    encode(result) {
      const typed = response.fromJSON(result)
      restoreNulls(typed)
      return responseSerialize(typed)
    },
  }
}

const config = sdk.TaskPushNotificationConfig

export const METHODS = [
  method('SendMessage', service.sendMessage, sdk.SendMessageRequest, sdk.SendMessageResponse),
  method(
    'SendStreamingMessage',
    service.sendStreamingMessage,
    sdk.SendMessageRequest,
    sdk.StreamResponse,
  ),
  method('GetTask', service.getTask, sdk.GetTaskRequest, sdk.Task),
  method('ListTasks', service.listTasks, sdk.ListTasksRequest, sdk.ListTasksResponse),
  method('CancelTask', service.cancelTask, sdk.CancelTaskRequest, sdk.Task),
  method(
    'SubscribeToTask',
    service.subscribeToTask,
    sdk.SubscribeToTaskRequest,
    sdk.StreamResponse,
  ),
  method(
    'CreateTaskPushNotificationConfig',
    service.createTaskPushNotificationConfig,
    config,
    config,
  ),
  method(
    'GetTaskPushNotificationConfig',
    service.getTaskPushNotificationConfig,
    sdk.GetTaskPushNotificationConfigRequest,
    config,
  ),
  method(
    'ListTaskPushNotificationConfigs',
    service.listTaskPushNotificationConfigs,
    sdk.ListTaskPushNotificationConfigsRequest,
    sdk.ListTaskPushNotificationConfigsResponse,
  ),
  method(
    'DeleteTaskPushNotificationConfig',
    service.deleteTaskPushNotificationConfig,
    sdk.DeleteTaskPushNotificationConfigRequest,
    { fromJSON: () => ({}) },
  ),
  method(
    'GetExtendedAgentCard',
    service.getExtendedAgentCard,
    sdk.GetExtendedAgentCardRequest,
    sdk.AgentCard,
  ),
]
