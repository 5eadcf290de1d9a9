/** A command that leaves the sandbox in a checkout meets no hook or config from inside the sandbox. */
import { isDeepStrictEqual } from 'node:util'
import { ErrandError, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import { scanChildren } from '@dsh-errand/plugin-kit/durable'
import type { Task, Tasks } from '@dsh-errand/tasks'
import { disarm, readGitSetup, trust, type GitSetup } from './checkout/disarm.ts'
import { directoryOf, isInClone, type Checkout } from './checkout/plan.ts'
import { readSource } from './checkout/source.ts'
import { findSnapshot } from './memo.ts'

const LONGEST_MS = 10 * 60_000

/** The task, and then each task above it. */
async function lineOf(tasks: Tasks, task: Task): Promise<Task[]> {
  const parent = task.parent === null ? undefined : await tasks.get(task.parent)
  return [task, ...(parent ? await lineOf(tasks, parent) : [])]
}

/** Whether nothing else in its tree can have written since then. */
async function wasAlone(tasks: Tasks, line: Task[], since: number): Promise<boolean> {
  const [, ...above] = line
  for (const { id, kind } of above) {
    if (kind !== 'workflow') return false
    for await (const child of scanChildren(tasks, id)) {
      if (line.some((own) => own.id === child.id)) continue
      if (!isFinished(child) || child.changedAt > since) return false
    }
  }
  return true
}

export function guardCheckouts(tasks: Tasks) {
  /** Steps that start together take turns, or one would undo half of what the other has put back. */
  const queues = new Map<string, Promise<unknown>>()
  function inTurn<T>({ home }: Checkout, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const start = () => work(AbortSignal.timeout(LONGEST_MS))
    const done = (queues.get(home) ?? Promise.resolve()).then(start, start)
    queues.set(home, done)
    return done.finally(() => queues.get(home) === done && queues.delete(home))
  }

  /** `repo` is the user's own, where a sub-workflow's checkout has a clone. */
  function makeSafe(checkout: Checkout, repo: string): Promise<GitSetup> {
    return inTurn(checkout, async (signal) => {
      const source = await readSource(repo, { tasks, signal })
      const setup = await disarm(checkout, source.isTrusted ? source : undefined, signal)
      await trust(checkout, setup)
      return setup
    }).catch((error: unknown) => {
      const message = `The command may not leave the sandbox in ${directoryOf(checkout)}. ${messageOf(error)}`
      throw new ErrandError('checkout-unsafe', message)
    })
  }

  return async (task: Task, next: () => Promise<unknown>): Promise<unknown> => {
    const since = Date.now()
    const line = await lineOf(tasks, task)
    const checkouts: Checkout[] = []
    for (const run of line.filter(({ kind }) => kind === 'workflow')) {
      const checkout = (await findSnapshot(tasks, run.id))?.checkout
      if (checkout && isInClone(checkout, run)) checkouts.push(checkout)
    }
    const [own, top] = [checkouts[0], checkouts.at(-1)]
    if (!own || !top) return next()
    const before = await makeSafe(own, top.repo)
    const result = await next()
    // What the command itself has set up holds for later ones. If this fails, they only lack that.
    await inTurn(own, async (signal) => {
      const after = await readGitSetup(own, signal)
      if (!isDeepStrictEqual(after, before) && (await wasAlone(tasks, line, since)))
        await trust(own, after)
    }).catch(() => {})
    return result
  }
}
