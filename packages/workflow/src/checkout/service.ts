import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import { findSnapshot } from '../memo.ts'
import type { CheckoutHost } from './index.ts'
import { currentOf } from './plan.ts'
import { commitWork, fetchIntoClone, type CheckoutCommit, type CommitRequest } from './sharing.ts'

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

export function createCheckouts({ tasks, sandbox, planFetch }: CheckoutHost): Checkouts {
  async function ownOf(task: Task) {
    const planned = task.kind === 'workflow' && (await findSnapshot(tasks, task.id))?.checkout
    return planned ? currentOf(planned, task.refs) : undefined
  }
  async function open(task: Task, signal: AbortSignal) {
    const checkout = await ownOf(task)
    if (!checkout) throw new ErrandError('no-checkout', `Run ${task.id} has no checkout.`)
    return [checkout, { tasks, sandbox, task, signal }] as const
  }
  async function of(task: Task): Promise<CheckoutInfo | undefined> {
    const parent = task.parent === null ? undefined : await tasks.get(task.parent)
    const above = parent && (await of(parent))
    const own = await ownOf(task)
    if (!own) return above
    const { repo, branch, baseRef } = own
    return { run: task, repository: above?.repository ?? repo, branch, baseRef }
  }
  return {
    of,
    commit: async (run, request, signal) => commitWork(...(await open(run, signal)), request),
    fetch: async (run, from, signal) =>
      fetchIntoClone(...(await open(run, signal)), await planFetch({ run, signal }), from),
  }
}
