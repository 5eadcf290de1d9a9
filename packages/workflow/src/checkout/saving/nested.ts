/** The worktrees, submodules and other repositories that steps have made inside a checkout. */
import { realpath } from 'node:fs/promises'
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { entriesOf, linesOf, statOf, textOf, unlessAbsent } from '../../fs/read.ts'
import { readable } from '../git/git.ts'
import { reflogOf, tipsOf } from '../git/history.ts'
import { commitOf, isChanged } from './commit.ts'
import type { CloneReader, DraftTree } from './reader.ts'
import type { WorkTree } from './stage.ts'

export interface NestedRepos {
  /** The working trees that have a `.git`, but for the clone's own. */
  trees: WorkTree[]
  /** The git directories that have objects of their own, but for the clone's. */
  gitDirs: string[]
  /** Each `.git` that git may follow to a place that is none of those. */
  strays: string[]
}

const isGitDir = async (dir: string) =>
  (await statOf(join(dir, 'HEAD')))?.isFile() && (await statOf(join(dir, 'objects')))?.isDirectory()

/** Links are not followed. What they lead to is not deleted with the checkout. */
async function* foldersWithGit(dir: string): AsyncGenerator<string> {
  for (const entry of await entriesOf(dir)) {
    if (entry.name === '.git') yield dir
    else if (entry.isDirectory()) yield* foldersWithGit(join(dir, entry.name))
  }
}

/** A submodule's git directory outlasts its files. */
async function* modulesIn(dir: string): AsyncGenerator<string> {
  for (const entry of await entriesOf(dir)) {
    if (!entry.isDirectory()) continue
    const path = join(dir, entry.name)
    const isModule = await isGitDir(path)
    if (isModule) yield path
    yield* modulesIn(isModule ? join(path, 'modules') : path)
  }
}

/** Undefined if its `.git` leads out of the checkout's home, or to no repository. */
async function workTreeAt(dir: string, home: string): Promise<WorkTree | undefined> {
  const [, link = '.git'] = /^gitdir: (.*)/u.exec(await textOf(join(dir, '.git'))) ?? []
  // A worktree names its git directory in full, and the data folder may have moved since.
  const [, moved] = /^[/\\].*?[/\\]checkout[/\\](work[/\\].*)/u.exec(link) ?? []
  const gitDir = moved ? join(home, moved) : resolve(dir, link)
  if (!(await statOf(gitDir))?.isDirectory()) return undefined
  const commonDir = resolve(gitDir, (await linesOf(join(gitDir, 'commondir')))[0] ?? '.')
  const isOurs =
    (await isGitDir(commonDir)) && contains(realLocation(home), realLocation(commonDir))
  return isOurs ? { dir, gitDir, commonDir } : undefined
}

/** Whether git could find another git directory from `dir` than that of `tree`. */
async function leadsElsewhere(dir: string, tree: WorkTree | undefined): Promise<boolean> {
  const dotGit = join(dir, '.git')
  const [, link] = /^gitdir: (.*?)[\r\n]*$/su.exec(await textOf(dotGit)) ?? []
  // Not joined, since `..` after a link is the folder above the link's target.
  const named = link === undefined ? dotGit : isAbsolute(link) ? link : `${dir}${sep}${link}`
  const found = await realpath(named).catch(unlessAbsent)
  if (!found || !(await statOf(join(found, 'HEAD')))) return false
  return !tree || realLocation(tree.gitDir) !== found
}

/** It looks in the whole home, since `../other` is the usual place for a worktree. */
export async function findNested(home: string, main: WorkTree): Promise<NestedRepos> {
  const trees: WorkTree[] = []
  const strays: string[] = []
  for (const entry of await entriesOf(home)) {
    if (!entry.isDirectory() || /^(?:draft|old)-[\da-f-]{36}$/u.test(entry.name)) continue
    for await (const dir of foldersWithGit(join(home, entry.name))) {
      if (dir === main.dir) continue
      const tree = await workTreeAt(dir, home)
      if (tree) trees.push(tree)
      if (await leadsElsewhere(dir, tree)) strays.push(join(dir, '.git'))
    }
  }
  const gitDirs = new Set([main, ...trees].map(({ commonDir }) => commonDir))
  for (const gitDir of gitDirs) {
    for await (const module of modulesIn(join(gitDir, 'modules'))) gitDirs.add(module)
  }
  gitDirs.delete(main.commonDir)
  return { trees, gitDirs: [...gitDirs], strays }
}

/** The tips of the commits that `revisions` lead to and that came from no remote. */
async function unpushed(reader: CloneReader, gitDir: string, revisions: string[]) {
  const cloned = (await reflogOf(gitDir, 'HEAD')).filter(({ message }) =>
    message.startsWith('clone:'),
  )
  // A submodule's commit may be fetched by its id, and then no ref has it.
  const fetched = (await linesOf(join(gitDir, 'FETCH_HEAD'))).filter(
    (line) => !line.endsWith(' of .'),
  )
  const known = [
    ...cloned.map(({ id }) => id),
    ...fetched.map((line) => line.split('\t')[0]),
    ...(await linesOf(join(gitDir, 'shallow'))),
  ]
  const args = ['--ignore-missing', ...revisions, '--stdin', '--not', '--remotes']
  const excluded = known.map((id) => `^${id}`)
  return tipsOf(await reader.inside(gitDir).parents(args, excluded))
}

function inSubmodule(path: string, what: string): Error {
  return new Error(`The submodule ${path} has ${what}. Push that work or remove it there.`)
}

/** Throws if the working tree has work that no commit in the user's repository could hold. */
async function checkSavable(
  reader: CloneReader,
  nested: NestedRepos,
  dir: string,
  draft: DraftTree,
) {
  for (const path of draft.passedOver.map((name) => resolve(dir, readable(name)))) {
    if (!nested.trees.some((tree) => tree.dir === path)) throw new Error(`Git cannot hold ${path}.`)
  }
  for (const path of draft.submodules.map((name) => join(dir, readable(name)))) {
    const name = relative(reader.main.dir, path)
    const tree = nested.trees.find((other) => other.dir === path)
    if (!tree) {
      if ((await entriesOf(path)).length > 0) throw inSubmodule(name, 'files, but no repository')
      continue
    }
    const current = ['HEAD', '--branches', 'refs/stash']
    if ((await unpushed(reader, tree.gitDir, current)).length > 0) {
      throw inSubmodule(name, 'commits that none of its remotes has')
    }
    const inner = await reader.draft(tree, await reader.headOf(tree.gitDir))
    if (await isChanged(inner)) throw inSubmodule(name, 'changes that are not committed')
    await checkSavable(reader, nested, path, inner)
  }
}

/** A folder's path as one part of a ref's name. */
const refNameOf = (path: string) => path.replaceAll(/[^\p{L}\p{N}]+/gu, '-').slice(-60)

/** The commits that hold their work, by the name to save each under. */
export async function nestedWork(
  reader: CloneReader,
  nested: NestedRepos,
  main: DraftTree,
  message: string,
) {
  const top = reader.main.dir
  await checkSavable(reader, nested, top, main)
  const work: Record<string, string> = {}
  for (const tree of nested.trees) {
    // The files of any other repository in the clone are among the clone's own, or are ignored.
    const isLinked = tree.gitDir !== tree.commonDir
    if (!isLinked && contains(top, tree.dir)) continue
    const draft = await reader.draft(tree, await reader.headOf(tree.gitDir))
    await checkSavable(reader, nested, tree.dir, draft)
    if (!(await isChanged(draft))) continue
    const commit = await commitOf(draft, message)
    work[`worktrees/${refNameOf(basename(tree.dir))}-${commit.slice(0, 12)}`] = commit
  }
  for (const gitDir of nested.gitDirs) {
    const name = refNameOf(relative(top, gitDir).replace(`${sep}.git`, ''))
    const tips = await unpushed(reader, gitDir, ['HEAD', '--branches', '--reflog'])
    for (const id of tips) work[`nested/${name}/${id.slice(0, 12)}`] = id
  }
  return work
}
