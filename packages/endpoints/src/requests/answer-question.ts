import { A2AError, invalidParams, type SendMessageRequest } from '@dsh-errand/a2a-protocol'
import { codeOf, isFinished } from '@dsh-errand/plugin-kit'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Alongside, Question, Task } from '@dsh-errand/tasks'
import { ANONYMOUS } from '../directory/definitions.ts'
import { auditFieldsOf, type Caller } from '../gate/caller.ts'
import { contextOf, originOf, type AnswerOrigin } from '../view/origin.ts'
import type { MessageIds } from './anonymous.ts'
import { findOwned, getOwned, type CallContext } from './call.ts'
import { namedSkill } from './checks.ts'
import type { EndpointDeps } from '../deps.ts'
import { withParsedMessage } from './parse-message.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** The ids of the messages that were answers, each with its task. */
    'a2a-answers': { task: string }
  }
}

const ANSWERS = recordsIn('a2a-answers')

/** A question that a message is to answer. */
export interface QuestionToAnswer {
  task: Task
  question: Question
}

const keyOf = ({ owner }: Caller, key: string) => `${owner} ${key}`

/** The task that a message with this key has answered already. */
export async function answeredBy({ store, tasks }: EndpointDeps, caller: Caller, key: string) {
  const record = await ANSWERS.get(store, keyOf(caller, key))
  return record && findOwned(tasks, caller, record.value.task)
}

async function withQuestion(
  { tasks }: EndpointDeps,
  task: Task,
  id?: string,
): Promise<QuestionToAnswer | undefined> {
  const [question] = await tasks.questions({ id, root: task.id, audience: 'caller', limit: 1 })
  return question && { task, question }
}

/** The question that a message answers, or undefined if it is to start a task. */
export async function findQuestion(
  deps: EndpointDeps,
  request: SendMessageRequest,
  { caller, question }: CallContext,
  { context }: MessageIds,
) {
  const { taskId, contextId } = request.message
  if (taskId === undefined) {
    if (context === undefined || !caller.endpoint.answerByContext) return undefined
    const { tasks: waiting } = await deps.tasks.list({
      owner: caller.owner,
      context,
      states: ['input-required'],
      viewer: 'caller',
      unlisted: true,
      limit: 2,
    })
    const [task, another] = waiting
    if (!task || another) return undefined
    const { skill } = originOf(task)
    return (namedSkill(request) ?? skill) === skill ? withQuestion(deps, task) : undefined
  }

  const task = await getOwned(deps.tasks, caller, taskId)
  if (contextId !== undefined && contextId !== contextOf(task)) {
    throw invalidParams({ field: 'message.contextId', description: "differs from the task's" })
  }
  const open = await withQuestion(deps, task, question)
  if (open) return open
  if (question) throw new A2AError('invalid-params', 'That question is no longer open.')
  const why = isFinished(task) ? 'has finished' : 'is not waiting for input'
  const message = `The task ${why}. To go on in its context, send the contextId without the taskId.`
  throw new A2AError('unsupported-operation', message, { metadata: { taskId } })
}

/** Gives the message as the answer, and then the position of that in the task's log. */
export async function answerQuestion(
  { tasks, audit }: EndpointDeps,
  request: SendMessageRequest,
  call: CallContext,
  { task, question }: QuestionToAnswer,
  { key }: MessageIds,
): Promise<number> {
  const { caller } = call
  const webhook = call.webhook && (await call.webhook(task))
  const verified = caller.peer !== ANONYMOUS
  const by = { name: verified ? caller.peer : null, via: call.via ?? 'a2a', verified }
  const entry = audit.alongside({
    kind: 'task.answered',
    ...auditFieldsOf(caller),
    task: task.id,
    by,
  })
  const alongside: Required<Alongside> = {
    if: [...(webhook?.if ?? [])],
    changes: [...entry, ...(webhook?.changes ?? [])],
  }
  if (key !== undefined) {
    alongside.if.push(ANSWERS.unchanged(keyOf(caller, key), undefined))
    alongside.changes.push(ANSWERS.put(keyOf(caller, key), { task: task.id }, task.id))
  }
  const mayBeStored = async (error: unknown) => codeOf(error) === 'store-unavailable'
  await withParsedMessage(
    request.message,
    tasks.folder(task.id),
    mayBeStored,
    ({ brief, message }) => {
      const origin: AnswerOrigin = { message }
      return tasks.answer(question.id, { ...brief, origin, by }, alongside)
    },
  )
  audit.written(entry)
  webhook?.written()
  const since = await tasks.events(task.id, { after: task.seq })
  const logged = since.find(
    ({ event }) => event.type === 'answered' && event.question === question.id,
  )
  return logged?.seq ?? task.seq
}
