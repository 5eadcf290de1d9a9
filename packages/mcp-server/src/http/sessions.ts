/**
 * Sessions, which revisions before 2026-07-28 have. The server keeps none: a session's id says what
 * its client can do, and an event's id says which call its stream is for. Neither proves anything,
 * since each request is authenticated, and so both outlast a restart.
 */
import { randomUUID } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import type { JSONRPCRequest } from '@modelcontextprotocol/server'
import { z } from 'zod'
import { continuation, decode, encode, type Continuation } from '../protocol/connection.ts'
import { showsForms } from '../protocol/questions.ts'
import { FOLLOW } from '../protocol/tools.ts'

const WITH_FORMS = '.forms'

/** Clients try twice to take a stream up, so this leaves DSH ten seconds to restart. */
const RETRY_MS = 5000

/** Earlier clients fail on an event that has no data. */
const RESUMES_FROM = '2025-11-25'

const token = z.union([z.string(), z.number()])
const position = z.object({ call: continuation, request: token, progressToken: token.optional() })

export const newSession = (capabilities: unknown) =>
  randomUUID() + (showsForms(capabilities) ? WITH_FORMS : '')

export function sessionOf(headers: IncomingHttpHeaders) {
  const session = headers['mcp-session-id']?.toString()
  return { session, capabilities: session?.endsWith(WITH_FORMS) ? { elicitation: {} } : {} }
}

/** An event whose id a client sends back if the stream breaks. Its data is the form, if any. */
export function checkpointEvent(
  headers: IncomingHttpHeaders,
  { id: request, method, params }: JSONRPCRequest,
  call: Continuation,
  form?: JSONRPCRequest,
): string {
  if (method !== 'tools/call' || String(headers['mcp-protocol-version'] ?? '') < RESUMES_FROM)
    return ''
  const progressToken = params?._meta?.progressToken
  const id = encode({ call, request, progressToken, unique: randomUUID() })
  return `id: ${id}\nretry: ${RETRY_MS}\ndata: ${form ? JSON.stringify(form) : ''}\n\n`
}

/** The request that takes up a broken stream's call, and is answered in its place. */
export function resumptionOf(headers: IncomingHttpHeaders) {
  const reached = decode(position, String(headers['last-event-id']))
  if (!reached) return undefined
  const { call, request: id, progressToken } = reached
  const params = { name: FOLLOW, arguments: { task: call.task }, _meta: { progressToken } }
  return { call, message: { jsonrpc: '2.0', id, method: 'tools/call', params } as const }
}
