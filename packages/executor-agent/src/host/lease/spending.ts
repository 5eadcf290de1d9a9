import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { background } from '@dsh-errand/plugin-kit/plugin'
import type { ModelUsage, RequestSize, Reservation, Turn } from '@dsh-errand/tasks'
import { PLUGIN } from '../../config.ts'
import { fromSessionEvent } from '../events.ts'
import { inputOf, tokensIn } from '../tokens.ts'
import { ModelCalls } from './model-calls.ts'
import type { Agent, Dispose, DshServices, RequestConfig } from '../types.ts'

/**
 * The output that a request first asks a budget for. With a model's whole limit, one request would
 * reserve most budgets for itself, and nothing could run beside it.
 */
const SHARE = 32_000
/** The same for a model whose limit DSH does not tell. A provider may refuse more than its limit. */
const SAFE_SHARE = 8192

/** For each agent, the limit that each of our caps replaced. */
const replaced = new WeakMap<Agent, Map<number | undefined, number | undefined>>()

/** A live agent starts each request from the last one, even once the task is over. */
function undoLater(agent: Agent, cap: number, limit: number | undefined): void {
  const known = replaced.get(agent)
  const limits = (known ?? new Map<number | undefined, number | undefined>()).set(cap, limit)
  if (known) return
  replaced.set(agent, limits)
  agent.ctx.on('agent/request', async (_at, next) => {
    const { maxTokens: last, ...config } = await next()
    const maxTokens = limits.has(last) ? limits.get(last) : last
    return { ...config, ...(maxTokens !== undefined && { maxTokens }) }
  })
}

export interface TokenLimits {
  /** What the task's own `maxTokens` still allows. */
  tokensLeft(): number
  /** A budget cannot allow a request, be it the agent's or a subagent's, so the task must fail. */
  onRefused(error: ErrandError): void
}

/** Keeps one agent's requests within the budgets above its task, and within the task's own limit. */
export class BudgetEnforcer {
  /** Whether its last reply was cut off by a cap of ours, rather than by the model's own limit. */
  wasCapped: boolean
  readonly #host: DshServices
  readonly #agent: Agent
  readonly #turn: Turn
  readonly #limits: TokenLimits
  #reservation: Reservation | undefined
  #cap = Infinity
  /** The model of the request under way. A budget prices even an estimate of its tokens by that. */
  #model: Pick<ModelUsage, 'provider' | 'model'> = {}
  /** The size of the messages that are on their way into the session. */
  #pendingTokens = 0
  #settling: Promise<unknown> = Promise.resolve()

  constructor(host: DshServices, agent: Agent, turn: Turn, limits: TokenLimits) {
    this.#host = host
    this.#agent = agent
    this.#turn = turn
    this.#limits = limits
    // The log does not say whose limit ended a reply from before a crash.
    this.wasCapped = turn.reason === 'recovered' && turn.task.parent !== null
  }

  /** Call it after the model has been overridden, so that it sees which model a request is for. */
  *watch(): Generator<Dispose> {
    const { on } = this.#agent.ctx
    yield on('agent/inbox/claimed', ({ message }) => {
      this.#pendingTokens += tokensIn(message.content)
    })
    const calls = new ModelCalls((call) => {
      const told = this.#host.parallel('errand/model-call', this.#turn, call)
      background(PLUGIN, 'a listener of errand/model-call', told)
    })
    yield on(
      'agent/request',
      async ({ signal }, next) => {
        const config = await this.#withinLimits(await next(), signal)
        calls.requested(config)
        return config
      },
      { prepend: true },
    )
    yield on('session/event', (_session, raw) => {
      const event = fromSessionEvent(raw, () => this.#input())
      calls.onEvent(event)
      if (event?.type === 'reply') this.#count(event.usage)
      if (event?.type === 'turn-end') this.#settle(0)
    })
    yield () => {
      this.#settle(0)
      return this.#settling
    }
  }

  async #withinLimits(config: RequestConfig, signal: AbortSignal): Promise<RequestConfig> {
    this.#settle(0)
    this.#cap = Infinity
    if (this.#turn.task.parent === null && this.#limits.tokensLeft() === Infinity) return config
    const limit = config.maxTokens ?? (await this.#limitOf(config))
    const firstTry = limit === undefined ? SAFE_SHARE : SHARE
    const share = this.wasCapped ? Number.MAX_SAFE_INTEGER : firstTry
    const left = Math.max(this.#limits.tokensLeft(), 1)
    const output = Math.min(limit ?? share, share, left)
    await this.#settling
    const { provider, model } = config
    this.#model = { provider, model }
    this.#reservation = await this.#reserve(
      { provider, model, input: this.#input(), output },
      signal,
    )
    if (!this.#reservation && left === Infinity) return config
    const cap = this.#reservation?.output ?? (limit === undefined ? output : left)
    if (cap >= (limit ?? SHARE)) return config
    this.#cap = cap
    undoLater(this.#agent, cap, config.maxTokens)
    return { ...config, maxTokens: cap }
  }

  async #reserve(size: RequestSize, signal: AbortSignal): Promise<Reservation | undefined> {
    try {
      return await this.#turn.budget.reserve(size, signal)
    } catch (error) {
      // DSH would make a model's error of it, which is retried, or tell only a subagent's parent.
      const code = codeOf(error)
      if (code === 'price-unknown') this.#limits.onRefused(new ErrandError(code, messageOf(error)))
      throw error
    }
  }

  /** A model that DSH cannot resolve is left for the request itself to fail on. */
  async #limitOf({ provider, model }: RequestConfig): Promise<number | undefined> {
    const info = await this.#host.llm.resolveModelInfo(provider, model).catch(() => undefined)
    return info?.defaultMaxTokens
  }

  /** The most that the next request's input should cost, which is with none of it in the cache. */
  #input(): number {
    return inputOf(this.#host, this.#agent) + this.#pendingTokens
  }

  #count(usage: ModelUsage): void {
    this.#pendingTokens = 0
    // Providers stop within a few tokens of a limit.
    this.wasCapped = usage.output >= this.#cap * 0.9
    this.#settle({ ...this.#model, ...usage })
  }

  #settle(tokens: number | ModelUsage): void {
    const settled = this.#reservation?.settle(tokens)
    this.#reservation = undefined
    if (!settled) return
    background(PLUGIN, 'charging a request to its budget', settled)
    this.#settling = Promise.allSettled([this.#settling, settled])
  }
}
