/** What every part of the editor shares. */
import type { ExecutorDescription, Problem } from '@dsh-errand/workflow-graph'
import {
  applyEdits,
  outline,
  record,
  type Edit,
  type History,
  type Outline,
} from '@dsh-errand/workflow-graph/edit'
import { createContext, useContext, useMemo, useRef, useState } from 'react'
import { useOperation } from '../../../api/hooks.ts'
import { setQuery } from '../../../route.ts'
import { useStore, type ObservableStore } from '../../../store.ts'
import { useDebounced } from '../../../ui/form/debounced.ts'
import { refusalText } from '../problem-text.ts'
import { isBusy, withHistory, type WorkflowDraft } from './draft.ts'

/** Typing that pauses for this long starts a new undo step. */
const PAUSE_MS = 1500

/** A step, or with `link` one of the arrows that leave it. The start's arrows have no step. */
export type Selection = { step?: string; link?: string }

export interface Editing {
  store: ObservableStore<WorkflowDraft>
  draft: WorkflowDraft
  /** The last text that was well-formed. */
  view: Outline | undefined
  /** Whether `view` is behind the text, or the assistant is at work. Nothing is edited then. */
  frozen: boolean
  problems: Problem[]
  /** Whether `problems` are those of the text as it is now. */
  checked: boolean
  executors: ExecutorDescription[]
  selection: Selection
  select(this: void, selection: Selection): void
  /** Why the last edit was not made. */
  refusal: string | undefined
  refuse(this: void, why: string | undefined): void
  /** Gives whether the edits were made. Those that name what is `typing` are undone together. */
  edit(this: void, edits: Edit[], typing?: string): boolean
  write(this: void, text: string, typing?: string): void
  moveInHistory(this: void, step: (history: History) => History): void
}

export const EditingContext = createContext<Editing | undefined>(undefined)

export function useEditing(): Editing {
  const editing = useContext(EditingContext)
  if (!editing) throw new Error('This component belongs inside the editor.')
  return editing
}

function useProblems({ history, saved, cwd }: WorkflowDraft) {
  const source = useDebounced(history.text)
  const { data, isPlaceholderData } = useOperation(
    'workflows.check',
    { source, file: saved?.file, cwd },
    { keepPrevious: true, follows: () => ({ topics: ['workflows', 'remotes'] }) },
  )
  const checked = data !== undefined && !isPlaceholderData && source === history.text
  return useMemo(() => ({ problems: data?.problems ?? [], checked }), [data, checked])
}

const select = ({ step, link }: Selection) => setQuery({ step, arrow: link })

/** The selection is in the page's `query`, so that Back and a reload keep it. */
export function useNewEditing(
  store: ObservableStore<WorkflowDraft>,
  query: URLSearchParams,
): Editing {
  const draft = useStore(store)
  const current = useMemo(() => outline(draft.history.text), [draft.history.text])
  const view = useRef(current)
  view.current = current ?? view.current
  const selection = { step: query.get('step') ?? undefined, link: query.get('arrow') ?? undefined }
  const [refusal, refuse] = useState<string>()
  const lastWrite = useRef(0)
  const typed = useRef<{ field: string; focus: Element | null; before: string; after: string }>()

  function moveInHistory(step: (history: History) => History): void {
    refuse(undefined)
    const now = store.get()
    if (!isBusy(now)) store.set(withHistory(now, step(now.history)))
  }

  function write(text: string, typing?: string): void {
    const paused = Date.now() - lastWrite.current > PAUSE_MS
    lastWrite.current = Date.now()
    moveInHistory((history) =>
      record(paused ? { ...history, group: undefined } : history, text, typing),
    )
  }

  /**
   * Each key that is typed into a field sets its value in the text as it was before the first. So a
   * value that is half typed, or empty for a moment, leaves no trace in how the file is written.
   */
  function textAfter(edits: Edit[], field: string | undefined): string {
    const { text } = store.get().history
    const [last, focus] = [typed.current, document.activeElement]
    if (field === undefined || !edits.every(({ op }) => op === 'set' || op === 'unset')) {
      return applyEdits(text, edits)
    }
    const goesOn = last?.field === field && last.focus === focus && last.after === text
    const before = goesOn ? last.before : text
    typed.current = { field, focus, before, after: applyEdits(before, edits) }
    return typed.current.after
  }

  function edit(edits: Edit[], typing?: string): boolean {
    try {
      write(textAfter(edits, typing), typing)
      return !isBusy(store.get())
    } catch (error) {
      refuse(refusalText(error))
      return false
    }
  }

  return {
    ...useProblems(draft),
    store,
    draft,
    view: view.current,
    frozen: !current || isBusy(draft),
    executors: useOperation('executors.list', {}).data?.executors ?? [],
    selection,
    select,
    refusal,
    refuse,
    edit,
    write,
    moveInHistory,
  }
}
