import { codeOf, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { Executor, Outcome, Tasks, Turn } from '@dsh-errand/tasks'
import type { Telemetry } from '@dsh-errand/telemetry'
import { z } from 'zod'
import type { Conversations } from '../calls/conversations.ts'
import type { RemoteReport } from '../calls/report.ts'
import { RemoteError } from '../client/error.ts'
import { PLUGIN } from '../config.ts'
import type { RemoteRegistry } from '../remotes/registry.ts'
import { GIVE_UP, RESEND, restore } from './checkpoint.ts'
import { askOperator, awaitCatalog, checkLater, conclude, retryLater } from './outcomes.ts'
import { outgoingOf } from './outgoing.ts'
import { RemoteTurn, type TurnScope } from './remote-turn.ts'
import { a2aSettings, toolCallOf, type A2ASettings } from './settings.ts'

const STOP_MS = 8000

/** Cancels the remote task. If its id was never learnt, a remote that de-duplicates gives it. */
async function cancelRemote({ turn, state, remote, folder }: TurnScope): Promise<void> {
  const options = { signal: AbortSignal.timeout(STOP_MS), patience: STOP_MS / 2 }
  try {
    if (state.taskId) await remote.client.cancel(state.taskId, options)
    else if (state.unsent?.inDoubt) {
      const outgoing = await outgoingOf(turn, state, folder)
      await remote.client.send(outgoing, {
        ...options,
        repeated: true,
        cancel: AbortSignal.abort(),
      })
    }
  } catch (error) {
    if (codeOf(error) === 'remote-task-not-found') return
    report(
      PLUGIN,
      `task ${turn.task.id} may still be running at ${remote.name}: ${messageOf(error)}`,
    )
  }
}

async function run(scope: TurnScope): Promise<Outcome> {
  const { turn, state } = scope
  const startedAt = Date.now()
  const refused = turn.reply?.question.topic === RESEND && turn.reply.answer.choice === GIVE_UP
  const interrupted = state.unsent?.inDoubt && !refused && !toolCallOf(turn.task)
  try {
    const result = await new RemoteTurn(scope).run()
    return result ? await conclude(scope, result) : checkLater(state)
  } catch (error) {
    if (turn.signal.aborted) throw error
    if (interrupted && codeOf(error) === 'delivery-unknown') return askOperator(scope)
    try {
      return retryLater(scope, error, Date.now() - startedAt)
    } catch (fatal) {
      // A retry starts a new remote task, which must not run beside this one.
      if (state.taskId && !(toolCallOf(turn.task) && state.unsent)) await cancelRemote(scope)
      if (!refused || !isErrandError(fatal)) throw fatal
      throw new RemoteError(fatal.code, fatal.message)
    }
  }
}

/** The `a2a` executor: a task that a remote agent does. */
export function a2aExecutor(
  tasks: Tasks,
  registry: RemoteRegistry,
  conversations: Conversations,
  telemetry: () => Telemetry | undefined,
): Executor<A2ASettings> {
  return {
    kind: 'a2a',
    description: 'Sends a message to a remote agent and gives its answer.',
    settings: a2aSettings,
    output: z.json(),
    sample: ({ remote, full }) => {
      const text = `The answer of ${remote}.`
      const rest = { status: '', data: [], files: [], taskId: null, contextId: null }
      return full ? ({ state: 'completed', text, ...rest } satisfies RemoteReport) : text
    },
    repeatable: true,
    literalSettings: ['ask', 'full'],
    // The remote does the work. Were a slot held meanwhile, hosts that call each other could jam.
    takesSlot: false,
    stopTimeout: STOP_MS + 2000,
    async check({ settings: { remote } }) {
      try {
        if (remote !== undefined) await registry.find(remote)
        return []
      } catch (error) {
        if (!isErrandError(error)) throw error
        return [{ path: ['remote'], code: error.code, message: error.message }]
      }
    },
    async prepare({ settings, brief }) {
      const { name } = await registry.find(settings.remote)
      return {
        title: oneLine(`${name}: ${settings.message ?? brief.text}`),
        refs: { remote: name },
        keywords: [settings.message ?? ''],
      }
    },
    async run(turn: Turn<A2ASettings>) {
      const state = restore(turn)
      let remote
      try {
        remote = await registry.find(turn.settings.remote)
      } catch (error) {
        if (registry.catalog || codeOf(error) !== 'remote-not-found') throw error
        return awaitCatalog(turn, state, error)
      }
      // A host that records no spans passes its caller's context on as it came.
      const traceparent = telemetry()?.traceparentOf(turn.task) ?? turn.task.labels.traceparent
      const trace = { traceparent, tracestate: turn.task.labels.tracestate }
      const folder = tasks.folder(turn.task.root)
      const scope = { turn, state, remote, conversations, folder, trace }
      if (turn.reason !== 'stopping') return run(scope)
      await cancelRemote(scope)
      return { status: 'completed', output: null }
    },
  }
}
