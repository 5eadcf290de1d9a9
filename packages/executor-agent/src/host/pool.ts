import { background } from '@dsh-errand/plugin-kit/plugin'
import { PLUGIN } from '../config.ts'
import { SessionLookup } from './session-lookup.ts'
import type { Agent, AgentHandle, Host, ModelChoice } from './shapes.ts'
import { fingerprintOf, openingError, revisionOf, unarchive } from './stored-sessions.ts'

export interface Conversation {
  session: string
  directory: string
  preset: string | undefined
  model: ModelChoice
  /** For DSH's list of sessions, if the session is new. */
  title: string
  /** The workspace to show a new session under, with the name to give it if that is new too. */
  group: boolean
}

interface Held {
  handle: AgentHandle
  /** What it was composed with. An agent cannot change its preset, nor its subagents' model. */
  recipe: string
  /** The stored session as it was when the last turn ended. */
  fingerprint?: string | undefined
  timer?: NodeJS.Timeout
}

/** The live agents that this plugin made. An idle one is kept for a while, then released. */
export class AgentPool {
  readonly lookup = new SessionLookup()
  readonly #host: Host
  readonly #limits: { idleMs: number; maxIdle: number }
  readonly #busy = new Map<string, Held>()
  /** The longest idle first. */
  readonly #idle = new Map<string, Held>()
  /** By session: what must finish before it is opened again, or the plugin is gone. */
  readonly #pending = new Map<string, Promise<unknown>>()

  constructor(host: Host, limits: { idleMs: number; maxIdle: number }) {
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
  async take(conversation: Conversation, signal: AbortSignal): Promise<Agent> {
    const { session, preset, model } = conversation
    const recipe = JSON.stringify([preset, model.provider, model.model])
    this.lookup.expect(session, conversation.directory)
    await this.#pending.get(session)
    await unarchive(this.#host, session)
    const kept = this.#idle.get(session)
    const fingerprint = kept && (await fingerprintOf(this.#host, kept.handle.agent))
    const held = this.#idle.get(session)
    if (held) {
      const { agent } = held.handle
      // Another process on this home may have carried the conversation on.
      const current = held.recipe === recipe && held.fingerprint === fingerprint
      if (this.#host.agents.get(session) === agent && (current || agent.status !== 'idle')) {
        clearTimeout(held.timer)
        this.#idle.delete(session)
        this.#busy.set(session, held)
        return agent
      }
      this.#release(session, held)
    }
    const revision = await revisionOf(this.#host, session)
    await this.#pending.get(session)
    // One that a person revived in the web app is used as it is, and is not ours to release.
    const revived = this.#host.agents.get(session)
    if (revived) return revived
    try {
      const handle = await this.#open(conversation, revision !== undefined, signal)
      this.#busy.set(session, { handle, recipe })
      return handle.agent
    } catch (error) {
      const revivedMeanwhile = this.#host.agents.get(session)
      if (revivedMeanwhile) return revivedMeanwhile
      throw await openingError(this.#host, session, error)
    }
  }

  async giveBack(session: string): Promise<void> {
    const held = this.#busy.get(session)
    if (held === undefined) return
    try {
      held.fingerprint = await fingerprintOf(this.#host, held.handle.agent)
    } finally {
      this.#busy.delete(session)
      this.#rest(session, held)
    }
    for (const oldest of this.#idle.keys()) {
      if (this.#idle.size <= this.#limits.maxIdle) break
      this.releaseIfIdle(oldest)
    }
  }

  /** Gives whether it was released. A person may be talking to it in the web app. */
  releaseIfIdle(session: string): boolean {
    const held = this.#idle.get(session)
    if (held?.handle.agent.status !== 'idle') return false
    this.#release(session, held)
    return true
  }

  /** Runs `work` with our agent on the session released, and none opened. False if it is at work. */
  async closed({ id: session, cwd }: { id: string; cwd: string }, work: () => Promise<boolean>) {
    this.lookup.expect(session, cwd)
    this.releaseIfIdle(session)
    if (this.has(session)) return false
    const done = (this.#pending.get(session) ?? Promise.resolve()).then(work)
    this.#track(session, 'deleting a session', Promise.allSettled([done]))
    return done
  }

  async close(): Promise<void> {
    for (const [session, held] of this.#idle) this.#release(session, held)
    await Promise.all(this.#pending.values())
  }

  async #open(conversation: Conversation, stored: boolean, signal: AbortSignal) {
    const host = this.#host
    const { session, directory, preset, model, title, group } = conversation
    const options = {
      agentOptions: { provider: model.provider, model: model.model },
      signal,
      async setup(agentCtx: Host) {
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

  #rest(session: string, held: Held): void {
    this.#idle.set(session, held)
    held.timer = setTimeout(() => {
      if (!this.releaseIfIdle(session)) this.#rest(session, held)
    }, this.#limits.idleMs).unref()
  }

  #release(session: string, held: Held): void {
    clearTimeout(held.timer)
    this.#idle.delete(session)
    const grouped = this.#pending.get(session) ?? Promise.resolve()
    const released = grouped.then(() => held.handle.dispose())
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
