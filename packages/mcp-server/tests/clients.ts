/** The official TypeScript clients, each speaking the revision that it does by default or at most. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport as Transport1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { onTestFinished } from 'vitest'

export const REVISIONS = ['2025-11-25', '2026-07-28']

export const accept = (content) => ({ action: 'accept', content })
export const textOf = ({ content }) => content.map((block) => block.text ?? '').join('\n')

/** `to` is a URL or a transport. With `onForm`, the client shows forms. */
export async function connect(revision, to, { token, onForm, headers, extensions, fetch } = {}) {
  const info = { name: 'test', version: '1' }
  const capabilities = onForm ? { elicitation: {} } : {}
  const authorization = token && { authorization: `Bearer ${token}` }
  const options = { fetch, requestInit: { headers: { ...authorization, ...headers } } }
  const isOld = revision === '2025-11-25'
  const client = isOld
    ? new Client1(info, { capabilities })
    : new Client(info, {
        capabilities,
        extensions,
        versionNegotiation: { mode: { pin: revision } },
      })
  if (onForm) {
    client.setRequestHandler(
      isOld ? ElicitRequestSchema : 'elicitation/create',
      ({ params }, more) => onForm(params, more.signal),
    )
  }
  const Transport = isOld ? Transport1 : StreamableHTTPClientTransport
  await client.connect(typeof to === 'string' ? new Transport(new URL(to), options) : to)
  onTestFinished(() => client.close())
  const call = (name, given = {}, { _meta, ...more } = {}) =>
    isOld
      ? client.callTool({ name, arguments: given, _meta }, undefined, more)
      : client.callTool({ name, arguments: given, _meta }, more)
  return {
    client,
    call,
    /** Follows a result's task for as long as it works. */
    finish: async (first) => {
      let result = await first
      while (result.structuredContent?.state === 'working') {
        result = await call('follow_task', { task: result.structuredContent.task })
      }
      return result
    },
  }
}
