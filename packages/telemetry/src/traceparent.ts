/** W3C Trace Context, for the plugins that take requests. They inline this. */
import type { Labels } from '@dsh-errand/tasks'

/** A later version may add fields. No id is all zeros, and no version is ff. */
const TRACEPARENT =
  /^(?!ff)(?!00.{53}-)[\da-f]{2}(-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-)([\da-f]{2})(?:$|-)/u

/** `sampled` and `random-trace-id`. Any other flag must be sent as zero. */
const KNOWN_FLAGS = 0b11

const STATE_ENTRY = /^[\da-z][\da-z_*/@-]{0,255}=[ -<>-~]{1,256}$/u
const MAX_ENTRIES = 32
const MAX_STATE = 512
const LONG_ENTRY = 128

/** What is valid of a `tracestate`. One that is too long loses its long entries, then its last. */
function stateIn(given: unknown): string {
  if (typeof given !== 'string') return ''
  const entries = given
    .split(',', MAX_ENTRIES)
    .map((entry) => entry.trim())
    .filter((entry) => STATE_ENTRY.test(entry))
  while (entries.join().length > MAX_STATE) {
    const long = entries.findLastIndex((entry) => entry.length > LONG_ENTRY)
    entries.splice(long === -1 ? entries.length - 1 : long, 1)
  }
  return entries.join()
}

/**
 * The labels that put a new task in its caller's trace. They come from the first of the carriers,
 * such as a request's headers, whose `traceparent` is valid.
 */
export function traceLabels(
  ...carriers: (Record<string, unknown> | undefined)[]
): Labels | undefined {
  for (const { traceparent: given, tracestate: state } of carriers.filter((one) => !!one)) {
    const [, ids, flags = ''] = (typeof given === 'string' && TRACEPARENT.exec(given)) || []
    if (!ids) continue
    const traceparent = `00${ids}0${Number.parseInt(flags, 16) & KNOWN_FLAGS}`
    const tracestate = stateIn(state)
    return tracestate ? { traceparent, tracestate } : { traceparent }
  }
  return undefined
}
