import { realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, toMilliseconds } from '@dsh-errand/plugin-kit'
import type {
  ActionProblem,
  Outcome,
  Proposal,
  RemovedTask,
  SavedAction,
  Tasks,
  Turn,
} from '@dsh-errand/tasks'
import { accessOf, type Grant } from './access.ts'
import { checkSaved } from './check.ts'
import { Checkpoint } from './checkpoint.ts'
import type { Config } from './config.ts'
import { Directories, type Place } from './directories.ts'
import { Handover } from './handover.ts'
import type { Guard } from './host/guard.ts'
import { AgentPool } from './host/pool.ts'
import { trimCache } from './host/session-cache.ts'
import { SessionFiles } from './host/session-files.ts'
import type { Host } from './host/shapes.ts'
import { hasNoSandbox, unsandboxed } from './host/unsandboxed.ts'
import { readIntake, type Intake } from './intake.ts'
import { conversationOf, isErrandSession } from './marks.ts'
import { MovedSessions } from './moved-sessions.ts'
import { People } from './people.ts'
import { Removal } from './removal.ts'
import { matchSecretFiles } from './secret-files.ts'
import type { Access, AgentSettings } from './settings.ts'
import type { Specialists } from './specialists.ts'
import { Stage, type Plan } from './stage.ts'
import { takeAgent } from './take-agent.ts'
import { Actions } from './tools/actions.ts'
import { fileSender, sendFileTool } from './tools/send-file.ts'
import { UsageMeter } from './usage-meter.ts'

/** Time for DSH to finish the shutdown or reload that took an agent away. */
const RETAKE_MS = 1000
/** How many of a conversation's tasks back an agent may still read the files of. */
const EARLIER_TASKS = 100

/** Does the work of the `agent` executor. */
export class Runner {
  readonly moved: MovedSessions
  readonly directories: Directories
  readonly pool: AgentPool
  readonly handover: Handover
  readonly #host: Host
  readonly #tasks: Tasks
  readonly #guard: Guard
  readonly #specialists: Specialists
  readonly #config: Config

  constructor(host: Host, tasks: Tasks, guard: Guard, specialists: Specialists, config: Config) {
    const { idleTimeout, maxIdle } = config
    this.moved = new MovedSessions(host, tasks.dataRoot)
    this.directories = new Directories(tasks, this.moved)
    this.pool = new AgentPool(host, { idleMs: toMilliseconds(idleTimeout), maxIdle })
    this.handover = new Handover(tasks.dataRoot)
    this.#host = host
    this.#tasks = tasks
    this.#guard = guard
    this.#specialists = specialists
    this.#config = config
  }

  checkSaved(saved: SavedAction<AgentSettings>): Promise<ActionProblem[]> {
    return checkSaved(this.#host, this.#tasks, saved)
  }

  async afterRemove(tasks: RemovedTask[]): Promise<RemovedTask[]> {
    await this.moved.settled()
    return new Removal(this.#host, this).run(tasks)
  }

  async sessionFolders(): Promise<string[]> {
    await this.moved.settled()
    const stored = new SessionFiles(this.#host)
    const ours = (await stored.all()).filter(({ id }) => isErrandSession(id))
    const subagents = await Promise.all(ours.map(({ id }) => stored.subagentsOf(id)))
    return [...ours, ...subagents.flat()].map((header) => stored.folderOf(header))
  }

  /**
   * Refuses, before a task exists, what its first turn would fail on. Gives its session if that is
   * open here, which spares the turn a commit.
   */
  async check(proposal: Proposal<AgentSettings>): Promise<string | undefined> {
    const { settings, brief, cwd, owner, context = null } = proposal
    const access = accessOf(settings, owner)
    const conversation = conversationOf({ task: { ...proposal, context, attempt: 1 } })
    const hasTools = Boolean(settings.tools?.length)
    const directory = this.directories.locate(conversation, cwd, access, hasTools)
    const intake = await readIntake(this.#host, { settings, brief, cwd, access, isChild: false })
    await intake.message()
    const session = this.directories.sessionOf(conversation, directory)
    return this.pool.has(session) ? session : undefined
  }

  async run(turn: Turn<AgentSettings>): Promise<Outcome> {
    const { task, settings, reply } = turn
    const { brief, cwd, parent, owner } = task
    const checkpoint = new Checkpoint(turn)
    const { values: secrets } = await this.#tasks.credentials.known(task)
    const people = new People(turn, this.#config.questionTimeout, secrets)
    if (checkpoint.unanswered) throw people.expired()

    const access = accessOf(settings, owner)
    const request = { settings, brief, cwd, access, isChild: parent !== null, reply }
    const intake = await readIntake(this.#host, request)
    try {
      return await this.directories.use(turn, access, async (place) => {
        const grant = await this.#grant(turn, intake, access, place)
        const artifacts = join(this.#tasks.folder(task.root), 'artifacts')
        const sendFile = fileSender(turn, grant, {
          folder: artifacts,
          maxBytes: this.#config.maxFileBytes,
          secrets,
        })
        const actions = new Actions(turn, this.#tasks, checkpoint)
        const meter = new UsageMeter(turn)
        const equipment = await this.#specialists.equip(turn)
        const tools = equipment?.tools ?? [
          ...(access === 'chat' ? [] : [sendFileTool(sendFile)]),
          ...(await actions.tools()),
        ]
        const plan = { ...intake, turn, grant, checkpoint, people, actions, tools, equipment }
        const converse = () => this.#converse({ ...plan, secrets, sendFile, meter }, place)
        const isUnsandboxed = access === 'full' && hasNoSandbox(this.#host)
        return isUnsandboxed ? unsandboxed(this.#host, task, converse) : converse()
      })
    } catch (error) {
      if (reply === undefined || codeOf(error) !== 'unsupported-content') throw error
      return people.askAgain(reply.question, error, checkpoint)
    }
  }

  async #grant(
    turn: Turn<AgentSettings>,
    intake: Intake,
    access: Access,
    { directory }: Place,
  ): Promise<Grant> {
    const { tools = [], openFiles } = turn.settings
    const isConfined = access === 'read' || access === 'workspace'
    const readable = isConfined ? await this.#readable(turn, intake) : []
    const { closedFiles } = this.#guard
    let closed: string[] | undefined
    return {
      access,
      directory,
      tools,
      readable,
      isSecret: matchSecretFiles(openFiles),
      // Finding them reads several folders, and only a tool that takes a path asks.
      get closed() {
        return (closed ??= closedFiles())
      },
    }
  }

  async #converse(plan: Plan, { directory, group }: Place): Promise<Outcome> {
    const { turn, preset, model } = plan
    const session = this.directories.sessionOf(conversationOf(turn), directory)
    // It is synced while the agent is looked for, and awaited before the agent begins.
    const noted = turn.task.refs.session === session ? undefined : turn.save({ refs: { session } })
    noted?.catch(() => undefined)
    const conversation = {
      session,
      directory,
      preset,
      model,
      title: turn.task.title,
      group: this.#config.groupSessions && group,
    }
    await this.moved.settled()
    if (!this.pool.has(session)) {
      const { dataRoot } = this.#tasks
      trimCache(this.#host, (id, cwd) => isErrandSession(id) || cwd?.startsWith(dataRoot) === true)
    }
    for (;;) {
      const agent = await takeAgent(this.pool, this.handover, conversation, turn)
      try {
        await noted
        // A person may be talking to it in the web app.
        while (agent.status !== 'idle') await turn.park(agent.whenIdle())
        const outcome = await new Stage(this.#host, agent, plan).run(this.#guard)
        if (outcome) return outcome
      } finally {
        await this.pool.giveBack(session)
      }
      await sleep(RETAKE_MS, undefined, { signal: turn.signal })
    }
  }

  /** The files sent with this task and those before it in the conversation, and the skill's own. */
  async #readable({ task, reply }: Turn, { skill }: Intake): Promise<string[]> {
    const { owner, context } = task
    const query = { owner, unlisted: true, limit: EARLIER_TASKS }
    const earlier = context === null ? [] : (await this.#tasks.list({ ...query, context })).tasks
    const sent = [task, ...earlier].flatMap(({ brief }) => brief.files ?? [])
    const paths = [
      ...[task, ...earlier].map(({ root }) => this.#tasks.folder(root)),
      ...[...sent, ...(reply?.answer.files ?? [])].flatMap(({ path }) => path ?? []),
      ...(skill?.folder === undefined ? [] : [skill.folder]),
    ]
    const found = await Promise.all(paths.map((path) => realpath(path).catch(() => [])))
    return found.flat()
  }
}
