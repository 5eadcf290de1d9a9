import { valueAt } from '@dsh-errand/workflow-graph/edit'
import { ArrowLeft, Unlink } from 'lucide-react'
import { useOperation } from '../../../api/hooks.ts'
import { fieldsOf } from '../../../json.ts'
import { Button } from '../../../ui/button.tsx'
import { Loaded } from '../../../ui/feedback.tsx'
import { Spacer } from '../../../ui/layout.tsx'
import { arrowsOf } from '../canvas/arrows.ts'
import { useEditing } from '../draft/editing.ts'
import { t } from '../texts.ts'
import { ArrowForm } from './arrow.tsx'
import css from './inspector.module.css'
import { StepForm } from './step.tsx'
import { WorkflowForm } from './workflow.tsx'

/** The form for what is chosen on the canvas: an arrow, a step, or else the workflow itself. */
export function Inspector() {
  const { view, frozen, selection, select, edit } = useEditing()
  const schemas = useOperation(
    'workflows.schema',
    {},
    { follows: () => ({ topics: ['operations'] }) },
  )
  if (!view) return null
  const { steps } = view.workflow
  const step = steps.find(({ id }) => id === selection.step)
  const { link } = arrowsOf(view).find(({ id }) => id === selection.link) ?? {}

  function formOf(schema: object) {
    if (!view || !step)
      return view && <WorkflowForm workflow={view.workflow} schema={fieldsOf(schema)} />
    if (link) return <ArrowForm view={view} link={{ ...link, from: step.id }} />
    const ofStep = valueAt(fieldsOf(schema), ['properties', 'steps', 'additionalProperties'])
    // By its place, so that renaming it keeps the focus.
    return <StepForm key={steps.indexOf(step)} step={step} schema={fieldsOf(ofStep)} />
  }

  return (
    <>
      {step && (
        <div className={css.top}>
          <Button
            small
            variant="ghost"
            icon={ArrowLeft}
            onClick={() => select(link ? { step: step.id } : {})}
          >
            {link ? step.id : t('wholeWorkflow')}
          </Button>
          <Spacer />
          {link && (
            <Button
              small
              icon={Unlink}
              disabled={frozen}
              onClick={() => edit([{ op: 'disconnect', ...link }]) && select({ step: step.id })}
            >
              {t('disconnect')}
            </Button>
          )}
        </div>
      )}
      <fieldset disabled={frozen} className={css.form}>
        <Loaded query={schemas}>{formOf}</Loaded>
      </fieldset>
    </>
  )
}
