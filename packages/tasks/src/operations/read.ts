import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { scanChildren } from '@dsh-errand/plugin-kit/durable'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import { z } from 'zod'
import * as schemas from './schemas.ts'
import type { Tasks } from '../service.ts'
import type { Question, Task } from '../task.ts'

const { id, limit, summary } = schemas

export async function requireTask(tasks: Tasks, taskId: string): Promise<Task> {
  const task = await tasks.get(taskId)
  if (task) return task
  throw new ErrandError('task-not-found', `There is no task "${oneLine(taskId)}".`)
}

/** A root's are those of its whole tree. */
export async function questionsOf(tasks: Tasks, task: Task): Promise<Question[]> {
  const all = await tasks.questions({ root: task.root })
  return task.parent === null ? all : all.filter((question) => question.task === task.id)
}

/** Level by level, so that a cut takes the deepest tasks. */
async function descendants(tasks: Tasks, top: string, most: number) {
  const tree: z.infer<typeof summary>[] = []
  const parents = [top]
  for (const parent of parents) {
    for await (const child of scanChildren(tasks, parent)) {
      if (tree.length === most) return { tree, truncated: true }
      tree.push(summary.parse(child))
      parents.push(child.id)
    }
  }
  return { tree, truncated: false }
}

const CURSOR = /^(\d{1,16})_(.+)$/u

const list = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.list',
    description: 'Lists root tasks, the most recently changed first.',
    input: z
      .strictObject({
        ...schemas.filters,
        context: z.string().optional(),
        archived: z.union([z.boolean(), z.literal('both')]).default(false),
        changedSince: z.number().optional(),
        changedBefore: z.number().optional(),
        cursor: z.string().regex(CURSOR, 'expected the `next` of the page before').optional(),
        limit: limit(50, 500),
      })
      .refine(({ context, owner }) => context === undefined || owner !== undefined, {
        path: ['owner'],
        error: 'needed with context, since a context belongs to an owner',
      }),
    output: z.object({
      tasks: z.array(summary),
      total: z.int(),
      next: z.string().nullable(),
    }),
    async handler({ cursor = '', archived, ...query }) {
      const [, changedAt, after] = CURSOR.exec(cursor) ?? []
      const found = await tasks.list({
        ...query,
        archived: archived === 'both' ? undefined : archived,
        after: after === undefined ? undefined : { changedAt: Number(changedAt), id: after },
        limit: query.limit + 1,
      })
      const page = found.tasks.slice(0, query.limit)
      const last = found.tasks.length > page.length ? page.at(-1) : undefined
      const next = last ? `${last.changedAt}_${last.id}` : null
      return { tasks: page.map((task) => summary.parse(task)), total: found.total, next }
    },
  })

const get = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.get',
    description: 'Gives a task with its descendants and its open questions.',
    input: z.strictObject({ id, treeLimit: z.int().min(0).max(5000).default(500) }),
    output: z.object({
      task: schemas.task,
      tree: z.array(summary).describe('Its descendants, each after its parent.'),
      truncated: z.boolean().describe('Whether there are more, which tasks.children gives.'),
      questions: z.array(schemas.question),
      idle: z.boolean().describe('Whether nothing will happen until someone acts.'),
    }),
    async handler(input) {
      // Read first, so that a task that is said to be idle is shown as it was left.
      const idle = await tasks.idle((await requireTask(tasks, input.id)).id)
      const task = await requireTask(tasks, input.id)
      const questions = await questionsOf(tasks, task)
      return { task, ...(await descendants(tasks, task.id, input.treeLimit)), questions, idle }
    },
  })

const children = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.children',
    description: "Lists a task's children, oldest first.",
    input: z.strictObject({ id, after: id.optional(), limit: limit(100, 1000) }),
    output: z.object({ tasks: z.array(summary) }),
    async handler({ id: parent, after, limit: most }) {
      await requireTask(tasks, parent)
      const page: z.infer<typeof summary>[] = []
      for await (const child of scanChildren(tasks, parent, after)) {
        if (page.push(summary.parse(child)) === most) break
      }
      return { tasks: page }
    },
  })

const events = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.events',
    description: "Reads a task's log, from after one position up to another.",
    input: z.strictObject({
      id,
      after: z.int().min(0).optional(),
      until: z.int().min(0).optional(),
      limit: limit(500, 5000),
    }),
    output: z.object({ events: schemas.events }),
    async handler({ id: task, ...range }) {
      await requireTask(tasks, task)
      return { events: await tasks.events(task, range) }
    },
  })

const questions = (tasks: Tasks) =>
  defineOperation({
    name: 'tasks.questions',
    description: 'Lists open questions, oldest first, with the titles of their task and its root.',
    input: z.strictObject({
      root: id.optional(),
      audience: schemas.audience.optional(),
      after: id.optional(),
      limit: limit(100, 1000),
    }),
    output: z.object({
      questions: z.array(schemas.question.extend({ taskTitle: z.string(), rootTitle: z.string() })),
    }),
    async handler(query) {
      const titleOf = async (task: string) => (await tasks.get(task))?.title ?? ''
      const titled = (await tasks.questions(query)).map(async (question) => ({
        ...question,
        taskTitle: await titleOf(question.task),
        rootTitle: await titleOf(question.root),
      }))
      return { questions: await Promise.all(titled) }
    },
  })

export function readOperations(tasks: Tasks): Operation[] {
  return [list(tasks), get(tasks), children(tasks), events(tasks), questions(tasks)]
}
