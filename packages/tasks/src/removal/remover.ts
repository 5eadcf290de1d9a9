/**
 * Deleting a tree. What its tasks left outside the store is noted in the same commit, for each host
 * that they ran on, so that it is deleted even after a crash or by a host that is away just now.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import { ErrandError, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import { paged, scanChildren, scanRecords, SharedPass } from '@dsh-errand/plugin-kit/durable'
import type { Change, Store, StoredTask } from '@dsh-errand/task-store'
import type { RemovedTask } from '../executor.ts'
import { removeFolder } from '../files/folder.ts'
import type { ExecutorRegistry } from '../executors/registry.ts'
import { NOT_SAVED } from '../stored.ts'
import type { Task } from '../task.ts'

/** Later releases must read this. */
type RemovalNote = Omit<RemovedTask, 'others'>

const PAGE = 100
/** A commit that deletes is slow, so a removal waits this long for others to share it. */
const GATHER_MS = 10
const FIRST_RETRY_MS = 1000
const LAST_RETRY_MS = 600_000

const namespaceOf = (host = '') => `removed/${host}`
/** The roots whose folders a host of a cluster has yet to delete. */
const foldersOf = (host: string) => `removed-folders/${host}`

export function checkFinishedRoot({ id, root, state }: Pick<Task, 'id' | 'root' | 'state'>): void {
  if (root !== id) {
    throw new ErrandError('not-a-root', `The task ${id} is part of ${root}. Name that one.`)
  }
  if (!isFinished({ state })) {
    throw new ErrandError('task-unfinished', `The task ${id} has not finished. Cancel it first.`)
  }
}

export class Remover {
  readonly #store: Store
  readonly #registry: ExecutorRegistry
  readonly #report: (message: string) => void
  readonly #namespace: string
  readonly #unwatch: () => void
  readonly #sweeping = new SharedPass(async () => {
    clearTimeout(this.#retry)
    const isDone = this.#isClosed || (await this.#sweepAll().catch((error) => this.#tell(error)))
    if (isDone) this.#retryMs = FIRST_RETRY_MS
    else this.#retryLater()
  })
  #batch: { parts: Change[][]; written: Promise<unknown> } | undefined
  #retry: NodeJS.Timeout | undefined
  #retryMs = FIRST_RETRY_MS
  #isClosed = false

  constructor(store: Store, registry: ExecutorRegistry, report: (message: string) => void) {
    this.#store = store
    this.#registry = registry
    this.#report = report
    this.#namespace = namespaceOf(store.cluster?.host)
    this.#unwatch = store.onCommit(({ namespaces, elsewhere }) => {
      if (!store.cluster) return
      const own = [this.#namespace, foldersOf(store.cluster.host)]
      if (elsewhere || own.some((namespace) => namespaces.includes(namespace))) this.wake()
    })
  }

  /** Throws if any task of the tree must stay. It changes nothing. Those in `gone` count as deleted. */
  async check(root: Task, gone: ReadonlySet<string> = new Set()): Promise<void> {
    checkFinishedRoot(root)
    for await (const task of this.#treeOf(root)) {
      const executor = this.#registry.get(task.kind)
      if (!executor && task.error?.code === NOT_SAVED) {
        const message = `Task ${task.id} may have changes that are nowhere else, and only the executor "${task.kind}" can tell. Load its plugin first.`
        throw new ErrandError(NOT_SAVED, message)
      }
      await executor?.checkRemove?.(task, gone)
    }
  }

  /** Call `check` before it, and `sweep` after it. */
  async remove(root: Task): Promise<void> {
    const { cluster } = this.#store
    const notes: Change[] = []
    const hosts = new Set<string>()
    for await (const task of this.#treeOf(root)) {
      await this.#registry.get(task.kind)?.beforeRemove?.(task)
      notes.push(...this.#notesOf(task))
      for (const host of task.hosts) if (host !== cluster?.host) hosts.add(host)
    }
    for (const host of cluster?.sharesFiles ? [] : hosts)
      notes.push({ do: 'put', namespace: foldersOf(host), key: root.id, value: null })
    // The folder first: a crash in between leaves a task to delete again, not files unaccounted for.
    await removeFolder(this.#store, root.id)
    await this.#write([{ do: 'remove', root: root.id }, ...notes])
  }

  /** As `wake`, but waits until the executors have tried. */
  sweep(): Promise<void> {
    return this.#sweeping.run()
  }

  /** Has the executors that are here delete what is noted for this host. */
  wake(): void {
    this.sweep().catch((error: unknown) => this.#tell(error))
  }

  async close(): Promise<void> {
    this.#isClosed = true
    this.#unwatch()
    await this.#sweeping.ended
    clearTimeout(this.#retry)
  }

  async *#treeOf(root: Task): AsyncGenerator<Task> {
    yield root
    const parents = [root.id]
    for (const parent of parents) {
      for await (const child of scanChildren(this.#store, parent)) {
        parents.push(child.id)
        yield this.#registry.view(child)
      }
    }
  }

  /** Removals share a batch. If that fails, as on a disk that is nearly full, each is tried alone. */
  async #write(changes: Change[]): Promise<void> {
    const parts: Change[][] = []
    const batch = (this.#batch ??= {
      parts,
      written: sleep(GATHER_MS).then(() => {
        this.#batch = undefined
        return this.#store.write({ changes: parts.flat() })
      }),
    })
    batch.parts.push(changes)
    await batch.written.catch((error: unknown) =>
      batch.parts.length > 1 ? this.#store.write({ changes }) : Promise.reject(error),
    )
  }

  #notesOf({ id, kind, owner, context, labels, attempt, refs, hosts }: Task): Change[] {
    const executor = this.#registry.get(kind)
    if (Object.keys(refs).length === 0 || (executor && !executor.afterRemove)) return []
    const value: RemovalNote = { id, kind, owner, context, labels, attempt, refs }
    const isSpread = this.#store.cluster && hosts.length > 0
    const namespaces = isSpread ? hosts.map((host) => namespaceOf(host)) : [this.#namespace]
    return namespaces.map((namespace) => ({ do: 'put', namespace, key: id, value }))
  }

  async #sweepFolders(namespace: string): Promise<void> {
    for await (const { key } of scanRecords(this.#store, namespace)) {
      // An id may have been used again.
      if (!(await this.#store.task(key))) await removeFolder(this.#store, key)
      await this.#store.write({ changes: [{ do: 'delete', namespace, key }] })
    }
  }

  /** Gives whether nothing is left to try again. */
  async #sweepAll(): Promise<boolean> {
    const namespace = this.#namespace
    let isDone = true
    for (let after: string | undefined = ''; after !== undefined && !this.#isClosed;) {
      const page = await this.#store.records(namespace, { after, limit: 10 * PAGE })
      const notes = page.map(({ value }) => value as RemovalNote)
      for (const [kind, group] of Map.groupBy(notes, (note) => note.kind)) {
        const executor = this.#registry.get(kind)
        if (!executor) continue
        const removed = group.map((note) => ({ ...note, others: () => this.#othersOf(note) }))
        const later = await Promise.resolve()
          .then(() => executor.afterRemove?.(removed))
          .catch((error: unknown) => this.#tell(error) ?? removed)
        const done = removed.filter((task) => !later?.includes(task))
        isDone &&= done.length === removed.length
        const changes = done.map(({ id }): Change => ({ do: 'delete', namespace, key: id }))
        await this.#store.write({ changes })
      }
      after = notes.at(-1)?.id
    }
    if (this.#store.cluster) await this.#sweepFolders(foldersOf(this.#store.cluster.host))
    return isDone
  }

  async *#othersOf({ owner, context }: RemovalNote): AsyncGenerator<Task> {
    if (context === null) return
    const roots = (after: StoredTask | undefined, limit: number) =>
      this.#store.tasks({ owner, context, unlisted: true, after, limit }).then(({ tasks }) => tasks)
    const children = (after: StoredTask | undefined, limit: number) =>
      this.#store.childrenInContext({ owner, context, after: after?.id, limit })
    for (const read of [roots, children]) {
      for await (const task of paged(read, PAGE)) yield this.#registry.view(task)
    }
  }

  #tell(error: unknown): undefined {
    this.#report(`what a deleted task left behind is still there: ${messageOf(error)}`)
  }

  #retryLater(): void {
    this.#retry = setTimeout(() => this.wake(), this.#retryMs).unref()
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS)
  }
}
