import { randomUUID } from 'node:crypto'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Outcome, Turn, Usage } from '@dsh-errand/tasks'
import type { Grant } from '../access/levels.ts'
import type { Checkpoint } from './checkpoint.ts'
import { failureOf, isBrokenCall } from './failure.ts'
import { AgentLease } from '../host/lease/lease.ts'
import { historyOf, type AgentEvent } from '../host/events.ts'
import { keepsInstructions } from '../host/lease/setup.ts'
import type { AccessGuard } from '../host/guard/guard.ts'
import type { Agent, Block, DshServices } from '../host/types.ts'
import { mayLeaveSandbox } from '../host/unsandboxed.ts'
import type { ResolvedInput } from '../input/resolve.ts'
import { messageId } from '../sessions/ids.ts'
import type { Questions } from './questions.ts'
import { ProgressFeed } from './progress.ts'
import { CARRY_ON, CUT_OFF } from '../input/prompt.ts'
import type { AgentSettings } from '../settings.ts'
import type { SpecialistSetup } from '../specialists.ts'
import type { ActionTools } from '../tools/actions.ts'
import { askTool } from '../tools/ask.ts'
import type { SendFile } from '../tools/send-file.ts'
import { BROKEN_CALL, type TurnTool } from '../tools/tool.ts'
import { Transcript } from './transcript.ts'
import type { UsageMeter } from './usage-meter.ts'

/** All that is settled about a turn before it has an agent. */
export interface TurnPlan extends ResolvedInput {
  turn: Turn<AgentSettings>
  grant: Grant
  checkpoint: Checkpoint
  questions: Questions
  meter: UsageMeter
  /** The values of the known credentials. */
  secrets: string[]
  actions: ActionTools
  /** Those that do not end the agent's turn. */
  tools: TurnTool[]
  sendFile: SendFile
  /** Present for a specialist. */
  specialist: Pick<SpecialistSetup, 'review'> | undefined
}

/** How many tool calls that DSH dropped as unreadable a model is told of in one exchange. */
const BROKEN_CALLS = 4

const spent = ({ input, output }: Usage) => input + output

/** Takes an agent from a brief or an answer to its result or its next question. */
export class AgentExchange {
  readonly #plan: TurnPlan
  readonly #agent: Agent
  readonly #messageId: string
  readonly #transcript: Transcript
  readonly #lease: AgentLease
  readonly #feed: ProgressFeed
  /** Why the agent was stopped short, if this plugin stopped it. */
  #stoppedBy: ErrandError | undefined
  #brokenCalls = 0

  constructor(host: DshServices, agent: Agent, plan: TurnPlan) {
    const { turn, grant, model, checkpoint, questions, output } = plan
    this.#plan = plan
    this.#agent = agent
    this.#messageId = messageId(grant.access, checkpoint.state.stage)
    this.#transcript = new Transcript(this.#messageId)
    for (const event of historyOf(agent.session)) this.#transcript.apply(event)

    const concluding = [
      ...(plan.specialist ? [] : [askTool((question) => this.#conclude({ question }))]),
      ...(output ? [output.tool((data) => this.#conclude({ result: { data } }))] : []),
    ]
    this.#feed = new ProgressFeed(
      turn,
      concluding.map((tool) => tool.name),
      plan.secrets,
    )
    this.#lease = new AgentLease(host, agent, {
      turn,
      grant,
      model,
      tools: [...concluding, ...plan.tools],
      sendFile: plan.sendFile,
      transcript: this.#transcript,
      onEvent: (event, from) => this.#onEvent(event, from),
      beforeStep: (step) => this.#beforeStep(step),
      tokensLeft: () => (turn.settings.maxTokens ?? Infinity) - this.#used(),
      onRefused: (error) => this.#stop(error),
      approve: async (request) =>
        (await questions.approve(request, this.#feed.argumentsOf(request.callId ?? ''))) &&
        mayLeaveSandbox(host, turn),
      ask: (question) => questions.askInPlace(question),
    })
  }

  /** Gives undefined when the agent was disposed of under it, and the exchange must be taken up again. */
  async run(guard: AccessGuard): Promise<Outcome | undefined> {
    await this.#plan.meter.catchUp(this.#transcript.usages)
    return guard.during(this.#agent, this.#lease, async () => {
      await this.#open()
      return this.#finish()
    })
  }

  /** Sends what the session lacks: the message, a request to carry on, or nothing. */
  async #open(): Promise<void> {
    const { turn, grant, checkpoint, actions, output } = this.#plan
    const { delivered, end } = this.#transcript
    this.#checkLimits()
    if (checkpoint.concluded || this.#stoppedBy) return
    // An agent that is free to move goes on from where its own task took it.
    const continues = delivered || turn.reply !== undefined
    if (!continues || grant.access !== 'full') await this.#lease.enterDirectory()
    if (delivered) {
      const finished = end?.kind === 'completed' && !checkpoint.state.delegated
      if (finished || end?.kind === 'max-tokens') return
      return this.#say([CARRY_ON, ...(await actions.recover())])
    }
    const message = await this.#plan.message()
    for (const text of message.notices) turn.emit({ type: 'status', text })
    const { instructions } = turn.settings
    const dropped = instructions && !(await keepsInstructions(this.#agent)) ? [instructions] : []
    const paragraphs = [...dropped, ...message.paragraphs, ...(output ? [output.request] : [])]
    await this.#lease.send(this.#messageId, [textBlock(paragraphs), ...message.images])
  }

  async #finish(): Promise<Outcome | undefined> {
    const { checkpoint, questions, output, secrets } = this.#plan
    const { question, result } = checkpoint.state
    const { answer, end } = this.#transcript
    if (this.#stoppedBy) return failed(this.#stoppedBy, answer)
    if (result) return { status: 'completed', output: result.data }
    if (question) return questions.ask(question, checkpoint)
    if (end?.kind === 'max-tokens' && this.#lease.spending.wasCapped) {
      return this.#correct(CUT_OFF)
    }
    if (isBrokenCall(end) && this.#brokenCalls++ < BROKEN_CALLS) {
      return this.#correct(output?.reject(BROKEN_CALL) ?? BROKEN_CALL)
    }
    if (end?.kind !== 'completed') {
      const lost = this.#lease.lost || end?.reason?.kind === 'disposed'
      if (lost) return undefined
      return failed(failureOf(end, secrets), end?.kind === 'max-tokens' ? answer : '')
    }
    if (this.#lease.lost && checkpoint.state.delegated) return undefined
    const objection = await this.#plan.specialist?.review?.()
    if (objection !== undefined) {
      await this.#say([objection])
      return this.#finish()
    }
    if (output === undefined) {
      if (answer.trim()) return { status: 'completed', output: answer }
      return failed(
        new ErrandError('empty-answer', 'The model gave no answer.', { retryable: true }),
      )
    }
    const read = output.fromText(answer)
    if ('data' in read) return { status: 'completed', output: read.data }
    return this.#correct(read.correction)
  }

  async #correct(correction: string): Promise<Outcome | undefined> {
    this.#checkLimits()
    if (!this.#stoppedBy) await this.#say([correction])
    return this.#finish()
  }

  #say(paragraphs: string[]): Promise<void> {
    return this.#lease.send(`${this.#messageId}-${randomUUID()}`, [textBlock(paragraphs)])
  }

  async #conclude(conclusion: Pick<Checkpoint['state'], 'question' | 'result'>): Promise<void> {
    const { checkpoint } = this.#plan
    if (checkpoint.concluded) throw new Error('You have already asked or given your result.')
    if (this.#lease.delegating) {
      throw new Error(
        'A subagent is still at work. End your turn, and call this once it has answered.',
      )
    }
    await checkpoint.save(conclusion)
  }

  async #beforeStep(step: number): Promise<void> {
    const { checkpoint } = this.#plan
    if (this.#lease.delegating && !checkpoint.state.delegated) {
      await checkpoint.save({ delegated: true })
    }
    if (step > 1 && checkpoint.state.following?.length) {
      await this.#lease.flush()
      await checkpoint.save({ following: [] })
    }
  }

  #onEvent(event: AgentEvent, from: 'agent' | 'subagent'): void {
    this.#feed.take(event, from)
    if (event.type === 'reply') this.#plan.meter.add(event.usage, from)
    if (event.type === 'reply' || event.type === 'tool-result') this.#checkLimits()
  }

  #used(): number {
    const { turn, actions, meter } = this.#plan
    const usages = [turn.task.usage, ...actions.usage]
    return usages.reduce((sum, usage) => sum + spent(usage), meter.tokens)
  }

  #checkLimits(): void {
    if (this.#stoppedBy) return
    const { turn, output } = this.#plan
    const { maxTokens = Infinity } = turn.settings
    const used = this.#used()
    const over = `The task used ${used} tokens, and its limit (maxTokens) is ${maxTokens}. Ask for less, or raise the limit.`
    const failure = used > maxTokens ? new ErrandError('token-limit', over) : output?.failure
    if (failure) this.#stop(failure)
  }

  #stop(failure: ErrandError): void {
    this.#stoppedBy ??= failure
    // DSH is in the middle of writing to the session's log, which cancelling writes to as well.
    queueMicrotask(() => this.#lease.stop())
  }
}

function textBlock(paragraphs: string[]): Block {
  return { type: 'text', text: paragraphs.join('\n\n') }
}

function failed(error: ErrandError, partial = ''): Outcome {
  const { code, message, retryable, retryAfterMs } = error
  return {
    status: 'failed',
    error: { code, message, retryable, retryAfterMs },
    ...(partial && { output: partial }),
  }
}
