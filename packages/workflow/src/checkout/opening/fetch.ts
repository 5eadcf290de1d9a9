/** Fetching for a checkout, with what a plugin that knows the remote's forge has to add. */
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import type { Git } from '../git/git.ts'
import { onlineIn, type CheckoutDeps, type SourceRepo } from '../git/source.ts'
import { pinOf } from '../saving/refs.ts'
import { fetchBase, fetchRefs } from './base.ts'

export type FetchRequest = {
  run: Task
  /** As `checkout.pullRequest` gives it, when the run is to start from one. */
  pullRequest?: string
  signal: AbortSignal
}

export type FetchPlan = {
  /** Variables with which git logs in. Only git in the user's own repository gets them. */
  env: Record<string, string | undefined>
  /** `ref` is the remote's name for `commit`, and `base` the branch that it is to be merged into. */
  pullRequest?: { url: string; remote: string; ref: string; commit: string; base: string }
}

/** Where the plan's login is refused, the user's own may still be taken. */
async function withLogin<T>(
  source: SourceRepo,
  deps: CheckoutDeps,
  plan: FetchPlan | undefined,
  work: (git: Git) => Promise<T>,
): Promise<T> {
  const git = await onlineIn(source, deps)
  if (!plan || !source.isTrusted) return work(git)
  return work(git.with({ env: plan.env })).catch((error: unknown) => {
    if (codeOf(error) !== 'fetch-failed') throw error
    return work(git)
  })
}

/** Gives the commit that `revision` then names. */
export function fetchBranch(
  source: SourceRepo,
  deps: CheckoutDeps,
  plan: FetchPlan | undefined,
  revision: string,
) {
  return withLogin(source, deps, plan, (git) => fetchBase(git, revision, pinOf(deps.task.id)))
}

/** Fetches a pull request and its base. */
export async function fetchPullRequest(
  source: SourceRepo,
  deps: CheckoutDeps,
  plan: FetchPlan | undefined,
) {
  if (!plan?.pullRequest) {
    const message = 'The checkout cannot start from a pull request. Install @dsh-errand/forge.'
    throw new ErrandError('no-forge', message)
  }
  const { remote, ref, commit, base, url } = plan.pullRequest
  const refspecs = [
    `+${ref}:${pinOf(deps.task.id)}`,
    `+refs/heads/${base}:refs/remotes/${remote}/${base}`,
  ]
  await withLogin(source, deps, plan, (git) => fetchRefs(git, remote, refspecs))
  if (await source.git.commitOf(commit)) return { commit, url }
  const message = `The pull request ${url} changed while it was being fetched.`
  throw new ErrandError('fetch-failed', message, { retryable: true })
}
