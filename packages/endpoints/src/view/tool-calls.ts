import type { AgentExtension, Json } from '@dsh-errand/a2a-protocol'
import { z } from 'zod'

const MAX_CALLS = 64
const MAX_PREVIEW = 200

/** Shows a caller which tools its task ran. */
export const TOOL_CALLS = {
  uri: 'urn:errand:a2a:tool-calls:v1',
  description: 'Shows which tools a task ran, with a masked preview of their arguments.',
  params: { maxCalls: MAX_CALLS, maxPreview: MAX_PREVIEW },
} satisfies AgentExtension

/** The `agent/tool` note. The agent executor has masked the secrets in its arguments. */
const toolNote = z.object({
  id: z.string(),
  tool: z.string(),
  state: z.enum(['started', 'completed', 'failed']),
  arguments: z.json().optional(),
})

export type ToolCallView = {
  id: string
  tool: string
  /** `unknown` if the task ended first. */
  state: 'started' | 'completed' | 'failed' | 'unknown'
  startedAt: string
  durationMs?: number
  arguments?: string
}

/** The newest tool calls of one task. */
export class RecentToolCalls {
  readonly #calls: ToolCallView[] = []
  #truncated = false

  /** Gives the call as it now stands. */
  note(data: Json, at: number): ToolCallView | undefined {
    const note = toolNote.safeParse(data).data
    if (!note) return undefined
    const { id, tool, state } = note
    const open = this.#calls.findLast((call) => call.id === id && call.state === 'started')
    if (open && state !== 'started') {
      return { ...Object.assign(open, { state, durationMs: at - Date.parse(open.startedAt) }) }
    }
    const call: ToolCallView = { id, tool, state, startedAt: new Date(at).toISOString() }
    if (note.arguments !== undefined) {
      call.arguments = JSON.stringify(note.arguments).slice(0, MAX_PREVIEW).toWellFormed()
    }
    if (this.#calls.push(call) > MAX_CALLS) {
      this.#calls.shift()
      this.#truncated = true
    }
    return { ...call }
  }

  summary(ended: boolean): { calls: ToolCallView[]; truncated: boolean } {
    const calls = this.#calls.map((call): ToolCallView => ({
      ...call,
      state: ended && call.state === 'started' ? 'unknown' : call.state,
    }))
    return { calls, truncated: this.#truncated }
  }
}
