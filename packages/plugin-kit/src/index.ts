/** The values that all packages share. Nothing here imports Node, so a browser may use it. */

// Errors with a stable code.
export {
  codeOf,
  ErrandError,
  isErrandError,
  messageOf,
  type ErrandErrorOptions,
} from './values/error.ts'

// Plain data.
export { isObject, type Json, type JsonObject } from './values/json.ts'

// Durations such as `1h30m`.
export {
  DURATION,
  DURATION_HINT,
  formatDuration,
  toMilliseconds,
  type Duration,
} from './values/duration.ts'
export { duration } from './values/duration-schema.ts'

// Shortening text, never through a character.
export { head, tail } from './values/truncate.ts'

// Checking a value against a schema.
export { hasJsonSchema, parse, toJsonSchema, type Schema } from './values/schema.ts'

// The states of a task, and whether it has ended.
export { isFinished, TASK_STATES } from './values/task-states.ts'
