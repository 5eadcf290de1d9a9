/** Calls remote A2A agents: as model tools, as subagents, as the `a2a` executor and from `/a2a`. */
import type { Context } from '@deepseek-ai/cordis'
import { addCommand } from '@dsh-errand/commands'
import type { Operation } from '@dsh-errand/control'
import { parse, toMilliseconds } from '@dsh-errand/plugin-kit'
import { dshHome, resolvePath } from '@dsh-errand/plugin-kit/files'
import { reportUnknownKeys, using, type ConfigEntries } from '@dsh-errand/plugin-kit/plugin'
import { secretOf, secretStoreOf } from '@dsh-errand/secrets'
import { RemoteCalls } from './calls/calls.ts'
import { Conversations } from './calls/conversations.ts'
import { callCommands } from './command/calls.ts'
import { remoteCommands } from './command/remotes.ts'
import { PLUGIN, type Config } from './config.ts'
import { a2aExecutor } from './executor/executor.ts'
import { hostService } from './host.ts'
import { remoteOperations } from './operations.ts'
import { CardCache } from './remotes/card-cache.ts'
import { RemoteEditor } from './remotes/editor.ts'
import { keepRegistered } from './remotes/keep-registered.ts'
import { RemoteRegistry } from './remotes/registry.ts'
import { remoteSettings } from './remotes/settings.ts'
import { remoteAgents, type RemoteAgents } from './service.ts'
import { subagentProvider } from './subagent.ts'
import { toolsOf } from './tools/definitions.ts'

export { Config } from './config.ts'
export type { A2ASettings } from './executor/settings.ts'
export type { RemoteSettings } from './remotes/settings.ts'
export type { RemoteView } from './remotes/view.ts'
export type { RemoteAgents }

declare module '@deepseek-ai/cordis' {
  interface TaskLabels {
    /** The DSH session whose model asked for it. */
    session: string
    /** The tool call that started it, by which a chat finds it. */
    chatCall: string
  }
  interface TaskRefs {
    /** The remote's name, from the moment that it may have been sent something. */
    remote: string
    remoteTask: string
    remoteContext: string
  }
  interface Context {
    a2aClient: RemoteAgents
  }
}

export const name = PLUGIN

/** For `errand doctor`: checks an entry that `Config` lets through. */
export const configEntries: ConfigEntries = {
  remotes: {
    schema: () => remoteSettings,
    check: (entry) => parse(remoteSettings, entry, 'invalid-remote', 'The remote is not valid'),
  },
}

export async function apply(ctx: Context, config: Config): Promise<void> {
  reportUnknownKeys(ctx, name)
  const registry = new RemoteRegistry(config.remotes, {
    credentials: (credential) => secretOf(ctx, credential),
    cache: new CardCache(resolvePath(config.cardCache, dshHome())),
    refreshMs: toMilliseconds(config.refresh || 0),
  })
  const conversations = new Conversations(() => ctx.get('errandStore'))
  const calls = new RemoteCalls(ctx, registry, conversations)
  const editor = new RemoteEditor(registry, secretStoreOf(ctx))
  const operations = remoteOperations(registry, editor, calls)
  ctx.effect(() => () => Promise.all([calls.stop(), registry.stop()]).then(() => {}))
  ctx.provide('a2aClient', remoteAgents(registry))

  using(ctx, name, ['tools'], (inner) => {
    const tools = hostService(inner, 'tools')
    const wanted = () => toolsOf(registry, calls)
    inner.effect(() => keepRegistered(registry, wanted, (tool) => tools.register(tool)))
  })
  using(ctx, name, ['subagents'], (inner) => {
    const subagents = hostService(inner, 'subagents')
    const providers = () => registry.enabled.map((remote) => subagentProvider(remote.name, calls))
    inner.effect(() =>
      keepRegistered(registry, providers, (provider) => subagents.registerProvider(provider)),
    )
  })
  using(ctx, name, ['errandCatalog'], (inner) => {
    inner.effect(() => registry.attach(inner.errandCatalog))
  })
  using(ctx, name, ['errandTasks'], (inner) => {
    const tasks = inner.errandTasks
    const executor = a2aExecutor(tasks, registry, conversations, () => ctx.get('errandTelemetry'))
    inner.effect(() => tasks.registerExecutor(executor))
  })
  using(ctx, name, ['errandControl'], (inner) => {
    const control = inner.errandControl
    for (const operation of Object.values<Operation>(operations))
      inner.effect(() => control.register(operation))
    inner.effect(() => registry.onChange(() => control.publish('remotes')))
  })
  const subcommands = [...remoteCommands(operations), ...callCommands(operations)]
  addCommand(ctx, name, { name: 'a2a', description: 'Serve and call A2A agents', subcommands })
  await registry.firstCards()
}
