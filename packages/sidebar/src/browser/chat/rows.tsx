import type { Json } from '@dsh-errand/tasks'
import { ChevronRight } from 'lucide-react'
import { useEffect } from 'react'
import { useOffered, useOperation } from '../api/hooks.ts'
import type { TaskSummary } from '../api/operations/tasks.ts'
import { background } from '../background.ts'
import { fieldsOf, textOf } from '../json.ts'
import { Elapsed } from '../pages/tasks/elapsed.tsx'
import { Progress } from '../pages/tasks/progress.tsx'
import { Source } from '../pages/tasks/source.tsx'
import { link } from '../route.ts'
import { Disclosure } from '../ui/disclosure.tsx'
import { Muted } from '../ui/layout.tsx'
import { StatusIcon, statusOf } from '../ui/status.tsx'
import { Code } from '../ui/text/code.tsx'
import css from './rows.module.css'
import { taskIn } from './task-in.ts'
import { t } from './texts.ts'

/** What DSH gives the view of a tool's call. It has `content` once the call has ended. */
export interface ToolProps {
  toolName: string
  callId: string
  block: {
    time: number
    callTime?: number | null
    argsRaw?: string
    content?: { text?: string }[]
    meta?: Json
  }
}

interface CommandProps {
  node: { commandId: string; time: number; name: string | null; outcome: { text?: string } | null }
}

interface ChatCall {
  /** Its task's id, where its answer gave that. */
  task?: string
  /** DSH's id of the call, which its task has as a label. */
  id: string
  kind: 'a2a' | 'workflow'
  since: number
  ended: boolean
}

function useCalledTask({ task, id, kind, since, ended }: ChatCall): TaskSummary | undefined {
  const offered = useOffered()('tasks.get')
  const named = useOperation(
    'tasks.get',
    { id: task ?? '', treeLimit: 0 },
    { enabled: offered && Boolean(task) },
  )
  const own = (found: { tasks: TaskSummary[] } | undefined) =>
    found?.tasks.find(({ labels }) => labels.chatCall === id)
  const recent = useOperation(
    'tasks.list',
    { kind, changedSince: since, archived: 'both' },
    {
      enabled: offered && !task,
      follows(found) {
        const known = own(found)
        return { tasks: known ? [known.id] : ended ? [] : 'all' }
      },
    },
  )
  // A call can end before the feed has told of its task.
  const { refetch } = recent
  useEffect(() => {
    if (offered && ended && !task) background(refetch())
  }, [offered, ended, task, refetch])
  return named.error ? undefined : (named.data?.task ?? own(recent.data))
}

function TaskCard({ task }: { task: TaskSummary }) {
  return (
    <a href={link(['tasks', task.id])} className={css.card}>
      <StatusIcon status={statusOf(task)} />
      <span className={css.text}>
        <strong title={task.title}>{task.title}</strong>
        <span className={css.facts}>
          <Source task={task} />
          <Progress task={task} />
        </span>
      </span>
      <Elapsed task={task} />
      <ChevronRight />
    </a>
  )
}

/** Without a task, as when the call was refused, what it said is shown at once. */
function CallRow({
  call,
  title,
  said,
  folded,
}: {
  call: ChatCall
  title: string
  said: string
  folded: boolean
}) {
  const task = useCalledTask(call)
  const text = said && <Code text={said} />
  return (
    <div className={css.row}>
      {task ? <TaskCard task={task} /> : <Muted>{title}</Muted>}
      {task && text && folded ? <Disclosure title={t('details')}>{text}</Disclosure> : text}
    </div>
  )
}

export function ToolRow({ toolName, callId: id, block }: ToolProps) {
  const kind = toolName.startsWith('a2a') ? 'a2a' : 'workflow'
  const said = block.content?.map(({ text = '' }) => text).join('\n') ?? ''
  const task = kind === 'a2a' ? textOf(fieldsOf(block.meta).task) : taskIn(said || block.argsRaw)
  const call = {
    task,
    id,
    kind,
    since: block.callTime ?? block.time,
    ended: 'content' in block,
  } as const
  return <CallRow folded call={call} title={`${t(kind)} · ${toolName}`} said={said} />
}

/** DSH keeps no arguments of Errand's commands, since they may hold a token. */
export function CommandRow({ node: { commandId: id, time, name, outcome } }: CommandProps) {
  const said = outcome?.text ?? ''
  const flow = name === 'flow'
  const call = {
    task: flow ? taskIn(said) : undefined,
    id,
    kind: flow ? 'workflow' : 'a2a',
    since: time,
    ended: outcome !== null,
  } as const
  return (
    <CallRow folded={flow && !said.includes('\n')} call={call} title={`/${name}`} said={said} />
  )
}
