import type { JsonObject } from '@dsh-errand/plugin-kit'
import type { AgentCard } from './card.ts'
import type { Message, SendMessageResponse, StreamResponse, Task, TaskState } from './task.ts'

export type AuthenticationInfo = { scheme: string; credentials?: string }

export type TaskPushNotificationConfig = {
  tenant?: string
  id?: string
  taskId?: string
  url: string
  token?: string
  authentication?: AuthenticationInfo
}

export type SendMessageConfiguration = {
  acceptedOutputModes?: string[]
  taskPushNotificationConfig?: TaskPushNotificationConfig
  /** Absent leaves it to the server; 0 asks for none. */
  historyLength?: number
  returnImmediately?: boolean
}

export type SendMessageRequest = {
  tenant?: string
  message: Message
  configuration?: SendMessageConfiguration
  metadata?: JsonObject
}

export type ListTasksRequest = {
  tenant?: string
  contextId?: string
  status?: TaskState
  pageSize?: number
  pageToken?: string
  historyLength?: number
  /** Inclusive. Once decoded it is in UTC, rounded up to a millisecond. */
  statusTimestampAfter?: string
  includeArtifacts?: boolean
}

export type ListTasksResponse = {
  tasks: Task[]
  nextPageToken: string
  pageSize: number
  totalSize: number
}

/** The request of each operation, by its name in JSON-RPC and gRPC. */
export interface Requests {
  SendMessage: SendMessageRequest
  SendStreamingMessage: SendMessageRequest
  GetTask: { tenant?: string; id: string; historyLength?: number }
  ListTasks: ListTasksRequest
  CancelTask: { tenant?: string; id: string; metadata?: JsonObject }
  SubscribeToTask: { tenant?: string; id: string }
  CreateTaskPushNotificationConfig: TaskPushNotificationConfig & { taskId: string }
  GetTaskPushNotificationConfig: { tenant?: string; taskId: string; id: string }
  ListTaskPushNotificationConfigs: {
    tenant?: string
    taskId: string
    pageSize?: number
    pageToken?: string
  }
  DeleteTaskPushNotificationConfig: { tenant?: string; taskId: string; id: string }
  GetExtendedAgentCard: { tenant?: string }
}

/** The result of each operation. For one that streams, each of its events. */
export interface Results {
  SendMessage: SendMessageResponse
  SendStreamingMessage: StreamResponse
  GetTask: Task
  ListTasks: ListTasksResponse
  CancelTask: Task
  SubscribeToTask: StreamResponse
  CreateTaskPushNotificationConfig: TaskPushNotificationConfig
  GetTaskPushNotificationConfig: TaskPushNotificationConfig
  ListTaskPushNotificationConfigs: { configs: TaskPushNotificationConfig[]; nextPageToken: string }
  DeleteTaskPushNotificationConfig: Record<string, never>
  GetExtendedAgentCard: AgentCard
}

export type OperationName = keyof Requests
export type StreamingOperation = 'SendStreamingMessage' | 'SubscribeToTask'
export type UnaryOperation = Exclude<OperationName, StreamingOperation>

export interface OperationInfo {
  /** The HTTP+JSON methods that are served. The first is the one to send. */
  methods: readonly [string, ...string[]]
  /** The HTTP+JSON path, with fields of the request in braces. */
  path: string
  /** The JSON-RPC method in 0.3, where there is one. */
  legacyMethod?: string
}

const CONFIGS = '/tasks/{taskId}/pushNotificationConfigs'

/** The eleven operations. */
export const OPERATIONS: Readonly<Record<OperationName, OperationInfo>> = {
  SendMessage: { methods: ['POST'], path: '/message:send', legacyMethod: 'message/send' },
  SendStreamingMessage: {
    methods: ['POST'],
    path: '/message:stream',
    legacyMethod: 'message/stream',
  },
  CancelTask: { methods: ['POST'], path: '/tasks/{id}:cancel', legacyMethod: 'tasks/cancel' },
  // The specification's prose says POST and its proto says GET.
  SubscribeToTask: {
    methods: ['POST', 'GET'],
    path: '/tasks/{id}:subscribe',
    legacyMethod: 'tasks/resubscribe',
  },
  // After the two above, so that a route's `:verb` is not taken for part of an id.
  GetTask: { methods: ['GET'], path: '/tasks/{id}', legacyMethod: 'tasks/get' },
  ListTasks: { methods: ['GET'], path: '/tasks' },
  CreateTaskPushNotificationConfig: {
    methods: ['POST'],
    path: CONFIGS,
    legacyMethod: 'tasks/pushNotificationConfig/set',
  },
  GetTaskPushNotificationConfig: {
    methods: ['GET'],
    path: `${CONFIGS}/{id}`,
    legacyMethod: 'tasks/pushNotificationConfig/get',
  },
  ListTaskPushNotificationConfigs: {
    methods: ['GET'],
    path: CONFIGS,
    legacyMethod: 'tasks/pushNotificationConfig/list',
  },
  DeleteTaskPushNotificationConfig: {
    methods: ['DELETE'],
    path: `${CONFIGS}/{id}`,
    legacyMethod: 'tasks/pushNotificationConfig/delete',
  },
  GetExtendedAgentCard: {
    methods: ['GET'],
    path: '/extendedAgentCard',
    legacyMethod: 'agent/getAuthenticatedExtendedCard',
  },
}

export function isOperation(name: string): name is OperationName {
  return Object.hasOwn(OPERATIONS, name)
}

export const OPERATION_NAMES: readonly OperationName[] = Object.keys(OPERATIONS).filter(isOperation)

export function isStreaming(operation: OperationName): operation is StreamingOperation {
  return operation === 'SendStreamingMessage' || operation === 'SubscribeToTask'
}
