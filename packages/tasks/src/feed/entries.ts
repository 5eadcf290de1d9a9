/** The changes that add to the feed. Each goes in the batch that does what it tells of. */
import type { Change, EndState } from '@dsh-errand/task-store'
import type { Answer, Question, Task } from '../task.ts'
import type { Answered, Asked, Ended, Used } from './contract.ts'

type EndedTask = Pick<Task, 'id' | 'error' | (keyof Ended & keyof Task)> & { state: EndState }

const publish = (entry: Ended | Used | Asked | Answered): Change => ({ do: 'publish', entry })

export const publishEnded = (task: EndedTask) =>
  publish({
    type: 'ended',
    task: task.id,
    root: task.root,
    parent: task.parent,
    kind: task.kind,
    owner: task.owner,
    state: task.state,
    direct: task.direct,
    refs: task.refs,
    usage: task.usage,
    activeMs: task.activeMs,
    createdAt: task.createdAt,
    startedAt: task.startedAt,
    errorCode: task.error?.code ?? null,
  })

export const publishUsed = (
  { id: task, root, parent, owner }: Pick<Task, 'id' | 'root' | 'parent' | 'owner'>,
  used: Pick<Used, 'usage' | 'cost'>,
) => publish({ type: 'used', task, root, parent, owner, ...used })

const about = ({ id, task, root, audience, topic }: Question) =>
  ({ question: id, task, root, audience, topic }) as const

export const publishAsked = (question: Question) => publish({ type: 'asked', ...about(question) })

export const publishAnswered = (question: Question, answer: Answer | null) =>
  publish({
    type: 'answered',
    ...about(question),
    answered: answer !== null,
    by: answer?.by ?? null,
  })
