/**
 * Turns the files of a working tree into a git tree. Steps can write the working tree's own git
 * directory, whose config names programs, so this has one of its own and borrows only the objects
 * and a copy of the index.
 */
import { appendFile, copyFile, readdir, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { entriesOf, statOf, textOf, unlessAbsent } from '../../fs/read.ts'
import { GITLINK, type TreeChange } from '../git/changes.ts'
import { asRecords, type Git } from '../git/git.ts'

export interface WorkTree {
  dir: string
  /** Has its HEAD and its index. */
  gitDir: string
  /** Has its objects and refs. */
  commonDir: string
}

export interface StagedTree {
  tree: string
  /** The paths of its submodules. */
  submodules: string[]
  hasConflicts: boolean
  /** Linked worktrees, and paths that git will not hold, such as `.GIT`. */
  passedOver: string[]
}

const pathIn = ({ dir }: WorkTree, path: string) =>
  Buffer.concat([Buffer.from(`${dir}/`), Buffer.from(path, 'latin1')])

/** Gives false if the working tree has no index. */
async function borrowIndex({ gitDir, commonDir }: WorkTree, ours: string): Promise<boolean> {
  await appendFile(join(ours, 'info/exclude'), await textOf(join(commonDir, 'info/exclude')))
  const index = await statOf(join(gitDir, 'index'))
  for (const entry of await entriesOf(gitDir)) {
    if (!entry.isFile() || !/^(?:index|sharedindex\.\w+)$/u.test(entry.name)) continue
    await copyFile(join(gitDir, entry.name), join(ours, entry.name))
  }
  if (!index?.isFile()) return false
  // Git reads again each file that is no older than the index, as it may have changed unseen.
  const time = Math.floor(index.mtimeMs / 1000)
  await utimes(join(ours, 'index'), time, time)
  return true
}

async function entriesIn(git: Git, paths: string[]) {
  return (await git.records(['ls-files', '-z', '-v', '--stage', ...paths])).map((record) => {
    const tab = record.indexOf('\t')
    const [flag = '', mode, , side] = record.slice(0, tab).split(' ')
    return { path: record.slice(tab + 1), flag, mode, isConflict: side !== '0' }
  })
}

async function update(git: Git, how: string[], paths: string[]): Promise<void> {
  if (paths.length > 0) await git.text(['update-index', ...how, '-z', '--stdin'], asRecords(paths))
}

/** A flag that tells git to overlook a file would lose the edits to it. */
async function stageTracked(git: Git, tree: WorkTree, only: string[]) {
  const entries = await entriesIn(git, only)
  const skipped = entries.filter(({ flag }) => flag.toUpperCase() === 'S').map(({ path }) => path)
  const sparse = new Set<string>()
  for (const path of skipped) if (!(await statOf(pathIn(tree, path)))) sparse.add(path)
  const assumed = entries.filter(({ flag, isConflict }) => /[a-z]/u.test(flag) && !isConflict)
  await update(
    git,
    ['--no-assume-unchanged'],
    assumed.map(({ path }) => path),
  )
  await update(
    git,
    ['--no-skip-worktree'],
    skipped.filter((path) => !sparse.has(path)),
  )

  const diff = ['diff-files', '-z', '--name-only', '--diff-filter=D', '--ignore-submodules=all']
  const deleted = new Set(await git.records([...diff, ...only]))
  await update(git, ['--force-remove'], [...deleted])
  const present = entries
    .map(({ path }) => path)
    .filter((it) => !sparse.has(it) && !deleted.has(it))
  await update(git, ['--add', '--remove'], [...new Set(present)])
  return entries.some(({ isConflict }) => isConflict)
}

/** A repository that was only added by accident is no submodule, and its files are staged. */
async function sortGitlinks(git: Git, tree: WorkTree, only: string[]): Promise<string[]> {
  const links = (await entriesIn(git, only)).filter(({ mode }) => mode === GITLINK)
  if (links.length === 0) return []
  const listed = (await statOf(join(tree.dir, '.gitmodules')))?.isFile()
    ? await git.records(['config', '--file=.gitmodules', '-z', '--list'])
    : []
  const declared = new Set(listed.map((record) => /\.path\n(.*)$/su.exec(record)?.[1]))
  const accidental: string[] = []
  for (const { path } of links.filter((link) => !declared.has(link.path))) {
    if ((await readdir(pathIn(tree, path)).catch(unlessAbsent))?.length) accidental.push(path)
  }
  await update(git, ['--force-remove'], accidental)
  return links.map(({ path }) => path).filter((path) => declared.has(path))
}

/**
 * Git passes over a repository inside the working tree, unless the index has a path in it. Gives the
 * paths that are left over.
 */
async function stageUntracked(git: Git, tree: WorkTree, only: string[]): Promise<string[]> {
  const list = () => git.records(['ls-files', '-z', '--others', '--exclude-standard', ...only])
  const placeholders = new Set<string>()
  for (;;) {
    const found = await list()
    const records: string[] = []
    for (const dir of found.filter((path) => path.endsWith('/'))) {
      const placeholder = `${dir}.errand-placeholder`
      const link = await textOf(pathIn(tree, `${dir}.git`).toString())
      // A linked worktree has changes of its own to the same files.
      if (placeholders.has(placeholder) || /[/\\]worktrees[/\\][^/\\]+$/u.test(link)) continue
      placeholders.add(placeholder)
      records.push(`100644 ${await git.text(['hash-object', '-w', '--stdin'])}\t${placeholder}`)
    }
    if (records.length > 0) {
      await git.text(['update-index', '-z', '--index-info'], asRecords(records))
      continue
    }
    const files = found.filter((path) => !path.endsWith('/'))
    await update(git, ['--add', '--remove'], files)
    const left = files.length > 0 ? await list() : found
    await update(git, ['--force-remove'], [...placeholders])
    return left
  }
}

/**
 * As `git add --all`, which cannot be used: it runs git inside nested repositories. `git` has the
 * git directory `ours`. `head` stands in for an index that is gone, and `folder` limits the work.
 */
export async function stageAll(
  git: Git,
  ours: string,
  tree: WorkTree,
  { head, folder }: { head: string | undefined; folder?: string },
): Promise<StagedTree> {
  if (!(await borrowIndex(tree, ours)) && head) await git.text(['read-tree', head])
  const only = folder ? ['--', `:(literal)${folder}`] : []
  const hasConflicts = await stageTracked(git, tree, only)
  const submodules = await sortGitlinks(git, tree, only)
  const passedOver = await stageUntracked(git, tree, only)
  // A partial clone need not have the files that it has never checked out.
  const id = await git.text(['write-tree', '--missing-ok'])
  return { tree: id, submodules, hasConflicts, passedOver }
}

/** Takes these changes out of the index, and gives its tree. */
export async function unstage(git: Git, changes: TreeChange[]): Promise<string> {
  const records = changes.map(({ path, before }) => `${before.join(' ')}\t${path}`)
  await git.text(['update-index', '-z', '--index-info'], asRecords(records))
  return git.text(['write-tree', '--missing-ok'])
}
