import { once } from 'node:events'
import type { IncomingMessage, RequestOptions } from 'node:http'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { readPrefix } from '@dsh-errand/plugin-kit/http'
import type { AddressGuard } from './guard.ts'

export interface Post {
  url: string
  headers: Record<string, string>
  body: string
  /** For connecting, sending and reading the answer. */
  timeoutMs: number
  /** Past this time nothing is sent, however long the process was frozen on its way there. */
  sendBy?: number
  signal?: AbortSignal
}

/** An answer is read no further than this. */
const MAX_ANSWER_BYTES = 64 * 1024

const TOO_LATE = new ErrandError('too-late', 'The time for sending it has passed.')

/**
 * POSTs to the very addresses that `guard` passed, so a name cannot change its answer in between.
 * It follows no redirect and uses no proxy. Any status is an answer; without one it rejects with
 * the guard's error or `post-failed`.
 */
export async function guardedPost(
  guard: AddressGuard,
  { url, headers, body, timeoutMs, sendBy = Infinity, signal }: Post,
): Promise<{ status: number; body: string }> {
  const addresses = await guard(url)
  const target = new URL(url)
  const isTls = target.protocol === 'https:'
  const { request } = await (isTls ? import('node:https') : import('node:http'))
  const timeout = AbortSignal.timeout(timeoutMs)
  const options: RequestOptions & { autoSelectFamily: true } = {
    method: 'POST',
    headers,
    agent: false,
    // With this, Node asks `lookup` for a list.
    autoSelectFamily: true,
    lookup: (_host, _options, done) => process.nextTick(done, null, addresses),
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  }
  try {
    // An error after the response has begun reaches its reader too.
    const sent = request(target, options).on('error', () => {})
    const send = () => (Date.now() > sendBy ? sent.destroy(TOO_LATE) : sent.end(body))
    sent.once('socket', (socket) => socket.once(isTls ? 'secureConnect' : 'connect', send))
    const [response] = (await once(sent, 'response')) as [IncomingMessage]
    return { status: response.statusCode ?? 0, body: await readPrefix(response, MAX_ANSWER_BYTES) }
  } catch (cause) {
    signal?.throwIfAborted()
    const why = timeout.aborted ? `no answer in ${timeoutMs} ms` : (codeOf(cause) ?? 'no answer')
    const message = `The POST to ${target.host} failed: ${why}.`
    throw new ErrandError('post-failed', message, { cause, retryable: true })
  }
}
