/** Which DSH `npm start` and `npm run errand` run on a home. */
import { globSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { dshAt, findDsh, readDshRecord, type Dsh } from '@dsh-errand/dsh-install'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { resolvePath } from '@dsh-errand/plugin-kit/files'
import { DEFAULT_RELEASE, NPM_RELEASE, installRelease, isRelease } from '../dsh/releases.ts'

const release = (name: string) => dshAt(installRelease(name))

/** The DSH at `path`, or if it has gone, the same release fetched again. */
function again(path: string, version: string): Promise<Dsh> {
  return dshAt(path).catch(() => release(version))
}

async function lastRun(home: string): Promise<Dsh | undefined> {
  const { last } = (await readDshRecord(home)) ?? {}
  if (last) return again(last.command[1] ?? last.command[0], last.version)
  // Before 0.2, DSH links itself into the home. The link stays when 0.2 migrates the sessions.
  const link = join(home, 'profiles', 'node_modules', '@deepseek-ai', 'dsh')
  const isMigrated = globSync('sessions/*/*/session.v4.*', { cwd: home }).length > 0
  if (isMigrated || !lstatSync(link, { throwIfNoEntry: false })) return undefined
  return again(link, NPM_RELEASE)
}

async function forNewHome(): Promise<Dsh> {
  try {
    return await release(DEFAULT_RELEASE)
  } catch (error) {
    if (codeOf(error) !== 'no-pip') throw error
    console.error(`errand: ${messageOf(error)} Running DSH ${NPM_RELEASE} instead.`)
    return release(NPM_RELEASE)
  }
}

/**
 * The one that `--dsh` names, by its version or its path. Otherwise the one that last ran on the
 * home, since DSH migrates a home one way.
 */
export async function chooseDsh(home: string, flag: string | undefined): Promise<Dsh> {
  if (flag === undefined) return findDsh(home, (await lastRun(home)) ?? (await forNewHome()))
  return findDsh(home, await (isRelease(flag) ? release(flag) : dshAt(resolvePath(flag))))
}

/** The patches without which this DSH has no web page. */
export function patchesFor({ version, command }: Dsh): string[] {
  const isBroken = version === '0.2.1-rc.2' && command.length === 1
  return isBroken ? [join(import.meta.dirname, '..', 'dsh', 'executable.yml')] : []
}
