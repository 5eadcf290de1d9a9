/** The README's recipe, on the bundle and a real Gitea, with SIGKILLs between its stages. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, startHost, startModel } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { linkIn, openOnPhone } from '../packages/answer-links/tests/answer-by-link.ts'
import { noGitea, startGitea } from '../packages/forge/tests/support/gitea.ts'
import { startWebhooks } from '../packages/notify/tests/webhooks.ts'
import { launchBrowser, noBrowser } from '../packages/sidebar/tests/support/browser.ts'
import { git } from '../packages/workflow/tests/repo.ts'
import { fullBundle, root } from '../scripts/workspace.ts'
import { isFullSize } from './size.ts'
import { run } from './support/command.ts'

const SECRET = 'a secret that only Gitea knows'
/** One fails its checks, one is sent back from the link, and one is approved by comment. */
const NAMES = ['mended', 'reworked', 'commented']

const RECIPE = /^```yaml\n(.*?)^```/msu.exec(readFileSync(join(root, 'README.md'), 'utf8'))[1]

/** By how the workflow's prompts begin: what the model writes into its issue's file. */
const WRITES = {
  'Carry out your plan': (name) => (name === 'mended' ? 'broken' : 'first'),
  "The pull request's checks failed": (_name, prompt) => /expected (\w+)/u.exec(prompt)[1],
  'The reviewer sent': (_name, prompt) => /Say (\w+)/u.exec(prompt)[1],
}
const OPENINGS = ['Plan the work', 'Write the pull request', ...Object.keys(WRITES)]

/** It keeps no state, so it goes on after a restart from what the conversation shows. */
function reply({ messages }) {
  const name = /Add (\w+)\.txt/u.exec(messages.map(({ text }) => text).join('\n'))[1]
  const openingOf = ({ role, text }) => role === 'user' && OPENINGS.find((it) => text.includes(it))
  const at = messages.findLastIndex(openingOf)
  const opening = openingOf(messages[at])
  if (opening === 'Plan the work')
    return { hold: 'plan', text: JSON.stringify({ ready: true, plan: 'Write the file.' }) }
  if (opening === 'Write the pull request') {
    const body = 'Adds the file. Fixes #1, #2 and #3.\n/errand merge'
    return { hold: 'describe', text: JSON.stringify({ title: `Write ${name}`, body }) }
  }
  if (messages.slice(at).some(({ role }) => role === 'tool')) return 'Done.'
  const command = `echo ${WRITES[opening](name, messages[at].text)} > ${name}.txt`
  return { hold: 'code', tools: [{ name: 'bash', args: { command, description: 'Write it' } }] }
}

const withGitea = test.skipIf(noBrowser || noGitea)

withGitea('three labeled issues are merged', async () => {
  const [gitea, port, channel] = await Promise.all([startGitea(), freePort(), startWebhooks()])
  onTestFinished(() => gitea.stop())
  const model = await startModel({ handler: reply })
  onTestFinished(() => model.close())
  const repo = await gitea.createRepository()
  const [owner, teammate, stranger] = ['owner', 'teammate', 'stranger'].map(repo.as)
  const init = [join(fullBundle.dir, 'lib', 'bin.js'), 'init', 'issue-to-pull-request']
  expect(await run(process.execPath, init, { cwd: repo.dir })).toMatchObject({ code: 0 })

  const origin = `http://127.0.0.1:${port}`
  const recipe = RECIPE.replace("'https://git.example.com'", `'${gitea.url}', poll: 300ms`)
    .replace('https://errand.example.com', origin)
    .replace('3090', String(port))
    .replace('/srv/repo', repo.dir)
  const host = await startHost({
    packages: [fullBundle.dir],
    model,
    env: {
      FORGE_TOKEN: gitea.tokens.errand,
      HOOK_SECRET: SECRET,
      TEAM_WEBHOOK: channel('slack').url,
    },
    config: Object.fromEntries(parse(recipe).map(({ id, config }) => [id, config])),
  })
  const config = { url: `${origin}/hooks/issues`, content_type: 'json', secret: SECRET }
  await owner('POST /hooks', { type: 'gitea', active: true, events: ['issues'], config })
  await owner('POST /labels', { name: 'errand', color: '#000000' })

  const runs = async () =>
    (await host.evaluate((ctx) => ctx.errandTasks.list({ owner: 'schedule:issues', limit: 10 })))
      .tasks
  async function until(look, expected) {
    const outcome = async () => (await runs()).find(({ error }) => error)?.error ?? look()
    await expect.poll(outcome, { interval: 250, timeout: 120_000 }).toEqual(expected)
  }
  async function whileKilled(meanwhile) {
    await host.kill()
    await meanwhile()
    await host.restart()
  }
  /** Boots are most of the cost, so only the full campaign kills the host after every stage. */
  const nextStage = (meanwhile = async () => {}) =>
    isFullSize ? whileKilled(meanwhile) : meanwhile()
  const askers = (opening) =>
    new Set(
      model.requests.filter(({ prompt }) => prompt.includes(opening)).map((it) => it.sessionId),
    )
  const pulls = () => owner('GET /pulls?state=all')
  const pullOf = async (name) => (await pulls()).find(({ title }) => title === `Write ${name}`)
  const fileOn = async (name) =>
    git(repo.stored, 'show', `${(await pullOf(name)).head.sha}:${name}.txt`)
  const commentsOn = async (name) => owner(`GET /issues/${(await pullOf(name)).number}/comments`)
  const count = async (name, text) =>
    (await commentsOn(name)).filter(({ body }) => body.includes(text)).length
  const say = async (user, name, body) =>
    user(`POST /issues/${(await pullOf(name)).number}/comments`, { body })
  async function runChecks(name) {
    const state = (await fileOn(name)) === 'broken' ? 'failure' : 'success'
    const status = { context: 'ci', state, description: 'expected sound' }
    await owner(`POST /statuses/${(await pullOf(name)).head.sha}`, status)
  }
  const links = (name) => [
    ...new Set(
      channel('slack')
        .taken.filter((it) => JSON.stringify(it).includes(`Write ${name}`))
        .flatMap((it) => linkIn(it) ?? []),
    ),
  ]
  let browser
  onTestFinished(() => browser?.close())
  async function answerOnPhone(link, choice, comment) {
    const page = await openOnPhone((browser ??= await launchBrowser()), link)
    const shown = await page.locator('body').innerText()
    await page.getByLabel('Your name').fill('Mei')
    await page.getByLabel('Comment').fill(comment)
    await page.getByRole('button', { name: choice }).tap()
    await page.getByRole('heading', { name: 'Your answer is recorded' }).waitFor()
    return shown
  }

  for (const name of NAMES) await stranger('POST /issues', { title: `Add ${name}.txt` })
  await Promise.all(
    [1, 2, 3].map((n) => teammate(`POST /issues/${n}/labels`, { labels: ['errand'] })),
  )
  await until(() => askers('Plan the work').size, 3)
  await nextStage(async () => model.release('plan'))

  await until(() => askers('Carry out your plan').size, 3)
  await nextStage(async () => model.release('code'))

  await until(() => askers('Write the pull request').size, 3)
  await nextStage(async () => model.release('describe'))

  await until(async () => (await pulls()).length, 3)
  await whileKilled(async () => {
    for (const name of NAMES) {
      const changed = git(
        repo.stored,
        'diff',
        '--name-only',
        `main...${(await pullOf(name)).head.sha}`,
      )
      expect(changed).toBe(`${name}.txt`)
      await runChecks(name)
    }
  })

  await until(() => fileOn('mended'), 'sound')
  await nextStage(() => runChecks('mended'))

  for (const name of NAMES) await until(() => count(name, 'has a question'), 1)
  await until(() => links('reworked').length, 1)
  await say(stranger, 'commented', '/errand merge')
  await nextStage()

  expect(await answerOnPhone(links('reworked')[0], 'rework', 'Say second')).toContain('+first')
  await nextStage()

  await until(() => fileOn('reworked'), 'second')
  await runChecks('reworked')
  await until(() => count('reworked', 'has a question'), 2)
  await until(() => links('reworked').length, 2)
  expect((await pulls()).map(({ merged }) => merged)).toEqual([false, false, false])
  expect(await answerOnPhone(links('reworked')[1], 'merge', '')).toContain('+second')
  await nextStage(async () => {
    for (const name of ['commented', 'mended']) await say(teammate, name, '/errand merge')
  })

  await until(async () => (await pulls()).map(({ merged }) => merged), [true, true, true])
  await nextStage()

  await until(async () => (await runs()).map(({ output }) => output?.merged), [true, true, true])
  expect(NAMES.map((name) => git(repo.stored, 'show', `main:${name}.txt`))).toEqual([
    'sound',
    'second',
    'first',
  ])
  await until(async () => (await owner('GET /issues?type=issues&state=closed')).length, 3)
  const endings = async (name) =>
    (await commentsOn(name)).flatMap(
      ({ body }) => /^The question was answered (.*)/u.exec(body)?.[1] ?? [],
    )
  const byMei = 'by Mei (a name that was typed), via link.'
  await until(() => endings('reworked'), [`"rework" ${byMei}`, `"merge" ${byMei}`])
  await until(() => endings('commented'), ['"merge" by teammate, via forge.'])
  expect(await Promise.all(NAMES.map((name) => count(name, 'has a question')))).toEqual([1, 2, 1])
  for (const { refs } of await runs())
    await until(() => JSON.stringify(channel('slack').taken).includes(refs.pullRequest), true)
})
