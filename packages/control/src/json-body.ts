import type { IncomingMessage } from 'node:http'
import { ErrandError } from '@dsh-errand/plugin-kit'

/** Schemas check nested data by recursion, so deeper input would overflow the stack. */
const MAX_DEPTH = 100

function tooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth > MAX_DEPTH || Object.values(value).some((inner) => tooDeep(inner, depth + 1))
}

function parse(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    // The parser's own message quotes the body, which may hold a secret.
    throw new ErrandError('invalid-json', 'The body is not JSON in UTF-8.')
  }
}

/** A request's JSON. An empty body counts as `{}`. `advice` follows the refusal of a large one. */
export async function readJsonBody(
  request: IncomingMessage,
  maxBytes: number,
  advice: string,
): Promise<unknown> {
  const check = (size: number) => {
    if (size <= maxBytes) return
    throw new ErrandError('body-too-large', `The body is over ${maxBytes} bytes. ${advice}`)
  }
  check(Number(request.headers['content-length'] ?? 0))
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length
    check(size)
    chunks.push(chunk)
  }
  const input = size === 0 ? {} : parse(Buffer.concat(chunks))
  if (tooDeep(input)) {
    throw new ErrandError('invalid-json', `The body is nested more than ${MAX_DEPTH} levels deep.`)
  }
  return input
}
