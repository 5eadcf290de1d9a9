/**
 * Elicitation before 2026-07-28, where the server sends a request and the client responds in a
 * message of its own. The request's id names the task and the question. So the response counts
 * whenever and wherever it arrives: after its call has returned, after a restart, or on another host.
 */
import { randomUUID } from 'node:crypto'
import type { Question } from '@dsh-errand/tasks'
import type { JSONRPCRequest, JSONRPCResponse } from '@modelcontextprotocol/server'
import { isClientsFault } from '../backend.ts'
import type { ClientConnection } from './connection.ts'
import { formOf, takeResponses } from './questions.ts'

/** A form that has had no response for so long may be shown again. */
const SHOWN_MS = 10 * 60_000

interface Form {
  requestId: string
  expiry: NodeJS.Timeout
  /** Aborted if the form may never have arrived. */
  lost?: AbortSignal
  /** Tells the call that waits for it, if any, that no answer came of it. */
  onUnanswered?: (why: string) => void
}

/** The forms that clients are showing. Forgetting one only means that it is shown twice. */
export class Elicitations {
  readonly #forms = new Map<string, Form>()

  /** The request to send, or undefined if the client shows this question already. */
  open(
    { session, lost }: ClientConnection,
    question: Question,
    onUnanswered: Form['onUnanswered'],
  ): JSONRPCRequest | undefined {
    const key = `${session} ${question.id}`
    const shown = this.#forms.get(key)
    if (shown && !shown.lost?.aborted) {
      shown.onUnanswered = onUnanswered
      return undefined
    }
    clearTimeout(shown?.expiry)
    const requestId = [question.root, question.id, randomUUID()].join('/')
    const expiry = setTimeout(() => this.#forms.delete(key), SHOWN_MS).unref()
    this.#forms.set(key, { requestId, expiry, lost, onUnanswered })
    return { jsonrpc: '2.0', id: requestId, method: 'elicitation/create', params: formOf(question) }
  }

  /** A call goes on from after its form, which has therefore arrived. */
  resume(
    { session }: ClientConnection,
    question: string,
    onUnanswered: Form['onUnanswered'],
  ): void {
    const form = this.#forms.get(`${session} ${question}`)
    if (form) Object.assign(form, { lost: undefined, onUnanswered })
  }

  /** The call has returned. Its form may stay for minutes, and must not keep its request in memory. */
  leave({ session }: ClientConnection, question: string, onUnanswered: Form['onUnanswered']): void {
    const form = this.#forms.get(`${session} ${question}`)
    if (form && form.onUnanswered === onUnanswered) form.onUnanswered = undefined
  }

  /** Forgets a question's form, and gives it if it was being shown. */
  close({ session }: ClientConnection, question: string): Form | undefined {
    const key = `${session} ${question}`
    const form = this.#forms.get(key)
    clearTimeout(form?.expiry)
    this.#forms.delete(key)
    return form
  }

  /** Acts on a client's response. A wrong answer leaves its question open, and is no error. */
  async receive(connection: ClientConnection, response: JSONRPCResponse): Promise<void> {
    const { backend } = connection
    const [task = '', question = ''] = String(response.id).split('/')
    const form = this.close(connection, question)
    try {
      const responses = { [question]: 'result' in response ? response.result : undefined }
      const { declined } = await takeResponses(backend, await backend.status(task), responses)
      if (declined) form?.onUnanswered?.('')
    } catch (error) {
      form?.onUnanswered?.(`The answer was not taken. ${backend.explain(error)}`)
      if (!isClientsFault(error)) throw error
    }
  }
}
