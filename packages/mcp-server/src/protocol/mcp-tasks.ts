/**
 * MCP's Tasks, as the revision 2025-11-25 has them and as the extension of 2026-07-28 does. An MCP
 * task is a view of Errand's task with the same id, and nothing else is kept.
 */
import { isFinished } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import {
  MissingRequiredClientCapabilityError,
  ProtocolError,
  ProtocolErrorCode,
  RELATED_TASK_META_KEY,
  type CallToolResult,
  type Result,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { declaresTasksExtension, TASKS_EXTENSION_ID } from '@modelcontextprotocol/server/ext/tasks'
import { z } from 'zod'
import { isClientsFault, type TaskBackend, type TaskWithQuestions } from '../backend.ts'
import type { ClientConnection } from './connection.ts'
import { follow } from './follow.ts'
import { askable, inputRequestsOf, takeResponses } from './questions.ts'
import { activityOf, questionsText, resultOf } from './results.ts'

const POLL_MS = 2000

export const TASK_CAPABILITIES = {
  legacy: { tasks: { cancel: {}, requests: { tools: { call: {} } } } },
  modern: { extensions: { [TASKS_EXTENSION_ID]: {} } },
}

const common = ({ id, createdAt, changedAt }: Task) => ({
  taskId: id,
  createdAt: new Date(createdAt).toISOString(),
  lastUpdatedAt: new Date(changedAt).toISOString(),
})

// A task is kept for as long as it runs, so no time to live can be counted from its start.
const legacyFields = (task: Task) => ({ ...common(task), ttl: null, pollInterval: POLL_MS })
const modernFields = (task: Task) => ({ ...common(task), ttlMs: null, pollIntervalMs: POLL_MS })

// The SDK checks each reply to `tools/call` as a tool's result, which must have `content`.
export const legacyHandle = (task: Task): CallToolResult => ({
  content: [],
  task: { ...legacyFields(task), status: 'working' },
})

export const modernHandle = (task: Task): CallToolResult => ({
  content: [],
  resultType: 'task',
  ...modernFields(task),
  status: 'working',
})

async function stateOf(backend: TaskBackend, status: TaskWithQuestions) {
  const { task, questions } = status
  if (task.state === 'canceled') return { status: 'cancelled' }
  if (task.state === 'completed') return { status: 'completed' }
  if (task.state === 'failed') {
    return { status: 'failed', statusMessage: (await backend.outcome(task)).error?.message }
  }
  return questions.length > 0
    ? { status: 'input_required', statusMessage: questionsText(backend, status) }
    : { status: 'working', statusMessage: (await activityOf(backend, task)) || undefined }
}

type Methods = Record<string, (status: TaskWithQuestions, ctx: ServerContext) => Promise<Result>>

function legacyMethods(server: Server, connection: ClientConnection): Methods {
  const { backend } = connection
  const describe = async (status: TaskWithQuestions) => ({
    ...legacyFields(status.task),
    ...(await stateOf(backend, status)),
  })
  return {
    'tasks/get': describe,
    async 'tasks/result'(first, ctx) {
      const { id, seq } = first.task
      const meta = { [RELATED_TASK_META_KEY]: { taskId: id } }
      const wait = { call: { task: id, started: false }, after: seq, meta }
      const { status, note } = await follow({ server, connection, ctx }, first, wait)
      if (isFinished(status.task)) return { ...(await resultOf(backend, status)), _meta: meta }
      const why = connection.ending.aborted
        ? 'The server ended this request early.'
        : note || 'Its question was not answered.'
      const message = `${why} The task goes on, so ask again.`
      throw new ProtocolError(ProtocolErrorCode.InternalError, message)
    },
    async 'tasks/cancel'({ task }) {
      if (!isFinished(task)) await backend.cancel(task.id)
      const status = await backend.status(task.id)
      if (!isFinished(task) && status.task.state === 'canceled') return describe(status)
      const message = isFinished(status.task)
        ? `The task has ended already: it is ${status.task.state}.`
        : 'The task is still stopping.'
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message)
    },
  }
}

function modernMethods(connection: ClientConnection): Methods {
  const { backend } = connection
  return {
    async 'tasks/get'(status, ctx) {
      const fields = { ...modernFields(status.task), ...(await stateOf(backend, status)) }
      if (fields.status === 'input_required') {
        return { ...fields, inputRequests: inputRequestsOf(askable(connection, ctx, status)) }
      }
      if (fields.status !== 'completed' && fields.status !== 'failed') return fields
      // Here `failed` is kept for errors of the protocol. A tool that failed says so in its result.
      const result = { ...(await resultOf(backend, status)), resultType: 'complete' }
      return { ...fields, status: 'completed', result }
    },
    async 'tasks/update'(status, ctx) {
      await takeResponses(backend, status, ctx.mcpReq.inputResponses ?? {})
      return {}
    },
    async 'tasks/cancel'({ task }) {
      await backend.cancel(task.id)
      return {}
    },
  }
}

export function serveTasks(server: Server, connection: ClientConnection): void {
  const { backend, era } = connection
  const params = z.looseObject({ taskId: z.string() })
  const methods = era === 'legacy' ? legacyMethods(server, connection) : modernMethods(connection)
  for (const [method, serve] of Object.entries(methods)) {
    server.setRequestHandler(method, { params }, async ({ taskId }, ctx) => {
      if (era === 'modern' && !declaresTasksExtension(ctx)) {
        const requiredCapabilities = TASK_CAPABILITIES.modern
        throw new MissingRequiredClientCapabilityError({ requiredCapabilities })
      }
      try {
        return await serve(await backend.status(taskId), ctx)
      } catch (error) {
        if (error instanceof ProtocolError) throw error
        const { InvalidParams, InternalError } = ProtocolErrorCode
        const code = isClientsFault(error) ? InvalidParams : InternalError
        throw new ProtocolError(code, backend.explain(error))
      }
    })
  }
}
