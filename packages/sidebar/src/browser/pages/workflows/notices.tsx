/** What the editor has to say about a draft: above it, and below. */
import { codeOf } from '@dsh-errand/plugin-kit'
import type { Problem as Fault } from '@dsh-errand/workflow-graph'
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react'
import { useStore } from '../../store.ts'
import { Notice, Problem } from '../../ui/feedback.tsx'
import { DismissibleNotice } from './dismissible-notice.tsx'
import { DiskChange } from './draft/disk.tsx'
import { isBusy } from './draft/draft.ts'
import { storageRefused, update } from './draft/drafts.ts'
import { useEditing } from './draft/editing.ts'
import css from './editor.module.css'
import { NoteList } from './library/export.tsx'
import { problemText } from './problem-text.ts'
import { t } from './texts.ts'

export function Notices({ saveError }: { saveError: Error | null }) {
  const { store, draft, frozen, refusal, refuse } = useEditing()
  // `DiskChange` says this, and offers a way out.
  const isOnDisk = codeOf(saveError) === 'workflow-conflict'
  return (
    <div className={css.notices}>
      {draft.saved && <DiskChange saved={draft.saved} />}
      <Problem error={isOnDisk ? null : saveError} />
      {useStore(storageRefused) && <Notice tone="warning">{t('draft.unkept')}</Notice>}
      {frozen && !isBusy(draft) && <Notice tone="warning">{t('draft.broken')}</Notice>}
      {refusal && (
        <DismissibleNotice tone="danger" onDismiss={() => refuse(undefined)}>
          {refusal}
        </DismissibleNotice>
      )}
      {draft.notes?.[0] && (
        <DismissibleNotice onDismiss={() => update(store, () => ({ notes: undefined }))}>
          <NoteList notes={draft.notes} />
        </DismissibleNotice>
      )}
    </div>
  )
}

export const stepOf = ({ path: [top, id] }: Fault) => (top === 'steps' ? id?.toString() : undefined)

export function ProblemIcon({ problem }: { problem: Fault }) {
  const { severity } = problem
  const isError = severity === 'error'
  return (
    <span
      role="img"
      aria-label={t(severity)}
      title={problemText(problem)}
      data-tone={isError ? 'danger' : 'warning'}
      className={css.toned}
    >
      {isError ? <CircleAlert /> : <TriangleAlert />}
    </span>
  )
}

/** Choosing a problem chooses its step, and `onShow` goes to its line. */
export function ProblemList({ onShow }: { onShow: (problem: Fault) => void }) {
  const { problems, checked, select } = useEditing()
  function show(problem: Fault): void {
    select({ step: stepOf(problem) })
    onShow(problem)
  }
  return (
    <ul aria-label={t('problems')} aria-busy={!checked} className={css.problems}>
      {problems.map((problem, index) => (
        <li key={index}>
          <button type="button" onClick={() => show(problem)}>
            <ProblemIcon problem={problem} />
            <code>
              {[t('line', { line: String(problem.line) }), stepOf(problem)]
                .filter(Boolean)
                .join(' · ')}
            </code>
            <span>{problemText(problem)}</span>
          </button>
        </li>
      ))}
      {problems.length === 0 && (
        <li>
          <p>
            <span data-tone={checked ? 'success' : 'neutral'} className={css.toned}>
              <CircleCheck />
            </span>
            {t(checked ? 'problems.none' : 'problems.checking')}
          </p>
        </li>
      )}
    </ul>
  )
}
