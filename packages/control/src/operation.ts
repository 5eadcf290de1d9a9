/** Defining and calling an operation. A plugin inlines this, and needs no running `control` for it. */
import { hash } from 'node:crypto'
import { ErrandError, parse, type Schema } from '@dsh-errand/plugin-kit'
import { explainDiskError } from '@dsh-errand/plugin-kit/files'

/** Who did something, and by what way. It comes from the connection, never from a request's input. */
export type Actor = {
  /** An account, a peer, a token's name or `operator`. Null where nobody is known. */
  name: string | null
  /** `sidebar`, `cli`, `api`, `chat`, `a2a`, `link`, `forge`, `deadline`, `plugin` or any other word. */
  via: string
  /** False where nothing proves the name, as when someone typed it. */
  verified: boolean
}

/** A plugin that does not say for whom it acts. */
export const SOME_PLUGIN: Actor = { name: null, via: 'plugin', verified: false }

/** A management operation. The UI, the CLI, slash commands and model tools are its callers. */
export interface Operation<Input = unknown, Output = unknown> {
  /** `<feature>.<verb>`, as in `tasks.list`. It is served at `POST /errand/api/<name>`. */
  name: string
  description: string
  input: Schema<Input>
  output: Schema<Output>
  /** Throws an error with a `code` to refuse. */
  handler(input: Input, signal: AbortSignal, actor: Actor): Output | Promise<Output>
}

/** Infers the handler's types from the schemas. */
export function defineOperation<Input, Output>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation
}

/** Checks the input and runs the operation. Bad input gives the code `invalid-input`. */
export async function callOperation<Input, Output>(
  operation: Operation<Input, Output>,
  input: unknown,
  signal: AbortSignal = new AbortController().signal,
  actor = SOME_PLUGIN,
): Promise<Output> {
  const checked = await parse(operation.input, input, 'invalid-input', operation.name)
  try {
    return await operation.handler(checked, signal, actor)
  } catch (error) {
    throw explainDiskError(error)
  }
}

/** Changes whenever the definition does. An edit sends back the one that it started from. */
export function versionOf(definition: unknown): string {
  return hash('sha256', JSON.stringify(definition ?? null)).slice(0, 16)
}

/** Refuses an edit that started from an earlier version. An edit that names none is let through. */
export function checkVersion(version: string | undefined, definition: unknown): void {
  if (version === undefined || version === versionOf(definition)) return
  const message = 'It has been changed since it was read, so this edit was not saved.'
  throw new ErrandError('version-conflict', message)
}

/** Each changed field replaces the earlier value whole, and `null` removes it. */
export function withChanges<Value>(
  fields: Record<string, Value>,
  changes: Record<string, Value | null>,
): Record<string, Value> {
  const merged = Object.entries({ ...fields, ...changes })
  return Object.fromEntries(
    merged.flatMap(([key, value]) => (value === null ? [] : [[key, value]])),
  )
}
