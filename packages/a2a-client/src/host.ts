/** All that this plugin uses of DSH, in shapes that hold from 0.1.0-rc.8 to 0.2. */
import type { Context } from '@deepseek-ai/cordis'
import { currentDirectory } from '@dsh-errand/commands'
import { ErrandError } from '@dsh-errand/plugin-kit'

export interface HostAgent {
  session: { id: string; header: { cwd?: string; parentSession?: string } }
}

type TextBlock = { type: 'text'; text: string }

export interface HostTool {
  name: string
  description: string
  parameters: Record<string, unknown>
  output: {
    schema: Record<string, unknown>
    render(args: unknown, value: unknown): TextBlock[]
    presentationMeta?(args: unknown, value: unknown): unknown
  }
  isConcurrencySafe(): boolean
  execute(
    args: unknown,
    call: { callId: string; agent?: HostAgent; signal: AbortSignal },
  ): Promise<unknown>
}

export interface SubagentResult {
  stopReason: 'completed' | 'aborted' | 'error' | 'refusal'
  output: TextBlock[]
  diagnostic?: string
}

export interface SubagentProvider {
  name: string
  inheritsParentContext: boolean
  capabilities: Record<string, boolean>
  start(request: {
    prompt: { type: string; text?: string }[]
    parent: HostAgent
    signal: AbortSignal
  }): Promise<{
    id: string
    localAgent: undefined
    result: Promise<SubagentResult>
    dispose(): Promise<void>
  }>
}

interface HostServices {
  agents: { get(id: string): HostAgent | undefined; roots(): HostAgent[] }
  subagents: { registerProvider(provider: SubagentProvider): () => unknown }
  tools: { register(tool: HostTool): () => unknown }
  userQuestions: {
    ask(request: {
      questions: { id: string; header: string; question: string }[]
      agent: HostAgent | undefined
      signal: AbortSignal
    }): Promise<{ answers: { selected: string[]; custom?: string }[] }>
  }
}

export function hostService<Name extends keyof HostServices>(ctx: Context, name: Name) {
  const service = ctx.get(name as string) as HostServices[Name] | undefined
  if (service) return service
  throw new ErrandError('host-service-unavailable', `This DSH profile has no ${name} service.`)
}

/** Another plugin may run a tool with no agent. Such calls share one conversation. */
export function callerOf(agent: HostAgent | undefined): { session: string; cwd: string } {
  return { session: agent?.session.id ?? '', cwd: agent?.session.header.cwd ?? process.cwd() }
}

/** Where the session's relative paths start, if it is one that DSH has open. */
export function directoryOf(ctx: Context, session: string): string | undefined {
  const agent = (ctx.get('agents' as string) as HostServices['agents'] | undefined)?.get(session)
  return agent && currentDirectory(ctx, agent.session)
}

/** Whether a tool call was stopped because DSH or a plugin is going away, and not by a person. */
export function isShutdown({ reason }: AbortSignal): boolean {
  return (reason as { kind?: unknown } | undefined)?.kind === 'disposed'
}

/** Asks the person in a session's chat. Only a root agent may, so a subagent's ancestor does. */
export async function askInChat(
  ctx: Context,
  { session, signal }: { session: string; signal: AbortSignal },
  { header, question }: { header: string; question: string },
): Promise<string> {
  const agents = hostService(ctx, 'agents')
  let agent = agents.get(session)
  while (agent && !agents.roots().includes(agent)) {
    agent = agents.get(agent.session.header.parentSession ?? '')
  }
  const questions = [{ id: 'remote', header, question }]
  const { answers } = await hostService(ctx, 'userQuestions').ask({ questions, agent, signal })
  return answers
    .flatMap(({ selected, custom }) => [...selected, ...(custom ? [custom] : [])])
    .join('\n')
}
