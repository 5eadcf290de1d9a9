import { A2AError, MAX_DEPTH, invalidParams } from '@dsh-errand/a2a-protocol'

/** Well past what the decoder takes, so that a body which is only a little too deep gets its field named. */
const MAX_NESTING = 2 * MAX_DEPTH

/** A few megabytes of tiny values would keep the event loop busy for seconds. */
const MAX_VALUES = 200_000

const [QUOTE, BACKSLASH, COMMA] = Buffer.from('"\\,')
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('[]{}')

/** Follows JSON as it arrives, and says when it has nested too deep or has too many values. */
export function jsonLimiter(): (chunk: Buffer) => A2AError | undefined {
  let depth = 0
  let values = 0
  let quoted = false
  let escaped = false
  return (chunk) => {
    for (let index = 0; index < chunk.length && depth <= MAX_NESTING; index += 1) {
      const byte = chunk[index]
      if (escaped) escaped = false
      else if (byte === QUOTE) quoted = !quoted
      else if (quoted) escaped = byte === BACKSLASH
      else if (byte === COMMA) values += 1
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        depth += 1
        values += 1
      }
    }
    if (depth > MAX_NESTING) {
      const description = `expected data and metadata nested at most ${MAX_DEPTH} deep`
      return invalidParams({ field: 'body', description })
    }
    if (values <= MAX_VALUES) return undefined
    const message = `The request has more than ${MAX_VALUES} JSON values. Send such data as a file.`
    return new A2AError('payload-too-large', message)
  }
}

/** Holds a request to the limits that its JSON form would meet over HTTP. */
export function checkSize(params: unknown, maxBytes: number): void {
  const body = Buffer.from(JSON.stringify(params ?? {}))
  if (maxBytes > 0 && body.length > maxBytes) {
    const message = `The request is larger than the limit of ${maxBytes} bytes.`
    throw new A2AError('payload-too-large', message)
  }
  const refusal = jsonLimiter()(body)
  if (refusal) throw refusal
}
