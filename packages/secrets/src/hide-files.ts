/** DSH's sandboxes let a process read everything. This narrows the command line that starts one. */
import { closeSync, constants, existsSync, openSync, readdirSync, readlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { codeOf } from '@dsh-errand/plugin-kit'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { pathsOf, type SecretFiles } from './secret-files.ts'

export interface Narrowed {
  argv: string[]
  /** Call once the process has ended, or could not start. */
  release: () => void
}

/** Linux's flag for a descriptor that only names a file. */
const O_PATH = 0o10_000_000

const valuesOf = (options: string[], flag: string) =>
  options.filter((_, index) => options[index - 1] === flag)

/** What is gone, or closed to DSH itself, needs no place in the sandbox. */
function unlessUnreachable<Item>(read: () => Item[]): Item[] {
  try {
    return read()
  } catch (error) {
    if (['ENOENT', 'EACCES'].includes(codeOf(error) ?? '')) return []
    throw error
  }
}

function entriesOf(folder: string, except: string[]) {
  return unlessUnreachable(() => readdirSync(folder, { withFileTypes: true }))
    .map((entry) => ({ entry, path: join(folder, entry.name) }))
    .filter(({ path }) => !except.includes(path))
}

function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))]
}

/** Builds the files' folders anew without them, since a mount over a file falls away when DSH replaces that. */
function rebuiltWithout(files: string[]): string[] {
  const folders = [...new Set(files.map((file) => dirname(file)))].filter(existsSync).toSorted()
  return folders.flatMap((folder) => {
    const others = entriesOf(folder, files).flatMap(({ entry, path }) =>
      entry.isSymbolicLink()
        ? unlessUnreachable(() => ['--symlink', readlinkSync(path), path])
        : ['--ro-bind-try', path, path],
    )
    return ['--tmpfs', folder, ...others, '--remount-ro', folder]
  })
}

/**
 * A folder that the process may write in has to stay, so there the files are covered, as logs are. A
 * home inside such a folder is closed again, because whoever can write there can call the operations.
 */
function forBubblewrap(options: string[], { home, stored, logs }: SecretFiles): string[] {
  const writable = valuesOf(options, '--bind')
  const isWritable = (path: string) => writable.some((folder) => contains(folder, path))
  const isEnclosed = (path: string) => isWritable(path) && !writable.includes(path)
  const last = isEnclosed(home) ? stored.filter((file) => contains(home, file)) : []
  const first = stored.filter((file) => !last.includes(file))
  // A mount point cannot be renamed, so no other folder can be put in the home's place.
  const pinned = foldersAbove(home)
    .filter(isEnclosed)
    .toReversed()
    .flatMap((folder) => ['--bind', folder, folder])
  const covered = [...first.filter(isWritable), ...logs]
    .filter(existsSync)
    .flatMap((file) => ['--ro-bind', '/dev/null', file])
  const afterRoot = options.indexOf('--ro-bind') + 3
  return options
    .toSpliced(afterRoot, 0, ...rebuiltWithout(first))
    .concat(pinned, rebuiltWithout(last), covered)
}

/**
 * Landlock only grants, so all that lies beside the way to a file is granted in place of the root.
 * Its launcher stops at a path that has gone meanwhile, so each is named by a descriptor in `held`.
 */
function forLandlock(options: string[], files: string[], cwd: string, held: number[]): string[] {
  const open = [realLocation(cwd), ...valuesOf(options, '--rw')]
  const hidden = files.filter((file) => !open.some((folder) => contains(folder, file)))
  const root = options.findIndex((option, at) => option === '--ro' && options[at + 1] === '/')
  if (hidden.length === 0 || root === -1) return options
  const way = [...new Set(hidden.flatMap(foldersAbove))]
  for (const { entry, path } of way.flatMap((folder) => entriesOf(folder, [...way, ...hidden]))) {
    if (!entry.isDirectory() && !entry.isFile()) continue
    held.push(...unlessUnreachable(() => [openSync(path, O_PATH | constants.O_NOFOLLOW)]))
  }
  const granted = held.flatMap((descriptor) => ['--ro', `/proc/${process.pid}/fd/${descriptor}`])
  return options.toSpliced(root, 2).concat(granted)
}

function forSeatbelt(options: string[], files: string[]): string[] {
  const denied = files.map((file) => `(literal "${file.replaceAll(/["\\]/gu, '\\$&')}")`).join(' ')
  return options.map((option, at) =>
    options[at - 1] === '-p' ? `${option} (deny file-read-data ${denied})` : option,
  )
}

/** Keeps a sandboxed process in `cwd` from reading `secrets`. Any other command line stays as it is. */
export function hideFiles(argv: string[], secrets: SecretFiles, cwd: string): Narrowed {
  const files = pathsOf(secrets)
  const held: number[] = []
  const release = () => held.splice(0).forEach((descriptor) => closeSync(descriptor))
  const end = argv.indexOf('--')
  const options = argv.slice(0, end)
  const narrow = new Map([
    ['bwrap', () => forBubblewrap(options, secrets)],
    ['landlock-run', () => forLandlock(options, files, cwd, held)],
    ['sandbox-exec', () => forSeatbelt(options, files)],
  ]).get(basename(argv[0] ?? ''))
  try {
    return { argv: narrow && end > 0 ? narrow().concat(argv.slice(end)) : argv, release }
  } catch (error) {
    release()
    throw error
  }
}
