import { messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { A2AClient, FollowOptions } from '../client/client.ts'
import type { Result } from '../client/result.ts'
import type { Update } from '../client/task/tracker.ts'
import { PLUGIN } from '../config.ts'
import { hopsAfter } from '../executor/outgoing.ts'
import type { RemoteCall, CallMessage } from './call.ts'
import { readFiles } from './files-out.ts'
import { stillWorking, toReport, type RemoteReport } from './report.ts'

type Ask = (client: A2AClient, options: FollowOptions) => Promise<Result>

/** Waits for the reply. Once `waitMs` has passed and there is a task, reports that as still working. */
async function awaitReply(
  call: RemoteCall,
  stop: FollowOptions,
  request: Ask,
): Promise<RemoteReport> {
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
    call.stopped.throwIfAborted()
    return await toReport(result, { client: remote.client, cwd, signal: call.stopped })
  } catch (error) {
    if (last && error === over.signal.reason)
      return stillWorking(last.taskId, last.contextId, last.status)
    throw error
  } finally {
    clearTimeout(timer)
  }
}

/** A call that lives only in this process. Nobody could reattach to it, so it never outlasts us. */
export async function sendDirectly(call: RemoteCall, message: CallMessage): Promise<RemoteReport> {
  const { remote, turn, stopped: cancel } = call
  const outgoing = {
    ...message,
    files: await readFiles(message.files),
    metadata: hopsAfter(turn?.task),
  }
  let taken: string | undefined
  try {
    return await awaitReply(call, { cancel }, (client, options) =>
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
export function followDirectly(
  call: RemoteCall,
  taskId: string,
  stop: FollowOptions,
): Promise<RemoteReport> {
  return awaitReply(call, stop, (client, options) => client.follow(taskId, options))
}
