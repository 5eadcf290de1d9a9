/** Finds the questions of runs that have a pull request, and attends to each of those at its `poll`. */
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import type { Question } from '@dsh-errand/tasks'
import type { ForgeDeps } from '../deps.ts'
import { QUESTIONS, Thread, type QuestionRecord, type TrackedQuestion } from './thread.ts'

/** With no forge, how often to look whether one has been saved. */
const IDLE_MS = 15_000

export class QuestionWatcher {
  readonly #deps: ForgeDeps
  readonly #report: (message: string) => void
  /** The open questions that belong on no pull request. */
  #others = new Set<string>()
  /** By pull request, when to look next, and what went wrong the last time. */
  #threads = new Map<string, { dueAt: number; problem?: string }>()
  /** The numbers of the pull requests that may have a new answer. */
  #hinted = new Set<number>()
  #waking = new AbortController()

  constructor(deps: ForgeDeps, report: (message: string) => void) {
    this.#deps = deps
    this.#report = report
  }

  /** Looks now for new questions, and for an answer on the pull request with this number. */
  wake(number?: number): void {
    if (number !== undefined) this.#hinted.add(number)
    this.#waking.abort()
  }

  /** Goes on until the returned function is called. */
  start(): () => Promise<void> {
    const stopping = new AbortController()
    const running = this.#run(stopping.signal)
    return () => {
      stopping.abort()
      this.wake()
      return running
    }
  }

  async #run(signal: AbortSignal): Promise<void> {
    let problem: string | undefined
    await Promise.race([this.#deps.ready, once(signal, 'abort')])
    while (!signal.aborted) {
      const hinted = this.#hinted
      this.#hinted = new Set()
      this.#waking = new AbortController()
      let waitMs = IDLE_MS
      try {
        const forges = await this.#deps.registry.forges()
        waitMs = Math.min(waitMs, ...forges.map(({ pollMs }) => pollMs))
        if (forges.length > 0) await this.#round(hinted, signal)
        problem = undefined
      } catch (error) {
        problem = this.#tell('looking for questions', error, problem, signal)
      }
      await sleep(waitMs, undefined, { signal: this.#waking.signal, ref: false }).catch(() => {})
    }
  }

  /** The same fault is reported once, and not at every look. */
  #tell(what: string, error: unknown, last: string | undefined, signal: AbortSignal): string {
    const problem = codeOf(error) ?? messageOf(error)
    if (problem !== last && !signal.aborted) this.#report(`${what} failed: ${messageOf(error)}`)
    return problem
  }

  /** Only a `human` step's question is for a pull request. Approving a tool is the operator's alone. */
  async #track(question: Question): Promise<boolean> {
    const { store, tasks, records } = this.#deps
    const task = await tasks.get(question.task)
    const isAsked = task?.kind === 'human' && question.topic === 'question'
    const { forge, repository, number, commit } = (isAsked && (await records.changeOf(task))) || {}
    if (!task || !forge || !repository || !number) return false
    const value: TrackedQuestion = {
      task: task.id,
      forge,
      repository,
      number,
      commit,
      posting: {},
      judged: [],
    }
    await store.write({
      if: [
        QUESTIONS.unchanged(question.id, undefined),
        { is: 'question-open', question: question.id },
      ],
      changes: [QUESTIONS.put(question.id, value, task.id)],
    })
    return true
  }

  async #items(): Promise<QuestionRecord[]> {
    const { store, tasks } = this.#deps
    const tracked = new Set((await QUESTIONS.list(store)).map(({ key }) => key))
    const others = new Set<string>()
    for (const question of await tasks.questions({ audience: 'operator' })) {
      if (tracked.has(question.id)) continue
      if (this.#others.has(question.id) || !(await this.#track(question))) others.add(question.id)
    }
    this.#others = others
    const items: QuestionRecord[] = []
    for (const { key: id, value, version } of await QUESTIONS.list(store)) {
      const [question] = await tasks.questions({ id })
      items.push({ id, value, version, question })
    }
    return items
  }

  async #round(hinted: Set<number>, signal: AbortSignal): Promise<void> {
    const before = this.#threads
    const groups = Map.groupBy(
      await this.#items(),
      ({ value }) => `${value.repository}#${value.number} on ${value.forge}`,
    )
    this.#threads = new Map()
    for (const [key, items] of groups) {
      const [{ value }] = items as [QuestionRecord]
      const state = before.get(key) ?? { dueAt: 0 }
      this.#threads.set(key, state)
      const isNew =
        items.some((item) => Object.keys(item.value.posting).length === 0) && !state.problem
      if (signal.aborted || !(isNew || hinted.has(value.number) || Date.now() >= state.dueAt))
        continue
      try {
        const forge = await this.#deps.registry.find(value.forge)
        state.dueAt = Date.now() + forge.pollMs
        const repository = await forge.repository(value.repository, signal)
        await new Thread(this.#deps, repository, value.number, items, forge.pollMs).attend()
        state.problem = undefined
      } catch (error) {
        state.problem = this.#tell(
          `attending to the questions of ${key}`,
          error,
          state.problem,
          signal,
        )
      }
    }
  }
}
