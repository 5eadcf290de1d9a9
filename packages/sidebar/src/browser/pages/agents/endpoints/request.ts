/** A message for an endpoint, as the test console sends it and as the `curl` line has it. */
import type { EndpointView } from '@dsh-errand/endpoints'
import type { Json, JsonObject } from '@dsh-errand/tasks'
import type { Input as Declared } from '@dsh-errand/workflow-graph'
import { filledInputs } from '../../../actions/inputs.tsx'
import { fieldsOf, textOf } from '../../../json.ts'
import { quoted } from '../../../shell-quote.ts'

export type RequestDraft = { text: string; skill: string; inputs: JsonObject }

type EndpointRequest = { text: string; skill?: string; data?: JsonObject }

const TYPES = new Map<Json | undefined, Declared['type']>([
  ['string', 'text'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'boolean'],
  ['array', 'list'],
])

/** The inputs of the chosen skill, or with none, of the one that then runs. */
export function inputsOf(
  { skills, definition }: EndpointView,
  skill: string,
): Record<string, Declared> {
  const chosen = skills.find(({ id }) => id === (skill || definition.defaultSkill))
  const { properties, required } = chosen?.input ?? {}
  const inputs = Object.entries(fieldsOf(properties)).map(([name, schema]) => {
    const { type, description, enum: choices, default: fallback } = fieldsOf(schema)
    const input: Declared = {
      type: TYPES.get(type) ?? 'json',
      description: textOf(description),
      choices: Array.isArray(choices) ? choices.map(textOf) : undefined,
      default: fallback,
      required: Array.isArray(required) && required.includes(name),
    }
    return [name, input]
  })
  return Object.fromEntries(inputs)
}

/** What does not parse stays text, for the host to say what is wrong with it. */
function typed(value: Json | undefined, { type }: Declared): Json | undefined {
  if (type === 'text' || typeof value !== 'string') return value
  try {
    return JSON.parse(value)
  } catch {
    return value
  }
}

export function requestOf(
  endpoint: EndpointView,
  { text, skill, inputs }: RequestDraft,
): EndpointRequest {
  const filled = filledInputs(inputs)
  const data = Object.entries(inputsOf(endpoint, skill))
    .filter(([name]) => Object.hasOwn(filled, name))
    .map(([name, input]) => [name, typed(filled[name], input)])
  return {
    text,
    skill: skill || undefined,
    data: data.length > 0 ? Object.fromEntries(data) : undefined,
  }
}

/** A command that sends it. Each call gets a new id, or it would count as a repeat. */
export function curlLine(
  { url, definition }: EndpointView,
  { text, skill, data }: EndpointRequest,
): string {
  const parts = [{ text: text.trim() ? text : 'Hello' }, ...(data ? [{ data }] : [])]
  const message = { messageId: '', role: 'ROLE_USER', parts, metadata: skill && { skill } }
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'SendMessage', params: { message } })
  const idAt = body.indexOf('""') + 1
  return [
    `curl ${quoted(url)}`,
    ...(definition.anonymous ? [] : ['-H "Authorization: Bearer $A2A_TOKEN"']),
    "-H 'Content-Type: application/json' -H 'A2A-Version: 1.0'",
    `-d ${quoted(body.slice(0, idAt))}$(date +%s)$RANDOM${quoted(body.slice(idAt))}`,
  ].join(' \\\n  ')
}
