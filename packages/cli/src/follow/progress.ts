/** Shows what the tasks of a tree do, as they do it. */
import { formatDuration, isFinished } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { LoggedEvent, Task } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { Cli } from '../cli.ts'
import type { HostClient } from '../host/host.ts'
import { errorText } from '../task-text.ts'

export interface ProgressOptions {
  cli: Cli
  host: HostClient
  /** What happened before this time is not shown again. */
  since: number
  /** Stops the waiting. What has happened by then is still shown. */
  signal: AbortSignal
}

const toolCall = z.object({ tool: z.string(), state: z.literal('started') })

const revisit = z.object({ visit: z.int().min(2) })

function nameOf({ title, kind, origin }: Task): string {
  const visit = revisit.safeParse(origin).data?.visit
  return oneLine(title || kind, 40) + (visit ? ` #${visit}` : '')
}

function show(cli: Cli, task: Task, name: string, { event }: LoggedEvent): void {
  const line = (text: string) => cli.note(`  ${name}: ${oneLine(text, 500)}`)
  switch (event.type) {
    case 'text':
    case 'log':
      return cli.progress(`  ${name} | `, event.text)
    case 'status':
      // A run tells its caller of each step, which is shown here from the step's own log.
      return task.kind === 'workflow' && event.parts ? undefined : line(event.text)
    case 'retry':
      return line(`${errorText(event)} Attempt ${event.attempt} follows.`)
    case 'recovered':
      return line('going on after an interruption')
    case 'note': {
      const call = event.name === 'agent/tool' ? toolCall.safeParse(event.data).data : undefined
      return call && line(`using ${call.tool}`)
    }
    case 'state': {
      const took = formatDuration(task.activeMs)
      if (event.state === 'completed') cli.note(`✓ ${name} (${took})`)
      if (event.state === 'canceled') cli.note(`✗ ${name} was canceled`)
      if (event.state === 'failed') cli.note(`✗ ${name} failed: ${errorText(task)}`)
      return
    }
    default:
  }
}

/** The next events, or once the signal has aborted, those that there are. */
async function nextEvents({ host, signal }: ProgressOptions, id: string, after: number) {
  type Page = { task: Task; events: LoggedEvent[] }
  try {
    return { ...(await host.call<Page>('tasks.wait', { id, after }, signal)), last: false }
  } catch (error) {
    if (!signal.aborted) throw error
    return { ...(await host.call<Page>('tasks.wait', { id, after, timeout: '0s' })), last: true }
  }
}

/** Resolves when the task and its descendants have finished, or the signal has aborted. */
export async function showProgress(
  options: ProgressOptions,
  id: string,
  parent?: string,
): Promise<void> {
  const { cli, since } = options
  const children = new Map<string, Promise<void>>()
  for (let after = 0, done = false; !done;) {
    const { task, events, last } = await nextEvents(options, id, after)
    if (isFinished(task) && task.changedAt < since) return
    const name = (parent ?? '') + nameOf(task)
    if (after === 0 && events.length > 0 && task.createdAt >= since) cli.note(`▶ ${name}`)
    for (const logged of events) {
      const { event } = logged
      if (event.type !== 'child') {
        if (logged.at >= since) show(cli, task, name, logged)
      } else if (isFinished(event)) {
        // A step's last lines come before those of whatever its end sets off.
        await children.get(event.task)
        children.delete(event.task)
      } else if (!children.has(event.task)) {
        const child = showProgress(options, event.task, parent === undefined ? '' : `${name} / `)
        // A failure is taken up where the child is awaited.
        child.catch(() => {})
        children.set(event.task, child)
      }
    }
    after = events.at(-1)?.seq ?? after
    done = after >= task.seq && (last || isFinished(task))
  }
  await Promise.all(children.values())
}
