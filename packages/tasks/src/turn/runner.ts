import type { Claim, Worker } from '@dsh-errand/task-store'
import type { Executor } from '../executor.ts'
import type { TurnDeps } from './deps.ts'
import { TurnDriver } from './driver.ts'
import { WaitingParents } from './parents.ts'

/** This process's worker: it takes the turns that the store hands out, and gives them back. */
export class TurnRunner {
  readonly #deps: TurnDeps
  readonly #parents: WaitingParents
  /** The latest turn of each task. */
  readonly #drivers = new Map<string, TurnDriver>()
  readonly #running = new Map<TurnDriver, { kind: string; done: Promise<void> }>()
  #worker: Worker | undefined

  constructor(deps: TurnDeps) {
    this.#deps = deps
    this.#parents = new WaitingParents(deps)
  }

  /** Gives the worker's id. */
  async start(options: { slots: number; pinnedOnly: boolean }): Promise<string> {
    this.#worker = await this.#deps.store.work({
      ...options,
      onTurn: (claim) => this.#take(claim),
      onWake: (task) => this.#drivers.get(task)?.woken(),
      onRejoin: (task) => this.#drivers.get(task)?.rejoined(),
      onLapse: () => this.#drivers.forEach((driver) => driver.lapse()),
    })
    return this.#worker.id
  }

  /** Tells the store which executors are registered. */
  offer(): void {
    const executors = this.#deps.registry.all()
    this.#worker?.offer(executors.map(({ kind, takesSlot = true }) => ({ kind, slot: takesSlot })))
  }

  /** Interrupts the turns of one executor, or of all, and waits until they have been given back. */
  async interrupt(executor?: Executor): Promise<void> {
    const turns = [...this.#running].filter(([, { kind }]) => !executor || kind === executor.kind)
    for (const [driver] of turns) driver.unload()
    await Promise.allSettled(turns.map(([, { done }]) => done))
  }

  async stop(): Promise<void> {
    this.#worker?.drain()
    await this.interrupt()
    await this.#worker?.close()
  }

  #take(claim: Claim): void {
    const driver = new TurnDriver(this.#deps, this.#parents, claim)
    const { id, kind } = claim.task
    this.#parents.forget(id)
    const before = this.#drivers.get(id)
    this.#drivers.set(id, driver)
    // After a lapse, the task can come back here while its last turn is still stopping.
    const stopping = before?.isLeaving ? this.#running.get(before)?.done : undefined
    const run = () => driver.run()
    const done = stopping?.then(run, run) ?? run()
    const forget = () => {
      this.#running.delete(driver)
      // The task's next turn may have begun in the commit that ended this one.
      if (this.#drivers.get(id) === driver) this.#drivers.delete(id)
    }
    this.#running.set(driver, { kind, done })
    done.then(forget, () => {
      forget()
      this.#deps.background(`the turn of the task ${id}`, done)
    })
  }
}
