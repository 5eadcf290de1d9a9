import { SpanKind, SpanStatusCode, TraceFlags } from '@opentelemetry/api'
import { millisToHrTime } from '@opentelemetry/core'
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer'
import { resourceFromAttributes } from '@opentelemetry/resources'
import type { TraceSpan } from '../spans/span.ts'

type ReadableSpan = Parameters<typeof ProtobufTraceSerializer.serializeRequest>[0][number]

const SCOPE = { name: 'dsh-errand' }

function toReadable(span: TraceSpan, resource: ReadableSpan['resource']): ReadableSpan {
  const { traceId, parentId, name, start, error, attributes } = span
  // The clock may have been set back meanwhile.
  const end = Math.max(span.end, start)
  const context = (spanId: string) => ({ traceId, spanId, traceFlags: TraceFlags.SAMPLED })
  return {
    name,
    kind: span.kind === 'client' ? SpanKind.CLIENT : SpanKind.INTERNAL,
    spanContext: () => context(span.spanId),
    parentSpanContext: parentId ? context(parentId) : undefined,
    startTime: millisToHrTime(start),
    endTime: millisToHrTime(end),
    duration: millisToHrTime(end - start),
    ended: true,
    status: { code: error ? SpanStatusCode.ERROR : SpanStatusCode.UNSET },
    attributes: error ? { ...attributes, 'error.type': error } : attributes,
    links: [],
    events: [],
    resource,
    instrumentationScope: SCOPE,
    droppedAttributesCount: 0,
    droppedEventsCount: 0,
    droppedLinksCount: 0,
  }
}

/** The body of an OTLP request. */
export function encode(spans: TraceSpan[], serviceName: string): Uint8Array | undefined {
  const readable = [...Map.groupBy(spans, ({ host }) => host)].flatMap(([host, own]) => {
    const resource = resourceFromAttributes({ 'service.name': serviceName, 'host.name': host })
    return own.map((span) => toReadable(span, resource))
  })
  return ProtobufTraceSerializer.serializeRequest(readable)
}

/** How many spans a receiver says that it has dropped. */
export const rejectedIn = (reply: Uint8Array) =>
  ProtobufTraceSerializer.deserializeResponse(reply).partialSuccess?.rejectedSpans ?? 0
