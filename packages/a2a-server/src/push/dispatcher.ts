import { messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop, type NextStep } from '@dsh-errand/plugin-kit/durable'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { FeedEntry, Handled } from '@dsh-errand/tasks'
import { name } from '../config.ts'
import { DELIVERIES, deliveryKey, type PushDelivery } from './records.ts'
import { timeUntil, WebhookSender, type SenderDeps } from './sender.ts'

/** Finds the webhooks that a host which has gone was delivering. */
const RESCAN_MS = 60_000

const heldUp = (error: unknown) =>
  report(name, `a push notification is held up: ${messageOf(error)}`)

/**
 * Runs the sender of each webhook. While its task works, a sender reads that task's log, since A2A
 * pushes progress too. While it waits for a person there is none, and the feed brings it back.
 */
export class PushDispatcher {
  readonly #deps: SenderDeps
  readonly #holder: string
  readonly #stopping = new AbortController()
  readonly #byTask = new Map<string, Map<string, WorkLoop>>()
  #hasScanned = false

  /** `holder` names this host, and must be the same after a restart. */
  constructor(deps: Omit<SenderDeps, 'hold' | 'signal'>, holder: string) {
    this.#deps = { ...deps, hold: () => this.hold(), signal: this.#stopping.signal }
    this.#holder = holder
  }

  hold(): Pick<PushDelivery, 'holder' | 'heldUntil'> {
    return { holder: this.#holder, heldUntil: Date.now() + 3 * this.#deps.timeoutMs }
  }

  /** Gives the way to stop, which waits for the deliveries under way to be cut off. */
  start(): () => Promise<void> {
    const { store, tasks } = this.#deps
    const unlisten = store.onCommit((commit) => {
      for (const task of commit.elsewhere ? this.#byTask.keys() : commit.tasks) this.#wakeAll(task)
    })
    const handle = (entries: FeedEntry[]) => this.#handle(entries)
    const following = tasks.follow({ name: 'a2a-server/push', from: 'oldest', handle })
    const scans = new WorkLoop(() => this.#scan(), { onFault: heldUp })
    scans.wake()
    return async () => {
      unlisten()
      this.#stopping.abort()
      const senders = [...this.#byTask.values()].flatMap((byKey) => [...byKey.values()])
      await Promise.all([following, scans, ...senders].map((part) => part.stop()))
    }
  }

  /** Takes up a delivery whose record has been written or deleted. */
  track(task: string, key: string): void {
    if (this.#stopping.signal.aborted) return
    const senders = this.#byTask.get(task) ?? new Map<string, WorkLoop>()
    const loop = senders.get(key) ?? this.#loopFor(task, key)
    this.#byTask.set(task, senders.set(key, loop))
    loop.wake()
  }

  #loopFor(task: string, key: string): WorkLoop {
    const sender = new WebhookSender(this.#deps, key)
    const onOver = () => {
      const senders = this.#byTask.get(task)
      senders?.delete(key)
      if (senders?.size === 0) this.#byTask.delete(task)
    }
    return new WorkLoop(() => sender.step(), { onFault: heldUp, onOver })
  }

  async #handle(entries: FeedEntry[]): Promise<Handled | undefined> {
    const { store } = this.#deps
    if ((await DELIVERIES.list(store, { limit: 1 })).length === 0) return undefined
    const due: [task: string, key: string][] = []
    for (const root of new Set(entries.map((entry) => entry.root))) {
      const records = await DELIVERIES.list(store, { prefix: deliveryKey(root, '') })
      for (const { key } of records) due.push([root, key])
    }
    return { committed: () => due.forEach(([task, key]) => this.#resume(task, key)) }
  }

  async #scan(): Promise<NextStep> {
    const { store } = this.#deps
    const takesAll = store.cluster !== undefined || !this.#hasScanned
    for await (const { key, value } of DELIVERIES.scan(store)) {
      if (this.#stopping.signal.aborted) break
      if (takesAll || (await this.#isLeft(value))) this.#resume(value.task, key)
    }
    this.#hasScanned = true
    return RESCAN_MS
  }

  /**
   * The hosts of one home may differ in config and share a `holder`, so none meddles with what
   * another may still be delivering. The feed brings up a task that is at work.
   */
  async #isLeft({ task, failures, dueAt, heldUntil }: PushDelivery): Promise<boolean> {
    const { tasks, timeoutMs } = this.#deps
    if (timeUntil(Math.max(dueAt + timeoutMs, heldUntil), this.hold()) > 0) return false
    if (failures > 0) return true
    const state = (await tasks.get(task))?.state
    return state !== 'queued' && state !== 'working'
  }

  #resume(task: string, key: string): void {
    if (!this.#byTask.get(task)?.get(key)?.isWaiting) this.track(task, key)
  }

  /** A sender that waits for its time has nothing to gain from news. */
  #wakeAll(task: string): void {
    this.#byTask.get(task)?.forEach((loop) => {
      if (!loop.isWaiting) loop.wake()
    })
  }
}
