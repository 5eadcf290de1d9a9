import type { UseQueryResult } from '@tanstack/react-query'
import { useOffered, useOperation } from '../api/hooks.ts'
import type { TitledQuestion } from '../api/operations/tasks.ts'
import css from './launcher.module.css'
import { t } from './texts.ts'

/** The inbox shows this many at once, oldest first. */
export const MAX_WAITING = 100

export function useWaiting(): UseQueryResult<{ questions: TitledQuestion[] }> {
  const enabled = useOffered()('tasks.questions')
  return useOperation('tasks.questions', { audience: 'operator', limit: MAX_WAITING }, { enabled })
}

export function WaitingCount() {
  const count = useWaiting().data?.questions.length ?? 0
  if (count === 0) return null
  const shown = count < MAX_WAITING ? count : `${MAX_WAITING - 1}+`
  return (
    <span role="img" aria-label={t('waiting', { count: shown })} className={css.count}>
      {shown}
    </span>
  )
}
