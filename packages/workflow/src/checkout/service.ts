import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import type { PluginDeps } from '../deps.ts'
import { ancestryOf, checkoutsOf } from '../runs/lookup.ts'
import {
  commitWork,
  fetchIntoClone,
  type CheckoutCommit,
  type CommitRequest,
} from './saving/sharing.ts'

export type CheckoutInfo = {
  /** The run whose checkout it is. */
  run: Task
  /** The user's own repository, also where the run is inside another's checkout. */
  repository: string
  branch: string
  /** The ref that it started from. */
  baseRef: string | undefined
}

/** `ctx.errandCheckouts`: for an executor that shares a run's work while the run goes on. */
export interface Checkouts {
  /** The checkout that a task works in: its own, or that of the nearest run above it. */
  of(task: Task): Promise<CheckoutInfo | undefined>
  /** Commits what steps have left. Refuses with `unfinished-merge` or `commit-refused`. */
  commit(run: Task, request: CommitRequest, signal: AbortSignal): Promise<CheckoutCommit>
  /** Brings the clone's `remote/branch` up to date, and gives its commit. */
  fetch(run: Task, from: { remote: string; branch: string }, signal: AbortSignal): Promise<string>
}

export function createCheckouts({ tasks, sandbox, planFetch }: PluginDeps): Checkouts {
  async function open(task: Task, signal: AbortSignal) {
    const [own] = await checkoutsOf(tasks, [task])
    if (!own) throw new ErrandError('no-checkout', `Run ${task.id} has no checkout.`)
    return [own.checkout, { tasks, sandbox, task, signal }] as const
  }
  return {
    async of(task) {
      const [nearest, ...above] = await checkoutsOf(tasks, await ancestryOf(tasks, task))
      if (!nearest) return undefined
      const { branch, baseRef } = nearest.checkout
      const repository = (above.at(-1) ?? nearest).checkout.repo
      return { run: nearest.run, repository, branch, baseRef }
    },
    commit: async (run, request, signal) => commitWork(...(await open(run, signal)), request),
    fetch: async (run, from, signal) =>
      fetchIntoClone(...(await open(run, signal)), await planFetch({ run, signal }), from),
  }
}
