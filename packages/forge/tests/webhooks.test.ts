/** Deliveries of GitHub, GitLab and Gitee, through the real scheduler. Gitea's come from Gitea. */
import { createHmac, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { webhookRoute } from '../../scheduler/src/webhooks/route.ts'
import { startClockedCore } from '../../scheduler/tests/clocked-core.ts'
import { newRepo, git } from '../../workflow/tests/repo.ts'
import { DeliveryReader } from '../src/deliveries.ts'
import { github } from '../src/providers/github.ts'
import { gitlab } from '../src/providers/gitlab.ts'
import { COMMIT, startImitation } from './imitations/server.ts'
import { gitlabExample, noGo } from './support/gitlab-client.ts'
import { IMITATIONS, startForge } from './support/on-imitation.ts'
import { githubWebhookExamples } from './support/published.ts'

const SECRET = `whsec_${btoa('a key of thirty-two bytes, or so')}`
const hmac = (key, text, encoding) => createHmac('sha256', key).update(text).digest(encoding)

const HEADERS = {
  github: (event, body, secret) => ({
    'x-github-event': event,
    'x-github-delivery': randomUUID(),
    'x-hub-signature-256': `sha256=${hmac(secret, body, 'hex')}`,
  }),
  gitlab: (event, _body, secret) => ({ 'x-gitlab-event': event, 'x-gitlab-token': secret }),
  gitee: (event, _body, secret) => ({ 'x-gitee-event': event, 'x-gitee-token': secret }),
}

const user = { login: 'teammate' }
const issue = { number: 7, title: 'It breaks', state: 'open', user, labels: [{ name: 'a' }] }
const side = (ref) => ({ ref, sha: COMMIT, repo: { id: 1 } })
const pull = { ...issue, number: 1, head: side('topic'), base: side('main') }
const request = {
  iid: 1,
  title: 'It breaks',
  state: 'opened',
  source_branch: 'topic',
  target_branch: 'main',
  source: { path_with_namespace: 'team/app' },
  last_commit: { id: COMMIT },
}

/** For each forge, the event's name and the particular part of its payload. */
const EVENTS = {
  github: {
    labeled: () => ['issues', { action: 'labeled', issue, label: { name: 'a' } }],
    pushed: () => ['pull_request', { action: 'synchronize', pull_request: pull }],
    commented: (body) => [
      'issue_comment',
      { action: 'created', issue: { ...issue, number: 1, pull_request: {} }, comment: { body } },
    ],
    failed: () => [
      'check_suite',
      { action: 'completed', check_suite: { head_sha: COMMIT, conclusion: 'failure' } },
    ],
    approved: () => [
      'pull_request_review',
      { action: 'submitted', pull_request: pull, review: { body: null } },
    ],
    push: () => ['push', {}],
  },
  gitlab: {
    labeled: () => [
      'Issue Hook',
      {
        object_kind: 'issue',
        object_attributes: { iid: 7, title: 'It breaks', state: 'opened', action: 'update' },
        labels: [{ title: 'a' }],
        changes: { labels: { previous: [{ title: 'b' }], current: [{ title: 'a' }] } },
      },
    ],
    pushed: () => [
      'Merge Request Hook',
      {
        object_kind: 'merge_request',
        object_attributes: { ...request, action: 'update', oldrev: 'b' },
      },
    ],
    commented: (note) => [
      'Note Hook',
      { object_kind: 'note', object_attributes: { note }, merge_request: request },
    ],
    failed: () => [
      'Pipeline Hook',
      { object_kind: 'pipeline', object_attributes: { status: 'failed', sha: COMMIT } },
    ],
    approved: () => [
      'Merge Request Hook',
      { object_kind: 'merge_request', object_attributes: { ...request, action: 'approved' } },
    ],
    push: () => ['Push Hook', { object_kind: 'push' }],
  },
  gitee: {
    labeled: () => ['Issue Hook', { action: 'open', issue }],
    pushed: () => [
      'Merge Request Hook',
      { action: 'update', action_desc: 'source_branch_changed', pull_request: pull },
    ],
    commented: (body) => [
      'Note Hook',
      { action: 'comment', pull_request: pull, comment: { body } },
    ],
    approved: () => ['Merge Request Hook', { action: 'approved', pull_request: pull }],
    push: () => ['Push Hook', {}],
  },
}

async function receiving(kind, webhook = {}, { hasPlugin = true, hasRemote = false } = {}) {
  const base = await startClockedCore()
  const forge = await startForge(kind, { base })
  const cwd = hasRemote ? newRepo() : undefined
  if (cwd) git(cwd, 'remote', 'add', 'origin', `${forge.url}/team/app.git`)
  const say = {
    event: '${{ event }}',
    issue: '${{ issue }}',
    change: '${{ change }}',
    payload: '${{ payload }}',
  }
  const definition = {
    webhook: { secretEnv: 'SECRET', ...webhook },
    ...(cwd && { cwd }),
    quick: { say },
  }
  const { engine, registry, history, finish } = await base.boot({ s: definition })
  const deliveries = new DeliveryReader(forge.deps, () => {})
  const route = webhookRoute({
    ...base,
    engine,
    now: () => base.clock.now,
    report: () => {},
    onDelivery: () => {},
    lookUp: (id) => registry.runnable(id),
    secretOf: async () => SECRET,
    forges: () => (hasPlugin ? { delivery: (...args) => deliveries.open(...args) } : undefined),
  })
  const server = createServer((sent, response) => {
    route(sent, response, { body: () => buffer(sent) }).catch((error) => response.end(error.stack))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())

  async function deliver([event, fields], more = {}) {
    const {
      sender = 'teammate',
      name = 'team/app',
      host = forge.url,
      headers,
      stamp = randomUUID(),
    } = more
    const url = `${host}/${name}`
    const common =
      kind === 'gitlab'
        ? { user: { username: sender }, project: { path_with_namespace: name, web_url: url } }
        : { sender: { login: sender }, repository: { full_name: name, html_url: url } }
    const body = JSON.stringify({ ...fields, ...common, stamp })
    const response = await fetch(`http://127.0.0.1:${server.address().port}/hooks/s`, {
      method: 'POST',
      body,
      headers: { ...HEADERS[kind](event, body, more.secret ?? SECRET), ...headers?.(body) },
    })
    const { status, reason, error } = await response.json()
    return error ? `${response.status} ${error.code}` : (reason ?? status)
  }
  async function last() {
    await finish()
    return (await base.tasks.get((await history()).at(-1).task)).output
  }
  return { ...forge, deliver, last }
}

describe.each(['github', 'gitlab', 'gitee'])('%s', (kind) => {
  const events = EVENTS[kind]

  test('gives the common issue or change, under its own names of events and the common ones', async () => {
    const [name] = events.commented()
    const { deliver, last } = await receiving(kind, {
      events: ['issue.labeled', 'change.pushed', name],
    })
    const common = { repository: 'team/app', sender: 'teammate', state: 'open' }
    expect(await deliver(events.labeled())).toBe('accepted')
    expect(await last()).toMatchObject({
      issue: { ...common, number: 7, title: 'It breaks', added: ['a'], labels: ['a'] },
      change: null,
    })
    const change = {
      ...common,
      number: 1,
      branch: 'topic',
      base: 'main',
      commit: COMMIT,
      fork: false,
    }
    await deliver(events.pushed())
    expect(await last()).toMatchObject({ issue: null, change: { ...change, action: 'pushed' } })
    await deliver(events.commented('Please review'))
    const comment = { author: 'teammate', body: 'Please review' }
    expect(await last()).toMatchObject({ event: name, change: { ...change, comment } })
    expect(await deliver(events.push())).toBe('event')
  })

  test('starts nothing for a wrong secret, a stranger, another repository or a repeat', async () => {
    const { deliver, override } = await receiving(kind, {}, { hasRemote: true })
    expect(await deliver(events.pushed(), { secret: 'wrong' })).toBe('401 invalid-signature')
    expect(await deliver(events.pushed(), { sender: 'stranger' })).toBe('sender')
    expect(await deliver(events.pushed(), { name: 'team/other' })).toBe('repository')
    const again = () =>
      deliver(events.pushed(), { stamp: 1, headers: () => ({ 'x-github-delivery': '1' }) })
    override(/./u, 502)
    expect([await again(), await again(), await again()]).toEqual([
      '503 forge-unavailable',
      'accepted',
      'duplicate',
    ])
    expect(await deliver(events.push(), { sender: 'a-deploy-key' })).toBe('accepted')
  })

  test("starts nothing for Errand's own comment, label or approval, whoever's account it uses", async () => {
    const { deliver, act, state } = await receiving(kind, {
      events: ['issue.labeled', 'change.commented', 'change.reviewed'],
    })
    await act({ do: 'comment', number: 1, body: 'Hello' })
    await act({ do: 'review', number: 1, verdict: 'approve' })
    await act({ do: 'label', issue: 7, labels: 'a' })
    const sender = 'errand'
    expect(await deliver(events.commented(state.comments[0].body), { sender })).toBe('own')
    expect(await deliver(events.approved(), { sender })).toBe('own')
    expect(await deliver(events.labeled(), { sender })).toMatch(/^(?:own|event)$/u)
    expect(await deliver(events.commented('Hello'), { sender })).toBe('accepted')
    expect(await deliver(events.approved())).toBe('accepted')
  })

  test.skipIf(!events.failed)(
    "failed checks name their pull request, but not a stranger's",
    async () => {
      const { deliver, last, state } = await receiving(kind, { events: ['change.checks-failed'] })
      await deliver(events.failed(), { sender: 'ci[bot]' })
      expect((await last()).change).toMatchObject({ number: 1, action: 'checks-failed' })
      Object.assign(state.pulls[0], { fork: true, author: 'stranger' })
      expect(await deliver(events.failed())).toBe('sender')
      state.pulls[0].commit = 'b'.repeat(40)
      expect(await deliver(events.failed())).toBe('event')
    },
  )
})

test("GitLab's signature covers the body, and is good for five minutes", async () => {
  const { deliver } = await receiving('gitlab')
  const signed = (age, change = '') => {
    const [id, time] = [randomUUID(), Math.floor(Date.now() / 1000) - age]
    const key = Buffer.from(SECRET.slice('whsec_'.length), 'base64')
    const headers = (body) => ({
      'webhook-id': id,
      'webhook-timestamp': String(time),
      'webhook-signature': `v1,other v1,${hmac(key, `${id}.${time}.${body}${change}`, 'base64')}`,
    })
    return deliver(EVENTS.gitlab.push(), { secret: '', headers })
  }
  expect(await signed(0)).toBe('accepted')
  for (const refused of [signed(600), signed(0, ' ')])
    expect(await refused).toBe('401 invalid-signature')
})

test("Gitee's signature is good for an hour, and its password is not passed on", async () => {
  const { deliver, last } = await receiving('gitee')
  const signed = (age, encode) => {
    const time = String(Date.now() - age)
    const secret = encode(hmac(SECRET, `${time}\n${SECRET}`, 'base64'))
    const event = ['Push Hook', { password: SECRET, sign: secret }]
    return deliver(event, { secret, headers: () => ({ 'x-gitee-timestamp': time }) })
  }
  for (const encode of [String, encodeURIComponent])
    expect(await signed(0, encode)).toBe('accepted')
  expect(await signed(2 * 3_600_000, String)).toBe('401 invalid-signature')
  expect(Object.keys((await last()).payload)).toEqual(['sender', 'repository', 'stamp'])
})

test.each([
  [{ from: 'anyone' }, 'stranger', 'accepted'],
  [{ from: ['Stranger'] }, 'stranger', 'accepted'],
  [{ from: ['stranger'] }, 'teammate', 'sender'],
  [{ from: ['a-bot', 'writers'] }, 'teammate', 'accepted'],
  [{ repositories: ['team/other'] }, 'teammate', 'repository'],
])('with %j, a delivery from %s is: %s', async (webhook, sender, reply) => {
  expect(
    await (await receiving('github', webhook)).deliver(EVENTS.github.pushed(), { sender }),
  ).toBe(reply)
})

test.each([true, false])(
  'with no forge to ask, only a push gets through (plugin: %s)',
  async (hasPlugin) => {
    const { deliver } = await receiving('github', {}, { hasPlugin })
    const { url: host, exchanges } = await startImitation(IMITATIONS.github)
    expect(await deliver(EVENTS.github.push(), { host })).toBe('accepted')
    expect(await deliver(EVENTS.github.pushed(), { host })).toBe('403 sender-unknown')
    expect(exchanges).toEqual([])
  },
)

test("each of GitHub's example payloads is understood", () => {
  const actions = new Set()
  for (const { name, examples } of githubWebhookExamples()) {
    for (const example of examples) {
      const event = github.webhook.read(name, example)
      const subject = example.pull_request ?? example.issue
      if (!subject) continue
      expect((event.issue ?? event.change).number).toBe(subject.number)
      expect(event.sender).toBe(example.sender.login)
      if (example.pull_request) expect(event.change.commit).toBe(subject.head.sha)
      if (example.action === 'labeled') expect(event.added).toEqual([example.label.name])
      actions.add(event.action)
    }
  }
  expect([...actions].map(String).toSorted().join()).toBe(
    'closed,commented,edited,opened,other,pushed,reopened,reviewed',
  )
})

const mergeRequest = { number: 1, branch: 'ms-viewport', base: 'master', state: 'open' }

test.skipIf(noGo).each([
  ['issue', {}, { action: 'opened', sender: 'root', issue: { number: 23 }, added: ['Platform'] }],
  ['issue', { action: 'close' }, { action: 'closed', added: [] }],
  ['merge_request', {}, { action: 'opened', sender: 'user1', change: mergeRequest }],
  ['merge_request', { action: 'update', oldrev: COMMIT }, { action: 'pushed' }],
  ['merge_request', { action: 'merge' }, { action: 'merged' }],
  ['note_issue', {}, { action: 'commented', text: 'Hello world', issue: { number: 17 } }],
  ['note_merge_request', {}, { action: 'commented', sender: 'root', change: { number: 1 } }],
  ['pipeline', { status: 'failed' }, { action: 'checks-failed', change: { number: 1 } }],
  ['emoji_issue', {}, { action: 'other', sender: expect.stringMatching(/./u) }],
  ['push', {}, { action: 'other', repository: { name: 'mike/diaspora' } }],
])("GitLab's example payload %s, with %j, is understood", (name, changes, event) => {
  const example = gitlabExample(`webhooks/${name}`)
  const payload = { ...example, object_attributes: { ...example.object_attributes, ...changes } }
  expect(gitlab.webhook.read('', payload)).toMatchObject(event)
})
