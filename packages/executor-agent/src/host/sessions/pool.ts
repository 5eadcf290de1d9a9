import { background } from '@dsh-errand/plugin-kit/plugin'
import { PLUGIN } from '../../config.ts'
import { SessionLookup } from './lookup.ts'
import type { Agent, AgentHandle, DshServices, ModelChoice } from '../types.ts'
import { fingerprintOf, openingError, revisionOf, unarchive } from './store.ts'

export interface PooledSession {
  session: string
  directory: string
  preset: string | undefined
  model: ModelChoice
  /** For DSH's list of sessions, if the session is new. */
  title: string
  /** Whether the web app is to list a new session under its directory's workspace. */
  group: boolean
}

interface PooledAgent {
  handle: AgentHandle
  /** What it was composed with. An agent cannot change its preset, nor its subagents' model. */
  composition: string
  /** The stored session as it was when the last turn ended. */
  fingerprint?: string | undefined
  timer?: NodeJS.Timeout
}

/** The live agents that this plugin made. An idle one is kept for a while, then released. */
export class AgentPool {
  readonly lookup = new SessionLookup()
  readonly #host: DshServices
  readonly #limits: { idleMs: number; maxIdle: number }
  readonly #busy = new Map<string, PooledAgent>()
  /** The longest idle first. */
  readonly #idle = new Map<string, PooledAgent>()
  /** By session: what must finish before it is opened again, or the plugin is gone. */
  readonly #pending = new Map<string, Promise<unknown>>()

  constructor(host: DshServices, limits: { idleMs: number; maxIdle: number }) {
    this.#host = host
    this.#limits = limits
  }

  get hasIdle(): boolean {
    return this.#idle.size > 0
  }

  has(session: string): boolean {
    return this.#busy.has(session) || this.#idle.has(session)
  }

  /** The conversation's agent: a live one, a stored one resumed, or a new one. */
  async take(conversation: PooledSession, signal: AbortSignal): Promise<Agent> {
    const { session, preset, model } = conversation
    const composition = JSON.stringify([preset, model.provider, model.model])
    this.lookup.expect(session, conversation.directory)
    await this.#pending.get(session)
    await unarchive(this.#host, session)
    const kept = this.#idle.get(session)
    const fingerprint = kept && (await fingerprintOf(this.#host, kept.handle.agent))
    const pooled = this.#idle.get(session)
    if (pooled) {
      const { agent } = pooled.handle
      // Another process on this home may have carried the conversation on.
      const current = pooled.composition === composition && pooled.fingerprint === fingerprint
      if (this.#host.agents.get(session) === agent && (current || agent.status !== 'idle')) {
        clearTimeout(pooled.timer)
        this.#idle.delete(session)
        this.#busy.set(session, pooled)
        return agent
      }
      this.#release(session, pooled)
    }
    const revision = await revisionOf(this.#host, session)
    await this.#pending.get(session)
    // One that a person revived in the web app is used as it is, and is not ours to release.
    const revived = this.#host.agents.get(session)
    if (revived) return revived
    try {
      const handle = await this.#open(conversation, revision !== undefined, signal)
      this.#busy.set(session, { handle, composition })
      return handle.agent
    } catch (error) {
      const revivedMeanwhile = this.#host.agents.get(session)
      if (revivedMeanwhile) return revivedMeanwhile
      throw await openingError(this.#host, session, error)
    }
  }

  async giveBack(session: string): Promise<void> {
    const pooled = this.#busy.get(session)
    if (pooled === undefined) return
    try {
      pooled.fingerprint = await fingerprintOf(this.#host, pooled.handle.agent)
    } finally {
      this.#busy.delete(session)
      this.#keepIdle(session, pooled)
    }
    for (const oldest of this.#idle.keys()) {
      if (this.#idle.size <= this.#limits.maxIdle) break
      this.releaseIfIdle(oldest)
    }
    // An open shell keeps the turn's commands, variables and sandbox. Its tool would not notice that
    // it had been closed, so the agent goes with it.
    if (this.#hasShell(pooled.handle.agent) && this.releaseIfIdle(session))
      await this.#pending.get(session)
  }

  /** Gives whether it was released. A person may be talking to it in the web app. */
  releaseIfIdle(session: string): boolean {
    const pooled = this.#idle.get(session)
    if (pooled?.handle.agent.status !== 'idle') return false
    this.#release(session, pooled)
    return true
  }

  /** Runs `work` with our agent on the session released, and none opened. False if it is at work. */
  async whileClosed(
    { id: session, cwd }: { id: string; cwd: string },
    work: () => Promise<boolean>,
  ) {
    this.lookup.expect(session, cwd)
    this.releaseIfIdle(session)
    if (this.has(session)) return false
    const done = (this.#pending.get(session) ?? Promise.resolve()).then(work)
    this.#track(session, 'deleting a session', Promise.allSettled([done]))
    return done
  }

  async close(): Promise<void> {
    for (const [session, pooled] of this.#idle) this.#release(session, pooled)
    await Promise.all(this.#pending.values())
  }

  async #open(conversation: PooledSession, stored: boolean, signal: AbortSignal) {
    const host = this.#host
    const { session, directory, preset, model, title, group } = conversation
    const options = {
      agentOptions: { provider: model.provider, model: model.model },
      signal,
      async setup(agentCtx: DshServices) {
        if (preset !== undefined) await host.get('agentPresets')?.mount(agentCtx, preset)
      },
    }
    if (stored) return host.agents.resume({ ...options, resumeSessionId: session })

    const meta = { cwd: directory, ...(preset !== undefined && { agentPreset: preset }) }
    const handle = await host.agents.create({ ...options, sessionId: session, meta })
    // DSH titles a session only from what a person types. It refuses an invisible title.
    const visible = /[\p{L}\p{N}]/u.test(title) ? title : 'Errand task'
    host.get('sessionTitle')?.rename(handle.agent.session, visible)
    const workspace = group && host.get('workspaceRegistry')?.create(directory)
    if (workspace) {
      const attached = workspace.then((found) => found.attachSession(session))
      this.#track(session, 'grouping a session', attached)
    }
    return handle
  }

  #hasShell(agent: Agent): boolean {
    const own = this.#host.get('agentPresets')?.serviceFor(agent, 'terminals')
    return (own ?? this.#host.get('terminals'))?.hasOwnerActivity(agent) ?? false
  }

  #keepIdle(session: string, pooled: PooledAgent): void {
    this.#idle.set(session, pooled)
    pooled.timer = setTimeout(() => {
      if (!this.releaseIfIdle(session)) this.#keepIdle(session, pooled)
    }, this.#limits.idleMs).unref()
  }

  #release(session: string, pooled: PooledAgent): void {
    clearTimeout(pooled.timer)
    this.#idle.delete(session)
    const grouped = this.#pending.get(session) ?? Promise.resolve()
    const released = grouped.then(() => pooled.handle.dispose())
    this.#track(session, 'releasing an agent', released)
  }

  #track(session: string, what: string, work: Promise<unknown>): void {
    background(PLUGIN, what, work)
    const forget = () => {
      if (this.#pending.get(session) === settled) this.#pending.delete(session)
    }
    const settled = work.then(forget, forget)
    this.#pending.set(session, settled)
  }
}
