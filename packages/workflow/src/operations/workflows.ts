import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { problemSchema } from '@dsh-errand/workflow-graph/problem-schema'
import { z } from 'zod'
import type { Workflows } from '../service.ts'
import { ONE_REFERENCE, reference } from '../settings.ts'
import { cwd, failure, json, jsonObject, unsaved } from './schemas.ts'

const summary = z.object({
  id: z.string(),
  file: z.string(),
  name: z.string(),
  description: z.string(),
  inputSchema: jsonObject.nullable(),
  problems: z.array(problemSchema),
})

const visit = z.object({
  step: z.string(),
  visit: z.int(),
  item: z.int().optional(),
  action: jsonObject,
  output: json,
})

export function workflowOperations(workflows: Workflows): Operation[] {
  return [
    defineOperation({
      name: 'workflows.list',
      description: 'Lists the workflow files that a directory sees, with any problems they have.',
      input: z.strictObject({ cwd }),
      output: z.object({ workflows: z.array(summary) }),
      handler: async (where) => ({ workflows: await workflows.list(where) }),
    }),
    defineOperation({
      name: 'workflows.get',
      description: "Gives a workflow's text, its graph and its problems.",
      input: z.strictObject({ ...reference, cwd }).refine(...ONE_REFERENCE),
      output: summary.extend({ source: z.string(), workflow: json }),
      handler: (which) => workflows.get(which),
    }),
    defineOperation({
      name: 'workflows.check',
      description: 'Checks a workflow file, or a text, against what is installed.',
      input: z.union([
        z.strictObject({ file: z.string(), cwd }),
        z.strictObject({ source: z.string(), file: z.string().optional(), cwd }),
      ]),
      output: z.object({ problems: z.array(problemSchema) }),
      handler: async (what) => ({ problems: (await workflows.check(what)).problems }),
    }),
    defineOperation({
      name: 'workflows.schema',
      description: 'Gives a JSON Schema of workflow files, for editors.',
      input: z.strictObject({}),
      output: json,
      handler: () => workflows.schema(),
    }),
    defineOperation({
      name: 'workflows.dry-run',
      description: 'Walks a workflow with sample outputs, and starts nothing.',
      input: z
        .strictObject({
          ...reference,
          cwd,
          source: unsaved,
          brief: z.string().optional(),
          inputs: jsonObject.optional(),
        })
        .refine(...ONE_REFERENCE),
      output: z.object({
        state: z.enum(['completed', 'failed', 'canceled']),
        output: json,
        error: failure.nullable(),
        visits: z.array(visit),
        notes: z.array(z.string()),
      }),
      async handler(request) {
        const { end, visits, notes } = await workflows.dryRun(request)
        return {
          state: end.state,
          output: end.state === 'completed' ? end.output : null,
          error: end.state === 'failed' ? end.error : null,
          visits: visits.map((walked) => visit.parse(walked)),
          notes,
        }
      },
    }),
  ]
}
