/**
 * The `agent` executor, which runs a task on a DSH agent, and `ctx.errandAgents`.
 *
 * `executor.ts` declares it to the core, and `turn/runner.ts` takes a turn. `input` makes the prompt,
 * `sessions` finds the agent, `access` says what it may do, and `tools` has the tools that a task
 * adds. Only `host` touches DSH.
 */
import type { Context } from '@deepseek-ai/cordis'
import { needs, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import { pathsOf, secretFiles } from '@dsh-errand/secrets'
import type { Turn } from '@dsh-errand/tasks'
import { PLUGIN, type Config } from './config.ts'
import { agentExecutor } from './executor.ts'
import { AccessGuard } from './host/guard/guard.ts'
import { hideImagePaths } from './host/images.ts'
import type { ModelCall } from './host/lease/model-calls.ts'
import { withholdCredentials } from './host/guard/credentials.ts'
import { hostOf } from './host/types.ts'
import { Sessions } from './sessions/sessions.ts'
import { createAgents, type Agents } from './service.ts'
import { Specialists } from './specialists.ts'

export { Config } from './config.ts'
export type { ModelCall }
export type { AgentModel } from './host/models.ts'
export type { AgentPreset, AgentSkill } from './host/presets.ts'
export type { Agents } from './service.ts'
export type { Access, AgentSettings, OfferedAction } from './settings.ts'
export type { SpecialistSetup, Specialist } from './specialists.ts'

declare module '@deepseek-ai/cordis' {
  interface TaskLabels {
    /** The registered specialist that is to do it. */
    specialist: string
  }
  interface TaskRefs {
    /** The DSH session of its last attempt. */
    session: string
  }
  interface Context {
    errandAgents: Agents
  }
  interface Events {
    /** A request of a task's agent, or of a subagent, has ended. The turn is still running. */
    'errand/model-call'(turn: Turn, call: ModelCall): void
  }
}

export const name = PLUGIN

export const inject = ['agents', 'agentDefaultModel', 'llm', 'sessions', 'systemPrompt', 'tools']

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  const host = hostOf(ctx)
  const guard = new AccessGuard(host, () => pathsOf(secretFiles(ctx)))
  ctx.effect(() => guard.install())
  ctx.inject(['attachments'], (inner) => {
    inner.effect(() => hideImagePaths(host, (agent) => guard.confines(agent)))
  })
  const specialists = new Specialists()
  let latest: Sessions | undefined
  const sessionFolders = async () => (await latest?.folders()) ?? []
  ctx.provide('errandAgents', createAgents(host, guard, specialists, sessionFolders))

  needs(ctx, name, { errandTasks: 'tasks' }, (inner) => {
    const tasks = inner.errandTasks
    const sessions = new Sessions(host, tasks, config)
    latest = sessions
    const executor = agentExecutor(inner, { host, tasks, guard, specialists, sessions, config })
    inner.effect(function* () {
      yield withholdCredentials(inner, guard, tasks, sessions.directories)
      yield* sessions.start(inner)
      yield tasks.registerExecutor(executor)
    })
  })
}
