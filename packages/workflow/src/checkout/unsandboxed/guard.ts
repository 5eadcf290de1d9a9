/** A command that leaves the sandbox in a checkout meets no hook or config from inside the sandbox. */
import { isDeepStrictEqual } from 'node:util'
import { ErrandError, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import { KeyedMutex, scanChildren } from '@dsh-errand/plugin-kit/durable'
import type { Task, Tasks } from '@dsh-errand/tasks'
import { ancestryOf, checkoutsOf } from '../../runs/lookup.ts'
import { readSourceRepo } from '../git/source.ts'
import { directoryOf, isInClone, type Checkout } from '../plan.ts'
import { sanitize, readGitSetup, trust, type GitSetup } from './sanitize.ts'

const MAX_MS = 10 * 60_000

/** Whether nothing else in its tree can have written since then. */
async function wasAlone(tasks: Tasks, ancestry: Task[], since: number): Promise<boolean> {
  const [, ...above] = ancestry
  for (const { id, kind } of above) {
    if (kind !== 'workflow') return false
    for await (const child of scanChildren(tasks, id)) {
      if (ancestry.some((own) => own.id === child.id)) continue
      if (!isFinished(child) || child.changedAt > since) return false
    }
  }
  return true
}

export function guardCheckouts(tasks: Tasks) {
  /** Steps that start together take turns, or one would undo half of what the other has put back. */
  const mutex = new KeyedMutex()
  function serially<T>({ home }: Checkout, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return mutex.run(home, () => work(AbortSignal.timeout(MAX_MS)))
  }

  /** `repo` is the user's own, where a sub-workflow's checkout has a clone. */
  function makeSafe(checkout: Checkout, repo: string): Promise<GitSetup> {
    return serially(checkout, async (signal) => {
      const source = await readSourceRepo(repo, { tasks, signal })
      const setup = await sanitize(checkout, source.isTrusted ? source : undefined, signal)
      await trust(checkout, setup)
      return setup
    }).catch((error: unknown) => {
      const message = `The command may not leave the sandbox in ${directoryOf(checkout)}. ${messageOf(error)}`
      throw new ErrandError('checkout-unsafe', message)
    })
  }

  return async (task: Task, next: () => Promise<unknown>): Promise<unknown> => {
    const since = Date.now()
    const ancestry = await ancestryOf(tasks, task)
    const open = (await checkoutsOf(tasks, ancestry)).filter((it) => isInClone(it.checkout, it.run))
    const [own, top] = [open[0]?.checkout, open.at(-1)?.checkout]
    if (!own || !top) return next()
    const before = await makeSafe(own, top.repo)
    const result = await next()
    // What the command itself has set up holds for later ones. If this fails, they only lack that.
    await serially(own, async (signal) => {
      const after = await readGitSetup(own, signal)
      if (!isDeepStrictEqual(after, before) && (await wasAlone(tasks, ancestry, since)))
        await trust(own, after)
    }).catch(() => {})
    return result
  }
}
