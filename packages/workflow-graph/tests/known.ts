import { readFileSync } from 'node:fs'
import { duration, ErrandError, toJsonSchema } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { checkWorkflow, formatProblem, toGraph } from '../src/index.ts'

const describeExecutor = (kind, settings, output, more = {}) => ({
  kind,
  description: `Does ${kind}.`,
  settings: toJsonSchema(settings, 'input'),
  output: toJsonSchema(output, 'output'),
  schema: settings,
  ...more,
})

/** Executors as a host describes them. `do` takes and gives anything. */
export const known = {
  executors: [
    describeExecutor('do', z.unknown(), z.unknown()),
    describeExecutor(
      'agent',
      z.strictObject({
        prompt: z.string().optional(),
        access: z.enum(['chat', 'read', 'full']).optional(),
        maxTokens: z.int().optional(),
        model: z.string().min(1).optional(),
        output: z.record(z.string(), z.json()).optional(),
      }),
      z.unknown(),
    ),
    describeExecutor(
      'shell',
      z.strictObject({
        run: z.string().describe('The command.'),
        env: z.record(z.string(), z.string()).optional(),
        allowFailure: z.boolean().optional(),
        credentials: z.array(z.string()).optional(),
        sandbox: z.union([z.literal('off'), z.strictObject({ write: z.string() })]).optional(),
      }),
      z.object({ exitCode: z.int(), stdout: z.string(), stderr: z.string() }),
      { literalSettings: ['run'], credentialSettings: ['credentials'] },
    ),
    describeExecutor(
      'a2a',
      z.strictObject({ remote: z.string(), message: z.string() }),
      z.unknown(),
    ),
    describeExecutor(
      'workflow',
      z.strictObject({
        id: z.string().optional(),
        file: z.string().optional(),
        inputs: z.record(z.string(), z.json()).optional(),
      }),
      z.unknown(),
    ),
    describeExecutor(
      'human',
      z
        .strictObject({
          question: z.string(),
          choices: z.array(z.string()).optional(),
          deadline: duration.optional(),
          default: z.string().optional(),
        })
        .refine((human) => !human.default || human.choices?.includes(human.default), {
          path: ['default'],
          error: 'it must be one of the choices',
        }),
      z.object({ choice: z.string(), comment: z.string() }),
    ),
  ],
  remotes: ['auditor'],
  workflows: ['code-review'],
  async inputsOf({ file }) {
    if (file) throw new ErrandError('file-not-found', `There is no file ${file}.`)
    return { range: { type: 'text', required: true } } as const
  },
}

export const FIX_BUG = readFileSync(new URL('fixtures/fix-bug.yaml', import.meta.url), 'utf8')

/** The graph of a file, or of its data, that has no errors. */
export async function graphOf(file) {
  const text = typeof file === 'string' ? file : JSON.stringify(file)
  const { workflow, problems } = await checkWorkflow(text, known)
  if (!workflow) throw new Error(problems.map((problem) => formatProblem('', problem)).join('\n'))
  return toGraph(workflow)
}
