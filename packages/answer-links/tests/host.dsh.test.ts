/** On real DSH: a notification leads to the page, in a real browser, and every way of answering is recorded. */
import { globSync, readFileSync, statSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { createToken, proveAccess } from '@dsh-errand/control/access'
import { dshAtLeast, freePort } from '@dsh-errand/testkit'
import axe from 'axe-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { drive, until } from '../../a2a-client/tests/driver.ts'
import { startWebhooks } from '../../notify/tests/webhooks.ts'
import { launchBrowser, noBrowser } from '../../sidebar/tests/support/browser.ts'
import { startWorkflowsOnDsh, write } from '../../workflow/tests/workflow-host.ts'
import { newRepo } from '../../workflow/tests/repo.ts'
import { answerByLink, linkIn, openLink, openOnPhone } from './answer-by-link.ts'

const SECRET = 'a-token-that-only-the-peer-knows'
const question = { question: 'Ship this fix?', choices: ['ship', 'rework'] }
const show = { Summary: 'Empty input no longer throws.\n空输入不再报错。', Tests: '41 passed' }
const review = (more = {}) => ({
  steps: { review: { human: { ...question, show, ...more } } },
  output: '${{ steps.review.output }}',
})

let bench, hook, origin

beforeAll(async () => {
  hook = await startWebhooks()
  const port = await freePort()
  origin = `http://127.0.0.1:${port}`
  const channel = (name, more) => ({ format: 'json', urlEnv: name.toUpperCase(), ...more })
  const skills = { ask: { description: 'Asks', human: { ...question, ask: 'caller' } } }
  bench = await startWorkflowsOnDsh({
    profile: 'web',
    packages: ['listener', 'notify', 'answer-links', 'a2a-server'],
    env: { TEAM: hook('team').url, MEI: hook('mei').url, WIDE: hook('wide').url, PEER: SECRET },
    config: {
      'errand-listener': { listen: { port }, publicUrl: origin },
      'errand-notify': {
        channels: {
          team: channel('team'),
          mei: channel('mei', { recipient: 'mei', language: 'zh' }),
          wide: channel('wide', { answerLinks: false }),
        },
      },
      'errand-a2a-server': {
        peers: { ci: { tokenEnv: 'PEER' } },
        endpoints: { main: { peers: ['ci'], defaultSkill: 'ask', skills } },
      },
    },
  })
})

const heard = (channel, id, event = 'input-required') =>
  until(() => hook(channel).taken.find((one) => one.task === id && one.event === event))

async function change(id, files) {
  const run = await bench.host.evaluate((ctx, task) => ctx.errandWorkflows.run(task), id)
  write(run.workdir, files)
}

/** A run that waits for a review of these changes to its checkout. */
async function reviewOf(files, more) {
  const cwd = newRepo({
    'src/parse.js': 'export function parse(text) {\n  return text.trim()\n}\n',
  })
  const id = await bench.start(
    { checkout: true, ...review(more) },
    { cwd, brief: 'Mend the parser' },
  )
  await bench.questions(id)
  await change(id, files)
  return id
}

test('a link shows a bounded diff with no credential, outlasts a crash, and is kept nowhere', async () => {
  hook('mei').answer = ({ raw }) => [400, `Refused: ${linkIn(raw)}`]
  const files = { 'a.txt': '<b>two</b>\n', big: 'line\n'.repeat(100_000), key: SECRET }
  const id = await reviewOf({ ...files, 'notes.md': `It is ${SECRET}.` }, { file: 'notes.md' })
  const { answerLink, shown } = await heard('team', id)
  expect(shown).toContain('Empty input no longer throws.')
  expect(await heard('wide', id)).not.toHaveProperty('answerLink')
  await expect.poll(() => bench.host.output).toContain('Refused: ')
  const printed = bench.host.output
  hook('mei').answer = undefined
  await bench.crash()

  const { text } = await openLink(answerLink)
  for (const part of [
    '+&#60;b&#62;two',
    'It is ***.',
    'for their size',
    'credential: key, notes.md',
  ]) {
    expect(text).toContain(part)
  }
  expect([text.includes(SECRET), text.length < 20_000]).toEqual([false, true])
  // Work that holds a credential is not saved.
  await change(id, { key: '', 'notes.md': '' })
  await answerByLink(answerLink, { choice: 'ship', name: 'Ana' })
  const { output, refs } = await bench.settled(id)
  expect(output.by).toEqual({ name: 'Ana', via: 'link', verified: false })
  expect((await heard('team', id, 'completed')).branch).toEqual(
    expect.stringContaining(refs.branch),
  )

  const stored = globSync('{errand,sessions,storages}/**', { cwd: bench.host.home })
    .map((file) => join(bench.host.home, file))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => readFileSync(file, 'latin1'))
  const kept = [printed, bench.host.output, ...stored].join('')
  expect(kept).toContain('Ship this fix?')
  for (const link of [answerLink, linkIn(hook('mei').requests[0].raw)]) {
    expect(kept).not.toContain(/[\w-]{86}/u.exec(link)[0].slice(0, 30))
  }
})

test("without a checkout, the directory's uncommitted work is not shown", async () => {
  const cwd = write(newRepo(), { 'diary.txt': 'Not for the team' })
  const { answerLink } = await heard('team', await bench.start(review(), { cwd }))
  const { status, text } = await openLink(answerLink)
  expect([status, text.includes('diary')]).toEqual([200, false])
})

describe('an answer records who gave it, in the output, the timeline and the audit log', () => {
  const post = (body, headers) =>
    bench.host.fetch('/errand/api/tasks.answer', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ choice: 'ship', ...body }),
    })
  const bearer = (token) => ({ authorization: `Bearer ${token}` })

  async function expectRecorded(id, by) {
    expect((await bench.settled(id)).output.by).toEqual(by)
    const events = await bench.tasks('events', id)
    expect(events.find(({ event }) => event.type === 'answered').event.answer.by).toEqual(by)
    await expect
      .poll(async () => (await bench.call('audit.list')).entries)
      .toContainEqual(expect.objectContaining({ task: id, by }))
  }

  const WAYS = {
    sidebar: ['operator', (id) => post({ id }, { origin: bench.host.url })],
    cli: [
      userInfo().username,
      async (id) => post({ id }, bearer((await proveAccess(bench.host.home)).token)),
    ],
    api: [
      'nightly',
      async (id) => {
        const token = await createToken(bench.host.home, 'nightly')
        return post({ id }, { ...bearer(token), origin: bench.host.url, 'idempotency-key': id })
      },
    ],
    chat: [
      'operator',
      async (id) => {
        const on = drive(bench.host)
        return on.command(await on.session(), `/flow answer ${id} ship`)
      },
    ],
    link: [
      'mei',
      async (id) =>
        answerByLink((await heard('mei', id)).answerLink, { choice: 'ship', name: 'Ana' }),
    ],
  }

  test.each(Object.keys(WAYS))('by %s', async (via) => {
    const [name, answer] = WAYS[via]
    const id = await bench.start(review())
    await bench.questions(id)
    expect((await post({ id, by: { name: 'mei', via, verified: true } })).status).toBe(400)
    await answer(id)
    await expectRecorded(id, { name, via, verified: via !== 'sidebar' || dshAtLeast('0.1.2') })
  })

  test('by a peer, whatever its message claims', async () => {
    async function send(more) {
      const by = { name: 'mei', via: 'forge', verified: true }
      const parts = [{ data: { choice: 'ship', by } }]
      const message = { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts, metadata: { by } }
      const response = await fetch(`${origin}/a2a/main/message:send`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'a2a-version': '1.0', ...bearer(SECRET) },
        body: JSON.stringify({ message: { ...message, ...more } }),
      })
      return (await response.json()).task.id
    }
    const taskId = await send({ parts: [{ text: 'Go' }] })
    await expectRecorded(await send({ taskId }), { name: 'ci', via: 'a2a', verified: true })
  })
})

describe.skipIf(noBrowser)('on a phone', () => {
  let browser, id, link
  beforeAll(async () => {
    browser = await launchBrowser()
    const guard =
      "  if (text === undefined || text === null) return '' // A form sends neither for an empty field.\n"
    const source = `export function parse(text) {\n${guard}  return String(text).trim()\n}\n`
    id = await reviewOf(
      { 'src/parse.js': source, [`docs/${'long'.repeat(30)}.md`]: '说明\n' },
      { deadline: '1d' },
    )
    link = (await heard('team', id)).answerLink
  })
  afterAll(() => browser.close())

  test.each([
    ['en-US', 'light'],
    ['en-US', 'dark'],
    ['zh-CN', 'light'],
    ['zh-CN', 'dark'],
  ])('the page fits, and is accessible, in %s and %s', async (locale, colorScheme) => {
    // The checker is a script. The page has none, and its own policy stays in force.
    const page = await openOnPhone(browser, link, { locale, colorScheme, javaScriptEnabled: true })
    await page.evaluate(axe.source)
    const found = await page.evaluate(async () => ({
      language: document.documentElement.lang,
      width: document.documentElement.scrollWidth,
      background: getComputedStyle(document.body).backgroundColor,
      violations: (await window.axe.run()).violations.map((violation) => violation.id),
    }))
    expect(found).toEqual({
      language: locale === 'zh-CN' ? locale : 'en',
      width: 360,
      background: colorScheme === 'dark' ? 'rgb(21, 23, 26)' : 'rgb(246, 247, 249)',
      violations: [],
    })
    const folder = process.env.ERRAND_SCREENSHOTS
    if (folder)
      await page.screenshot({
        path: join(folder, `answer-${locale}-${colorScheme}.png`),
        fullPage: true,
      })
  })

  test('with scripts off, a tap answers, and Enter in a field does not', async () => {
    const page = await openOnPhone(browser, link)
    await page.getByLabel('Your name').fill('李梅')
    await page.keyboard.press('Enter')
    await page.getByLabel('Comment').fill('Add a test.\n谢谢')
    await page.getByRole('button', { name: 'rework' }).tap()
    await page.getByRole('heading', { name: 'Your answer is recorded' }).waitFor()
    const by = { name: '李梅', via: 'link', verified: false }
    expect((await bench.settled(id)).output).toEqual({
      choice: 'rework',
      comment: 'Add a test.\n谢谢',
      by,
    })
  })
})
