import { isDeepStrictEqual } from 'node:util'
import type { Tasks } from '@dsh-errand/tasks'
import type { Workflow } from '@dsh-errand/workflow-graph'
import { graphLibrary } from '../graph-library.ts'
import { requireRun } from '../runs/lookup.ts'
import { readDefinitions } from '../runs/memo.ts'
import { readSource, type CheckedWorkflow } from './loader.ts'

/** What the file says, as it would be stored, without what the checker works out from executors. */
function asWritten({ steps, ...rest }: Workflow): unknown {
  const written = steps.map(({ action, ...step }) => ({ ...step, ...action, fits: undefined }))
  return JSON.parse(JSON.stringify({ ...rest, steps: written }))
}

async function isEdited({ file, workflow }: CheckedWorkflow): Promise<boolean> {
  // A file that is gone offers nothing newer to run.
  const source = await readSource(file).catch(() => undefined)
  if (!source) return false
  const now = (await graphLibrary()).parseWorkflow(source).workflow
  return !now || !isDeepStrictEqual(asWritten(now), asWritten(workflow))
}

/** The files of a run's workflow and sub-workflows that now say something else. Comments do not count. */
export async function editedFiles(tasks: Tasks, run: string): Promise<string[]> {
  const { definition, top } = (await requireRun(tasks, run)).snapshot
  const all = { [definition.file]: definition, ...(await readDefinitions(tasks, top)) }
  const edited: string[] = []
  for (const one of Object.values(all)) if (await isEdited(one)) edited.push(one.file)
  return edited
}
