/** What the operations take and give. Nothing in it is particular to KNJ. */
import { isAbsolute } from 'node:path'
import type { JsonObject } from '@dsh-errand/plugin-kit'
import { problemSchema } from '@dsh-errand/workflow-graph/problem-schema'
import { z } from 'zod'

const path = z.string().refine(isAbsolute, 'expected an absolute path')
const cwd = path.optional().describe("The project's directory.")
const notes = z.array(z.object({ step: z.string().optional(), message: z.string() }))
const differences = notes.describe('Each place where behaviour differs.')
const jsonObject: z.ZodType<JsonObject> = z.record(z.string(), z.json())
const from = z.string().describe('The file that it came from.')

const exactlyOne = (...keys: string[]) =>
  [
    (given: object) =>
      Object.keys(given).filter(
        (key) => keys.includes(key) && Reflect.get(given, key) !== undefined,
      ).length === 1,
    `give one of ${keys.join(', ')}`,
  ] as const

const source = {
  path: path.optional().describe('A file, or a data folder.'),
  source: z.string().optional().describe("A file's text, in place of a path."),
  name: z.string().optional().describe("That file's name, for messages."),
  zone: z.string().min(1).optional().describe("The schedules' time zone. Default: the system's."),
  cwd,
}

export const convertRequest = z.strictObject(source).refine(...exactlyOne('path', 'source'))

export const importRequest = z
  .strictObject({
    ...source,
    out: path.optional().describe('The folder for the workflows. Default: $DSH_HOME/workflows.'),
    overwrite: z
      .union([z.boolean(), z.array(z.string())])
      .default(false)
      .describe('Replace whatever exists, or only what has these ids.'),
    schedules: z.boolean().default(true).describe('With false, schedules are left out.'),
  })
  .refine(...exactlyOne('path', 'source'))

const workflow = z.object({
  id: z.string(),
  name: z.string(),
  from,
  source: z.string().describe("The text of Errand's file."),
  notes: differences,
  problems: z.array(problemSchema),
})

const schedule = z.object({
  id: z.string(),
  from,
  definition: jsonObject,
  paused: z.boolean(),
  notes: differences,
})

const skipped = z.array(z.object({ from, message: z.string() })).describe('What could not be read.')

const saved = {
  status: z.enum(['created', 'replaced', 'unchanged', 'exists', 'refused']),
  message: z.string().optional().describe('Why it was refused.'),
}

export const conversion = z.object({
  workflows: z.array(workflow),
  schedules: z.array(schedule),
  skipped,
})

export const imported = z.object({
  workflows: z.array(workflow.extend({ ...saved, file: z.string() })),
  schedules: z.array(schedule.extend(saved)),
  skipped,
})

export const exportRequest = z
  .strictObject({
    id: z.string().min(1).optional(),
    file: z.string().min(1).optional(),
    source: z.string().optional().describe('A text that need not be saved.'),
    name: z.string().min(1).optional().describe('The id to give that text.'),
    cwd,
  })
  .refine(...exactlyOne('id', 'file', 'source'))

export const exported = z.object({
  fileName: z.string(),
  text: z.string().nullable().describe('Null if anything does not fit.'),
  misfits: notes,
  notes: differences,
})

export type ConvertRequest = z.output<typeof convertRequest>
export type ImportRequest = z.output<typeof importRequest>
export type ExportRequest = z.output<typeof exportRequest>
export type ConvertedWorkflow = z.output<typeof workflow>
export type ConvertedSchedule = z.output<typeof schedule>
export type Conversion = z.output<typeof conversion>
export type Imported = z.output<typeof imported>
export type Exported = z.output<typeof exported>
