import { isAbsolute } from 'node:path'
import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { duration, ErrandError } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import { z } from 'zod'
import { questionsOf, requireTask } from './read.ts'
import * as schemas from './schemas.ts'
import { retry } from '../retry-schema.ts'
import type { Tasks } from '../service.ts'
import type { Question } from '../task.ts'

const { id, json } = schemas

const path = z.string().refine(isAbsolute, 'expected an absolute path')
const files = z.array(schemas.file.extend({ path: path.optional() }).strict())

/** The question with this id, or the only one that the task with this id has open. */
async function findQuestion(tasks: Tasks, given: string): Promise<Question> {
  const task = await tasks.get(given)
  const open = await (task ? questionsOf(tasks, task) : tasks.questions({ id: given }))
  if (open.length > 1) {
    const lines = open.slice(0, 20).map((question) => `${question.id}  ${oneLine(question.text)}`)
    throw new ErrandError(
      'ambiguous-question',
      `The task has ${open.length} open questions. Give the id of one:\n${lines.join('\n')}`,
    )
  }
  if (open[0]) return open[0]
  throw new ErrandError(
    'question-not-found',
    task
      ? `The task ${task.id} has no open question: it is ${task.state}.`
      : `There is no task or open question "${oneLine(given)}". It may have been answered.`,
  )
}

const start = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.start',
    description: 'Starts an action as a task of the operator.',
    input: z.strictObject({
      action: z.record(z.string(), json).describe('One key naming an executor, with its settings.'),
      key: id.optional().describe('Makes starting safe to repeat.'),
      title: z.string().optional(),
      brief: z
        .strictObject({
          text: z.string().default(''),
          data: json.optional(),
          files: files.optional(),
        })
        .optional(),
      cwd: path.optional(),
      context: id.optional(),
      retry: retry.optional(),
      timeout: duration.optional(),
      paused: z.boolean().optional().describe('Creates it without starting it.'),
    }),
    output: z.object({ task: schemas.task, created: z.boolean() }),
    handler(request) {
      // The core would let it wait for the executor, but here the name is most likely a slip.
      const kinds = tasks.executors().map(({ kind }) => kind)
      const [kind = '', ...more] = Object.keys(request.action)
      if (kind === '' || more.length > 0 || kinds.includes(kind)) return tasks.start(request)
      throw new ErrandError(
        'invalid-action',
        `There is no executor "${oneLine(kind)}". There are: ${kinds.join(', ')}.`,
      )
    },
  })

const answer = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.answer',
    description: 'Answers a question, and gives the root task that it belonged to.',
    input: z.strictObject({
      id: id.describe("The question's, or that of a task with one open question."),
      choice: z.string().optional(),
      text: z.string().optional().describe('The answer, or beside a choice, a comment.'),
      data: json.optional(),
      files: files.optional(),
    }),
    output: z.object({ question: schemas.question, task: schemas.task }),
    async handler({ id: given, ...reply }, _signal, by) {
      const question = await findQuestion(tasks, given)
      await tasks.answer(question.id, { ...reply, by })
      return { question, task: await requireTask(tasks, question.root) }
    },
  })

const remove = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.delete',
    description: 'Deletes a finished root task with its descendants, logs and files.',
    input: z.strictObject({ id }),
    output: z.object({ id }),
    async handler(input) {
      await tasks.remove(input.id)
      return input
    },
  })

const named = z.object({ id, title: z.string() })
const counted = <Item extends z.ZodType>(item: Item) =>
  z.object({ total: z.int(), tasks: z.array(item).describe('The first 1,000.') })

const prune = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.prune',
    description: 'Deletes the old root tasks that nothing needs, and says why it kept the others.',
    input: z.strictObject({
      olderThan: duration.describe('How long ago a task must have ended.'),
      ...schemas.filters,
      archived: z.boolean().optional().describe('Default: both.'),
      dry: z.boolean().optional().describe('Only says what would be deleted and kept.'),
    }),
    output: z.object({
      deleted: counted(named),
      kept: counted(named.extend({ code: z.string(), reason: z.string() })),
    }),
    handler: (query, signal) => tasks.prune(query, signal),
  })

export function manageOperations(tasks: Tasks): Operation[] {
  const steer = (verb: string, description: string, act: (task: string) => Promise<void>) =>
    defineOperation({
      name: `tasks.${verb}`,
      description,
      input: z.strictObject({ id }),
      output: z.object({ task: schemas.task }),
      async handler(input) {
        await act(input.id)
        return { task: await requireTask(tasks, input.id) }
      },
    })
  return [
    start(tasks),
    answer(tasks),
    steer('cancel', 'Asks a task and its descendants to stop.', (task) => tasks.cancel(task)),
    steer('pause', "Starts no new turn in a task's tree.", (task) => tasks.setPaused(task, true)),
    steer('continue', 'Lets a paused tree go on.', (task) => tasks.setPaused(task, false)),
    steer('archive', 'Puts a finished root task away.', (task) => tasks.setArchived(task, true)),
    steer('unarchive', 'Takes a task out of the archive.', (task) =>
      tasks.setArchived(task, false),
    ),
    remove(tasks),
    prune(tasks),
  ]
}
