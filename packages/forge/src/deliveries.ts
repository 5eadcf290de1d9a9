/** What a webhook's delivery means, whichever forge sent it. */
import { hash } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { ErrandError, type Json } from '@dsh-errand/plugin-kit'
import type { ForgeDeps } from './deps.ts'
import { locationsIn, nameOn, type RepositoryLocation } from './git/remotes.ts'
import type { Change, Repository, IssueOrChange, WebhookDialect, WebhookEvent } from './provider.ts'
import { acts } from './records.ts'
import type { DeliveryContext, ForgeDelivery } from './service.ts'
import { commandIn, markerOf, sameName } from './text/markers.ts'

const TIMEOUT_MS = 30_000
/** One change of labels may take this long, and the forge gives times in whole seconds. */
const LABELING_MS = 2000
const KEPT_LABEL_EVENTS = 1000

type Described = ReturnType<ForgeDelivery['describe']>

/** The repository that a delivery is about, on one of the forges. */
type DeliveryRepository = {
  location: RepositoryLocation
  repository: Repository
  signal: AbortSignal
}

function topicOf({ issue, change }: WebhookEvent): IssueOrChange | undefined {
  if (issue) return { type: 'issue', number: issue.number }
  return change?.number === undefined ? undefined : { type: 'change', number: change.number }
}

/** `issue.opened`, and so on. An issue can be opened and labeled at once. */
function namesOf({ issue, change, action, added = [] }: WebhookEvent): string[] {
  if (!issue && !change) return []
  const isLabeled = !Array.isArray(added) || added.length > 0
  return [action, ...(isLabeled ? ['labeled'] : [])].map(
    (name) => `${issue ? 'issue' : 'change'}.${name}`,
  )
}

/** A comment's payload has only part of its pull request, and a check's only the commit. */
async function wholeChange(part: Partial<Change>, repository: Repository | undefined) {
  if (part.branch || !repository) return part.number === undefined ? undefined : part
  if (part.number !== undefined) return repository.change(part.number)
  return (await repository.openChanges()).find(({ commit }) => commit === part.commit)
}

export class DeliveryReader {
  readonly #deps: ForgeDeps
  readonly #onAnswer: (change: number | undefined) => void
  /** For each event of a label that a schedule has heard of, the delivery that told it. */
  readonly #labelEvents = new Map<string, string>()

  constructor(deps: ForgeDeps, onAnswer: (change: number | undefined) => void) {
    this.#deps = deps
    this.#onAnswer = onAnswer
  }

  open(headers: IncomingHttpHeaders, body: Buffer): ForgeDelivery | undefined {
    for (const { webhook: dialect } of this.#deps.registry.providers.values()) {
      const event = dialect.event(headers)
      if (event === undefined) continue
      return {
        event,
        id: dialect.id(headers, body),
        verify: (secret) => dialect.verify(headers, body, secret),
        describe: (payload, context) => this.#describe(dialect, event, payload, context),
      }
    }
    return undefined
  }

  async #describe(
    dialect: WebhookDialect,
    name: string,
    raw: Json,
    context: DeliveryContext,
  ): Described {
    await this.#deps.ready
    const event = dialect.read(name, raw)
    const { text, sender } = event
    const isAnswer = text !== undefined && commandIn(text) !== undefined
    if (isAnswer) this.#onAnswer(event.change?.number)
    if (isAnswer || (text && markerOf(text))) return { ignored: 'own' }
    if (!context.wants([name, ...namesOf(event)])) return { ignored: 'event' }
    const source = await this.#sourceOf(dialect, event, context)
    if (source === 'elsewhere') return { ignored: 'repository' }

    const all = await this.#added(event, source, context.schedule, raw)
    const added = source ? await this.#byOthers(all, event, source) : all
    const action = all.length > 0 && event.action === 'other' ? 'labeled' : event.action
    const isOwn = action === 'labeled' ? added.length === 0 : await this.#isOwn(event, source)
    if (isOwn) return { ignored: 'own' }
    const change = event.change && (await wholeChange(event.change, source?.repository))
    if (!context.wants([name, ...namesOf({ ...event, action, added, change })]))
      return { ignored: 'event' }

    const fields = {
      action,
      repository: event.repository?.name ?? null,
      sender: sender ?? null,
      added,
      comment: text === undefined ? null : { author: sender ?? null, body: text },
    }
    // Whoever opens a pull request from a fork can make its checks fail.
    const cause = sender ?? (change?.fork ? change.author : undefined) ?? null
    const secretKeys = dialect.secretKeys?.filter((key) => key in Object(raw)) ?? []
    const kept = Object.entries(raw ?? {}).filter(([key]) => !secretKeys.includes(key))
    return {
      payload: secretKeys.length > 0 ? Object.fromEntries(kept) : raw,
      issue: event.issue ? { ...event.issue, ...fields } : null,
      change: change ? { ...change, ...fields } : null,
      sender: cause,
      async senderCanWrite() {
        if (!cause) return cause === null
        if (source) return source.repository.canWrite(cause)
        if (sameName(event.repository?.name.split('/')[0] ?? '', cause)) return true
        const message = `Nothing says whether ${cause} can write to the repository. Add its forge to the row errand-forge, or set the webhook's "from".`
        throw new ErrandError('sender-unknown', message)
      },
    }
  }

  /** An organization's webhook tells of all its repositories, and each numbers its own issues. */
  async #sourceOf(dialect: WebhookDialect, event: WebhookEvent, context: DeliveryContext) {
    if (!event.repository) return undefined
    const { name, url } = event.repository
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    const all = await this.#deps.registry.forges()
    const forges = all.filter(({ provider }) => provider.webhook === dialect)
    const remotes = await locationsIn(context.cwd, forges, signal)
    const allowed =
      context.repositories ?? (topicOf(event) || event.change ? remotes.map((it) => it.name) : [])
    if (allowed.length > 0 && !allowed.some((other) => sameName(other, name))) return 'elsewhere'
    // A forge behind a proxy may know itself by another address than ours for it.
    const forge =
      forges.find((it) => nameOn(it, url)) ?? remotes.find((it) => sameName(it.name, name))?.forge
    return (
      forge && {
        location: { forge, name },
        repository: await forge.repository(name, signal),
        signal,
      }
    )
  }

  async #added(
    event: WebhookEvent,
    source: DeliveryRepository | undefined,
    schedule: string,
    raw: Json,
  ) {
    const { added = [], sender = '' } = event
    if (Array.isArray(added)) return added
    const topic = topicOf(event)
    if (!topic || !source?.repository.labelHistory) return []
    const { labels = [] } = event.issue ?? event.change ?? {}
    const delivery = hash('sha256', JSON.stringify(raw))
    const since = added.at - LABELING_MS
    const found = new Set<string>()
    for (const { id, label, by, at } of await source.repository.labelHistory(topic, since)) {
      if (at < since || at > added.at || !sameName(by, sender) || !labels.includes(label)) continue
      const key = `${schedule} ${source.location.forge.name} ${id}`
      if (!this.#labelEvents.has(key)) this.#labelEvents.set(key, delivery)
      if (this.#labelEvents.get(key) === delivery) found.add(label)
    }
    for (const key of this.#labelEvents.keys())
      if (this.#labelEvents.size > KEPT_LABEL_EVENTS) this.#labelEvents.delete(key)
    return [...found]
  }

  /** The token may be the operator's own, so the account alone does not say who acted. */
  async #hasDone(act: string, { sender }: WebhookEvent, { location, signal }: DeliveryRepository) {
    if (!(await this.#deps.records.hasActed(location, act))) return false
    return sender === undefined || ((await location.forge.isAccount(sender, signal)) ?? true)
  }

  async #byOthers(
    labels: string[],
    event: WebhookEvent,
    source: DeliveryRepository,
  ): Promise<string[]> {
    const topic = topicOf(event)
    const others: string[] = []
    for (const label of labels)
      if (!topic || !(await this.#hasDone(acts.label(topic, label), event, source)))
        others.push(label)
    return others
  }

  /** For what has no text, and so no marker. */
  async #isOwn(event: WebhookEvent, source: DeliveryRepository | undefined): Promise<boolean> {
    const { action, text, check, change: { number, commit } = {} } = event
    if (!source) return false
    if (check && commit) return this.#hasDone(acts.status(commit, check), event, source)
    const isBare = action === 'reviewed' && !text && number !== undefined
    return isBare && this.#hasDone(acts.review(number), event, source)
  }
}
