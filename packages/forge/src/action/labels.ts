import { ErrandError } from '@dsh-errand/plugin-kit'
import type { IssueOrChange } from '../provider.ts'
import { acts } from '../records.ts'
import { sameName } from '../text/markers.ts'
import { topicOf, type ActionContext, type Handler } from './context.ts'

/** Gives the labels that it then has. Some forges would create a label, and others pass it over. */
export async function changeLabels(
  context: ActionContext,
  topic: IssueOrChange,
  present: string[],
) {
  const { repository, settings, records, location, turn } = context
  const isAmong = (names: string[] = [], name: string) => names.some((it) => sameName(it, name))
  const missing = (settings.labels ?? []).filter((name) => !isAmong(present, name))
  const known = missing.length > 0 ? await repository.labels() : []
  const unknown = missing.find((name) => !isAmong(known, name))
  if (unknown !== undefined) {
    const message = `${location.name} has no label "${unknown}". It has: ${known.join(', ') || 'none'}.`
    throw new ErrandError('label-not-found', message)
  }
  const add = known.filter((name) => isAmong(missing, name))
  const remove = present.filter(
    (it) => isAmong(settings.remove, it) && !isAmong(settings.labels, it),
  )
  if (add.length + remove.length === 0) return present
  const noted = add.map((name) => acts.label(topic, name))
  await records.noteActs(turn.task, location, noted)
  await repository.setLabels(topic, add, remove)
  return [...present.filter((name) => !remove.includes(name)), ...add]
}

/** `do: label`. */
export const label: Handler = async (context) => {
  const { repository } = context
  const topic = topicOf(context)
  const { labels } = await (topic.type === 'issue'
    ? repository.issue(topic.number)
    : repository.change(Number(topic.number)))
  return { labels: await changeLabels(context, topic, labels) }
}
