/** Git's side of a forge. The token is only ever in the environment of a git that runs no hook. */
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { copyFile, mkdtemp, readdir, rm } from 'node:fs/promises'
import { devNull, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'

type Environment = Record<string, string | undefined>

const MAX_MS = 60 * 60_000

/** What points git at another repository, or has it print its requests. */
const UNWANTED =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|(?:ALTERNATE_)?OBJECT_DIRECTOR\w+|NAMESPACE|TRACE\w*|CURL_VERBOSE)$/u

/** Faults of the network or the server, as against a refusal. */
const PASSING =
  /could not resolve|failed to connect|couldn't connect|timed out|connection reset|empty reply|hung up|(?:error:|HTTP) (?:5\d\d|429)/iu

export async function git(dir: string, args: string[], signal: AbortSignal, more?: Environment) {
  const inherited = Object.entries(process.env).filter(([name]) => !UNWANTED.test(name))
  const env = { ...Object.fromEntries(inherited), GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...more }
  const options = { cwd: dir, env, signal, timeout: MAX_MS, maxBuffer: 16 * 1024 * 1024 }
  try {
    return (await promisify(execFile)('git', args, options)).stdout.trim()
  } catch (error) {
    signal.throwIfAborted()
    const said = String(Object(error).stderr || messageOf(error)).trim()
    const retryable = PASSING.test(said)
    const code = retryable ? 'forge-unavailable' : 'git-failed'
    throw new ErrandError(code, `Git failed: ${said.slice(-2000)}`, { retryable, cause: error })
  }
}

/** Undefined where git cannot tell: it is older than 2.38, or lacks part of the history. */
export function hasConflicts(dir: string, one: string, other: string, signal: AbortSignal) {
  return git(dir, ['merge-tree', '--write-tree', '--name-only', one, other], signal).then(
    () => false,
    (error: unknown) => {
      signal.throwIfAborted()
      const { code, stdout } = Object(Object(error).cause)
      return code === 1 && stdout ? true : undefined
    },
  )
}

/** Variables with which git sends the login to addresses under `url`, and to no others. */
export function loginEnvironment(url: string, user: string, token: string): Environment {
  const login = Buffer.from(`${user}:${token}`).toString('base64')
  const settings = [
    ['core.hooksPath', devNull],
    ['credential.helper', ''],
    [`http.${url}/.extraHeader`, `Authorization: Basic ${login}`],
    [`http.${url}/.followRedirects`, 'false'],
  ]
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0)
  const numbered = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ])
  return {
    ...Object.fromEntries(numbered),
    GIT_CONFIG_COUNT: String(first + settings.length),
    GIT_ASKPASS: '',
    GIT_TRACE_REDACT: '1',
  }
}

export interface Pusher {
  /** The tips of those of the branches that the forge has, and the name of its default branch. */
  branches(names: string[]): Promise<{ tips: Map<string, string>; main: string | undefined }>
  /** False also where `ancestor` is not known here. */
  contains(commit: string, ancestor: string): Promise<boolean>
  /** Moves the branch only from `expected`, or with none only creates it. */
  push(commit: string, branch: string, expected: string | undefined): Promise<void>
}

/**
 * Works with the objects of the repository in `dir`, but from a git directory of its own: a step may
 * have written that repository's config.
 */
export async function withPusher<T>(
  {
    dir,
    url,
    login,
    signal,
  }: { dir: string; url: string; login: Environment; signal: AbortSignal },
  work: (pusher: Pusher) => Promise<T>,
): Promise<T> {
  const facts = await git(dir, ['rev-parse', '--git-common-dir', '--show-object-format'], signal)
  const [relative = '', format = ''] = facts.split('\n')
  const common = resolve(dir, relative)
  const storage = await git(dir, ['config', '--default=lfs', 'lfs.storage'], signal)
  const lfs = resolve(common, storage)
  const hasLargeFiles = (await readdir(join(lfs, 'objects')).catch(() => [])).length > 0
  const own = await mkdtemp(join(tmpdir(), 'errand-push-'))
  const objects = { GIT_DIR: own, GIT_OBJECT_DIRECTORY: join(common, 'objects') }
  const online = (...args: string[]) => git(own, args, signal, { ...objects, ...login })
  /** Git LFS would do this from a hook. Its address is named, since a commit can name another. */
  async function pushLargeFiles(commit: string, branch: string): Promise<void> {
    const server = `${url}/info/lfs`
    const settings = { storage: lfs, url: server, pushurl: server, locksverify: false }
    const flags = Object.entries(settings).flatMap(([key, value]) => ['-c', `lfs.${key}=${value}`])
    await online('update-ref', `refs/heads/${branch}`, commit)
    await online(...flags, '-c', `remote.origin.url=${url}`, 'lfs', 'push', 'origin', branch)
  }
  try {
    await git(
      own,
      ['init', '--quiet', '--bare', '--template=', `--object-format=${format}`],
      signal,
    )
    if (existsSync(join(common, 'shallow')))
      await copyFile(join(common, 'shallow'), join(own, 'shallow'))
    return await work({
      async branches(names) {
        const refs = names.map((name) => `refs/heads/${name}`)
        const listed = await online('ls-remote', '--symref', url, 'HEAD', ...refs)
        const found = listed.matchAll(/^([\da-f]+)\trefs\/heads\/(.+)$/gmu)
        return {
          tips: new Map(Array.from(found, ([, id = '', name = '']) => [name, id])),
          main: /^ref: refs\/heads\/(.+)\tHEAD$/mu.exec(listed)?.[1],
        }
      },
      contains: (commit, ancestor) =>
        git(own, ['merge-base', '--is-ancestor', ancestor, commit], signal, objects).then(
          () => true,
          () => (signal.throwIfAborted(), false),
        ),
      async push(commit, branch, expected) {
        const ref = `refs/heads/${branch}`
        if (hasLargeFiles) await pushLargeFiles(commit, branch)
        const lease = `--force-with-lease=${ref}:${expected ?? ''}`
        await online('push', '--quiet', '--no-thin', lease, url, `${commit}:${ref}`)
      },
    })
  } finally {
    await rm(own, { recursive: true, force: true })
  }
}
