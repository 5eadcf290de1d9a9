/** Which of a run's inputs were named by a peer or a webhook's delivery, and not by the operator. */
import { SCHEDULES } from '@dsh-errand/owners'
import type { JsonObject } from '@dsh-errand/plugin-kit'
import type { Proposal, Task, Tasks } from '@dsh-errand/tasks'
import { z } from 'zod'
import { findSnapshot } from '../runs/memo.ts'
import { visitOf } from '../runs/origin.ts'
import type { WorkflowSettings } from '../settings.ts'
import { asMap } from './closed-inputs.ts'

/** A webhook's firing says which of `data` and its settings it took whole from an expression. */
const delivered = z.object({ computed: z.array(z.string()) })

/** A workflow that passes on its own inputs whole has had them checked. */
const OWN_INPUTS = /^\$\{\{\s*inputs\s*\}\}$/u

const isPeers = (owner: string) => owner !== 'operator' && !owner.startsWith(SCHEDULES)

type RunInputs = Pick<Proposal<WorkflowSettings>, 'settings' | 'brief'>

function pick({ settings, brief }: RunInputs, parts: string[]): JsonObject {
  const { inputs = {} } = settings
  const data = Object.entries(asMap(brief.data) ?? {}).filter(
    ([key]) => !Object.hasOwn(inputs, key),
  )
  return {
    ...(parts.includes('data') && Object.fromEntries(data)),
    ...(parts.includes('inputs') && inputs),
  }
}

export function untrustedOfRoot(proposal: Proposal<WorkflowSettings>): JsonObject {
  const { owner, origin } = proposal
  return pick(
    proposal,
    isPeers(owner) ? ['data'] : (delivered.safeParse(origin).data?.computed ?? []),
  )
}

/** In a run for a peer or a delivery: what an agent passes, and a step's `inputs` if computed whole. */
export async function untrustedOfChild(tasks: Tasks, task: Task, settings: WorkflowSettings) {
  if (task.owner === 'operator') return {}
  const isDelivered = async () => delivered.safeParse((await tasks.get(task.root))?.origin).success
  if (!isPeers(task.owner) && !(await isDelivered())) return {}
  const step = visitOf(task)?.step
  const parent = step && task.parent ? await findSnapshot(tasks, task.parent) : undefined
  const written = parent?.definition.workflow.steps.find(({ id }) => id === step)?.action?.settings
  const inputs = asMap(written)?.inputs
  const isComputed = typeof inputs === 'string' && !OWN_INPUTS.test(inputs)
  return pick({ settings, brief: task.brief }, isComputed ? ['data', 'inputs'] : ['data'])
}
