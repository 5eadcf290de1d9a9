import type { Problem } from '@dsh-errand/workflow-graph'
import { redo, undo } from '@dsh-errand/workflow-graph/edit'
import { useEffect, useState } from 'react'
import { useOffered } from '../../api/hooks.ts'
import { setQuery } from '../../route.ts'
import { ObservableStore } from '../../store.ts'
import { labelled, Segments } from '../../ui/form/form.tsx'
import { Assistant } from './assistant/assistant.tsx'
import { follow } from './assistant/conversation.ts'
import { Canvas } from './canvas/canvas.tsx'
import { Source } from './code/source.tsx'
import { isBusy, type WorkflowDraft } from './draft/draft.ts'
import { EditingContext, useNewEditing, type Selection } from './draft/editing.ts'
import { useSaving } from './draft/save.tsx'
import { UnappliedContext, type Unapplied } from './draft/unapplied.ts'
import css from './editor.module.css'
import { Inspector } from './inspector/inspector.tsx'
import { Notices, ProblemList } from './notices.tsx'
import { t } from './texts.ts'
import { EDITOR_LAYOUTS, Toolbar, type EditorLayout } from './toolbar.tsx'
import { Trial, type SourceDryRun } from './trial.tsx'

type Tab = 'details' | 'try' | 'assistant'

const show = (view: EditorLayout) => setQuery({ view })
const setTab = (tab: Tab) => setQuery({ tab })

/** Ctrl or Cmd with a key, wherever the focus is. Fields marked `data-own-undo` keep theirs. */
function useShortcuts(keys: Record<string, () => void>): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const name = (event.shiftKey ? 'shift+' : '') + event.key?.toLowerCase()
      const { target } = event
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !(target instanceof Element)) return
      const isOurs = target === document.body || target.closest('[data-errand]')
      const action = isOurs && Object.hasOwn(keys, name) ? keys[name] : undefined
      if (!action || target.closest(name === 's' ? 'dialog' : 'dialog, [data-own-undo]')) return
      event.preventDefault()
      action()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  })
}

export function Editor({
  store,
  query,
}: {
  store: ObservableStore<WorkflowDraft>
  query: URLSearchParams
}) {
  const editing = useNewEditing(store, query)
  const [unapplied] = useState<Unapplied>(() => new ObservableStore<(() => boolean)[]>([]))
  const saving = useSaving(store, () => unapplied.get().every((apply) => apply()))
  const [lastDryRun, setLastDryRun] = useState<SourceDryRun>()
  const [problem, setProblem] = useState<Problem>()
  const tabs: Tab[] = useOffered()('workflows.assist')
    ? ['details', 'try', 'assistant']
    : ['details', 'try']
  const busy = isBusy(editing.draft)
  const shown = EDITOR_LAYOUTS.find((view) => view === query.get('view')) ?? 'canvas'
  const tab = tabs.find((one) => one === (query.get('tab') ?? (busy && 'assistant'))) ?? 'details'
  const dryRun = lastDryRun?.source === editing.draft.history.text ? lastDryRun.dryRun : undefined

  useEffect(() => {
    if (busy) follow(store)
  }, [store, busy])
  useShortcuts({
    s: saving.save,
    z: () => editing.moveInHistory(undo),
    y: () => editing.moveInHistory(redo),
    'shift+z': () => editing.moveInHistory(redo),
  })
  function select(selection: Selection): void {
    editing.select(selection)
    if (tab !== 'try' && (selection.step ?? selection.link) !== undefined) setTab('details')
  }

  function goTo(chosen: Problem): void {
    if (shown === 'canvas') show('both')
    setProblem(chosen)
  }

  return (
    <EditingContext.Provider value={{ ...editing, select }}>
      <UnappliedContext.Provider value={unapplied}>
        <div className={css.editor}>
          <Toolbar shown={shown} onShow={show} saving={saving} />
          <Notices saveError={saving.error} />
          <div className={css.body}>
            <div className={css.main}>
              <div className={css.views}>
                {shown !== 'source' && editing.view && (
                  <Canvas view={editing.view} dryRun={tab === 'try' ? dryRun : undefined} />
                )}
                {(shown !== 'canvas' || !editing.view) && (
                  <Source goTo={problem} onArrive={() => setProblem(undefined)} />
                )}
              </div>
              <ProblemList onShow={goTo} />
            </div>
            <aside aria-label={t('side')} className={css.side}>
              <Segments
                label={t('side')}
                value={tab}
                options={labelled(tabs, (value) => t(value))}
                onChange={setTab}
              />
              <div className={css.pane} hidden={tab !== 'details'} data-scroll="details">
                <Inspector />
              </div>
              <div className={css.pane} hidden={tab !== 'try'} data-own-undo>
                <Trial dryRun={dryRun} onDryRun={setLastDryRun} />
              </div>
              <div className={css.chat} hidden={tab !== 'assistant'}>
                <Assistant />
              </div>
            </aside>
          </div>
          {saving.dialog}
        </div>
      </UnappliedContext.Provider>
    </EditingContext.Provider>
  )
}
