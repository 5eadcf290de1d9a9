import type { IncomingMessage, ServerResponse } from 'node:http'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { failureOf } from './failure.ts'
import { requireLocal } from './guard.ts'
import type { IdempotencyKeys } from './idempotency.ts'
import { readJsonBody } from '../json-body.ts'
import { API_PATH, openApi } from './openapi.ts'
import type { Actor } from '../operation.ts'
import { IDENTITY_PATH } from '../running-host.ts'
import type { Control } from '../service.ts'

export const OPENAPI_PATH = '/errand/openapi.json'

export interface ApiOptions {
  control: Control
  /** This host's id in its home. */
  id: string
  maxBodyBytes: number
  keys: IdempotencyKeys
  /** Says who is calling, or throws to refuse. */
  guard(request: IncomingMessage): Actor
}

function send(response: ServerResponse, status: number, body: unknown): void {
  const text = JSON.stringify(body ?? null)
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  })
  response.end(text)
}

function readInput(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  // A page cannot send this type to another origin without asking first.
  if (!/^application\/json\s*(?:;|$)/iu.test(request.headers['content-type'] ?? '')) {
    throw new ErrandError('unsupported-media-type', 'Send Content-Type: application/json.')
  }
  const advice = 'Send less, or raise maxBodyBytes on the row errand-control.'
  return readJsonBody(request, maxBytes, advice)
}

async function answer(api: ApiOptions, request: IncomingMessage, response: ServerResponse) {
  const { pathname } = new URL(request.url ?? '', 'http://localhost')
  if (pathname === IDENTITY_PATH) requireLocal(request)
  const actor = pathname === IDENTITY_PATH ? undefined : api.guard(request)

  const method = pathname.startsWith(API_PATH) ? 'POST' : 'GET'
  if (request.method !== method) {
    response.setHeader('allow', method)
    throw new ErrandError('method-not-allowed', `Use ${method} here.`)
  }
  if (pathname === IDENTITY_PATH) return { id: api.id }
  if (pathname === OPENAPI_PATH) return openApi(api.control.operations())

  const caller = new AbortController()
  response.once('close', () => caller.abort(new ErrandError('aborted', 'The caller has gone.')))
  const input = await readInput(request, api.maxBodyBytes)
  const name = pathname.slice(API_PATH.length + 1)
  const call = (signal?: AbortSignal) => api.control.call(name, input, signal, actor)
  const key = request.headers['idempotency-key']
  if (typeof key !== 'string' || key === '') return call(caller.signal)
  // It goes on without its caller, who may come back for the output.
  return api.keys.once(key, [name, input, actor], call)
}

/** Answers a request for an operation, the OpenAPI document or the host's identity. */
export async function handleRequest(
  api: ApiOptions,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    send(response, 200, await answer(api, request, response))
  } catch (error) {
    if (request.socket.destroyed) return
    const { status, body } = failureOf(error)
    if (status === 500) report('errand-control', `${request.url} failed: ${body.error.message}`)
    // What is left of the body is dropped unread, so that a client that is still sending hears why.
    request.resume()
    send(response, status, body)
  }
}
