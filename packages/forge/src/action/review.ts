import { ErrandError } from '@dsh-errand/plugin-kit'
import type { FileDiff, LineComment } from '../provider.ts'
import { acts } from '../records.ts'
import { inertBody } from '../text/inert.ts'
import { markerOf, mentionsOf, paragraphs, withMarker } from '../text/markers.ts'
import { branchMoved, isCatchingUp, knownCommit, numberOf, postKey } from './context.ts'
import type { Handler } from './context.ts'

/** Where a line of the new file is in the diff. Forges refuse a comment anywhere else. */
export function placeOf(diffs: FileDiff[], path: string, line: number | null | undefined) {
  const diff = diffs.find((file) => file.path === path.replace(/^\.\//u, ''))
  let [oldLine, newLine] = [0, 0]
  for (const [position, row] of (diff?.patch ?? '').split('\n').entries()) {
    const [, oldStart, newStart] = /^@@ -(\d+)\S* \+(\d+)/u.exec(row) ?? []
    if (newStart) [oldLine, newLine] = [Number(oldStart), Number(newStart)]
    const [isOld, isNew] = [/^[ -]/u.test(row), /^[ +]/u.test(row)]
    if (diff && isNew && newLine === line) {
      const { oldPath } = diff
      return { path: diff.path, oldPath, line, oldLine: isOld ? oldLine : undefined, position }
    }
    oldLine += Number(isOld)
    newLine += Number(isNew)
  }
  return undefined
}

/** `do: review`. */
export const review: Handler = async (context) => {
  const { repository, settings, records, location, turn } = context
  const wanted = settings.comments ?? []
  let verdict = settings.verdict ?? 'comment'
  if (verdict !== 'approve' && !settings.body?.trim() && wanted.length === 0)
    throw new ErrandError('invalid-settings', 'The review is empty.')
  const change = await repository.change(numberOf(context))
  const { number } = change
  const known = knownCommit(context, number)
  const commit = known ?? change.commit
  if (verdict === 'request-changes' && repository.cannotRequestChanges) verdict = 'comment'
  // No forge lets an author rule on their own change.
  if (verdict !== 'comment' && (await location.forge.isAccount(change.author, turn.signal)))
    verdict = 'comment'
  const key = await postKey(context, number, known, settings.body, wanted, settings.verdict)
  const present = [
    ...(await repository.reviewComments(number)),
    ...(await repository.comments({ type: 'change', number })),
  ]
  const posted = new Map(present.map(({ body, url }) => [markerOf(body), url]))
  const url = posted.get(key)
  if (url !== undefined) return { url, verdict }
  if (isCatchingUp(context, change, commit)) return { wait: 'Waiting for the push to show' }
  if (commit !== change.commit && verdict === 'approve') throw branchMoved(change, commit)

  // The diff of a later commit counts its lines differently.
  const diffs = commit === change.commit && wanted.length > 0 ? await repository.diffs(number) : []
  const comments: LineComment[] = []
  const elsewhere: string[] = []
  for (const [index, { path, line, body }] of wanted.entries()) {
    const [place, own] = [placeOf(diffs, path, line), `${key}-${index}`]
    if (posted.has(own)) continue
    if (place) comments.push({ ...place, body: withMarker(await inertBody(body), own) })
    else elsewhere.push(`**${path}${line ? `:${line}` : ''}**\n\n${body}`)
  }
  const text = await inertBody(paragraphs(settings.body ?? '', ...elsewhere))
  const body = withMarker(paragraphs(mentionsOf(settings.mention), text), key)
  await records.noteActs(turn.task, location, [acts.review(number)])
  const made = await repository.review(change, { commit, verdict, body, comments })
  return { url: made.url, verdict }
}
