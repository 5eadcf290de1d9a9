/** The one way to a new task, for the routes, the command and the scheduler. */
import { ErrandError, parse } from '@dsh-errand/plugin-kit'
import { resolvePath } from '@dsh-errand/plugin-kit/files'
import type { Task } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { Services } from '../services.ts'
import { own, renamed } from '../mapping.ts'
import { list, text } from '../knj/graph.ts'
import { choose, toInputs } from '../workflow-files.ts'

/** The fields of KNJ's task that a run has no place for. They go in its labels, which a resume keeps. */
export const KEPT_FIELDS = ['notes', 'storyCode', 'model', 'provider'] as const
type KeptField = (typeof KEPT_FIELDS)[number]
export const labelOf = (field: KeptField) => `knj/${field}` as const

declare module '@deepseek-ai/cordis' {
  interface TaskLabels extends Record<`knj/${KeptField}`, string> {}
}

const upload = z.object({ uploadId: z.string().min(1), name: text })
const short = (most: number) => text.pipe(z.string().max(most))

const request = z.object({
  workflowId: text,
  id: text.pipe(
    z.string().regex(/^[\w-]{0,64}$/u, 'expected up to 64 letters, digits, "-" and "_"'),
  ),
  title: text,
  description: text,
  notes: short(100_000),
  storyCode: short(1000),
  cwd: text,
  model: short(1000),
  provider: short(1000),
  inputs: z.record(z.string(), z.union([text, z.boolean()])).nullish(),
  fileInputs: z.record(z.string(), upload).nullish(),
  attachments: list(upload),
  autoStart: z.boolean().nullish(),
})

export async function createTask(services: Services, body: unknown): Promise<Task> {
  const given = await parse(request, body, 'invalid-input', 'The task is not valid')
  const { id, model, provider } = given
  const taken = new ErrandError('task-exists', `There is a task "${id}" already.`)
  if (id && (await services.tasks.get(id))) throw taken

  const cwd = resolvePath(given.cwd.trim())
  const entry = await choose(services, given.workflowId, cwd)
  const files = Object.entries(given.fileInputs ?? {})
  const isInput = (name: string) => own(entry.workflow?.inputs, renamed(entry.origin.inputs, name))
  const uploads = Object.fromEntries(
    files.map(([name, { uploadId }]) => [name, { upload: uploadId }]),
  )
  const attachments = [
    ...given.attachments,
    ...files.flatMap(([name, file]) => (isInput(name) ? [] : file)),
  ]
  const { task, created } = await services.workflows.start({
    id: entry.id,
    ...(id && { run: id, key: `knj/${id}` }),
    cwd,
    title: given.title.trim() || undefined,
    brief: given.description,
    inputs: toInputs(entry, { ...given.inputs, ...uploads }, given.storyCode),
    attachments: attachments.map(({ uploadId, name }) => ({
      upload: uploadId,
      name: name || undefined,
    })),
    defaults: model ? { agent: { model: provider ? `${provider}/${model}` : model } } : undefined,
    labels: Object.fromEntries(
      KEPT_FIELDS.flatMap((field) => (given[field] ? [[labelOf(field), given[field]]] : [])),
    ),
    paused: given.autoStart === false,
  })
  if (!created) throw taken
  return task
}
