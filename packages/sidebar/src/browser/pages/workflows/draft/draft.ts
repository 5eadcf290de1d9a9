import type { Edit, History } from '@dsh-errand/workflow-graph/edit'
import type { ConversionNote } from '../api.ts'

export type ExchangeEntry =
  | { type: 'reasoning' | 'text'; text: string }
  | { type: 'edit'; edit: Edit; refused?: string }

/** One message to the assistant, and what came of it. */
export type AssistantExchange = {
  message: string
  /** Absent until the host has taken the message. */
  task?: string
  /** The last event that has been read. */
  after: number
  entries: ExchangeEntry[]
  tokens: number
  state: 'working' | 'completed' | 'failed' | 'canceled'
  error?: string
  errorCode?: string
  /** Whether its edits have been taken back. */
  undone?: boolean
}

/** All that the editor knows of one workflow. Plain data, so that it outlasts a reload. */
export type WorkflowDraft = {
  /** The path of its file, or for a new workflow a key made up. */
  key: string
  /** The workspace. */
  cwd?: string
  /** For a new workflow, only a suggestion. */
  id: string
  history: History
  /** The file as it was when it was last read or written. */
  saved?: { file: string; version: string; source: string }
  /** A version that came from the disk unasked, until that has been noticed. */
  takenIn?: string
  /** What an import could not keep exactly. */
  notes?: ConversionNote[]
  conversation: string
  exchanges: AssistantExchange[]
}

export const isUnsaved = ({ history, saved }: WorkflowDraft) => history.text !== saved?.source

/** The assistant has the draft to itself while it works. */
export const isBusy = ({ exchanges }: WorkflowDraft) => exchanges.at(-1)?.state === 'working'

/** The changes of one exchange form one group in the history. */
export function justAssisted({ history, exchanges }: WorkflowDraft): boolean {
  return history.group !== undefined && history.group === exchanges.at(-1)?.task
}

/** The draft with another history, in which the assistant's edits may be undone or redone. */
export function withHistory(draft: WorkflowDraft, history: History): WorkflowDraft {
  const exchanges = draft.exchanges.map((exchange) => {
    const isOwn = ({ group }: History['past'][number]) =>
      group !== undefined && group === exchange.task
    const undone = history.future.some(isOwn) || (exchange.undone && !history.past.some(isOwn))
    return { ...exchange, undone }
  })
  return { ...draft, history, exchanges }
}
