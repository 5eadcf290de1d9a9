import {
  A2AError,
  HOPS_KEY,
  acceptsMediaType,
  invalidParams,
  mediaTypeOf,
  type SendMessageRequest,
} from '@dsh-errand/a2a-protocol'
import { head } from '@dsh-errand/plugin-kit'
import type { Skill } from '../skills/offer.ts'

/** The skill that a request names, if it names one. */
export function namedSkill({ message, metadata }: SendMessageRequest): string | undefined {
  const skill = message.metadata?.skill ?? metadata?.skill ?? undefined
  if (skill === undefined || typeof skill === 'string') return skill || undefined
  throw invalidParams({ field: 'message.metadata.skill', description: "expected a skill's id" })
}

export function hopsOf({ message }: SendMessageRequest): number {
  const hops = message.metadata?.[HOPS_KEY] ?? 0
  if (typeof hops === 'number' && Number.isSafeInteger(hops) && hops >= 0) return hops
  const field = `message.metadata["${HOPS_KEY}"]`
  throw invalidParams({ field, description: 'expected a whole number, 0 or more' })
}

export function checkEnvelope({ message, configuration }: SendMessageRequest): void {
  if (message.role !== 'ROLE_USER') {
    throw invalidParams({ field: 'message.role', description: "expected the user's role" })
  }
  const named = configuration?.taskPushNotificationConfig?.taskId
  if (named !== undefined && named !== message.taskId) {
    const field = 'configuration.taskPushNotificationConfig.taskId'
    throw invalidParams({ field, description: "expected none, or the message's" })
  }
}

function unsupported(field: string, description: string): A2AError {
  const violations = [{ field, description }]
  return new A2AError('content-type-not-supported', `${field}: ${description}`, { violations })
}

/** Refuses a part that the skill cannot take, and a caller who takes nothing that it gives. */
export function checkModes(skill: Skill, { message, configuration }: SendMessageRequest): void {
  const { id, inputModes, outputModes } = skill
  for (const [index, part] of message.parts.entries()) {
    const type = mediaTypeOf(part)
    if (acceptsMediaType(inputModes, type)) continue
    const why = `the skill "${id}" does not take ${head(type, 100)}`
    throw unsupported(`message.parts[${index}]`, `${why}. It takes ${inputModes.join(', ')}.`)
  }
  const accepted = configuration?.acceptedOutputModes ?? []
  if (accepted.length > 0 && !outputModes.some((mode) => acceptsMediaType(accepted, mode))) {
    const why = `the skill "${id}" gives ${outputModes.join(', ')}.`
    throw unsupported('configuration.acceptedOutputModes', why)
  }
}

export function takesTextOnly({ configuration }: SendMessageRequest): boolean {
  const accepted = configuration?.acceptedOutputModes ?? []
  return acceptsMediaType(accepted, 'text/plain') && !acceptsMediaType(accepted, 'application/json')
}
