import type { ServerResponse } from 'node:http'
import type { Reply } from './script.ts'

/** Resolves when the reply may go on past the hold of this name. */
export type Hold = (name: string) => Promise<void>

/** A reply with its defaults filled in, as each of the model's APIs takes it. */
export interface FullReply extends Pick<Reply, 'reasoning' | 'finish'> {
  chunks: (string | { hold: string })[]
  calls: { id: string; name: string; arguments: string }[]
  usage: NonNullable<Reply['usage']>
}

export function completeReply(reply: Reply): FullReply {
  const { text = [], tools = [], usage = { input: 100, output: 10 }, reasoning, finish } = reply
  const calls = tools.map(({ name, args = {} }) => ({
    id: `call_${crypto.randomUUID()}`,
    name,
    arguments: typeof args === 'string' ? args : JSON.stringify(args),
  }))
  return { chunks: [text].flat(), calls, usage, reasoning, finish }
}

export function sendError(response: ServerResponse, error: NonNullable<Reply['error']>): void {
  const { status, message = `Scripted error ${status}`, headers } = error
  if (!response.headersSent) {
    response.writeHead(status, { 'content-type': 'application/json', ...headers })
  }
  response.end(JSON.stringify({ error: { message } }))
}
