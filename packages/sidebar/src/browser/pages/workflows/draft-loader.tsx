import { codeOf } from '@dsh-errand/plugin-kit'
import { FileX } from 'lucide-react'
import { useLayoutEffect, useRef } from 'react'
import { useOperation } from '../../api/hooks.ts'
import { useStore, type ObservableStore } from '../../store.ts'
import { Empty, Loaded } from '../../ui/feedback.tsx'
import type { WorkflowDraft } from './draft/draft.ts'
import {
  draftOf,
  draftsChanged,
  findDraft,
  holdDraft,
  moveToWorkspace,
  unsavedDrafts,
} from './draft/drafts.ts'
import { Editor } from './editor.tsx'
import { t } from './texts.ts'

/** `draftKey` names one draft. Without it, the draft is that of the file which has the `id`. */
type Props = {
  id: string
  cwd: string | undefined
  draftKey: string | undefined
  query: URLSearchParams
}

function Opened({
  store,
  cwd,
  query,
}: Pick<Props, 'cwd' | 'query'> & { store: ObservableStore<WorkflowDraft> }) {
  useLayoutEffect(() => moveToWorkspace(store, cwd), [store, cwd])
  return <Editor store={store} query={query} />
}

/** Takes up a draft, or starts one from the workflow's file. */
export function DraftLoader({ id, cwd, draftKey, query }: Props) {
  useStore(draftsChanged)
  // Once found, it stays the same draft, whatever becomes of the file.
  const key = useRef(draftKey)
  let store = key.current === undefined ? undefined : findDraft(key.current)
  // The key of a file's draft is the file's path.
  const isNew = draftKey !== undefined && !/[\\/]/u.test(draftKey)
  const opened = useOperation(
    'workflows.open',
    { id, cwd },
    { enabled: !store && !isNew, fresh: true },
  )
  if (!store && !isNew && !opened.isFetching) {
    if (opened.isSuccess) {
      const { id: found, ...saved } = opened.data
      store = findDraft(saved.file) ?? holdDraft(draftOf(saved.source, { id: found, cwd, saved }))
    } else if (codeOf(opened.error) === 'workflow-not-found') {
      const left = unsavedDrafts().find(
        (draft) => draft.saved && draft.id === id && draft.cwd === cwd,
      )
      store = left && findDraft(left.key)
    }
    key.current = store?.get().key
  }
  if (store) return <Opened store={store} cwd={cwd} query={query} />
  if (isNew) return <Empty icon={FileX} title={t('draft.missing')} />
  return <Loaded query={opened}>{() => null}</Loaded>
}
