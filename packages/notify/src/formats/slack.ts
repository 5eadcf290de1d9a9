import type { MessageLink } from '../messages/message.ts'
import { byStatus, type Format } from './format.ts'

/** Mentions and links are written with these three. */
const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

const plain = (text: string) => ({
  type: 'section',
  text: { type: 'plain_text', text: escape(text), emoji: false },
})

/** Not a button: Slack wants each click on one acknowledged, which a webhook cannot do. */
const anchor = ({ url, label }: MessageLink) => ({
  type: 'section',
  text: {
    type: 'mrkdwn',
    text: `<${escape(url).replaceAll('|', '%7C')}|${label}>`,
    verbatim: true,
  },
})

/** An incoming webhook: one message a second, and 1 to 3,000 characters in a section. */
export const slack: Format = {
  paceMs: 1000,
  request({ heading, paragraphs, links }, { url }) {
    const body = {
      // What a phone's notification shows in place of the blocks.
      text: escape(heading),
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
      blocks: [...[heading, ...paragraphs].map(plain), ...links.map(anchor)],
    }
    return { url, body: JSON.stringify(body) }
  },
  readReply: byStatus,
}
