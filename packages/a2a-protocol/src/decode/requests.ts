import { z } from 'zod'
import { invalidParams } from '../model/error.ts'
import type { OperationName, Requests } from '../model/operations.ts'
import {
  boolean,
  byNumber,
  bytes,
  expecting,
  integer,
  list,
  message,
  string,
  struct,
  value,
  violationsOf,
} from './protojson.ts'
import { ROLES, TASK_STATES, type Part } from '../model/task.ts'

/** The most items in any list of a request, such as a message's parts. */
export const MAX_ITEMS = 1000

/** The most characters in an id. */
export const MAX_ID_LENGTH = 1024

// An id is stored and compared as UTF-8 text, which would alter these two.
export const id = string
  .max(MAX_ID_LENGTH, `expected at most ${MAX_ID_LENGTH} characters`)
  .refine(
    (text) => text.isWellFormed() && !text.includes('\0'),
    'expected text with no NUL and no unpaired surrogate',
  )

/** Goes into a header of the webhook request. */
export const headerValue = string.regex(/^[\t -~]*$/u, 'expected printable ASCII on one line')
export const authScheme = string.regex(
  /^[\w!#$%&'*+.^`|~-]+$/u,
  'expected an HTTP authentication scheme, such as Bearer',
)

export const strings = list(string, MAX_ITEMS).optional()
export const historyLength = integer(0).optional()
export const metadata = struct.optional()
export const url = string.min(1, 'expected a URL')
const tenant = string.optional()

export function partsOf(item: z.ZodType<Part>) {
  return list(item, MAX_ITEMS).refine((parts) => parts.length > 0, 'expected at least one part')
}

export const CONTENT = ['text', 'raw', 'url', 'data']

export function hasOneContent<Fields extends object>(fields: Fields): fields is Fields & Part {
  return CONTENT.filter((name) => name in fields).length === 1
}

const part = message(
  {
    text: string.optional(),
    raw: bytes.optional(),
    url: url.optional(),
    data: value.optional(),
    filename: string.optional(),
    mediaType: string.optional(),
    metadata,
  },
  CONTENT,
).transform((fields, context): Part => {
  if (hasOneContent(fields)) return fields
  context.addIssue('expected exactly one of text, raw, url and data')
  return z.NEVER
})

export const messageFields = {
  messageId: id,
  contextId: id.optional(),
  taskId: id.optional(),
  metadata,
  extensions: strings,
  referenceTaskIds: list(id, MAX_ITEMS).optional(),
}

const role = z.preprocess(
  byNumber(ROLES),
  z.enum(['ROLE_USER', 'ROLE_AGENT'], expecting('ROLE_USER or ROLE_AGENT')),
)

const pushFields = {
  tenant,
  id: id.optional(),
  url,
  token: headerValue.optional(),
  authentication: message({ scheme: authScheme, credentials: headerValue.optional() }).optional(),
}

const send = message({
  tenant,
  message: message({ ...messageFields, role, parts: partsOf(part) }),
  configuration: message({
    acceptedOutputModes: strings,
    taskPushNotificationConfig: message({ ...pushFields, taskId: id.optional() }).optional(),
    historyLength,
    returnImmediately: boolean.optional(),
  }).optional(),
  metadata,
})

const stateFilter = z
  .preprocess(byNumber(TASK_STATES), z.enum(TASK_STATES, `expected ${TASK_STATES.join(', ')}`))
  .transform((state) => (state === 'TASK_STATE_UNSPECIFIED' ? undefined : state))

// Rounded up, so that an inclusive bound in nanoseconds admits no earlier millisecond.
const lowerBound = z.iso
  .datetime({ offset: true, error: 'expected a time such as 2025-10-28T10:30:00.000Z' })
  .transform((text) => new Date(Date.parse(text) + Number(/\.\d{3}0*[1-9]/u.test(text))))
  .transform((date) => date.toISOString())

const oneConfig = message({ tenant, taskId: id, id })

const REQUESTS: { [Name in OperationName]: z.ZodType<Requests[Name]> } = {
  SendMessage: send,
  SendStreamingMessage: send,
  GetTask: message({ tenant, id, historyLength }),
  ListTasks: message({
    tenant,
    contextId: id.optional(),
    status: stateFilter.optional(),
    pageSize: integer(1, 100).optional(),
    pageToken: string.optional(),
    historyLength,
    statusTimestampAfter: lowerBound.optional(),
    includeArtifacts: boolean.optional(),
  }),
  CancelTask: message({ tenant, id, metadata }),
  SubscribeToTask: message({ tenant, id }),
  CreateTaskPushNotificationConfig: message({ ...pushFields, taskId: id }),
  GetTaskPushNotificationConfig: oneConfig,
  ListTaskPushNotificationConfigs: message({
    tenant,
    taskId: id,
    // Unlike that of ListTasks, this field cannot tell 0 from absent.
    pageSize: integer(0)
      .transform((size) => (size === 0 ? undefined : size))
      .optional(),
    pageToken: string.optional(),
  }),
  DeleteTaskPushNotificationConfig: oneConfig,
  GetExtendedAgentCard: message({ tenant }),
}

export function decode<Request>(schema: z.ZodType<Request>, params: unknown): Request {
  const result = schema.safeParse(params ?? {})
  if (result.success) return result.data
  throw invalidParams(...violationsOf(result.error, 'params'))
}

/**
 * Checks a request and gives it in canonical ProtoJSON. It takes every spelling that ProtoJSON
 * allows and coerces nothing. Throws `invalid-params`, naming each bad field.
 */
export function decodeRequest<Name extends OperationName>(
  operation: Name,
  params: unknown,
): Requests[Name] {
  return decode(REQUESTS[operation], params)
}
