/** `do: issue` and `do: change`. What they give goes into prompts, so strangers are left out. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import { unless } from '../forges/http.ts'
import { hasConflicts } from '../git/git.ts'
import type { Change, Comment } from '../provider.ts'
import { closesIssue, markerOf, sameName, withoutMarker } from '../text/markers.ts'
import { numberOf, type ActionContext, type Handler } from './context.ts'

const MAX_LOOKS = 4

async function readable<T extends Comment>(
  { repository, settings }: ActionContext,
  comments: T[],
  author: string,
) {
  const writers = new Set<string>()
  for (const login of new Set(comments.map((comment) => comment.author)))
    if (login && (await repository.canWrite(login))) writers.add(login)
  return comments
    .filter(
      (it) => settings.from === 'anyone' || writers.has(it.author) || sameName(it.author, author),
    )
    .map(({ updatedAt: _updatedAt, ...comment }) => {
      const writer = writers.has(comment.author)
      const own = writer && markerOf(comment.body) !== undefined
      return { ...comment, body: withoutMarker(comment.body), writer, own }
    })
}

export const readIssue: Handler = async (context) => {
  const { repository, settings } = context
  const number = settings.issue ?? settings.number
  if (number === undefined)
    throw new ErrandError('invalid-settings', '"do: issue" needs the number of an "issue".')
  const issue = await repository.issue(number)
  const comments = await repository.comments({ type: 'issue', number })
  // A repository that is empty, or only tracks issues, has no list of them.
  const open = (await repository.openChanges().catch(unless(403, 404))) ?? []
  // Anyone can open one from a fork, and say that it closes the issue.
  const pullRequests = open
    .filter(({ fork, body }) => !fork && closesIssue(body, number))
    .map((change) => ({ number: change.number, url: change.url }))
  return { ...issue, comments: await readable(context, comments, issue.author), pullRequests }
}

/**
 * A forge looks for conflicts in the background, and meanwhile says nothing or that there are some.
 * So git is asked where it can be. That also brings the checkout's remote branches up to date.
 */
async function conflictsByGit(context: ActionContext, change: Change) {
  const { checkout, own, location, turn } = context
  const checkouts = context.checkouts()
  const { remote } = location
  if (!checkout || !checkouts || !remote || own?.number !== change.number) return undefined
  if (change.state !== 'open') return undefined
  const fetch = (branch: string) => checkouts.fetch(checkout.run, { remote, branch }, turn.signal)
  const base = await fetch(change.base)
  if (!change.fork) await fetch(change.branch)
  return hasConflicts(checkout.repository, base, change.commit, turn.signal)
}

export const readChange: Handler = async (context) => {
  const { repository, location } = context
  const number = numberOf(context)
  const change = await repository.change(number)
  const known = await conflictsByGit(context, change)
  const looks = Number(context.note ?? 0) + 1
  const isOpen = change.state === 'open' && !change.draft
  const isUnsure = change.conflicts === null ? looks < MAX_LOOKS : change.conflicts && looks < 2
  if (isOpen && known === undefined && isUnsure)
    return { wait: 'Waiting for the forge to look for conflicts', note: String(looks) }
  const comments = await repository.comments({ type: 'change', number })
  const reviewComments = (await repository.reviewComments(number)).filter(({ body }) => body)
  return {
    ...change,
    conflicts: change.state === 'open' ? (known ?? change.conflicts) : null,
    baseRef: `${location.remote ?? 'origin'}/${change.base}`,
    comments: await readable(context, comments, change.author),
    reviewComments: await readable(context, reviewComments, change.author),
  }
}
