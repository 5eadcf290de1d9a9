/** The tokens of a request: as its server reports them, or else as estimated here. */
import type { ModelUsage } from '@dsh-errand/tasks'
import type { Agent, Block, DshServices, SessionEvent } from './types.ts'

type Reply = Extract<SessionEvent, { type: 'assistant/message' }>['data']

/** For the system prompt and the tools, which DSH has not measured before a session's first request. */
export const LEAST_INPUT = 8000
const BYTES_PER_TOKEN = 3

export const tokensIn = (content: Block[]) =>
  Math.ceil(Buffer.byteLength(JSON.stringify(content)) / BYTES_PER_TOKEN)

/** The input of a request that has all of the agent's session. */
export function inputOf(host: DshServices, { session }: Agent): number {
  return Math.max(host.get('tokenMeter')?.measure(session).totalTokens ?? 0, LEAST_INPUT)
}

/** Some servers report no tokens. An estimate names no model, so its price is unknown and not zero. */
export function usageOf({ message, usage, interrupted }: Reply, measureInput: () => number) {
  const reported: ModelUsage = {
    input: (usage?.inputTokens ?? 0) + (usage?.cacheWriteTokens ?? 0),
    output: usage?.outputTokens ?? 0,
    cached: usage?.cacheReadTokens ?? 0,
    cacheWrite: usage?.cacheWriteTokens,
    provider: message.source.provider,
    model: message.source.model,
  }
  if (interrupted || reported.input + reported.output + reported.cached > 0) return reported
  return { input: measureInput(), output: tokensIn(message.content), cached: 0 }
}
