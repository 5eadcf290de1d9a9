/** The commit that holds what the steps left uncommitted, made as the user's own would be. */
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { linesOf, statOf } from '../../fs/read.ts'
import { changesBetween } from '../git/changes.ts'
import { asLines, type Git } from '../git/git.ts'
import { copyHooks, writeRefs } from '../git/git-dir.ts'
import { commitHooksIn, hooksOf } from '../git/hooks.ts'
import type { SourceRepo } from '../git/source.ts'
import type { CloneReader, DraftTree } from './reader.ts'

const HOOKS_MS = 10 * 60_000
const SIGNING_MS = 60_000

const UNFINISHED = {
  MERGE_HEAD: 'merge',
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
}

const emptyTree = (git: Git) => git.text(['hash-object', '-t', 'tree', '--stdin'])

export async function isChanged({ git, head, tree }: DraftTree): Promise<boolean> {
  return tree !== (await (head ? git.text(['rev-parse', `${head}^{tree}`]) : emptyTree(git)))
}

export function commitOf({ git, head, tree }: DraftTree, message: string, merged: string[] = []) {
  const parents = [...(head ? [head] : []), ...merged].flatMap((id) => ['-p', id])
  return git.text(['commit-tree', '--no-gpg-sign', ...parents, tree], `${message}\n`)
}

/** A merge with no conflict left is concluded, with the parents `merged`. Anything else is noted. */
export async function unfinishedIn(gitDir: string, { hasConflicts }: DraftTree) {
  const merged = hasConflicts ? [] : await linesOf(join(gitDir, 'MERGE_HEAD'))
  const notes: string[] = []
  for (const [file, what] of merged.length > 0 ? [] : Object.entries(UNFINISHED)) {
    if (await statOf(join(gitDir, file))) notes.push(`A step left a ${what} unfinished.`)
  }
  if (hasConflicts) notes.push('Files with conflicts were saved as they stood.')
  return { merged, notes }
}

/** The repository's own, never those that a step put in the clone's git directory. */
async function hooksFor(
  { source, main }: CloneReader,
  draft: DraftTree,
): Promise<string | undefined> {
  const { dir, inTree } = await hooksOf(source)
  const inClone = inTree && join(main.dir, inTree)
  if (inClone && (await commitHooksIn(inClone)).length > 0) return inClone
  if ((await commitHooksIn(dir)).length === 0) return undefined
  // A step has removed them from the working tree, as `git clean` does with husky's.
  if (inClone) return dir
  await copyHooks(source, dir, `${draft.gitDir}-hooks`)
  return `${draft.gitDir}-hooks`
}

/**
 * Makes `commit` again with the hooks, which may change its files and its message. It throws if they
 * refuse the files.
 */
export async function throughHooks(
  reader: CloneReader,
  draft: DraftTree,
  { commit, message, merged }: { commit: string; message: string; merged: string[] },
): Promise<{ commit: string; note?: string }> {
  const hooks = await hooksFor(reader, draft)
  if (!hooks) return { commit }
  if (!reader.isSandboxed) {
    const [unsafe] = (await commitHooksIn(hooks)).filter((name) => name !== 'post-commit')
    if (unsafe) throw new Error(`The hook ${unsafe} runs only in DSH's sandbox, and there is none.`)
    return { commit }
  }
  const { git, gitDir, head } = draft
  // Hooks compare with the user's branches, and read the name of the one that they are on.
  const refs = await reader.source.git.refs('refs/heads/', 'refs/remotes/', 'refs/tags/')
  const branch = `refs/heads/${reader.checkout.branch}`
  if (head) refs.set(branch, head)
  else refs.delete(branch)
  await writeRefs(gitDir, refs)
  await writeFile(join(gitDir, 'HEAD'), `ref: ${branch}\n`)
  if (merged.length > 0) await writeFile(join(gitDir, 'MERGE_HEAD'), asLines(merged))
  try {
    await git
      .with({ config: { 'core.hooksPath': hooks }, timeoutMs: HOOKS_MS })
      .text(
        [
          'commit',
          '--quiet',
          '--no-gpg-sign',
          '--no-status',
          '--allow-empty',
          '--cleanup=whitespace',
          '--file=-',
        ],
        message,
      )
    return { commit: await git.text(['rev-parse', 'HEAD']) }
  } catch (error) {
    if (codeOf(error) !== 'git-failed') throw error
    const said = messageOf(error).replace(/^git commit failed in .*?: /u, '')
    // Git writes this once pre-commit has passed. The message is Errand's, so no step could mend it.
    if (!(await statOf(join(gitDir, 'COMMIT_EDITMSG')))) {
      throw new Error(`The pre-commit hook refused the uncommitted changes: ${said}`, {
        cause: error,
      })
    }
    const tree = await git.text(['write-tree', '--missing-ok'])
    const note = `A hook refused the message of the last commit, so reword it: ${said}`
    return { commit: await commitOf({ ...draft, tree }, message, merged), note }
  }
}

/** Whether the hooks have taken a file's changes out of the commit, so that it cannot stand for them. */
export async function dropsChanges(
  { git, head, tree }: DraftTree,
  commit: string,
): Promise<boolean> {
  const before = head ?? (await emptyTree(git))
  const committed = new Set((await changesBetween(git, before, commit)).map(({ path }) => path))
  return (await changesBetween(git, before, tree)).some(({ path }) => !committed.has(path))
}

/** The same commit signed, if the repository signs. Keys and their agents are outside the sandbox. */
export async function signed({ git, isTrusted }: SourceRepo, commit: string) {
  const signs = (await git.ask(['config', '--type=bool', 'commit.gpgSign'])) === 'true'
  if (!signs || !isTrusted) return { commit }
  const format = '--format=%an%n%ae%n%P%n%B'
  const shown = await git.text(['log', '-1', '--no-show-signature', format, commit])
  const [name, email, parents = '', ...message] = shown.split('\n')
  const links = parents.split(' ').flatMap((id) => (id ? ['-p', id] : []))
  try {
    const config = { 'user.name': name ?? '', 'user.email': email ?? '' }
    const args = ['commit-tree', '-S', ...links, `${commit}^{tree}`]
    return {
      commit: await git.with({ config, timeoutMs: SIGNING_MS }).text(args, message.join('\n')),
    }
  } catch (error) {
    if (codeOf(error) !== 'git-failed') throw error
    return { commit, note: `The last commit is not signed. ${messageOf(error)}` }
  }
}
