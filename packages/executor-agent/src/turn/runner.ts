/** One turn of an agent task, from its settings to its outcome. */
import { realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf } from '@dsh-errand/plugin-kit'
import type { Outcome, Tasks, Turn } from '@dsh-errand/tasks'
import { accessOf, type Grant } from '../access/levels.ts'
import { matchSecretFiles } from '../access/secret-files.ts'
import type { Config } from '../config.ts'
import type { AccessGuard } from '../host/guard/guard.ts'
import type { DshServices } from '../host/types.ts'
import { hasNoSandbox, unsandboxed } from '../host/unsandboxed.ts'
import { resolveInput, type ResolvedInput } from '../input/resolve.ts'
import type { WorkingDirectory } from '../sessions/directories.ts'
import { withExclusiveUse } from '../sessions/exclusive.ts'
import { conversationOf } from '../sessions/ids.ts'
import type { Sessions } from '../sessions/sessions.ts'
import type { AgentSettings } from '../settings.ts'
import type { Specialists } from '../specialists.ts'
import { ActionTools } from '../tools/actions.ts'
import { fileSender, sendFileTool } from '../tools/send-file.ts'
import { Checkpoint } from './checkpoint.ts'
import { AgentExchange } from './exchange.ts'
import { Questions } from './questions.ts'
import { UsageMeter } from './usage-meter.ts'

/** How many of a conversation's tasks back an agent may still read the files of. */
const EARLIER_TASKS = 100

export interface AgentTurnDeps {
  host: DshServices
  tasks: Tasks
  guard: AccessGuard
  specialists: Specialists
  sessions: Sessions
  config: Config
}

/** The files sent with this task and those before it in the conversation, and the skill's own. */
async function readableFiles(tasks: Tasks, { task, reply }: Turn, { skill }: ResolvedInput) {
  const { owner, context } = task
  const query = { owner, unlisted: true, limit: EARLIER_TASKS }
  const earlier = context === null ? [] : (await tasks.list({ ...query, context })).tasks
  const sent = [task, ...earlier].flatMap(({ brief }) => brief.files ?? [])
  const paths = [
    ...[task, ...earlier].map(({ root }) => tasks.folder(root)),
    ...[...sent, ...(reply?.answer.files ?? [])].flatMap(({ path }) => path ?? []),
    ...(skill?.folder === undefined ? [] : [skill.folder]),
  ]
  const found = await Promise.all(paths.map((path) => realpath(path).catch(() => [])))
  return found.flat()
}

export async function runTurn(deps: AgentTurnDeps, turn: Turn<AgentSettings>): Promise<Outcome> {
  const { host, tasks, guard, sessions, config } = deps
  const { task, settings, reply } = turn
  const checkpoint = new Checkpoint(turn)
  const { values: secrets } = await tasks.credentials.known(task)
  const questions = new Questions(turn, config.questionTimeout, secrets)
  if (checkpoint.unanswered) throw questions.expired()

  const { brief, cwd, title } = task
  const access = accessOf(settings, task.owner)
  const isChild = task.parent !== null
  const input = await resolveInput(host, { settings, brief, cwd, access, isChild, reply })

  async function grantIn(directory: string): Promise<Grant> {
    const isConfined = access === 'read' || access === 'workspace'
    let closed: string[] | undefined
    return {
      access,
      directory,
      tools: settings.tools ?? [],
      readable: isConfined ? await readableFiles(tasks, turn, input) : [],
      isSecret: matchSecretFiles(settings.openFiles),
      // Finding them reads several folders, and only a tool that takes a path asks.
      get closed() {
        return (closed ??= guard.closedFiles())
      },
    }
  }

  async function workIn({ directory, isWorkspace }: WorkingDirectory): Promise<Outcome> {
    const grant = await grantIn(directory)
    const folder = join(tasks.folder(task.root), 'artifacts')
    const sendFile = fileSender(turn, grant, { folder, maxBytes: config.maxFileBytes, secrets })
    const actions = new ActionTools(turn, tasks, checkpoint)
    const meter = new UsageMeter(turn)
    const specialist = await deps.specialists.setUp(turn)
    const tools = specialist?.tools ?? [
      ...(access === 'chat' ? [] : [sendFileTool(sendFile)]),
      ...(await actions.tools()),
    ]
    const state = { turn, grant, checkpoint, questions, meter, secrets }
    const plan = { ...input, ...state, actions, tools, sendFile, specialist }

    const { preset, model } = input
    const session = sessions.directories.sessionOf(conversationOf(turn), directory)
    const group = config.groupSessions && isWorkspace
    const converse = () =>
      withExclusiveUse(session, turn, () =>
        sessions.withAgent(turn, { session, directory, preset, model, title, group }, (agent) =>
          new AgentExchange(host, agent, plan).run(guard),
        ),
      )
    return access === 'full' && hasNoSandbox(host) ? unsandboxed(host, task, converse) : converse()
  }

  try {
    return await sessions.directories.use(turn, access, workIn)
  } catch (error) {
    if (reply === undefined || codeOf(error) !== 'unsupported-content') throw error
    return questions.askAgain(reply.question, error, checkpoint)
  }
}
