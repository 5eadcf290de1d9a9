import { parse, toJsonSchema } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import { z } from 'zod'
import type { LocalCaller } from '../calls/call.ts'
import type { RemoteCalls } from '../calls/calls.ts'
import { callReport, type CallReport } from '../calls/report.ts'
import { callerOf, type HostTool } from '../host.ts'
import type { RemoteRegistry } from '../remotes/registry.ts'
import type { Remote, RemoteSkill } from '../remotes/remote.ts'
import { toolName } from './names.ts'
import { renderReport, unlessFailed } from './render.ts'

const MAX_SKILL_TOOLS = 32
const MAX_DESCRIPTION = 1000

const remote = z.string().describe('The name of a remote agent, from a2a_list. Never a URL.')

const content = z.object({
  message: z.string().trim().min(1).describe('What to ask. The agent sees nothing of this chat.'),
  data: z
    .looseObject({})
    .transform((data) => z.json().parse(data))
    .optional()
    .describe('Structured input, if it takes any.'),
  files: z.array(z.string()).optional().describe('Paths in the working directory, or URLs.'),
  taskId: z.string().optional().describe("Only when answering the agent's question: its taskId."),
  newConversation: z.boolean().optional().describe('Makes the agent forget earlier messages.'),
})

function parametersOf(input: z.ZodObject): Record<string, unknown> {
  const { type, properties, required = [] } = toJsonSchema(input, 'input')
  return { type, properties, required }
}

/** Models fill optional arguments with null or nothing. */
function withoutBlanks(args: unknown): unknown {
  if (typeof args !== 'object' || args === null) return args ?? {}
  return Object.fromEntries(
    Object.entries(args).filter(([, value]) => value !== null && value !== ''),
  )
}

function callTool<Input extends z.ZodObject>(
  about: { name: string; description: string; input: Input },
  run: (args: z.infer<Input>, caller: LocalCaller) => Promise<CallReport>,
): HostTool {
  const { name, description, input } = about
  return {
    name,
    description,
    parameters: parametersOf(input),
    output: {
      schema: { type: 'object' },
      render: (_args, value) => [{ type: 'text', text: renderReport(callReport.parse(value)) }],
      presentationMeta: (_args, value) =>
        callReport.pick({ remote: true, state: true, task: true }).parse(value),
    },
    isConcurrencySafe: () => true,
    async execute(args, { callId, agent, signal }) {
      const checked = await parse<z.infer<Input>>(input, withoutBlanks(args), 'invalid-input', name)
      return run(checked, { ...callerOf(agent), chatCall: callId, signal, kind: 'model' })
    },
  }
}

/** In code mode DSH puts descriptions in a prompt template, where `{{x}}` fails every request. */
const forModel = (text: string) => oneLine(text, MAX_DESCRIPTION).replaceAll(/\{(?=\{)/gu, '{ ')

function describeSkill({ name, description, examples = [] }: RemoteSkill): string {
  const sample = examples.length > 0 ? ` Examples: ${examples.slice(0, 3).join(' | ')}` : ''
  return forModel(`${description || name}${sample}`)
}

/** The skills of a remote that are tools of their own. */
export function skillsWithTools({ enabled, skills, settings }: Remote): RemoteSkill[] {
  const offered = skills.filter((skill) => skill.enabled)
  return enabled && (settings.tools ?? offered.length <= MAX_SKILL_TOOLS) ? offered : []
}

function listRemotes(registry: RemoteRegistry): string {
  const lines = registry.enabled.flatMap(({ name, description, skills, lastError }) => [
    `${name}: ${forModel(description)}${lastError ? ` (last contact failed: ${lastError.code})` : ''}`,
    ...skills
      .filter((skill) => skill.enabled)
      .map((skill) => `  skill ${JSON.stringify(skill.id)}: ${describeSkill(skill)}`),
  ])
  return lines.join('\n')
}

function genericTools(registry: RemoteRegistry, calls: RemoteCalls): HostTool[] {
  const list: HostTool = {
    name: 'a2a_list',
    description: 'Lists the remote agents that can be called, with their skills.',
    parameters: parametersOf(z.object({})),
    output: {
      schema: { type: 'string' },
      render: (_args, text) => [{ type: 'text', text: String(text) }],
    },
    isConcurrencySafe: () => true,
    execute: async () => listRemotes(registry),
  }
  const send = callTool(
    {
      name: 'a2a_send',
      description:
        'Sends a message to a remote agent, or answers its question, and gives its reply. It remembers earlier messages from this chat.',
      input: z.object({
        remote,
        skill: z.string().optional().describe('The id of a skill.'),
        ...content.shape,
      }),
    },
    async (args, caller) => unlessFailed(await calls.send(caller, args)),
  )
  const task = callTool(
    {
      name: 'a2a_task',
      description:
        'Waits for the result of a task that a remote agent is still working on, or cancels it.',
      input: z.object({
        remote,
        taskId: z.string(),
        action: z.enum(['check', 'cancel']).default('check'),
      }),
    },
    async (args, caller) =>
      args.action === 'cancel'
        ? calls.cancel(caller, args)
        : unlessFailed(await calls.check(caller, args)),
  )
  return [list, send, task]
}

/** Every tool that the remotes call for. With no remote there is none. */
export function toolsOf(registry: RemoteRegistry, calls: RemoteCalls): HostTool[] {
  const perSkill = registry.enabled.flatMap((one) =>
    skillsWithTools(one).map((skill) =>
      callTool(
        {
          name: toolName(one.name, skill.id),
          description: `Asks the remote agent ${one.name}. ${describeSkill(skill)}`,
          input: content,
        },
        async (args, caller) =>
          unlessFailed(await calls.send(caller, { ...args, remote: one.name, skill: skill.id })),
      ),
    ),
  )
  return registry.enabled.length > 0 ? [...genericTools(registry, calls), ...perSkill] : []
}
