import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { duration } from '@dsh-errand/plugin-kit'
import type { Task, TaskPath } from '@dsh-errand/tasks'
import { z } from 'zod'
import { describePlan } from '../chat/status.ts'
import type { Workflows } from '../service.ts'
import { ONE_REFERENCE, reference } from '../settings.ts'
import {
  cwd,
  detailVisit,
  failure,
  json,
  jsonObject,
  runSummary,
  state,
  summarizeRun,
  unsaved,
  visitDetail,
} from './schemas.ts'

const id = z.string().min(1).describe("A run's id.")
const key = z.string().min(1).optional().describe('Makes the request safe to repeat.')
const edited = z.boolean().optional().describe("Use the workflow's file as it is now.")
const limit = z.int().min(1).max(500).default(50)
const name = z.string().min(1).optional()
const steps = z.array(z.string())

const started = z.object({ run: runSummary, created: z.boolean() })
const toStarted = ({ task, created }: { task: Task; created: boolean }) => ({
  run: summarizeRun(task),
  created,
})

const start = z
  .strictObject({
    ...reference,
    cwd,
    brief: z.string().optional(),
    title: z.string().min(1).optional().describe("Default: the brief's first line."),
    inputs: jsonObject
      .optional()
      .describe('A file is a path, an attachment\'s name or {"upload"}.'),
    labels: z
      .strictObject({
        startedBy: z.literal('model'),
        traceparent: z.string(),
        tracestate: z.string(),
      })
      .partial()
      .optional()
      .describe('`startedBy: model` holds the run to what a model may start.'),
    attachments: z
      .array(
        z.union([
          z.strictObject({ upload: z.string(), name }),
          z.strictObject({ path: z.string(), name }),
        ]),
      )
      .optional(),
    model: z.string().min(1).optional().describe('For the agent steps that name none.'),
    timeout: duration.optional(),
    paused: z.boolean().optional().describe('Creates it without starting it. runs.resume does.'),
    key,
  })
  .refine(...ONE_REFERENCE)

const again = { id, edited, source: unsaved, inputs: jsonObject.optional(), key }
const rerun = z.discriminatedUnion('mode', [
  z.strictObject({ ...again, mode: z.literal('resume') }),
  z.strictObject({
    ...again,
    mode: z.enum(['from', 'only']),
    step: z.string().min(1),
    visit: z.int().min(1).optional().describe("Default: the step's latest."),
  }),
])

export function runOperations(workflows: Workflows): Operation[] {
  return [
    defineOperation({
      name: 'runs.upload',
      description: 'Keeps a file of up to 32 MiB for 24 hours, for a run to be started with.',
      input: z.strictObject({ name: z.string().min(1), base64: z.base64() }),
      output: z.object({ upload: z.string(), name: z.string(), size: z.int(), expiresAt: z.int() }),
      handler: (file) => workflows.upload(file.name, Buffer.from(file.base64, 'base64')),
    }),
    defineOperation({
      name: 'runs.start',
      description: 'Starts a run of a workflow.',
      input: start,
      output: started,
      async handler({ model, ...request }) {
        const defaults = model ? { agent: { model } } : undefined
        return toStarted(await workflows.start({ ...request, defaults }))
      },
    }),
    defineOperation({
      name: 'runs.list',
      description: 'Lists runs, the latest first. A search looks at title, brief and workflow.',
      input: z.strictObject({
        search: z.string().optional(),
        states: z.array(state).optional(),
        archived: z.boolean().default(false),
        after: z.object({ changedAt: z.number(), id }).optional().describe('The last run seen.'),
        limit,
      }),
      output: z.object({ runs: z.array(runSummary), total: z.int() }),
      async handler(query) {
        const { tasks, total } = await workflows.search(query)
        return { runs: tasks.map(summarizeRun), total }
      },
    }),
    defineOperation({
      name: 'runs.get',
      description: 'Gives a run, the workflow as it had it, and its history of resumes and reruns.',
      input: z.strictObject({ id }),
      output: runSummary.extend({
        brief: z.string(),
        inputs: jsonObject,
        files: z.array(z.string()),
        filePaths: z.array(z.string().nullable()).describe('Where each is kept, for tasks.read.'),
        output: json,
        file: z.string(),
        graph: json,
        workdir: z.string().nullable(),
        base: z.string().nullable().describe('The commit that a checkout started from.'),
        checkout: z
          .object({
            path: z.string().nullable().describe('Where the clone is, while there is one.'),
            branch: z.string().nullable().describe('Where the work goes, or went.'),
            refs: z.array(z.string()).describe('The other refs that hold its work.'),
          })
          .nullable(),
        history: z.array(runSummary),
      }),
      async handler(run) {
        const { task, workflow: graph, files, ...rest } = await workflows.run(run.id)
        return {
          ...summarizeRun(task),
          ...rest,
          brief: task.brief.text,
          files: files.map((file) => file.name),
          filePaths: files.map((file) => file.path ?? null),
          output: task.output,
          graph,
          history: (await workflows.history(run.id)).map(summarizeRun),
        }
      },
    }),
    defineOperation({
      name: 'runs.visits',
      description: "Lists a run's visits to its steps, the oldest first.",
      input: z.strictObject({
        id,
        after: z.string().optional().describe('The last visit seen.'),
        limit,
        values: z.boolean().default(true).describe('With false, each input and output is null.'),
      }),
      output: z.object({ visits: z.array(visitDetail) }),
      async handler({ id: run, ...page }) {
        return { visits: (await workflows.visits(run, page)).map(detailVisit) }
      },
    }),
    defineOperation({
      name: 'runs.read',
      description:
        "Gives a file or folder of a run's checkout, or once that is saved, of its commit.",
      input: z.strictObject({
        id,
        path: z.string().default('.').describe('From the top of the repository.'),
        maxBytes: z
          .int()
          .min(1)
          .max(32 * 1024 * 1024)
          .default(256 * 1024),
      }),
      output: z.custom<TaskPath>().describe('As from tasks.read.'),
      handler: ({ id: run, ...file }, signal) => workflows.readCheckout(run, file, signal),
    }),
    defineOperation({
      name: 'runs.resume',
      description: 'Lets a paused run go on, or takes up one that failed or was canceled.',
      input: z.strictObject({ id, edited }),
      output: started,
      handler: async ({ id: run, ...options }) => toStarted(await workflows.resume(run, options)),
    }),
    defineOperation({
      name: 'runs.preview',
      description: 'Says what runs.rerun would keep, and what it would run again.',
      input: rerun,
      output: z.object({
        kept: steps,
        first: steps,
        later: steps,
        repeated: steps,
        error: failure.optional(),
        text: z.string().describe('The same, for people.'),
      }),
      async handler({ id: run, ...request }) {
        const plan = await workflows.preview(run, request)
        return { ...plan, text: describePlan(plan) }
      },
    }),
    defineOperation({
      name: 'runs.rerun',
      description:
        'Starts a new run that repeats one step of a finished run, or all from a step on.',
      input: rerun,
      output: started,
      handler: async ({ id: run, ...request }) => toStarted(await workflows.rerun(run, request)),
    }),
    defineOperation({
      name: 'runs.delete',
      description: 'Deletes a finished run and its files. Its branch stays.',
      input: z.strictObject({ id }),
      output: z.object({}),
      handler: (run) => workflows.remove(run.id).then(() => ({})),
    }),
  ]
}
