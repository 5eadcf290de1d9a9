import type { JsonObject } from '@dsh-errand/tasks'
import { filledInputs } from '../../actions/inputs.tsx'
import { call } from '../../api/call.ts'
import { formatSize, LARGEST_FILE, toBase64 } from '../../files/bytes.ts'
import { readSessionStorage, writeSessionStorage } from '../../session-storage.ts'
import { ObservableStore } from '../../store.ts'
import { t } from './texts.ts'

const MAX_FILES = 20

export interface NewTaskDraft {
  /** Undefined until one is chosen. */
  cwd?: string
  workflow: string
  brief: string
  inputs: JsonObject
  files: File[]
  /** Why files were not taken. */
  refused: string[]
  /** New with each edit, so that one draft starts one run, however often it is sent. */
  key: string
}

const BLANK = { brief: '', inputs: {}, files: [], refused: [] }

/** It outlasts a look at another page or at a chat, and but for its files, a reload. */
export const draft = new ObservableStore<NewTaskDraft>(
  readSessionStorage('new task', { ...BLANK, workflow: '', key: '' }),
)

export function edit(changes: Partial<NewTaskDraft>): void {
  draft.set({ ...draft.get(), ...changes, key: crypto.randomUUID() })
  writeSessionStorage('new task', { ...draft.get(), files: [], refused: [] })
}

/** Takes the files that are within the limits, and says which were not. */
export function attach(added: Iterable<File>): void {
  const all = [...draft.get().files, ...added]
  const fitting = all.filter(({ size }) => size <= LARGEST_FILE)
  const refused = all
    .filter((file) => !fitting.includes(file))
    .map(({ name, size }) =>
      t('tooLarge', { name, size: formatSize(size), limit: formatSize(LARGEST_FILE) }),
    )
  if (fitting.length > MAX_FILES) refused.push(t('tooMany', { count: MAX_FILES }))
  edit({ files: fitting.slice(0, MAX_FILES), refused })
}

/** Starts the run and gives its id. The draft is cleared only once the host has taken it. */
export async function start({
  workflow,
  cwd,
  brief,
  inputs,
  files,
  key,
}: NewTaskDraft): Promise<string> {
  const attachments = []
  for (const file of files) {
    const { upload } = await call('runs.upload', { name: file.name, base64: await toBase64(file) })
    attachments.push({ upload })
  }
  const request = { id: workflow, cwd: cwd?.trim() || undefined, brief, attachments, key }
  const { run } = await call('runs.start', { ...request, inputs: filledInputs(inputs) })
  edit(BLANK)
  return run.id
}
