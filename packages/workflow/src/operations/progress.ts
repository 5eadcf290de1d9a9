/** What a page that follows a run needs beyond the run itself. */
import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { isFinished } from '@dsh-errand/plugin-kit'
import type { Tasks } from '@dsh-errand/tasks'
import { z } from 'zod'
import { editedFiles } from '../library/edited-files.ts'
import { visitOf } from '../runs/origin.ts'
import type { Workflows } from '../service.ts'
import { state } from './schemas.ts'

/** Of a step's items that are under way, the one to show is the first in this order. */
const URGENCY = ['input-required', 'working', 'queued']
const MAX_UNDER_WAY = 1000
const MAX_PATCH_BYTES = 64 * 1024 * 1024

const run = z.strictObject({ id: z.string().min(1).describe("A run's id.") })

const stepState = z.object({
  id: z.string(),
  name: z.string(),
  state: state.nullable().describe('Of its latest visit. Null if it has had none.'),
  task: z.string().nullable().describe('The visit that is under way.'),
})

/** What `runs.steps` gives for each step. */
export type StepState = z.infer<typeof stepState>

export function progressOperations(workflows: Workflows, tasks: Tasks): Operation[] {
  return [
    defineOperation({
      name: 'runs.steps',
      description: "Gives the state of each of a run's steps, those that a rerun kept included.",
      input: run,
      output: z.object({ steps: z.array(stepState) }),
      async handler({ id }) {
        const { task, workflow } = await workflows.run(id)
        const query = { unfinished: true, limit: MAX_UNDER_WAY }
        const underWay = (isFinished(task) ? [] : await tasks.children(id, query)).toSorted(
          (a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state),
        )
        const visits = Map.groupBy(underWay, (child) => visitOf(child)?.step)
        const results = new Map(Object.entries(await workflows.results(id, { gather: false })))
        const steps = workflow.steps.map(({ id: step, name = step }) => {
          const [visit] = visits.get(step) ?? []
          const latest = visit ?? results.get(step)
          return { id: step, name, state: latest?.state ?? null, task: visit?.id ?? null }
        })
        return { steps }
      },
    }),
    defineOperation({
      name: 'runs.edited-files',
      description:
        "Names those of a run's workflow files that have been edited since. A resume takes them with edited.",
      input: run,
      output: z.object({ files: z.array(z.string()) }),
      handler: async ({ id }) => ({ files: await editedFiles(tasks, id) }),
    }),
    defineOperation({
      name: 'runs.diff',
      description: 'Gives what a run has changed, as a patch for git apply.',
      input: run.extend({
        maxBytes: z.int().min(1).max(MAX_PATCH_BYTES).optional().describe('Default: 1 MiB.'),
      }),
      output: z.object({
        of: z.enum(['run', 'directory']).describe('Without a checkout: all that is uncommitted.'),
        patch: z.string(),
        truncated: z.boolean().describe('Whether files were left out to keep within maxBytes.'),
        withheld: z.array(z.string()).describe('Files left out for holding a credential.'),
      }),
      handler: ({ id, maxBytes }, signal) => workflows.diff(id, signal, maxBytes),
    }),
  ]
}
