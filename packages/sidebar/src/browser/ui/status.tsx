import { isFinished } from '@dsh-errand/plugin-kit'
import type { TaskState } from '@dsh-errand/tasks'
import {
  Circle,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleQuestionMark,
  CircleSlash,
  CircleX,
  LoaderCircle,
  type LucideIcon,
} from 'lucide-react'
import { Badge, type Tone } from './feedback.tsx'
import css from './status.module.css'
import { t } from './texts.ts'

/** A task's state as people see it. `pending` is for a step that no run has reached. */
export type Status = TaskState | 'paused' | 'pending'

const APPEARANCES: Record<Status, [LucideIcon, Tone]> = {
  pending: [Circle, 'neutral'],
  queued: [CircleDashed, 'neutral'],
  working: [LoaderCircle, 'accent'],
  'input-required': [CircleQuestionMark, 'warning'],
  paused: [CirclePause, 'neutral'],
  completed: [CircleCheck, 'success'],
  failed: [CircleX, 'danger'],
  canceled: [CircleSlash, 'neutral'],
}

export function statusOf(task: { state: TaskState; paused?: boolean }): Status {
  return task.paused && !isFinished(task) ? 'paused' : task.state
}

export const toneOf = (status: Status): Tone => APPEARANCES[status][1]

export const statusName = (status: Status): string => t(status)

/** With `still`, it does not turn while working. */
export function StatusIcon({ status, still }: { status: Status; still?: boolean }) {
  const [Icon, tone] = APPEARANCES[status]
  return (
    <span
      role="img"
      aria-label={t(status)}
      title={t(status)}
      data-tone={tone}
      data-status={still ? undefined : status}
      className={css.icon}
    >
      <Icon />
    </span>
  )
}

export function StatusBadge({ status }: { status: Status }) {
  return <Badge tone={toneOf(status)}>{t(status)}</Badge>
}
