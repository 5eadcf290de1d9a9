/** The user's repository, as a checkout reads it. */
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import type { Task, Tasks } from '@dsh-errand/tasks'
import { taskEnvironment } from '@dsh-errand/tasks/inside-task'
import { Git, readable } from './git.ts'
import type { GitSandbox } from './sandbox.ts'

/** A key and its value. A key that stands alone has none. */
export type GitSetting = [key: string, value: string | undefined]

/** What all work on one run's checkout needs. */
export interface CheckoutDeps {
  tasks: Tasks
  /** The run, whose workflow may name credentials. */
  task: Task
  sandbox: GitSandbox
  signal: AbortSignal
}

/** The values of the credentials that the run may have been given. */
export async function secretsOf({ tasks, task }: CheckoutDeps): Promise<string[]> {
  return (await tasks.credentials.known(task)).values
}

export interface SourceRepo {
  git: Git
  /** The top of the working tree. */
  dir: string
  /** Has this working tree's HEAD and index. */
  gitDir: string
  /** Has the objects, refs and hooks. */
  commonDir: string
  /** The hash function. */
  format: string
  /** From every file of config that applies there, in the order that git reads them. */
  settings: GitSetting[]
  /** False for the clone of a run above this one, whose config its steps can write. */
  isTrusted: boolean
  /** The values of the known credentials, which `settings` may hold and a clone must not. */
  secrets(): Promise<string[]>
}

/** From a record of `git config -z --list`. */
export function settingOf(record: string): GitSetting {
  const [key = '', ...lines] = readable(record).split('\n')
  return [key, lines.length > 0 ? lines.join('\n') : undefined]
}

export async function settingsOf(git: Git): Promise<GitSetting[]> {
  const records = await git.records(['config', '--list', '--show-scope', '-z'])
  return records.filter((_, at) => at % 2 === 1 && records[at - 1] !== 'command').map(settingOf)
}

export function valueOf(settings: GitSetting[], key: string): string | undefined {
  return settings.findLast(([name]) => name === key)?.[1]
}

/** The names of the filters that have one of these commands. */
export function filtersOf(
  settings: GitSetting[],
  commands = ['clean', 'smudge', 'process'],
): string[] {
  const names = settings.flatMap(([key, value]) => {
    const [, name, command = ''] = /^filter\.(.+)\.(\w+)$/su.exec(key) ?? []
    return name && value && commands.includes(command) ? name : []
  })
  return [...new Set(names)]
}

/** Config that turns these filters off. If they are `required`, a file that needs one is an error. */
export function withoutFilters(names: string[], required: boolean): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => [
      ...['clean', 'smudge', 'process'].map((command) => [`filter.${name}.${command}`, '']),
      [`filter.${name}.required`, String(required)],
    ]),
  )
}

export async function readSourceRepo(
  dir: string,
  { tasks, signal }: Pick<CheckoutDeps, 'tasks' | 'signal'>,
): Promise<SourceRepo> {
  // Commits are copied as they are, whatever a ref or a step's cache says that they stand for.
  const config = { 'core.useReplaceRefs': 'false', 'core.commitGraph': 'false' }
  const git = new Git({ dir, signal, config })
  const asked = [
    '--absolute-git-dir',
    '--git-common-dir',
    '--show-object-format',
    '--show-toplevel',
  ]
  const [gitDir = '', common = '', format = '', top] = await git.lines(['rev-parse', ...asked])
  // Without its .git, a folder would pass for a part of any repository above it.
  if (top === undefined || realLocation(top) !== realLocation(dir)) {
    throw new Error(`${dir} is no longer the top of a git repository.`)
  }
  const isTrusted = !contains(realLocation(join(tasks.dataRoot, 'tasks')), realLocation(dir))
  const settings = (await settingsOf(git)).filter(([key]) => isTrusted || key !== 'lfs.storage')
  const secrets = async () => (await tasks.credentials.known()).values
  return { git, dir, gitDir, commonDir: resolve(dir, common), format, settings, isTrusted, secrets }
}

/** Git for a folder that steps can write. Where there is no sandbox, it runs no filter but LFS. */
export async function confinedTo(root: string, source: SourceRepo, deps: CheckoutDeps) {
  const sandbox = await deps.sandbox(realLocation(root))
  const git = new Git({ dir: root, signal: deps.signal })
  if (!sandbox) {
    const unsafe = filtersOf(source.settings).filter((name) => name !== 'lfs' || !source.isTrusted)
    const config = withoutFilters(unsafe, true)
    return { git: git.with({ config, online: source.isTrusted }), isSandboxed: false }
  }
  const { names } = await deps.tasks.credentials.known(deps.task)
  const env = taskEnvironment(deps.task.id, names)
  return { git: git.with(sandbox).with({ env, online: true }), isSandboxed: true }
}

/** Git in the user's repository, able to reach its remotes. */
export async function onlineIn(source: SourceRepo, deps: CheckoutDeps): Promise<Git> {
  if (source.isTrusted) return source.git.with({ online: true })
  return (await confinedTo(source.dir, source, deps)).git
}

/** A step must not have a file copied for it that the sandbox would not let it read. */
export function mayRead({ dir, isTrusted }: SourceRepo, path: string): boolean {
  return existsSync(path) && (isTrusted || contains(realLocation(dir), realLocation(path)))
}

/** The bytes of one of the repository's files, or none. */
export async function contentOf(source: SourceRepo, path: string): Promise<Buffer> {
  return mayRead(source, path) ? readFile(path) : Buffer.alloc(0)
}

/** Where Git LFS keeps the repository's files. */
export function lfsStoreOf({ commonDir, settings }: SourceRepo): string {
  return resolve(commonDir, valueOf(settings, 'lfs.storage') ?? 'lfs', 'objects')
}
