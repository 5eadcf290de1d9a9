/** A model may propose a schedule. It is a question to the operator, whose yes creates it. */
import { isDeepStrictEqual } from 'node:util'
import type { Notice } from '@dsh-errand/notify'
import { isErrandError, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import { recordsIn } from '@dsh-errand/task-store/records'
import { z } from 'zod'
import { type Definition, toPlan } from '../definition.ts'
import { NOTICES } from '../engine/state.ts'
import type { SchedulerDeps } from '../engine/transaction.ts'
import type { Schedules } from '../service.ts'
import { toWords } from '../time/preview.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By the id of the `human` task that asks. */
    'schedule-proposals': Proposal
  }
}

const PROPOSALS = recordsIn('schedule-proposals')

export const PROPOSER = 'schedule-proposal'

type Proposal = { id: string; definition: Definition }

const confirmed = z.object({ choice: z.literal('create') })

/** Gives the id of the task that asks. */
export async function propose(
  { tasks }: SchedulerDeps,
  schedules: Schedules,
  proposal: Proposal,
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

/** Acts on the proposals that have been answered, by this process or by any before it. */
export async function settleProposals(deps: SchedulerDeps, schedules: Schedules): Promise<void> {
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
