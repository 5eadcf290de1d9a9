/** Staying with a task during a request: its progress, and in the legacy era its forms. */
import { isFinished } from '@dsh-errand/plugin-kit'
import type { Question } from '@dsh-errand/tasks'
import type { Server, ServerContext } from '@modelcontextprotocol/server'
import type { TaskWithQuestions } from '../backend.ts'
import type { ClientConnection, Continuation } from './connection.ts'
import { askable } from './questions.ts'
import { progressIn } from './results.ts'

/** One request of a client. */
export interface ClientRequest {
  server: Server
  connection: ClientConnection
  ctx: ServerContext
}

export interface FollowTaskOptions {
  call: Continuation
  /** Progress is sent from this position in the log. */
  after: number
  /** Without one it waits for the end, past any question that it cannot ask. */
  ms?: number
  /** Goes with each form. */
  meta?: Record<string, unknown>
}

export interface FollowResult {
  status: TaskWithQuestions
  /** Whether the client is showing one of its questions. */
  isShown: boolean
  /** Why an answer was not taken. */
  note: string
}

const CHANGES_STATUS = new Set(['state', 'question', 'answered'])

/** `progress` is a position in the task's log, so it also rises across a restart. */
export async function sendProgress({ mcpReq }: ServerContext, progress: number, message: string) {
  const progressToken = mcpReq._meta?.progressToken
  if (progressToken === undefined || mcpReq.signal.aborted) return
  const params = { progressToken, progress, message }
  // A client that has gone misses nothing that it cannot ask for again.
  await mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {})
}

/** The status now and after each change, each once the progress before it has been sent. */
async function* statuses(
  exchange: ClientRequest,
  first: TaskWithQuestions,
  after: number,
  signal: AbortSignal,
) {
  const { backend } = exchange.connection
  let status = first
  let isDue = after < first.task.seq
  if (!isDue) yield first
  for await (const { seq, event } of backend.watch(first.task, after, signal)) {
    const message = progressIn(event)
    if (message) await sendProgress(exchange.ctx, seq, message)
    if (seq > status.task.seq && CHANGES_STATUS.has(event.type)) {
      status = await backend.status(first.task.id)
      isDue = true
    }
    if (!isDue || seq < status.task.seq) continue
    isDue = false
    yield status
  }
}

/** Waits until the task ends, the time is up, or it has a question that this request cannot ask. */
export async function follow(
  exchange: ClientRequest,
  first: TaskWithQuestions,
  wait: FollowTaskOptions,
): Promise<FollowResult> {
  const { server, connection, ctx } = exchange
  const { elicitations } = connection
  const related = { relatedRequestId: ctx.mcpReq.id }
  const followed = { status: first, isShown: false, note: '' }
  const stop = new AbortController()
  const timer = wait.ms === undefined ? undefined : setTimeout(() => stop.abort(), wait.ms)
  let { asked } = wait.call

  function onUnanswered(why: string): void {
    Object.assign(followed, { isShown: false, note: why })
    stop.abort()
  }

  async function ask(question: Question): Promise<void> {
    asked = question.id
    const request = elicitations.open(connection, question, onUnanswered)
    if (!request) return
    const form = { ...request, params: { ...request.params, _meta: wait.meta } }
    const isSent = await connection.checkpoint?.({ ...wait.call, asked }, form)
    if (!isSent) await server.transport?.send(form, related)
  }

  /** Takes down the form of a question that was answered elsewhere, or has expired. */
  async function withdraw(question: string): Promise<void> {
    asked = undefined
    const requestId = elicitations.close(connection, question)?.requestId
    if (requestId === undefined) return
    await ctx.mcpReq.notify({ method: 'notifications/cancelled', params: { requestId } })
  }

  if (asked !== undefined) elicitations.resume(connection, asked, onUnanswered)
  try {
    const signal = AbortSignal.any([stop.signal, connection.ending, ctx.mcpReq.signal])
    for await (const status of statuses(exchange, first, wait.after, signal)) {
      const [question] = connection.era === 'legacy' ? askable(connection, ctx, status) : []
      Object.assign(followed, { status, isShown: question !== undefined })
      if (asked !== undefined && asked !== question?.id) await withdraw(asked)
      if (isFinished(status.task)) break
      if (question && asked === undefined) await ask(question)
      if (!question && status.questions.length > 0 && timer) break
    }
    return followed
  } finally {
    if (asked !== undefined) elicitations.leave(connection, asked, onUnanswered)
    clearTimeout(timer)
    stop.abort()
  }
}
