import type { JSONRPCRequest, ServerContext } from '@modelcontextprotocol/server'
import { z } from 'zod'
import type { TaskBackend } from '../backend.ts'
import type { Elicitations } from './elicitations.ts'

/** Where a call has got to. The client keeps it, so the call goes on after a restart. */
export const continuation = z.object({
  task: z.string(),
  /** Whether the call started the task, so that cancelling the one cancels the other. */
  started: z.boolean(),
  /** How often the call has come back with a question. */
  rounds: z.int().optional(),
  /** The question that the client is showing. */
  asked: z.string().optional(),
})

export type Continuation = z.infer<typeof continuation>

/** What a transport knows of a client. Over HTTP it lasts for one request. */
export interface ClientConnection {
  backend: TaskBackend
  /** `modern` is the revision 2026-07-28, and `legacy` those before it. */
  era: 'legacy' | 'modern'
  waitMs: number
  /** Aborts when the server wants each call answered at once, as before it stops. */
  ending: AbortSignal
  /** Aborts when the client cancels `task` by cancelling this request, as losing it does not. */
  canceled(ctx: ServerContext, task: string): AbortSignal
  /** Aborts when the connection breaks, so that what was sent on it may not have arrived. */
  lost?: AbortSignal
  /** Tells the requests of a legacy client from those of others with the same ids. */
  session?: string
  /** What a legacy client declared when it began, in an earlier request. */
  capabilities?: unknown
  elicitations: Elicitations
  /** May hold a trace context. */
  headers?: Record<string, unknown>
  /** Set if the request takes up a call whose stream broke. */
  resumed?: Continuation
  /**
   * Gives the client what it needs to take this call up, should its stream break. With a form, the
   * client gets both or neither. False if it cannot take the call up, and then nothing is sent.
   */
  checkpoint?(reached: Continuation, form?: JSONRPCRequest): Promise<boolean>
}

export const encode = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url')

/** What `encode` was given, or undefined for any other text. */
export function decode<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(Buffer.from(text, 'base64url').toString()))
  } catch {
    return undefined
  }
}
