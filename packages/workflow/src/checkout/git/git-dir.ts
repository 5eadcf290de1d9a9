/** Writes a git directory that has the config, ignore rules and hooks of the user's repository. */
import { appendFile, cp, mkdir, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { unescape } from 'node:querystring'
import { holdsAny } from '@dsh-errand/secrets'
import { entriesOf } from '../../fs/read.ts'
import { asLines, type Git } from './git.ts'
import {
  contentOf,
  mayRead,
  settingsOf,
  valueOf,
  type GitSetting,
  type SourceRepo,
} from './source.ts'

/** These describe the user's git directory itself, or have already had their effect. */
const NOT_CARRIED =
  /^(?:core\.(?:bare|worktree|repositoryformatversion|fsmonitor|splitindex|untrackedcache)|index\.sparse|lfs\.storage|(?:extensions|include|includeif|safe|gc|maintenance)\..*)$/su

/** Nothing that a step has committed is cleared away, and each ref says how it came by its commit. */
const KEEP_EVERYTHING: GitSetting[] = [
  ['core.logallrefupdates', 'always'],
  ['gc.auto', '0'],
  ['gc.pruneexpire', 'never'],
  ['maintenance.auto', 'false'],
]

const FALLBACK_IDENTITY: GitSetting[] = [
  ['user.name', 'Errand'],
  ['user.email', 'errand@localhost'],
]

const quoted = (text: string) =>
  `"${text.replaceAll(/["\\]/gu, String.raw`\$&`).replaceAll('\n', String.raw`\n`)}"`

export function configText(settings: GitSetting[]): string {
  let current = ''
  return asLines(
    settings.flatMap(([key, value]) => {
      const [, section, subsection, name] = /^([^.]+)(?:\.(.*))?\.([^.]+)$/su.exec(key) ?? []
      const header = `[${section}${subsection === undefined ? '' : ` ${quoted(subsection)}`}]`
      const line = `\t${name}${value === undefined ? '' : ` = ${quoted(value)}`}`
      if (header === current) return line
      current = header
      return [header, line]
    }),
  )
}

/** Makes the folder `dir` an empty repository that borrows the objects of `alternates`. */
export async function createGitDir(dir: string, format: string, alternates: string[]) {
  // One by one, so that a clone which has just been deleted is not brought back.
  for (const folder of ['objects', 'objects/info', 'objects/pack', 'refs', 'refs/heads', 'info']) {
    await mkdir(join(dir, folder))
  }
  const settings: GitSetting[] = [
    ['core.repositoryformatversion', format === 'sha1' ? '0' : '1'],
    ['core.bare', 'false'],
  ]
  if (format !== 'sha1') settings.push(['extensions.objectformat', format])
  await writeFile(join(dir, 'config'), configText(settings))
  await writeFile(join(dir, 'HEAD'), 'ref: refs/heads/unborn\n')
  await writeFile(join(dir, 'objects/info/alternates'), asLines(alternates))
}

/** In one file, as a repository may have tens of thousands. */
export async function writeRefs(gitDir: string, refs: Map<string, string>): Promise<void> {
  await writeFile(
    join(gitDir, 'packed-refs'),
    asLines([...refs].map(([ref, id]) => `${id} ${ref}`)),
  )
}

/** A remote may be a folder, named from the top of the user's working tree. */
function fromAnywhere([key, value]: GitSetting, { dir, settings }: SourceRepo): GitSetting {
  if (!/^remote\..+\.(?:push)?url$/su.test(key) || !value) return [key, value]
  const isAlias = settings.some(
    ([name, start]) => /^url\..+insteadof$/su.test(name) && start && value.startsWith(start),
  )
  const isRelative = !isAlias && !isAbsolute(value) && !/^(?:~|[^/]*:)/u.test(value)
  return [key, isRelative ? resolve(dir, value) : value]
}

/**
 * The user's settings that `git` does not have from the system's and the home's config. Those are
 * the repository's own, and those that an `includeIf` gives it.
 */
export async function carriedSettings(source: SourceRepo, git: Git): Promise<GitSetting[]> {
  const present = Map.groupBy(await settingsOf(git), ([key]) => key)
  const wanted = source.settings.filter(([key]) => !NOT_CARRIED.test(key))
  const lacking = [...Map.groupBy(wanted, ([key]) => key)].flatMap(([key, values]) => {
    const had = present.get(key) ?? []
    const isStart = had.every(([, value], at) => at < values.length && values[at]?.[1] === value)
    return isStart ? values.slice(had.length) : values
  })
  const promisor = valueOf(source.settings, 'extensions.partialclone')
  const secrets = await source.secrets()
  return [
    ...withoutSecrets(lacking, secrets).map((setting) => fromAnywhere(setting, source)),
    ...(promisor ? [[`remote.${promisor}.promisor`, 'true'] satisfies GitSetting] : []),
    ...FALLBACK_IDENTITY.filter(([key]) => !valueOf(source.settings, key)),
    ...KEEP_EVERYTHING,
  ]
}

/** A remote's address loses a login that is a known credential. Any other setting with one is left out. */
function withoutSecrets(settings: GitSetting[], secrets: string[]): GitSetting[] {
  const decoded = (text: string) =>
    text.replaceAll(/(?<=basic )\S+/giu, (login) => Buffer.from(login, 'base64').toString())
  const holds = ([key, value = '']: GitSetting) =>
    holdsAny(unescape(decoded(`${key} ${value}`)), secrets)
  return settings
    .map((it): GitSetting =>
      holds(it) ? [it[0], it[1]?.replace(/(?<=^https?:\/\/)[^/]*@/u, '')] : it,
    )
    .filter((it) => !holds(it))
}

/** The home's rules come first, as they rank lowest. The sandbox may not see their own file. */
export async function carryRules(source: SourceRepo, gitDir: string): Promise<void> {
  const { git, dir, commonDir } = source
  const global =
    (await git.ask(['config', '--type=path', '--get', 'core.excludesFile'])) ??
    join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore')
  for (const file of [...(global ? [resolve(dir, global)] : []), join(commonDir, 'info/exclude')]) {
    await appendFile(join(gitDir, 'info/exclude'), await contentOf(source, file))
    await appendFile(join(gitDir, 'info/exclude'), '\n')
  }
  const attributes = await contentOf(source, join(commonDir, 'info/attributes'))
  await writeFile(join(gitDir, 'info/attributes'), attributes)
}

/** Copies, and no links: a step must not write through them. */
export async function copyHooks(source: SourceRepo, from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true })
  await mkdir(to)
  for (const { name } of await entriesOf(from)) {
    const filter = (path: string) => !path.endsWith('.sample') && mayRead(source, path)
    if (!filter(join(from, name))) continue
    await cp(join(from, name), join(to, name), { recursive: true, dereference: true, filter })
  }
}
