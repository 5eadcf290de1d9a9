import { defineOperation } from '@dsh-errand/control/operation'
import { peerOwner } from '@dsh-errand/owners'
import { isFinished, TASK_STATES } from '@dsh-errand/plugin-kit'
import type { Task, TaskQuery, Tasks } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { EndpointDeps } from '../deps.ts'
import { auditEntry } from '../accounting/audit.ts'
import { UNFINISHED, scan } from '../view/scan.ts'
import { contextOf, originOf } from '../view/origin.ts'

/** Contexts are made up from this many of the newest tasks. */
const CONTEXT_TASKS = 2000

const filter = z.strictObject({
  endpoint: z.string().optional(),
  peer: z.string().optional(),
  context: z.string().optional(),
})
type Filter = z.infer<typeof filter>

const limit = z.int().min(1).max(200).default(50)
const state = z.enum(TASK_STATES)
const source = z.object({ endpoint: z.string(), peer: z.string(), context: z.string() })

const shownTask = source.extend({
  id: z.string(),
  skill: z.string(),
  title: z.string(),
  state,
  changedAt: z.number(),
})
const shownContext = source.extend({
  tasks: z.int(),
  unfinished: z.int(),
  firstSeen: z.number(),
  lastSeen: z.number(),
  session: z.string().optional().describe('The DSH session that holds its conversation.'),
})
const totals = z.object({
  requests: z.int(),
  refused: z.int(),
  authFailures: z.int(),
  started: z.int(),
  completed: z.int(),
  failed: z.int(),
  canceled: z.int(),
  workingMs: z.number(),
  tokens: z.int(),
})

function sourceOf(task: Task): z.infer<typeof source> {
  const { endpoint = '', peer = '' } = task.labels
  return { endpoint, peer, context: contextOf(task) }
}

async function* matching(tasks: Tasks, wanted: Filter, query: Omit<TaskQuery, 'limit'>) {
  const { endpoint, peer = '' } = wanted
  const indexed = endpoint ? { ownerPrefix: peerOwner(endpoint, peer) } : {}
  for await (const task of scan(tasks, { ...query, ...indexed })) {
    const at = sourceOf(task)
    const fits = (['endpoint', 'peer', 'context'] as const).every(
      (field) => (wanted[field] ?? at[field]) === at[field],
    )
    if (fits) yield task
  }
}

/** Asks every unfinished inbound task that matches to stop, and says how many there were. */
export async function cancelAll(tasks: Tasks, wanted: Filter): Promise<number> {
  const query = { states: UNFINISHED, unlisted: true }
  const unfinished = await Array.fromAsync(matching(tasks, wanted, query))
  await Promise.all(unfinished.map(({ id }) => tasks.cancel(id)))
  return unfinished.length
}

export type ActivityOperations = ReturnType<typeof activityOperations>

/** The operations that show and steer what peers are doing. */
export function activityOperations(deps: EndpointDeps) {
  const { tasks, counters, audit, accounts, directory, listener } = deps

  const totalsOf = (where: Record<string, string>): z.infer<typeof totals> => ({
    requests: counters.sum('requests', where),
    refused: counters.sum('requests_refused', where),
    authFailures: counters.sum('requests_refused', { ...where, reason: 'unauthenticated' }),
    started: counters.sum('tasks_started', where),
    completed: counters.sum('tasks_ended', { ...where, state: 'completed' }),
    failed: counters.sum('tasks_ended', { ...where, state: 'failed' }),
    canceled: counters.sum('tasks_ended', { ...where, state: 'canceled' }),
    workingMs: Math.round(counters.sum('task_seconds', where) * 1000),
    tokens: counters.sum('tokens', where),
  })

  return {
    status: defineOperation({
      name: 'endpoints.status',
      description: 'Says where the server listens, and what it has done since it started.',
      input: z.strictObject({}),
      output: z.object({
        address: z.string().optional(),
        problem: z.string().optional().describe('Why it does not listen.'),
        startedAt: z.number(),
        longestTaskMs: z.number(),
        totals,
        endpoints: z.array(totals.extend({ id: z.string() })),
      }),
      async handler() {
        await accounts.catchUp()
        return {
          address: await listener.address(),
          problem: listener.problem,
          startedAt: counters.startedAt,
          longestTaskMs: counters.longestTaskMs,
          totals: totalsOf({}),
          endpoints: [...directory.endpoints.byId.keys()].map((id) => ({
            id,
            ...totalsOf({ endpoint: id }),
          })),
        }
      },
    }),
    tasks: defineOperation({
      name: 'endpoints.tasks',
      description: "Lists peers' tasks, most recently changed first.",
      input: filter.extend({
        state: state.optional(),
        after: z.object({ changedAt: z.number(), id: z.string() }).optional(),
        limit,
      }),
      output: z.object({ tasks: z.array(shownTask) }),
      async handler(input) {
        const found: z.infer<typeof shownTask>[] = []
        const query = { states: input.state && [input.state], after: input.after }
        for await (const task of matching(tasks, input, query)) {
          const { id, title, changedAt } = task
          const { skill } = originOf(task)
          found.push({ id, ...sourceOf(task), skill, title, state: task.state, changedAt })
          if (found.length === input.limit) break
        }
        return { tasks: found }
      },
    }),
    contexts: defineOperation({
      name: 'endpoints.contexts',
      description: "Lists peers' recent conversations.",
      input: filter.extend({ limit }),
      output: z.object({ contexts: z.array(shownContext) }),
      async handler(input) {
        const found = new Map<string, z.infer<typeof shownContext>>()
        let read = 0
        for await (const task of matching(tasks, input, {})) {
          const key = `${task.owner} ${contextOf(task)}`
          const seen = { firstSeen: task.createdAt, lastSeen: task.changedAt }
          const context = found.get(key) ?? { ...sourceOf(task), tasks: 0, unfinished: 0, ...seen }
          context.tasks += 1
          context.unfinished += Number(!isFinished(task))
          context.firstSeen = Math.min(context.firstSeen, task.createdAt)
          context.session ??= task.refs.session
          found.set(key, context)
          read += 1
          if (read === CONTEXT_TASKS) break
        }
        return { contexts: [...found.values()].slice(0, input.limit) }
      },
    }),
    cancel: defineOperation({
      name: 'endpoints.cancel',
      description: 'Cancels the unfinished tasks of an endpoint, a peer or a context.',
      input: filter.refine(
        (given) => Object.values(given).some((value) => value !== undefined),
        'name an endpoint, a peer or a context',
      ),
      output: z.object({ canceled: z.int() }),
      async handler(input) {
        const canceled = await cancelAll(tasks, input)
        const { endpoint, peer } = input
        await audit.change({
          kind: 'tasks.canceled',
          endpoint,
          peer,
          detail: `${canceled} canceled`,
        })
        return { canceled }
      },
    }),
    audit: defineOperation({
      name: 'audit.list',
      description: 'Reads the audit log, newest first.',
      input: z.strictObject({
        kind: z.string().optional().describe('A kind, or its first word, such as `peer`.'),
        endpoint: z.string().optional(),
        peer: z.string().optional(),
        task: z.string().optional(),
        before: z.string().optional().describe('The id of the last entry of the page before.'),
        limit,
      }),
      output: z.object({ entries: z.array(auditEntry) }),
      async handler(input) {
        const fits = (entry: z.infer<typeof auditEntry>) =>
          (input.kind === undefined || `${entry.kind}.`.startsWith(`${input.kind}.`)) &&
          (['endpoint', 'peer', 'task'] as const).every(
            (field) => (input[field] ?? entry[field]) === entry[field],
          )
        await accounts.catchUp()
        return { entries: await audit.list(fits, input.limit, input.before) }
      },
    }),
  }
}
