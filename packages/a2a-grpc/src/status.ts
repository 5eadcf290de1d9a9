import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire'
import { A2AError, isA2AError, toGrpcStatus } from '@dsh-errand/a2a-protocol'
import { messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { Metadata, type StatusObject } from '@grpc/grpc-js'
import { z } from 'zod'
import { name } from './config.ts'

/** A status travels in trailers, which many clients limit to 8 KiB in all. */
const MAX_MESSAGE_LENGTH = 500

type Field = [number: number, value: string | number | Uint8Array]

/** A protobuf message. The SDK has encoders for only some of `google.rpc`. */
function encode(...fields: Field[]): Uint8Array {
  const writer = new BinaryWriter()
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.tag(number, WireType.Varint).int64(value)
    else writer.tag(number, WireType.LengthDelimited).bytes(Buffer.from(value))
  }
  return writer.finish()
}

const pair = (first: Field[1], second: Field[1]) => encode([1, first], [2, second])

const errorInfo = z
  .object({
    reason: z.string(),
    domain: z.string(),
    metadata: z.record(z.string(), z.string()).default({}),
  })
  .transform(({ reason, domain, metadata }) => {
    const entries = Object.entries(metadata).map((entry): Field => [3, pair(...entry)])
    return encode([1, reason], [2, domain], ...entries)
  })

const badRequest = z
  .object({ fieldViolations: z.array(z.object({ field: z.string(), description: z.string() })) })
  .transform(({ fieldViolations }) =>
    encode(
      ...fieldViolations.map(({ field, description }): Field => [1, pair(field, description)]),
    ),
  )

const retryInfo = z.object({ retryDelay: z.string() }).transform(({ retryDelay }) => {
  const ms = Math.round(Number.parseFloat(retryDelay) * 1000)
  return encode([1, pair(Math.floor(ms / 1000), (ms % 1000) * 1e6)])
})

const detail = z.union([errorInfo, badRequest, retryInfo])

function hidden(error: unknown): A2AError {
  report(name, `a call failed: ${messageOf(error)}`)
  return new A2AError('internal-error', 'The server failed. Its operator can see why.')
}

/** An error as gRPC sends it, with the same details as on the other bindings. */
export function toStatus(error: unknown): StatusObject {
  const { code, message, details } = toGrpcStatus(isA2AError(error) ? error : hidden(error))
  const text = message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed()
  const packed = details.flatMap((json): Field[] => {
    const [type, bytes] = [json['@type'], detail.safeParse(json).data]
    return typeof type === 'string' && bytes ? [[3, pair(type, bytes)]] : []
  })
  const metadata = new Metadata()
  metadata.set('grpc-status-details-bin', Buffer.from(encode([1, code], [2, text], ...packed)))
  return { code, details: text, metadata }
}
