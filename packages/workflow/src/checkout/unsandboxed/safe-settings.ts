/** Which of a clone's settings may hold for a git that runs outside the sandbox. */
import { isAbsolute, join, resolve } from 'node:path'
import { readFile } from 'node:fs/promises'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { statOf } from '../../fs/read.ts'
import type { GitSetting, SourceRepo } from '../git/source.ts'

/** How the git directory is laid out, who commits, and what goes where. None names a program. */
const HARMLESS = [
  /^core\.(?:repositoryformatversion|filemode|symlinks|ignorecase|autocrlf|eol|sparsecheckout\w*)$/u,
  /^(?:extensions\.(?:objectformat|refstorage|worktreeconfig)|index\.sparse|user\.(?:name|email))$/u,
  /^(?:pull\.(?:rebase|ff)|push\.(?:default|autosetupremote|followtags))$/u,
  /^(?:branch\..+\.(?:merge|rebase)|submodule\..+\.active)$/su,
  /^remote\..+\.(?:fetch|promisor|partialclonefilter)$/su,
]
const NAMES_REMOTE = /^(?:branch\..+\.(?:push)?remote|remote\.pushdefault)$/su
const ADDRESS = /^(?:remote|submodule)\..+\.url$/su
/** A remote that is a folder has hooks of its own, which a push runs here. */
const ON_NETWORK = /^(?:(?:https?|ssh|git):\/\/|[\w.-]+@[\w.-]+:(?!:))/u

/** Git gives these to a shell, at the top of the working tree. */
const COMMAND =
  /^(?:filter\..+\.(?:clean|smudge|process)|diff\..*(?:textconv|command|external)|merge\..+\.driver|core\.sshcommand|credential\..*helper)$/su
const RELATIVE_PATH = /(?<=^|[\s!])(["']?)([\w.-]*[./][\w./-]+)\1(?=$|[\s;])/gu

/**
 * The `trusted` settings of a git directory, with those of the `present` ones that can do no harm.
 * A step may add a remote, but not move one.
 */
export function safeSettings(
  present: GitSetting[],
  trusted: GitSetting[],
  { gitDir, home }: { gitDir: string; home: string },
): GitSetting[] {
  const trustedKeys = new Set(trusted.map(([key]) => key))
  const isNewAddress = ([key, value = '']: GitSetting) =>
    ADDRESS.test(key) && ON_NETWORK.test(value) && !trustedKeys.has(key)
  const keys = new Set([...trustedKeys, ...present.filter(isNewAddress).map(([key]) => key)])
  const kept = present.filter(([key, value = '']) => {
    if (key === 'core.worktree')
      return contains(realLocation(home), realLocation(resolve(gitDir, value)))
    if (NAMES_REMOTE.test(key)) return value === '.' || keys.has(`remote.${value}.url`)
    return isNewAddress([key, value]) || HARMLESS.some((pattern) => pattern.test(key))
  })
  const keptKeys = new Set(kept.map(([key]) => key))
  return [...trusted.filter(([key]) => !keptKeys.has(key)), ...kept]
}

async function isEdited(path: string, clone: string, theirs: string): Promise<boolean> {
  const [stats, original] = [await statOf(join(clone, path)), await statOf(join(theirs, path))]
  if (!stats || stats.isDirectory()) return false
  if (!stats.isFile() || !original?.isFile() || stats.size !== original.size) return true
  return !(await readFile(join(clone, path))).equals(await readFile(join(theirs, path)))
}

/**
 * Hooks and filters may be scripts of the working tree, which steps can edit. Gives the settings
 * that put the user's own copies in their place.
 */
export async function usersScripts(settings: GitSetting[], clone: string, source: SourceRepo) {
  const replaced: GitSetting[] = []
  for (const [key, value = ''] of new Map([...source.settings, ...settings])) {
    if (key === 'core.hookspath' && !isAbsolute(value) && !/^(?:~|\.git\/hooks$|$)/u.test(value)) {
      replaced.push([key, resolve(source.dir, value)])
    }
    if (!COMMAND.test(key)) continue
    const edited = new Set<string>()
    for (const [, , path = ''] of value.matchAll(RELATIVE_PATH)) {
      if (!isAbsolute(path) && (await isEdited(path, clone, source.dir))) edited.add(path)
    }
    if (edited.size === 0) continue
    const command = value.replaceAll(RELATIVE_PATH, (word, _quote, path: string) =>
      edited.has(path) ? `'${join(source.dir, path).replaceAll("'", String.raw`'\''`)}'` : word,
    )
    replaced.push([key, command])
  }
  const keys = new Set(replaced.map(([key]) => key))
  return [...settings.filter(([key]) => !keys.has(key)), ...replaced]
}
