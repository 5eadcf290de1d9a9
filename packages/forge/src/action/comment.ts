import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Comment } from '../provider.ts'
import { acts } from '../records.ts'
import { inert, inertBody } from '../text/inert.ts'
import { markerOf, mentionsOf, paragraphs, withMarker } from '../text/markers.ts'
import { numberOf, postKey, topicOf, type Handler } from './context.ts'

const resultOf = ({ id, url }: Comment) => ({ id, url })

/** `do: comment`. */
export const comment: Handler = async (context) => {
  const { repository, settings, records, location, turn } = context
  const { replyTo, mention } = settings
  if (!settings.body?.trim()) throw new ErrandError('invalid-settings', 'The comment is empty.')
  const topic = topicOf(context)
  const key = await postKey(context, topic, replyTo, settings.body)
  const text = paragraphs(mentionsOf(mention), await inertBody(settings.body))
  const reviewed = replyTo === undefined ? [] : await repository.reviewComments(numberOf(context))
  const all = [...reviewed, ...(await repository.comments(topic))]
  const posted = all.find(({ body }) => markerOf(body) === key)
  if (posted) return resultOf(posted)
  if (replyTo === undefined)
    return resultOf(await repository.addComment(topic, withMarker(text, key)))

  const to = reviewed.find(({ id }) => id === replyTo) ?? all.find(({ id }) => id === replyTo)
  if (!to) throw new ErrandError('forge-not-found', `There is no comment ${replyTo} to reply to.`)
  const thread = reviewed.find((other) => other === to && other.path !== null)
  if (!thread || !repository.reply) {
    const reply = paragraphs(inert(`In reply to ${to.url}:`), text)
    return resultOf(await repository.addComment(topic, withMarker(reply, key)))
  }
  const change = await repository.change(numberOf(context))
  await records.noteActs(turn.task, location, [acts.review(change.number)])
  return resultOf(await repository.reply(change, thread, withMarker(text, key)))
}
