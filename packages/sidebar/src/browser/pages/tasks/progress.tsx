import { isFinished } from '@dsh-errand/plugin-kit'
import { useOffered, useOperation } from '../../api/hooks.ts'
import type { TaskSummary } from '../../api/operations/tasks.ts'
import { errorText } from '../../messages/translate.ts'
import { statusName, statusOf, toneOf } from '../../ui/status.tsx'
import css from './tasks.module.css'
import { t } from './texts.ts'

/** With more steps than this, one bar stands for them all. */
const MAX_SEGMENTS = 12

export function useSteps(run: string, enabled = true) {
  return useOperation(
    'runs.steps',
    { id: run },
    {
      enabled,
      follows: (found) => ({
        tasks: [run, ...(found?.steps ?? []).flatMap(({ task }) => task ?? [])],
      }),
    },
  )
}

/** How far a run has got and what it is doing, or for any other task, its state or its error. */
export function Progress({ task }: { task: TaskSummary }) {
  const running = useOffered()('runs.steps') && task.kind === 'workflow' && !isFinished(task)
  const steps = useSteps(task.id, running).data?.steps
  const status = statusOf(task)
  if (!running || !steps) {
    const reason = task.error ? errorText(task.error) : undefined
    return (
      <span className={css.progress}>
        <span title={reason}>{reason ?? statusName(status)}</span>
      </span>
    )
  }
  const done = steps.filter(({ state }) => state === 'completed').length
  const current = steps.flatMap((step) => (step.task ? step.name : []))
  const segments =
    steps.length > MAX_SEGMENTS
      ? [
          { tone: 'success', share: done },
          { tone: undefined, share: steps.length - done },
        ]
      : steps.map(({ state }) => ({ tone: state ? toneOf(state) : undefined, share: 1 }))
  return (
    <span className={css.progress}>
      <span role="img" aria-label={t('steps', { done, total: steps.length })} className={css.bar}>
        {segments.map(({ tone, share }, index) => (
          <i key={index} data-tone={tone} style={{ flexGrow: share }} />
        ))}
      </span>
      <span title={current.join(', ')}>
        {(status !== 'paused' && current.join(', ')) || statusName(status)}
      </span>
    </span>
  )
}
