import { createHmac } from 'node:crypto'
import { byStatus, type Format } from './format.ts'

/** For a receiver of one's own. It is signed as GitHub signs, so code to check that is at hand. */
export const json: Format = {
  paceMs: 0,
  request(message, { url, secret }) {
    const { id, event, at, title, text, shown, branch, pullRequest, task, question, facts } =
      message
    const about = { id, event, at: new Date(at).toISOString(), title, text, shown }
    const links = { link: message.link?.url ?? null, answerLink: message.answerLink?.url }
    const body = JSON.stringify({ ...about, branch, pullRequest, task, question, facts, ...links })
    if (!secret) return { url, body }
    const signature = createHmac('sha256', secret).update(body).digest('hex')
    return { url, body, headers: { 'x-hub-signature-256': `sha256=${signature}` } }
  },
  readReply: byStatus,
}
