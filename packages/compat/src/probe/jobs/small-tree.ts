/** Boots a few rows by the engine's own `boot`, with no launcher and no bundle. */
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import type { Row } from '../../rows.ts'
import { importHost } from '../confine.ts'
import { servicesOf, PluginTree } from '../plugin-tree.ts'
import type { ProbeSettings, StuckPlugin } from '../protocol.ts'

export interface SmallTreeSettings extends ProbeSettings {
  /** The launcher's own tree, which has no row but the probe. */
  launcher: Context
}

export interface Booted {
  stuck: StuckPlugin[]
  /** What a row threw. */
  error?: string
}

/** Lends `work` a tree that has no rows. */
export async function inEmptyTree<T>(
  settings: SmallTreeSettings,
  work: (tree: PluginTree, mount: (rows: Row[]) => Promise<Booted>) => Promise<T>,
): Promise<T> {
  const { boot } = await importHost('dsh-app-boot')
  const { launcher } = settings
  const url = new URL('small.yml', launcher.baseUrl)
  writeFileSync(url, '[]\n')
  const root: Context = await boot('dsh', fileURLToPath(url), [], (ctx: Context) => {
    ctx.provide('cmdlineArgs', { get: () => settings.appArgs })
    ctx.provide('appExit', () => {})
    for (const { name } of servicesOf(launcher)) {
      if (ctx.get(name, false) === undefined) ctx.provide(name, launcher.get(name))
    }
  })
  const tree = new PluginTree(root, settings.ids)

  // Rows that `boot` itself mounts are gone by the time that its audit has refused them.
  async function mount(rows: Row[]): Promise<Booted> {
    const config = { path: url.href, patches: [{ insert: structuredClone(rows) }] }
    try {
      await tree.loader.create({ id: 'slice', name: 'cordis:include', config })
      await tree.settle()
      const error = (await tree.inactive()).find((row) => row.error !== undefined)?.error
      return error === undefined ? { stuck: await tree.stuck() } : { stuck: [], error }
    } catch (error) {
      const message = messageOf(error).replace(/^.*? slice \(cordis:include\): /u, '')
      return { stuck: [], error: message }
    }
  }

  try {
    return await work(tree, mount)
  } finally {
    await root.fiber.dispose()
  }
}
