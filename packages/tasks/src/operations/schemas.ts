import { type Json, TASK_STATES } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

export const json: z.ZodType<Json> = z.json()
export const id = z.string().min(1).max(200)
export const audience = z.enum(['operator', 'caller'])
export const state = z.enum(TASK_STATES)

/** What a list and a pruning both select root tasks by. */
export const filters = {
  kind: z.string().optional(),
  owner: z.string().optional(),
  ownerPrefix: z.string().optional().describe('`a2a:` for peers, `schedule:` for schedules.'),
  states: z.array(state).min(1).optional(),
  search: z.string().max(500).optional().describe('Words that must all appear.'),
}

export const limit = (usual: number, most: number) => z.int().min(1).max(most).default(usual)

export const time = z.number().describe('Milliseconds since 1970.')
const texts = z.record(z.string(), z.string())

export const file = z.object({
  name: z.string(),
  mediaType: z.string().optional(),
  path: z.string().optional(),
  url: z.string().optional(),
})

/** A task without what may be large, for lists and trees. */
export const summary = z.object({
  id,
  root: id,
  parent: id.nullable(),
  kind: z.string(),
  owner: z.string(),
  context: z.string().nullable(),
  title: z.string(),
  state,
  waitingOn: audience.nullable(),
  paused: z.boolean(),
  archived: z.boolean(),
  cwd: z.string().nullable(),
  labels: texts,
  refs: texts,
  continues: id.nullable(),
  attempt: z.int(),
  error: z.object({ code: z.string(), message: z.string(), retryable: z.boolean() }).nullable(),
  usage: z.object({ input: z.number(), output: z.number(), cached: z.number() }),
  activeMs: z.number(),
  hosts: z.array(z.string()).describe('In a cluster, where it has run, the latest last.'),
  missingExecutor: z.string().nullable(),
  createdAt: time,
  startedAt: time.nullable(),
  changedAt: time,
  seq: z.int().describe('The position of the last event in its log.'),
})

export const task = summary.extend({
  settings: json,
  brief: z.object({ text: z.string(), data: json.optional(), files: z.array(file).optional() }),
  origin: json,
  output: json,
})

export const question = z.object({
  id,
  task: id,
  root: id,
  text: z.string(),
  audience,
  topic: z.string(),
  choices: z.array(z.string()).optional(),
  freeText: z.boolean().optional(),
  approvers: z.array(z.string()).optional(),
  detail: json.optional(),
  askedAt: time,
  expiresAt: time.optional(),
})

export const events = z.array(
  z.object({ seq: z.int(), at: time, event: z.looseObject({ type: z.string() }) }),
)
