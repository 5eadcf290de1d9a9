/** Sets an agent up for one turn. What is yielded undoes that, since the next task may differ. */
import { randomUUID } from 'node:crypto'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { mayWrite, toolRefusal, type Grant } from '../../access/levels.ts'
import { messageId } from '../../sessions/ids.ts'
import type { TurnTool } from '../../tools/tool.ts'
import { INSTRUCTIONS } from '../guard/disclosure.ts'
import { lastAccess, userMessage } from '../events.ts'
import type { Agent, Dispose, DshServices, ModelChoice } from '../types.ts'
import { directoryOf } from '../working-directory.ts'

const presented = z.object({ files: z.array(z.object({ path: z.string() })) })

export function* overrideModel({ ctx: { on } }: Agent, choice: ModelChoice): Generator<Dispose> {
  const { provider, model } = choice
  yield on(
    'agent/request',
    async (_at, next) => {
      const { reasoningEffort: _earlier, ...config } = await next()
      return { ...config, ...choice }
    },
    { prepend: true },
  )
  yield on(
    'system-prompt/assemble',
    async (_assembly, _context, next) => {
      const assembly = await next()
      return { ...assembly, variables: { ...assembly.variables, provider, model } }
    },
    { prepend: true },
  )
}

/** Refuses a name in the setting `tools` that would add nothing. */
export function checkTools(agent: Agent, grant: Grant): void {
  for (const tool of grant.tools) {
    const refused = toolRefusal(grant, tool)
    if (refused) throw new ErrandError('unknown-tool', `${refused} Take it out of "tools".`)
    if (grant.access === 'full' || agent.ctx.tools.get(tool, agent) !== undefined) continue
    throw new ErrandError(
      'unknown-tool',
      `"tools" names "${tool}", which the agent does not have. Check the spelling, and that its preset or a plugin offers that tool.`,
    )
  }
}

/** For as long as the subagent lives. Its own log names its level, since a person can fork that too. */
export function labelSubagent({ ctx, session }: Agent, { access }: Grant): void {
  if (access === 'full') return
  ctx.on('agent/pre-step', async (_at, next) => {
    const decision = await next()
    if (decision.kind === 'reject' || lastAccess(session) === access) return decision
    const text = `Your access level is "${access}". Tools and paths beyond it are refused.`
    const id = messageId(access, randomUUID())
    const notice = userMessage(session, id, [{ type: 'text', text }])
    return { ...decision, messages: [notice, ...decision.messages] }
  })
}

export function* registerTools(
  host: DshServices,
  agent: Agent,
  tools: TurnTool[],
): Generator<Dispose> {
  const registry = agent.ctx.tools
  for (const tool of tools) {
    yield registry.register({
      name: tool.name,
      description: tool.description,
      parameters: tool.parameters,
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      async execute(args, run) {
        const text = await tool.run(args, run.signal, directoryOf(host, agent))
        if (tool.concludes) run.concludeTurn()
        return text
      },
    })
  }
}

/** DSH's tool `present` only shows files in the web app. An error of `send` fails the call. */
export function forwardPresented(
  { ctx }: Agent,
  send: (path: string) => Promise<unknown>,
): Dispose {
  return ctx.on('tools/execute', async ({ name }, next) => {
    const result = await next()
    if (name !== 'present' || result.isError) return result
    for (const { path } of presented.parse(result.value).files) await send(path)
    return result
  })
}

/** The text goes in as a variable, because DSH expands `{{ }}` in a section. */
export function* addInstructions({ ctx }: Agent, text: string | undefined): Generator<Dispose> {
  if (!text) return
  yield ctx.systemPrompt.variable(INSTRUCTIONS, () => text)
  yield ctx.systemPrompt.section({ name: INSTRUCTIONS, order: 50, text: `{{${INSTRUCTIONS}}}` })
}

/** A preset may fix its whole system prompt, as `minimal` does. */
export async function keepsInstructions(agent: Agent): Promise<boolean> {
  const { sections } = await agent.ctx.systemPrompt.assemble({ scope: agent, agent })
  return sections.some(({ name }) => name === INSTRUCTIONS)
}

/** Sets DSH's sandbox to match. It is a second line of defence, and it is stored with the session. */
export function setSandbox(host: DshServices, agent: Agent, grant: Grant): void {
  // At `full` it is DSH's default, or what a person has since chosen for this session.
  if (grant.access === 'full' && (lastAccess(agent.session) ?? 'full') === 'full') return
  const presets = host.get('permissionPresets')
  const confined = mayWrite(grant) ? 'workspace-write' : 'read-only'
  const name = grant.access === 'full' ? (presets?.defaultPreset ?? '') : confined
  if (presets?.names.includes(name)) presets.set(agent.session, name)
}
