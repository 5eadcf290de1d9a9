/** Puts a backup into a home that has no tasks. It needs no DSH, and deletes nothing. */
import { existsSync } from 'node:fs'
import { cp, mkdir, readdir, readFile, rename } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { BEFORE_RESTORE } from '@dsh-errand/secrets'
import { z } from 'zod'
import { copyLive } from './copy-live.ts'

/** A backup is a data folder that also has the home's files under this name, and a manifest. */
export const HOME = 'home'
export const MANIFEST = 'backup.json'
const STORE = 'tasks.db'
/** A store that has lost its database still has later work, and a log that fits no other. */
const SIGNS_OF_STORE = [STORE, `${STORE}-wal`, 'last-commit']

/** Later releases must read this. `dataRoot` counts from the home, if it does so in the config. */
const manifest = z.object({ dataRoot: z.string() })

export type BackupManifest = z.infer<typeof manifest>

/** A backup with no manifest is of the default data folder alone. */
async function dataRootOf(backup: string, home: string): Promise<string> {
  const file = join(backup, MANIFEST)
  if (!existsSync(file)) return join(home, 'errand')
  return resolve(home, manifest.parse(JSON.parse(await readFile(file, 'utf8'))).dataRoot)
}

/** Gives the names of the home's own files that were in the way. */
async function restoreHomeFiles(from: string, home: string): Promise<string[]> {
  if (!existsSync(from)) return []
  const entries = await readdir(from, { recursive: true, withFileTypes: true })
  const names = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(from, join(parentPath, name)))
  const replaced: string[] = []
  for (const name of names) {
    const [source, target] = [join(from, name), join(home, name)]
    if (existsSync(target)) {
      if ((await readFile(target)).equals(await readFile(source))) continue
      const aside = join(home, BEFORE_RESTORE, name)
      if (existsSync(aside)) {
        const message = `${target} is in the way, and so is ${aside}, from an earlier restore. Move that away.`
        throw new ErrandError('restore-blocked', message)
      }
      await mkdir(dirname(aside), { recursive: true, mode: 0o700 })
      await rename(target, aside)
      replaced.push(name)
    }
    await mkdir(dirname(target), { recursive: true, mode: 0o700 })
    await cp(source, target)
  }
  return replaced
}

export async function restore(backup: string, home: string) {
  if (!existsSync(join(backup, STORE))) {
    throw new ErrandError('not-a-backup', `${backup} is no backup: it has no ${STORE}.`)
  }
  const dataRoot = await dataRootOf(backup, home)
  if (SIGNS_OF_STORE.some((name) => existsSync(join(dataRoot, name)))) {
    const message = `${dataRoot} has a store already, or what is left of one. Move that folder away first.`
    throw new ErrandError('store-exists', message)
  }
  if (contains(realLocation(backup), realLocation(dataRoot))) {
    throw new ErrandError('invalid-usage', `${dataRoot} lies in the backup. Name another home.`)
  }
  await mkdir(dataRoot, { recursive: true, mode: 0o700 })
  const replaced = await restoreHomeFiles(join(backup, HOME), home)
  for (const entry of await readdir(backup, { withFileTypes: true })) {
    if (!entry.isDirectory() || entry.name === HOME) continue
    // The catalog's mark is always in the default folder.
    const parent = entry.name === 'catalog' ? join(home, 'errand') : dataRoot
    await copyLive(join(backup, entry.name), join(parent, entry.name))
  }
  // The store comes last and whole, so that no DSH starts on half a restore.
  const store = join(dataRoot, STORE)
  await cp(join(backup, STORE), `${store}.partial`)
  await rename(`${store}.partial`, store)
  return { dataRoot, replaced }
}
