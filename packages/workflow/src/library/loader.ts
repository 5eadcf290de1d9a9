import { createReadStream } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { ErrandError, toJsonSchema } from '@dsh-errand/plugin-kit'
import type { Executor, Tasks } from '@dsh-errand/tasks'
import type { Action, Checked, ExecutorDescription, Workflow } from '@dsh-errand/workflow-graph'
import { sizeOf } from '../attachments/attachments.ts'
import { graphLibrary } from '../graph-library.ts'
import { settings, type WorkflowReference } from '../settings.ts'
import { idOf, type WorkflowEntry, type Library } from './library.ts'

/** A workflow that has passed its check. `calls` gives the file of each sub-workflow, by step. */
export type CheckedWorkflow = WorkflowEntry & { workflow: Workflow; calls: Record<string, string> }

/** A workflow, and all that it calls at any depth, by file. */
export type Definitions = Record<string, CheckedWorkflow>

/** `file` is where the text is, or is to be saved. */
type Checker = (source: string | Uint8Array, file: string | undefined) => Promise<Checked>

const descriptions = new WeakMap<Executor, ExecutorDescription>()

export function describeExecutors(tasks: Tasks): ExecutorDescription[] {
  return tasks.executors().map((executor) => {
    const { kind, description, literalSettings, credentialSettings } = executor
    const described = descriptions.get(executor) ?? {
      kind,
      description,
      literalSettings,
      credentialSettings,
      schema: executor.settings,
      settings: toJsonSchema(executor.settings, 'input'),
      output: toJsonSchema(executor.output, 'output'),
    }
    descriptions.set(executor, described)
    return described
  })
}

/** Reads no more than it takes for the checker to see that a file is too large. */
export async function readSource(file: string): Promise<Uint8Array> {
  const { LIMITS } = await graphLibrary()
  await sizeOf(file, 'Workflow')
  return buffer(createReadStream(file, { end: LIMITS.fileBytes }))
}

/** Reads and checks the files that a library finds. */
export class WorkflowLoader {
  readonly library: Library
  readonly #tasks: Tasks
  readonly #remotes: () => Promise<string[] | undefined>

  constructor(library: Library, tasks: Tasks, remotes: () => Promise<string[] | undefined>) {
    this.library = library
    this.#tasks = tasks
    this.#remotes = remotes
  }

  /** An id is looked up from `cwd`, and a relative file is found from `base`. */
  async locate(
    { id, file }: WorkflowReference,
    cwd: string | null,
    base = cwd,
  ): Promise<WorkflowEntry> {
    if (file === undefined) return this.library.find(id ?? '', cwd)
    return { id: idOf(file), file: resolve(base ?? '', file) }
  }

  /** Checks any number of texts against what is installed, and what `cwd` sees, at this moment. */
  async checker(cwd: string | null): Promise<Checker> {
    const { checkWorkflow, hasExpressions, parseWorkflow } = await graphLibrary()
    const workflows = [...(await this.library.list(cwd)).keys()]
    const checking = new Set(this.#tasks.executors().flatMap((one) => (one.check ? one.kind : [])))
    const known = {
      executors: describeExecutors(this.#tasks),
      remotes: await this.#remotes(),
      workflows,
      problemsOf: async ({ kind, settings: written }: Action) => {
        if (!checking.has(kind)) return []
        // A step's directory and brief are known only once the run has got there.
        const found = await this.#tasks.check({
          kind,
          settings: written,
          isComputed: hasExpressions,
        })
        // The file's own check has applied the schema, and knows better what expressions may give.
        return found.filter(({ code, path }) => path !== undefined || code !== 'invalid-settings')
      },
    }
    return (source, file) =>
      checkWorkflow(source, {
        ...known,
        inputsOf: async (reference) => {
          const called = await this.locate(reference, cwd, file ? dirname(file) : cwd)
          return parseWorkflow(await readSource(called.file)).workflow?.inputs
        },
      })
  }

  /**
   * Loads sub-workflows now, so that a broken one refuses the start, and so that nothing that a step
   * writes can change what the run goes on to do. A `source` stands in for the text of the file.
   */
  async load(
    { source, ...reference }: WorkflowReference & { source?: string },
    cwd: string | null,
  ) {
    const check = await this.checker(cwd)
    const definitions: Definitions = {}
    const add = async (entry: WorkflowEntry, text?: string): Promise<CheckedWorkflow> => {
      const workflow = await passed(entry, text ?? (await readSource(entry.file)), check)
      const definition: CheckedWorkflow = { ...entry, workflow, calls: {} }
      definitions[entry.file] = definition
      for (const { id, action } of workflow.steps) {
        if (action?.kind !== 'workflow') continue
        const called = await this.locate(referenceIn(action.settings), cwd, dirname(entry.file))
        definition.calls[id] = called.file
        if (!definitions[called.file]) await add(called)
      }
      return definition
    }
    return { definition: await add(await this.locate(reference, cwd), source), definitions }
  }
}

/** A step's `inputs` may still be an expression here. */
export function referenceIn(stepSettings: unknown): WorkflowReference {
  return settings.parse(Object.assign({}, stepSettings, { inputs: undefined }))
}

/** The workflow, or an error that lists what is wrong with its file. */
async function passed(
  { file }: WorkflowEntry,
  source: string | Uint8Array,
  check: Checker,
): Promise<Workflow> {
  const { workflow, problems } = await check(source, file)
  if (workflow) return workflow
  const { formatErrors } = await graphLibrary()
  throw new ErrandError('invalid-workflow', formatErrors(file, problems))
}
