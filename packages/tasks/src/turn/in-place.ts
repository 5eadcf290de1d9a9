import { addAbortListener } from 'node:events'
import { newId } from '@dsh-errand/plugin-kit/durable'
import { withLocalFiles } from '../files/transfer.ts'
import { type State, withSpent } from '../machine/state.ts'
import { answerTo, type PendingWake } from '../machine/wakes.ts'
import { asking, closing, draftQuestion } from '../machine/questions.ts'
import type { Answer, QuestionRequest } from '../task.ts'
import { alarm, type Stopwatch } from './clock.ts'
import type { TurnWriter } from './writer.ts'

/** Waiting without ending the turn: the slot is given up and the clock stands still meanwhile. */
export class InPlaceWaits {
  readonly #writer: TurnWriter
  readonly #stopwatch: Stopwatch
  readonly #answers = new Map<string, (answer: Answer | undefined) => void>()
  #closer: AbortController | undefined
  #closedBy: Error | undefined
  #parked = 0
  #rejoin: (() => void) | undefined

  constructor(writer: TurnWriter, stopwatch: Stopwatch) {
    this.#writer = writer
    this.#stopwatch = stopwatch
  }

  /** Aborts when the call is interrupted or over. */
  get signal(): AbortSignal {
    this.#closer ??= new AbortController()
    if (this.#closedBy) this.#closer.abort(this.#closedBy)
    return this.#closer.signal
  }

  close(reason: Error): void {
    this.#closedBy ??= reason
    this.#closer?.abort(reason)
  }

  rejoined(): void {
    this.#rejoin?.()
  }

  deliver(wakes: PendingWake[]): void {
    for (const [question, resolve] of this.#answers) {
      const answer = answerTo(wakes, question)
      if (answer) resolve(answer)
    }
  }

  async park<T>(work: Promise<T>): Promise<T> {
    const writer = this.#writer
    const task = writer.task.id
    const settled = Promise.allSettled([work])
    this.signal.throwIfAborted()
    if (this.#parked++ === 0) {
      writer.update((state) => withSpent(state, this.#stopwatch.stop()))
      // A wait that was getting its slot back goes on without it.
      this.rejoined()
      await writer.write({ changes: [{ do: 'park', task }] })
    }
    await this.#unlessClosed(settled)
    if (--this.#parked === 0) {
      const { promise, resolve } = Promise.withResolvers<void>()
      this.#rejoin = resolve
      await writer.write({ changes: [{ do: 'rejoin', task }] })
      await this.#unlessClosed(promise)
      if (this.#parked === 0) this.#stopwatch.start()
    }
    return work
  }

  async ask(request: QuestionRequest): Promise<Answer | undefined> {
    this.signal.throwIfAborted()
    const writer = this.#writer
    const question = draftQuestion(writer.task, request, newId(), Date.now())
    const { id, expiresAt } = question
    const { promise, resolve, reject } = Promise.withResolvers<Answer | undefined>()
    this.#answers.set(id, resolve)
    const add = (state: State) => ({ ...state, asked: [...(state.asked ?? []), question] })
    const drop = (state: State) => ({ ...state, asked: state.asked?.filter((q) => q.id !== id) })
    await writer.write({ changes: asking(question), update: add })
    const expire = () => {
      const changes = closing(question, null)
      writer
        .write({ if: [{ is: 'question-open', question: id }], changes, update: drop })
        .then(({ applied }) => applied && resolve(undefined), reject)
    }
    const disarm = expiresAt === undefined ? undefined : alarm(expiresAt, expire)
    try {
      const answer = await this.park(promise)
      writer.update(drop)
      return answer && (await writer.read((store) => withLocalFiles(store, answer)))
    } finally {
      disarm?.()
      this.#answers.delete(id)
    }
  }

  async #unlessClosed(work: Promise<unknown>): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<unknown>()
    const listener = addAbortListener(this.signal, resolve)
    await Promise.race([work, promise])
    listener[Symbol.dispose]()
    this.signal.throwIfAborted()
  }
}
