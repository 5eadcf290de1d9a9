import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { notUtf8, displayUrl, tooLarge } from '../error.ts'
import type { HttpReply } from './http.ts'

/** The server-sent events of a reply. Heartbeats do not count as progress. */
export async function* readEvents(
  reply: HttpReply,
  limit: number,
): AsyncGenerator<EventSourceMessage> {
  const ready: EventSourceMessage[] = []
  let overflowed = false
  const parser = createParser({
    maxBufferSize: limit,
    onEvent(event) {
      if (event.data.length > limit) overflowed = true
      else if (event.data.trim() !== '') ready.push(event)
    },
    onError(error) {
      overflowed ||= error.type === 'max-buffer-size-exceeded'
    },
  })
  const decoder = new TextDecoder('utf-8', { fatal: true })
  const decode = (chunk: Uint8Array) => {
    try {
      return decoder.decode(chunk, { stream: true })
    } catch {
      throw notUtf8(reply.url)
    }
  }
  for await (const chunk of reply.chunks) {
    parser.feed(decode(chunk))
    if (overflowed) throw tooLarge(`An event from ${displayUrl(reply.url)}`, limit)
    yield* ready.splice(0)
  }
}
