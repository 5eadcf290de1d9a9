/**
 * Makes a clone fit for a git that runs outside the sandbox: a person's, or a step's. The config and
 * the hooks that sandboxed steps have written are set aside, and the trusted ones are put back.
 */
import { hash, randomUUID } from 'node:crypto'
import { readFile, readlink, rename, writeFile } from 'node:fs/promises'
import { devNull } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { entriesOf, statOf, textOf, unlessAbsent } from '../../fs/read.ts'
import { replaceFile } from '../../fs/write.ts'
import { Git } from '../git/git.ts'
import { carriedSettings, configText, copyHooks } from '../git/git-dir.ts'
import { hooksOf } from '../git/hooks.ts'
import { settingOf, type GitSetting, type SourceRepo } from '../git/source.ts'
import { cloneOf, directoryOf, type Checkout } from '../plan.ts'
import { findNested } from '../saving/nested.ts'
import { safeSettings, usersScripts } from './safe-settings.ts'

/** Each file of config, and a digest of each folder of hooks, by its path from the checkout's home. */
export interface GitSetup {
  config: Record<string, GitSetting[]>
  hooks: Record<string, string>
}

/** It lies beside the clone, where no sandboxed step can write. */
const recordOf = ({ home }: Checkout) => join(home, 'trusted.json')

async function readTrusted(checkout: Checkout): Promise<GitSetup> {
  const text = await textOf(recordOf(checkout))
  // JSON has null for the value of a key that stands alone.
  return text ? JSON.parse(text, (_key, value) => value ?? undefined) : { config: {}, hooks: {} }
}

/** Has later calls of {@link sanitize} keep this. */
export async function trust(checkout: Checkout, setup: GitSetup): Promise<void> {
  await replaceFile(recordOf(checkout), JSON.stringify(setup))
}

const asideOf = (path: string) => `${path}.by-steps-${randomUUID().slice(0, 8)}`
const setAside = (path: string) => rename(path, asideOf(path)).catch(unlessAbsent)

async function digestOf(path: string): Promise<string> {
  const stats = await statOf(path)
  if (stats?.isFile()) return `${stats.mode} ${hash('sha256', await readFile(path))}`
  if (stats?.isSymbolicLink()) return `link ${await readlink(path)}`
  const parts: string[][] = []
  for (const { name } of stats?.isDirectory() ? await entriesOf(path) : []) {
    parts.push([name, await digestOf(join(path, name))])
  }
  return hash('sha256', JSON.stringify(parts))
}

/** Outside every repository, so that it reads no config of a step's. */
const gitFor = ({ home }: Checkout, signal: AbortSignal) =>
  new Git({ dir: home, signal, env: { GIT_DIR: devNull } })

async function settingsIn(git: Git, file: string): Promise<GitSetting[]> {
  if (!(await statOf(file))?.isFile()) return []
  const listed = await git.records(['config', '-z', '--list', `--file=${file}`]).catch(() => [])
  return listed.map(settingOf)
}

/** The git directories with config and hooks, all the files of config, and what cannot be made safe. */
async function findGitConfig(checkout: Checkout) {
  const dir = cloneOf(checkout)
  const main = join(dir, '.git')
  const nested = await findNested(checkout.home, { dir, gitDir: main, commonDir: main })
  const stats = await statOf(main)
  const gitDirs = [...(stats?.isDirectory() ? [main] : []), ...nested.gitDirs]
  const linked = nested.trees.map(({ gitDir }) => gitDir)
  const files = gitDirs.map((gitDir) => join(gitDir, 'config'))
  for (const gitDir of new Set([...gitDirs, ...linked])) {
    const file = join(gitDir, 'config.worktree')
    if (await statOf(file)) files.push(file)
  }
  const strays = [...nested.strays, ...(stats?.isDirectory() === false ? [main] : [])]
  // Git takes a folder for a bare repository where it finds no sound `.git` first.
  for (let at = directoryOf(checkout); at.startsWith(dir); at = dirname(at)) {
    const hasHead = await statOf(join(at, 'HEAD'))
    if (hasHead && ((await statOf(join(at, 'refs'))) || (await statOf(join(at, 'commondir')))))
      strays.push(join(at, 'HEAD'))
  }
  return { main, gitDirs, files, strays }
}

/** The config and the hooks as they are now. */
export async function readGitSetup(checkout: Checkout, signal: AbortSignal): Promise<GitSetup> {
  const { gitDirs, files } = await findGitConfig(checkout)
  const setup: GitSetup = { config: {}, hooks: {} }
  for (const file of files) {
    setup.config[relative(checkout.home, file)] = await settingsIn(gitFor(checkout, signal), file)
  }
  for (const hooks of gitDirs.map((gitDir) => join(gitDir, 'hooks'))) {
    setup.hooks[relative(checkout.home, hooks)] = await digestOf(hooks)
  }
  return setup
}

/**
 * Without a `source`, which may be why the clone is kept, it puts back only what is on record. Gives
 * the setup that it leaves, and throws at the end if git there could still find config that has not been checked.
 */
export async function sanitize(
  checkout: Checkout,
  source: SourceRepo | undefined,
  signal: AbortSignal,
) {
  const { home } = checkout
  const git = gitFor(checkout, signal)
  const { main, gitDirs, files, strays } = await findGitConfig(checkout)
  const trusted = await readTrusted(checkout)
  const left: GitSetup = { config: {}, hooks: {} }
  for (const gitDir of gitDirs) {
    await setAside(join(gitDir, 'commondir'))
    const hooks = join(gitDir, 'hooks')
    if ((await digestOf(hooks)) !== trusted.hooks[relative(home, hooks)]) {
      await setAside(hooks)
      const theirs = source && gitDir === main ? await hooksOf(source) : undefined
      if (source && theirs && !theirs.inTree) await copyHooks(source, theirs.dir, hooks)
    }
    left.hooks[relative(home, hooks)] = await digestOf(hooks)
  }
  for (const file of files) {
    const theirs = file === join(main, 'config') ? source : undefined
    const present = await settingsIn(git, file)
    const before =
      trusted.config[relative(home, file)] ?? (theirs ? await carriedSettings(theirs, git) : [])
    const safe = safeSettings(present, before, { gitDir: dirname(file), home })
    const settings = theirs ? await usersScripts(safe, cloneOf(checkout), theirs) : safe
    left.config[relative(home, file)] = settings
    const isFile = (await statOf(file))?.isFile()
    if (isFile && isDeepStrictEqual(settings, present)) continue
    // A step beside this one must never find the file gone.
    await (isFile ? writeFile(asideOf(file), await readFile(file), { flag: 'wx' }) : setAside(file))
    await replaceFile(file, configText(settings))
  }
  if (strays[0]) {
    throw new Error(`${strays[0]} leads git to config that cannot be checked. Remove it.`)
  }
  return left
}
