/** A workflow's steps as the boxes that the canvas draws. */
import type { Problem } from '@dsh-errand/workflow-graph'
import type { Outline } from '@dsh-errand/workflow-graph/edit'
import { CircleHelp } from 'lucide-react'
import type { GraphStep } from '../../../graph/elements.tsx'
import { TERMINALS } from '../../../graph/layout.ts'
import { Badge } from '../../../ui/feedback.tsx'
import type { DryRunResult } from '../api.ts'
import { ProblemIcon, stepOf } from '../notices.tsx'
import { t } from '../texts.ts'
import { missingNode } from './arrows.ts'
import { appearanceOf } from './kinds.ts'

interface Marks {
  problems: Problem[]
  /** The steps that the assistant has just changed. */
  changed: string[]
  dryRun: DryRunResult | undefined
}

function markOf(
  id: string,
  { problems, changed, dryRun }: Marks,
): Pick<GraphStep, 'tone' | 'mark'> {
  const own = problems.filter((problem) => stepOf(problem) === id)
  const error = own.find(({ severity }) => severity === 'error')
  const order =
    dryRun?.visits.flatMap(({ step, item }, index) => (step === id && !item ? index + 1 : [])) ?? []
  if (error) return { tone: 'danger', mark: <ProblemIcon problem={error} /> }
  if (order.length > 0) {
    const text = order.slice(0, 2).join(', ') + (order.length > 2 ? '…' : '')
    return { tone: 'success', mark: <Badge tone="success">{text}</Badge> }
  }
  if (changed.includes(id))
    return { tone: 'accent', mark: <Badge tone="accent">{t('changed')}</Badge> }
  return own[0] ? { tone: 'warning', mark: <ProblemIcon problem={own[0]} /> } : {}
}

export function boxesOf({ workflow, dangling }: Outline, marks: Marks): GraphStep[] {
  const { steps, finally: cleanup } = workflow
  const boxes = steps.map(({ id, name, action, forEach }): GraphStep => {
    const { Icon, name: kind } = appearanceOf(action?.kind)
    const detail = [name ? id : kind, forEach && t('eachItem'), id === cleanup && t('atTheEnd')]
    return {
      id,
      title: name || id,
      detail: detail.filter(Boolean).join(' · '),
      icon: <Icon />,
      ...markOf(id, marks),
    }
  })
  const missing = [...new Set(dangling.map(({ to }) => to))].map((name): GraphStep => ({
    id: missingNode(name),
    title: name,
    detail: t('step.missing'),
    icon: <CircleHelp />,
    tone: 'danger',
  }))
  return [
    { id: TERMINALS.start, title: t('start') },
    ...boxes,
    ...missing,
    { id: TERMINALS.end, title: t('end') },
  ]
}
