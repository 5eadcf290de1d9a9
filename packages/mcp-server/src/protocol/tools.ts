/** Skills as tools: their names, their schemas, and reading their arguments. */
import { hash } from 'node:crypto'
import { ErrandError, parse } from '@dsh-errand/plugin-kit'
import { safeName, uniqueName } from '@dsh-errand/plugin-kit/files'
import type { Json, JsonObject } from '@dsh-errand/tasks'
import type { Tool } from '@modelcontextprotocol/server'
import { z } from 'zod'
import type { InlineFile, Skill, SkillCall } from '../backend.ts'

export const FOLLOW = 'follow_task'
export const ANSWER = 'answer_task'
export const CANCEL = 'cancel_task'

export const taskArguments = z.strictObject({ task: z.string().describe("The task's id.") })

export const answerArguments = taskArguments.extend({
  // An answer that is sent twice must not be taken for that of the next question.
  question: z.string().describe("The question's id."),
  choice: z.string().optional().describe('One of its choices, if it has any.'),
  text: z.string().optional().describe('The answer, or beside a choice, a comment.'),
})

const upload = z
  .strictObject({
    name: z.string().min(1).describe("The file's name."),
    text: z.string().optional().describe('Its contents, if they are text.'),
    base64: z.base64().optional().describe('Its contents otherwise.'),
    mediaType: z.string().optional(),
  })
  .refine((file) => (file.text === undefined) !== (file.base64 === undefined), {
    error: 'expected either text or base64',
  })

const declared = z.object({
  properties: z.record(z.string(), z.looseObject({})).default({}),
  required: z.array(z.string()).default([]),
})

function jsonSchema(schema: z.ZodType): Tool['inputSchema'] {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema)
  return { ...(rest as JsonObject), type: 'object' }
}

export const TASK_TOOLS: Tool[] = [
  {
    name: FOLLOW,
    description:
      'Waits for a task that another of these tools started. Gives its result, its question, or word that it is still working. Call it until the task has ended.',
    inputSchema: jsonSchema(taskArguments),
    annotations: { readOnlyHint: true },
  },
  {
    name: ANSWER,
    description: `Answers a task's question, and then waits as ${FOLLOW} does.`,
    inputSchema: jsonSchema(answerArguments),
  },
  {
    name: CANCEL,
    description: 'Stops a task for good.',
    inputSchema: jsonSchema(taskArguments),
    annotations: { idempotentHint: true },
  },
]

/** A skill's id, or where that is taken or is no valid name, one that is made from it. */
export function toolNameOf({ id }: Skill): string {
  if (/^[\w.-]{1,128}$/u.test(id) && !TASK_TOOLS.some(({ name }) => name === id)) return id
  return `${id.replaceAll(/[^\w-]+/gu, '_').slice(0, 32)}_${hash('sha256', id).slice(0, 8)}`
}

export function toolOf(skill: Skill): Tool {
  const { properties, required } = declared.parse(skill.input ?? {})
  for (const name of skill.fileInputs ?? []) {
    const { type, description } = properties[name] ?? {}
    const file = jsonSchema(upload)
    properties[name] = { ...(type === 'array' ? { type, items: file } : file), description }
  }
  const brief = { type: 'string', description: 'What is to be done, in full.' }
  return {
    name: toolNameOf(skill),
    title: skill.name,
    description: skill.description || skill.name,
    inputSchema: {
      ...skill.input,
      type: 'object',
      properties: { brief, ...(properties as JsonObject) },
      required: skill.needsBrief ? [...new Set(['brief', ...required])] : required,
      additionalProperties: false,
    },
    execution: { taskSupport: 'optional' },
  }
}

/** Takes the files out of `inputs`, and leaves their names. */
async function takeFiles({ fileInputs = [] }: Skill, inputs: JsonObject): Promise<InlineFile[]> {
  const files: InlineFile[] = []
  const taken = new Set<string>()
  for (const input of fileInputs) {
    const given = inputs[input] ?? null
    if (given === null) continue
    const names: Json[] = []
    for (const one of [given].flat()) {
      const file = await parse(
        upload,
        one,
        'invalid-arguments',
        `The input "${input}" takes a file`,
      )
      // The endpoint shortens it once more, and must find nothing to change.
      const name = safeName(uniqueName(safeName(file.name), taken))
      const { mediaType, text = '', base64 = Buffer.from(text).toString('base64') } = file
      files.push({ name, mediaType, base64 })
      names.push(name)
    }
    inputs[input] = Array.isArray(given) ? names : names[0]
  }
  return files
}

/** An input that is itself named `brief` gets that argument too. The workflow checks the values. */
export async function readArguments(
  skill: Skill,
  given: JsonObject,
): Promise<Pick<SkillCall, 'brief' | 'inputs' | 'files'>> {
  const { properties } = declared.parse(skill.input ?? {})
  const known = new Set(['brief', ...Object.keys(properties)])
  const refuse = (why: string) =>
    new ErrandError('invalid-arguments', `${toolNameOf(skill)} ${why}`)
  // With no schema, as for a workflow that cannot be read, starting says best what is wrong.
  const unknown = skill.input && Object.keys(given).find((name) => !known.has(name))
  if (unknown !== undefined) {
    throw refuse(`takes no "${unknown}" from its caller. It takes: ${[...known].join(', ')}.`)
  }
  const { brief = null, ...others } = given
  const isInput = Object.hasOwn(properties, 'brief')
  if (!isInput && brief !== null && typeof brief !== 'string')
    throw refuse('takes a text as its brief.')
  const inputs = isInput ? { ...given } : others
  const files = await takeFiles(skill, inputs)
  return { brief: typeof brief === 'string' ? brief : '', inputs, files }
}
