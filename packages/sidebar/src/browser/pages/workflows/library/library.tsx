import { useMutation } from '@tanstack/react-query'
import { Plus, Upload, Workflow } from 'lucide-react'
import { useRef, useState } from 'react'
import { useOffered, useOperation } from '../../../api/hooks.ts'
import { workspaces } from '../../../host/workspaces.ts'
import { setQuery } from '../../../route.ts'
import { ObservableStore, useStore } from '../../../store.ts'
import { Button } from '../../../ui/button.tsx'
import { Empty, Loaded, Notice, Problem } from '../../../ui/feedback.tsx'
import { SearchInput } from '../../../ui/form/form.tsx'
import { WorkspaceField } from '../../../ui/form/workspace-field.tsx'
import { PageBody, PageHeading, Section } from '../../../ui/layout.tsx'
import { addDraft, draftsChanged, unsavedDrafts } from '../draft/drafts.ts'
import { t } from '../texts.ts'
import { NoteList } from './export.tsx'
import { importFile } from './import.ts'
import css from './library.module.css'
import { NewDialog, openDraft } from './new.tsx'
import { DraftTable, WorkflowTable } from './rows.tsx'

/** The workspace that was chosen last, for a link that names none. Empty stands for no workspace. */
const lastChosen = new ObservableStore<string | undefined>(undefined)

function useWorkspace(linked: string | undefined) {
  const [last, [first]] = [useStore(lastChosen), useStore(workspaces)]
  function choose(cwd: string): void {
    lastChosen.set(cwd)
    setQuery({ cwd })
  }
  return [(linked ?? last ?? first?.path) || undefined, choose] as const
}

export function Library({ search, ...props }: { cwd: string | undefined; search: string }) {
  const [cwd, chooseWorkspace] = useWorkspace(props.cwd)
  const [creating, setCreating] = useState(false)
  useStore(draftsChanged)
  const listed = useOperation(
    'workflows.list',
    { cwd },
    { follows: () => ({ topics: ['workflows', 'remotes'] }) },
  )
  const converts = useOffered()('workflows.convert')
  const picker = useRef<HTMLInputElement>(null)
  const imported = useMutation({
    mutationFn: (file: File) => importFile(file, cwd, converts),
    onSuccess({ drafts: [first, ...more], skipped }) {
      if (!first) return
      if (more.length + skipped.length === 0) openDraft(first)
      else [first, ...more].forEach(addDraft)
    },
  })
  const words = search.toLowerCase().split(/\s+/u)
  const matches = (...texts: string[]) =>
    words.every((word) => texts.join('\n').toLowerCase().includes(word))
  const drafts = unsavedDrafts().filter(({ id }) => matches(id))

  return (
    <PageBody>
      <PageHeading title={t('workflows')}>
        <SearchInput label={t('search')} value={search} onChange={(q) => setQuery({ q })} />
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {t('import')}
        </Button>
        <Button icon={Plus} variant="primary" onClick={() => setCreating(true)}>
          {t('new')}
        </Button>
      </PageHeading>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".yaml,.yml,.json"
        onChange={({ target }) => {
          if (target.files?.[0]) imported.mutate(target.files[0])
          target.value = ''
        }}
      />
      <div className={css.workspace}>
        <WorkspaceField value={cwd ?? ''} hint={t('workspace.hint')} onChange={chooseWorkspace} />
      </div>
      <Problem error={imported.error} />
      {imported.data?.skipped[0] && (
        <Notice tone="warning">
          <NoteList notes={imported.data.skipped} />
        </Notice>
      )}
      {drafts.length > 0 && (
        <Section title={t('drafts')}>
          <DraftTable drafts={drafts} />
        </Section>
      )}
      <Loaded query={listed}>
        {({ workflows }) => {
          const found = workflows.filter(({ id, name, description }) =>
            matches(id, name, description),
          )
          if (found.length > 0) return <WorkflowTable workflows={found} cwd={cwd} />
          if (search) return <Empty icon={Workflow} title={t('search.none')} />
          return <Empty icon={Workflow} title={t('empty')} hint={t('empty.hint')} />
        }}
      </Loaded>
      {creating && <NewDialog cwd={cwd} onClose={() => setCreating(false)} />}
    </PageBody>
  )
}
