/** What a git directory says of how it came by its commits. */
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { entriesOf, linesOf } from '../../fs/read.ts'
import { asLines, type Git } from './git.ts'

/** A ref's reflog, oldest first. */
export async function reflogOf(gitDir: string, ref: string) {
  return (await linesOf(join(gitDir, 'logs', ref))).map((line) => ({
    id: line.split(' ')[1] ?? '',
    message: line.split('\t')[1] ?? '',
  }))
}

export const isFetch = ({ message }: { message: string }) => /^(?:fetch|pull)\b/u.test(message)

async function refsWithLogs(gitDir: string, prefix: string): Promise<string[]> {
  const found = (await entriesOf(join(gitDir, 'logs', prefix))).map(async (entry) => {
    const name = `${prefix}/${entry.name}`
    return entry.isDirectory() ? refsWithLogs(gitDir, name) : [name]
  })
  return (await Promise.all(found)).flat()
}

/** The commits that steps fetched from these remotes. One that they pushed there is not among them. */
export async function fetchedFrom(gitDir: string, remotes: string[]): Promise<string[]> {
  const refs = await Promise.all(remotes.map((it) => refsWithLogs(gitDir, `refs/remotes/${it}`)))
  const ids: string[] = []
  for (const ref of refs.flat()) {
    ids.push(...(await reflogOf(gitDir, ref)).filter(isFetch).map(({ id }) => id))
  }
  return ids
}

/** The commits at which a shallow repository's history is cut off. A step may have fetched them. */
export async function belowShallow(git: Git, gitDir: string): Promise<string[]> {
  const edge = await linesOf(join(gitDir, 'shallow'))
  if (edge.length === 0) return []
  const text = await git.text(['cat-file', '--batch'], asLines(edge))
  return Array.from(text.matchAll(/^parent ([\da-f]+)$/gmu), ([, id = '']) => id)
}

/** Those of the ids that `git` has as commits. */
export async function commitsAmong(git: Git, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return []
  const lines = await git.lines(
    ['cat-file', '--batch-check=%(objecttype) %(objectname)'],
    asLines(ids),
  )
  return lines.flatMap((line) => (line.startsWith('commit ') ? line.slice('commit '.length) : []))
}

/**
 * Every commit that the git directory holds itself, and does not borrow. No ref or reflog need lead
 * to one: it may be a stash that was dropped, or the work of a worktree that was removed.
 */
export async function ownCommits(git: Git, gitDir: string): Promise<string[]> {
  const objects = join(gitDir, 'objects')
  const ids: string[][] = []
  for (const { name: folder } of await entriesOf(objects)) {
    const files = (await entriesOf(join(objects, folder))).filter((entry) => entry.isFile())
    const names = files.map(({ name }) => name)
    ids.push(names.map((name) => folder + name).filter((id) => /^[\da-f]{40,64}$/u.test(id)))
    for (const index of names.filter((name) => folder === 'pack' && name.endsWith('.idx'))) {
      const lines = await git.lines(['show-index'], await readFile(join(objects, folder, index)))
      ids.push(lines.map((line) => line.split(' ')[1] ?? ''))
    }
  }
  return commitsAmong(git, ids.flat())
}

/** The commits that are no other's parent, and so hold all the rest. */
export function tipsOf(commits: Map<string, string[]>): string[] {
  const parents = new Set([...commits.values()].flat())
  return [...commits.keys()].filter((id) => !parents.has(id))
}
