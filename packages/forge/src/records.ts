/** What this plugin remembers in the store. Each record is deleted with the task that wrote it. */
import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Task, Tasks } from '@dsh-errand/tasks'
import type { RepositoryLocation } from './git/remotes.ts'
import type { IssueOrChange } from './provider.ts'

const RUNS = recordsIn('forge/runs')
const ACTS = recordsIn('forge/acts')

/** How long the webhook of something that Errand did may take to arrive. */
const ECHO_MS = 10 * 60_000

/** A run's branch on a forge, and its pull request once it has one. */
export type RunChange = {
  forge: string
  repository: string
  branch: string
  number?: number
  /** What it was to be merged into when the run last pushed or checked it out. */
  base?: string
  /** What the run last pushed or checked out. */
  commit?: string
  /** All that it has set out to push. Only a branch at one of these may be rewritten. */
  pushed: string[]
  /** The last tip that was someone else's, which every push must contain. */
  theirs?: string
}

/** The task, and then each task above it. */
export async function withAncestors(tasks: Tasks, task: Task): Promise<Task[]> {
  const parent = task.parent === null ? undefined : await tasks.get(task.parent)
  return [task, ...(parent ? await withAncestors(tasks, parent) : [])]
}

/** The same for a run and for those that resume it. */
export const firstRunOf = (task: Task) => task.refs.firstRun ?? task.id

export type ForgeRecords = ReturnType<typeof createRecords>

export function createRecords(store: Store, tasks: Tasks) {
  const keyOf = ({ forge, name }: RepositoryLocation, act: string) =>
    `${forge.name}/${name}/${act}`.toLowerCase()
  return {
    /** That of the nearest run above the task. With `run`, only that run's own. */
    async changeOf(task: Task, run?: Task): Promise<RunChange | undefined> {
      for (const above of run ? [run] : await withAncestors(tasks, task)) {
        const record = await RUNS.get(store, firstRunOf(above))
        if (record) return record.value
      }
      return undefined
    },
    async saveChange(run: Task, value: RunChange): Promise<void> {
      await store.write({ changes: [RUNS.put(firstRunOf(run), value, run.id)] })
    },
    /** Notes what has no text to carry a marker, before it is done. */
    async noteActs(task: Task, location: RepositoryLocation, acts: string[]): Promise<void> {
      const changes = acts.map((act) => ACTS.put(keyOf(location, act), Date.now(), task.id))
      await store.write({ changes })
    },
    async hasActed(
      location: RepositoryLocation,
      act: string,
      withinMs = ECHO_MS,
    ): Promise<boolean> {
      const record = await ACTS.get(store, keyOf(location, act))
      return record !== undefined && Date.now() - record.value < withinMs
    },
  }
}

export const acts = {
  label: ({ type, number }: IssueOrChange, label: string) => `${type}/${number}/label/${label}`,
  review: (number: number) => `change/${number}/review`,
  status: (commit: string, name: string) => `status/${commit}/${name}`,
}
