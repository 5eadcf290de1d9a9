import type { ServerResponse } from 'node:http'
import type { Headers } from '@dsh-errand/listener/respond'
import { toA2AError } from '@dsh-errand/endpoints/internal'
import type { ServerDeps } from '../deps.ts'
import type { Frame } from '../operations/stream.ts'
import type { HttpBinding } from './bindings.ts'

export const SSE_TYPE = 'text/event-stream'

/** A large frame goes in pieces, so that a reader who is slow is told from one who has stopped. */
const PIECE_BYTES = 64 * 1024

export const errorEvent = (body: unknown) => `event: error\ndata: ${JSON.stringify(body)}\n\n`

function drained(response: ServerResponse, timeoutMs: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => response.emit('timeout'), timeoutMs).unref()
    const done = () => {
      clearTimeout(timer)
      response.off('drain', done).off('close', done)
      resolve()
    }
    if (response.destroyed) done()
    else response.on('drain', done).on('close', done)
  })
}

/**
 * Writes server-sent events. It takes the next frame only once the socket has room for it. Where the
 * reader has stopped, the response emits `timeout`, whose listener must destroy it.
 */
export async function writeStream(
  response: ServerResponse,
  frames: AsyncIterable<Frame>,
  binding: HttpBinding,
  headers: Headers,
  { heartbeatMs, readerTimeoutMs }: ServerDeps,
): Promise<void> {
  response.writeHead(200, {
    'Content-Type': SSE_TYPE,
    'Cache-Control': 'no-cache, no-transform',
    'X-Accel-Buffering': 'no',
    ...headers,
  })
  let writing = false
  // With a blank line after it, Python's 0.3 client would take the comment for an empty event.
  const beat = () => writing || response.writableNeedDrain || response.write(':\n')
  const heartbeat = heartbeatMs ? setInterval(beat, heartbeatMs).unref() : undefined

  async function writeLarge(text: string): Promise<void> {
    const bytes = Buffer.from(text)
    writing = true
    for (let at = 0; at < bytes.length && !response.destroyed; at += PIECE_BYTES) {
      const piece = bytes.subarray(at, at + PIECE_BYTES)
      if (!response.write(piece)) await drained(response, readerTimeoutMs)
    }
    writing = false
  }

  function write(frame: Frame): Promise<void> | undefined {
    const id = frame.seq === undefined ? '' : `id: ${frame.seq}\n`
    const text = `${id}data: ${JSON.stringify(binding.frame(frame))}\n\n`
    if (text.length > PIECE_BYTES) return writeLarge(text)
    return response.write(text) ? undefined : drained(response, readerTimeoutMs)
  }

  try {
    for await (const frame of frames) {
      await write(frame)
      if (response.destroyed) break
    }
  } catch (error) {
    response.write(errorEvent(binding.failure(toA2AError(error)).body))
  } finally {
    clearInterval(heartbeat)
    response.end()
  }
}
