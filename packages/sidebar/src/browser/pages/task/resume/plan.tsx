import type { Plan } from '@dsh-errand/workflow'
import { useOperation } from '../../../api/hooks.ts'
import type { Rerun } from '../../../api/operations/runs.ts'
import { Problem } from '../../../ui/feedback.tsx'
import { Facts } from '../../../ui/layout.tsx'
import { t } from '../texts.ts'

const onFiles = () => ({ topics: ['workflows'] })

/** The files that have been edited since the run began. Undefined until that is known. */
export function useEditedFiles(id: string, enabled = true): string[] | undefined {
  const options = { enabled, fresh: true, follows: onFiles }
  return useOperation('runs.edited-files', { id }, options).data?.files
}

/** What taking up a run would keep and run, or the `problem` that stops it. */
export function usePlan(request: Rerun) {
  const options = { keepPrevious: true, fresh: true, follows: onFiles }
  const { data: plan, error } = useOperation('runs.preview', request, options)
  return { plan, problem: error ?? plan?.error }
}

export function PlanView({ plan, problem }: { plan?: Plan; problem?: { message: string } }) {
  if (!plan || problem) return <Problem error={problem} />
  const parts = ['kept', 'first', 'later'] as const
  return <Facts facts={parts.map((part) => [t(`plan.${part}`), plan[part].join(', ')])} />
}
