import { randomUUID } from 'node:crypto'
import { decodeRequest, type Part, type SendMessageResponse } from '@dsh-errand/a2a-protocol'
import { defineOperation } from '@dsh-errand/control/operation'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { Endpoint } from '../directory/directory.ts'
import { closeOnAbort } from '../gate/gate.ts'
import { checkSize } from '../requests/json-limits.ts'
import type { EndpointDeps } from '../deps.ts'
import { toA2AError } from '../requests/faults.ts'
import { runOperation, sendMessage } from '../requests/operations.ts'

const output = z.object({
  state: z.string().optional().describe('Absent for a direct message.'),
  taskId: z.string().optional(),
  contextId: z.string().optional(),
  text: z.string(),
  response: z.looseObject({}).describe('What a peer would have got.'),
})

function textOf(part: Part): string {
  if ('text' in part) return part.text
  return 'data' in part ? JSON.stringify(part.data) : `[${part.filename ?? 'a file'}]`
}

function summarise(response: SendMessageResponse): z.infer<typeof output> {
  if ('message' in response) {
    const { contextId, parts } = response.message
    return { contextId, text: parts.map(textOf).join('\n'), response }
  }
  const { id: taskId, contextId, status, artifacts = [] } = response.task
  const parts = [...artifacts, ...(status.message ? [status.message] : [])].flatMap(
    (one) => one.parts,
  )
  return { state: status.state, taskId, contextId, text: parts.map(textOf).join('\n'), response }
}

async function sendAsOperator(
  deps: EndpointDeps,
  endpoint: Endpoint,
  params: object,
  signal: AbortSignal,
) {
  const opened = deps.gate.enterAsOperator(endpoint)
  const close = closeOnAbort(opened, signal)
  const call = { caller: opened.caller, signal: opened.signal, extensions: [] }
  try {
    checkSize(params, call.caller.limits.bodyBytes)
    return await runOperation(deps, 'SendMessage', call, () =>
      sendMessage(deps, decodeRequest('SendMessage', params), call),
    )
  } finally {
    close()
  }
}

export function testOperation(deps: EndpointDeps) {
  return defineOperation({
    name: 'endpoints.test',
    description: "Sends a message as a peer would, through the endpoint's limits and policy.",
    input: z.strictObject({
      id: z.string(),
      text: z.string(),
      data: z.json().optional(),
      skill: z.string().optional(),
      limitsOf: z
        .string()
        .optional()
        .describe('A peer whose limits to try. Nothing counts against it.'),
      contextId: z.string().optional(),
      taskId: z.string().optional(),
      returnImmediately: z.boolean().optional(),
    }),
    output,
    async handler({ id, text, data, skill, limitsOf, returnImmediately, ...ids }, signal) {
      const endpoint = deps.directory.endpoints.get(id)
      if (!endpoint.enabled) {
        throw new ErrandError('endpoint-disabled', `The endpoint "${id}" is switched off.`)
      }
      const limits = {
        ...endpoint.limits,
        ...(limitsOf && deps.directory.peers.get(limitsOf).limits),
      }
      const parts = data === undefined ? [{ text }] : [...(text ? [{ text }] : []), { data }]
      const message = {
        messageId: randomUUID(),
        role: 'ROLE_USER',
        parts,
        metadata: { skill },
        ...ids,
      }
      const params = { message, configuration: { returnImmediately } }
      try {
        return summarise(await sendAsOperator(deps, { ...endpoint, limits }, params, signal))
      } catch (error) {
        const cause = toA2AError(error)
        throw new ErrandError(cause.code, cause.message, { cause })
      }
    },
  })
}
