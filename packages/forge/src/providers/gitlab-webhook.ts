import { createHmac, hash } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { header, isSameSecret } from '@dsh-errand/plugin-kit/http'
import { z } from 'zod'
import type { Change, WebhookAction, WebhookDialect, WebhookEvent } from '../provider.ts'
import { maybe, text } from './shapes.ts'
import { draftTitles } from './draft-titles.ts'

/** How old a signed delivery may be. GitLab signs each try afresh. */
const SIGNATURE_MS = 5 * 60_000

/** The events that someone who cannot write to the project is able to cause. */
const BY_ANYONE = /^(?:issue|work_item|merge_request|note|emoji|wiki_page|milestone)$/u

const ACTIONS: Record<string, WebhookAction> = {
  open: 'opened',
  reopen: 'reopened',
  close: 'closed',
  merge: 'merged',
  approval: 'reviewed',
  approved: 'reviewed',
}

export const titles = draftTitles(/^(?:draft:|\[draft\]|\(draft\))\s*/iu, 'Draft:')

export const stateOf = (state: string): Change['state'] =>
  state === 'merged' || state === 'closed' ? state : 'open'

const labels = maybe(
  z.array(z.object({ title: z.string() })).transform((all) => all.map(({ title }) => title)),
)

const subject = z.object({
  iid: z.number(),
  url: text,
  title: text,
  description: text,
  state: text,
  author_id: maybe(z.number()),
  labels,
  draft: maybe(z.boolean()),
  source_branch: text,
  target_branch: text,
  source_project_id: maybe(z.number()),
  target_project_id: maybe(z.number()),
  last_commit: maybe(z.object({ id: z.string() })),
})

const delivered = z.object({
  object_kind: maybe(z.string()),
  user: maybe(z.object({ id: maybe(z.number()), username: z.string() })),
  project: maybe(z.object({ path_with_namespace: z.string(), web_url: text })),
  labels,
  changes: maybe(z.object({ labels: maybe(z.object({ previous: labels, current: labels })) })),
  issue: maybe(subject),
  merge_request: maybe(subject),
})

const word = z.string().catch('')

/** A key has another type in each kind of event: `source` is a word for a pipeline, and else a project. */
const attributes = z.object({
  action: word,
  oldrev: word,
  note: maybe(z.string()),
  type: word,
  system: maybe(z.boolean()),
  status: word,
  source: word,
  sha: word,
})

type Payload = z.output<typeof delivered>

/** A payload has only the id of the author, and the login of the sender. */
function toIssue(it: z.output<typeof subject>, { user, labels: all }: Payload) {
  const author = user && user.id !== undefined && user.id === it.author_id ? user.username : ''
  const { iid: number, url, title, description: body } = it
  const state = it.state === 'closed' ? ('closed' as const) : ('open' as const)
  return { number, url, title, body, state, author, labels: all ?? it.labels ?? [] }
}

const toChange = (it: z.output<typeof subject>, body: Payload): Partial<Change> => ({
  ...toIssue(it, body),
  title: titles.plain(it.title, it.draft ?? false),
  state: stateOf(it.state),
  draft: it.draft ?? false,
  branch: it.source_branch,
  base: it.target_branch,
  commit: it.last_commit?.id,
  fork: it.source_project_id !== it.target_project_id,
})

function actionOf(kind: string, it: z.output<typeof attributes>, hasLabelChange: boolean) {
  if (kind === 'note' && (it.system || it.action === 'update')) return 'other'
  if (kind === 'note') return it.type === 'DiffNote' ? 'reviewed' : 'commented'
  if (it.action !== 'update') return ACTIONS[it.action] ?? 'other'
  if (it.oldrev) return 'pushed'
  return hasLabelChange ? 'other' : 'edited'
}

function read(_event: string, payload: unknown): WebhookEvent {
  const raw = Object(payload)
  const body = delivered.parse({ ...raw })
  const { object_kind: kind = '', project, changes } = body
  const it = attributes.parse({ ...raw.object_attributes })
  const own = subject.safeParse(raw.object_attributes).data
  const repository = project && { name: project.path_with_namespace, url: project.web_url }
  if (kind === 'pipeline' && it.status === 'failed' && it.source !== 'parent_pipeline') {
    const number = body.merge_request?.iid
    return { repository, action: 'checks-failed', change: number ? { number } : { commit: it.sha } }
  }
  if (!BY_ANYONE.test(kind)) return { repository, action: 'other' }
  const issue = kind === 'issue' || kind === 'work_item' ? own : body.issue
  const change = kind === 'merge_request' ? own : body.merge_request
  const { previous = [], current = it.action === 'open' ? body.labels : [] } = changes?.labels ?? {}
  return {
    repository,
    sender: body.user?.username ?? '',
    action: actionOf(kind, it, changes?.labels !== undefined),
    issue: issue && toIssue(issue, body),
    change: change && toChange(change, body),
    added: /^(?:open|update)$/u.test(it.action)
      ? current?.filter((one) => !previous.includes(one))
      : [],
    text: it.note,
  }
}

/** A signing token is used as Standard Webhooks describes. */
function isSigned(headers: IncomingHttpHeaders, body: Buffer, secret: string): boolean {
  const [id, timestamp] = [header(headers, 'webhook-id'), header(headers, 'webhook-timestamp')]
  if (
    !secret.startsWith('whsec_') ||
    !(Math.abs(Date.now() - Number(timestamp) * 1000) < SIGNATURE_MS)
  )
    return false
  const key = Buffer.from(secret.slice('whsec_'.length), 'base64')
  const expected = createHmac('sha256', key)
    .update(`${id}.${timestamp}.`)
    .update(body)
    .digest('base64')
  const given = header(headers, 'webhook-signature') ?? ''
  return given.split(' ').some((signature) => isSameSecret(signature, `v1,${expected}`))
}

export const gitlabWebhook: WebhookDialect = {
  event: (headers) => header(headers, 'x-gitlab-event'),
  verify: (headers, body, secret) =>
    isSameSecret(header(headers, 'x-gitlab-token') ?? '', secret) ||
    isSigned(headers, body, secret),
  // Before 17.4 there is only an id that an event shares with those that it has led to.
  id: (headers, body) =>
    header(headers, 'idempotency-key', 'webhook-id') ??
    hash(
      'sha256',
      Buffer.concat([Buffer.from(header(headers, 'x-gitlab-event-uuid') ?? ''), body]),
    ),
  read,
}
