/** Talks to the assistant, and applies its edits to the draft as they come. It outlives the page. */
import { codeOf, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import type { LoggedEvent, Usage } from '@dsh-errand/tasks'
import { applyChange, record, type TextChange, type Edit } from '@dsh-errand/workflow-graph/edit'
import { call } from '../../../api/call.ts'
import { background } from '../../../background.ts'
import type { ObservableStore } from '../../../store.ts'
import {
  isBusy,
  type AssistantExchange,
  type ExchangeEntry,
  type WorkflowDraft,
} from '../draft/draft.ts'
import { update } from '../draft/drafts.ts'
import { t } from '../texts.ts'

const RETRY_MS = 1000

/** The notes in an assistant's log. */
type AssistantNote =
  | { name: 'workflow/edit'; data: { edit: Edit; change?: TextChange; refused?: string } }
  | { name: 'agent/usage'; data: Usage }

function changeLast(draft: WorkflowDraft, changes: Partial<AssistantExchange>): WorkflowDraft {
  const last = draft.exchanges.at(-1)
  return last ? { ...draft, exchanges: draft.exchanges.with(-1, { ...last, ...changes }) } : draft
}

function withText(
  entries: ExchangeEntry[],
  type: 'reasoning' | 'text',
  text: string,
  restart = false,
): ExchangeEntry[] {
  const last = entries.at(-1)
  if (last?.type !== type) return [...entries, { type, text }]
  return entries.with(-1, { type, text: last.text + (restart ? '\n\n' : '') + text })
}

function applyEvent(before: WorkflowDraft, { seq, event }: LoggedEvent): WorkflowDraft {
  // Another tab may have heard it already.
  if (seq <= (before.exchanges.at(-1)?.after ?? 0)) return before
  const draft = changeLast(before, { after: seq })
  const { task, entries = [], tokens = 0 } = draft.exchanges.at(-1) ?? {}
  if (event.type === 'log')
    return changeLast(draft, { entries: withText(entries, 'reasoning', event.text) })
  if (event.type === 'text')
    return changeLast(draft, { entries: withText(entries, 'text', event.text, event.restart) })
  if (event.type !== 'note') return draft
  const note = event as unknown as AssistantNote
  if (note.name === 'agent/usage')
    return changeLast(draft, { tokens: tokens + note.data.input + note.data.output })
  if (note.name !== 'workflow/edit') return draft
  const { edit, change, refused } = note.data
  const history = change
    ? record(draft.history, applyChange(draft.history.text, change), task)
    : draft.history
  return changeLast(
    { ...draft, history },
    { entries: [...entries, { type: 'edit', edit, refused }] },
  )
}

async function listen(store: ObservableStore<WorkflowDraft>): Promise<void> {
  while (isBusy(store.get())) {
    const { task: id, after = 0 } = store.get().exchanges.at(-1) ?? {}
    if (id === undefined) throw new Error(t('assistant.lost'))
    try {
      const { task, events } = await call('tasks.wait', { id, after })
      const updated = events.reduce(applyEvent, store.get())
      const isOver = isFinished(task) && (events.at(-1)?.seq ?? after) >= task.seq
      const state = task.state === 'completed' || task.state === 'canceled' ? task.state : 'failed'
      store.set(
        isOver
          ? changeLast(updated, { state, error: task.error?.message, errorCode: task.error?.code })
          : updated,
      )
    } catch (error) {
      if (!/unreachable|unavailable|^operation-not-found/u.test(codeOf(error) ?? '')) throw error
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
  }
}

/** Follows the last exchange to its end, after `start`. Of several tabs, one does so at a time. */
export function follow(store: ObservableStore<WorkflowDraft>, start = async () => {}): void {
  const fail = (error: unknown) =>
    store.set(
      changeLast(store.get(), {
        state: 'failed',
        error: messageOf(error),
        errorCode: codeOf(error),
      }),
    )
  const run = () =>
    start()
      .then(() => listen(store))
      .catch(fail)
  background(navigator.locks.request(`errand.assistant.${store.get().conversation}`, run))
}

export function send(store: ObservableStore<WorkflowDraft>, message: string): void {
  const { history, saved, cwd, conversation, exchanges } = store.get()
  const request = { source: history.text, file: saved?.file, cwd, conversation, message }
  // It asks for the lock first, or another tab would find a message that nobody is sending.
  follow(store, async () => {
    const { task } = await call('workflows.assist', request)
    store.set(changeLast(store.get(), { task }))
  })
  update(store, () => ({
    exchanges: [...exchanges, { message, after: 0, entries: [], tokens: 0, state: 'working' }],
  }))
}
