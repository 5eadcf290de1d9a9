import { addAbortListener, once } from 'node:events'
import { A2AError, EXTENSIONS_HEADER, isStreaming } from '@dsh-errand/a2a-protocol'
import type { A2AServer, InboundReply } from '@dsh-errand/a2a-server'
import { background } from '@dsh-errand/plugin-kit/plugin'
import { Metadata, type sendUnaryData, type Server } from '@grpc/grpc-js'
import type { ServerUnaryCall, ServerWritableStream } from '@grpc/grpc-js'
import { name } from './config.ts'
import type { GrpcMethod } from './methods.ts'
import { toStatus } from './status.ts'

export interface CallDeps {
  a2a: A2AServer
  endpoint: string
  /** Aborts when the listener closes. */
  closing: AbortSignal
}

type GrpcCall = ServerUnaryCall<Buffer, Buffer> | ServerWritableStream<Buffer, Buffer>
type SendReply = (reply: InboundReply, signal: AbortSignal) => Promise<void>

function headersOf(metadata: Metadata): Record<string, string> {
  const names = Object.keys(metadata.getMap())
  return Object.fromEntries(names.map((header) => [header, metadata.get(header).join(',')]))
}

/** Passes a call to the A2A server, and lets go of it when the caller or the listener goes. */
async function serve(
  target: CallDeps,
  method: GrpcMethod,
  call: GrpcCall,
  deliver: SendReply,
): Promise<void> {
  const over = new AbortController()
  const { signal } = over
  const closing = addAbortListener(target.closing, () => over.abort())
  call.once('cancelled', () => over.abort())
  try {
    const reply = await target.a2a.call({
      endpoint: target.endpoint,
      operation: method.operation,
      params: method.decode(call.request),
      headers: headersOf(call.metadata),
      remoteAddress: call.getPeer().replace(/:\d+$/u, ''),
      signal,
    })
    const metadata = new Metadata()
    if (reply.extensions.length > 0) metadata.set(EXTENSIONS_HEADER, reply.extensions.join(','))
    call.sendMetadata(metadata)
    await deliver(reply, signal)
  } catch (error) {
    if (!signal.aborted) throw error
    throw new A2AError(
      'unavailable',
      'The server ended this call early. Its task, if any, goes on.',
    )
  } finally {
    closing[Symbol.dispose]()
    over.abort()
  }
}

function unary(target: CallDeps, method: GrpcMethod) {
  return (call: ServerUnaryCall<Buffer, Buffer>, respond: sendUnaryData<Buffer>) => {
    const served = serve(target, method, call, async (reply) => {
      if ('result' in reply) respond(null, method.encode(reply.result))
    })
    background(
      name,
      'answering a call',
      served.catch((error: unknown) => respond(toStatus(error))),
    )
  }
}

function streaming(target: CallDeps, method: GrpcMethod) {
  return (call: ServerWritableStream<Buffer, Buffer>) => {
    const served = serve(target, method, call, async (reply, signal) => {
      for await (const event of 'stream' in reply ? reply.stream : []) {
        // The server reads an event from its store only when asked, so a slow caller queues nothing.
        if (!call.write(method.encode(event))) await once(call, 'drain', { signal })
      }
      signal.throwIfAborted()
      call.end()
    })
    background(
      name,
      'streaming',
      served.catch((error: unknown) => call.emit('error', toStatus(error))),
    )
  }
}

const asIs = (bytes: Buffer) => bytes

/**
 * Adds a method to a server. The SDK's own handlers are not used: they notice neither a caller that
 * leaves nor one that reads slowly, and their errors cannot name a bad field.
 */
export function register(server: Server, method: GrpcMethod, target: CallDeps): void {
  if (isStreaming(method.operation)) {
    server.register(method.path, streaming(target, method), asIs, asIs, 'serverStream')
  } else {
    server.register(method.path, unary(target, method), asIs, asIs, 'unary')
  }
}
