/** Between the interpreter's launches and results, and the core's tasks. */
import { formatDuration } from '@dsh-errand/plugin-kit'
import type { Progress, Task, TaskRequest } from '@dsh-errand/tasks'
import type { Launch, Result } from '@dsh-errand/workflow-graph'
import { DEPTH } from './admission.ts'
import type { VisitOrigin } from './origin.ts'
import type { Snapshot } from './snapshot.ts'
import { briefOfStep } from './workspace.ts'

/** A checkout's `setup` command, run as if it were a step. No step can have this name. */
export const SETUP = { key: '(setup)', step: '(setup)', visit: 1, title: 'Set up the checkout' }

/**
 * No step is interrupted to make room. So nobody but the operator may fill more than three quarters of
 * the seats, and of four or more all of those together leave the operator one.
 */
function stepLimits(owner: string, maxSteps: number): Record<string, number> {
  if (owner === 'operator' || maxSteps === 1) return { 'workflow-steps': maxSteps }
  return {
    'workflow-steps': maxSteps,
    [`workflow-steps/of/${owner}`]: Math.floor(maxSteps * 0.75),
    ...(maxSteps > 3 && { 'workflow-steps/others': maxSteps - 1 }),
  }
}

/** `maxSteps` is the host's limit on running steps. */
export function requestFor(
  launch: Launch,
  run: { task: Task; snapshot: Snapshot; maxSteps: number },
  extra: Pick<VisitOrigin, 'sub'> = {},
): TaskRequest {
  const { task, snapshot } = run
  const { key, step, visit, item, conversation } = launch
  const { concurrency } = snapshot.definition.workflow
  return {
    key,
    action: launch.action,
    title: launch.title,
    brief: briefOfStep(snapshot, launch.action),
    cwd: snapshot.cwd ?? undefined,
    context: conversation && `${snapshot.conversations}/${conversation}`,
    retry: launch.retry,
    timeout: launch.timeout,
    limits: {
      ...stepLimits(task.owner, run.maxSteps),
      ...(concurrency && { [`run/${task.id}`]: concurrency }),
    },
    labels: { [DEPTH]: String(Number(task.labels[DEPTH] ?? 0) + 1) },
    origin: { key, step, visit, item, ...extra } satisfies VisitOrigin,
  }
}

export function resultOf({ state, output, error }: Task): Result {
  if (state === 'completed') return { state, output }
  return state === 'failed' && error ? { state, error, output } : { state: 'canceled' }
}

/** A caller sees this, so it holds nothing of the step's input, output or error. */
export function statusOf({ step, visit, item }: VisitOrigin | Launch, settled?: Task): Progress {
  const state = settled?.state ?? 'started'
  const which = [visit > 1 && `visit ${visit}`, item !== undefined && `item ${item + 1}`]
  const name = which.some(Boolean) ? `${step} (${which.filter(Boolean).join(', ')})` : step
  const took = settled?.state === 'completed' ? ` in ${formatDuration(settled.activeMs)}` : ''
  return {
    type: 'status',
    text: `Step ${name} ${state}${took}`,
    parts: [{ data: { step, visit, item, state } }],
  }
}
