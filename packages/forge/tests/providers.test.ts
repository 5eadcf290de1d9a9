/** The same work on imitations of the three forges that cannot be installed. */
import { afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { world } from '../../tasks/tests/world.ts'
import { QuestionWatcher } from '../src/questions/watcher.ts'
import { COMMIT, newPull, Reply, startImitation, TOKEN } from './imitations/server.ts'
import { gitlabDescription, gitlabExample, noGo } from './support/gitlab-client.ts'
import { IMITATIONS, startForge } from './support/on-imitation.ts'
import { githubDescription } from './support/published.ts'

const descriptions = {}
beforeAll(() => {
  descriptions.github = githubDescription()
  if (!noGo) descriptions.gitlab = gitlabDescription()
})

describe.each(['github', 'gitlab', 'gitee'])('%s', (kind) => {
  const issue = kind === 'gitee' ? 'I4ABCD' : 7
  const number = 1
  let forge, state
  beforeEach(async () => {
    forge = await startForge(kind)
    state = forge.state
  })
  afterEach(() => {
    if (kind in descriptions)
      expect(forge.exchanges.flatMap((it) => descriptions[kind].faultsOf(it))).toEqual([])
  })

  test('a pull request is opened as a draft, found by its branch, and made ready', async () => {
    const { repository } = forge
    const text = { title: 'A fix', body: 'Closes #7.', base: 'main', draft: true }
    const opened = await repository.createChange('errand/fix', text)
    expect(opened).toMatchObject({ ...text, number: 2, branch: 'errand/fix', fork: false })
    expect(await repository.openChanges('errand/fix')).toMatchObject([{ number: 2 }])
    await repository.updateChange(opened, { ...text, title: 'Draft: a real fix', draft: false })
    expect(await repository.change(2)).toMatchObject({ draft: false, body: text.body })
    state.pulls.push(newPull({ number: 3, fork: true }))
    expect((await repository.openChanges()).map(({ fork }) => fork)).toEqual([false, false, true])
  })

  test("an issue is read from every page, without a stranger's comments, and is labeled", async () => {
    for (const [at, author] of ['teammate', 'stranger', 'teammate', 'teammate'].entries())
      state.add({ on: 'issue', author, body: `Comment ${at}` })
    const { url } = await forge.act({ do: 'comment', issue, body: '/close' })
    await forge.act({ do: 'label', issue, labels: ['a', 'Needs Help', 'b'] })
    await forge.act({ do: 'label', issue, remove: ['needs help', 'a'] })
    expect(await forge.act({ do: 'issue', issue })).toMatchObject({
      number: issue,
      state: 'open',
      labels: ['b'],
      comments: [
        ...[0, 2, 3].map((at) => ({ body: `Comment ${at}`, own: false })),
        { url, body: '/\u2060close', own: true },
      ],
    })
  })

  test("an issue names the open pull requests that close it, but not a stranger's", async () => {
    const bodies = [`Fixes #${issue}0, see #${issue}`, `Closes #${issue}.`, `It fixes: #${issue}`]
    state.pulls.push(
      ...bodies.map((body, at) => newPull({ number: at + 2, body })),
      newPull({ number: 5, body: bodies[1], fork: true }),
    )
    expect((await forge.act({ do: 'issue', issue })).pullRequests).toEqual(
      [3, 4].map((closing) => ({ number: closing, url: expect.stringMatching(/^https:/u) })),
    )
  })

  test('a review that is cut off halfway has each comment once, on its line', async () => {
    const comments = [2, 21, 10].map((line) => ({ path: 'a.txt', line, body: `At ${line}` }))
    const last = { github: /reviews$/u, gitlab: /1\/notes$/u, gitee: /review$/u }[kind]
    forge.override({ test: (line) => line.startsWith('POST') && last.test(line) }, 502)
    const id = await forge.begin({
      do: 'review',
      number,
      verdict: 'approve',
      body: 'Good.',
      comments,
    })
    expect(await forge.ended(id)).toMatchObject({ verdict: 'approve' })
    expect(await forge.said(id)).toEqual([expect.stringContaining('502')])
    expect(state.approvals).toBe(1)
    expect(state.comments.map(({ line, body }) => [line, body.split('\n\n<!--')[0]])).toEqual([
      [2, 'At 2'],
      [21, 'At 21'],
      [undefined, 'Good.\n\n**a.txt:10**\n\nAt 10'],
    ])
    const { reviewComments } = await forge.act({ do: 'change', number })
    const replyTo = reviewComments.find(({ line }) => line === 21).id
    await forge.act({ do: 'comment', number, replyTo, body: 'Done.' })
    expect(state.comments[3].body).toContain('Done.')
    expect(state.comments[3].replyTo).toBe(kind === 'gitee' ? undefined : 2)
  })

  test("a verdict on the account's own pull request becomes a comment, and says so", async () => {
    state.pulls[0].author = 'errand'
    expect(await forge.act({ do: 'review', number, verdict: 'approve' })).toMatchObject({
      verdict: 'comment',
    })
    expect(state.approvals).toBe(0)
  })

  test('a resumed review is not posted again, and gives the verdict that the forge took', async () => {
    const review = { do: 'review', number, verdict: 'request-changes', body: 'Not yet.' }
    const firstRun = await forge.begin(review)
    const verdict = kind === 'github' ? 'request-changes' : 'comment'
    expect(await forge.ended(firstRun)).toMatchObject({ verdict })
    expect(await forge.resume(firstRun, review)).toMatchObject({ verdict })
    expect(state.comments).toHaveLength(1)
  })

  test('a resumed review of another commit is posted, although its words are the same', async () => {
    const review = { do: 'review', number, verdict: 'approve', body: 'Good.' }
    const firstRun = await forge.begin({ ...review, commit: COMMIT })
    await forge.ended(firstRun)
    const commit = (state.pulls[0].commit = 'b'.repeat(40))
    await forge.resume(firstRun, { ...review, commit })
    expect(state.comments).toHaveLength(2)
  })

  test('a retry gives the request that timed out a while to show', async () => {
    forge.hang(/^POST /u)
    const retrying = { timeout: '1s', retry: { attempts: 20, delay: '1ms', backoff: 1 } }
    const id = await forge.begin({ do: 'comment', issue, body: 'Slow.' }, retrying)
    expect(await forge.ended(id)).toHaveProperty('url')
    expect(await forge.said(id)).toContain('Waiting to see whether it was posted')
  })

  test('checks are waited for, and give the log of one that fails', async () => {
    state.checks.push(...['a', 'b'].map((name) => ({ name, state: 'success' })))
    state.checks.push({ name: 'tests', state: 'pending', log: '1 is not 2' })
    const id = await forge.begin({ do: 'checks', number })
    await expect.poll(() => forge.said(id)).toEqual(['Waiting for tests'])
    state.checks[2].state = 'failure'
    const { passed, logs } = await forge.ended(id)
    expect(passed).toBe(false)
    expect(logs).toMatch(
      /^## tests\n\n(?:https\S+\n\n)?1 is not 2(?:\n##\[error\]Exit code 1\.)?$/u,
    )
    expect(await forge.act({ do: 'checks', number, ignore: 'tests' })).toMatchObject({
      passed: true,
    })
    for (const check of state.checks) check.state = 'skipped'
    expect(await forge.act({ do: 'checks', number, appear: '1ms' })).toMatchObject({
      state: 'none',
    })
  })

  test.skipIf(kind === 'gitee')(
    'checks have not passed while jobs are still to appear',
    async () => {
      state.checks.push({ name: 'first', state: 'success' })
      state.isUnderWay = true
      const ended = await forge.act({ do: 'checks', number, deadline: '300ms' })
      expect(ended).toMatchObject({ code: 'checks-timeout' })
    },
  )

  test('a status is set once', async () => {
    for (const _ of [1, 2])
      await forge.act({ do: 'status', number, state: 'failure', description: 'No' })
    expect(state.checks).toMatchObject([{ name: 'errand', state: 'failure', log: 'No' }])
  })

  test('only the commit that was reviewed is merged, once the forge is ready', async () => {
    const merge = (commit) => forge.act({ do: 'merge', number, commit, deleteBranch: true })
    expect(await merge('b'.repeat(40))).toMatchObject({ code: 'branch-moved' })
    expect(state.pulls[0].state).toBe('open')
    forge.override(/^PUT .*merge$/u, 405)
    for (const _ of [1, 2]) expect(await merge(COMMIT)).toMatchObject({ commit: COMMIT })
    expect(state.pulls[0].state).toBe('merged')
    expect(forge.exchanges.filter(({ route }) => route.endsWith('/merge'))).toHaveLength(1)
  })

  test('an issue that a merge has left open is closed', async () => {
    Object.assign(state.pulls[0], { state: 'merged', author: 'errand', body: `Closes #${issue}.` })
    await forge.act({ do: 'merge', number, commit: COMMIT })
    expect(state.isClosed).toBe(true)
  })

  test('a merge that the forge takes and does not make is no success', async () => {
    for (let tries = 0; tries < 8; tries += 1) forge.override(/^PUT .*merge$/u, 200, {})
    expect(await forge.act({ do: 'merge', number, commit: COMMIT })).toMatchObject({
      code: 'not-mergeable',
    })
  })
})

test('on GitHub, a check that a later run of it has cancelled is no failure', async () => {
  const { state, act } = await startForge('github')
  state.checks.push({ name: 'tests', state: 'cancelled' }, { name: 'tests', state: 'success' })
  expect(await act({ do: 'checks', number: 1 })).toMatchObject({ state: 'passed' })
  state.checks.reverse()
  expect(await act({ do: 'checks', number: 1 })).toMatchObject({ state: 'failed' })
})

test.each([
  ['failed', 'another workflow has a job of its name', 'Web', 'success'],
  ['failed', 'its workflow is started again and skipped', 'API', 'skipped'],
  ['passed', 'its workflow is run again', 'API', 'success'],
])('on GitHub, a cancelled check has %s when %s', async (expected, _when, name, conclusion) => {
  const { state, act } = await startForge('github')
  state.workflows = [
    { name: 'API', conclusion: 'cancelled' },
    { name, conclusion },
  ]
  state.checks.push(
    { name: 'lint', state: 'success' },
    { name: 'tests', state: 'cancelled', suite: 1 },
    { name: 'tests', state: conclusion, suite: 2 },
  )
  expect(await act({ do: 'checks', number: 1 })).toMatchObject({ state: expected })
})

test.each(['failure', 'cancelled'])(
  'on GitHub, a workflow that ends as %s before it has a job has failed, until it is run again',
  async (conclusion) => {
    const { state, act } = await startForge('github')
    const checks = (more) => act({ do: 'checks', number: 1, ...more })
    state.workflows = [{ name: 'CI', conclusion }]
    state.checks.push({ name: 'lint', state: 'success' })
    expect(await checks()).toMatchObject({ state: 'failed', logs: expect.stringContaining('CI') })

    state.workflows.push({ name: 'CI', conclusion: 'failure' })
    state.checks.push({ name: 'flaky', state: 'failure', suite: 2 })
    expect(await checks({ ignore: 'flaky' })).toMatchObject({ state: 'passed' })
  },
)

test('a hint that quotes the start of a question shows no part of a secret', async () => {
  const secrets = { valuesOf: async () => [], unnamed: async () => [TOKEN] }
  const { deps, state } = await startForge('github', { base: world({ secrets }) })
  const change = { forge: 'work', repository: 'team/app', branch: 'topic', number: 1, pushed: [] }
  for (const question of ['Go on?', `${'.'.repeat(60)}${TOKEN}`]) {
    const { task } = await deps.tasks.start({ action: { human: { question } } })
    await deps.records.saveChange(task, change)
  }
  const stop = new QuestionWatcher(deps, () => {}).start()
  onTestFinished(stop)
  await expect.poll(() => state.comments).toHaveLength(2)
  state.add({ author: 'teammate', body: '/errand yes' })
  await expect.poll(() => state.comments[3]?.body).toContain('Several were open')
  expect(state.comments[3].body).not.toContain(TOKEN.slice(0, 20))
})

describe('requests', () => {
  const inAnHour = () => String(Math.ceil(Date.now() / 1000) + 3600)
  test.each([
    [
      'github',
      403,
      () => ({ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour() }),
      '',
      60,
    ],
    ['github', 403, () => ({ 'retry-after': '600' }), '', 10],
    ['github', 403, () => ({ 'x-ratelimit-reset': inAnHour() }), 'A secondary rate limit', 1],
    ['gitlab', 429, () => ({ 'ratelimit-remaining': '0', 'ratelimit-reset': inAnHour() }), '', 60],
    ['gitee', 403, () => ({}), '403 Forbidden (Rate Limit Exceeded)', 1],
  ])(
    '%s is left alone for as long as its %i asks, case %#',
    async (kind, status, headers, text, minutes) => {
      const forge = await startForge(kind)
      forge.override(/./u, status, text, headers())
      const error = await forge.repository.change(1).catch((thrown) => thrown)
      expect(Math.round(error.retryAfterMs / 60_000)).toBe(minutes)
      const id = await forge.begin({ do: 'change', number: 1 })
      await expect.poll(() => forge.said(id)).toEqual([expect.stringContaining('no more requests')])
      expect(forge.exchanges).toEqual([])
    },
  )

  test('a refusal fails at once, and does not show the token', async () => {
    const forge = await startForge('github')
    forge.override(/./u, 403, `${TOKEN} may not do that`)
    expect(await forge.act({ do: 'change', number: 1 })).toMatchObject({
      code: 'forge-forbidden',
      message: expect.stringContaining('403: *** may not do that'),
    })
    forge.override(/./u, 200, '<html>')
    expect(await forge.act({ do: 'change', number: 1 })).toMatchObject({ code: 'invalid-reply' })
  })

  test('a link or a redirect takes the token to no other host', async () => {
    const forge = await startForge('github')
    const other = await startImitation(IMITATIONS.github)
    const link = `<${other.url}/api/v3/repos/team/app/labels?page=2>; rel="next"`
    forge.override(/labels$/u, 200, [{ name: 'first' }], { link })
    expect(await forge.repository.labels()).toEqual(['first', 'needs help'])

    forge.state.checks.push({ name: 'tests', state: 'failure' })
    forge.override(/logs$/u, 302, null, { location: `${other.url}/api/v3/user` })
    expect((await forge.act({ do: 'checks', number: 1 })).logs).toContain('with 401')
    expect(other.exchanges).toEqual([])
  })

  test('a reply that has not changed is taken from memory', async () => {
    const forge = await startForge('github')
    forge.override(/labels$/u, 200, [{ name: 'kept' }], { etag: '"1"' })
    forge.override(/labels$/u, 304)
    for (const _ of [1, 2]) expect(await forge.repository.labels()).toEqual(['kept'])
  })
})

test("GitHub's own examples of replies are understood", async () => {
  const routes = (state) =>
    Object.fromEntries(
      Object.keys(IMITATIONS.github.routes(state)).map((route) => [
        route,
        () => new Reply(200, descriptions.github.exampleOf(route)),
      ]),
    )
  const { repository } = await startForge('github', { imitation: { ...IMITATIONS.github, routes } })
  const change = await repository.change(1)
  expect(change).toMatchObject({
    number: 1347,
    branch: 'new-topic',
    fork: false,
    author: 'octocat',
  })
  expect(await repository.openChanges()).toMatchObject([{ number: 1347, conflicts: null }])
  expect(await repository.issue(1)).toMatchObject({ labels: ['bug'], state: 'open' })
  expect(await repository.canWrite('octocat')).toBe(true)
  expect(await repository.comments({ type: 'issue', number: 1 })).toMatchObject([
    { author: 'octocat' },
  ])
  expect((await repository.reviewComments(1)).map(({ path }) => path)).toEqual(['file1.txt', null])
  expect(await repository.diffs(1)).toMatchObject([{ path: 'file1.txt' }])
  const checks = await repository.checks(change, change.commit)
  expect(checks.map(({ state }) => state)).toEqual(['skipped', 'pending', 'success', 'success'])
})

describe.skipIf(noGo)("GitLab's own client", () => {
  test('has examples of replies, which are understood', async () => {
    const { repository, override } = await startForge('gitlab')
    const given = (name, read) => (override(/./u, 200, gitlabExample(name)), read())
    const change = await given('get_merge_request', () => repository.change(1))
    expect(change).toMatchObject({ number: 14_656, branch: 'delete-designs-v2', draft: true })
    expect(await given('get_merge_requests', () => repository.openChanges())).toHaveLength(3)
    expect(await given('issue_move', () => repository.issue(1))).toMatchObject({ state: 'open' })
    expect(await given('list_merge_request_diff', () => repository.diffs(1))).toMatchObject([
      { path: 'README', patch: expect.stringMatching(/^@@/u) },
      { path: 'VERSION' },
    ])
  })

  test('shows up a request or a reply that is not as it has them', () => {
    const route = 'PUT /projects/{id}/merge_requests/{iid}/merge'
    const reply = { status: 200, body: { author: { login: 'a' } } }
    const exchange = { route, query: { page: '1' }, body: { squash: 'yes' }, reply }
    expect(descriptions.gitlab.faultsOf(exchange)).toEqual([
      `${route}: takes no page`,
      `${route}: the request.squash should be bool`,
      `${route}: the reply.author has no login`,
    ])
  })
})
