import { A2AError, parseJson } from '@dsh-errand/a2a-protocol'
import { jsonLimiter } from '../requests/json-limits.ts'
import { fromListener, type HttpExchange } from './exchange.ts'

const JSON_TYPE = /^application\/(?:a2a\+)?json\s*(?:;|$)/iu

const utf8 = new TextDecoder('utf-8', { fatal: true })

/** The parsed body, or undefined for an empty one. */
export async function readJson({ request, routed }: HttpExchange, maxBytes: number) {
  const body = await routed.body(maxBytes, jsonLimiter()).catch((error: unknown) => {
    throw fromListener(error)
  })
  if (body.length === 0) return undefined
  if (!JSON_TYPE.test(request.headers['content-type'] ?? 'application/json')) {
    const message = 'Send the body with the header "Content-Type: application/json".'
    throw new A2AError('content-type-not-supported', message)
  }
  let text: string
  try {
    text = utf8.decode(body)
  } catch (cause) {
    throw new A2AError('parse-error', 'The body is not valid UTF-8.', { cause })
  }
  return parseJson(text)
}
