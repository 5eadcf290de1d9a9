/** The `agent` executor, which runs a task on a DSH agent, and `ctx.errandAgents`. */
import type { Context } from '@deepseek-ai/cordis'
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { background, needs, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { pathsOf, secretFiles } from '@dsh-errand/secrets'
import type { Turn } from '@dsh-errand/tasks'
import { PLUGIN, type Config } from './config.ts'
import { agentExecutor } from './executor.ts'
import { Boot } from './host/boot.ts'
import { Guard } from './host/guard.ts'
import { hideImagePaths } from './host/images.ts'
import type { ModelCall } from './host/model-calls.ts'
import { keepSecrets } from './host/secrecy.ts'
import { hostOf } from './host/shapes.ts'
import { Runner } from './runner.ts'
import { createAgents, type Agents } from './service.ts'
import { Specialists } from './specialists.ts'

export { Config } from './config.ts'
export type { ModelCall }
export type { AgentModel } from './host/models.ts'
export type { AgentPreset, AgentSkill } from './host/presets.ts'
export type { Agents } from './service.ts'
export type { Access, AgentSettings, OfferedAction } from './settings.ts'
export type { Equipment, Specialist } from './specialists.ts'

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

/** What Errand 0.2, or DSH by itself, called the chats' folder. One who renames it wants it listed. */
const GIVEN_TITLES = ['Errand chats', 'chat']

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  const host = hostOf(ctx)
  const guard = new Guard(host, () => pathsOf(secretFiles(ctx)))
  ctx.effect(() => guard.install())
  ctx.inject(['attachments'], (inner) => {
    inner.effect(() => hideImagePaths(host, (agent) => guard.confines(agent)))
  })
  const specialists = new Specialists()
  let latest: Runner | undefined
  const sessionFolders = async () => (await latest?.sessionFolders()) ?? []
  ctx.provide('errandAgents', createAgents(host, guard, specialists, sessionFolders))

  needs(ctx, name, { errandTasks: 'tasks' }, (inner) => {
    const runner = new Runner(host, inner.errandTasks, guard, specialists, config)
    latest = runner
    using(inner, name, ['sessionPersistence'], (stored) => {
      stored.effect(() => runner.pool.lookup.install(host))
      background(name, 'taking in moved conversations', runner.moved.settled())
    })
    inner.effect(() => runner.directories.sweepRegularly(toMilliseconds(config.keepDirectories)))
    // A home may list the chats' folder as a workspace, where DSH would then start new sessions.
    // Taking it off the list deletes no session and no file.
    using(inner, name, ['workspaceRegistry'], async () => {
      const registry = host.get('workspaceRegistry')
      const chats = registry?.list().find(({ path }) => path === runner.directories.chat)
      if (chats && GIVEN_TITLES.includes(chats.title)) await registry?.delete(chats.id)
    })
    inner.effect(function* () {
      yield keepSecrets(inner, guard, inner.errandTasks)
      yield () => runner.pool.close()
      yield runner.handover.serve(runner.pool)
      yield inner.errandTasks.registerExecutor(agentExecutor(runner, new Boot(inner)))
    })
  })
}
