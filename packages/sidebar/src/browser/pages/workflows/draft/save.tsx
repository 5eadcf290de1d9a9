import { useMutation } from '@tanstack/react-query'
import { useState, type ReactNode } from 'react'
import { cache } from '../../../api/cache.ts'
import { call } from '../../../api/call.ts'
import { useOperation } from '../../../api/hooks.ts'
import { link, navigate, route } from '../../../route.ts'
import type { ObservableStore } from '../../../store.ts'
import { FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Notice } from '../../../ui/feedback.tsx'
import { Field, Input, Select } from '../../../ui/form/form.tsx'
import { t } from '../texts.ts'
import { isBusy, type WorkflowDraft } from './draft.ts'
import { addDraft, dropDraft, hasUnsavedDraft, update } from './drafts.ts'

type Target = { file: string; version: string } | { id: string; dir?: string; replace: boolean }

/** Gives the workflow's id. A draft that gets its first file, or another, moves to that address. */
async function saveDraft(store: ObservableStore<WorkflowDraft>, target: Target): Promise<string> {
  const { history, cwd, key } = store.get()
  const source = history.text
  const { id, file, version } = await call('workflows.save', { ...target, source, cwd })
  // An answer from before the save would look like a change on disk.
  const queryKey = ['workflows.open', { file }]
  await cache.cancelQueries({ queryKey })
  cache.setQueryData(queryKey, { id, file, version, source })
  update(store, (draft) => ({
    id,
    saved: { file, version, source },
    notes: undefined,
    history: { ...draft.history, group: undefined },
  }))
  if (file !== key) {
    addDraft({ ...store.get(), key: file })
    const query = { ...Object.fromEntries(route.get()?.query ?? []), draft: undefined }
    navigate(link(['workflows', id], query), { replace: true })
    dropDraft(key)
  }
  return id
}

export interface Saving {
  /** Asks for an id where the draft has no file. `after` is called once it is saved. */
  save(this: void, after?: (id: string) => void): void
  isPending: boolean
  error: Error | null
  dialog: ReactNode
}

/** `applyAll` puts what is still being typed into the draft, and gives whether it could. */
export function useSaving(store: ObservableStore<WorkflowDraft>, applyAll: () => boolean): Saving {
  const [asking, ask] = useState<{ after?: (id: string) => void }>()
  const action = useMutation({
    async mutationFn({ target, after }: { target: Target; after?: (id: string) => void }) {
      const id = await saveDraft(store, target)
      ask(undefined)
      after?.(id)
    },
  })
  function save(after?: (id: string) => void): void {
    const { saved } = store.get()
    if (action.isPending || isBusy(store.get()) || !applyAll()) return
    if (saved) action.mutate({ target: { file: saved.file, version: saved.version }, after })
    else ask({ after })
  }
  const close = () => {
    ask(undefined)
    action.reset()
  }
  const dialog = asking && (
    <SaveDialog
      draft={store.get()}
      action={action}
      onSubmit={(target) => action.mutate({ target, ...asking })}
      onClose={close}
    />
  )
  return { save, dialog, isPending: action.isPending, error: asking ? null : action.error }
}

interface SaveDialogProps {
  draft: WorkflowDraft
  action: { isPending: boolean; error: Error | null }
  onSubmit: (target: Target) => void
  onClose: () => void
}

function SaveDialog({
  draft: { id: suggested, cwd, key },
  action,
  onSubmit,
  onClose,
}: SaveDialogProps) {
  const [id, setId] = useState(suggested)
  const [dir, setDir] = useState<string>()
  const dirs = useOperation('workflows.choices', { cwd }).data?.dirs ?? []
  const listed = useOperation('workflows.list', { cwd }).data?.workflows
  const taken = listed?.find((workflow) => workflow.id === id.trim().normalize())
  return (
    <FormDialog
      title={t('save.title')}
      submit={t(taken ? 'save.replace' : 'save')}
      danger={taken !== undefined}
      disabled={!listed}
      action={action}
      onSubmit={() => onSubmit({ id: id.trim(), dir, replace: taken !== undefined })}
      onClose={onClose}
    >
      <Field label={t('id')} hint={t('save.id')}>
        <Input code required value={id} onChange={setId} />
      </Field>
      {taken ? (
        <Notice tone="warning">
          {t('save.taken', { file: taken.file })}{' '}
          {taken.file !== key && hasUnsavedDraft(taken.file) && t('draft.stays')}
        </Notice>
      ) : (
        <Field label={t('folder')}>
          <Select code value={dir ?? dirs[0] ?? ''} onChange={setDir} options={dirs} />
        </Field>
      )}
    </FormDialog>
  )
}
