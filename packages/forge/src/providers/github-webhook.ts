/** GitHub's webhooks, and Gitea's, which follow them. */
import { header, isSigned } from '@dsh-errand/plugin-kit/http'
import { z } from 'zod'
import type { WebhookAction, WebhookDialect, WebhookEvent } from '../provider.ts'
import { change, issue, labelNames, login, maybe } from './shapes.ts'
import { repositoryOfEvent, text } from './shapes.ts'

const SIGNATURES = ['x-hub-signature-256', 'x-gitea-signature', 'x-forgejo-signature']

const hasSignature: WebhookDialect['verify'] = (headers, body, secret) =>
  isSigned(body, secret, header(headers, ...SIGNATURES))

/** Only someone who can write to the repository, or an app that they let in, can cause these. */
const BY_WRITERS =
  /^(?:ping|push|create|delete|release|(?:registry_)?package|deployment\w*|page_build|\w+_dispatch|status|check_\w+|workflow_(?:run|job))$/u

const ACTIONS: Record<string, WebhookAction> = {
  opened: 'opened',
  reopened: 'reopened',
  closed: 'closed',
  edited: 'edited',
  synchronize: 'pushed',
  synchronized: 'pushed',
}

const FAILED = /^(?:failure|error|timed_out|startup_failure)$/u

const run = maybe(
  z.object({
    head_sha: text,
    conclusion: text,
    head_repository: maybe(z.object({ full_name: z.string() })),
  }),
)

const delivered = z.object({
  action: maybe(z.string()),
  repository: repositoryOfEvent,
  sender: maybe(login),
  issue: maybe(issue),
  pull_request: maybe(change),
  comment: maybe(z.object({ body: text })),
  review: maybe(z.object({ body: text, content: text })),
  label: maybe(z.object({ name: z.string() })),
  changes: maybe(z.object({ added_labels: labelNames })),
  sha: maybe(z.string()),
  state: maybe(z.string()),
  context: maybe(z.string()),
  check_suite: run,
  workflow_run: run,
})

type Payload = z.output<typeof delivered>

function actionOf(event: string, { action = '', pull_request: pull }: Payload): WebhookAction {
  if (event === 'issue_comment') return action === 'created' ? 'commented' : 'other'
  if (event.startsWith('pull_request_'))
    return ['submitted', 'created', 'reviewed'].includes(action) ? 'reviewed' : 'other'
  if (event !== 'issues' && event !== 'pull_request') return 'other'
  return action === 'closed' && pull?.state === 'merged' ? 'merged' : (ACTIONS[action] ?? 'other')
}

function addedBy({ action, label, changes }: Payload, subject: unknown): WebhookEvent['added'] {
  if (action === 'labeled' && label) return [label.name]
  if (action !== 'label_updated') return []
  return changes?.added_labels ?? { at: Date.parse(Object(subject).updated_at) || Date.now() }
}

/** GitHub also reports each run and job of a suite, so only the suite's end counts. */
function failureIn(event: string, { check_suite: suite, action, sha, state, context }: Payload) {
  if (event === 'status' && sha && FAILED.test(state ?? ''))
    return { change: { commit: sha }, check: context }
  const hasFailed = event === 'check_suite' && action === 'completed'
  return (
    hasFailed && suite && FAILED.test(suite.conclusion) && { change: { commit: suite.head_sha } }
  )
}

const read: WebhookDialect['read'] = (event, payload) => {
  const raw = Object(payload)
  const body = delivered.parse({ ...raw })
  const { repository, comment, review } = body
  const from = body.workflow_run?.head_repository?.full_name ?? repository?.name
  const sender = BY_WRITERS.test(event) && from === repository?.name ? undefined : body.sender
  const failure = failureIn(event, body)
  if (failure) return { repository, action: 'checks-failed', ...failure }
  const isChange = Boolean(raw.issue?.pull_request)
  return {
    repository,
    sender: sender || undefined,
    action: actionOf(event, body),
    issue: isChange ? undefined : body.issue,
    change:
      body.pull_request ??
      (isChange && body.issue ? { ...body.issue, number: Number(body.issue.number) } : undefined),
    added: addedBy(body, raw.pull_request ?? raw.issue),
    text: comment?.body ?? (review && (review.body || review.content)),
  }
}

const isGitea = (headers: Parameters<WebhookDialect['event']>[0]) =>
  header(headers, 'x-gitea-event', 'x-forgejo-event')

export const githubWebhook: WebhookDialect = {
  // Gitea sends GitHub's headers too.
  event: (headers) => (isGitea(headers) ? undefined : header(headers, 'x-github-event')),
  verify: hasSignature,
  id: (headers) => header(headers, 'x-github-delivery', 'x-delivery-id'),
  read,
}

export const giteaWebhook: WebhookDialect = {
  event: isGitea,
  verify: hasSignature,
  id: (headers) => header(headers, 'x-gitea-delivery', 'x-forgejo-delivery', 'x-github-delivery'),
  read,
}
