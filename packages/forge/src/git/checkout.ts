/** Tells a run's checkout how to fetch from a forge, and where a pull request is. */
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import type { FetchPlan, FetchRequest } from '@dsh-errand/workflow'
import { changeNumber } from '../action/settings.ts'
import type { ForgeDeps } from '../deps.ts'
import { locate, locationsIn } from './remotes.ts'

export async function planFetch(
  { registry, records, checkouts }: ForgeDeps,
  { run, pullRequest, signal }: FetchRequest,
): Promise<FetchPlan | undefined> {
  const dir = (await checkouts()?.of(run))?.repository
  if (pullRequest === undefined) {
    const [found] = await locationsIn(dir, await registry.forges(), signal)
    // Without the token, the user's own way of logging in may still do.
    const env = await found?.forge.gitLogin(signal).catch((error: unknown) => {
      if (codeOf(error) === undefined || signal.aborted) throw error
    })
    return env ? { env } : undefined
  }
  const number = changeNumber.safeParse(pullRequest).data
  if (!number)
    throw new ErrandError('invalid-inputs', `"${pullRequest}" is not a pull request's number.`)
  const { forge, name, remote = 'origin' } = await locate(registry, dir, {}, signal)
  const change = await (await forge.repository(name, signal)).change(number)
  const { url, branch, base, commit } = change
  const own = { forge: forge.name, repository: name, branch, number, base, commit }
  await records.saveChange(run, { ...own, pushed: [], theirs: commit })
  // A forge updates the pull request's own ref a moment after the branch.
  const isHere = change.state === 'open' && !change.fork
  const ref = isHere ? `refs/heads/${branch}` : forge.provider.changeRef(number)
  return { env: await forge.gitLogin(signal), pullRequest: { url, remote, ref, commit, base } }
}
