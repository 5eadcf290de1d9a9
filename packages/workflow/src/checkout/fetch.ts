/** Fetching for a checkout, with what a plugin that knows the remote's forge has to add. */
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import { fetchBase, fetchRefs } from './base.ts'
import type { Git } from './git.ts'
import { pinOf } from './refs.ts'
import { onlineIn, type Host, type Source } from './source.ts'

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

export type FetchPlanner = (request: FetchRequest) => Promise<FetchPlan | undefined>

/** Where the plan's login is refused, the user's own may still be taken. */
async function withLogin<T>(
  source: Source,
  host: Host,
  plan: FetchPlan | undefined,
  work: (git: Git) => Promise<T>,
): Promise<T> {
  const git = await onlineIn(source, host)
  if (!plan || !source.isTrusted) return work(git)
  return work(git.with({ env: plan.env })).catch((error: unknown) => {
    if (codeOf(error) !== 'fetch-failed') throw error
    return work(git)
  })
}

/** Gives the commit that `revision` then names. */
export function fetchBranch(
  source: Source,
  host: Host,
  plan: FetchPlan | undefined,
  revision: string,
) {
  return withLogin(source, host, plan, (git) => fetchBase(git, revision, pinOf(host.task.id)))
}

/** Fetches a pull request and its base. */
export async function fetchPullRequest(source: Source, host: Host, plan: FetchPlan | undefined) {
  if (!plan?.pullRequest) {
    const message = 'The checkout cannot start from a pull request. Install @dsh-errand/forge.'
    throw new ErrandError('no-forge', message)
  }
  const { remote, ref, commit, base, url } = plan.pullRequest
  const refspecs = [
    `+${ref}:${pinOf(host.task.id)}`,
    `+refs/heads/${base}:refs/remotes/${remote}/${base}`,
  ]
  await withLogin(source, host, plan, (git) => fetchRefs(git, remote, refspecs))
  if (await source.git.commitOf(commit)) return { commit, url }
  const message = `The pull request ${url} changed while it was being fetched.`
  throw new ErrandError('fetch-failed', message, { retryable: true })
}
