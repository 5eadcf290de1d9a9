import { useState } from 'react'
import { navigate } from '../../../route.ts'
import { FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Choice, FieldGroup } from '../../../ui/form/form.tsx'
import type { WorkflowDraft } from '../draft/draft.ts'
import { addDraft, draftOf, linkTo } from '../draft/drafts.ts'
import { t } from '../texts.ts'
import { STARTS } from './examples.ts'

export function openDraft(draft: WorkflowDraft): void {
  addDraft(draft)
  navigate(linkTo(draft))
}

export function NewDialog({ cwd, onClose }: { cwd: string | undefined; onClose: () => void }) {
  const [chosen, choose] = useState<(typeof STARTS)[number]>(STARTS[0])
  return (
    <FormDialog
      title={t('new')}
      submit={t('new.open')}
      onSubmit={() => openDraft(draftOf(chosen.source, { id: chosen.id, cwd }))}
      onClose={onClose}
    >
      <FieldGroup label={t('new.from')}>
        {STARTS.map((start) => (
          <Choice
            key={start.id}
            group="start"
            label={t(`start.${start.id}`)}
            hint={t(`start.${start.id}.hint`)}
            checked={start === chosen}
            onChange={() => choose(start)}
          />
        ))}
      </FieldGroup>
    </FormDialog>
  )
}
