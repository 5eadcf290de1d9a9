/** One conversation turn on a scripted adapter, by calls that every known release has. */
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { importHost } from '../confine.ts'
import { SCRIPTED, type ProbeStage } from '../protocol.ts'

interface TurnEnd {
  kind: string
  error?: { message: string }
}

interface SessionEvent {
  type: string
  data: { reason?: TurnEnd }
}

interface Agent {
  ctx: { on(name: string, listener: (session: unknown, event: SessionEvent) => void): void }
  session: { events?: SessionEvent[]; snapshotEvents?(): SessionEvent[] }
  followup(message: object): void
}

interface AgentHandle {
  agent: Agent
  dispose(): Promise<void>
}

const SESSION = 'session-compat'
export const REPLY = 'Hello from the scripted model.'

/** An adapter in this process, because the HTTP API of the official one differs by release. */
async function addScriptedModel(root: Context): Promise<void> {
  const { LlmAdapter } = await importHost('dsh-llm')
  class Scripted extends LlmAdapter {
    async *stream() {
      yield { type: 'block-start', index: 0, blockType: 'text' }
      yield { type: 'text-delta', index: 0, text: REPLY }
      yield { type: 'block-end', index: 0, block: { type: 'text', text: REPLY } }
      yield { type: 'usage', usage: { inputTokens: 1, outputTokens: 1 } }
      yield { type: 'finish', reason: { kind: 'stop' } }
    }
  }
  serviceOf(root, 'llm').registerAdapter([SCRIPTED.provider], new Scripted())
}

function serviceOf(root: Context, name: string) {
  const service = root.get(name)
  if (service === undefined) throw new Error(`The service ${name} is missing.`)
  return service
}

function open(root: Context, how: 'turn' | 'resume'): Promise<AgentHandle> {
  const presets = root.get('agentPresets')
  const agentPreset: string | undefined = presets?.defaultId
  const setup = async (agentCtx: Context) => {
    await presets?.mount(agentCtx, agentPreset)
  }
  const options = { agentOptions: SCRIPTED, setup }
  const agents = serviceOf(root, 'agents')
  if (how === 'resume') return agents.resume({ ...options, resumeSessionId: SESSION })
  const meta = { cwd: process.cwd(), ...(agentPreset && { agentPreset }) }
  return agents.create({ ...options, sessionId: SESSION, meta })
}

function repliesOf({ session }: Agent): number {
  const events = session.snapshotEvents?.() ?? session.events ?? []
  return events.filter(({ type }) => type === 'assistant/message').length
}

async function takeTurn(agent: Agent): Promise<void> {
  const ended = new Promise<TurnEnd | undefined>((resolve) => {
    agent.ctx.on('session/event', (_session, { type, data }) => {
      if (type === 'turn/end') resolve(data.reason)
    })
  })
  const content = [{ type: 'text', text: 'Say hello.' }]
  agent.followup({ id: randomUUID(), role: 'user', content, source: { kind: 'user' } })
  const reason = await ended
  if (reason?.kind === 'completed') return
  throw new Error(`The turn ended as "${reason?.kind}". ${reason?.error?.message ?? ''}`)
}

/** Takes a turn, closes the session, and opens it again from what was stored. */
export async function runSession(
  root: Context,
  how: 'turn' | 'resume',
  enter: (stage: ProbeStage) => void,
  whileLive: () => Promise<void>,
): Promise<void> {
  enter(how === 'turn' ? 'turn' : 'read')
  await addScriptedModel(root)
  const live = await open(root, how)
  const { agent } = live
  const before = repliesOf(agent)
  if (how === 'resume' && before === 0) throw new Error('The session opened without its reply.')
  enter('turn')
  // With a title, the session makes no second request in the background.
  root.get('sessionTitle')?.rename?.(agent.session, 'Compatibility check')
  await takeTurn(agent)
  await whileLive()

  enter('read')
  await serviceOf(root, 'sessions').flush(agent.session)
  await live.dispose()
  const stored = await open(root, 'resume')
  if (repliesOf(stored.agent) <= before) throw new Error('The stored session lacks the reply.')
  await stored.dispose()
}
