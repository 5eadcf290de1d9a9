import { existsSync, globSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { announcedLogs, loginLog } from '@dsh-errand/control/running-host'
import { dshHome, realLocation } from '@dsh-errand/plugin-kit/files'
import { KEY_FILE } from './run-environment.ts'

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
