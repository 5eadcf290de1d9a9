/** A span as it waits in the store. It holds names, ids, codes and figures, but nothing else. */
export type TraceSpan = {
  traceId: string
  spanId: string
  parentId?: string
  name: string
  kind: 'internal' | 'client'
  host: string
  /** Milliseconds since 1970. */
  start: number
  end: number
  /** The code of its failure. */
  error?: string
  attributes: Record<string, string | number>
}

/** The span's name, and its attributes without those that have no value. */
export function described(
  operation: string,
  subject: string | undefined,
  given: Record<string, string | number | null | undefined>,
): Pick<TraceSpan, 'name' | 'attributes'> {
  const attributes: TraceSpan['attributes'] = {}
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined && value !== null) attributes[key] = value
  }
  return { name: subject ? `${operation} ${subject}` : operation, attributes }
}

/** For what a model or a plugin has named: a sentence or a URL in its place is left out. */
export const identifier = (text: string) => (/^[\w.-]{1,64}$/u.test(text) ? text : undefined)

/** `_OTHER` is OpenTelemetry's word for an error that has no code. */
export const errorType = (code: string | null) => identifier(code ?? '') ?? '_OTHER'
