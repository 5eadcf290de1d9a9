/** The questions on one pull request: posts them, takes their answers, and says how they ended. */
import { codeOf } from '@dsh-errand/plugin-kit'
import { masked } from '@dsh-errand/secrets'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Question } from '@dsh-errand/tasks'
import type { ForgeDeps } from '../deps.ts'
import type { Comment, Repository, IssueOrChange } from '../provider.ts'
import { inert } from '../text/inert.ts'
import { commandIn, markerOf, sameName, withMarker } from '../text/markers.ts'
import { answerIn, askingText, closingText, loginOf, tagOf } from './wording.ts'

export const QUESTIONS = recordsIn('forge/questions')

/** A forge may set a comment's time of change a moment after it was made. */
const EDIT_MS = 2000

export type TrackedQuestion = {
  task: string
  forge: string
  repository: string
  number: number
  commit?: string
  /** When some process last set out to post about it, by the comment's marker. */
  posting: Record<string, number>
  /** Its own comment, once seen. It is remembered, since someone may delete that. */
  asked?: { id: string; createdAt: string }
  /** The comments that have been judged, and must never answer it later. */
  judged: string[]
}

/** With no `question`, it has been closed. */
export type QuestionRecord = {
  id: string
  value: TrackedQuestion
  version: number
  question?: Question
}

const isAfter = (comment: Comment, { asked }: TrackedQuestion) =>
  asked !== undefined &&
  (Date.parse(comment.createdAt) - Date.parse(asked.createdAt) ||
    comment.id.localeCompare(asked.id, 'en', { numeric: true })) > 0

export class Thread {
  readonly #deps: ForgeDeps
  readonly #repository: Repository
  readonly #topic: IssueOrChange
  readonly #items: QuestionRecord[]
  readonly #patienceMs: number
  #comments: Comment[] = []

  constructor(
    deps: ForgeDeps,
    repository: Repository,
    number: number,
    items: QuestionRecord[],
    pollMs: number,
  ) {
    this.#deps = deps
    this.#repository = repository
    this.#topic = { type: 'change', number }
    this.#items = items
    this.#patienceMs = 2 * pollMs
  }

  async attend(): Promise<void> {
    this.#comments = await this.#repository.comments(this.#topic)
    for (const item of this.#items) {
      const posted = this.#posted(`ask-${item.id}`)
      if (posted && !item.value.asked)
        await this.#save(item, { asked: { id: posted.id, createdAt: posted.createdAt } })
    }
    for (const comment of this.#comments) await this.#judge(comment)
    for (const item of this.#items.filter(({ question }) => !question)) await this.#close(item)
    for (const item of this.#items) await this.#ask(item)
  }

  #posted(key: string): Comment | undefined {
    return this.#comments.find(({ body }) => markerOf(body) === key)
  }

  /** False if another process has changed the record since it was read. */
  async #save(item: QuestionRecord, changes: Partial<TrackedQuestion>): Promise<boolean> {
    const { store } = this.#deps
    const value = { ...item.value, ...changes }
    const { applied } = await store.write({
      if: [QUESTIONS.unchanged(item.id, item)],
      changes: [QUESTIONS.put(item.id, value, value.task)],
    })
    const stored = applied && (await QUESTIONS.get(store, item.id))
    if (stored) Object.assign(item, { value: stored.value, version: stored.version })
    return applied
  }

  /** Undefined while a request of another process, or from before a crash, may still be on its way. */
  async #postOnce(item: QuestionRecord, key: string, text: string): Promise<Comment | undefined> {
    const posted = this.#posted(key)
    if (posted) return posted
    const { posting } = item.value
    if (Math.abs(Date.now() - (posting[key] ?? 0)) < this.#patienceMs) return undefined
    if (!(await this.#save(item, { posting: { ...posting, [key]: Date.now() } }))) return undefined
    return this.#repository.addComment(this.#topic, withMarker(text, key))
  }

  async #masked<T>(item: QuestionRecord, data: T): Promise<T> {
    const { tasks } = this.#deps
    return masked(data, (await tasks.credentials.known(await tasks.get(item.value.task))).values)
  }

  async #ask(item: QuestionRecord): Promise<void> {
    if (!item.question || item.value.asked) return
    const hasOthers = this.#items.some((other) => other !== item && other.question)
    const text = await askingText(
      await this.#masked(item, item.question),
      item.value.commit,
      hasOthers,
    )
    const posted = await this.#postOnce(item, `ask-${item.id}`, text)
    if (posted) await this.#save(item, { asked: { id: posted.id, createdAt: posted.createdAt } })
  }

  async #close(item: QuestionRecord): Promise<void> {
    const { store, tasks } = this.#deps
    if (item.value.asked) {
      const events = (await tasks.events(item.value.task)).map(({ event }) => event)
      const [answer] = events.flatMap((event) =>
        event.type === 'answered' && event.question === item.id ? [event.answer] : [],
      )
      const text = closingText(await this.#masked(item, answer))
      if (!(await this.#postOnce(item, `end-${item.id}`, text))) return
    }
    await store.write({ changes: [QUESTIONS.delete(item.id)] })
  }

  async #mayAnswer({ approvers }: Question, author: string): Promise<boolean> {
    if (author === '') return false
    if (!approvers) return this.#repository.canWrite(author)
    return approvers.some((approver) => sameName(loginOf(approver), author))
  }

  async #judge(comment: Comment): Promise<void> {
    const words = commandIn(comment.body)
    if (words === undefined || markerOf(comment.body)) return
    const waiting = this.#items.filter(({ value }) => isAfter(comment, value))
    if (waiting.length === 0 || waiting.some(({ value }) => value.judged.includes(comment.id)))
      return
    const tagged = waiting.find(({ id }) => words.split(/\s/u)[0] === tagOf(id))
    const meant = tagged ? [tagged] : waiting
    const allowed: QuestionRecord[] = []
    for (const item of meant)
      if (item.question && (await this.#mayAnswer(item.question, comment.author)))
        allowed.push(item)
    const [item] = allowed
    const rest = tagged ? words.slice(tagOf(tagged.id).length).trim() : words
    const problem = item?.question && (await this.#answer(item.question, comment, rest, meant))
    if (item && problem) {
      const text = inert(`That did not answer the question, ${comment.author}. ${problem}`)
      if (!(await this.#postOnce(item, `hint-${comment.id}`, text))) return
    } else if (item) item.question = undefined
    for (const each of waiting)
      await this.#save(each, { judged: [...each.value.judged, comment.id] })
  }

  /** Gives what was wrong with the comment, if it did not answer. */
  async #answer(question: Question, comment: Comment, words: string, meant: QuestionRecord[]) {
    if (meant.length > 1) {
      const tags: string[] = []
      for (const item of meant) {
        // A secret that has been cut short can no longer be found.
        const text = await this.#masked(item, item.question?.text)
        if (text !== undefined)
          tags.push(`"/errand ${tagOf(item.id)} …" for "${text.slice(0, 80)}"`)
      }
      return `Several were open, so say which: ${tags.join(', ')}.`
    }
    // Whoever can write to a repository can also edit what others have said.
    if (Date.parse(comment.updatedAt) - Date.parse(comment.createdAt) > EDIT_MS)
      return 'An edited comment does not count, so write a new one.'
    const answer = answerIn(words, question)
    if (!answer) return `After "/errand" give ${question.choices?.join(' or ') ?? 'your answer'}.`
    const by = { name: comment.author, via: 'forge', verified: true }
    await this.#deps.tasks
      .answer(question.id, { ...answer, by, origin: { comment: comment.url } })
      .catch((error: unknown) => {
        if (codeOf(error) !== 'question-not-found') throw error
      })
    return undefined
  }
}
