import { z } from 'zod'
import * as fields from '../decode/requests.ts'
import { noLegacyList } from './encode.ts'
import { unwrapData } from './values.ts'
import {
  OPERATION_NAMES,
  OPERATIONS,
  type OperationName,
  type Requests,
} from '../model/operations.ts'
import { boolean, bytes, expecting, list, message, string, struct } from '../decode/protojson.ts'
import type { Part } from '../model/task.ts'

const { id, metadata, historyLength, headerValue, url } = fields

const file = message(
  {
    bytes: bytes.optional(),
    uri: url.optional(),
    name: string.optional(),
    mimeType: string.optional(),
  },
  ['bytes', 'uri'],
).transform(({ bytes: raw, uri, name, mimeType }, context): Part => {
  const about = { filename: name, mediaType: mimeType }
  if (raw !== undefined && uri === undefined) return { raw, ...about }
  if (uri !== undefined && raw === undefined) return { url: uri, ...about }
  context.addIssue('expected exactly one of bytes and uri')
  return z.NEVER
})

// `kind` has a default in the 0.3 Python types, so some clients leave it out.
const part = message(
  {
    kind: z.enum(['text', 'file', 'data'], 'expected text, file or data').optional(),
    text: string.optional(),
    file: file.optional(),
    data: struct.optional(),
    metadata,
  },
  ['text'],
).transform((given, context): Part => {
  const present = (['text', 'file', 'data'] as const).filter((name) => name in given)
  const kind = given.kind ?? (present.length === 1 ? present[0] : undefined)
  const about = given.metadata && { metadata: given.metadata }
  if (kind === 'text' && given.text !== undefined) return { text: given.text, ...about }
  if (kind === 'file' && given.file) return { ...given.file, ...about }
  if (kind === 'data' && given.data) return unwrapData(given.data, given.metadata)
  context.addIssue({ code: 'custom', path: [kind ?? 'kind'], message: 'required' })
  return z.NEVER
})

const role = z
  .enum(['user', 'agent'], expecting('user or agent'))
  .transform((name) => (name === 'user' ? 'ROLE_USER' : 'ROLE_AGENT'))

// 0.3 lists the schemes that a webhook takes, and 1.0 names the one to use.
const authentication = message({
  schemes: list(fields.authScheme, fields.MAX_ITEMS),
  credentials: headerValue.optional(),
}).transform(({ schemes: [scheme], credentials }, context) => {
  if (scheme !== undefined) return { scheme, credentials }
  context.addIssue({ code: 'custom', path: ['schemes'], message: 'expected at least one scheme' })
  return z.NEVER
})

const push = message({
  id: id.optional(),
  url,
  token: headerValue.optional(),
  authentication: authentication.optional(),
})

const configuration = message({
  acceptedOutputModes: fields.strings,
  historyLength,
  blocking: boolean.optional(),
  pushNotificationConfig: push.optional(),
}).transform(({ blocking, pushNotificationConfig, ...shared }) => ({
  ...shared,
  returnImmediately: blocking === false,
  taskPushNotificationConfig: pushNotificationConfig,
}))

const send = message({
  message: message({ ...fields.messageFields, role, parts: fields.partsOf(part) }),
  configuration: configuration.optional(),
  metadata,
})

// In 0.3 a config that is set without an id is the task's default one, and goes by the task's id.
const REQUESTS: { [Name in OperationName]: z.ZodType<Requests[Name]> } = {
  SendMessage: send,
  SendStreamingMessage: send,
  GetTask: message({ id, historyLength }),
  ListTasks: z.transform(noLegacyList),
  CancelTask: message({ id, metadata }),
  SubscribeToTask: message({ id }),
  CreateTaskPushNotificationConfig: message({ taskId: id, pushNotificationConfig: push }).transform(
    ({ taskId, pushNotificationConfig }) => ({ taskId, id: taskId, ...pushNotificationConfig }),
  ),
  GetTaskPushNotificationConfig: message({ id, pushNotificationConfigId: id.optional() }).transform(
    (given) => ({ taskId: given.id, id: given.pushNotificationConfigId ?? given.id }),
  ),
  ListTaskPushNotificationConfigs: message({ id }).transform((given) => ({ taskId: given.id })),
  DeleteTaskPushNotificationConfig: message({ id, pushNotificationConfigId: id }).transform(
    (given) => ({ taskId: given.id, id: given.pushNotificationConfigId }),
  ),
  GetExtendedAgentCard: message({}),
}

/** The operation that a 0.3 JSON-RPC method stands for. */
export function legacyOperation(method: string): OperationName | undefined {
  return OPERATION_NAMES.find((name) => OPERATIONS[name].legacyMethod === method)
}

/** Checks a 0.3 request and gives its 1.0 form. Errors name fields as 0.3 spells them. */
export function decodeLegacyRequest<Name extends OperationName>(
  operation: Name,
  params: unknown,
): Requests[Name] {
  return fields.decode(REQUESTS[operation], params)
}
