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
import { claimsOf, type Claims } from './claims.ts'
import { makeClone, removeClone } from './clone.ts'
import { disarm } from './disarm.ts'
import { fetchBranch, fetchPullRequest, type FetchPlanner } from './fetch.ts'
import { statOf } from './files.ts'
import { gather } from './gather.ts'
import { Git } from './git.ts'
import { cloneOf, currentOf, directoryOf, type Checkout, type CheckoutRefs } from './plan.ts'
import { checkPresent, CloneReader } from './reader.ts'
import { chooseBranch, pinOf, publish, unpin, type Changes, type Saving } from './refs.ts'
import { relinkWorktrees } from './relink.ts'
import { hideSetupSecrets } from './secrets.ts'
import { readSetup, writeSetup } from './setup-record.ts'
import { readSource, type Host, type Source } from './source.ts'

export type CheckoutHost = Pick<Host, 'tasks' | 'sandbox'> & { planFetch: FetchPlanner }

export class RunCheckout {
  /** Whether this turn has opened it. */
  isOpen = false
  #checkout: Checkout
  readonly #turn: Turn
  readonly #host: Host
  readonly #claims: Claims
  readonly #repo: Git
  readonly #planFetch: FetchPlanner

  constructor(planned: Checkout, turn: Turn, host: CheckoutHost) {
    this.#planFetch = host.planFetch
    this.#checkout = currentOf(planned, turn.task.refs)
    this.#turn = turn
    this.#host = { tasks: host.tasks, sandbox: host.sandbox, task: turn.task, signal: turn.signal }
    this.#claims = claimsOf(host.tasks, turn.task.id)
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

  get #place(): string {
    return relative(this.#host.tasks.dataRoot, this.#checkout.home)
  }

  get #naming() {
    return {
      git: this.#repo,
      checkout: this.#checkout,
      run: this.#turn.task.id,
      claims: this.#claims,
    }
  }

  async #read<T>(work: (reader: CloneReader) => Promise<T>): Promise<T> {
    const [checkout, host] = [this.#checkout, this.#host]
    await checkPresent(checkout)
    return CloneReader.use({ checkout, host, source: await readSource(checkout.repo, host) }, work)
  }

  async #secrets(): Promise<string[]> {
    return (await this.#host.tasks.credentials.known(this.#turn.task)).values
  }

  /** Git's messages quote remotes' addresses and what hooks print. */
  async masked<T>(data: T): Promise<T> {
    return masked(data, await this.#secrets())
  }

  /** Safe to repeat until the first step has started. */
  async open(): Promise<void> {
    if (!(await this.#claims.take(this.#place))) {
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

  async #fetchBase(source: Source): Promise<string> {
    const { toFetch = '', pullRequest } = this.#checkout
    const { task: run, signal } = this.#turn
    const plan = await this.#planFetch({ run, pullRequest, signal })
    if (pullRequest === undefined) return fetchBranch(source, this.#host, plan, toFetch)
    const { commit, url } = await fetchPullRequest(source, this.#host, plan)
    await this.#record({ pullRequest: url })
    return commit
  }

  async #clone(): Promise<void> {
    const { id, refs } = this.#turn.task
    const { repo, branch } = this.#checkout
    const source = await readSource(repo, this.#host)
    const base = this.#checkout.base || (await this.#fetchBase(source))
    // A retry goes on from what the last attempt saved.
    let from = refs.commit ?? (this.#checkout.from || base)
    const tip = from === base ? undefined : await source.git.commitOf(`refs/heads/${branch}`)
    // The user may have added commits to the branch that an earlier run left.
    if (tip && (await source.git.ask(['merge-base', '--is-ancestor', from, tip])) !== undefined)
      from = tip
    if (!(await source.git.commitOf(from))) {
      throw new ErrandError(
        'ref-not-found',
        `The checkout cannot start from ${from}: ${repo} no longer has it.`,
      )
    }
    await source.git.text(['update-ref', pinOf(id), from])
    this.#checkout = { ...this.#checkout, base, from }
    this.#checkout.branch = (await chooseBranch(this.#naming)).name
    // A clone that is there is from a try that a crash cut short, and no step has seen it.
    if (await statOf(cloneOf(this.#checkout))) await removeClone(this.#checkout)
    await makeClone(this.#checkout, source, this.#host)
  }

  /** Before steps go on: the clone must be there, and its branch gets a new name if the old is taken. */
  async follow(): Promise<void> {
    await checkPresent(this.#checkout)
    await relinkWorktrees(this.#checkout)
    // If the repository is away just now, saving will say so.
    const chosen = await chooseBranch(this.#naming).catch(() => undefined)
    const { repo, branch: old } = this.#checkout
    if (!chosen || chosen.name === old) return
    const { name } = chosen
    await this.#read(async (reader) =>
      reader.inside(reader.main.gitDir).ask(['branch', '--move', old, name]),
    )
    await this.#record({ checkoutBranch: name })
    await this.#claims.release(repo, old)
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
    const secrets = await this.#secrets()
    const hidden = hadCredentials ? await this.#read((it) => hideSetupSecrets(it, secrets)) : {}
    await writeSetup(this.#checkout, { isComplete, hidden: { ...before.hidden, ...hidden } })
  }

  /** The first half of saving. Store what it gives before calling `publish`. */
  async gather(message: string): Promise<Saving> {
    const secrets = await this.#secrets()
    const gathering = {
      message: masked(message, secrets),
      secrets,
      signal: this.#turn.signal,
      isFinal: true,
    }
    const saving = await this.#read((reader) => gather(reader, gathering))
    return { ...saving, notes: masked(saving.notes, secrets) }
  }

  async publish(saving: Saving): Promise<Changes | null> {
    const changes = await publish(this.#naming, saving)
    if (changes?.branch && changes.branch !== this.branch) {
      await this.#claims.release(this.#checkout.repo, this.branch)
      this.#renameTo(changes.branch)
    }
    if (changes?.branch) await this.#claims.release(this.#checkout.repo, changes.branch)
    return changes
  }

  /** Leaves the clone for a person to look at, and for the run that resumes this one. */
  async keep(): Promise<void> {
    // The turn's own signal may be why the saving stopped.
    const host = { ...this.#host, signal: AbortSignal.timeout(60_000) }
    const source = await readSource(this.#checkout.repo, host).catch(() => undefined)
    await this.release()
    if (!(await statOf(cloneOf(this.#checkout)))) return
    await disarm(this.#checkout, source?.isTrusted ? source : undefined, host.signal)
  }

  /** Call it only once what `publish` gave is stored, or if no step has run. */
  async remove(): Promise<void> {
    await unpin(this.#repo, [...(this.#checkout.earlier ?? []), this.#turn.task.id]).catch(() => {})
    const isOurs = await this.#claims.take(this.#place)
    await this.release()
    if (isOurs) await removeClone(this.#checkout)
  }

  async release(): Promise<void> {
    await this.#claims.release(this.#place)
    await this.#claims.release(this.#checkout.repo, this.branch)
  }
}
