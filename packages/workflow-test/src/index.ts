/** Runs a workflow's test cases, and records them from real runs: what `errand test` calls. */
import { isAbsolute } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/control'
import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { needs, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import { z } from 'zod'
import { recording, report } from './report.ts'
import type { SuiteDeps } from './suite.ts'

export type { Recording, Report } from './report.ts'

export const name = 'errand-workflow-test'

const path = z.string().refine(isAbsolute, 'expected an absolute path')

/** Each loads its code on first use, so that DSH's boot does not wait for it. */
function operations(services: SuiteDeps): Operation[] {
  return [
    defineOperation({
      name: 'cases.run',
      description: "Runs the test cases beside a workflow's file. It starts no task.",
      input: z.strictObject({
        file: path.describe("The workflow's file, or that of its cases."),
        cwd: path.optional().describe("The project's directory."),
      }),
      output: report,
      handler: async (which) => (await import('./suite.ts')).runSuite(services, which),
    }),
    defineOperation({
      name: 'cases.record',
      description: 'Gives a finished run as a test case, to append to the file of cases.',
      input: z.strictObject({
        id: z.string().min(1).describe("A run's id."),
        name: z.string().min(1).optional().describe("Default: the run's title."),
      }),
      output: recording,
      handler: async (which) => (await import('./record.ts')).recordCase(services, which),
    }),
  ]
}

export function apply(root: Context): void {
  reportUnknownKeys(root, name)
  const needed = { errandTasks: 'tasks', errandWorkflows: 'workflow', errandControl: 'control' }
  needs(root, name, needed, (ctx) => {
    const services = { tasks: ctx.errandTasks, workflows: ctx.errandWorkflows }
    for (const operation of operations(services)) {
      ctx.effect(() => ctx.errandControl.register(operation))
    }
  })
}
