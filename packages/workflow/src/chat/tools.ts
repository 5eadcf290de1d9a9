/** Tools for models. None of them answers a question: a run that a model starts has no caller. */
import type { Context } from '@deepseek-ai/cordis'
import { defineTool } from '@dsh-errand/commands'
import type {} from '@dsh-errand/executor-agent'
import { ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import type { Task, Tasks, Turn } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { Workflows } from '../service.ts'
import { BY_MODEL } from '../start/privileges.ts'
import { describeRun } from './status.ts'

const wait = z
  .int()
  .min(0)
  .max(3600)
  .default(300)
  .describe('The most seconds to wait for the run to end. 0 returns at once.')

export function workflowTools(ctx: Context, workflows: Workflows, tasks: Tasks) {
  const turnOf = (session: string | undefined) =>
    session === undefined ? undefined : ctx.get('errandAgents')?.turnOf(session)

  /** Until it ends, the time is up or, in chat, it has a question to tell the person about. */
  async function watch(id: string, inChat: boolean, signal: AbortSignal): Promise<void> {
    const { task, events } = await tasks.watch(id, { signal })
    if (isFinished(task) || (inChat && (task.waitingOn || task.paused))) return
    for await (const { event } of events) if (inChat && event.type === 'question') return
  }

  async function follow(run: Task, seconds: number, turn: Turn | undefined, signal: AbortSignal) {
    if (seconds > 0) {
      const watching = watch(
        run.id,
        !turn,
        AbortSignal.any([signal, AbortSignal.timeout(seconds * 1000)]),
      )
      await (turn ? turn.park(watching) : watching)
    }
    const task = (await tasks.get(run.id)) ?? run
    const status = await describeRun(workflows, tasks, task)
    if (isFinished(task)) return status
    if (turn)
      return `${status}\n\nIt goes on, and is canceled if you finish first. Follow it again.`
    return task.waitingOn
      ? `${status}\n\nOnly the person can answer. Tell them to type: /flow answer ${task.id} <answer>`
      : `${status}\n\nIt goes on in the background.`
  }

  return [
    defineTool({
      name: 'errand_list_workflows',
      description:
        'Lists the saved workflows that errand_start_workflow can run, with their inputs.',
      input: z.object({}),
      async run(_, { cwd }) {
        const usable = (await workflows.list({ cwd })).filter(({ inputSchema }) => inputSchema)
        return JSON.stringify(
          usable.map(({ id, name, description, inputSchema: inputs }) => ({
            id,
            name,
            description,
            inputs,
          })),
        )
      },
    }),
    defineTool({
      name: 'errand_start_workflow',
      description: 'Starts a saved workflow in the current directory, and waits for its result.',
      input: z.object({
        id: z.string().min(1).describe('From errand_list_workflows.'),
        brief: z.string().default('').describe('What the run is to do, in full.'),
        inputs: z.record(z.string(), z.json()).default({}).describe('Values for its inputs.'),
        wait,
      }),
      async run({ id, brief, inputs, wait: seconds }, { sessionId, callId, cwd, signal }) {
        const turn = turnOf(sessionId)
        const request = {
          action: { workflow: { id } },
          brief: { text: brief, data: inputs },
          key: `tool/${sessionId}/${callId}`,
          labels: { ...BY_MODEL, chatCall: callId },
        }
        const run = turn
          ? await turn.startChild(request)
          : (await tasks.start({ ...request, cwd })).task
        return follow(run, seconds, turn, signal)
      },
    }),
    defineTool({
      name: 'errand_follow_run',
      description: "Waits for a workflow's run, and gives its state, its steps and its result.",
      input: z.object({ run: z.string().min(1).describe("The run's id."), wait }),
      async run({ run: id, wait: seconds }, { sessionId, signal }) {
        const turn = turnOf(sessionId)
        const run = await tasks.get(id)
        const isOwn = turn ? run?.parent === turn.task.id : run?.owner === 'operator'
        if (run?.kind === 'workflow' && isOwn) return follow(run, seconds, turn, signal)
        throw new ErrandError('run-not-found', `There is no run ${id} for you to follow.`)
      },
    }),
  ]
}
