import type { Task } from '@dsh-errand/tasks'
import { useState, type ReactNode } from 'react'
import type { RunDetail } from '../../../api/operations/runs.ts'
import { CopyButton } from '../../../ui/button.tsx'
import { Section } from '../../../ui/layout.tsx'
import { Clamp } from '../../../ui/text/clamp.tsx'
import { Value } from '../../../ui/text/value.tsx'
import { isResumable } from '../resume/history.ts'
import { ResumeNotices } from '../resume/resume.tsx'
import css from '../task.module.css'
import { t } from '../texts.ts'
import { BriefSection } from '../work/brief.tsx'
import { Failure } from '../work/failure.tsx'
import { RunGraph } from './graph.tsx'
import { Timeline, type StepSelection } from './timeline.tsx'

/** The graph beside the timeline. `children` go above the rest: what waits for an answer. */
export function RunOverview({
  task,
  run,
  children,
}: {
  task: Task
  run: RunDetail
  children: ReactNode
}) {
  const [chosen, setChosen] = useState<StepSelection>()
  const { output, error } = task
  const isRoot = task.parent === null
  const files = run.files.map((name, index) => ({ name, path: run.filePaths[index] ?? undefined }))
  return (
    <div className={css.split}>
      <div className={css.graph}>
        <RunGraph run={run} selected={chosen?.step} onSelect={(step) => setChosen({ step })} />
      </div>
      <div data-scroll="run" className={css.column}>
        {children}
        {error && <Failure error={error} resumable={isRoot && isResumable(run)} />}
        {isRoot && <ResumeNotices run={run} />}
        {output !== null && (
          <Section
            title={t('result')}
            actions={
              typeof output === 'string' && <CopyButton text={output} label={t('copyOutput')} />
            }
          >
            <Clamp height={280}>
              <Value value={output} />
            </Clamp>
          </Section>
        )}
        <BriefSection task={task.id} brief={{ text: task.brief.text, data: run.inputs, files }} />
        <Timeline run={run} chosen={chosen} canRerun={isRoot} />
      </div>
    </div>
  )
}
