/** What `errand mcp` runs: the operator's workflows, as MCP tools on stdin and stdout. */
import { randomUUID } from 'node:crypto'
import { addAbortListener } from 'node:events'
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { background } from '@dsh-errand/plugin-kit/plugin'
import {
  isInitializeRequest,
  isJSONRPCResponse,
  SdkError,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { DEFAULT_WAIT } from './backend.ts'
import type { ClientConnection } from './protocol/connection.ts'
import { Elicitations } from './protocol/elicitations.ts'
import { createServer } from './protocol/server.ts'
import { workflowsBackend, type Operations } from './stdio/workflows-backend.ts'

export interface StdioOptions {
  host: Operations
  /** Where workflows are looked for, and where they run. */
  cwd: string
  version: string
  /** How long a call waits before it gives the task's id. */
  wait?: string
  signal: AbortSignal
}

/** The SDK aborts a request with an error of its own when the client has only gone away. */
function canceled({ mcpReq: { signal } }: ServerContext): AbortSignal {
  const cancel = new AbortController()
  addAbortListener(signal, () => signal.reason instanceof SdkError || cancel.abort())
  return cancel.signal
}

/** Resolves when the client closes stdin or the signal aborts. Neither cancels a run. */
export async function serveWorkflows(options: StdioOptions): Promise<void> {
  const { host, cwd, version, wait = DEFAULT_WAIT, signal } = options
  const elicitations = new Elicitations()
  const legacy: ClientConnection = {
    backend: workflowsBackend(host, cwd, version),
    era: 'legacy',
    waitMs: toMilliseconds(wait),
    ending: signal,
    canceled,
    session: randomUUID(),
    elicitations,
  }
  const transport = new StdioServerTransport()
  const served = serveStdio(
    ({ era }) => createServer(era === 'legacy' ? legacy : { ...legacy, era, session: undefined }),
    { transport },
  )

  const ended = Promise.withResolvers<void>()
  const { onmessage, onclose } = transport
  Object.assign(transport, {
    onmessage(message) {
      if (isInitializeRequest(message)) legacy.capabilities = message.params.capabilities
      if (!isJSONRPCResponse(message)) onmessage?.(message)
      else background('errand', 'taking an answer', elicitations.receive(legacy, message))
    },
    onclose() {
      onclose?.()
      ended.resolve()
    },
  } satisfies Partial<StdioServerTransport>)
  addAbortListener(signal, () => ended.resolve())
  await ended.promise
  await served.close()
}
