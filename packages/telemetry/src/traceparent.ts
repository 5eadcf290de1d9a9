/** W3C Trace Context, for the plugins that take requests. They inline this. */
import type { Labels } from '@dsh-errand/tasks'

/** A later version may add fields. No id is all zeros, and no version is ff. */
const TRACEPARENT =
  /^(?!ff)(?!00.{53}-)[\da-f]{2}(-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2})(?:$|-)/u

/** The label that puts a new task in its caller's trace, from the first value that is valid. */
export function traceLabels(...given: unknown[]): Labels | undefined {
  for (const value of given) {
    const fields = typeof value === 'string' ? TRACEPARENT.exec(value)?.[1] : undefined
    if (fields) return { traceparent: `00${fields}` }
  }
  return undefined
}
