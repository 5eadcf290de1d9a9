/** The shapes that the operations take and give. */
import { isAbsolute } from 'node:path'
import { type Json, type JsonObject, TASK_STATES } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import { z } from 'zod'
import { again, rerunOf } from '../runs/origin.ts'
import type { Visit } from '../service.ts'

export const json: z.ZodType<Json> = z.json()
export const jsonObject: z.ZodType<JsonObject> = z.record(z.string(), z.json())

export const cwd = z
  .string()
  .refine(isAbsolute, 'expected an absolute path')
  .optional()
  .describe("The project's directory.")

export const unsaved = z.string().optional().describe("A text to use in place of the file's.")

export const state = z.enum(TASK_STATES)

export const failure = z.object({ code: z.string(), message: z.string() })

/** What a run and a visit have in common. `tokens` leaves out those read from the cache. */
const progress = {
  id: z.string(),
  title: z.string(),
  state,
  error: failure.nullable(),
  tokens: z.number(),
  activeMs: z.number(),
  createdAt: z.number(),
  changedAt: z.number(),
}

function progressOf({ id, title, usage, activeMs, createdAt, changedAt, ...task }: Task) {
  const tokens = usage.input + usage.output
  return { id, title, state: task.state, error: task.error, tokens, activeMs, createdAt, changedAt }
}

export const runSummary = z.object({
  ...progress,
  workflow: z.string(),
  cwd: z.string().nullable(),
  paused: z.boolean(),
  archived: z.boolean(),
  continues: z.string().nullable(),
  again: again.nullable().describe('How it takes up the run that it continues.'),
  branch: z.string().nullable().describe("Holds a checkout's changes, once the run has ended."),
})

export type RunSummary = z.infer<typeof runSummary>

export function summarizeRun(task: Task): RunSummary {
  const { paused, archived, continues, refs } = task
  const { workflow = '', branch = null } = refs
  return {
    ...progressOf(task),
    workflow,
    cwd: task.cwd,
    paused,
    archived,
    continues,
    again: continues ? (rerunOf(task.origin)?.again ?? { mode: 'resume' }) : null,
    branch,
  }
}

export const visitDetail = z.object({
  ...progress,
  step: z.string(),
  visit: z.int(),
  item: z.int().nullable(),
  kind: z.string(),
  attempt: z.int(),
  hosts: z.array(z.string()).describe('In a cluster, where it has run, the latest last.'),
  input: json.describe("The action's settings, as rendered."),
  output: json,
  session: z.string().nullable().describe("An agent's DSH session."),
})

export type VisitDetail = z.infer<typeof visitDetail>

export function detailVisit({ task, ...place }: Visit): VisitDetail {
  const { kind, attempt, hosts, settings: input, output, refs } = task
  return {
    ...progressOf(task),
    ...place,
    kind,
    attempt,
    hosts,
    input,
    output,
    session: refs.session ?? null,
  }
}
