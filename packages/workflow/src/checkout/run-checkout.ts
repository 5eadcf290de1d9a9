/**
 * A run's own clone of the user's repository, over one turn of the run. Two rules hold:
 *
 * 1. Nothing is deleted until all that was made is known to be in the user's repository.
 * 2. The clone has that repository's remotes, filters, ignore rules, hooks and objects, and nothing
 *    that a step has written runs outside the sandbox.
 */
import { relative } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { masked } from '@dsh-errand/secrets'
import type { Turn } from '@dsh-errand/tasks'
import type { PluginDeps } from '../deps.ts'
import { statOf } from '../fs/read.ts'
import { locksOf, type CheckoutLocks } from './locks.ts'
import { Git } from './git/git.ts'
import { readSourceRepo, secretsOf, type CheckoutDeps, type SourceRepo } from './git/source.ts'
import { makeClone, removeClone } from './opening/clone.ts'
import { fetchBranch, fetchPullRequest } from './opening/fetch.ts'
import { relinkWorktrees } from './opening/relink.ts'
import { readSetup, writeSetup } from './opening/setup-record.ts'
import { cloneOf, currentOf, directoryOf, type Checkout, type CheckoutRefs } from './plan.ts'
import { gather } from './saving/gather.ts'
import { checkPresent, CloneReader } from './saving/reader.ts'
import {
  chooseBranch,
  pinOf,
  publish,
  unpin,
  type SavedWork,
  type GatheredWork,
} from './saving/refs.ts'
import { hideSetupSecrets } from './saving/secrets.ts'
import { sanitize } from './unsandboxed/sanitize.ts'

export class RunCheckout {
  /** Whether this turn has opened it. */
  isOpen = false
  #checkout: Checkout
  readonly #turn: Turn
  readonly #deps: CheckoutDeps
  readonly #locks: CheckoutLocks
  readonly #repo: Git
  readonly #planFetch: PluginDeps['planFetch']

  constructor(planned: Checkout, turn: Turn, { tasks, sandbox, planFetch }: PluginDeps) {
    this.#planFetch = planFetch
    this.#checkout = currentOf(planned, turn.task.refs)
    this.#turn = turn
    this.#deps = { tasks, sandbox, task: turn.task, signal: turn.signal }
    this.#locks = locksOf(tasks, turn.task.id)
    this.#repo = new Git({ dir: planned.repo, signal: turn.signal })
  }

  get branch(): string {
    return this.#checkout.branch
  }

  get directory(): string {
    return directoryOf(this.#checkout)
  }

  /** Whether it goes on in the clone of an earlier run. A retry of it starts afresh. */
  get adopts(): boolean {
    return this.#checkout.adopts === true && this.#turn.task.refs.checkout !== 'closed'
  }

  get #folder(): string {
    return relative(this.#deps.tasks.dataRoot, this.#checkout.home)
  }

  get #refDeps() {
    return {
      git: this.#repo,
      checkout: this.#checkout,
      run: this.#turn.task.id,
      locks: this.#locks,
    }
  }

  #read<T>(work: (reader: CloneReader) => Promise<T>): Promise<T> {
    return CloneReader.use(this.#checkout, this.#deps, work)
  }

  /** Git's messages quote remotes' addresses and what hooks print. */
  async masked<T>(data: T): Promise<T> {
    return masked(data, await secretsOf(this.#deps))
  }

  /** Safe to repeat until the first step has started. */
  async open(): Promise<void> {
    if (!(await this.#locks.take(this.#folder))) {
      throw new ErrandError('checkout-in-use', `Another run is at work in ${this.directory}.`)
    }
    if (this.adopts) await this.follow()
    else await this.#clone()
    const { base: checkoutBase, from: checkoutFrom, branch: checkoutBranch } = this.#checkout
    await this.#record({ checkout: 'open', checkoutBase, checkoutFrom, checkoutBranch })
    this.isOpen = true
  }

  #record(refs: CheckoutRefs): Promise<void> {
    return this.#turn.save({ refs })
  }

  async #fetchBase(source: SourceRepo): Promise<string> {
    const { toFetch = '', pullRequest } = this.#checkout
    const { task: run, signal } = this.#turn
    const plan = await this.#planFetch({ run, pullRequest, signal })
    if (pullRequest === undefined) return fetchBranch(source, this.#deps, plan, toFetch)
    const { commit, url } = await fetchPullRequest(source, this.#deps, plan)
    await this.#record({ pullRequest: url })
    return commit
  }

  async #clone(): Promise<void> {
    const { id, refs } = this.#turn.task
    const { repo, branch } = this.#checkout
    const source = await readSourceRepo(repo, this.#deps)
    const base = this.#checkout.base || (await this.#fetchBase(source))
    // A retry goes on from what the last attempt saved.
    let from = refs.commit ?? (this.#checkout.from || base)
    const tip = from === base ? undefined : await source.git.commitOf(`refs/heads/${branch}`)
    // The user may have added commits to the branch that an earlier run left.
    if (tip && (await source.git.isAncestor(from, tip))) from = tip
    if (!(await source.git.commitOf(from))) {
      throw new ErrandError(
        'ref-not-found',
        `The checkout cannot start from ${from}: ${repo} no longer has it.`,
      )
    }
    await source.git.text(['update-ref', pinOf(id), from])
    this.#checkout = { ...this.#checkout, base, from }
    this.#checkout.branch = (await chooseBranch(this.#refDeps)).name
    // A clone that is there is from a try that a crash cut short, and no step has seen it.
    if (await statOf(cloneOf(this.#checkout))) await removeClone(this.#checkout)
    await makeClone(this.#checkout, source, this.#deps)
  }

  /** Before steps go on: the clone must be there, and its branch gets a new name if the old is taken. */
  async follow(): Promise<void> {
    await checkPresent(this.#checkout)
    await relinkWorktrees(this.#checkout)
    // If the repository is away just now, saving will say so.
    const chosen = await chooseBranch(this.#refDeps).catch(() => undefined)
    const { repo, branch: old } = this.#checkout
    if (!chosen || chosen.name === old) return
    const { name } = chosen
    await this.#read(async (reader) =>
      reader.inside(reader.main.gitDir).ask(['branch', '--move', old, name]),
    )
    await this.#record({ checkoutBranch: name })
    await this.#locks.release(repo, old)
    this.#renameTo(name)
  }

  #renameTo(name: string): void {
    const text = `The name ${this.branch} is taken, so the branch is now ${name}`
    this.#checkout.branch = name
    this.#turn.emit({ type: 'status', text })
  }

  async isSetUp(): Promise<boolean> {
    return (await readSetup(this.#checkout)).isComplete
  }

  /** Call it however `setup` has ended. One that did not complete is run again by the next run. */
  async afterSetup(isComplete: boolean, hadCredentials: boolean): Promise<void> {
    const before = await readSetup(this.#checkout)
    if (before.isComplete) return
    const secrets = await secretsOf(this.#deps)
    const hidden = hadCredentials ? await this.#read((it) => hideSetupSecrets(it, secrets)) : {}
    await writeSetup(this.#checkout, { isComplete, hidden: { ...before.hidden, ...hidden } })
  }

  /** The first half of saving. Store what it gives before calling `publish`. */
  async gather(message: string): Promise<GatheredWork> {
    const secrets = await secretsOf(this.#deps)
    const { signal } = this.#turn
    const options = { message: masked(message, secrets), secrets, signal, isFinal: true }
    const saving = await this.#read((reader) => gather(reader, options))
    return { ...saving, notes: masked(saving.notes, secrets) }
  }

  async publish(saving: GatheredWork): Promise<SavedWork | null> {
    const changes = await publish(this.#refDeps, saving)
    if (changes?.branch && changes.branch !== this.branch) {
      await this.#locks.release(this.#checkout.repo, this.branch)
      this.#renameTo(changes.branch)
    }
    if (changes?.branch) await this.#locks.release(this.#checkout.repo, changes.branch)
    return changes
  }

  /** Leaves the clone for a person to look at, and for the run that resumes this one. */
  async keep(): Promise<void> {
    // The turn's own signal may be why the saving stopped.
    const deps = { ...this.#deps, signal: AbortSignal.timeout(60_000) }
    const source = await readSourceRepo(this.#checkout.repo, deps).catch(() => undefined)
    await this.release()
    if (!(await statOf(cloneOf(this.#checkout)))) return
    await sanitize(this.#checkout, source?.isTrusted ? source : undefined, deps.signal)
  }

  /** Call it only once what `publish` gave is stored, or if no step has run. */
  async remove(): Promise<void> {
    await unpin(this.#repo, [...(this.#checkout.earlier ?? []), this.#turn.task.id]).catch(() => {})
    const isOurs = await this.#locks.take(this.#folder)
    await this.release()
    if (isOurs) await removeClone(this.#checkout)
  }

  async release(): Promise<void> {
    await this.#locks.release(this.#folder)
    await this.#locks.release(this.#checkout.repo, this.branch)
  }
}
