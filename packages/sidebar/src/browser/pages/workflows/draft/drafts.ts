/**
 * There is one draft for each file, whichever tab or workspace it is opened in. Tabs tell each other
 * of every change, and drafts with unsaved work are also kept in the browser's storage.
 */
import { record, startHistory } from '@dsh-errand/workflow-graph/edit'
import { link } from '../../../route.ts'
import { ObservableStore } from '../../../store.ts'
import { isBusy, isUnsaved, type WorkflowDraft } from './draft.ts'

const PREFIX = 'errand.draft.2.'
/** Under this, releases up to 0.2 kept a draft for each workspace. */
const OLD_PREFIX = 'errand.draft.1.'

/** A draft has gone, or has become `draft`. `was` is the text that it had before. */
type DraftUpdate = { key: string; draft?: WorkflowDraft; was?: string }

const stores = new Map<string, ObservableStore<WorkflowDraft>>()
const otherTabs = new BroadcastChannel(PREFIX)
/** What the other tabs need not hear of, such as what came from one of them. */
const unannounced = new WeakSet<WorkflowDraft>()

/** Counts the times that a draft has come or gone, or has changed in another tab. */
export const draftsChanged = new ObservableStore(0)
const announce = () => draftsChanged.set(draftsChanged.get() + 1)

/** Whether the browser refused to keep the last change, as when its storage is full. */
export const storageRefused = new ObservableStore(false)

export const linkTo = ({ id, cwd, key }: WorkflowDraft) =>
  link(['workflows', id], { cwd, draft: key })

const hasWork = (draft: WorkflowDraft) => isUnsaved(draft) || isBusy(draft)

const stored = (name: string): WorkflowDraft | null =>
  JSON.parse(localStorage.getItem(name) ?? 'null')

function keep(draft: WorkflowDraft): void {
  try {
    if (hasWork(draft)) localStorage.setItem(PREFIX + draft.key, JSON.stringify(draft))
    else localStorage.removeItem(PREFIX + draft.key)
    storageRefused.set(false)
  } catch {
    storageRefused.set(true)
  }
}

function publish(draft: WorkflowDraft, was: string | undefined): void {
  keep(draft)
  tell({ key: draft.key, draft, was })
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no origin
const tell = (change: DraftUpdate) => otherTabs.postMessage(change)

otherTabs.addEventListener(
  'message',
  ({ data: { key, draft, was } }: MessageEvent<DraftUpdate>) => {
    const store = stores.get(key)
    if (!draft) stores.delete(key)
    else if (store) receive(store, draft, was)
    announce()
  },
)

function receive(
  store: ObservableStore<WorkflowDraft>,
  theirs: WorkflowDraft,
  was: string | undefined,
): void {
  const mine = store.get()
  const { text } = mine.history
  const crossed = hasWork(mine) && text !== was && text !== theirs.history.text
  if (crossed && !hasWork(theirs)) return publish(mine, theirs.history.text)
  // Where both changed it at once, each tab shows the same text, and has the other one undo away.
  const both = [text, theirs.history.text].toSorted()
  const history = crossed
    ? both.reduce((made, one) => record(made, one), mine.history)
    : theirs.history
  const draft = { ...theirs, history, cwd: mine.cwd }
  if (crossed) keep(draft)
  unannounced.add(draft)
  store.set(draft)
}

/** Holds a draft in this tab. Nobody else hears of it until it changes. */
export function holdDraft(draft: WorkflowDraft): ObservableStore<WorkflowDraft> {
  const store = new ObservableStore(draft)
  let was = draft.history.text
  stores.set(draft.key, store)
  store.subscribe((changed) => {
    if (stores.get(draft.key) === store && !unannounced.has(changed)) publish(changed, was)
    was = changed.history.text
  })
  return store
}

export function findDraft(key: string): ObservableStore<WorkflowDraft> | undefined {
  const draft = stores.has(key) ? null : stored(PREFIX + key)
  return draft ? holdDraft(draft) : stores.get(key)
}

/** A copy of a draft that belongs to no file. */
const detached = (draft: WorkflowDraft): WorkflowDraft => ({
  ...draft,
  key: crypto.randomUUID(),
  saved: undefined,
})

/** Unsaved work that had the same key is kept, as a draft of its own. */
export function addDraft(draft: WorkflowDraft): void {
  const old = findDraft(draft.key)?.get()
  if (old && hasWork(old)) addDraft(detached(old))
  holdDraft(draft)
  publish(draft, old?.history.text)
  announce()
}

export function dropDraft(key: string): void {
  stores.delete(key)
  localStorage.removeItem(PREFIX + key)
  tell({ key })
  announce()
}

export const hasUnsavedDraft = (file: string) => localStorage.getItem(PREFIX + file) !== null

const namesUnder = (prefix: string) =>
  Object.keys(localStorage).filter((name) => name.startsWith(prefix))

export function unsavedDrafts(): WorkflowDraft[] {
  const drafts = namesUnder(PREFIX).flatMap((name) => stored(name) ?? [])
  return drafts.toSorted((a, b) => a.id.localeCompare(b.id) || a.key.localeCompare(b.key))
}

for (const name of namesUnder(OLD_PREFIX)) {
  const draft = stored(name)
  if (!draft) continue
  // The storage may have no room for both.
  localStorage.removeItem(name)
  addDraft(draft.saved ? { ...draft, key: draft.saved.file } : detached(draft))
  if (storageRefused.get()) localStorage.setItem(name, JSON.stringify(draft))
}

/** Without `saved` it is a new workflow, which has no file yet. */
export function draftOf(
  source: string,
  rest: Pick<WorkflowDraft, 'id' | 'cwd' | 'saved' | 'notes'>,
): WorkflowDraft {
  const conversation = crypto.randomUUID()
  const key = rest.saved?.file ?? conversation
  return { ...rest, key, history: startHistory(source), conversation, exchanges: [] }
}

export function update(
  store: ObservableStore<WorkflowDraft>,
  change: (draft: WorkflowDraft) => Partial<WorkflowDraft>,
): void {
  store.set({ ...store.get(), ...change(store.get()) })
}

/** A shared workflow is checked, tried and run in the workspace that it was last opened in. */
export function moveToWorkspace(
  store: ObservableStore<WorkflowDraft>,
  cwd: string | undefined,
): void {
  if (store.get().cwd === cwd) return
  const draft = { ...store.get(), cwd }
  unannounced.add(draft)
  store.set(draft)
}
