/**
 * Puts the trace context on the calls that tasks' agents make through DSH's MCP client. That client has no
 * hook for `_meta` or a call's headers, so the header is added where Node's `fetch` announces a request.
 * A server on stdio gets none.
 */
import { AsyncLocalStorage } from 'node:async_hooks'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/executor-agent'
import { toolSpanIdOf, traceparentOf } from './ids.ts'

const REQUESTS = 'undici:request:create'

interface HostRequest {
  /** Names and values in turn. */
  headers: unknown[]
  addHeader(name: string, value: string): void
}

interface TraceHeaders {
  traceparent?: string
  tracestate?: string
}

interface ToolRun {
  name: string
  callId: string
  agent?: { id: string }
}

interface ToolEvents {
  on(
    event: 'tools/execute',
    listener: (run: ToolRun, next: () => Promise<unknown>) => Promise<unknown>,
  ): unknown
}

export function traceMcpCalls(ctx: Context): void {
  const calls = new AsyncLocalStorage<TraceHeaders>()

  function addHeader(message: unknown): void {
    const { traceparent, tracestate } = calls.getStore() ?? {}
    if (!traceparent) return
    const { request } = message as { request: HostRequest }
    const isSet = request.headers.some((name) => String(name).toLowerCase() === 'traceparent')
    if (isSet) return
    request.addHeader('traceparent', traceparent)
    if (tracestate) request.addHeader('tracestate', tracestate)
  }
  ctx.effect(() => {
    subscribe(REQUESTS, addHeader)
    return () => {
      unsubscribe(REQUESTS, addHeader)
      calls.disable()
    }
  })

  const host = ctx as unknown as ToolEvents
  host.on('tools/execute', ({ name, callId, agent }, next) => {
    const turn = name.startsWith('mcp__') && agent && ctx.get('errandAgents')?.turnOf(agent.id)
    if (!turn) return next()
    const call: TraceHeaders = {
      traceparent: traceparentOf(turn.task, toolSpanIdOf(turn.task.id, callId)),
      tracestate: turn.task.labels.tracestate,
    }
    // What the call leaves running, such as a connection, is no part of it.
    return calls.run(call, next).finally(() => delete call.traceparent)
  })
}
