/** The workflows that a directory sees, run as the operator's through the host's operations. */
import { randomUUID } from 'node:crypto'
import { ErrandError, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import type { JsonObject, LoggedEvent, Task } from '@dsh-errand/tasks'
import type { TaskBackend, TaskWithQuestions } from '../backend.ts'

/** A host whose operations can be called. */
export interface Operations {
  call<Output>(operation: string, input: unknown, signal?: AbortSignal): Promise<Output>
  /** Sees to it that some process runs the task's tree. */
  adopt(id: string): Promise<void>
}

type Listed = { id: string; name: string; description: string; inputSchema: JsonObject | null }
type Page = { task: Task; events: LoggedEvent[] }

/** What a run that a model started is known by, and is held to. */
const BY_MODEL = 'model'

const CANCEL_WAIT_MS = 15_000

export function workflowsBackend(host: Operations, cwd: string, version: string): TaskBackend {
  async function status(id: string): Promise<TaskWithQuestions> {
    const { task, questions } = await host.call<TaskWithQuestions>('tasks.get', {
      id,
      treeLimit: 0,
    })
    if (task.owner !== 'operator' || task.parent !== null || task.labels.startedBy !== BY_MODEL) {
      throw new ErrandError('task-not-found', `There is no task "${id}" that a model started.`)
    }
    if (!isFinished(task)) await host.adopt(id)
    return { task, questions }
  }

  async function* watch({ id }: Task, from: number, signal: AbortSignal) {
    for (let after = from; !signal.aborted;) {
      const page = await host
        .call<Page>('tasks.wait', { id, after }, signal)
        .catch((error: unknown) => {
          if (!signal.aborted) throw error
        })
      if (!page) return
      yield* page.events
      after = page.events.at(-1)?.seq ?? after
      if (isFinished(page.task) && after >= page.task.seq) return
      // The host that ran it may have stopped since.
      if (page.events.length === 0) await host.adopt(id)
    }
  }

  return {
    about: { name: 'errand', version, description: `Runs the saved workflows of ${cwd}.` },
    isOperators: true,
    isShared: false,
    explain: messageOf,
    status,
    watch,

    async skills() {
      const { workflows } = await host.call<{ workflows: Listed[] }>('workflows.list', { cwd })
      return workflows.flatMap(({ id, name, description, inputSchema: input }) =>
        input ? { id, name, description, input } : [],
      )
    },

    async start({ skill: { id }, brief, inputs, key = randomUUID(), labels }) {
      const { run } = await host.call<{ run: { id: string } }>('runs.start', {
        id,
        cwd,
        brief,
        inputs,
        key: `mcp/${cwd}/${key}`,
        labels: { ...labels, startedBy: BY_MODEL },
      })
      return run.id
    },

    outcome: async ({ output, error, refs }) => ({
      output,
      error: error ? { code: error.code, message: error.message } : undefined,
      branch: refs.branch,
      artifacts: [],
    }),

    async events({ id, seq }, after) {
      return (await host.call<Page>('tasks.events', { id, after, until: seq })).events
    },

    async answer({ id }, answer) {
      await host.call('tasks.answer', { id, ...answer })
    },

    async cancel(id) {
      const { task } = await status(id)
      await host.call('tasks.cancel', { id })
      await Array.fromAsync(watch(task, task.seq, AbortSignal.timeout(CANCEL_WAIT_MS)))
    },
  }
}
