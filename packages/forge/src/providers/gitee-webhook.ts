import { createHmac, hash } from 'node:crypto'
import { unescape } from 'node:querystring'
import { header, isSameSecret } from '@dsh-errand/plugin-kit/http'
import { z } from 'zod'
import type { WebhookAction, WebhookDialect } from '../provider.ts'
import { change, issue, login, maybe } from './shapes.ts'
import { repositoryOfEvent, text } from './shapes.ts'

/** Gitee's own bound on the age of a signature. */
const SIGNATURE_MS = 60 * 60_000

const ACTIONS: Record<string, WebhookAction> = {
  open: 'opened',
  reopen: 'reopened',
  close: 'closed',
  merge: 'merged',
  approved: 'reviewed',
  update: 'edited',
}

const delivered = z.object({
  action: maybe(z.string()),
  action_desc: maybe(z.string()),
  repository: repositoryOfEvent,
  sender: maybe(login),
  issue: maybe(issue),
  pull_request: maybe(change),
  comment: maybe(z.object({ body: text, user: login, position: z.unknown().optional() })),
})

function actionOf(event: string, body: z.output<typeof delivered>): WebhookAction {
  const { action = '', action_desc: detail, comment } = body
  if (event === 'Note Hook' && action !== 'comment') return 'other'
  if (event === 'Note Hook') return comment?.position ? 'reviewed' : 'commented'
  if (action === 'state_change') return body.issue?.state === 'closed' ? 'closed' : 'other'
  if (detail === 'source_branch_changed') return 'pushed'
  return detail === 'update_label' ? 'other' : (ACTIONS[action] ?? 'other')
}

export const giteeWebhook: WebhookDialect = {
  event: (headers) => header(headers, 'x-gitee-event'),
  /** The token is the password, or a signature of the time alone, with or without URL encoding. */
  verify(headers, _body, secret) {
    const token = header(headers, 'x-gitee-token') ?? ''
    const timestamp = header(headers, 'x-gitee-timestamp')
    const signature = createHmac('sha256', secret)
      .update(`${timestamp}\n${secret}`)
      .digest('base64')
    const isFresh = Math.abs(Date.now() - Number(timestamp)) <= SIGNATURE_MS
    return isSameSecret(token, secret) || (isFresh && isSameSecret(unescape(token), signature))
  },
  // It sends no id, but each body has its time in it.
  id: (_headers, body) => hash('sha256', body),
  secretKeys: ['password', 'sign'],
  read(event, payload) {
    const body = delivered.parse({ ...Object(payload) })
    const { repository, comment, pull_request: pull } = body
    if (event.endsWith('Push Hook')) return { repository, action: 'other' }
    const action = actionOf(event, body)
    const { labels = [] } = pull ?? body.issue ?? {}
    return {
      repository,
      sender: body.sender || comment?.user || '',
      action,
      issue: pull ? undefined : body.issue,
      change: pull,
      // For a later change of labels, it does not say which are new.
      added: action === 'opened' ? labels : [],
      text: comment?.body,
    }
  },
}
