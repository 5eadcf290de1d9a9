import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent, Dispose, DshServices, Job, OptionalServices } from '../types.ts'

export const TASK_ENDED = { kind: 'hook', reason: 'The task has ended.' } as const

/** The kinds of job that end with an answer. A command left running, such as a server, never will. */
const DELEGATED = ['subagent', 'workflow']

const ORPHANS = { waitMs: 2000, lookMs: 10 }

/** The subagents and jobs that an agent starts during one turn. */
export class BackgroundWork {
  readonly #registry: OptionalServices['jobs'] | undefined
  /** A registry that has a stream of events knows an owner by its id, and any other by the agent. */
  readonly #owner: Agent | string
  readonly #host: DshServices
  readonly #agent: Agent
  readonly #runs = new Set<string>()
  readonly #descendants = new Set<Agent>()
  /** Jobs that a person started in this session are not ours to end. */
  readonly #earlier: Set<string>

  constructor(host: DshServices, agent: Agent) {
    this.#registry = host.get('jobs')
    this.#owner = this.#registry?.events ? agent.id : agent
    this.#host = host
    this.#agent = agent
    this.#earlier = new Set(this.#allJobs().map((job) => job.id))
  }

  *watch(onChange: () => void): Generator<Dispose> {
    const { on } = this.#agent.ctx
    yield on('subagent/start', ({ runId }) => this.#runs.add(runId))
    yield on('subagent/end', ({ runId }) => {
      this.#runs.delete(runId)
      onChange()
    })
    const jobs = this.#registry
    if (jobs?.events) yield jobs.events.subscribe({ owner: this.#agent.id }, onChange)
    else if (jobs) yield jobs.onJobDone(onChange)
  }

  adopt(descendant: Agent): void {
    this.#descendants.add(descendant)
  }

  /** Whether a subagent, or a workflow of DSH's own, has yet to answer. */
  get delegating(): boolean {
    return this.#runs.size > 0 || this.#jobs().some(({ kind }) => DELEGATED.includes(kind))
  }

  get running(): boolean {
    const working = [...this.#descendants].some(({ status }) => status !== 'idle')
    return working || this.#runs.size > 0 || this.#jobs().length > 0
  }

  stop(): void {
    for (const descendant of this.#descendants) descendant.cancel(TASK_ENDED)
    for (const { id, status } of this.#jobs()) {
      if (status === 'running') this.#registry?.kill(id, this.#owner, TASK_ENDED.reason)
    }
  }

  /** DSH disposes of subagents after their parent, when the parent's listeners can no longer tell. */
  async orphansGone(): Promise<void> {
    const isLive = (agent: Agent) => this.#host.get('agents')?.get(agent.id) === agent
    for (let waited = 0; waited < ORPHANS.waitMs; waited += ORPHANS.lookMs) {
      if (!this.#descendants.values().some(isLive)) return
      await sleep(ORPHANS.lookMs)
    }
  }

  #allJobs(): Job[] {
    const jobs = this.#registry?.list(this.#owner) ?? []
    return jobs.filter((job) => (job.owner ?? job.ownerSession) === this.#agent.id)
  }

  /** Those that the turn started, and that have yet to end. */
  #jobs(): Job[] {
    return this.#allJobs().filter(
      ({ id, status }) => !this.#earlier.has(id) && ['running', 'stopping'].includes(status),
    )
  }
}
