import { isTerminal, type StreamResponse, type TaskState } from '@dsh-errand/a2a-protocol'
import type { Tasks } from '@dsh-errand/tasks'
import type { TaskView } from '@dsh-errand/endpoints/internal'

/** One event of a stream. */
export interface Frame {
  event: StreamResponse
  /** A position that the stream can be taken up from, once this frame has arrived. */
  seq?: number
  final?: boolean
}

/** Whether a request is over once its task is in this state. */
type StopCondition = (state: TaskState) => boolean

/** Credentials come out of band, so a stream stays open at `AUTH_REQUIRED`. */
export const stopsOrNeedsInput: StopCondition = (state) =>
  isTerminal(state) || state === 'TASK_STATE_INPUT_REQUIRED'

/** A snapshot, and then every later update. It reads the log only as fast as it is read itself. */
export async function* stream(
  tasks: Tasks,
  view: TaskView,
  options: { until: StopCondition; signal: AbortSignal; historyLength?: number },
): AsyncGenerator<Frame> {
  const { until, signal, historyLength } = options
  yield { event: { task: await view.snapshot(historyLength) }, seq: view.seq }
  if (until(view.state)) return
  view.forget()
  const { events } = await tasks.watch(view.task.id, { after: view.seq, signal })
  for await (const logged of events) {
    const updates = await view.apply(logged)
    const final = until(view.state)
    for (const event of updates) {
      yield event === updates.at(-1) ? { event, seq: logged.seq, final } : { event }
    }
    if (final) return
  }
}
