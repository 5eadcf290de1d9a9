import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { ErrandError, parse, type Json } from '@dsh-errand/plugin-kit'
import type { Store, StoredTask } from '@dsh-errand/task-store'
import { checkExecutor } from './declaration.ts'
import type { Executor, Turn } from '../executor.ts'
import type { TurnSnapshot } from '../machine/snapshot.ts'
import { taskHere } from '../files/moved.ts'
import { asCore, type CoreTask, type Spec, toTask } from '../stored.ts'
import type { Task } from '../task.ts'
import { jsonCopy } from '../json-copy.ts'

/** A task's settings, as its executor's schema gives them. */
export function parseSettings(executor: Executor, settings: Json): Promise<unknown> {
  const subject = `The settings of "${executor.kind}" are not valid`
  return parse(executor.settings, settings, 'invalid-settings', subject)
}

/** The executors of this process, by kind. */
export class ExecutorRegistry {
  readonly #executors = new Map<string, Executor>()
  readonly #loadedAt = new Map<string, number>()
  readonly #arrivals = new EventEmitter().setMaxListeners(0)
  readonly #inputs = new WeakMap<Spec, { executor: Executor; spec: Spec; settings: unknown }>()
  readonly #store: Store

  constructor(store: Store) {
    this.#store = store
  }

  readonly get = (kind: string): Executor | undefined => this.#executors.get(kind)

  /** A stored task as plugins see it, which includes whether its executor is here. */
  readonly view = (task: StoredTask): Task =>
    taskHere(this.#store, toTask(asCore(task), this.#executors.has(task.kind)))

  /** What the state machine needs to know of an executor. */
  traits({ kind, repeatable, keeps, stopTimeout }: Executor): TurnSnapshot['executor'] {
    return { repeatable, keeps, stopTimeout, loadedAt: this.#loadedAt.get(kind) ?? 0 }
  }

  /**
   * A copy of the task for a turn, with its settings. The turns of an executor that takes no slot are
   * many and short, so they share one, and cost the same however much the task was started with.
   */
  async inputOf(stored: CoreTask, executor: Executor): Promise<Pick<Turn, 'task' | 'settings'>> {
    const kept = this.#inputs.get(stored.spec)
    if (kept?.executor === executor) {
      return { task: this.view({ ...stored, spec: kept.spec }), settings: kept.settings }
    }
    const spec = jsonCopy(stored.spec)
    const task = this.view({ ...stored, spec })
    const settings = await parseSettings(executor, task.settings)
    if (executor.takesSlot === false) this.#inputs.set(stored.spec, { executor, spec, settings })
    return { task, settings }
  }

  all(): Executor[] {
    return [...this.#executors.values()]
  }

  add(executor: Executor): void {
    const { kind } = executor
    checkExecutor(executor)
    if (this.#executors.has(kind)) {
      throw new ErrandError(
        'executor-taken',
        `The kind "${kind}" already has an executor. Disable that plugin, or choose another kind.`,
      )
    }
    this.#executors.set(kind, executor)
    this.#loadedAt.set(kind, Date.now())
    this.#arrivals.emit(`kind ${kind}`)
  }

  /** Whether it was still registered. */
  remove(executor: Executor): boolean {
    return this.get(executor.kind) === executor && this.#executors.delete(executor.kind)
  }

  /** The executor, as soon as it is registered; undefined after `ms`, or once the signal aborts. */
  async arrival(kind: string, ms: number, signal: AbortSignal): Promise<Executor | undefined> {
    if (this.#executors.has(kind)) return this.get(kind)
    const over = new AbortController()
    await Promise.race([
      once(this.#arrivals, `kind ${kind}`, { signal: over.signal }),
      sleep(ms, undefined, { signal }),
    ]).catch(() => undefined)
    over.abort()
    return this.get(kind)
  }
}
