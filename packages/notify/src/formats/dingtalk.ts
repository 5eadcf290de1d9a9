import { createHmac } from 'node:crypto'
import { byCode, type Format, type ServiceReply } from './format.ts'

const SYSTEM_BUSY = -1
/** It has given each of these for sending too fast, and the last when a quota is spent. */
const RATE_LIMITED = new Set([410_100, 130_101, 660_026, 90_030])
const PENALTY_MS = 600_000

function pauseOf({ code }: ServiceReply): number | undefined {
  if (code === SYSTEM_BUSY) return 0
  return code !== undefined && RATE_LIMITED.has(code) ? PENALTY_MS : undefined
}

function signed(address: URL, secret: string, now: number): URL {
  const url = new URL(address)
  const sign = createHmac('sha256', secret).update(`${now}\n${secret}`).digest('base64')
  url.searchParams.set('timestamp', String(now))
  url.searchParams.set('sign', sign)
  return url
}

/** A custom bot: 20 messages a minute, and past that none for ten minutes. */
export const dingtalk: Format = {
  paceMs: 3200,
  request({ id, heading, paragraphs, links }, { url, secret, now }) {
    const urls = links.map((link) => (links.length > 1 ? `${link.label}\n${link.url}` : link.url))
    const body = {
      msgtype: 'text',
      // DingTalk shows a message with this key once, however often it is sent.
      msgUuid: id,
      text: { content: [heading, ...paragraphs, ...urls].join('\n\n') },
      // Only those who are listed here are mentioned.
      at: { isAtAll: false },
    }
    return { url: secret ? signed(url, secret, now) : url, body: JSON.stringify(body) }
  },
  readReply: byCode([['errcode', 'errmsg']], pauseOf),
}
