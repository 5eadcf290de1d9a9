import { existsSync, globSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { loginTokenOf } from './credentials.ts'
import { dshHome } from './home.ts'
import { realLocation } from './paths.ts'
import { KEY_FILE } from './run-environment.ts'
import { announcedLogs } from './running-host.ts'

/** Where DSH and Errand keep secrets. All are real locations. */
export interface SecretFiles {
  home: string
  /**
   * DSH's credentials, which hold the secret of its login cookies too, its `.env`, the key to runs'
   * environments, and the tokens that `npm start` makes.
   */
  stored: string[]
  /** The files that the hosts of this home have printed their login addresses to. */
  logs: string[]
}

/** The file that this process has printed its login address to, as under `nohup`. Only Linux tells. */
export function loginLog(ctx: Context): string | undefined {
  if (loginTokenOf(ctx) === undefined) return undefined
  try {
    const output = realpathSync.native('/proc/self/fd/1')
    return statSync(output).isFile() ? output : undefined
  } catch {
    // A pipe, a socket or a file that has been deleted.
    return undefined
  }
}

/** The secret files that a home may have, by their paths in it. */
export function secretNames(home: string): string[] {
  return ['.credentials.yaml', '.env', KEY_FILE, ...globSync('profiles/*/token', { cwd: home })]
}

/** Where a restore leaves the files of a home that it has replaced. */
export const BEFORE_RESTORE = 'before-restore'

/** The folders in a home that may have copies of those: from a restore, or a backup moved into place. */
const SECRET_COPIES = [BEFORE_RESTORE, join('errand', 'home')]

export function secretFiles(ctx: Context): SecretFiles {
  const home = dshHome()
  const credentials: { spec?: { filename?: string } } | undefined = ctx.reflect.get('credentials')
  const named = secretNames(home)
  const copies = SECRET_COPIES.map((folder) => join(home, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => secretNames(folder).map((name) => join(folder, name)))
  const files = [
    ...named.map((name) => join(home, name)),
    copies,
    credentials?.spec?.filename ?? [],
  ].flat()
  return {
    home: realLocation(home),
    stored: [...new Set(files.map(realLocation))],
    logs: [...new Set([loginLog(ctx) ?? [], announcedLogs(home)].flat())],
  }
}

export const pathsOf = ({ stored, logs }: SecretFiles) => [...stored, ...logs]
