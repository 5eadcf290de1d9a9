/** Between the interpreter's launches and results, and the core's tasks. */
import { formatDuration } from '@dsh-errand/plugin-kit'
import type { Progress, Task, TaskRequest } from '@dsh-errand/tasks'
import type { Launch, Result, Step } from '@dsh-errand/workflow-graph'
import type { VisitOrigin } from '../runs/origin.ts'
import type { RunTurn } from './run-turn.ts'
import { briefOfStep } from './workspace.ts'

/** A checkout's `setup` command, run as if it were a step. No step can have this name. */
export const SETUP = { key: '(setup)', step: '(setup)', visit: 1, title: 'Set up the checkout' }

/**
 * No step is interrupted to make room. So an owner other than the operator may run at most three
 * quarters of `maxSteps`. From four up, all such owners together leave one place for the operator.
 */
function stepLimits(owner: string, maxSteps: number): Record<string, number> {
  if (owner === 'operator' || maxSteps === 1) return { 'workflow-steps': maxSteps }
  return {
    'workflow-steps': maxSteps,
    [`workflow-steps/of/${owner}`]: Math.floor(maxSteps * 0.75),
    ...(maxSteps > 3 && { 'workflow-steps/others': maxSteps - 1 }),
  }
}

/** An item that queues has had its budget check. So under a budget, none is started only to queue. */
export function maxItemsOf({ action }: Step, { tasks, turn, graph, maxSteps }: RunTurn): number {
  const executor = tasks.executors().find(({ kind }) => kind === action?.kind)
  if (executor?.takesSlot === false) return Infinity
  const limits = Object.values(stepLimits(turn.task.owner, maxSteps))
  return Math.min(graph.workflow.concurrency ?? Infinity, ...limits)
}

export function requestFor(
  launch: Launch,
  { turn: { task }, snapshot, maxSteps }: RunTurn,
  sub?: VisitOrigin['sub'],
): TaskRequest {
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
      ...stepLimits(task.owner, maxSteps),
      ...(concurrency && { [`run/${task.id}`]: concurrency }),
    },
    labels: { workflowDepth: String(Number(task.labels.workflowDepth ?? 0) + 1) },
    origin: { key, step, visit, item, sub } satisfies VisitOrigin,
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
