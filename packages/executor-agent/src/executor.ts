import type { Executor, Json, JsonObject } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { Boot } from './host/boot.ts'
import { endLeftovers } from './leftovers.ts'
import type { Runner } from './runner.ts'
import { settings, type AgentSettings } from './settings.ts'
import { specialistOf } from './specialists.ts'

const SAMPLE = 'A sample answer.'

const outline = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  const: z.json().optional(),
  enum: z.array(z.json()).optional(),
  examples: z.array(z.json()).optional(),
  minimum: z.number().optional(),
  properties: z.record(z.string(), z.json()).optional(),
  items: z.json().optional(),
  anyOf: z.array(z.json()).optional(),
  oneOf: z.array(z.json()).optional(),
})

/** A value of the schema's shape, for a dry run's expressions to read. */
function sampleOf(schema: Json | undefined): Json {
  const shape = outline.safeParse(schema).data ?? {}
  const given = shape.const ?? shape.examples?.[0] ?? shape.enum?.[0]
  if (given !== undefined) return given
  const branch = (shape.anyOf ?? shape.oneOf)?.[0]
  switch ([shape.type].flat()[0] ?? (shape.properties && 'object')) {
    case 'object': {
      const fields: JsonObject = {}
      for (const [key, field] of Object.entries(shape.properties ?? {}))
        fields[key] = sampleOf(field)
      return fields
    }
    case 'array':
      return [sampleOf(shape.items)]
    case 'string':
      return SAMPLE
    case 'number':
    case 'integer':
      return shape.minimum ?? 0
    case 'boolean':
      return true
    default:
      return branch === undefined ? null : sampleOf(branch)
  }
}

export function agentExecutor(runner: Runner, boot: Boot): Executor<AgentSettings> {
  return {
    kind: 'agent',
    description: 'Gives a prompt to a DSH agent.',
    settings,
    output: z.json().describe("The agent's answer: text, or data when `output` is set."),
    sample: ({ output }) => (output ? sampleOf(output) : SAMPLE),
    // An interrupted turn reattaches to its session.
    repeatable: true,
    keeps: 'conversation',
    literalSettings: ['access', 'tools', 'openFiles', 'ask', 'approvals', 'output', 'actions'],
    // While DSH starts, presets and skills may be yet to come.
    check: (saved) => (boot.over ? runner.checkSaved(saved) : []),
    async prepare(proposal) {
      // The starter may be what DSH is waiting for. The first turn checks all of this again.
      const session = boot.over && (await runner.check(proposal))
      const { brief, settings: given } = proposal
      const title = brief.text.trim() ? undefined : given.prompt?.trim().split('\n', 1)[0]
      const direct = specialistOf(proposal) !== undefined
      const keywords = [given.prompt ?? '']
      return { ...(title && { title }), ...(session && { refs: { session } }), direct, keywords }
    },
    afterRemove: (tasks) => (boot.over ? runner.afterRemove(tasks) : tasks),
    async run(turn) {
      if (turn.reason === 'recovered' || turn.reason === 'stopping')
        await endLeftovers(turn.task.id, turn.signal)
      // The turn that was aborted has already stopped the agent.
      if (turn.reason === 'stopping') return { status: 'completed', output: null }
      if (!boot.over) await turn.park(boot.ended)
      return runner.run(turn)
    },
  }
}
