import { duration } from '@dsh-errand/plugin-kit'
import { retry } from '@dsh-errand/tasks/retry-schema'
import { z } from 'zod'

const jsonObject = z.record(z.string(), z.json())
const name = z.string().min(1)

export const access = z.enum(['chat', 'read', 'workspace', 'full'])

/** What an agent may do, from nothing but talk to all that its preset allows. */
export type Access = z.infer<typeof access>

const offeredAction = z.strictObject({
  description: name.describe('Tells the model when to use it.'),
  action: jsonObject.describe('What to start, such as {workflow: {id: code-review}}.'),
  input: jsonObject.optional().describe("A JSON Schema for the data of the child's brief."),
  retry: retry.optional(),
  timeout: duration.optional(),
})

/** An action that the model may start as a child task, through a tool. */
export type OfferedAction = z.infer<typeof offeredAction>

export const settings = z.strictObject({
  prompt: z.string().optional().describe("What to do. Default: the brief's text."),
  instructions: z.string().optional().describe('Standing instructions for the agent.'),
  preset: name
    .optional()
    .describe("A DSH agent preset, which only the web profile has. Default: DSH's default."),
  model: name.optional().describe("A model's id, or provider/id. Default: DSH's default."),
  skill: name.optional().describe('A DSH skill to apply.'),
  access: access
    .optional()
    .describe("What the agent may do. Default: full for the operator's work, else chat."),
  tools: z
    .array(name.refine((tool) => tool !== 'run_code', 'run_code needs access: full'))
    .optional()
    .describe('Tools to allow beyond those of the access level.'),
  openFiles: z
    .array(name)
    .optional()
    .describe('Files that hold secrets and may be used all the same, as globs from the directory.'),
  output: jsonObject.optional().describe('A JSON Schema. The output is then data, not text.'),
  ask: z
    .enum(['operator', 'caller'])
    .optional()
    .describe("Who gets the agent's questions. Default: the caller if there is one."),
  approvals: z
    .enum(['operator', 'caller', 'refuse'])
    .optional()
    .describe('Who decides when a tool needs approval. Default: operator.'),
  questionTimeout: duration
    .optional()
    .describe(
      'How long a question or an approval stays open. Default: 7d, unless config changes it.',
    ),
  maxTokens: z.int().positive().optional().describe('The most tokens that the task may use.'),
  actions: z
    .record(name, offeredAction)
    .optional()
    .describe('Actions that the model may start as child tasks, by name.'),
})

/** The settings of the `agent` action. */
export type AgentSettings = z.infer<typeof settings>
