/** A copy of the embedded store, the catalog and the tasks' files, made while they are in use. */
import { copyFile, lstat, mkdir, readdir, readlink, rename, rm, symlink } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/catalog'
import { backUpCatalog } from '@dsh-errand/catalog/backup'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit/error'
import { backUpStore } from '@dsh-errand/task-store/backup'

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
  await backUpStore(ctx.errandStore, to, async (copy) => {
    counts.roots = (await copy.tasks({ limit: 1, unlisted: true })).total
    if (catalog) counts.entries = await backUpCatalog(catalog, copy)
  })
  return counts
}

function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error
}

/** A git directory's refs are copied before what they lead to, which is then never the older. */
const isContent = ({ name }: { name: Buffer }) => /^(?:objects|lfs)$/u.test(name.toString())

/**
 * Tasks go on meanwhile, so what has been deleted since it was listed is passed over. A folder is
 * passed over whole, as half a checkout would pass for changes. Names are bytes, and need not be UTF-8.
 */
async function copyLive(from: Buffer, to: Buffer): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true, encoding: 'buffer' }).catch(unlessGone)
  if (!entries) return
  await mkdir(to)
  for (const entry of entries.toSorted((a, b) => Number(isContent(a)) - Number(isContent(b)))) {
    const inside = (dir: Buffer) => Buffer.concat([dir, Buffer.from(sep), entry.name])
    const [source, target] = [inside(from), inside(to)]
    if (entry.isDirectory()) await copyLive(source, target)
    else if (entry.isFile()) await copyFile(source, target).catch(unlessGone)
    else if (entry.isSymbolicLink()) {
      const link = await readlink(source, 'buffer').catch(unlessGone)
      if (link) await symlink(link, target)
    }
  }
  if (!(await lstat(from).catch(unlessGone))) await rm(to, { recursive: true })
}

/** The folder `to` appears only once it is whole. It can take the place of `dataRoot`. */
export async function backUp(ctx: Context, to: string) {
  const files = join(embeddedRoot(ctx), 'tasks')
  const present = await readdir(to).catch((error: unknown) =>
    codeOf(error) === 'ENOENT' ? [] : [to],
  )
  if (present.length > 0) {
    throw new ErrandError(
      'backup-exists',
      `${to} exists, and is not an empty folder. Name a new one.`,
    )
  }
  if (`${to}${sep}`.startsWith(`${files}${sep}`)) {
    throw new ErrandError(
      'invalid-usage',
      `${to} is among the files to back up. Name another folder.`,
    )
  }
  const partial = `${to}.partial-${process.pid}`
  await mkdir(dirname(to), { recursive: true })
  await mkdir(partial, { mode: 0o700 })
  try {
    const counts = await snapshot(ctx, partial)
    await copyLive(Buffer.from(files), Buffer.from(join(partial, 'tasks')))
    await rename(partial, to)
    return counts
  } finally {
    await rm(partial, { recursive: true, force: true })
  }
}
