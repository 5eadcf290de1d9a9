/** A copy of all that a restore needs, made while it is in use. */
import { existsSync, globSync, statSync } from 'node:fs'
import { cp, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/catalog'
import { backUpCatalog } from '@dsh-errand/catalog/backup'
import type {} from '@dsh-errand/executor-agent'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { contains, dshHome, realLocation } from '@dsh-errand/plugin-kit/files'
import { profileRows } from '@dsh-errand/plugin-kit/plugin'
import { secretNames } from '@dsh-errand/secrets'
import { backUpStore } from '@dsh-errand/task-store/backup'
import { copyLive } from './copy-live.ts'
import { HOME, MANIFEST, type BackupManifest } from './restore.ts'

/** The folder of the profile's store, if that is an embedded one. */
export function embeddedRoot(ctx: Context): string {
  const store = ctx.get('errandStore')
  if (store && !store.cluster) return store.dataRoot
  throw new ErrandError(
    'store-not-embedded',
    store
      ? "This profile uses a cluster's database, not an embedded store. Back that up with pg_dump."
      : 'This profile has no task store that starts.',
  )
}

/** The store and the catalog alone. Gives the numbers of root tasks and of catalog entries. */
export async function snapshot(ctx: Context, to: string) {
  const catalog = ctx.get('errandCatalog')
  const counts = { roots: 0, entries: 0 }
  embeddedRoot(ctx)
  const isCatalogOn = profileRows(ctx).some(
    ({ options, disabled }) => options.id === 'errand-catalog' && !disabled,
  )
  if (isCatalogOn && !catalog) {
    throw new ErrandError(
      'catalog-unavailable',
      'The catalog did not start, so what was defined at run time would be missing. Mend it, or disable the row errand-catalog to go on without it.',
    )
  }
  await backUpStore(ctx.errandStore, to, async (copy) => {
    counts.roots = (await copy.tasks({ limit: 1, unlisted: true })).total
    if (catalog) counts.entries = await backUpCatalog(catalog, copy)
  })
  return counts
}

/** What a data folder has beside its store. The rest of it belongs to the processes that are running. */
const DATA_FOLDERS = ['tasks', 'agent', 'uploads']

/** What Errand's work depends on in DSH's home, secrets aside. */
const HOME_FILES = [
  '{,profiles/*/}cordis.patch.yml',
  '{settings.yaml,AGENTS.md,.agent-presets,skills,workflows,attachments}',
  'errand/tokens',
]

async function checkTarget(to: string, sources: string[]): Promise<void> {
  const present = await readdir(to).catch((error: unknown) =>
    codeOf(error) === 'ENOENT' ? [] : [to],
  )
  if (present.length > 0) {
    throw new ErrandError(
      'backup-exists',
      `${to} exists, and is not an empty folder. Name a new one.`,
    )
  }
  if (existsSync(to) && statSync(to).dev !== statSync(dirname(to)).dev) {
    throw new ErrandError('invalid-usage', `${to} is a mount point. Name a folder inside it.`)
  }
  if (sources.some((source) => contains(realLocation(source), to))) {
    throw new ErrandError(
      'invalid-usage',
      `${to} is among the files to back up. Name another folder.`,
    )
  }
}

/** The config that is restored will then name the same folder, in whatever home. */
function isNamedInFull(ctx: Context, dataRoot: string): boolean {
  return profileRows<{ dataRoot?: unknown }>(ctx).some(({ options, fiber }) => {
    const named = (fiber?.config ?? options.config)?.dataRoot
    return typeof named === 'string' && isAbsolute(named) && relative(named, dataRoot) === ''
  })
}

/** The folder `to` appears only once it is whole. It can take the place of `dataRoot`. */
export async function backUp(ctx: Context, asked: { to: string; secrets: boolean }) {
  const [to, secrets] = [realLocation(asked.to), asked.secrets]
  const [dataRoot, home] = [embeddedRoot(ctx), dshHome()]
  const named = [...globSync(HOME_FILES, { cwd: home }), ...(secrets ? secretNames(home) : [])]
  const homeFiles = named.filter((name) => existsSync(join(home, name)))
  await checkTarget(to, [
    ...DATA_FOLDERS.map((name) => join(dataRoot, name)),
    ...homeFiles.map((name) => join(home, name)),
  ])
  const partial = `${to}.partial-${process.pid}`
  await mkdir(dirname(to), { recursive: true })
  await mkdir(partial, { mode: 0o700 })
  try {
    // The store goes first. Work whose files or conversation are ahead of it recovers, as after a crash.
    const counts = await snapshot(ctx, partial)
    const sessions = (await ctx.get('errandAgents')?.sessionFolders()) ?? []
    for (const name of DATA_FOLDERS) await copyLive(join(dataRoot, name), join(partial, name))
    for (const folder of sessions)
      await copyLive(folder, join(partial, 'agent', 'sessions', basename(folder)))
    for (const name of homeFiles) {
      const options = {
        recursive: true,
        dereference: true,
        filter: (file: string) => existsSync(file),
      }
      await cp(join(home, name), join(partial, HOME, name), options)
    }
    const manifest: BackupManifest = {
      dataRoot:
        contains(home, dataRoot) && !isNamedInFull(ctx, dataRoot)
          ? relative(home, dataRoot)
          : dataRoot,
    }
    await writeFile(join(partial, MANIFEST), JSON.stringify(manifest))
    await rename(partial, to)
    return { ...counts, conversations: sessions.length }
  } finally {
    await rm(partial, { recursive: true, force: true })
  }
}
