import { codeOf, ErrandError, isErrandError } from '@dsh-errand/plugin-kit'
import type { Change, Condition, NewTask, Store, StoredTask } from '@dsh-errand/task-store'
import { sendFolder } from '../files/transfer.ts'
import { namingHost, placed } from './placement.ts'
import { removeFolder } from '../files/folder.ts'
import { remembering } from '../machine/decisions.ts'
import { type ExecutorRegistry, parseSettings } from '../executors/registry.ts'
import { draftRoot, withPrepared } from './draft.ts'
import type { StartRequest } from '../service.ts'
import { asCore, committed } from '../stored.ts'
import { jsonCopy } from '../json-copy.ts'

export async function find(store: Store, id: string): Promise<StoredTask> {
  const task = await store.task(id)
  if (!task) throw new ErrandError('task-not-found', `There is no task ${id}.`)
  return task
}

export function conflict(): ErrandError {
  const message = 'A record that this write depends on was changed meanwhile.'
  return new ErrandError('conflict', message, { retryable: true })
}

/** The task as it was committed, or undefined if its key was taken first. */
async function create(store: Store, task: NewTask, request: StartRequest, more: Change[]) {
  const { owner, key } = task
  const { maxUnfinished: count, alongside } = request
  const conditions: Condition[] = key === null ? [] : [{ is: 'key-free', owner, key }]
  if (count !== undefined) conditions.push({ is: 'unfinished-below', owner, count })
  const result = await store.write({
    if: [...conditions, ...(alongside?.if ?? [])],
    changes: [{ do: 'create', task }, ...more, ...(alongside?.changes ?? [])],
  })
  if (result.applied) return committed(result, task.id)
  if (result.failed.is === 'key-free') return undefined
  if (result.failed.is === 'record') throw conflict()
  const message = `${owner} already has ${count} unfinished tasks. Try again when one has ended.`
  throw new ErrandError('too-many-tasks', message, { retryable: true })
}

/** Creates a root task, or finds the one that has its key. `pin` names the worker to keep it for. */
export async function startRoot(
  {
    store,
    registry,
    checkRoom,
  }: { store: Store; registry: ExecutorRegistry; checkRoom?: () => void },
  request: StartRequest,
  pin: string | undefined,
): Promise<{ task: StoredTask; created: boolean }> {
  const { continues } = request
  const continued = continues === undefined ? undefined : asCore(await find(store, continues)).spec
  const draft = draftRoot(request, continued, registry.get)
  const { id, owner, key, context, spec } = draft
  const executor = registry.get(draft.kind)
  const byKey = async () => (key === null ? undefined : store.taskByKey(owner, key))
  let task: StoredTask | undefined
  try {
    checkRoom?.()
    // The write checks the key. Only work that a repeated start should not do needs a look before it.
    const earlier = executor?.prepare ? await byKey() : undefined
    if (earlier) return { task: earlier, created: false }
    const settings = executor && (await parseSettings(executor, spec.settings))
    const { brief, cwd, labels, origin } = spec
    const proposal = { id, owner, context, origin, settings, brief, cwd, labels }
    const prepared = (await executor?.prepare?.({ ...proposal, continues: spec.continues })) ?? {}
    const more = remembering(id, jsonCopy(prepared.memo))
    if (request.paused) more.push({ do: 'pause', root: id, paused: true })
    if (pin !== undefined) more.push({ do: 'pin', root: id, worker: pin })
    if (store.cluster) await sendFolder(store, id, brief.files)
    const whole = placed(withPrepared(draft, request, prepared), { store, registry })
    task = await create(store, { ...whole, spec: jsonCopy(whole.spec) }, request, more)
    if (task) return { task, created: true }
    throw conflict()
  } catch (error) {
    // With a key that is taken, nothing else about the request matters.
    const earlier = codeOf(error) === 'store-unavailable' ? undefined : await byKey()
    if (earlier) return { task: earlier, created: false }
    if (isErrandError(error)) error.message = namingHost(store, error)
    throw error
  } finally {
    if (!task) await removeFilesIfAbsent(store, id)
  }
}

/**
 * The starter or `prepare` may have put files in the folder of a task that now will not exist. A write
 * that failed may still have been committed, so they stay unless the store says that it was not.
 */
async function removeFilesIfAbsent(store: Store, id: string): Promise<void> {
  if (await store.task(id).catch(() => true)) return
  await Promise.all([removeFolder(store, id), store.cluster?.removeFiles(id)])
}
