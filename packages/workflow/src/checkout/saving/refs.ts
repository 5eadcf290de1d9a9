/** The refs that a run writes in the user's repository. None that another has made is ever moved. */
import { codeOf } from '@dsh-errand/plugin-kit'
import type { CheckoutLocks } from '../locks.ts'
import { asLines, type Git } from '../git/git.ts'
import type { Checkout } from '../plan.ts'

/** What is to be saved, once its objects are in the user's repository. */
export type GatheredWork = {
  /** For the branch. Null when the branch has nothing to hold. */
  commit: string | null
  /** All else, by its name under the run's namespace. */
  others: Record<string, string>
  /** What the user should know of how it was saved. */
  notes: string[]
}

/** Where a run's work is in the user's repository. */
export type SavedWork = {
  branch?: string
  commit?: string
  others?: Record<string, string>
  notes?: string[]
}

export const namespaceOf = (run: string) => `refs/errand/${run}/`

/** Keeps the objects that the clone borrows from being pruned while the run lasts. */
export const pinOf = (run: string) => `${namespaceOf(run)}start`

export async function unpin(git: Git, runs: string[]): Promise<void> {
  await git.text(['update-ref', '--stdin'], asLines(runs.map((run) => `delete ${pinOf(run)}`)))
}

export interface RefDeps {
  git: Git
  checkout: Checkout
  run: string
  locks: CheckoutLocks
}

/**
 * The run's branch if that is still free, and otherwise the first free name after it. A branch that
 * holds `saved` is the run's own, from before a crash.
 */
export async function chooseBranch({ git, checkout, run, locks }: RefDeps, saved?: string) {
  const { repo, base, from, branch } = checkout
  const format = '--format=%(objectname) %(refname:lstrip=2) %(worktreepath)'
  const branches = (await git.lines(['for-each-ref', format, 'refs/heads/'])).map((line) => {
    const [tip = '', name = '', checkedOutAt] = line.split(' ')
    return { tip, name, checkedOutAt }
  })
  const stem = `${branch.replace(`-${run.slice(-8)}`, '')}-${run.slice(-8)}`
  for (let tried = 0; ; tried += 1) {
    // Git cannot have `a/b` beside a branch `a`, so the later names have no slash.
    const name = [branch, stem][tried] ?? `${stem.replaceAll('/', '-')}-${tried}`
    const same = branches.find((other) => other.name === name)
    if (same && same.tip === saved) return { name, tip: saved }
    const clashes = branches.some(
      (other) => name.startsWith(`${other.name}/`) || other.name.startsWith(`${name}/`),
    )
    // The only branch that may move is the one left by the run that this one continues.
    const isOwn = name === branch && same?.tip === from && from !== base && !same.checkedOutAt
    if (!clashes && (!same || isOwn) && (await locks.take(repo, name))) {
      return { name, tip: same?.tip }
    }
  }
}

/** Writes the refs, all or none. Safe to repeat. */
export async function publish(
  deps: RefDeps,
  saving: GatheredWork,
  tries = 3,
): Promise<SavedWork | null> {
  const { git, run } = deps
  const { commit, notes } = saving
  const present = await git.refs(namespaceOf(run))
  const others = Object.entries(saving.others).map(([name, id]) => {
    const ref = namespaceOf(run) + name
    // An earlier attempt, or a copy of this run in another home, may have used the name.
    return [(present.get(ref) ?? id) === id ? ref : `${ref}-${id.slice(0, 12)}`, id] as const
  })
  const commands = others.flatMap(([ref, id]) => (present.has(ref) ? [] : `create ${ref} ${id}`))
  const branch = commit ? await chooseBranch(deps, commit) : undefined
  if (branch && branch.tip !== commit) {
    const ref = `refs/heads/${branch.name}`
    commands.push(branch.tip ? `update ${ref} ${commit} ${branch.tip}` : `create ${ref} ${commit}`)
  }
  try {
    await git.text(['update-ref', '-m', `Errand run ${run}`, '--stdin'], asLines(commands))
  } catch (error) {
    // Someone may have taken a name since it was read.
    if (tries > 1 && codeOf(error) === 'git-failed') return publish(deps, saving, tries - 1)
    throw error
  }
  if (!branch && others.length === 0 && notes.length === 0) return null
  return {
    branch: branch?.name,
    commit: commit ?? undefined,
    others: Object.fromEntries(others),
    notes,
  }
}
