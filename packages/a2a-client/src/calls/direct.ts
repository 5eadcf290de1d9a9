import { messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { A2AClient, FollowOptions } from '../client/client.ts'
import type { Result } from '../client/result.ts'
import type { Update } from '../client/tracker.ts'
import { hopsAfter } from '../executor/outgoing.ts'
import { PLUGIN } from '../plugin.ts'
import type { Call, CallMessage } from './call.ts'
import { readFiles } from './files-out.ts'
import { stillWorking, toReport, type Report } from './report.ts'

type Request = (client: A2AClient, options: FollowOptions) => Promise<Result>

/** Waits on a request for as long as the caller stays, and from then on only until it has a task. */
async function stay(call: Call, stop: FollowOptions, request: Request): Promise<Report> {
  const { remote, cwd, waitMs } = call
  const over = new AbortController()
  const startedAt = Date.now()
  let timer: NodeJS.Timeout | undefined
  let last: Update | undefined
  function onUpdate(update: Update): void {
    last = update
    if (waitMs === undefined) return
    timer ??= setTimeout(() => over.abort(), Math.max(0, startedAt + waitMs - Date.now()))
  }
  const signal = AbortSignal.any([over.signal, ...(stop.signal ? [stop.signal] : [])])
  try {
    const result = await remote.use((client) => request(client, { ...stop, signal, onUpdate }))
    const saving = AbortSignal.any([call.signal, call.unloaded])
    saving.throwIfAborted()
    return await toReport(result, { client: remote.client, cwd, signal: saving })
  } catch (error) {
    if (last && error === over.signal.reason)
      return stillWorking(last.taskId, last.contextId, last.status)
    throw error
  } finally {
    clearTimeout(timer)
  }
}

/** A call that lives only in this process. Nobody could reattach to it, so it never outlasts us. */
export async function sendDirectly(call: Call, message: CallMessage): Promise<Report> {
  const { remote, turn } = call
  const cancel = AbortSignal.any([call.signal, call.unloaded])
  const outgoing = {
    ...message,
    files: await readFiles(message.files),
    metadata: hopsAfter(turn?.task),
  }
  let taken: string | undefined
  try {
    return await stay(call, { cancel }, (client, options) =>
      client.send(outgoing, {
        ...options,
        onUpdate: (update) => {
          taken = update.taskId
          return options.onUpdate?.(update)
        },
      }),
    )
  } catch (error) {
    if (taken && !cancel.aborted) {
      await remote.client.cancel(taken, { signal: cancel, patience: 0 }).catch((cause: unknown) => {
        report(PLUGIN, `task ${taken} may still be running at ${remote.name}: ${messageOf(cause)}`)
      })
    }
    throw error
  }
}

/** Waits for a remote task that an earlier call left working. `cancel` aborts to cancel it. */
export function followDirectly(call: Call, taskId: string, stop: FollowOptions): Promise<Report> {
  return stay(call, stop, (client, options) => client.follow(taskId, options))
}
