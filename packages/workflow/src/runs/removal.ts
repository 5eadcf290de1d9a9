import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import { paged } from '@dsh-errand/plugin-kit/durable'
import type { Task, Tasks } from '@dsh-errand/tasks'
import { removeInbox } from '../attachments/inbox.ts'
import { Git } from '../checkout/git/git.ts'
import { cloneOf, isKept, type Checkout } from '../checkout/plan.ts'
import { unpin } from '../checkout/saving/refs.ts'
import type { PluginDeps } from '../deps.ts'
import { entriesOf } from '../fs/read.ts'
import { findSnapshot } from './memo.ts'

/** A later run shows the steps that it kept from this one, and may have its checkout in this one's folder. */
function needs(later: Task, run: Task): boolean {
  if (later.continues === run.id) return true
  return later.id > run.id && (!isFinished(later) || later.error?.code === 'changes-not-saved')
}

/** A clone is there only until its work is saved. It is the run's own, or a sub-workflow's. */
async function clonesIn(folder: string): Promise<string[]> {
  const names = ['.', ...(await entriesOf(folder)).map(({ name }) => name)]
  return names
    .map((name) => cloneOf({ home: join(folder, name, 'checkout') }))
    .filter((it) => existsSync(it))
}

/** The repository may be gone by now. */
function forget({ repo }: Checkout, run: string): Promise<void> {
  return unpin(new Git({ dir: repo, signal: AbortSignal.timeout(60_000) }), [run]).catch(() => {})
}

/** In a cluster, only the host that has a clone can tell whether that is still there. */
async function checkHost({ cluster }: PluginDeps, run: Task, checkout: Checkout): Promise<void> {
  if (!cluster || cluster.sharesFiles || !isKept(checkout, run, () => true)) return
  const host = run.hosts.at(-1)
  // A run that was copied from an embedded store names no host.
  const isElsewhere =
    host === undefined
      ? !existsSync(dirname(checkout.home))
      : host !== cluster.host && (await cluster.hosts()).some(({ name }) => name === host)
  if (!isElsewhere) return
  throw new ErrandError(
    'task-in-use',
    `Run ${run.id} may have changes that are only on ${host ? `the host ${host}` : 'another host'}. Delete it there.`,
  )
}

/** Throws if the run has unsaved work, or a later run that is not `gone` needs it. */
export async function checkRemove(deps: PluginDeps, run: Task, gone: ReadonlySet<string>) {
  const { tasks } = deps
  const snapshot = await findSnapshot(tasks, run.id)
  if (!snapshot) return
  if (snapshot.checkout) await checkHost(deps, run, snapshot.checkout)
  const query = { kind: 'workflow', lineage: snapshot.first }
  const read = async (after: Task | undefined, limit: number) =>
    (await tasks.list({ ...query, after, limit })).tasks
  for await (const later of paged(read)) {
    if (gone.has(later.id) || !needs(later, run)) continue
    throw new ErrandError(
      'run-in-use',
      `Run ${later.id} continues ${run.id}, and needs its steps and logs. Delete that run first, or archive this one.`,
    )
  }
  const isRoot = run.parent === null
  const [clone] = await clonesIn(join(tasks.folder(run.root), isRoot ? '.' : run.id))
  if (clone) {
    const advice = isRoot
      ? 'Resume the run to save them, or delete that folder first.'
      : 'Copy what you need, and delete that folder first.'
    throw new ErrandError(
      'changes-not-saved',
      `${clone} has changes that are nowhere else. ${advice}`,
    )
  }
}

/** Deletes what a run left outside its folder. */
export async function beforeRemove(tasks: Tasks, run: Task): Promise<void> {
  const snapshot = await findSnapshot(tasks, run.id)
  if (snapshot?.inbox) await removeInbox(snapshot.inbox)
  if (snapshot?.checkout) await forget(snapshot.checkout, run.id)
}
