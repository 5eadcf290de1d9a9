import { messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop } from '@dsh-errand/plugin-kit/durable'
import { background, report } from '@dsh-errand/plugin-kit/plugin'
import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Question } from '@dsh-errand/tasks'
import { readMaterial, type Material, type MaterialDeps } from './material.ts'
import { name } from './plugin-name.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By question: its host is yet to make a copy. */
    'answer-links/wanted': true
    'answer-links/copies': Material
  }
}

const WANTED = recordsIn('answer-links/wanted')
const COPIES = recordsIn('answer-links/copies')

const READ_TIMEOUT_MS = 30_000
/** A diff runs git, and a link in a busy channel is opened by many at once. */
const REUSE_MS = 10_000

/**
 * Gets a question's material from the host that has its files. Where hosts share none, that host puts
 * a copy in the store as soon as there is a link, so that any of them can serve the page.
 */
export class MaterialStore {
  readonly #store: Store
  readonly #deps: MaterialDeps
  readonly #recent = new Map<string, Promise<Material>>()
  readonly #stopping = new AbortController()

  constructor(store: Store, deps: MaterialDeps) {
    this.#store = store
    this.#deps = deps
  }

  /** Makes the copies that are wanted, from `ready` until the returned function is called. */
  start(ready: Promise<void>): () => Promise<void> {
    if (!this.#needsCopies) return () => this.#stop()
    let isReady = false
    const copier = new WorkLoop(async () => (isReady ? this.#copyWanted() : 'idle'), {
      onFault: (error) => report(name, `a page's files were not copied: ${messageOf(error)}`),
    })
    const begin = () => {
      isReady = true
      copier.wake()
    }
    background(name, 'starting', ready.then(begin))
    const unsubscribe = this.#store.onCommit(({ namespaces, elsewhere }) => {
      if (elsewhere || namespaces.includes(WANTED.namespace)) copier.wake()
    })
    return async () => {
      unsubscribe()
      await Promise.all([this.#stop(), copier.stop()])
    }
  }

  async prepare({ id, root }: Question): Promise<void> {
    if (this.#needsCopies) await this.#store.write({ changes: [WANTED.put(id, true, root)] })
  }

  async of(question: Question): Promise<Material> {
    if (await this.#isHere(question)) return this.#read(question)
    const copy = await COPIES.get(this.#store, question.id)
    return copy?.value ?? readMaterial(this.#deps, question)
  }

  async #stop(): Promise<void> {
    this.#stopping.abort()
    await Promise.allSettled(this.#recent.values())
  }

  get #needsCopies(): boolean {
    return this.#store.cluster?.sharesFiles === false
  }

  async #isHere({ root }: Question): Promise<boolean> {
    if (!this.#needsCopies) return true
    return (await this.#deps.tasks.get(root))?.hosts.at(-1) === this.#store.cluster?.host
  }

  #read(question: Question): Promise<Material> {
    const recent = this.#recent.get(question.id)
    if (recent) return recent
    const signal = AbortSignal.any([this.#stopping.signal, AbortSignal.timeout(READ_TIMEOUT_MS)])
    const reading = readMaterial(this.#deps, question, signal).finally(() => {
      setTimeout(() => this.#recent.delete(question.id), REUSE_MS).unref()
    })
    this.#recent.set(question.id, reading)
    return reading
  }

  async #copyWanted(): Promise<'idle'> {
    for await (const { key: id } of WANTED.scan(this.#store)) {
      const [question] = await this.#deps.tasks.questions({ id })
      if (question && !(await this.#isHere(question))) continue
      const copy = question ? [COPIES.put(id, await this.#read(question), question.root)] : []
      if (this.#stopping.signal.aborted) break
      await this.#store.write({ changes: [WANTED.delete(id), ...copy] })
    }
    return 'idle'
  }
}
