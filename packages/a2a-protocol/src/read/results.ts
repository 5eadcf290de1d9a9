import { isObject } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { A2AError } from '../model/error.ts'
import type { Results, UnaryOperation } from '../model/operations.ts'
import { integer, message, snakeCase, string } from '../decode/protojson.ts'
import { readCard } from './card.ts'
import { anyMessage, anyTask, artifactUpdate, statusUpdate } from './task.ts'
import type { SendMessageResponse, StreamResponse } from '../model/task.ts'
import { lenient, read, textOrEmpty } from './tolerant.ts'

const MEMBERS = ['task', 'message', 'statusUpdate', 'artifactUpdate']

const LEGACY_KINDS = new Map([
  ['task', 'task'],
  ['message', 'message'],
  ['status-update', 'statusUpdate'],
  ['artifact-update', 'artifactUpdate'],
])

/** Which member of a stream response this is, and its content, whether it came wrapped or bare. */
function unwrap(event: Record<string, unknown>): [member: string | undefined, content: unknown] {
  if (typeof event.kind === 'string' && LEGACY_KINDS.has(event.kind)) {
    return [LEGACY_KINDS.get(event.kind), event]
  }
  if (isObject(event.status)) return ['id' in event ? 'task' : 'statusUpdate', event]
  if (isObject(event.artifact)) return ['artifactUpdate', event]
  if (Array.isArray(event.parts)) return ['message', event]
  for (const member of MEMBERS) {
    const content = event[member] ?? event[snakeCase(member)] ?? undefined
    if (content !== undefined) return [member, content]
  }
  return [undefined, event]
}

/**
 * Reads a stream event or a push notification, of version 1.0 or 0.3. Gives undefined for a kind
 * of event that it does not know. Throws `invalid-agent-response`.
 */
export function readEvent(input: unknown): StreamResponse | undefined {
  const event = read(
    z.custom<Record<string, unknown>>(isObject, 'expected an object'),
    input,
    'event',
  )
  const [member, content] = unwrap(event)
  switch (member) {
    case 'task':
      return { task: read(anyTask, content, 'task') }
    case 'message':
      return { message: read(anyMessage, content, 'message') }
    case 'statusUpdate':
      return { statusUpdate: read(statusUpdate, content, 'status update') }
    case 'artifactUpdate':
      return { artifactUpdate: read(artifactUpdate, content, 'artifact update') }
    default:
      return undefined
  }
}

function readSent(input: unknown): SendMessageResponse {
  const event = isObject(input) ? readEvent(input) : undefined
  if (event && ('task' in event || 'message' in event)) return event
  throw new A2AError('invalid-agent-response', "The agent's reply is neither a task nor a message.")
}

function readTask(input: unknown) {
  return read(anyTask, isObject(input) && isObject(input.task) ? input.task : input, 'task')
}

const authentication = message({
  scheme: string.optional(),
  schemes: lenient(z.array(string)),
  credentials: string.optional(),
}).transform(({ scheme, schemes, ...rest }) => ({ scheme: scheme ?? schemes?.[0] ?? '', ...rest }))

const pushConfig = z.preprocess(
  (input) =>
    isObject(input) && isObject(input.pushNotificationConfig)
      ? { taskId: input.taskId, ...input.pushNotificationConfig }
      : input,
  message({
    tenant: string.optional(),
    id: string.optional(),
    taskId: string.optional(),
    url: string,
    token: string.optional(),
    authentication: authentication.optional(),
  }),
)

const pushConfigs = z.preprocess(
  (input) => (Array.isArray(input) ? { configs: input } : input),
  message({ configs: z.array(pushConfig).default([]), nextPageToken: textOrEmpty }),
)

const tasks = message({
  tasks: z.array(anyTask).default([]),
  nextPageToken: textOrEmpty,
  pageSize: integer(0).default(0),
  totalSize: integer(0).default(0),
})

const RESULTS: { [Name in UnaryOperation]: (input: unknown) => Results[Name] } = {
  SendMessage: readSent,
  GetTask: readTask,
  ListTasks: (input) => read(tasks, input, 'list of tasks'),
  CancelTask: readTask,
  CreateTaskPushNotificationConfig: (input) => read(pushConfig, input, 'push config'),
  GetTaskPushNotificationConfig: (input) => read(pushConfig, input, 'push config'),
  ListTaskPushNotificationConfigs: (input) => read(pushConfigs, input, 'list of push configs'),
  DeleteTaskPushNotificationConfig: () => ({}),
  GetExtendedAgentCard: readCard,
}

/**
 * Reads an operation's result, of version 1.0 or 0.3, into its 1.0 form, with the defaults that
 * the agent left out. Throws `invalid-agent-response` where some of the answer would be lost.
 */
export function readResult<Name extends UnaryOperation>(
  operation: Name,
  result: unknown,
): Results[Name] {
  return RESULTS[operation](result)
}
