import { randomUUID } from 'node:crypto'
import { VERSION, type Part, type SendMessageResponse } from '@dsh-errand/a2a-protocol'
import { defineOperation } from '@dsh-errand/control/operation'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { serveAdmitted, type BindingDeps } from '../handler/direct-call.ts'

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

export function testOperation(server: BindingDeps) {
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
      const endpoint = server.directory.endpoints.get(id)
      if (!endpoint.enabled) {
        throw new ErrandError('endpoint-disabled', `The endpoint "${id}" is switched off.`)
      }
      const limits = {
        ...endpoint.limits,
        ...(limitsOf && server.directory.peers.get(limitsOf).limits),
      }
      const parts = data === undefined ? [{ text }] : [...(text ? [{ text }] : []), { data }]
      const message = {
        messageId: randomUUID(),
        role: 'ROLE_USER',
        parts,
        metadata: { skill },
        ...ids,
      }
      try {
        const reply = await serveAdmitted(
          server,
          server.gate.enterAsOperator({ ...endpoint, limits }),
          {
            operation: 'SendMessage',
            params: { message, configuration: { returnImmediately } },
            headers: { 'a2a-version': VERSION },
            signal,
          },
        )
        return summarise((reply as { result: SendMessageResponse }).result)
      } catch (cause) {
        throw new ErrandError(codeOf(cause) ?? 'internal-error', messageOf(cause), { cause })
      }
    },
  })
}
