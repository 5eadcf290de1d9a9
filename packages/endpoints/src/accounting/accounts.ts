import { peerOf } from '@dsh-errand/owners'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Answered, Ended, FeedEntry, Following, Handled, Tasks } from '@dsh-errand/tasks'
import { isInbound, type Caller } from '../gate/caller.ts'
import { tooMany } from '../gate/gate.ts'
import { REJECTED } from '../view/messages.ts'
import { entryFor, type Audit, type AuditEntry } from './audit.ts'
import type { Counters } from './counters.ts'

type DaysTokens = { day: number; tokens: number }

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By owner: its tokens in the last UTC day that it used any, and in those used before. */
    'a2a-tokens': DaysTokens & { earlier?: DaysTokens[] }
    /** The owners who have had a task rejected. */
    'a2a-rejections': object
  }
}

const TOKENS = recordsIn('a2a-tokens')
const REJECTIONS = recordsIn('a2a-rejections')

const DAY = 86_400_000
/** A clock that was wrong comes back to a day that it had left. */
const KEPT_DAYS = 7

const dayOf = (time: number) => Math.floor(time / DAY)
const tokensOf = ({ usage }: Ended) => usage.input + usage.output + usage.cached

const tokensOn = (days: DaysTokens[], day: number) =>
  days.find((one) => one.day === day)?.tokens ?? 0

function endingOf(entry: FeedEntry & Ended): AuditEntry {
  const { state, task, owner, errorCode } = entry
  return entryFor(entry, {
    kind: `task.${state}`,
    ...peerOf(owner),
    task,
    detail: errorCode ?? undefined,
  })
}

/** Follows the feed, for the audit log, the counters and what each peer has used. */
export class PeerAccounts {
  readonly #store: Store
  readonly #tasks: Tasks
  readonly #audit: Audit
  readonly #counters: Counters
  readonly #rejected = new Set<string>()
  #following: Following | undefined

  constructor(parts: { store: Store; tasks: Tasks; audit: Audit; counters: Counters }) {
    this.#store = parts.store
    this.#tasks = parts.tasks
    this.#audit = parts.audit
    this.#counters = parts.counters
  }

  /** Gives the way to stop. */
  start(): () => Promise<void> {
    const handle = (entries: FeedEntry[]) => this.#handle(entries)
    const following = this.#tasks.follow({ name: 'a2a-server/accounts', from: 'oldest', handle })
    this.#following = following
    return () => following.stop()
  }

  /** Whoever reads the audit log or the counters waits for this first. */
  async catchUp(): Promise<void> {
    await this.#following?.catchUp()
  }

  async checkTokens({ owner, limits: { tokensPerDay } }: Caller): Promise<void> {
    await this.catchUp()
    if (tokensOn(await this.#daysOf(owner), dayOf(Date.now())) < tokensPerDay) return
    throw tooMany(`The limit is ${tokensPerDay} tokens a day.`, DAY - (Date.now() % DAY))
  }

  /** The store counts a rejected task as failed, so only such an owner's lists need sorting out. */
  async hasRejections(owner: string): Promise<boolean> {
    if (this.#rejected.has(owner)) return true
    await this.catchUp()
    if (await REJECTIONS.get(this.#store, owner)) this.#rejected.add(owner)
    return this.#rejected.has(owner)
  }

  async #handle(entries: FeedEntry[]): Promise<Handled> {
    const ended = entries.filter((entry) => entry.type === 'ended').filter(isInbound)
    const answered = entries.filter((entry) => entry.type === 'answered')
    const answers = await Promise.all(answered.map((entry) => this.#answerOf(entry)))
    const audited = this.#audit.fromFeed(ended.map(endingOf), answers.flat())
    const changes = [...audited]
    for (const [owner, own] of Map.groupBy(ended, (entry) => entry.owner)) {
      changes.push(...(await this.#spent(owner, own)))
      if (own.some(({ errorCode }) => errorCode === REJECTED))
        changes.push(REJECTIONS.put(owner, {}))
    }
    const committed = () => {
      this.#audit.written(audited)
      ended.forEach((entry) => this.#count(entry))
    }
    return { changes, committed }
  }

  /** A peer's own answer has its entry already, with its address. */
  async #answerOf(entry: FeedEntry & Answered): Promise<AuditEntry[]> {
    const { answered, by, root: task } = entry
    if (!answered || by?.via === 'a2a') return []
    const root = await this.#tasks.get(task)
    const isOfPeer = root !== undefined && isInbound(root)
    // `errand mcp` answers by MCP too, but only for the operator's tasks.
    if (isOfPeer && by?.via === 'mcp') return []
    const whose = isOfPeer ? peerOf(root.owner) : {}
    return [entryFor(entry, { kind: 'task.answered', ...whose, task, by: by ?? undefined })]
  }

  /** Only this follower writes the record, so the condition on its position guards that too. */
  async #spent(owner: string, ended: (FeedEntry & Ended)[]): Promise<RecordChange[]> {
    const spending = ended.filter((entry) => tokensOf(entry) > 0)
    if (spending.length === 0) return []
    let days = await this.#daysOf(owner)
    for (const entry of spending) {
      const day = dayOf(entry.at)
      const tokens = tokensOn(days, day) + tokensOf(entry)
      days = [{ day, tokens }, ...days.filter((other) => other.day !== day)]
    }
    const [last, ...earlier] = days.slice(0, KEPT_DAYS)
    return last ? [TOKENS.put(owner, { ...last, earlier })] : []
  }

  /** The day that was used last comes first. */
  async #daysOf(owner: string): Promise<DaysTokens[]> {
    const record = await TOKENS.get(this.#store, owner)
    if (!record) return []
    const { earlier = [], ...last } = record.value
    return [last, ...earlier]
  }

  #count(entry: Ended): void {
    const counters = this.#counters
    const endpoint = peerOf(entry.owner)?.endpoint ?? ''
    counters.add('tasks_ended', { endpoint, state: entry.state })
    counters.add('task_seconds', { endpoint }, entry.activeMs / 1000)
    counters.longestTaskMs = Math.max(counters.longestTaskMs, entry.activeMs)
    if (tokensOf(entry) === 0) return
    for (const [kind, amount] of Object.entries(entry.usage))
      counters.add('tokens', { endpoint, kind }, amount)
  }
}
