import type { RunDetail } from '../../../api/operations/runs.ts'
import { GraphView } from '../../../graph/graph-view.tsx'
import { linksOf } from '../../../graph/links.ts'
import { StatusIcon, toneOf } from '../../../ui/status.tsx'
import { useSteps } from '../../tasks/progress.tsx'
import { kindName } from '../../tasks/source.tsx'
import { t } from '../texts.ts'

interface Props {
  run: RunDetail
  selected: string | undefined
  onSelect: (step: string) => void
}

/** The workflow as the run has it, with each step in the colour of its latest visit. */
export function RunGraph({ run: { id, graph }, ...selection }: Props) {
  const states = new Map(useSteps(id).data?.steps.map((step) => [step.id, step.state]))
  const steps = graph.steps.map((step) => {
    const status = states.get(step.id) ?? 'pending'
    return {
      id: step.id,
      title: step.name ?? step.id,
      detail: step.action ? kindName(step.action.kind) : t('route'),
      icon: <StatusIcon status={status} />,
      tone: toneOf(status),
    }
  })
  return <GraphView label={t('graph')} steps={steps} links={linksOf(graph.steps)} {...selection} />
}
