import { isObject } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { CONTENT, hasOneContent } from '../decode/requests.ts'
import { unwrapData } from '../legacy/values.ts'
import { boolean, byNumber, bytes, message, string, struct, value } from '../decode/protojson.ts'
import { ROLES, TASK_STATES, type Message, type Part, type Task } from '../model/task.ts'
import { lenient, textOrEmpty } from './tolerant.ts'

// What carries the answer must be well formed, so that none of it is lost unnoticed. The rest is
// read leniently.
const text = lenient(string)
const strings = lenient(z.array(string))
const metadata = lenient(struct)

/** Gives a 0.3 part its 1.0 field names, and drops the empty fields beside a part's content. */
function flatten(input: unknown, context: z.RefinementCtx): unknown {
  if (!isObject(input)) return input
  const { file, kind } = input
  if (isObject(file)) {
    const content = file.uri ? { url: file.uri } : { raw: file.bytes }
    const mediaType = file.mimeType ?? file.mime_type
    return { ...content, filename: file.name, mediaType, metadata: input.metadata }
  }
  const filled = CONTENT.filter((name) => (input[name] ?? '') !== '')
  if (filled.length > 1) context.addIssue('expected only one of text, raw, url and data')
  const chosen = filled[0] ?? CONTENT.find((name) => input[name] === '')
  if (chosen === undefined) {
    const isKnown = kind === undefined || kind === 'text' || kind === 'data'
    if (!isKnown) context.addIssue('expected text, a file or data')
    return input
  }
  const { filename, mediaType = input.media_type, metadata: about } = input
  return { [chosen]: input[chosen], filename, mediaType, metadata: about }
}

// Some encoders break base64 into lines.
const raw = string.transform((lines) => lines.replace(/\r?\n/gu, '')).pipe(bytes)

const partFields = {
  text: string.optional(),
  raw: raw.optional(),
  url: string.optional(),
  data: value.optional(),
  filename: text,
  mediaType: text,
  metadata,
}

const part = z
  .preprocess(flatten, message(partFields, ['text', 'raw']))
  .transform((fields): Part[] => {
    // Encoders drop `""` and `null`, which leaves a part with nothing in it.
    if (!hasOneContent(fields)) return []
    const { metadata: about, ...rest } = fields
    return [fields.data === undefined ? fields : { ...rest, ...unwrapData(fields.data, about) }]
  })

const parts = z
  .array(part, 'expected a list')
  .default([])
  .transform((read) => read.flat())

const role = z
  .preprocess(byNumber(ROLES), string.catch(''))
  .transform((name) => (/^(?:role_)?user$/iu.test(name) ? 'ROLE_USER' : 'ROLE_AGENT'))
  .default('ROLE_AGENT')

export const anyMessage: z.ZodType<Message> = message({
  messageId: textOrEmpty,
  contextId: string.optional(),
  taskId: string.optional(),
  role,
  parts,
  metadata,
  extensions: strings,
  referenceTaskIds: strings,
})

const artifact = message({
  artifactId: textOrEmpty,
  name: text,
  description: text,
  parts,
  metadata,
  extensions: strings,
})

function stateName(input: unknown): unknown {
  if (typeof input !== 'string') return byNumber(TASK_STATES)(input)
  const name = input.toUpperCase().replace('-', '_').replace('CANCELLED', 'CANCELED')
  return name.startsWith('TASK_STATE_') ? name : `TASK_STATE_${name}`
}

/** In UTC. Python agents often send a time with no zone, which is taken to be UTC. */
const timestamp = z.iso.datetime({ offset: true, local: true }).transform((time) => {
  if (time.endsWith('Z')) return time
  return new Date(/[+-]\d\d:\d\d$/u.test(time) ? time : `${time}Z`).toISOString()
})

const status = message({
  state: z.preprocess(stateName, z.enum(TASK_STATES)).catch('TASK_STATE_UNSPECIFIED'),
  message: anyMessage.optional(),
  timestamp: lenient(timestamp),
}).prefault({})

export const anyTask: z.ZodType<Task> = message({
  id: string,
  contextId: string.optional(),
  status,
  artifacts: z.array(artifact, 'expected a list').optional(),
  history: z.array(anyMessage, 'expected a list').optional(),
  metadata,
})

const update = { taskId: textOrEmpty, contextId: textOrEmpty, metadata }

export const statusUpdate = message({ ...update, status })

export const artifactUpdate = message({
  ...update,
  artifact,
  append: boolean.optional(),
  lastChunk: lenient(boolean),
})
