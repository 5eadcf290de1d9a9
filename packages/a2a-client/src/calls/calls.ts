import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/executor-agent'
import { ErrandError, messageOf, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { Json } from '@dsh-errand/tasks'
import { isQuestion } from '../client/result.ts'
import { askInChat, directoryOf } from '../host.ts'
import type { Registry } from '../remotes/registry.ts'
import { isCancelled, type Call, type Caller, type CallMessage } from './call.ts'
import type { Conversations } from './conversations.ts'
import { followDirectly, sendDirectly } from './direct.ts'
import { DurableCalls } from './durable.ts'
import { isUrl, locateFiles } from './files-out.ts'
import { questionOf, toReport, type CallReport, type Report } from './report.ts'

const MAX_QUESTIONS = 20

export interface SendRequest {
  remote: string
  message: string
  skill?: string
  data?: Json
  files?: string[]
  /** The remote task whose question this answers. */
  taskId?: string
  newConversation?: boolean
}

export type TaskRequest = { remote: string; taskId: string }

/** A subagent is a model's call that has a conversation of its own and waits to the end. */
export type CallerKind = 'model' | 'subagent' | 'operator'

type Who = Caller & { kind: CallerKind }

/** The calls that tools, subagents and commands make, each within its session's conversation. */
export class Calls {
  readonly #ctx: Context
  readonly #registry: Registry
  readonly #conversations: Conversations
  readonly #durable: DurableCalls
  readonly #unloaded = new AbortController()
  readonly #running = new Set<Promise<unknown>>()

  constructor(ctx: Context, registry: Registry, conversations: Conversations) {
    this.#ctx = ctx
    this.#registry = registry
    this.#conversations = conversations
    this.#durable = new DurableCalls(conversations)
  }

  send(who: Who, request: SendRequest): Promise<CallReport> {
    return this.#run(who, request, async (call) => {
      const { message: text, skill, data, taskId } = request
      if (taskId && who.kind !== 'operator' && call.remote.settings.ask === 'operator') {
        const message = `Only a person may answer ${request.remote}. Check the task with a2a_task, which asks them.`
        throw new ErrandError('question-for-operator', message)
      }
      await call.remote.prepare(skill, AbortSignal.any([call.signal, call.unloaded]))
      const continues = !taskId && !request.newConversation && who.kind !== 'subagent'
      const { contextId } = continues ? await this.#conversations.get(who.session, call.remote) : {}
      const files = await this.#locate(who, call, request.files ?? [])
      const message = { text, skill, data, files, taskId, contextId }
      return this.#relay(who, call, await this.#deliver(who, call, message))
    })
  }

  /** Waits again for a task that was still working. */
  check(who: Who, request: TaskRequest): Promise<CallReport> {
    return this.#run(who, request, async (call) => {
      const cancel = new AbortController()
      const leave = new AbortController()
      const stop = () =>
        (isCancelled(call) && who.kind !== 'operator' ? cancel : leave).abort(call.signal.reason)
      call.signal.addEventListener('abort', stop)
      try {
        const signals = {
          cancel: cancel.signal,
          signal: AbortSignal.any([leave.signal, call.unloaded]),
        }
        const following = followDirectly(call, request.taskId, signals)
        return await this.#relay(who, call, await (call.turn?.park(following) ?? following))
      } finally {
        call.signal.removeEventListener('abort', stop)
      }
    })
  }

  cancel(who: Who, request: TaskRequest): Promise<CallReport> {
    return this.#run(who, request, async ({ remote, cwd, ...call }) => {
      const signal = AbortSignal.any([call.signal, call.unloaded])
      const result = await remote.use((client) => client.cancel(request.taskId, { signal }))
      return toReport(result, { client: remote.client, cwd, signal })
    })
  }

  async stop(): Promise<void> {
    this.#unloaded.abort(
      new ErrandError('unloaded', 'The A2A client was unloaded during the call.'),
    )
    await Promise.allSettled(this.#running)
  }

  async #run(
    who: Who,
    request: Partial<TaskRequest> & { remote: string },
    work: (call: Call) => Promise<Report>,
  ) {
    const remote = await this.#registry.find(request.remote)
    const { taskId } = request
    // A remote may number its tasks, and shares them among all who use this host's credentials.
    if (taskId && who.kind !== 'operator') {
      const { tasks } = await this.#conversations.get(who.session, remote)
      const message = `This conversation has no task "${taskId}" at ${remote.name}. Use the taskId of an earlier result.`
      if (!tasks.includes(taskId)) throw new ErrandError('remote-task-not-found', message)
    }
    const agents = who.kind === 'operator' ? undefined : this.#ctx.get('errandAgents')
    const turn = agents?.turnOf(who.session)
    const running = work({
      ...who,
      signal: turn ? AbortSignal.any([who.signal, turn.signal]) : who.signal,
      remote,
      turn,
      unloaded: this.#unloaded.signal,
      waitMs: who.kind === 'subagent' ? undefined : toMilliseconds(remote.settings.wait ?? '2m'),
    })
    this.#running.add(running)
    try {
      return { ...(await running), remote: remote.name }
    } finally {
      this.#running.delete(running)
    }
  }

  /** A model may send only what it may read. */
  #locate({ kind, session }: Who, { cwd, turn }: Call, names: string[]) {
    const tasks = this.#ctx.get('errandTasks')
    const folders = [cwd, ...(turn && tasks ? [tasks.folder(turn.task.root)] : [])]
    if (kind === 'operator') return locateFiles(names, folders)
    for (const name of names.filter((one) => !isUrl(one))) {
      const refusal = this.#ctx.get('errandAgents')?.readRefusal(session, name)
      if (refusal) throw new ErrandError('file-refused', refusal)
    }
    return locateFiles(names, folders, directoryOf(this.#ctx, session))
  }

  async #deliver(who: Who, call: Call, message: CallMessage): Promise<Report> {
    const tasks = this.#ctx.get('errandTasks')
    const report = await (tasks
      ? this.#durable.send(tasks, call, message)
      : sendDirectly(call, message))
    const aside = who.kind === 'subagent' || message.taskId !== undefined
    await this.#conversations.note(
      who.session,
      call.remote,
      aside ? { taskId: report.taskId } : report,
    )
    return report
  }

  /** Takes a remote's questions to the person, if the remote is set up so. */
  async #relay(who: Who, call: Call, first: Report): Promise<Report> {
    const { remote } = call
    if (who.kind === 'operator' || remote.settings.ask !== 'operator') return first
    let report = first
    for (let asked = 0; isQuestion(report.state) && report.taskId; asked++) {
      const { taskId } = report
      const text = await this.#ask(call, questionOf(remote.name, report), asked).catch(
        async (error: unknown) => {
          if (isCancelled(call))
            await remote.client.cancel(taskId, { signal: AbortSignal.timeout(5000), patience: 0 })
          throw new ErrandError(
            'question-unanswered',
            `${remote.name} has a question for the person, and got no answer: ${messageOf(error)}\nThe question: ${report.status}\nThey can answer with: /a2a answer ${remote.name} ${taskId} <text>`,
          )
        },
      )
      report = await this.#deliver(who, call, { text, files: [], taskId })
    }
    return report
  }

  async #ask(call: Call, question: string, asked: number): Promise<string> {
    if (asked === MAX_QUESTIONS) throw new Error(`it has asked ${asked} questions in one call.`)
    const { remote, turn, session } = call
    const signal = AbortSignal.any([call.signal, call.unloaded])
    const text = turn
      ? (await turn.ask({ text: question, audience: 'operator', detail: { remote: remote.name } }))
          ?.text
      : await askInChat(this.#ctx, { session, signal }, { header: remote.name, question })
    if (!text) throw new Error('they skipped it.')
    return text
  }
}
