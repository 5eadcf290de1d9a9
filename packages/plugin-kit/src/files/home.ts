import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** An absolute path from one as people write it, which may start with `~`. */
export function resolvePath(path: string, from: string = process.cwd()): string {
  return resolve(from, /^~(?:$|[\\/])/u.test(path) ? join(homedir(), path.slice(1)) : path)
}

/** DSH's home folder, by DSH's own rule: `$DSH_HOME` unless it is blank, else `~/.dsh`. */
export function dshHome(): string {
  const chosen = process.env.DSH_HOME
  return resolvePath(chosen?.trim() ? chosen : '~/.dsh')
}
