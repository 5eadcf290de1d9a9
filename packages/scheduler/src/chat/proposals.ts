/** A model may propose a schedule. It is a question to the operator, whose yes creates it. */
import { isDeepStrictEqual } from 'node:util'
import type { Notice } from '@dsh-errand/notify'
import { isErrandError, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { FeedEntry, Task } from '@dsh-errand/tasks'
import pLimit from 'p-limit'
import { z } from 'zod'
import { type ScheduleDefinition, toPlan } from '../definition.ts'
import { NOTICES } from '../engine/state.ts'
import type { SchedulerDeps } from '../engine/transaction.ts'
import type { Schedules } from '../service.ts'
import { toWords } from '../time/preview.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By the id of the `human` task that asks. */
    'schedule-proposals': ScheduleProposal
  }
}

const PROPOSALS = recordsIn('schedule-proposals')

const PROPOSER = 'schedule-proposal'

type ScheduleProposal = { id: string; definition: ScheduleDefinition }

const confirmed = z.object({ choice: z.literal('create') })

/** Gives the id of the task that asks. */
export async function propose(
  { tasks }: SchedulerDeps,
  schedules: Schedules,
  proposal: ScheduleProposal,
  key: string,
) {
  await schedules.check(proposal.id, proposal.definition)
  const { trigger } = await toPlan(proposal.id, proposal.definition)
  const { en } = await toWords(trigger)
  const value = { ...proposal, definition: { ...proposal.definition, zone: trigger.zone } }
  const id = tasks.newId()
  const question = `A model proposes the schedule "${proposal.id}": ${en} (${trigger.zone}). It would run unattended, with your access. Create it?`
  const { task } = await tasks.start({
    id,
    key,
    owner: PROPOSER,
    title: `Proposed schedule: ${proposal.id}`,
    action: { human: { question, choices: ['create', 'decline'], show: proposal.definition } },
    alongside: { changes: [PROPOSALS.put(id, value, id)] },
  })
  return task.id
}

const endsProposal = (entry: FeedEntry) => entry.type === 'ended' && entry.owner === PROPOSER

/** The answer is in the task's output, and the proposal is deleted with the task. */
export async function whyKeepProposal(store: Store, task: Task): Promise<string | undefined> {
  if (task.owner !== PROPOSER || !(await PROPOSALS.get(store, task.id))) return undefined
  return 'The scheduler has yet to act on the answer to this proposal.'
}

/**
 * Acts on each answer, until the returned function is called. It follows the feed, because the process
 * that ended the question may have no scheduler, or may have crashed.
 */
export function followProposals(
  deps: SchedulerDeps,
  schedules: Schedules,
  background: (work: Promise<void>) => void,
): () => Promise<void> {
  const inOrder = pLimit(1)
  const settle = () => inOrder(settleProposals, deps, schedules)
  const following = deps.tasks.follow({
    name: 'scheduler/proposals',
    from: 'now',
    handle: (entries) => (entries.some(endsProposal) ? settle() : undefined),
  })
  // For the answers that came before the follower had a position.
  const earlier = following.catchUp().then(settle)
  background(earlier)
  return async () => {
    await Promise.allSettled([following.stop(), earlier])
  }
}

/** Acts on the proposals that have been answered, by this process or by any other. */
async function settleProposals(deps: SchedulerDeps, schedules: Schedules): Promise<void> {
  const { store, tasks } = deps
  for (const { key, value } of await PROPOSALS.list(store)) {
    const task = await tasks.get(key)
    if (task && !isFinished(task)) continue
    const { id, definition } = value
    try {
      if (confirmed.safeParse(task?.output).success) await schedules.create(id, definition)
    } catch (error) {
      if (!isErrandError(error) || error.retryable || error.code === 'catalog-unavailable')
        throw error
      // After a crash between the two writes, it is this proposal's own schedule that exists.
      const existing =
        error.code === 'schedule-exists' ? (await schedules.get(id)).definition : null
      if (!isDeepStrictEqual(existing, definition)) {
        const text = `It was confirmed, but could not be created: ${messageOf(error)}`
        const notice: Notice = {
          event: 'failed',
          title: `Schedule ${id}`,
          text,
          at: deps.now(),
          task: key,
          labels: { schedule: id },
        }
        deps.report(`${notice.title}: ${text}`)
        await store.write({ changes: [NOTICES.put(`proposal/${key}`, notice, key)] })
      }
    }
    await store.write({ changes: [PROPOSALS.delete(key)] })
  }
}
