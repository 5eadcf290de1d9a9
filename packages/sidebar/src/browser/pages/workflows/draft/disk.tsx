import { codeOf } from '@dsh-errand/plugin-kit'
import { record, startHistory, type History } from '@dsh-errand/workflow-graph/edit'
import { useEffect } from 'react'
import { useOperation } from '../../../api/hooks.ts'
import { Button } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/feedback.tsx'
import { Row } from '../../../ui/layout.tsx'
import { DismissibleNotice } from '../dismissible-notice.tsx'
import { t } from '../texts.ts'
import { isBusy, isUnsaved, type WorkflowDraft } from './draft.ts'
import { update } from './drafts.ts'
import { useEditing } from './editing.ts'

/** Follows the file. A draft with no changes takes the new text; any other asks which to keep. */
export function DiskChange({ saved }: { saved: NonNullable<WorkflowDraft['saved']> }) {
  const { store, draft } = useEditing()
  const { data, error, isFetching } = useOperation(
    'workflows.open',
    { file: saved.file },
    { fresh: true },
  )
  const differs = data && data.version !== saved.version
  const theirs = differs && !error && !isFetching && !isBusy(draft) ? data : undefined
  const agrees = !isUnsaved(draft) || theirs?.source === draft.history.text

  function settle(change: (history: History, source: string) => History): void {
    if (!theirs) return
    const { file, version, source } = theirs
    update(store, ({ history }) => ({
      saved: { file, version, source },
      history: change(history, source),
    }))
  }
  useEffect(() => {
    if (!theirs || !agrees) return
    const isNews = theirs.source !== draft.history.text
    if (isNews) update(store, () => ({ takenIn: theirs.version }))
    // Undo is for one's own edits, and must not take back someone else's.
    settle((history, source) => (isNews ? startHistory(source) : history))
  })

  if (codeOf(error) === 'file-not-found') {
    return (
      <Notice tone="warning">
        <Row>
          {t('disk.gone')}
          <Button small onClick={() => update(store, () => ({ saved: undefined }))}>
            {t('disk.asNew')}
          </Button>
        </Row>
      </Notice>
    )
  }
  if (!theirs || agrees) {
    if (draft.takenIn !== saved.version) return null
    const dismiss = () => update(store, () => ({ takenIn: undefined }))
    return <DismissibleNotice onDismiss={dismiss}>{t('disk.taken')}</DismissibleNotice>
  }
  return (
    <Notice tone="warning">
      <Row>
        {t('disk.changed')}
        <Button small onClick={() => settle(record)}>
          {t('disk.theirs')}
        </Button>
        <Button small onClick={() => settle((history) => history)}>
          {t('disk.mine')}
        </Button>
      </Row>
    </Notice>
  )
}
