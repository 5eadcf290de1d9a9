/** Learns from DSH's loader which rows did not start and why, and lets it go on without them. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { rowsSettled, type ProfileRow } from '@dsh-errand/plugin-kit/plugin'
import type { FailedRow } from './protocol.ts'

/** A row, with what a boot needs of it beyond the kit's view. */
interface LoaderEntry extends ProfileRow {
  options: ProfileRow['options'] & { disabled?: unknown }
  fiber?: Fiber
  parent: { tree: { import(name: string): Promise<unknown> } }
  /** The rows of the file that it includes. */
  subtree?: object
}

/** Cordis's `FiberState.ACTIVE`. */
const ACTIVE = 2
const ROW_FAILURE = /^failed to \w+ loader entry (\S+) \((.*?)\): (.*)/su

export const entryOf = (ctx: Context) => (ctx.fiber as Fiber & { entry: LoaderEntry }).entry

/** The profile's other rows, once none is starting. The one that includes the caller's waits for it. */
export function otherRows(ctx: Context): Promise<LoaderEntry[]> {
  const own = entryOf(ctx)
  return rowsSettled<LoaderEntry>(ctx, (row) => row !== own && row.subtree !== own.parent.tree)
}

export const isIdle = (entry: LoaderEntry) =>
  !entry.disabled && Number(entry.fiber?.state) !== ACTIVE

/** Nothing for a row that only waits for a service. */
export async function failureOf({ options, fiber, parent }: LoaderEntry): Promise<FailedRow[]> {
  try {
    await (fiber ? fiber.await() : parent.tree.import(options.name))
    return []
  } catch (error) {
    return [{ id: options.id, name: options.name, cause: messageOf(error) }]
  }
}

/** Keeps rows from DSH's check that all have started, without stopping them. Returns the undo. */
export function hideFromBootCheck(entries: LoaderEntry[]): () => void {
  const before = entries.map(({ options }) => ({ options, disabled: options.disabled }))
  for (const { options } of before) options.disabled = true
  return () => {
    for (const { options, disabled } of before) options.disabled = disabled
  }
}

/** The rows that an error of the loader blames, innermost only. */
export function blamedRows(error: unknown): FailedRow[] {
  if (!(error instanceof Error)) return []
  const inner = (error instanceof AggregateError ? error.errors : [error.cause]).flatMap(blamedRows)
  const [, id, name = '', cause = ''] = ROW_FAILURE.exec(error.message) ?? []
  return inner.length > 0 || id === undefined || name === 'cordis:include'
    ? inner
    : [{ id, name, cause }]
}
