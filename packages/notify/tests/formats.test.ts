import { createHmac } from 'node:crypto'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FORMATS } from '../src/formats/index.ts'
import { messageFor } from '../src/messages/message.ts'
import { ofEnding, ofNotice, ofQuestion } from '../src/messages/notification.ts'

const now = 1_599_360_473_000
const url = new URL('https://hooks.example/send?access_token=t')

function requestFor(format, task, { secret = '', ...options } = {}) {
  const about = {
    id: 't1',
    kind: 'agent',
    state: 'completed',
    changedAt: now,
    labels: {},
    refs: {},
  }
  const notification = ofEnding(
    { ...about, title: 'Review', output: null, error: null, ...task },
    [],
  )
  const settings = { language: 'en', dshUrl: 'https://dsh.example/', now, ...options }
  const request = FORMATS[format].request(messageFor(notification, settings), { url, secret, now })
  return { ...request, json: JSON.parse(request.body) }
}

const LINK = 'https://dsh.example/#errand/tasks/t1'

test.each([
  [{ schedule: '每晚' }, 'schedules/%E6%AF%8F%E6%99%9A'],
  [{}, 'inbox'],
])('a notice with no task and the labels %j links to %s', (labels, place) => {
  const notification = ofNotice(
    'key',
    { event: 'failed', title: 'T', text: '', at: now, labels },
    [],
  )
  const { link } = messageFor(notification, { language: 'en', dshUrl: 'https://dsh.example/', now })
  expect(link.url).toBe(`https://dsh.example/#errand/${place}`)
})

test('Slack gets plain text in blocks, and only the link as markup', () => {
  const plain = (text) => ({ type: 'section', text: { type: 'plain_text', text, emoji: false } })
  expect(requestFor('slack', { output: '<!channel> *A* & B' }).json).toEqual({
    text: 'Errand · Completed · Review',
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      plain('Errand · Completed · Review'),
      plain('&lt;!channel&gt; *A* &amp; B'),
      { type: 'section', text: { type: 'mrkdwn', text: `<${LINK}|Open in DSH>`, verbatim: true } },
    ],
  })
})

test('Feishu gets rich text, signed in the body with the time in seconds', () => {
  expect(requestFor('feishu', { output: '好' }, { secret: 'demo', language: 'zh' }).json).toEqual({
    timestamp: '1599360473',
    // printf '' | openssl dgst -sha256 -hmac $'1599360473\ndemo' -binary | base64
    sign: 'l1N0gAcBjdwBvGm1xMjOF0XSyaLRpR7tuO5dHfhAYc8=',
    msg_type: 'post',
    content: {
      post: {
        zh_cn: {
          title: 'Errand · 已完成 · Review',
          content: [
            [{ tag: 'text', text: '好' }],
            [{ tag: 'a', text: '在 DSH 中打开', href: LINK }],
          ],
        },
      },
    },
  })
})

test('DingTalk gets text with an idempotency key, signed in the URL with the time in milliseconds', () => {
  const request = requestFor('dingtalk', { output: '@所有人 **好**' }, { secret: 'SECdemo' })
  expect(request.json).toEqual({
    msgtype: 'text',
    msgUuid: 't1',
    text: { content: `Errand · Completed · Review\n\n@所有人 **好**\n\n${LINK}` },
    at: { isAtAll: false },
  })
  // printf '1599360473000\nSECdemo' | openssl dgst -sha256 -hmac SECdemo -binary | base64
  const sign = encodeURIComponent('tGWkA5eQOQNCNPDgphtxIoNLO+/gD8Lcb705KQoRzeY=')
  expect(request.url.href).toBe(`${url.href}&timestamp=${now}&sign=${sign}`)
})

test('a receiver of JSON gets the facts, and a signature of the very bytes', () => {
  const task = { state: 'failed', error: { message: '坏了' }, labels: { schedule: 'nightly' } }
  const { json, body, headers } = requestFor('json', task, { secret: 'demo' })
  expect(json).toEqual({
    id: 't1',
    event: 'failed',
    at: '2020-09-06T02:47:53.000Z',
    title: 'Review',
    text: '坏了',
    task: 't1',
    question: null,
    facts: { kind: 'agent', schedule: 'nightly' },
    link: LINK,
  })
  const signature = createHmac('sha256', 'demo').update(Buffer.from(body)).digest('hex')
  expect(headers).toEqual({ 'x-hub-signature-256': `sha256=${signature}` })
})

test.each([
  [{ exitCode: 0, stdout: '\u001B[32m12 passed\u001B[0m\r\n', stderr: '' }, '12 passed'],
  [{ outcome: 'ship' }, '{"outcome":"ship"}'],
  [false, 'false'],
  [null, ''],
  ['😀'.repeat(501), `${'😀'.repeat(499)}…`],
])('the opening of result %# is what a person would read first', (output, text) => {
  expect(requestFor('json', { output }).json.text).toBe(text)
})

describe.each(Object.keys(FORMATS))('%s', (format) => {
  const refs = { branch: 'errand/fix-7', pullRequest: 'https://forge.example/a/b/pulls/7' }

  test("a completion names the task's branch and pull request", () => {
    const { body } = requestFor(format, { refs })
    for (const ref of Object.values(refs)) expect(body).toContain(ref)
    const odd = requestFor(format, { refs: { pullRequest: 'javascript:alert(1)' } })
    expect(odd.body).not.toContain('javascript')
  })

  test('a question carries the beginning of what it shows, and the link to answer it', () => {
    const detail = { show: `Two files changed. ${'&'.repeat(5000)}` }
    const question = { id: 'q1', askedAt: now, text: '&'.repeat(5000), topic: 'question', detail }
    const notification = ofQuestion(question, { id: 't1', title: 'Fix', labels: {}, refs }, [])
    const answerLink = { url: 'https://errand.example/answer/q1.signature', mayAnswer: true }
    const message = messageFor(notification, { language: 'en', dshUrl: LINK, answerLink, now })
    const { body } = FORMATS[format].request(message, { url, secret: '', now })
    for (const part of ['Two files changed.', answerLink.url, refs.pullRequest]) {
      expect(body).toContain(part)
    }
    const texts = JSON.parse(body).blocks?.map(({ text }) => text.text) ?? []
    expect(texts.filter((text) => text.length > 3000)).toEqual([])
    expect(Buffer.byteLength(body)).toBeLessThan(20_000)
  })
})

test('a message that comes late says how late', () => {
  expect(requestFor('slack', {}, { now: now + 5_400_000 }).json.text).toBe(
    'Errand · Completed (1h30m ago) · Review',
  )
})

test("no text mentions anyone or passes a service's limits", async () => {
  const mentions = ['<!channel>', '<@U1>', '<https://a.example|b>', '<at user_id="all">', '< AT ']
  const piece = fc.constantFrom(...mentions, '&', '"', '\0', '\uD83D', '😀', '审', '\n', ' ')
  const run = fc.tuple(piece, fc.constantFrom(1, 700)).map(([one, times]) => one.repeat(times))
  const text = fc.array(run, { maxLength: 4 }).map((runs) => runs.join(''))
  const dshUrl = fc.constantFrom(undefined, 'https://dsh.example')
  const property = fc.asyncProperty(text, text, dshUrl, async (title, output, address) => {
    const [slack, feishu, dingtalk] = ['slack', 'feishu', 'dingtalk'].map((format) =>
      requestFor(format, { title, output }, { dshUrl: address }),
    )
    const sections = slack.json.blocks.map((block) => block.text).slice(0, address && -1)
    for (const { type, text: shown } of sections) {
      expect([type, shown]).toEqual(['plain_text', expect.stringMatching(/^[^<>]{1,3000}$/)])
    }
    expect(slack.json.text).not.toMatch(/[<>]/)
    expect(feishu.json.content.post.zh_cn.content.length).toBeGreaterThan(0)
    expect(feishu.body).not.toMatch(/<(?:\s|\\n)*at\b/i)
    for (const { body } of [slack, feishu, dingtalk]) {
      expect(Buffer.byteLength(body)).toBeLessThan(20_000)
      expect(body).not.toMatch(/\\ud83d/)
    }
  })
  await fc.assert(property, { seed: 6, numRuns: 200 })
})

describe('a reply', () => {
  const refused = { kind: 'refused' }
  const later = (waitMs) => ({ kind: 'unavailable', waitMs })
  test.each([
    ['slack', 200, 'ok', 'taken'],
    ['slack', 404, 'no_service', refused],
    ['slack', 429, 'rate_limited', later()],
    ['slack', 500, 'rollup_error', later()],
    ['feishu', 200, '{"code":0,"msg":"success"}', 'taken'],
    ['feishu', 200, '{"code":19021,"msg":"sign match fail"}', refused],
    ['feishu', 400, '{"code":11232}', later(0)],
    ['feishu', 200, '<html>Log in</html>', refused],
    ['dingtalk', 200, '{"errcode":0,"errmsg":"ok"}', 'taken'],
    ['dingtalk', 200, '{"errcode":310000,"errmsg":"keywords not in content"}', refused],
    ['dingtalk', 200, '{"errcode":410100}', later(600_000)],
    ['dingtalk', 200, '{"errcode":130101,"errmsg":"send too fast"}', later(600_000)],
    ['dingtalk', 200, '{"errcode":660026}', later(600_000)],
    ['dingtalk', 200, '{"errcode":"90030","errmsg":"webhook over limit"}', later(600_000)],
    ['dingtalk', 200, '{"errcode":"0","errmsg":"ok"}', 'taken'],
    ['dingtalk', 200, '{"errcode":""}', refused],
    ['dingtalk', 200, '{"errcode":null}', refused],
    ['feishu', 200, '{"code":"0"}', 'taken'],
    ['feishu', 200, '{"StatusCode":0,"StatusMessage":"success"}', 'taken'],
    ['feishu', 200, '{"code":9499,"msg":"too many request"}', later(0)],
    ['feishu', 200, '{"code":9499,"msg":"Bad Request"}', refused],
    ['dingtalk', 502, 'Bad Gateway', later()],
    ['json', 204, '', 'taken'],
    ['json', 302, '', refused],
  ])('of %s with %i %s is read as it is meant', (format, status, reply, outcome) => {
    expect(FORMATS[format].readReply(status, reply)).toEqual(outcome)
  })
})
