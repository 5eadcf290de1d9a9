import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/executor-agent'
import { ErrandError, messageOf, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { Json } from '@dsh-errand/tasks'
import { isQuestion } from '../client/result.ts'
import { askInChat, directoryOf } from '../host.ts'
import type { RemoteRegistry } from '../remotes/registry.ts'
import { isCancelled, type RemoteCall, type LocalCaller, type CallMessage } from './call.ts'
import type { Conversations } from './conversations.ts'
import { followDirectly, sendDirectly } from './direct.ts'
import { DurableCalls } from './durable.ts'
import { isUrl, locateFiles } from './files-out.ts'
import { questionOf, toReport, type CallReport, type RemoteReport } from './report.ts'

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

type RemoteTaskRef = { remote: string; taskId: string }

/** The calls that tools, subagents and commands make, each within its session's conversation. */
export class RemoteCalls {
  readonly #ctx: Context
  readonly #registry: RemoteRegistry
  readonly #conversations: Conversations
  readonly #durable: DurableCalls
  readonly #unloaded = new AbortController()
  readonly #running = new Set<Promise<unknown>>()

  constructor(ctx: Context, registry: RemoteRegistry, conversations: Conversations) {
    this.#ctx = ctx
    this.#registry = registry
    this.#conversations = conversations
    this.#durable = new DurableCalls(conversations)
  }

  send(caller: LocalCaller, request: SendRequest): Promise<CallReport> {
    return this.#run(caller, request, async (call) => {
      const { message: text, skill, data, taskId } = request
      if (taskId && caller.kind !== 'operator' && call.remote.settings.ask === 'operator') {
        const message = `Only a person may answer ${request.remote}. Check the task with a2a_task, which asks them.`
        throw new ErrandError('question-for-operator', message)
      }
      await call.remote.prepare(skill, call.stopped)
      const continues = !taskId && !request.newConversation && caller.kind !== 'subagent'
      const { contextId } = continues
        ? await this.#conversations.get(caller.session, call.remote)
        : {}
      const files = await this.#locate(call, request.files ?? [])
      const message = { text, skill, data, files, taskId, contextId }
      return this.#relayQuestions(call, await this.#deliver(call, message))
    })
  }

  /** Waits again for a task that was still working. */
  check(caller: LocalCaller, request: RemoteTaskRef): Promise<CallReport> {
    return this.#run(caller, request, async (call) => {
      const cancel = new AbortController()
      const leave = new AbortController()
      const stop = () =>
        (isCancelled(call) && caller.kind !== 'operator' ? cancel : leave).abort(call.signal.reason)
      call.signal.addEventListener('abort', stop)
      try {
        const signals = {
          cancel: cancel.signal,
          signal: AbortSignal.any([leave.signal, call.unloaded]),
        }
        const following = followDirectly(call, request.taskId, signals)
        return await this.#relayQuestions(call, await (call.turn?.park(following) ?? following))
      } finally {
        call.signal.removeEventListener('abort', stop)
      }
    })
  }

  cancel(caller: LocalCaller, request: RemoteTaskRef): Promise<CallReport> {
    return this.#run(caller, request, async ({ remote, cwd, stopped: signal }) => {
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
    caller: LocalCaller,
    request: Partial<RemoteTaskRef> & { remote: string },
    work: (call: RemoteCall) => Promise<RemoteReport>,
  ) {
    const remote = await this.#registry.find(request.remote)
    const { taskId } = request
    // A remote may number its tasks, and shares them among all who use this host's credentials.
    if (taskId && caller.kind !== 'operator') {
      const { tasks } = await this.#conversations.get(caller.session, remote)
      const message = `This conversation has no task "${taskId}" at ${remote.name}. Use the taskId of an earlier result.`
      if (!tasks.includes(taskId)) throw new ErrandError('remote-task-not-found', message)
    }
    const agents = caller.kind === 'operator' ? undefined : this.#ctx.get('errandAgents')
    const turn = agents?.turnOf(caller.session)
    const signal = turn ? AbortSignal.any([caller.signal, turn.signal]) : caller.signal
    const unloaded = this.#unloaded.signal
    const stopped = AbortSignal.any([signal, unloaded])
    const waitMs =
      caller.kind === 'subagent' ? undefined : toMilliseconds(remote.settings.wait ?? '2m')
    const running = work({ ...caller, remote, turn, signal, unloaded, stopped, waitMs })
    this.#running.add(running)
    try {
      return { ...(await running), remote: remote.name }
    } finally {
      this.#running.delete(running)
    }
  }

  /** A model may send only what it may read. */
  #locate({ kind, session, cwd, turn }: RemoteCall, names: string[]) {
    const tasks = this.#ctx.get('errandTasks')
    const folders = [cwd, ...(turn && tasks ? [tasks.folder(turn.task.root)] : [])]
    if (kind === 'operator') return locateFiles(names, folders)
    for (const name of names.filter((one) => !isUrl(one))) {
      const refusal = this.#ctx.get('errandAgents')?.readRefusal(session, name)
      if (refusal) throw new ErrandError('file-refused', refusal)
    }
    return locateFiles(names, folders, directoryOf(this.#ctx, session))
  }

  async #deliver(call: RemoteCall, message: CallMessage): Promise<RemoteReport> {
    const tasks = this.#ctx.get('errandTasks')
    const report = await (tasks
      ? this.#durable.send(tasks, call, message)
      : sendDirectly(call, message))
    const keepsContext = call.kind === 'subagent' || message.taskId !== undefined
    const noted = keepsContext ? { taskId: report.taskId } : report
    await this.#conversations.note(call.session, call.remote, noted)
    return report
  }

  /** Takes a remote's questions to the person, if the remote is set up so. */
  async #relayQuestions(call: RemoteCall, first: RemoteReport): Promise<RemoteReport> {
    const { remote } = call
    if (call.kind === 'operator' || remote.settings.ask !== 'operator') return first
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
      report = await this.#deliver(call, { text, files: [], taskId })
    }
    return report
  }

  async #ask(call: RemoteCall, question: string, asked: number): Promise<string> {
    if (asked === MAX_QUESTIONS) throw new Error(`it has asked ${asked} questions in one call.`)
    const { remote, turn, session, stopped: signal } = call
    const text = turn
      ? (await turn.ask({ text: question, audience: 'operator', detail: { remote: remote.name } }))
          ?.text
      : await askInChat(this.#ctx, { session, signal }, { header: remote.name, question })
    if (!text) throw new Error('they skipped it.')
    return text
  }
}
