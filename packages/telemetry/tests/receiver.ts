/**
 * An OTLP receiver. In `test:long` it is the OpenTelemetry Collector's own, which takes minutes to
 * build once. Otherwise the same tests use a small reader of the wire format.
 */
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { program } from '../../../e2e/programs.ts'
import { root } from '../../../scripts/workspace.ts'

const go = process.env.ERRAND_LONG === '1' && program('go', 'Install Go 1.26 or later.')
const collector = join(root, '.toolchain', 'otlp-receiver-0.165.0')
if (go && !existsSync(collector)) {
  const cwd = join(import.meta.dirname, 'fixtures', 'receiver')
  execFileSync(go, ['build', '-buildvcs=false', '-o', collector], { cwd })
}

/** A protobuf message's values, by field number. */
function fieldsOf(bytes = Buffer.alloc(0)) {
  const fields = {}
  let at = 0
  const take = (length) => bytes.subarray(at, (at += length))
  const varint = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * varint())
  const readers = { 0: varint, 1: () => take(8), 2: () => take(varint()), 5: () => take(4) }
  while (at < bytes.length) {
    const tag = varint()
    fields[tag >> 3] = [...(fields[tag >> 3] ?? []), readers[tag & 7]()]
  }
  return fields
}

const attributesIn = (list = []) =>
  list.map(fieldsOf).map(({ 1: [key], 2: [any] }) => {
    const value = fieldsOf(any)
    return {
      key: String(key),
      value: { stringValue: value[1]?.toString(), intValue: value[3]?.[0] },
    }
  })

const spanIn = (span) => ({
  traceId: span[1][0].toString('hex'),
  spanId: span[2][0].toString('hex'),
  parentSpanId: span[4]?.[0].toString('hex'),
  name: String(span[5]),
  kind: span[6][0],
  startTimeUnixNano: span[7][0].readBigUInt64LE(),
  endTimeUnixNano: span[8][0].readBigUInt64LE(),
  attributes: attributesIn(span[9]),
  status: { code: fieldsOf(span[15]?.[0])[3]?.[0] },
})

/** A request, in the shape of OTLP's JSON. */
const requestIn = (body) => ({
  resourceSpans: fieldsOf(body)[1]
    .map(fieldsOf)
    .map(({ 1: [resource], 2: scopes }) => ({
      resource: { attributes: attributesIn(fieldsOf(resource)[1]) },
      scopeSpans: scopes.map((scope) => ({ spans: fieldsOf(scope)[2].map(fieldsOf).map(spanIn) })),
    })),
})

const toObject = (attributes = []) =>
  Object.fromEntries(
    attributes.map(({ key, value }) => [key, value.stringValue ?? Number(value.intValue)]),
  )

const spansIn = ({ resourceSpans }) =>
  resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans
      .flatMap(({ spans }) => spans)
      .map((span) => ({
        traceId: span.traceId,
        id: span.spanId,
        parent: span.parentSpanId || undefined,
        name: span.name,
        isClient: span.kind === 3,
        failed: span.status?.code === 2,
        start: Number(BigInt(span.startTimeUnixNano) / 1_000_000n),
        end: Number(BigInt(span.endTimeUnixNano) / 1_000_000n),
        ...toObject(resource.attributes),
        ...toObject(span.attributes),
      })),
  )

export async function serve(port, handler) {
  const server = createServer(handler).listen(port, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
}

/** Lasts for one test. `raw` is all that it was sent, as text. */
export async function startReceiver(port) {
  const received = { spans: [], raw: '' }
  function take(raw, request) {
    received.raw += raw
    received.spans.push(...spansIn(request))
  }
  if (go) {
    const child = spawn(collector, [`127.0.0.1:${port}`], { stdio: ['pipe', 'pipe', 'inherit'] })
    onTestFinished(() => void child.kill())
    const lines = createInterface(child.stdout)
    lines.on('line', (line) => line === 'ready' || take(line, JSON.parse(line)))
    await once(lines, 'line')
  } else {
    await serve(port, async (request, response) => {
      const body = await buffer(request)
      take(String(body), requestIn(body))
      response.writeHead(200, { 'content-type': 'application/x-protobuf' }).end()
    })
  }
  return received
}

/** The spans as indented lines, each under its parent. */
export function outline(spans, parent, indent = '') {
  return spans
    .filter((span) => span.parent === parent)
    .toSorted((a, b) => a.start - b.start || a.name.localeCompare(b.name))
    .flatMap((span) => [
      `${indent}${span['service.name']}: ${span.name}`,
      ...outline(spans, span.id, `${indent}  `),
    ])
}
