/** A Cordis tree with a loader and credentials. All three are those of the installed DSH. */
import { createRequire } from 'node:module'
import { join, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Context, Fiber, Plugin } from '@deepseek-ai/cordis'
import { pluginsSettled } from '@dsh-errand/plugin-kit/plugin'
import type { Row } from './rows.ts'

interface Loader {
  root: { update(rows: Row[]): Promise<void> }
  import(name: string): Promise<unknown>
  await(): Promise<void>
}

export interface Tree {
  ctx: Context
  /** Makes these the tree's rows, and waits until every plugin has settled. */
  apply(rows: Row[], plugins?: Record<string, Plugin>): Promise<void>
  dispose(): Promise<void>
}

/** Imports the last of a chain of packages, each of which depends on the next. */
function importThrough(...names: string[]) {
  const manifest = names
    .slice(0, -1)
    .reduce((from, name) => createRequire(from).resolve(`${name}/package.json`), import.meta.url)
  return importFrom(manifest, names.at(-1) ?? '')
}

function importFrom(manifest: string, name: string) {
  return import(
    URL.canParse(name) ? name : pathToFileURL(createRequire(manifest).resolve(name)).href
  )
}

const DSH = '@deepseek-ai/dsh'

export async function createTree(profileDir: string): Promise<Tree> {
  const [cordis, loaderPlugin, launch, credentials] = await Promise.all([
    importThrough(DSH, '@deepseek-ai/cordis'),
    importThrough(DSH, '@deepseek-ai/cordis-plugin-loader'),
    importThrough(DSH, `${DSH}-launch-environment`),
    importThrough(DSH, `${DSH}-base`, `${DSH}-credentials-local`),
  ])
  const ctx: Context = new cordis.Context()
  ctx.baseUrl = pathToFileURL(profileDir + sep).href
  const layers = [{ source: 'process', values: process.env }]
  ctx.provide('launchEnvironment', launch.createLaunchEnvironmentSnapshot(layers))

  let defined: Record<string, Plugin> = {}
  const base: Fiber[] = [
    await ctx.plugin(credentials.default, { watch: false }),
    await ctx.plugin(
      class extends loaderPlugin.default {
        async import(name: string) {
          return defined[name] ?? importFrom(join(profileDir, 'package.json'), name)
        }
      },
    ),
  ]
  const loader: Loader = ctx.get('loader')

  return {
    ctx,
    async apply(rows, plugins = {}) {
      defined = plugins
      await loader.root.update(rows)
      await loader.await()
      await pluginsSettled(ctx)
      // Errand's listener opens only once every plugin has started.
      await ctx.get('errandListener')?.address()
    },
    async dispose() {
      for (const fiber of base.toReversed()) await fiber.dispose()
      await ctx.fiber.dispose()
    },
  }
}
