import type { IncomingMessage, ServerResponse } from 'node:http'
import { ErrandError } from '@dsh-errand/plugin-kit'

/** Rejects as soon as the body is known to be past `maxBytes` (0 is no limit) or fails `inspect`. */
export function readBody(
  request: IncomingMessage,
  response: ServerResponse,
  maxBytes: number,
  inspect?: (chunk: Buffer) => Error | undefined,
): Promise<Buffer> {
  const tooLarge = (size: number) =>
    maxBytes > 0 && size > maxBytes
      ? new ErrandError(
          'payload-too-large',
          `The body is larger than the limit of ${maxBytes} bytes.`,
        )
      : undefined
  const cutOff = () => new ErrandError('invalid-request', 'The body was cut off.')
  return new Promise((resolve, reject) => {
    const early = request.destroyed ? cutOff() : tooLarge(Number(request.headers['content-length']))
    if (early) return reject(early)
    if (request.headers.expect !== undefined) response.writeContinue()
    const chunks: Buffer[] = []
    let size = 0
    const take = (chunk: Buffer) => {
      size += chunk.length
      chunks.push(chunk)
      const refusal = tooLarge(size) ?? inspect?.(chunk)
      if (!refusal) return
      request.off('data', take)
      chunks.length = 0
      reject(refusal)
    }
    request.on('data', take)
    request.on('end', () => resolve(Buffer.concat(chunks.splice(0))))
    request.on('error', () => reject(cutOff()))
  })
}
