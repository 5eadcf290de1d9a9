import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { contains } from '@dsh-errand/plugin-kit/files'
import { background, using } from '@dsh-errand/plugin-kit/plugin'
import type { Outcome, RemovedTask, Tasks, Turn } from '@dsh-errand/tasks'
import { PLUGIN, type Config } from '../config.ts'
import { trimCache } from '../host/sessions/cache.ts'
import { SessionFiles } from '../host/sessions/files.ts'
import { AgentPool, type PooledSession } from '../host/sessions/pool.ts'
import type { Agent, Dispose, DshServices } from '../host/types.ts'
import { AgentDirectories } from './directories.ts'
import { SessionHandover } from './handover.ts'
import { isErrandSession } from './ids.ts'
import { MovedSessions } from './moved.ts'
import { removeSessions } from './removal.ts'

/** Time for DSH to finish the shutdown or reload that took an agent away. */
const RETAKE_MS = 1000

/** What Errand 0.2, or DSH by itself, called the chats' folder. One who renames it wants it listed. */
const GIVEN_TITLES = ['Errand chats', 'chat']

/** The DSH sessions of tasks: where each works, its live agent, and its deletion. */
export class Sessions {
  readonly directories: AgentDirectories
  readonly pool: AgentPool
  readonly #host: DshServices
  readonly #dataRoot: string
  readonly #config: Config
  readonly #moved: MovedSessions
  readonly #handover: SessionHandover

  constructor(host: DshServices, tasks: Tasks, config: Config) {
    const { idleTimeout, maxIdle } = config
    this.#host = host
    this.#dataRoot = tasks.dataRoot
    this.#config = config
    this.#moved = new MovedSessions(host, tasks.dataRoot)
    this.directories = new AgentDirectories(tasks, this.#moved)
    this.pool = new AgentPool(host, { idleMs: toMilliseconds(idleTimeout), maxIdle })
    this.#handover = new SessionHandover(this.pool, tasks.dataRoot)
  }

  *start(ctx: Context): Generator<Dispose> {
    using(ctx, PLUGIN, ['sessionPersistence'], (inner) => {
      inner.effect(() => this.pool.lookup.install(this.#host))
      background(PLUGIN, 'taking in moved conversations', this.#moved.settled())
    })
    // A home may list the chats' folder as a workspace, where DSH would then start new sessions.
    // Taking it off the list deletes no session and no file.
    using(ctx, PLUGIN, ['workspaceRegistry'], async () => {
      const registry = this.#host.get('workspaceRegistry')
      const chats = registry?.list().find(({ path }) => path === this.directories.chat)
      if (chats && GIVEN_TITLES.includes(chats.title)) await registry?.delete(chats.id)
    })
    yield this.directories.sweepRegularly(toMilliseconds(this.#config.keepDirectories))
    yield () => this.pool.close()
    yield this.#handover.serve()
  }

  /**
   * Runs `work` on the conversation's agent once that is idle. It is run again, on a new agent, when
   * it gives nothing because DSH disposed of that one.
   */
  async withAgent(
    turn: Turn,
    conversation: PooledSession,
    work: (agent: Agent) => Promise<Outcome | undefined>,
  ): Promise<Outcome> {
    const { session } = conversation
    // It is synced while the agent is looked for, and awaited before the agent begins.
    const noted = turn.task.refs.session === session ? undefined : turn.save({ refs: { session } })
    noted?.catch(() => undefined)
    await this.#moved.settled()
    if (!this.pool.has(session)) {
      trimCache(this.#host, (id, cwd = '/') => isErrandSession(id) || contains(this.#dataRoot, cwd))
    }
    for (;;) {
      const agent = await this.#handover.take(conversation, turn)
      try {
        await noted
        // A person may be talking to it in the web app.
        while (agent.status !== 'idle') await turn.park(agent.whenIdle())
        const outcome = await work(agent)
        if (outcome) return outcome
      } finally {
        await this.pool.giveBack(session)
      }
      await sleep(RETAKE_MS, undefined, { signal: turn.signal })
    }
  }

  /** Gives the tasks to come back to later. */
  async remove(tasks: RemovedTask[]): Promise<RemovedTask[]> {
    await this.#moved.settled()
    return removeSessions(this.#host, this.pool, this.directories, tasks)
  }

  async folders(): Promise<string[]> {
    await this.#moved.settled()
    const stored = new SessionFiles(this.#host)
    const ours = (await stored.all()).filter(({ id }) => isErrandSession(id))
    const subagents = await Promise.all(ours.map(({ id }) => stored.subagentsOf(id)))
    return [...ours, ...subagents.flat()].map((header) => stored.folderOf(header))
  }
}
