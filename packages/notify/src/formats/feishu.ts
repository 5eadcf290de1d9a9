import { createHmac } from 'node:crypto'
import { byCode, type Format, type ServiceReply } from './format.ts'

/** The limits of a bot, of a chat and of the gateway. */
const RATE_LIMITED = new Set([11_232, 230_020, 99_991_400])
/** This is "too many request", but also "Bad Request", which no wait mends. */
const REJECTED = 9499

function pauseOf({ code = 0, message }: ServiceReply): number | undefined {
  const isLimited =
    RATE_LIMITED.has(code) || (code === REJECTED && /^$|too many|frequen|limit|频/iu.test(message))
  return isLimited ? 0 : undefined
}

/** The time and the secret together are the key, and what is signed is empty. */
function signed(secret: string, now: number) {
  const timestamp = String(Math.floor(now / 1000))
  return { timestamp, sign: createHmac('sha256', `${timestamp}\n${secret}`).digest('base64') }
}

/** Rich text mentions by an element of its own. The tag of other message types is broken anyway. */
const inert = (text: string) => text.replaceAll(/<(?=\s*at\b)/giu, '<\u200B')

/** A custom bot of Feishu or Lark: 100 messages a minute, of 20 KB each. */
export const feishu: Format = {
  paceMs: 700,
  request({ heading, paragraphs, links }, { url, secret, now }) {
    // It refuses a message with no content.
    const texts = paragraphs.length + links.length > 0 ? paragraphs : [heading]
    const content = [
      ...texts.map((text) => [{ tag: 'text', text: inert(text) }]),
      ...links.map((link) => [{ tag: 'a', text: link.label, href: link.url }]),
    ]
    const body = {
      ...(secret && signed(secret, now)),
      msg_type: 'post',
      content: { post: { zh_cn: { title: inert(heading), content } } },
    }
    return { url, body: JSON.stringify(body) }
  },
  readReply: byCode(
    [
      ['code', 'msg'],
      ['StatusCode', 'StatusMessage'],
    ],
    pauseOf,
  ),
}
