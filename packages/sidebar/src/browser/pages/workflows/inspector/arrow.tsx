/** The form for one arrow that leaves a step. */
import {
  outline,
  setArrowCondition,
  type Edit,
  type Link,
  type Outline,
} from '@dsh-errand/workflow-graph/edit'
import { useState } from 'react'
import { Choice, Field } from '../../../ui/form/form.tsx'
import { arrowId } from '../canvas/arrows.ts'
import { useEditing } from '../draft/editing.ts'
import { useUnapplied } from '../draft/unapplied.ts'
import { t } from '../texts.ts'
import { useHint } from './binding.tsx'
import { TextControl } from './controls/controls.tsx'
import css from './inspector.module.css'

export function ArrowForm({ view, link }: { view: Outline; link: Link & { from: string } }) {
  const { store, edit, select } = useEditing()
  const { from, to, route, onError } = link
  // An arrow whose condition is being retyped keeps its place among the routes.
  const [isCleared, setCleared] = useState(false)
  const path = ['steps', from, 'routes', route ?? -1, 'if']
  const canFail = view.workflow.steps.some(({ id, action }) => id === from && action)

  function change(edits: Edit[], result: Link, typing?: string): boolean {
    const isMade = edit(edits, typing)
    const after = isMade && outline(store.get().history.text)
    if (after) select({ step: from, link: arrowId(after, result) })
    return isMade
  }

  function setCondition(condition: string | undefined): boolean {
    setCleared(false)
    const drawn = setArrowCondition(view, link, condition)
    return change(drawn.edits, drawn.link, `${from} → ${to}`)
  }

  function setOnError(on: boolean): void {
    const result = { from, to, onError: on }
    change(
      [
        { op: 'disconnect', from, to, route, onError },
        { op: 'connect', ...result },
      ],
      result,
    )
  }

  useUnapplied(isCleared ? () => setCondition(undefined) : undefined)
  const hint = link.if === undefined ? t(onError ? 'when.onError' : 'when.arrow') : undefined
  return (
    <div className={css.fields} onBlur={() => isCleared && setCondition(undefined)}>
      <strong>{`${from} → ${to === 'end' ? t('end') : to}`}</strong>
      <Field label={t('when')} hint={useHint(path, hint)}>
        <TextControl
          label={t('when')}
          path={path}
          value={isCleared ? undefined : link.if}
          set={(text) => (typeof text === 'string' ? setCondition(text) : setCleared(true))}
        />
      </Field>
      {canFail && (
        <Choice
          label={t('onFailure', { step: from })}
          checked={onError === true}
          onChange={setOnError}
        />
      )}
    </div>
  )
}
