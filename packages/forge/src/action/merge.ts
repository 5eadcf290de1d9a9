import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { statusOf, unless } from '../forges/http.ts'
import type { Change } from '../provider.ts'
import { readClosing } from '../text/markers.ts'
import { branchMoved, isCatchingUp, knownCommit, numberOf } from './context.ts'
import type { ActionContext, Handler } from './context.ts'

/** After a push or another merge, a forge refuses until it has looked for conflicts again. */
const TRIES = 8
const REFUSALS: unknown[] = [400, 405, 406, 409, 422]

/** Gitea merges first, and leaves the issues open if the request is cut off then. */
async function closeIssues(
  { repository, location, turn }: ActionContext,
  { body, author }: Change,
) {
  const { issues } = readClosing(body)
  if (issues.length === 0 || !(await location.forge.isAccount(author, turn.signal))) return
  for (const number of issues) {
    const issue = await repository.issue(number).catch(unless(404, 410))
    // It is merged, whatever keeps an issue open, such as another that it depends on.
    if (issue?.state === 'open') await repository.closeIssue(number).catch(unless(403, 412, 422))
  }
}

/** The same commit is another change on another base, and a pull request's author can choose that. */
function checkBase({ own }: ActionContext, { number, url, state, base }: Change): void {
  if (state !== 'open' || own?.number !== number || (own.base ?? base) === base) return
  const message = `The pull request ${url} now goes into ${base}, and no longer into ${own.base}. It was not merged.`
  throw new ErrandError('base-changed', message)
}

/** `do: merge`. It has succeeded only when the forge shows that very commit as merged. */
export const merge: Handler = async (context) => {
  const { repository, settings } = context
  const { method = 'merge', deleteBranch = false } = settings
  const number = numberOf(context)
  const commit = knownCommit(context, number)
  if (commit === undefined) {
    const message = `Give the "commit" that was reviewed, since this run has neither pushed nor checked out pull request ${number}.`
    throw new ErrandError('invalid-settings', message)
  }
  let change = await repository.change(number)
  checkBase(context, change)
  let refusal = 'The forge took the request, and has not merged it.'
  if (isCatchingUp(context, change, commit)) return { wait: 'Waiting for the push to show' }
  if (change.state === 'open' && change.commit === commit && !change.draft) {
    await repository.merge(change, { commit, method, deleteBranch }).catch((error: unknown) => {
      if (!REFUSALS.includes(statusOf(error))) throw error
      refusal = messageOf(error)
    })
    change = await repository.change(number)
  }
  const { url, state, draft, conflicts } = change
  if (change.commit !== commit) throw branchMoved(change, commit)
  if (state === 'merged') {
    await closeIssues(context, change)
    return { number, url, commit }
  }
  if (state === 'closed')
    throw new ErrandError('pull-request-closed', `The pull request ${url} is closed.`)
  const tries = Number(context.note ?? 0) + 1
  if (!draft && tries < TRIES) return { wait: `Not merged yet. ${refusal}`, note: String(tries) }
  const cause = draft ? 'It is a draft.' : `${conflicts ? 'It has conflicts. ' : ''}${refusal}`
  throw new ErrandError('not-mergeable', `The pull request ${url} was not merged. ${cause}`)
}
