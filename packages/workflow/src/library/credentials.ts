/** The credentials that workflows name, so that a step never gets those of another. */
import { stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Task, Tasks } from '@dsh-errand/tasks'
import type { Workflow } from '@dsh-errand/workflow-graph'
import { graphLibrary } from '../graph-library.ts'
import { ancestryOf } from '../runs/lookup.ts'
import { findSnapshot, readDefinitions } from '../runs/memo.ts'
import { readSource, referenceIn, type WorkflowLoader } from './loader.ts'

/** How many files and runs are remembered. */
const REMEMBERED = 1000

/** A workflow's actions, with the settings of those that call another workflow set apart. */
type DeclaredActions = { actions: unknown[]; calls: unknown[] }

function contentsOf({ steps, checkout }: Workflow): DeclaredActions {
  const all = steps.flatMap(({ action }) => action ?? [])
  const own = all.filter(({ kind }) => kind !== 'workflow')
  return {
    actions: [
      { shell: checkout?.setup },
      ...own.map(({ kind, settings }) => ({ [kind]: settings })),
    ],
    calls: all.filter(({ kind }) => kind === 'workflow').map(({ settings }) => settings),
  }
}

/** Finds the actions in workflows. What cannot be read cannot be run, and must not stop other work. */
export class WorkflowActions {
  readonly #tasks: Tasks
  readonly #loader: WorkflowLoader
  readonly #remembered = new Map<string, DeclaredActions[]>()

  constructor(tasks: Tasks, loader: WorkflowLoader) {
    this.#tasks = tasks
    this.#loader = loader
  }

  /** Those of the workflow that an action's settings name, and of all that it calls. */
  behind(settings: unknown, cwd: string | null): Promise<unknown[]> {
    return this.#follow(settings, cwd, cwd, new Set())
  }

  /** Those of the files that a task's tree can find, and of the runs that it is part of. */
  async around(asking: Task | undefined): Promise<unknown[]> {
    const ancestry = asking ? await ancestryOf(this.#tasks, asking) : []
    const runs = ancestry.filter(({ kind }) => kind === 'workflow')
    const cwd = ancestry.at(-1)?.cwd ?? null
    const found = await this.#loader.library.list(cwd).catch(() => undefined)
    const files = [...(found?.values() ?? [])].flat()
    const seen = new Set<string>()
    return Promise.all([
      ...files.map(({ file }) => this.#follow({ file }, cwd, cwd, seen)),
      ...runs.map(async (run) => (await this.#inRun(run)).map(({ actions }) => actions)),
    ])
  }

  async #follow(
    settings: unknown,
    cwd: string | null,
    base: string | null,
    seen: Set<string>,
  ): Promise<unknown[]> {
    try {
      const { file } = await this.#loader.locate(referenceIn(settings), cwd, base)
      if (seen.has(file)) return []
      seen.add(file)
      const [contents] = await this.#inFile(file)
      if (!contents) return []
      const called = contents.calls.map((call) => this.#follow(call, cwd, dirname(file), seen))
      return [contents.actions, await Promise.all(called)]
    } catch {
      return []
    }
  }

  async #inFile(file: string): Promise<DeclaredActions[]> {
    const { ctimeMs, size } = await stat(file)
    return this.#once(`${file} ${ctimeMs} ${size}`, async () => {
      const { workflow } = (await graphLibrary()).parseWorkflow(await readSource(file))
      return workflow ? [workflow] : []
    })
  }

  #inRun({ id, attempt }: Task): Promise<DeclaredActions[]> {
    return this.#once(`${id} ${attempt}`, async () => {
      const own = (await findSnapshot(this.#tasks, id))?.definition ?? []
      const called = Object.values(await readDefinitions(this.#tasks, id))
      return [own, called].flat().map(({ workflow }) => workflow)
    })
  }

  async #once(key: string, read: () => Promise<Workflow[]>): Promise<DeclaredActions[]> {
    const contents = this.#remembered.get(key) ?? (await read()).map(contentsOf)
    if (this.#remembered.size >= REMEMBERED) this.#remembered.clear()
    // A run has none until its first turn has read its file.
    if (contents.length > 0) this.#remembered.set(key, contents)
    return contents
  }
}
