import { randomUUID } from 'node:crypto'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Outcome, Turn, Usage } from '@dsh-errand/tasks'
import type { Grant } from './access.ts'
import type { Checkpoint } from './checkpoint.ts'
import { failureOf, isBrokenCall } from './failure.ts'
import { Engagement } from './host/engagement.ts'
import { historyOf, type AgentEvent } from './host/events.ts'
import { keepsInstructions } from './host/fitting.ts'
import type { Guard } from './host/guard.ts'
import type { Agent, Block, Host } from './host/shapes.ts'
import { mayLeaveSandbox } from './host/unsandboxed.ts'
import type { Intake } from './intake.ts'
import { messageId } from './marks.ts'
import type { People } from './people.ts'
import { ProgressFeed } from './progress.ts'
import { CARRY_ON, CUT_OFF } from './prompt.ts'
import type { AgentSettings } from './settings.ts'
import type { Equipment } from './specialists.ts'
import type { Actions } from './tools/actions.ts'
import { BROKEN_CALL } from './tools/arguments.ts'
import { askTool } from './tools/ask.ts'
import type { SendFile } from './tools/send-file.ts'
import type { Tool } from './tools/tool.ts'
import { Transcript } from './transcript.ts'
import type { UsageMeter } from './usage-meter.ts'

/** All that is settled about a turn before it has an agent. */
export interface Plan extends Intake {
  turn: Turn<AgentSettings>
  grant: Grant
  checkpoint: Checkpoint
  people: People
  meter: UsageMeter
  /** The values of the known credentials. */
  secrets: string[]
  actions: Actions
  /** Those that do not end the agent's turn. */
  tools: Tool[]
  sendFile: SendFile
  /** Present for a specialist. */
  equipment: Pick<Equipment, 'review'> | undefined
}

/** How many tool calls that DSH dropped as unreadable a model is told of in one stage. */
const BROKEN_CALLS = 4

const spent = ({ input, output }: Usage) => input + output

/** Takes an agent from a brief or an answer to its result or its next question. */
export class Stage {
  readonly #plan: Plan
  readonly #agent: Agent
  readonly #mark: string
  readonly #transcript: Transcript
  readonly #engagement: Engagement
  readonly #feed: ProgressFeed
  /** Why the agent was stopped short, if this plugin stopped it. */
  #cutShort: ErrandError | undefined
  #brokenCalls = 0

  constructor(host: Host, agent: Agent, plan: Plan) {
    const { turn, grant, model, checkpoint, people, output } = plan
    this.#plan = plan
    this.#agent = agent
    this.#mark = messageId(grant.access, checkpoint.state.stage)
    this.#transcript = new Transcript(this.#mark)
    for (const event of historyOf(agent.session)) this.#transcript.apply(event)

    const concluding = [
      ...(plan.equipment ? [] : [askTool((question) => this.#conclude({ question }))]),
      ...(output ? [output.tool((data) => this.#conclude({ result: { data } }))] : []),
    ]
    this.#feed = new ProgressFeed(
      turn,
      concluding.map((tool) => tool.name),
      plan.secrets,
    )
    this.#engagement = new Engagement(host, agent, {
      turn,
      grant,
      model,
      tools: [...concluding, ...plan.tools],
      sendFile: plan.sendFile,
      transcript: this.#transcript,
      onEvent: (event, from) => this.#hear(event, from),
      beforeStep: (step) => this.#beforeStep(step),
      tokensLeft: () => (turn.settings.maxTokens ?? Infinity) - this.#used(),
      onRefused: (error) => this.#stop(error),
      approve: async (request) =>
        (await people.approve(request, this.#feed.argumentsOf(request.callId ?? ''))) &&
        mayLeaveSandbox(host, turn),
      ask: (question) => people.askInPlace(question),
    })
  }

  /** Gives undefined when the agent was disposed of under it, and the stage must be taken up again. */
  async run(guard: Guard): Promise<Outcome | undefined> {
    await this.#plan.meter.catchUp(this.#transcript.usages)
    return guard.during(this.#agent, this.#engagement, async () => {
      await this.#open()
      return this.#finish()
    })
  }

  /** Sends what the session lacks: the message, a request to carry on, or nothing. */
  async #open(): Promise<void> {
    const { turn, grant, checkpoint, actions, output } = this.#plan
    const { delivered, end } = this.#transcript
    this.#checkLimits()
    if (checkpoint.concluded || this.#cutShort) return
    // An agent that is free to move goes on from where its own task took it.
    const continues = delivered || turn.reply !== undefined
    if (!continues || grant.access !== 'full') await this.#engagement.enterDirectory()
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
    await this.#engagement.exchange(this.#mark, [textBlock(paragraphs), ...message.images])
  }

  async #finish(): Promise<Outcome | undefined> {
    const { checkpoint, people, output } = this.#plan
    const { question, result } = checkpoint.state
    const { answer, end } = this.#transcript
    if (this.#cutShort) return failed(this.#cutShort, answer)
    if (result) return { status: 'completed', output: result.data }
    if (question) return people.ask(question, checkpoint)
    if (end?.kind === 'max-tokens' && this.#engagement.spending.wasCapped) {
      return this.#correct(CUT_OFF)
    }
    if (isBrokenCall(end) && this.#brokenCalls++ < BROKEN_CALLS) {
      return this.#correct(output?.reject(BROKEN_CALL) ?? BROKEN_CALL)
    }
    if (end?.kind !== 'completed') {
      const lost = this.#engagement.lost || end?.reason?.kind === 'disposed'
      return lost ? undefined : failed(failureOf(end), end?.kind === 'max-tokens' ? answer : '')
    }
    if (this.#engagement.lost && checkpoint.state.delegated) return undefined
    const objection = await this.#plan.equipment?.review?.()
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
    if (!this.#cutShort) await this.#say([correction])
    return this.#finish()
  }

  #say(paragraphs: string[]): Promise<void> {
    return this.#engagement.exchange(`${this.#mark}-${randomUUID()}`, [textBlock(paragraphs)])
  }

  async #conclude(conclusion: Pick<Checkpoint['state'], 'question' | 'result'>): Promise<void> {
    const { checkpoint } = this.#plan
    if (checkpoint.concluded) throw new Error('You have already asked or given your result.')
    if (this.#engagement.delegating) {
      throw new Error(
        'A subagent is still at work. End your turn, and call this once it has answered.',
      )
    }
    await checkpoint.save(conclusion)
  }

  async #beforeStep(step: number): Promise<void> {
    const { checkpoint } = this.#plan
    if (this.#engagement.delegating && !checkpoint.state.delegated) {
      await checkpoint.save({ delegated: true })
    }
    if (step > 1 && checkpoint.state.following?.length) {
      await this.#engagement.flush()
      await checkpoint.save({ following: [] })
    }
  }

  #hear(event: AgentEvent, from: 'agent' | 'subagent'): void {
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
    if (this.#cutShort) return
    const { turn, output } = this.#plan
    const { maxTokens = Infinity } = turn.settings
    const used = this.#used()
    const over = `The task used ${used} tokens, and its limit (maxTokens) is ${maxTokens}. Ask for less, or raise the limit.`
    const failure = used > maxTokens ? new ErrandError('token-limit', over) : output?.failure
    if (failure) this.#stop(failure)
  }

  #stop(failure: ErrandError): void {
    this.#cutShort ??= failure
    // DSH is in the middle of writing to the session's log, which cancelling writes to as well.
    queueMicrotask(() => this.#engagement.stop())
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
