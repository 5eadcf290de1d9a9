import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import * as chatApi from './chat-api.ts'
import * as messagesApi from './messages-api.ts'
import { completeReply, sendError } from './reply.ts'
import { asksForTitle, defaultReply, readRequest, type ModelRequest } from './request.ts'
import { listen } from '../port.ts'
import type { Reply } from './script.ts'

type Answer = Reply | string | undefined

export interface ModelOptions {
  /** Asked first. Where it gives nothing, the prompt's script answers, or else `Echo: <prompt>`. */
  handler?: (request: ModelRequest) => Answer | Promise<Answer>
  /** Whether to keep `requests`, as by default. Turn it off in a process that runs for long. */
  record?: boolean
  /** A paragraph to end each text reply with. */
  notice?: string
}

export interface ScriptedModel {
  readonly url: string
  /** The variables that point DSH at this model. */
  readonly env: Record<string, string>
  /** Every request but those for a session's title, oldest first. */
  readonly requests: ModelRequest[]
  /** Resolves with the first request whose reply has reached the hold of this name. */
  held(name: string): Promise<ModelRequest>
  /** Lets the replies at this hold go on, and later ones pass. */
  release(name: string): void
  close(): Promise<void>
}

const APIS = new Map<string | undefined, typeof chatApi | typeof messagesApi>([
  ['/chat/completions', chatApi],
  ['/v1/messages', messagesApi],
])

interface Hold {
  reached: PromiseWithResolvers<ModelRequest>
  released: PromiseWithResolvers<void>
}

/** Starts a server on loopback that speaks both of DeepSeek's APIs and answers as it is told. */
export async function startModel(options: ModelOptions = {}): Promise<ScriptedModel> {
  const { handler, record = true, notice } = options
  const requests: ModelRequest[] = []
  const holds = new Map<string, Hold>()

  function holdOf(name: string): Hold {
    const hold = holds.get(name) ?? {
      reached: Promise.withResolvers(),
      released: Promise.withResolvers(),
    }
    holds.set(name, hold)
    return hold
  }

  async function answer(request: ModelRequest): Promise<Reply> {
    if (asksForTitle(request)) return { text: 'Scripted session' }
    if (record) requests.push(request)
    const given = (await handler?.(request)) ?? defaultReply(request.messages)
    const reply = typeof given === 'string' ? { text: given } : given
    if (notice === undefined || reply.text === undefined) return reply
    return { ...reply, text: [reply.text, `\n\n${notice}`].flat() }
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const api = APIS.get(incoming.url)
    if (!api) {
      const message = `The scripted model serves only ${[...APIS.keys()].join(' and ')}.`
      return sendError(response, { status: 404, message })
    }
    const body = (await json(incoming)) as chatApi.ChatBody & messagesApi.MessagesBody
    const request = readRequest(incoming.headers, body, api.read(body))
    response.on('close', () => {
      request.aborted = !response.writableEnded
    })
    function hold(name: string): Promise<void> {
      holdOf(name).reached.resolve(request)
      return holdOf(name).released.promise
    }

    const reply = await answer(request)
    if (reply.hold !== undefined) await hold(reply.hold)
    if (reply.error) return sendError(response, reply.error)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    await api.stream((text) => response.write(text), completeReply(reply), hold)
    response.end()
  }

  const server = createServer((incoming, response) => {
    // DSH does not retry a 400, so a mistake in a handler fails the turn at once.
    serve(incoming, response).catch((error: unknown) => {
      sendError(response, { status: 400, message: `The scripted model failed: ${String(error)}` })
    })
  })
  // On a busy machine, closing an idle connection races with DSH's next request on it.
  server.keepAliveTimeout = 0
  const url = `http://127.0.0.1:${await listen(server, 0)}`

  return {
    url,
    env: { DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url, DEEPSEEK_API_KEY: 'sk-scripted' },
    requests,
    held: (name) => holdOf(name).reached.promise,
    release: (name) => holdOf(name).released.resolve(),
    close() {
      const closed = new Promise<void>((resolve) => server.close(() => resolve()))
      server.closeAllConnections()
      return closed
    },
  }
}
