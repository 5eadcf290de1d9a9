import { messageOf, parse, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { Tasks } from '@dsh-errand/tasks'
import type { Checked, Launch } from '@dsh-errand/workflow-graph'
import { graphLibrary } from '../graph-library.ts'
import type { Workflows, WorkflowSummary } from '../service.ts'
import type { WorkflowSettings } from '../settings.ts'
import type { WorkflowEntry } from './library.ts'
import {
  describeExecutors,
  readSource,
  type CheckedWorkflow,
  type WorkflowLoader,
} from './loader.ts'

export type LibraryService = Pick<Workflows, 'list' | 'get' | 'check' | 'schema' | 'dryRun'>

async function summarize({ id, file }: WorkflowEntry, checked: Checked): Promise<WorkflowSummary> {
  const { workflow, problems } = checked
  const { inputsSchema } = await graphLibrary()
  return {
    id,
    file,
    name: workflow?.name ?? id,
    description: workflow?.description ?? '',
    inputSchema: workflow ? inputsSchema(workflow) : null,
    problems,
  }
}

function unusable(message: string, suggestion: string): Checked {
  const at = { line: 1, column: 1, path: [] }
  return { problems: [{ severity: 'error', code: 'unusable-file', message, suggestion, ...at }] }
}

/** The half of the service that reads workflow files. */
export function createLibraryService(tasks: Tasks, loader: WorkflowLoader): LibraryService {
  async function sampleOf({ action, title }: Launch): Promise<Json> {
    const executor = tasks.executors().find(({ kind }) => Object.hasOwn(action, kind))
    if (typeof executor?.sample !== 'function') return executor?.sample ?? null
    return executor.sample(
      await parse(executor.settings, action[executor.kind] ?? {}, 'invalid-settings', title),
    )
  }

  return {
    async list({ cwd = null } = {}) {
      const check = await loader.checker(cwd)
      const summaries: WorkflowSummary[] = []
      for (const entries of (await loader.library.list(cwd)).values()) {
        for (const entry of entries) {
          const checked =
            entries.length > 1
              ? unusable(`Another file here is also "${entry.id}".`, 'Rename or delete one.')
              : await readSource(entry.file).then(
                  (source) => check(source, entry.file),
                  (error: unknown) => unusable(messageOf(error), 'Mend the file, or delete it.'),
                )
          summaries.push(await summarize(entry, checked))
        }
      }
      return summaries.sort((a, b) => a.id.localeCompare(b.id))
    },

    async get({ cwd = null, ...reference }) {
      const entry = await loader.locate(reference, cwd)
      const bytes = await readSource(entry.file)
      const checked = await (await loader.checker(cwd))(bytes, entry.file)
      const source = new TextDecoder().decode(bytes)
      return { ...(await summarize(entry, checked)), source, workflow: checked.workflow ?? null }
    },

    async check({ cwd = null, ...what }) {
      const check = await loader.checker(cwd)
      const file = what.file === undefined ? undefined : (await loader.locate(what, cwd)).file
      return check('source' in what ? what.source : await readSource(file ?? ''), file)
    },

    schema: async () => (await graphLibrary()).editorSchema(describeExecutors(tasks)) as Json,

    async dryRun({ cwd = null, brief = '', inputs = {}, ...reference }) {
      const { definition, definitions } = await loader.load(reference, cwd)
      const { dryRun, resolveInputs, toGraph } = await graphLibrary()
      const notes = new Set<string>()

      /** `path` holds the files from the first workflow down to the one that is walked. */
      function walk(path: string[], { workflow, calls }: CheckedWorkflow, given: JsonObject) {
        const run = { id: 'dry-run', title: workflow.name, cwd: cwd ?? undefined }
        const start = { brief, inputs: resolveInputs(workflow, given), files: [], run }
        async function outputOf(launch: Launch): Promise<Json> {
          const called = definitions[calls[launch.step] ?? '']
          if (!called || path.includes(called.file)) return sampleOf(launch)
          const { inputs: passed = {} } = launch.action.workflow as WorkflowSettings
          const { end } = await walk([...path, called.file], called, passed)
          if (end.state === 'failed') throw new Error(end.error.message)
          return end.state === 'completed' ? end.output : null
        }
        // A sample need not fit where the real output would, so this does not end the walk.
        return dryRun(toGraph(workflow), start, (launch) =>
          outputOf(launch).catch((error: unknown) => {
            notes.add(`With sample outputs, "${launch.step}" would fail: ${messageOf(error)}`)
            return null
          }),
        )
      }
      const walked = await walk([definition.file], definition, inputs)
      return { ...walked, notes: [...walked.notes, ...notes] }
    },
  }
}
