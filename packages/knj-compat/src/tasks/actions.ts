/** KNJ's verbs on a task. */
import { ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import type { Services } from '../services.ts'
import { own } from '../mapping.ts'
import { VERDICTS } from '../knj/graph.ts'
import type { Chain } from './chain.ts'
import { statusOf, TaskRecord } from './record.ts'

/** A `finally` step may take longer. The task then shows as running until that is over. */
const STOPPING_MS = 15_000

const busy = ({ id }: Chain) =>
  new ErrandError(
    'task-unfinished',
    `The task "${id}" has a run under way. Wait for it, or cancel it.`,
  )

export async function cancel({ tasks }: Services, { latest }: Chain): Promise<void> {
  const patience = AbortSignal.timeout(STOPPING_MS)
  await tasks.cancel(latest.id)
  await tasks.settled(latest.id, patience).catch((error: unknown) => {
    if (!patience.aborted) throw error
  })
}

/** KNJ has no run under way while a task waits, so one that waits may be started over. */
async function runFrom(
  services: Services,
  chain: Chain,
  step: string,
  visit?: number,
): Promise<void> {
  const { id } = chain.latest
  if (statusOf(chain.latest) === 'running') throw busy(chain)
  await cancel(services, chain)
  const { created } = await services.workflows.rerun(id, {
    mode: 'from',
    step,
    visit,
    key: `knj/again/${id}`,
  })
  if (!created) throw busy(chain)
}

export async function restart(services: Services, chain: Chain): Promise<void> {
  if (statusOf(chain.latest) === 'pending' && chain.latest.state === 'queued')
    return resume(services, chain)
  const [first = '', another] = (await services.workflows.run(chain.latest.id)).workflow.start
  if (another === undefined) return runFrom(services, chain, first, 1)
  throw new ErrandError(
    'invalid-request',
    'Its workflow starts at several steps. Create a new task.',
  )
}

export async function resume(services: Services, chain: Chain): Promise<void> {
  if (statusOf(chain.latest) === 'running') throw busy(chain)
  if (chain.latest.state !== 'completed') await services.workflows.resume(chain.latest.id)
}

export async function start(services: Services, chain: Chain): Promise<void> {
  if (isFinished(chain.latest)) return restart(services, chain)
  if (statusOf(chain.latest) !== 'pending') throw busy(chain)
  await resume(services, chain)
}

export async function rerunStage(services: Services, chain: Chain, stage: string): Promise<void> {
  const { stages } = await TaskRecord.read(services, chain)
  const group = stages.get(stage)
  if (group) return runFrom(services, chain, (group.before[0] ?? group.step).id)
  const known = [...stages.keys()].join(', ')
  throw new ErrandError('invalid-input', `There is no stage "${stage}". There are: ${known}.`)
}

export async function decide(
  { tasks }: Services,
  chain: Chain,
  decision: string,
  feedback: string,
) {
  const [question] = await tasks.questions({ root: chain.latest.id })
  if (!question)
    throw new ErrandError(
      'invalid-request',
      `The task "${chain.id}" is not waiting for a decision.`,
    )
  const { id, choices, freeText } = question
  const choice = [decision, own(VERDICTS, decision)].find(
    (label) => label && choices?.includes(label),
  )
  // These routes do not learn whose token let the request in.
  const by = { name: null, via: 'api', verified: false }
  if (choice) return tasks.answer(id, { choice, text: feedback, by })
  if (!choices || freeText)
    return tasks.answer(id, { text: [decision, feedback].join('\n').trim(), by })
  throw new ErrandError('invalid-answer', `"${decision}" is not one of: ${choices.join(', ')}.`)
}

export async function setArchived(
  { tasks }: Services,
  chain: Chain,
  archived: boolean,
): Promise<void> {
  if (archived && !isFinished(chain.latest)) throw busy(chain)
  for (const { id } of chain.runs.filter(isFinished)) await tasks.setArchived(id, archived)
}

export async function remove(services: Services, chain: Chain): Promise<void> {
  await cancel(services, chain)
  for (const { id } of chain.runs.toReversed()) await services.workflows.remove(id)
}
