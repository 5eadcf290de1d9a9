/** Where the repository's hooks are, for the user and in a clone. */
import { access, constants } from 'node:fs/promises'
import { join, relative, resolve } from 'node:path'
import { contains } from '@dsh-errand/plugin-kit/files'
import { valueOf, type SourceRepo } from './source.ts'

const COMMIT_HOOKS = ['pre-commit', 'prepare-commit-msg', 'commit-msg', 'post-commit']

/** `inTree` is their folder's path in the working tree, if they are there, as husky's are. */
export async function hooksOf({ git, dir, commonDir, settings }: SourceRepo) {
  const named = valueOf(settings, 'core.hookspath')
  if (!named) return { dir: join(commonDir, 'hooks'), inTree: undefined }
  // The command line's own value, which turns hooks off, comes last.
  const values = await git.lines(['config', '--type=path', '--get-all', 'core.hooksPath'])
  const path = values.at(-2) ?? named
  const hooks = resolve(dir, path)
  const isInTree = path !== hooks && contains(dir, hooks) && !contains(join(dir, '.git'), hooks)
  return { dir: hooks, inTree: isInTree ? relative(dir, hooks) : undefined }
}

/** The hooks in the folder that a commit runs. */
export async function commitHooksIn(dir: string): Promise<string[]> {
  const found = COMMIT_HOOKS.map((name) =>
    access(join(dir, name), constants.X_OK).then(
      () => [name],
      () => [],
    ),
  )
  return (await Promise.all(found)).flat()
}
