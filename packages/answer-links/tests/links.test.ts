import { execFileSync } from 'node:child_process'
import { symlinkSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { hasPostgres, scratchDir, startPostgres } from '@dsh-errand/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { diffView } from '../src/page/diff.ts'
import { TEXTS } from '../src/page/texts.ts'
import { answerByLink, openLink } from './answer-by-link.ts'
import { startLinkHost, PUBLIC_URL } from './link-host.ts'

const { en, zh } = TEXTS

test('a link answers with A2A, webhooks and metrics left out', async () => {
  const host = await startLinkHost({ packages: ['listener', 'answer-links'] })
  const { url, output } = await host.ask()
  expect((await answerByLink(url, { choice: 'ship' })).status).toBe(200)
  expect(await output()).toMatchObject({ choice: 'ship', by: { via: 'link' } })
  const others = ['a2aServer', 'errandSchedules', 'errandMetrics']
  expect(others.filter((service) => host.ctx.get(service))).toEqual([])
})

test('opening a link changes nothing, whatever its query says', async () => {
  const host = await startLinkHost()
  const { url, made, isOpen } = await host.ask()
  expect(made.url.startsWith(`${PUBLIC_URL}/answer/`)).toBe(true)
  let write
  await host.evaluate((ctx) => void (write = vi.spyOn(ctx.errandStore, 'write')))
  const { status, text, headers } = await openLink(`${url}?choice=ship`)
  expect([status, text]).toEqual([200, expect.stringContaining('Ship it?')])
  expect((await openLink(url, { method: 'HEAD' })).status).toBe(200)
  expect((await openLink(url, { method: 'PUT', body: 'choice=ship' })).status).toBe(405)
  expect([await isOpen(), write.mock.calls]).toEqual([true, []])
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-security-policy': expect.stringMatching(/^default-src 'none'; style-src 'sha256-/u),
    'referrer-policy': 'no-referrer',
    'cache-control': 'private, no-store',
  })
})

test('it answers once, and then shows nothing', async () => {
  const { url, output } = await (await startLinkHost()).ask({ show: 'The plan' })
  const forms = ['ship', 'rework'].map((choice) => ({ choice, comment: '一\r\n二', name: ' Mei ' }))
  const replies = await Promise.all(forms.map((form) => answerByLink(url, form)))
  const won = replies.findIndex(({ status }) => status === 200)
  expect(replies[1 - won]).toEqual({ status: 410, text: expect.stringContaining(en.tooLate.title) })
  const by = { name: 'Mei', via: 'link', verified: false }
  expect(await output()).toEqual({ choice: forms[won].choice, comment: '一\n二', by })
  expect((await answerByLink(url, forms[won])).text).toContain(en.repeated.title)
  const { status, text } = await openLink(url)
  expect([status, /Ship it|The plan|parser/u.test(text)]).toEqual([410, false])
})

test('it ends with a question that is withdrawn, or past its deadline in a paused run', async () => {
  const { ask, tasks } = await startLinkHost()
  const [canceled, late] = [await ask(), await ask({ deadline: '1h' })]
  await tasks.cancel(canceled.task.id)
  await canceled.output()
  await tasks.setPaused(late.task.id, true)
  const clock = vi.spyOn(Date, 'now').mockReturnValue(late.question.expiresAt)
  onTestFinished(() => clock.mockRestore())
  for (const { url } of [canceled, late]) {
    expect((await openLink(url)).status).toBe(410)
    expect((await answerByLink(url, { choice: 'ship' })).status).toBe(410)
  }
})

test('a link that differs in any character, or is put together from two, is not valid', async () => {
  const { ask, origin } = await startLinkHost()
  const [mine, other] = [await ask({}, { recipient: 'bob' }), await ask()]
  const token = mine.url.split('/').at(-1)
  const [id, recipient, signature] = token.split('.')
  const changed = Array.from(String(token), (character, at) => {
    return (
      token.slice(0, at) + String.fromCharCode(character.charCodeAt(0) + 1) + token.slice(at + 1)
    )
  })
  const joined = [
    [other.question.id, recipient, signature],
    [id, Buffer.from('alice').toString('base64url'), signature],
    [id, signature],
    [id],
    [],
  ]
  for (const wrong of [...changed, ...joined.map((parts) => parts.join('.'))]) {
    const { status } = await answerByLink(`${origin}/answer/${wrong}`, { choice: 'ship' })
    expect([wrong, status]).toEqual([wrong, 404])
  }
  expect([await mine.isOpen(), await other.isOpen()]).toEqual([true, true])
})

test.each([[{ choice: 'maybe' }], [{}]])('the form %j is handed back as typed', async (form) => {
  const { url, isOpen } = await (await startLinkHost()).ask()
  const { status, text } = await answerByLink(url, { ...form, comment: 'ship, I think' })
  expect([status, await isOpen()]).toEqual([400, true])
  expect(text).toContain('>ship, I think</textarea>')
})

test('a question with no choices takes text, but neither none nor too much', async () => {
  const { url, output } = await (await startLinkHost()).ask({ choices: undefined })
  expect((await answerByLink(url, { comment: ' ' })).status).toBe(400)
  expect((await answerByLink(url, { comment: 'x'.repeat(200_000) })).status).toBe(413)
  const comment = '好'.repeat(10_000)
  await answerByLink(url, { comment })
  const by = { name: null, via: 'link', verified: false }
  expect(await output()).toEqual({ choice: null, comment, by })
})

describe('with approvers', () => {
  const approvers = ['@Alice']

  test.each([[undefined], ['bob']])(
    'the link of %s only shows, whatever name is typed',
    async (recipient) => {
      const { url, made, isOpen } = await (await startLinkHost()).ask({ approvers }, { recipient })
      const { text } = await openLink(url)
      expect([made.mayAnswer, text.includes('Ship it?'), text.includes('<form')]).toEqual([
        false,
        true,
        false,
      ])
      expect((await answerByLink(url, { choice: 'ship', name: 'alice' })).status).toBe(403)
      expect(await isOpen()).toBe(true)
    },
  )

  test("an approver's own link answers under that name alone", async () => {
    const { url, output } = await (await startLinkHost()).ask({ approvers }, { recipient: 'alice' })
    await answerByLink(url, { choice: 'ship', name: 'bob' })
    expect((await output()).by).toEqual({ name: 'alice', via: 'link', verified: true })
  })
})

test("anyone's text stays text, and control characters are spelt out", async () => {
  const [text, cwd] = ['"></textarea><img src=x>\u202E', scratchDir()]
  writeFileSync(join(cwd, '<img>.md'), text)
  const human = { question: text, choices: [text], show: { [text]: text }, file: '<img>.md' }
  const { url } = await (await startLinkHost()).ask(human, { cwd, title: text })
  const { text: page } = await answerByLink(url, { comment: text, name: text })
  expect(page).not.toContain('<img')
  expect(page.split('&#60;img src=x&#62;⟨U+202E⟩').length).toBeGreaterThanOrEqual(6)
})

test('a credential in a choice is masked, and that choice can still be made', async () => {
  const secrets = ['the-first-credential', 'the-second-credential']
  const host = await startLinkHost({ env: { ONE: secrets[0], TWO: secrets[1] } })
  host.tasks.credentials.declare(() => [{ tokenEnv: 'ONE' }, { tokenEnv: 'TWO' }])
  const choices = secrets.map((secret) => `Use ${secret}`)
  const { url, output } = await host.ask({ question: `${choices[0]}?`, choices })
  const { text } = await openLink(url)
  expect(text).toContain('Use ***?')
  const [, [, choice]] = text.matchAll(/<button name="choice" value="(.*?)"/gu)
  const recorded = await answerByLink(url, { choice })
  expect((await output()).choice).toBe(choices[1])
  expect(text + recorded.text).not.toMatch(/the-\w+-credential/u)
})

test("a file is shown up to a limit, and only if it is text in the task's directory", async () => {
  const [cwd, outside] = [scratchDir(), join(scratchDir(), 'private')]
  writeFileSync(join(cwd, 'long'), '好'.repeat(500_000))
  writeFileSync(join(cwd, 'binary'), Buffer.from([0xff, 0xfe, 0xfd]))
  writeFileSync(outside, 'not for reviewers')
  symlinkSync(outside, join(cwd, 'link'))
  execFileSync('mkfifo', [join(cwd, 'pipe')])
  const host = await startLinkHost()
  const pageOf = async (file) => (await openLink((await host.ask({ file }, { cwd })).url)).text
  const long = await pageOf('long')
  expect([long.includes(en.cut), long.length < 60_000]).toEqual([true, true])
  for (const file of ['link', outside, 'pipe', 'binary', 'missing']) {
    expect(await pageOf(file)).toContain(en.unreadable)
  }
  expect(host.output).toContain("lacks its file: it is outside the task's directory")
})

test("the page is in the link's language, or else the browser's", async () => {
  const { ask } = await startLinkHost()
  const [plain, chinese] = [await ask(), await ask({}, { language: 'zh' })]
  const headers = { 'accept-language': 'fr, zh-TW;q=0.8, en;q=0.5' }
  expect((await openLink(chinese.url)).text).toContain(zh.answer)
  expect((await openLink(plain.url, { headers })).text).toContain(zh.answer)
  expect((await openLink(`${plain.url}?lang=en`, { headers })).text).toContain(en.answer)
})

test('a link outlasts a restart, and goes with its task', async () => {
  const home = scratchDir()
  const first = await startLinkHost({ home })
  const { made, task } = await first.ask()
  await first.stop()
  const { origin, tasks, store } = await startLinkHost({ home })
  const url = made.url.replace(PUBLIC_URL, origin)
  expect((await answerByLink(url, { choice: 'ship' })).status).toBe(200)
  await tasks.settled(task.id)
  await tasks.remove(task.id)
  expect((await openLink(url)).status).toBe(404)
  expect(await store.records('answer-links/answers')).toEqual([])
})

describe('with no public address', () => {
  test('there is no link while the port is closed, and none is opened for one', async () => {
    const host = await startLinkHost({ config: {} })
    const { ask, ctx } = host
    ctx.errandListener.setDefaults({ listen: { port: 0 }, trustedProxies: [] })
    expect([(await ask()).made, (await ask()).made]).toEqual([undefined, undefined])
    expect(await ctx.errandListener.address()).toBeUndefined()
    expect(host.output.split('no port is open. Set publicUrl')).toHaveLength(2)
  })

  test("a link has the listener's own address, with the machine's name for a wildcard", async () => {
    const host = await startLinkHost({ config: { listen: { port: 0 } } })
    const { ask, origin, ctx } = host
    expect((await openLink((await ask()).made.url)).status).toBe(200)
    expect(host.output).toContain(`begin with ${origin}, which`)
    ctx.errandListener.address = async () => 'http://0.0.0.0:3090'
    expect((await ask()).made.url).toContain(`http://${hostname()}:3090/answer/`)
  })
})

test('unloading takes the route away', async () => {
  const host = await startLinkHost()
  const { url } = await host.ask()
  await host.update({ disabled: ['errand-answer-links'] })
  expect(JSON.parse((await openLink(url)).text).error.code).toBe('not-found')
})

test("a diff names each file truly, and no file's line passes for a header", () => {
  const patch = [
    'diff --git a/x b/y b/x b/y\nold mode 100644\nnew mode 100755',
    'diff --git a/old b/new\nsimilarity index 90%\nrename from old\nrename to new\n--- a/old\n+++ b/new\n@@ -1 +1 @@\n--- gone\n+diff --git a/z b/z',
    'diff --git a/i.png b/i.png\nindex 1..2\nGIT binary patch\nliteral 3\nKcmZQz\n',
  ].join('\n')
  const shown = diffView(en, patch).map(({ source }) => source.split(/<[^>]+>/u).filter(Boolean))
  expect(shown).toEqual([
    ['x b/y ', '+0 −0', 'old mode 100644', 'new mode 100755'],
    ['old → new ', '+1 −1', '@@ -1 +1 @@', '--- gone', '+diff --git a/z b/z'],
    ['i.png ', en.binary],
  ])
})

test.runIf(hasPostgres('answer links in a cluster'))(
  "any host takes a link, and shows the files of the task's host although that has gone",
  async () => {
    const database = await (await startPostgres()).createDatabase()
    const [first, cwd] = [await startLinkHost({ database }), scratchDir()]
    writeFileSync(join(cwd, 'plan.md'), 'The plan of the first host')
    const { made, task } = await first.ask({ file: 'plan.md' }, { cwd })
    await expect.poll(() => first.store.records('answer-links/copies')).toHaveLength(1)
    await first.stop()
    writeFileSync(join(cwd, 'plan.md'), 'A file of the same name on the second')

    const second = await startLinkHost({ database })
    const url = made.url.replace(PUBLIC_URL, second.origin)
    expect((await openLink(url)).text).toContain('The plan of the first host')
    expect((await answerByLink(url, { choice: 'ship' })).status).toBe(200)
    const events = await second.tasks.events(task.id)
    const { answer } = events.find(({ event }) => event.type === 'answered').event
    expect(answer).toMatchObject({ choice: 'ship', by: { via: 'link' } })
  },
)
