/** What is settled about a checkout when its run starts, and what the run has recorded since. */
import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf, ErrandError, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import { Git } from './git/git.ts'
import { localBase } from './opening/base.ts'

export type Checkout = {
  /** The top of the user's working tree. */
  repo: string
  /** The run's directory, relative to `repo`. */
  prefix: string
  /** Holds the clone and what is made on the way to it. */
  home: string
  branch: string
  /** The commit that the run's changes are measured from. Empty until `toFetch` has been fetched. */
  base: string
  /** The commit to check out: `base`, or what the run that this one continues has left. */
  from: string
  toFetch?: string
  /** The ref that `base` was taken from. */
  baseRef?: string
  /** The pull request to start from, in the place of a base. */
  pullRequest?: string
  /** The runs that this one continues, oldest first. */
  earlier?: string[]
  /** Whether it goes on in a clone that one of those could not save. */
  adopts?: boolean
}

/** What a run records of its checkout in `task.refs`. */
export type CheckoutRefs = {
  /** `open` for as long as the clone may hold work that is nowhere else. */
  checkout?: 'open' | 'closed'
  checkoutBase?: string
  checkoutFrom?: string
  checkoutBranch?: string
  /** Where the changes are, once saved. */
  branch?: string
  commit?: string
  /** The other refs that hold its work, one a line. */
  savedRefs?: string
  /** The address of the pull request that it started from, or that a step has opened. */
  pullRequest?: string
}

export const cloneOf = ({ home }: Pick<Checkout, 'home'>) => join(home, 'work')

/** The directory that the steps work in. */
export const directoryOf = (checkout: Checkout) => join(cloneOf(checkout), checkout.prefix)

/** The checkout as it is now. */
export function currentOf(planned: Checkout, refs: CheckoutRefs): Checkout {
  const { checkoutBase: base = planned.base, checkoutFrom: from = planned.from } = refs
  return { ...planned, base, from, branch: refs.checkoutBranch ?? refs.branch ?? planned.branch }
}

/** The errors with which a run may have ended before it could save. */
const CUT_SHORT = ['changes-not-saved', 'timeout', 'host-gone']

/** Whether a finished run has left a clone with work in it. `isThere` looks for a folder. */
export function isKept(
  checkout: Checkout,
  { state, error, ...task }: Task,
  isThere: (folder: string) => boolean = existsSync,
): boolean {
  const refs: CheckoutRefs = task.refs
  if (refs.checkout) return refs.checkout === 'open'
  if (checkout.adopts) return true
  // The first release recorded only the commit.
  const wasCutShort = state === 'canceled' || CUT_SHORT.includes(error?.code ?? '')
  return wasCutShort && !refs.commit && isThere(cloneOf(checkout))
}

/** Whether the run's work is in its clone just now, or ought to be. */
export function isInClone(checkout: Checkout, task: Task): boolean {
  if (isFinished(task)) return isKept(checkout, task)
  const refs: CheckoutRefs = task.refs
  return refs.checkout ? refs.checkout === 'open' : !refs.commit && existsSync(cloneOf(checkout))
}

export function describeCheckout(planned: Checkout, task: Task) {
  const { branch, savedRefs }: CheckoutRefs = task.refs
  const isOpen = isInClone(planned, task)
  return {
    path: isOpen ? directoryOf(planned) : null,
    branch: isOpen || !isFinished(task) ? currentOf(planned, task.refs).branch : (branch ?? null),
    refs: savedRefs?.split('\n') ?? [],
  }
}

const gitIn = (dir: string) => new Git({ dir, signal: new AbortController().signal })

/** The name that the workflow asks for, once git accepts it, or one made from the workflow's id. */
async function branchFor(git: Git, workflow: string, run: string, asked: string | undefined) {
  if (asked === undefined) {
    const words = workflow.match(/[\p{L}\p{N}]+/gu) ?? ['run']
    return `errand/${Array.from(words.join('-')).slice(0, 40).join('')}-${run.slice(-8)}`
  }
  if ((await git.ask(['check-ref-format', '--branch', asked])) === asked) return asked
  throw new ErrandError('invalid-branch', `Git does not accept "${asked}" as a branch's name.`)
}

export async function planFirst(
  run: { id: string; workflow: string; cwd: string; home: string },
  asked: { base?: string; branch?: string; pullRequest?: string },
): Promise<Checkout> {
  const git = gitIn(run.cwd)
  const repo = await git.text(['rev-parse', '--show-toplevel']).catch((error: unknown) => {
    if (codeOf(error) !== 'git-failed') throw error
    const message = `The workflow asks for a checkout, so run it in a git repository. ${messageOf(error)}`
    throw new ErrandError('not-a-repository', message)
  })
  const prefix = await git.text(['rev-parse', '--show-prefix'])
  const branch = await branchFor(git, run.workflow, run.id, asked.branch)
  const place = { repo, prefix, home: run.home, branch }
  const { pullRequest } = asked
  if (pullRequest !== undefined) return { ...place, base: '', from: '', pullRequest }
  const { commit: base = '', toFetch, name } = await localBase(git, repo, asked.base ?? 'HEAD')
  return { ...place, base, from: base, toFetch, baseRef: name }
}

/** The checkout of a run that takes up `task`. `home` is the new run's own. */
export async function planNext(planned: Checkout, task: Task, home: string): Promise<Checkout> {
  const before = currentOf(planned, task.refs)
  const earlier = [...(before.earlier ?? []), task.id]
  if (isKept(before, task)) return { ...before, earlier, adopts: true }
  // Conversations, and the paths in the outputs that are kept, belong to a directory.
  const isFree = await mkdir(before.home).then(
    () => true,
    () => false,
  )
  const from = task.refs.commit ?? before.from
  return { ...before, earlier, adopts: false, from, home: isFree ? before.home : home }
}
