/** `tools/call`: starts a task or acts on one, and stays with it for as long as a client will wait. */
import { addAbortListener } from 'node:events'
import { hash } from 'node:crypto'
import { ErrandError, isFinished, parse } from '@dsh-errand/plugin-kit'
import { background } from '@dsh-errand/plugin-kit/plugin'
import type { JsonObject } from '@dsh-errand/tasks'
import { traceLabels } from '@dsh-errand/telemetry/traceparent'
import {
  inputRequired,
  isInputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
} from '@modelcontextprotocol/server'
import { declaresTasksExtension } from '@modelcontextprotocol/server/ext/tasks'
import { z } from 'zod'
import type { TaskWithQuestions } from '../backend.ts'
import { continuation, decode, encode, type Continuation } from './connection.ts'
import { follow, sendProgress, type ClientRequest } from './follow.ts'
import { legacyHandle, modernHandle } from './mcp-tasks.ts'
import { askable, inputRequestsOf, takeResponses } from './questions.ts'
import { activityOf, refusal, resultOf, unfinished } from './results.ts'
import {
  ANSWER,
  answerArguments,
  CANCEL,
  FOLLOW,
  readArguments,
  taskArguments,
  toolNameOf,
} from './tools.ts'

type CallParams = CallToolRequest['params']
type ToolCallResult = CallToolResult | InputRequiredResult

/** Work that ends within this time needs no MCP task. */
const BEFORE_TASK_MS = 1000

/** The official clients give a call up after ten rounds, and would then have no id to go on with. */
const MAX_ROUNDS = 8

/** In `_meta`, a client's own key that makes a call safe to repeat. */
const KEY = 'errand/key'

const invalidParams = (why: string) => new ProtocolError(ProtocolErrorCode.InvalidParams, why)

const withSortedKeys = (_key: string, value: unknown) =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** A legacy request is known by its session and its id. Each modern one has a new id. */
function identify(
  { connection: { backend, session }, ctx: { mcpReq } }: ClientRequest,
  params: CallParams,
) {
  const own = mcpReq._meta?.[KEY] ?? undefined
  if (own !== undefined && backend.isShared && !z.guid().safeParse(own).success) {
    throw invalidParams(`With no token, "${KEY}" must be a UUID, which no stranger would choose.`)
  }
  const digest = hash(
    'sha256',
    JSON.stringify([own, params.name, params.arguments], withSortedKeys),
  )
  if (own !== undefined) return { digest, key: digest }
  return { digest, key: session && hash('sha256', JSON.stringify([session, mcpReq.id, digest])) }
}

async function start(exchange: ClientRequest, params: CallParams): Promise<string> {
  const { connection, ctx } = exchange
  const { backend } = connection
  const skill = (await backend.skills()).find((one) => toolNameOf(one) === params.name)
  if (!skill) throw invalidParams(`There is no tool "${params.name}".`)
  const given = await readArguments(skill, (params.arguments ?? {}) as JsonObject)
  const labels = traceLabels(ctx.mcpReq._meta, connection.headers) ?? {}
  return backend.start({ skill, ...given, ...identify(exchange, params), labels })
}

/** Until the call has returned, its client has no other way to stop the task. */
function cancelWithCall({ connection, ctx }: ClientRequest, task: string): void {
  // The listener may outlast the request, so it holds nothing of that.
  const { backend } = connection
  addAbortListener(connection.canceled(ctx, task), () => {
    background('errand-mcp-server', `canceling ${task}`, backend.cancel(task))
  })
}

/** Follows the task, and gives its result, its question, or its id. */
async function stay(
  exchange: ClientRequest,
  call: Continuation,
  first: TaskWithQuestions,
  after: number,
) {
  const { connection, ctx } = exchange
  const { backend, waitMs, ending } = connection
  const { rounds = 0 } = call
  const becomesTask = call.started && declaresTasksExtension(ctx)
  let latest = first
  try {
    await connection.checkpoint?.(call)
    const ms = becomesTask ? Math.min(waitMs, BEFORE_TASK_MS) : waitMs
    const { status, isShown, note } = await follow(exchange, first, { call, after, ms })
    latest = isFinished(status.task) || ending.aborted ? status : await backend.status(call.task)
    if (isFinished(latest.task)) return await resultOf(backend, latest)
    if (becomesTask) return modernHandle(latest.task)
    const forms = connection.era === 'modern' ? askable(connection, ctx, latest) : []
    if (forms.length > 0 && rounds < MAX_ROUNDS) {
      const requestState = encode({ ...call, rounds: rounds + 1 })
      return inputRequired({ inputRequests: inputRequestsOf(forms), requestState })
    }
    const activity = latest.questions.length > 0 ? '' : await activityOf(backend, latest.task)
    return unfinished(backend, latest, { isShown, note: note || activity })
  } catch (error) {
    if (isFinished(latest.task)) throw error
    return becomesTask ? modernHandle(latest.task) : unfinished(backend, latest)
  }
}

/** Says which task an error is about, since the client may have no other word of it. */
function naming({ connection }: ClientRequest, task: string) {
  return (error: unknown) =>
    refusal(`${connection.backend.explain(error)}\nFor the task ${task}, call ${FOLLOW}.`)
}

async function returning({ connection, ctx }: ClientRequest, task: string, result: ToolCallResult) {
  if (ctx.mcpReq.signal.aborted) return result
  const reply = isInputRequiredResult(result) ? 'form' : 'result'
  // The id matters more than the record, so the result goes out even if the store has stopped.
  await connection.backend.returning?.(task, reply).catch(() => {})
  return result
}

async function callSkill(exchange: ClientRequest, params: CallParams): Promise<ToolCallResult> {
  const { connection, ctx } = exchange
  const task = await start(exchange, params)
  cancelWithCall(exchange, task)
  const goOn = async () => {
    const status = await connection.backend.status(task)
    if (connection.era === 'legacy' && params.task) return legacyHandle(status.task)
    await sendProgress(ctx, 0, `Started the task ${task}.`)
    return stay(exchange, { task, started: true }, status, 0)
  }
  return returning(exchange, task, await goOn().catch(naming(exchange, task)))
}

/** The next round of a call, with the answers that it came back for, or after its stream broke. */
async function continueCall(exchange: ClientRequest, call: Continuation): Promise<ToolCallResult> {
  const { connection, ctx } = exchange
  const { backend } = connection
  const goOn = async () => {
    const before = await backend.status(call.task)
    if (call.started) cancelWithCall(exchange, call.task)
    const { declined } = await takeResponses(backend, before, ctx.mcpReq.inputResponses ?? {})
    const status = await backend.status(call.task)
    return declined ? resultOf(backend, status) : stay(exchange, call, status, before.task.seq)
  }
  if (call.started) backend.continuing?.(call.task)
  const result = await goOn().catch(naming(exchange, call.task))
  return call.started ? returning(exchange, call.task, result) : result
}

async function callTaskTool(exchange: ClientRequest, { name, arguments: given }: CallParams) {
  const { backend } = exchange.connection
  if (name === ANSWER) {
    const {
      task,
      question: id,
      ...answer
    } = await parse(answerArguments, given ?? {}, 'invalid-arguments', name)
    const before = await backend.status(task)
    const question = before.questions.find((open) => open.id === id)
    if (!question) {
      const message = `The task has no open question "${id}". It may have been answered. Call ${FOLLOW}.`
      throw new ErrandError('invalid-arguments', message)
    }
    await backend.answer(question, answer)
    return stay(exchange, { task, started: false }, await backend.status(task), before.task.seq)
  }
  const { task } = await parse(taskArguments, given ?? {}, 'invalid-arguments', name)
  if (name === CANCEL) await backend.cancel(task)
  const status = await backend.status(task)
  if (name === FOLLOW) return stay(exchange, { task, started: false }, status, status.task.seq)
  if (!isFinished(status.task)) return unfinished(backend, status, { note: 'It is stopping.' })
  const result = await resultOf(backend, status)
  if (status.task.state === 'canceled') return { ...result, isError: false }
  const tooLate = refusal(`The task had ${status.task.state} already.`)
  return { ...result, ...tooLate, content: [...tooLate.content, ...result.content] }
}

export async function callTool(
  exchange: ClientRequest,
  params: CallParams,
): Promise<ToolCallResult> {
  const { connection, ctx } = exchange
  const { backend, resumed } = connection
  const state = ctx.mcpReq.requestState<string>()
  const call = state === undefined ? resumed : decode(continuation, state)
  if (state !== undefined && !call) throw invalidParams('The requestState is not from this server.')
  const taskTools = backend.isOperators ? [FOLLOW, CANCEL] : [FOLLOW, ANSWER, CANCEL]
  try {
    if (call) return await continueCall(exchange, call)
    if (!taskTools.includes(params.name)) return await callSkill(exchange, params)
    if (connection.era === 'modern' || !params.task) return await callTaskTool(exchange, params)
    throw new ProtocolError(ProtocolErrorCode.MethodNotFound, `${params.name} is never a task.`)
  } catch (error) {
    if (error instanceof ProtocolError) throw error
    // A client that asked for a task takes nothing else, so there the refusal is an error.
    if (connection.era === 'legacy' && params.task) throw invalidParams(backend.explain(error))
    return refusal(backend.explain(error))
  }
}
