import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/a2a-client'
import { dshHome, resolvePath } from '@dsh-errand/plugin-kit/files'
import { booted } from '@dsh-errand/plugin-kit/plugin'
import { Uploads } from './attachments/uploads.ts'
import { sandboxOf } from './checkout/git/sandbox.ts'
import type { FetchRequest } from './checkout/opening/fetch.ts'
import type { Config } from './config.ts'
import { Library } from './library/library.ts'
import { WorkflowLoader } from './library/loader.ts'
import { environmentFor } from './start/environment.ts'

interface ClusterHosts {
  host: string
  sharesFiles: boolean
  hosts(): Promise<{ name: string }[]>
}

/** What the parts of the plugin share. */
export function createDeps(ctx: Context, config: Config) {
  const tasks = ctx.errandTasks
  const dirs = config.dirs.map((dir) => resolvePath(dir))
  const library = new Library([...dirs, join(dshHome(), 'workflows')])
  const remotes = async () => (await ctx.get('a2aClient')?.remotes())?.map(({ name }) => name)
  const cluster: ClusterHosts | undefined = ctx.get('errandStore')?.cluster
  return {
    config,
    tasks,
    loader: new WorkflowLoader(library, tasks, remotes),
    uploads: new Uploads(tasks.dataRoot),
    cluster,
    sandbox: sandboxOf(ctx),
    environmentFor: (continues: string | null) => environmentFor(ctx, continues),
    // A run that is recovered can come before the plugin that would answer.
    planFetch: (request: FetchRequest) =>
      booted(ctx).then(() => ctx.serial('errand/checkout-fetch', request)),
  }
}

export type PluginDeps = ReturnType<typeof createDeps>
