import { redo, undo } from '@dsh-errand/workflow-graph/edit'
import { Download, Play, Redo2, Undo2 } from 'lucide-react'
import { useContext, useState } from 'react'
import { lastLink, link, navigate } from '../../route.ts'
import { useStore } from '../../store.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { labelled, Segments } from '../../ui/form/form.tsx'
import { PageHeading } from '../../ui/layout.tsx'
import { isBusy, isUnsaved } from './draft/draft.ts'
import { useEditing } from './draft/editing.ts'
import type { Saving } from './draft/save.tsx'
import { UnappliedContext } from './draft/unapplied.ts'
import css from './editor.module.css'
import { ExportDialog } from './library/export.tsx'
import { t } from './texts.ts'

export const EDITOR_LAYOUTS = ['canvas', 'both', 'source'] as const

export type EditorLayout = (typeof EDITOR_LAYOUTS)[number]

const lastSearch = () => new URLSearchParams(lastLink(['workflows']).split('?')[1]).get('q') ?? ''

interface Props {
  shown: EditorLayout
  onShow: (shown: EditorLayout) => void
  saving: Saving
}

export function Toolbar({ shown, onShow, saving }: Props) {
  const { draft, view, problems, moveInHistory } = useEditing()
  const { history, cwd } = draft
  const [exporting, setExporting] = useState(false)
  const isTyping = useStore(useContext(UnappliedContext)).length > 0
  const [unsaved, busy] = [isUnsaved(draft) || isTyping, isBusy(draft)]
  const run = (workflow: string) => navigate(link(['tasks', 'new'], { workflow, cwd }))
  const name = view?.workflow.name || draft.id
  const title = (
    <>
      <span title={name} className={css.name}>
        {name}
      </span>{' '}
      <Badge tone={unsaved ? 'warning' : 'neutral'} title={draft.saved?.file}>
        {t(unsaved ? 'unsaved' : 'saved')}
      </Badge>
    </>
  )
  return (
    <div className={css.toolbar}>
      <PageHeading
        title={title}
        parent={{ href: link(['workflows'], { q: lastSearch(), cwd }), title: t('workflows') }}
      >
        <IconButton
          icon={Undo2}
          label={t('undo')}
          disabled={busy || history.past.length === 0}
          onClick={() => moveInHistory(undo)}
        />
        <IconButton
          icon={Redo2}
          label={t('redo')}
          disabled={busy || history.future.length === 0}
          onClick={() => moveInHistory(redo)}
        />
        <Segments
          label={t('view')}
          value={shown}
          options={labelled(EDITOR_LAYOUTS, (value) => t(value))}
          onChange={onShow}
        />
        <IconButton icon={Download} label={t('export')} onClick={() => setExporting(true)} />
        <Button
          icon={Play}
          disabled={busy || problems.some(({ severity }) => severity === 'error')}
          onClick={() => (unsaved ? saving.save(run) : run(draft.id))}
        >
          {t(unsaved ? 'saveAndRun' : 'run')}
        </Button>
        <Button
          variant="primary"
          disabled={busy || !unsaved || saving.isPending}
          onClick={() => saving.save()}
        >
          {t('save')}
        </Button>
      </PageHeading>
      {exporting && (
        <ExportDialog
          id={draft.id}
          source={history.text}
          cwd={cwd}
          onClose={() => setExporting(false)}
        />
      )}
    </div>
  )
}
