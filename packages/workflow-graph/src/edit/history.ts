/** Undo and redo for a text. It is plain data, and holds only what changed. */

/** At `at`, `removed` gave way to `inserted`. */
export type TextChange = { at: number; removed: string; inserted: string }

/** One step of undo, with the group that it was recorded in. */
type UndoEntry = TextChange & { group?: string | undefined }

export type History = {
  text: string
  past: UndoEntry[]
  future: UndoEntry[]
  /** The group of the last change, while more may join it. */
  group?: string | undefined
}

const DEPTH = 200

/** The one stretch in which two texts differ. It never splits a character. */
export function changeBetween(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length)
  const isInside = (index: number) => (before.codePointAt(index - 1) ?? 0) > 0xffff
  let [at, tail] = [0, 0]
  while (at < shorter && before[at] === after[at]) at++
  if (isInside(at)) at--
  while (tail < shorter - at && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  if (isInside(before.length - tail)) tail--
  const middle = (text: string) => text.slice(at, text.length - tail)
  return { at, removed: middle(before), inserted: middle(after) }
}

export function applyChange(text: string, { at, removed, inserted }: TextChange): string {
  return text.slice(0, at) + inserted + text.slice(at + removed.length)
}

function revert(text: string, { at, removed, inserted }: TextChange): string {
  return applyChange(text, { at, removed: inserted, inserted: removed })
}

export const startHistory = (text: string): History => ({ text, past: [], future: [] })

/** Changes that follow one another in the same `group` are undone as one. */
export function record(history: History, text: string, group?: string): History {
  if (text === history.text) return history
  const last = group !== undefined && group === history.group ? history.past.at(-1) : undefined
  const before = last ? revert(history.text, last) : history.text
  const past = last ? history.past.slice(0, -1) : history.past
  if (text === before) return { text, past, future: [] }
  const change = { ...changeBetween(before, text), group }
  return { text, past: [...past, change].slice(-DEPTH), future: [], group }
}

export function undo({ text, past, future }: History): History {
  const last = past.at(-1)
  if (!last) return { text, past, future }
  return { text: revert(text, last), past: past.slice(0, -1), future: [last, ...future] }
}

export function redo({ text, past, future }: History): History {
  const [next, ...later] = future
  if (!next) return { text, past, future }
  return { text: applyChange(text, next), past: [...past, next], future: later }
}
