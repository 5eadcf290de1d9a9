/** The one A2A client that loads every server. It checks each answer, and costs little itself. */
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { Agent, type IncomingMessage, request } from 'node:http'
import { createInterface } from 'node:readline'
import { json } from 'node:stream/consumers'
import { TOKEN } from './subjects.ts'

interface A2aTask {
  id: string
  contextId: string
  status: { state: string }
}

export interface StreamEvent {
  artifactUpdate?: { append?: boolean; artifact: { parts: { text?: string }[] } }
  statusUpdate?: Pick<A2aTask, 'status'>
}

export const COMPLETED = 'TASK_STATE_COMPLETED'

const agent = new Agent({ keepAlive: true })

const headers = {
  authorization: `Bearer ${TOKEN}`,
  'content-type': 'application/json',
  'a2a-version': '1.0',
}

export async function post(url: string, method: string, params: object): Promise<IncomingMessage> {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })
  const [response] = await once(
    request(url, { method: 'POST', agent, headers }).end(body),
    'response',
  )
  return response
}

export async function rpc<Result>(url: string, method: string, params: object): Promise<Result> {
  const { result, error } = (await json(await post(url, method, params))) as {
    result: Result
    error?: object
  }
  if (error) throw new Error(`${method} failed: ${JSON.stringify(error)}`)
  return result
}

export function message(data?: object, contextId?: string) {
  const parts = [data ? { data } : { text: 'Hello' }]
  return { messageId: randomUUID(), role: 'ROLE_USER', contextId, parts }
}

export async function send(url: string, contextId?: string): Promise<A2aTask> {
  const params = { message: message(undefined, contextId) }
  const { task } = await rpc<{ task: A2aTask }>(url, 'SendMessage', params)
  if (task.status.state !== COMPLETED) throw new Error(`A task ended as ${JSON.stringify(task)}`)
  return task
}

export async function* events(response: IncomingMessage): AsyncGenerator<StreamEvent> {
  for await (const line of createInterface(response)) {
    if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length)).result
  }
}

/** Keeps 32 requests under way for as long as `goOn` says, and gives how many were made. */
export async function load(work: () => Promise<unknown>, goOn: (made: number) => boolean) {
  let made = 0
  const connection = async () => {
    while (goOn(made)) {
      made += 1
      await work()
    }
  }
  await Promise.all(Array.from({ length: 32 }, connection))
  return made
}
