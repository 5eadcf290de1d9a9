/** Watches the engine's own launcher boot the profile, and then uses, unloads and reloads the plugin. */
import { realpathSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import { isHostPackage } from '../../names.ts'
import { PluginTree, type LoaderEntry } from '../plugin-tree.ts'
import { LeakDetector } from './leak-detector.ts'
import { PluginFiles } from './plugin-files.ts'
import type { InactiveRow, ProbeJobs, ProbeSettings, SendProgress } from '../protocol.ts'
import { runScript } from './script.ts'
import { runSession } from './turn.ts'
import { ApiUsageRecorder } from './usage.ts'

/** DSH's service that puts browser halves on the page. */
interface ClientModules {
  graph(): { entries: { id: string }[] }
  clientPath(id: string): string
}

/** In 0.1.0 nothing announces it, but the launcher is the main module, which can be waited for. */
function endOfBoot(root: Context): Promise<unknown> {
  const ready: { onReady(listener: () => void): void } | undefined = root.get('appReady')
  if (ready) return new Promise<void>((resolve) => ready.onReady(resolve))
  return import(pathToFileURL(realpathSync(process.argv[1] ?? '')).href)
}

/** Rejects if a plugin's row is not running. A release may ship rows of its own that never do. */
async function audit(tree: PluginTree, own: string[]): Promise<InactiveRow[]> {
  await tree.settle()
  const inactive = await tree.inactive()
  const added = inactive.filter(({ row, name }) => own.includes(row) || !isHostPackage(name))
  if (added.length === 0) return inactive
  throw new Error(added.map(({ row, why }) => `${row}: ${why}`).join('\n'))
}

function servedBy(root: Context): Record<string, string> | undefined {
  const modules: ClientModules | undefined = root.get('clientModules')
  const ids = modules?.graph().entries.map(({ id }) => [id, modules.clientPath(id)])
  return ids && Object.fromEntries(ids)
}

/** DSH takes a module's default export for the whole plugin. */
async function hidesInject({ options, parent }: LoaderEntry): Promise<boolean> {
  const { default: main, inject } = await parent.tree.import(options.name)
  return main !== undefined && inject !== undefined && !('inject' in Object(main))
}

/** It must be called before any row is imported. */
export async function watchLaunch(
  root: Context,
  settings: ProbeSettings,
  { session, scripts = [], unload }: ProbeJobs['launch']['input'],
  send: SendProgress<'launch'>,
): Promise<void> {
  const isOwn = (row: string) => settings.own.includes(row)
  const tree = new PluginTree(root, settings.ids)
  const detector = new LeakDetector(settings)
  const files = settings.plugin && new PluginFiles(settings.plugin.dir)
  const recorder = new ApiUsageRecorder(root, (ctx) => isOwn(tree.rowOf(ctx.fiber)))
  const look = async () => {
    await tree.settle()
    const stuck = (await tree.stuck()).filter(({ row }) => isOwn(row))
    send({ result: { stuck, used: recorder.usage(), unset: recorder.unsetCredentials() } })
  }

  await endOfBoot(root)
  const inactive = await audit(tree, settings.own)
  // DSH shuts down for it, and what that breaks would hide the cause.
  process.on('unhandledRejection', (error) => send({ error: messageOf(error) }))
  const own = tree.entries().filter((entry) => isOwn(tree.keyOf(entry)) && !entry.disabled)
  const hiddenInject: string[] = []
  for (const entry of own) if (await hidesInject(entry)) hiddenInject.push(tree.keyOf(entry))
  const rows = tree.rows()
  const builtIn = tree.provided()
  send({ result: { rows, builtIn, inactive, served: servedBy(root), hiddenInject } })
  await look()
  if (files) {
    const sources = files.read()
    const { findMissingMethods } = await import('./missing-methods.ts')
    const others = rows.filter(({ id }) => !isOwn(id)).flatMap(({ provides }) => provides)
    const services = new Map(others.map((name) => [name, root.get(name)]))
    send({ result: { missingMethods: findMissingMethods(sources, services) } })
  }

  if (session) await runSession(root, session, (stage) => send({ stage }), look)
  const results = []
  for (const file of scripts) {
    send({ stage: 'script' })
    results.push(await runScript(root, file))
    send({ result: { scripts: results } })
    await look()
  }
  if (!unload) return

  send({ stage: 'unload' })
  const failedBefore = new Set((await tree.stuck()).map(({ error }) => error))
  const thrown = await detector.thrownDuring(root, async () => {
    for (const entry of own.toReversed()) {
      await entry.update({ disabled: true })
      await entry.fiber?.inertia
    }
    await tree.settle()
  })
  const left = [...thrown, ...recorder.notUndone(), ...(await detector.list())]
  send({ stage: 'reload', result: { leftovers: left } })
  await Promise.all(own.map((entry) => entry.update({ disabled: false })))
  await audit(tree, settings.own)
  const again = (await tree.stuck()).find(({ error }) => error && !failedBefore.has(error))
  if (again) throw new Error(`A nested injection in ${again.row} threw: ${again.error}`)
}
