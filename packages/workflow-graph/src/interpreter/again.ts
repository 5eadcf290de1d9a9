import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Graph } from '../graph.ts'
import type { Again, RunState } from '../run.ts'
import { choose } from '../suggest.ts'
import type { RunRecords } from './records.ts'

/** Settles which visit of the earlier run is to be done again. */
export async function pinVisit(graph: Graph, again: Again, earlier: RunRecords): Promise<Again> {
  if (again.mode === 'resume') return again
  const { step } = again
  if (!graph.has(step)) {
    const ids = graph.workflow.steps.map(({ id }) => id)
    throw new ErrandError(
      'step-not-found',
      `There is no step "${step}". ${choose(step, ids, 'steps')}`,
    )
  }
  const latest = Math.max(1, await earlier.visits(step))
  const { visit = latest } = again
  if (visit >= 1 && visit <= latest) return { ...again, visit }
  throw new ErrandError(
    'visit-not-found',
    `Step "${step}" had no visit ${visit}. Its last was ${latest}.`,
  )
}

/** Why a run of one step alone has failed, if its steps ended without coming to that one. */
export async function missedTarget(
  graph: Graph,
  again: Again | undefined,
  records: RunRecords,
): Promise<RunState['ending']> {
  if (again?.mode !== 'only' || (await records.visits(again.step)) >= (again.visit ?? 1))
    return undefined
  const cleanup = graph.workflow.finally
  if (cleanup && graph.heads(cleanup, again.step)) return undefined
  const message = `The earlier run never came to step "${again.step}". Resume it instead.`
  return { state: 'failed', error: { code: 'step-not-reached', message, retryable: false } }
}

export function isTarget(again: Again | undefined, step: string, visit: number): boolean {
  return again?.mode !== 'resume' && again?.step === step && again.visit === visit
}
