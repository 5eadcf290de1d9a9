import { pathRefusal, refusal, type Grant } from '../../access/levels.ts'
import { isErrandSession } from '../../sessions/ids.ts'
import { matchSecretFiles } from '../../access/secret-files.ts'
import { Confinement, type Permissions } from './confinement.ts'
import type { AgentLease } from '../lease/lease.ts'
import { lastAccess } from '../events.ts'
import { withoutSecrets } from './searches.ts'
import type { Agent, Dispose, DshServices, Session, ToolResult, ToolRun } from '../types.ts'
import { directoryOf } from '../working-directory.ts'

/** What DSH gives a subagent for answering its parent. DSH lets a message go no further than that. */
const SUBAGENT_TOOLS = ['report', 'send_message', 'structured_output']

/** Between turns only the level holds: what a task added to it has ended with the task. */
const BETWEEN_TURNS = { tools: ['ask_user_question'], readable: [], isSecret: matchSecretFiles() }

/**
 * Holds every session that a task has spoken in to its access level. It sits at the root, because
 * subagents escape whatever is set on their parent, and a person can revive or fork a stored
 * session without this plugin's set-up.
 */
export class AccessGuard {
  /** Where DSH and Errand keep their own secrets. */
  readonly closedFiles: () => string[]
  /** By session, while a turn is running on it. */
  readonly #leases = new Map<string, AgentLease>()
  /** By subagent: the session at the top. Those in between may have ended while it works on. */
  readonly #tops = new WeakMap<Session, Session>()
  /** The sessions that people began, so that their logs are read only once. */
  readonly #personal = new WeakSet<Session>()
  readonly #confinements = new Map<Agent, Confinement>()
  readonly #host: DshServices

  constructor(host: DshServices, closedFiles: () => string[]) {
    this.#host = host
    this.closedFiles = closedFiles
  }

  *install(): Generator<Dispose> {
    const host = this.#host
    yield host.tools.guard((run) => this.#refusal(run))
    yield host.on('tools/execute', (run, next) => this.#execute(run, next))
    yield () => {
      for (const confinement of this.#confinements.values()) confinement.dispose()
    }
    yield host.on('agent/created', ({ agent }) => this.#track(agent))
    yield host.on('agent/disposed', ({ agent }) => void this.#confinements.delete(agent))
    for (const agent of host.agents.list()) this.#track(agent)
    // Effects are undone in reverse: the guard goes only after the agents that it holds.
    yield () => Promise.all([...this.#leases.values()].map(({ closed }) => closed))
  }

  /** Runs `work` with the agent leased, and returns once all that it started has stopped. */
  async during<T>(agent: Agent, lease: AgentLease, work: () => Promise<T>): Promise<T> {
    this.#leases.set(agent.id, lease)
    try {
      this.#confinements.get(agent)?.update()
      lease.begin()
      return await work()
    } finally {
      await lease.close().finally(() => this.#leases.delete(agent.id))
    }
  }

  leaseOf(sessionId: string): AgentLease | undefined {
    const session = this.#host.agents.get(sessionId)?.session
    return this.#leases.get(session ? this.#top(session).id : sessionId)
  }

  readRefusal(sessionId: string, path: string): string | undefined {
    const agent = this.#host.agents.get(sessionId)
    const grant = agent && this.#permissionsOf(agent)?.grant
    return agent && grant && pathRefusal(grant, directoryOf(this.#host, agent), path, 'read')
  }

  /** Whether the agent is below `full`. */
  confines(agent: Agent): boolean {
    return (this.#permissionsOf(agent)?.grant.access ?? 'full') !== 'full'
  }

  #track(agent: Agent): void {
    const top = this.#top(agent.session)
    if (top !== agent.session) {
      this.#tops.set(agent.session, top)
      this.#leases.get(top.id)?.adopt(agent)
    }
    if (isErrandSession(top.id) || this.#permissionsOf(agent)) {
      this.#confinements.set(
        agent,
        new Confinement(this.#host, agent, () => this.#permissionsOf(agent)),
      )
    }
  }

  /** The session that a subagent works for. Any other, a person's fork included, is its own. */
  #top(session: Session): Session {
    const { origin, parentSession = '' } = session.header
    const parent = origin === 'subagent' ? this.#host.agents.get(parentSession) : undefined
    return this.#tops.get(session) ?? (parent ? this.#top(parent.session) : session)
  }

  #refusal({ agent, name, arguments: args }: ToolRun): string | undefined {
    const permissions = agent && this.#permissionsOf(agent)
    if (!agent || !permissions || permissions.ownTools.includes(name)) return undefined
    const isSubagent = this.#top(agent.session) !== agent.session
    if (isSubagent && name === 'workflow' && Reflect.get(Object(args), 'run_in_background')) {
      return 'A workflow in the background would be stopped when you answer. Run it in the foreground.'
    }
    return refusal(permissions.grant, directoryOf(this.#host, agent), name, args)
  }

  async #execute(run: ToolRun, next: () => Promise<ToolResult>): Promise<ToolResult> {
    const { agent } = run
    const grant = agent && this.#permissionsOf(agent)?.grant
    if (!agent || !grant) return next()
    return withoutSecrets(grant, directoryOf(this.#host, agent), run, await next())
  }

  #permissionsOf({ session }: Agent): Permissions | undefined {
    const top = this.#top(session)
    const lease = this.#leases.get(top.id)
    const grant = lease?.grant ?? this.#standingGrant(top)
    const ownTools = top === session ? (lease?.ownTools ?? []) : SUBAGENT_TOOLS
    return grant && { grant, ownTools }
  }

  /** The log says the level, so a fork has it whether or not DSH notes where that came from. */
  #standingGrant(session: Session): Grant | undefined {
    if (this.#personal.has(session)) return undefined
    const access = lastAccess(session) ?? (isErrandSession(session.id) ? 'chat' : undefined)
    if (access === undefined) this.#personal.add(session)
    if (access === undefined || access === 'full') return undefined
    return {
      access,
      directory: session.header.cwd ?? '',
      closed: this.closedFiles(),
      ...BETWEEN_TURNS,
    }
  }
}
