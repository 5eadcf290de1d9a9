import {
  ArrowDownLeft,
  ArrowUpRight,
  Bot,
  Box,
  Clock,
  Hourglass,
  SquareTerminal,
  User,
  Workflow,
  type LucideIcon,
} from 'lucide-react'
import type { TaskSummary } from '../../api/operations/tasks.ts'
import css from './tasks.module.css'
import { t } from './texts.ts'

const ICONS = new Map<string, LucideIcon>([
  ['agent', Bot],
  ['shell', SquareTerminal],
  ['human', User],
  ['a2a', ArrowUpRight],
  ['workflow', Workflow],
  ['wait', Hourglass],
])

export const kindName = (kind: string): string => t.find(`kind.${kind}`) ?? kind

/** The test console and callers with no token are recorded under names that no peer can have. */
export const peerName = (peer = ''): string => t.find(`peer.${peer}`) ?? peer

function sourceOf({ kind, labels, refs, parent }: TaskSummary): [LucideIcon, string] {
  // Labels are inherited, so they say where a root came from and nothing of its steps.
  const { endpoint, peer, schedule } = parent === null ? labels : {}
  if (endpoint) return [ArrowDownLeft, `${peerName(peer)} → ${endpoint}`]
  if (schedule) return [Clock, schedule]
  return [ICONS.get(kind) ?? Box, refs.workflow ?? refs.remote ?? kindName(kind)]
}

/** Where a task came from, or else what does it. */
export function Source({ task }: { task: TaskSummary }) {
  const [Icon, name] = sourceOf(task)
  return (
    <span className={css.source}>
      <Icon />
      <span title={name}>{name}</span>
    </span>
  )
}
