import { subcommand } from '@dsh-errand/commands'
import { callOperation as call } from '@dsh-errand/control/operation'
import { ErrandError, formatDuration } from '@dsh-errand/plugin-kit'
import { fields } from '@dsh-errand/plugin-kit/text'
import type { Tasks } from '@dsh-errand/tasks'
import { isInbound } from '../gate/caller.ts'
import { originOf } from '../view/origin.ts'
import type { ActivityOperations } from '../manage/activity.ts'
import { ago, listing } from './text.ts'

const only = (what: string) =>
  ({ type: 'value', description: `Only those of this ${what}.` }) as const
const WHOSE = { endpoint: only('endpoint'), peer: only('peer') }

export function activityCommands(activity: ActivityOperations, tasks: Tasks) {
  async function inbound(id: string) {
    const task = await tasks.get(id)
    if (task && isInbound(task)) return task
    throw new ErrandError('task-not-found', `No peer has a task ${id}. See /a2a tasks.`)
  }

  return [
    subcommand({
      name: 'status',
      description: 'Shows where the server listens, and what it has done.',
      async run() {
        const { address, problem, startedAt, totals, endpoints } = await call(activity.status, {})
        const { started, completed, failed, canceled } = totals
        return fields({
          Server: address ?? problem ?? 'closed, since there is no endpoint',
          Started: ago(startedAt),
          Endpoints: endpoints.map(({ id }) => id).join(', '),
          Requests: `${totals.requests} let in, ${totals.refused} turned away`,
          Tasks: `${started} started, ${completed} completed, ${failed} failed, ${canceled} canceled`,
          Work: `${formatDuration(totals.workingMs)}, ${totals.tokens} tokens`,
        })
      },
    }),
    subcommand({
      name: 'tasks',
      description: "Lists peers' newest tasks.",
      flags: { ...WHOSE, context: only('context'), state: only('state') },
      async run({ flags }) {
        const rows = (await call(activity.tasks, flags)).tasks.map((task) => {
          const { id, state, endpoint, peer, changedAt, title } = task
          return [id, state, endpoint, peer, ago(changedAt), title]
        })
        return listing(['TASK', 'STATE', 'ENDPOINT', 'PEER', 'CHANGED', 'TITLE'], rows, 'No tasks.')
      },
    }),
    subcommand({
      name: 'tasks show',
      description: "Shows a peer's task.",
      args: { id: 'required' },
      async run({ args }) {
        const task = await inbound(args.id)
        const { output, error, labels } = task
        const [question] = await tasks.questions({ root: task.id, limit: 1 })
        return fields({
          Task: task.id,
          State: task.state,
          Endpoint: labels.endpoint,
          Peer: labels.peer,
          Context: task.context,
          Skill: originOf(task).skill,
          Brief: task.brief.text,
          Question: question && `${question.text} (for the ${question.audience})`,
          Output: typeof output === 'object' && output ? JSON.stringify(output, null, 2) : output,
          Error: error && `${error.message} (${error.code})`,
        })
      },
    }),
    subcommand({
      name: 'tasks cancel',
      description: "Cancels a peer's task.",
      args: { id: 'required' },
      async run({ args, signal }) {
        const { id } = await inbound(args.id)
        await tasks.cancel(id)
        return `The task is ${(await tasks.settled(id, signal)).state}.`
      },
    }),
    subcommand({
      name: 'contexts',
      description: "Lists peers' recent conversations.",
      flags: WHOSE,
      async run({ flags }) {
        const rows = (await call(activity.contexts, flags)).contexts.map((one) => {
          const { context, endpoint, peer, unfinished, lastSeen } = one
          return [context, endpoint, peer, one.tasks, unfinished, ago(lastSeen)]
        })
        const header = ['CONTEXT', 'ENDPOINT', 'PEER', 'TASKS', 'UNFINISHED', 'LAST SEEN']
        return listing(header, rows, 'No contexts.')
      },
    }),
    subcommand({
      name: 'contexts cancel',
      description: "Cancels a context's unfinished tasks. Its conversation can go on.",
      args: { context: 'required' },
      flags: WHOSE,
      run: async ({ args, flags }) =>
        `Tasks canceled: ${(await call(activity.cancel, { ...args, ...flags })).canceled}`,
    }),
    subcommand({
      name: 'audit',
      description: 'Shows the newest entries of the audit log.',
      flags: { ...WHOSE, kind: only('kind, such as auth or peer.rotated') },
      async run({ flags }) {
        const rows = (await call(activity.audit, flags)).entries.map((entry) => {
          const { at, kind, count, endpoint, peer, address, by } = entry
          const detail = by
            ? `by ${by.name ?? 'someone'} (${by.via}${by.verified ? '' : ', unverified'})`
            : entry.detail
          return [ago(at), count ? `${kind} ×${count}` : kind, endpoint, peer, address, detail]
        })
        const header = ['WHEN', 'WHAT', 'ENDPOINT', 'PEER', 'ADDRESS', 'DETAIL']
        return listing(header, rows, 'The audit log is empty.')
      },
    }),
  ]
}
