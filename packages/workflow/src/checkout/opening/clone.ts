/** Makes a run's clone. It appears whole, by a rename, so making it again after a crash is safe. */
import { randomUUID } from 'node:crypto'
import { constants, existsSync } from 'node:fs'
import { appendFile, cp, mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { isAbsolute, join, relative } from 'node:path'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { unlessAbsent } from '../../fs/read.ts'
import { asLines, asRecords, Git, readable } from '../git/git.ts'
import {
  carriedSettings,
  carryRules,
  configText,
  copyHooks,
  createGitDir,
  writeRefs,
} from '../git/git-dir.ts'
import { commitHooksIn, hooksOf } from '../git/hooks.ts'
import {
  confinedTo,
  contentOf,
  filtersOf,
  lfsStoreOf,
  valueOf,
  withoutFilters,
} from '../git/source.ts'
import type { CheckoutDeps, SourceRepo } from '../git/source.ts'
import { cloneOf, type Checkout } from '../plan.ts'
import { namespaceOf } from '../saving/refs.ts'

const CARRIED_REFS = ['refs/heads/', 'refs/remotes/', 'refs/tags/', 'refs/notes/', 'refs/replace/']

/** What reaching a remote runs. A repository may name a script of its working tree there. */
const TRANSPORT =
  /^(?:core\.(?:sshcommand|askpass|gitproxy)|credential\..*helper|remote\..+\.uploadpack)$/su

function cannotCarry(what: string, why: string): ErrandError {
  return new ErrandError('checkout-unsupported', `The checkout cannot have ${what}. ${why}`)
}

/** The sandbox may put an empty folder in the place of the system's temp folder. */
const isHidden = (path: string) =>
  ['/tmp', tmpdir()].some((temp) => existsSync(temp) && contains(realLocation(temp), path))

async function carryFile(
  source: SourceRepo,
  from: string,
  to: string,
  name: string,
): Promise<void> {
  const content = await contentOf(source, join(from, name))
  if (content.length > 0) await writeFile(join(to, name), content)
}

/** The folders whose objects the repository borrows, directly or not. */
async function lendersOf({ git }: SourceRepo): Promise<string[]> {
  return (await git.lines(['count-objects', '--verbose']))
    .filter((line) => line.startsWith('alternate: '))
    .map((line) => line.slice('alternate: '.length))
}

/** Uses git's alternates or a copy. Through a hard link, a step could write to the user's objects. */
async function borrowObjects(source: SourceRepo, gitDir: string, dataRoot: string): Promise<void> {
  const copy = (from: string, to: string) =>
    cp(from, join(gitDir, to), { recursive: true, mode: constants.COPYFILE_FICLONE })
  const objects = realLocation(join(source.commonDir, 'objects'))
  const mustCopy = isHidden(objects)
  const further = mustCopy || !source.isTrusted ? await lendersOf(source) : []
  // The clone of a run above this one moves with the data folder. It may also be removed while this
  // one is kept, and its objects are in the user's repository by then.
  const lenders = source.isTrusted
    ? [objects]
    : [
        relative(join(realLocation(gitDir), 'objects'), objects),
        ...further.filter((dir) => !contains(dataRoot, dir)),
      ]
  await createGitDir(gitDir, source.format, mustCopy ? ['../borrowed'] : lenders)
  if (mustCopy) {
    await copy(objects, 'borrowed')
    await mkdir(join(gitDir, 'borrowed/info'), { recursive: true })
    await writeFile(
      join(gitDir, 'borrowed/info/alternates'),
      asLines(further.filter((it) => !isHidden(it))),
    )
    for (const dir of further.filter(isHidden)) {
      await cp(dir, join(gitDir, 'borrowed'), { recursive: true, force: false })
    }
  }
  // Git LFS looks by itself beside the objects that are borrowed, if they are named in full.
  if (mustCopy || !source.isTrusted || valueOf(source.settings, 'lfs.storage')) {
    await copy(lfsStoreOf(source), 'lfs/objects').catch(unlessAbsent)
  }
  await carryFile(source, source.commonDir, gitDir, 'shallow')
}

/** The user's refs, and over them the branches, tags, notes and stashes of the runs before. */
async function carryRefs(
  { git }: SourceRepo,
  { earlier = [] }: Checkout,
  clone: Git,
  gitDir: string,
) {
  const refs = await git.refs(...CARRIED_REFS)
  const stashes: string[] = []
  for (const run of earlier) {
    for (const [ref, id] of await git.refs(namespaceOf(run))) {
      const name = ref.replace(namespaceOf(run), 'refs/')
      if (CARRIED_REFS.some((prefix) => name.startsWith(prefix))) refs.set(name, id)
      const [, position] = /^refs\/stash\/(\d+)$/u.exec(name) ?? []
      if (position && run === earlier.at(-1)) stashes[Number(position)] = id
    }
  }
  const format = '--format=%(if)%(symref)%(then)%(refname) %(symref)%(end)'
  const symbolic = (await git.lines(['for-each-ref', format, 'refs/remotes/'])).map((line) =>
    line.split(' '),
  )
  for (const [name = ''] of symbolic) refs.delete(name)
  await writeRefs(gitDir, refs)
  for (const pair of symbolic) await clone.text(['symbolic-ref', ...pair])
  for (const id of stashes.filter(Boolean).toReversed()) {
    const subject = await clone.text(['log', '-1', '--no-show-signature', '--format=%s', id])
    await clone.text(['update-ref', '--create-reflog', '-m', subject, 'refs/stash', id])
  }
}

/** A filter may be a script of the working tree, so each runs once all the files are there. */
async function applyFilters(source: SourceRepo, plain: Git, confined: Git, draft: string) {
  for (const name of filtersOf(source.settings, ['smudge', 'process'])) {
    const listed = await plain.records(['ls-files', '-z', '-t', '--', `:(attr:filter=${name})`])
    const paths = listed.filter((it) => it.startsWith('H ')).map((it) => it.slice(2))
    if (paths.length === 0) continue
    for (const path of paths) {
      await rm(Buffer.concat([Buffer.from(`${draft}/`), Buffer.from(path, 'latin1')]))
    }
    await confined
      .with({ config: { [`filter.${name}.required`]: 'true' } })
      .text(['checkout-index', '--index', '--force', '-z', '--stdin'], asRecords(paths))
      .catch((error: unknown) => {
        if (codeOf(error) !== 'git-failed') throw error
        throw cannotCarry(
          `the filter "${name}", which must work in DSH's sandbox`,
          messageOf(error),
        )
      })
  }
}

async function carryHooks(source: SourceRepo, draft: string, isSandboxed: boolean): Promise<void> {
  const { dir, inTree } = await hooksOf(source)
  const names = await commitHooksIn(dir)
  // Git LFS installs a post-commit hook, which only locks files.
  const unsafe = isSandboxed ? undefined : names.find((name) => name !== 'post-commit')
  if (unsafe) {
    throw cannotCarry(
      `the hook ${unsafe}`,
      "It runs only in DSH's sandbox, and this system has none.",
    )
  }
  if (!inTree) return copyHooks(source, dir, join(draft, '.git/hooks'))
  const target = join(draft, inTree)
  if (existsSync(target) || !existsSync(dir)) return
  if (!contains(realLocation(draft), realLocation(target))) {
    throw cannotCarry(`the hooks in ${inTree}`, 'The way there is a link out of the repository.')
  }
  // Tools such as husky generate the folder, so no commit has it.
  await copyHooks(source, dir, target)
  await appendFile(join(draft, '.git/info/exclude'), `/${inTree}/\n`)
}

/** A clone, since under DSH's sandbox a linked worktree cannot commit. */
export async function makeClone(
  checkout: Checkout,
  source: SourceRepo,
  deps: CheckoutDeps,
): Promise<void> {
  // Each draft has a new name, because a git that outlived a killed host may still fill the last.
  const draft = join(checkout.home, `draft-${randomUUID()}`)
  const gitDir = join(draft, '.git')
  await mkdir(gitDir, { recursive: true })
  await borrowObjects(source, gitDir, realLocation(deps.tasks.dataRoot))
  const { git: confined, isSandboxed } = await confinedTo(draft, source, deps)
  // No step has written here yet, but the repository's own files can name programs.
  const config = withoutFilters(filtersOf(source.settings), false)
  const plain = source.isTrusted
    ? new Git({ dir: draft, signal: deps.signal, config })
    : confined.with({ config })

  const hooksPath = valueOf(source.settings, 'core.hookspath')
  const settings = await carriedSettings(source, confined)
  if (hooksPath && !isAbsolute(hooksPath) && !(await hooksOf(source)).inTree) {
    settings.push(['core.hookspath', '.git/hooks'])
  }
  await appendFile(join(gitDir, 'config'), configText(settings))
  await carryRules(source, gitDir)
  await carryFile(source, source.gitDir, gitDir, 'info/sparse-checkout')
  await carryRefs(source, checkout, plain, gitDir)

  const { branch, from } = checkout
  const fetching = settings.some(([key]) => TRANSPORT.test(key)) ? confined.with({ config }) : plain
  await fetching
    .with({ online: true })
    .text(['checkout', '--quiet', '--force', '--no-recurse-submodules', '-B', branch, from, '--'])
  // Git succeeds even when it could not fetch a partial clone's files.
  const [missing] = await plain.records(['ls-files', '-z', '--deleted'])
  if (missing)
    throw cannotCarry(`the file ${readable(missing)}`, 'Git could not fetch or write it.')
  await applyFilters(source, plain, confined, draft)
  await carryHooks(source, draft, isSandboxed)
  await mkdir(join(draft, checkout.prefix), { recursive: true })
  await rename(draft, cloneOf(checkout))
}

/** The clone is renamed first, since a half-deleted one would look like changes. */
export async function removeClone(checkout: Checkout): Promise<void> {
  await rename(cloneOf(checkout), join(checkout.home, `old-${randomUUID()}`)).catch(unlessAbsent)
  await rm(checkout.home, { recursive: true, force: true, maxRetries: 3 })
}
