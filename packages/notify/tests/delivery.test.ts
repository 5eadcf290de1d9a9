import { startInProcess } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { drive, until } from '../../a2a-client/tests/driver.ts'
import {
  ask,
  channels,
  configWith,
  drained,
  env,
  finish,
  heard,
  hook,
  host,
  on,
  packages,
  records,
  sorted,
  startNotifyHost,
  titles,
} from './notify-host.ts'

beforeAll(() => startNotifyHost(startInProcess))

test('with no channel it adds nothing, and a new channel hears nothing of the past', async () => {
  await finish('history')
  const followers = (await records('feed/positions')).map(({ key }) => key)
  expect(followers.filter((name) => name.startsWith('notify'))).toEqual([])

  await host.update(configWith({ channels }))
  await drained()
  expect(titles('all')).toEqual([])
})

test("a channel hears only what it selects, and nobody hears a caller's question", async () => {
  const expiring = { deadline: '1ms' }
  const start = (title, team, human) =>
    on.tasks('start', {
      action: { human: { question: '?', ...human } },
      title,
      labels: { team },
      caller: true,
    })
  for (const [title, team] of [
    ['red fails', 'red'],
    ['green fails', 'green'],
  ]) {
    await on.tasks('settled', (await start(title, team, expiring)).task.id)
  }
  const { task } = await start('blue is canceled', 'blue', { ask: 'caller' })
  await on.question(task.id)
  await finish('red completes', 'red')
  await drained()
  await on.tasks('cancel', task.id)
  await on.tasks('settled', task.id)
  await drained()

  expect(titles('picky')).toEqual(['red fails', 'blue is canceled'])
  expect(titles('all')).not.toContain('blue is canceled')
})

test('a known credential is masked in all that is told, also where the text is cut', async () => {
  const secret = env.SIGNING
  const question = `${'x'.repeat(490)}${secret}, and more`
  const { id, root } = await ask(`Use ${secret}`, { question, show: { key: secret } })
  await heard('all', 'Use ***')
  await on.tasks('answer', id, { text: `It is ${secret}.` })
  await on.tasks('settled', root)
  const value = { event: 'failed', title: secret, text: secret, at: Date.now(), labels: {} }
  await host.evaluate((ctx, change) => ctx.errandStore.write({ changes: [change] }), {
    do: 'put',
    namespace: 'notices',
    key: 'masked',
    value,
  })
  await heard('all', '***')
  await drained()

  const told = hook('all').taken.filter(({ title }) => title.includes('***'))
  expect(told.map(({ event }) => event)).toEqual(
    expect.arrayContaining(['input-required', 'completed', 'failed']),
  )
  expect(JSON.stringify(told)).not.toContain(secret.slice(0, 6))
})

test('the chat services get their formats, no faster than they allow', async () => {
  await Promise.all([finish('One', 'chat'), finish('Two', 'chat')])
  await drained()

  const [slack, feishu, dingtalk] = ['slack', 'feishu', 'dingtalk'].map(
    (name) => hook(name).requests,
  )
  expect(slack[0].body.text).toMatch(/^Errand · Completed · (One|Two)$/)
  expect(feishu[0].body).toMatchObject({ msg_type: 'post', sign: expect.any(String) })
  expect([...dingtalk[0].url.searchParams.keys()]).toEqual(['access_token', 'timestamp', 'sign'])
  expect([slack.length, feishu.length, dingtalk.length]).toEqual([2, 2, 2])
  expect(dingtalk[1].at - dingtalk[0].at).toBeGreaterThanOrEqual(3000)
})

describe('a webhook', () => {
  test('that is busy is left alone for as long as it asks, and then gets all in order', async () => {
    const { requests } = hook('shaky')
    hook('shaky').answer = () => [429, 'Slow down', { 'retry-after': '2' }]
    const answered = await ask('answered meanwhile', {}, { labels: { team: 'shaky' } })
    await until(() => requests.length > 0)
    await on.tasks('cancel', answered.root)
    await on.tasks('settled', answered.root)
    for (const title of ['first', 'second']) await finish(title, 'shaky')
    hook('shaky').answer = undefined
    await drained()

    expect(titles('shaky')).toEqual(['first', 'second'])
    expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(2000)
  })

  test('that says "busy" in a code is left alone for as long as its header asks', async () => {
    const feishu = hook('feishu')
    await drained()
    const before = feishu.requests.length
    feishu.answer = () => {
      feishu.answer = undefined
      return [200, '{"code":9499,"msg":"too many request"}', { 'retry-after': '2' }]
    }
    await finish('limited', 'chat')
    await drained()
    const [first, second] = feishu.requests.slice(before)
    expect(second.at - first.at).toBeGreaterThanOrEqual(2000)
  })

  test('is not left waiting for a time that a wrong clock has set', async () => {
    await host.evaluate((ctx) => {
      const value = { opensAt: Date.now() + 365 * 86_400_000, failures: 0, error: null }
      const put = { do: 'put', namespace: 'notify/gates', key: 'shaky', value }
      return ctx.errandStore.write({ changes: [put] })
    })
    await finish('a year early', 'shaky')
    await drained()
    expect(titles('shaky')).toContain('a year early')
  })

  test('loses nothing that waits for it to a clock that is a year ahead for a moment', async () => {
    hook('shaky').answer = ({ body }) => (body.title === 'kept' ? [400, 'Not now'] : undefined)
    await finish('kept', 'shaky')
    await heard('all', 'kept')
    const { now } = Date
    const ahead = vi.spyOn(Date, 'now').mockImplementation(() => now() + 365 * 86_400_000)
    await finish('in a year')
    await heard('all', 'in a year')
    ahead.mockRestore()
    hook('shaky').answer = undefined
    await drained()
    expect(titles('shaky')).toContain('kept')
  })

  test('that refuses one message still gets the next, and that one later', async () => {
    hook('shaky').answer = ({ url, body }) =>
      body.title === 'odd' ? [404, `Cannot POST ${url.pathname}${url.search}`] : undefined
    await finish('odd', 'shaky')
    await finish('after odd', 'shaky')
    await heard('shaky', 'after odd')
    await expect.poll(() => host.output).toMatch(/channel shaky .* answered 404 \(Cannot POST/)
    const stored = await Promise.all(['notify/outbox', 'notify/gates'].map(records))
    expect(`${host.output}${JSON.stringify(stored)}`).not.toContain('sesame')

    hook('shaky').answer = undefined
    await heard('shaky', 'odd')
  })

  test('that never answers holds up no other channel, and is tried again', async () => {
    hook('silent').answer = () => 'never'
    await finish('into the void', 'silent')
    await heard('all', 'into the void')
    await expect
      .poll(
        async () =>
          (await host.call('notify.channels')).channels.find(({ name }) => name === 'silent').error,
      )
      .toContain('no answer in 1s')

    hook('silent').answer = undefined
    await heard('silent', 'into the void')
  })

  test('whose credential is missing gets what waited once that is set', async () => {
    await finish('patient', 'unset')
    await expect.poll(() => host.output).toMatch(/channel unset .* The credential LATER_URL has no/)
    await host.evaluate((ctx, url) => ctx.credentials.set('LATER_URL', url), hook('unset').url)
    await heard('unset', 'patient')
  })
})

test("a schedule's notices are delivered, and do not pile up meanwhile", async () => {
  await host.update({ disabled: ['errand-notify'] })
  const schedules = {
    stuck: { every: '1s', human: { question: 'Go on?' } },
    broken: {
      every: '1s',
      pauseAfter: 2,
      files: ['missing.txt'],
      cwd: host.cwd,
      wait: { for: '0s' },
    },
  }
  await host.update({ config: { 'errand-scheduler': { schedules } } })
  await expect
    .poll(async () => (await records('notices')).map(({ key }) => key))
    .toEqual(['schedule/broken/failed', 'schedule/broken/paused', 'schedule/stuck/blocked'])

  await host.update({ ...configWith({ channels }), disabled: [] })
  await drained()
  expect(await records('notices')).toEqual([])
  const told = hook('schedules').taken.map(({ event, text }) => `${event}: ${text}`)
  expect(sorted(told)).toEqual([
    expect.stringMatching(/^failed: It could not start/),
    expect.stringMatching(/^failed: It is paused after 2 failures/),
    'input-required: Go on?',
    expect.stringMatching(/^input-required: .*still waits for a person/),
  ])
})

test('a task that is deleted takes its notification with it, be it queued or not', async () => {
  hook('shaky').answer = ({ body }) => (body.title === 'queued' ? [400, 'Not now'] : undefined)
  const queued = await finish('queued', 'shaky')
  await heard('all', 'queued')
  await until(async () => (await records('notify/outbox')).some(({ value }) => value.refusals > 0))
  await host.update({ disabled: ['errand-notify'] })
  const unseen = await finish('unseen', 'shaky')
  await finish('left', 'shaky')
  for (const { id } of [queued, unseen]) await on.tasks('remove', id)
  expect(JSON.stringify(await records('notify/outbox'))).not.toContain('queued')

  const before = titles('shaky').length
  hook('shaky').answer = undefined
  await host.update({ ...configWith({ channels }), disabled: [] })
  await drained()
  expect(titles('shaky').slice(before)).toEqual(['left'])
})

test('a task that is deleted while its message is being refused is not told of again', async () => {
  await drained()
  const { requests } = hook('shaky')
  const before = requests.length
  hook('shaky').answer = async ({ body }) => {
    hook('shaky').answer = undefined
    await on.tasks('remove', body.task)
    return [400, 'Deleted meanwhile']
  }
  await on.tasks('start', {
    action: { wait: { for: '0s' } },
    title: 'private',
    labels: { team: 'shaky' },
  })
  await expect.poll(() => host.output).toContain('Deleted meanwhile')
  await drained()
  expect(requests.slice(before).map(({ body }) => body.title)).toEqual(['private'])
})

test('a message whose reply came is not repeated when the store fails to record that', async () => {
  await drained()
  const before = titles('shaky').length
  await host.evaluate(({ errandStore: store }) => {
    const write = store.write.bind(store)
    const takes = (change) =>
      change.do === 'delete' &&
      change.namespace === 'notify/outbox' &&
      change.key.startsWith('shaky/')
    store.write = (batch) => {
      if (!batch.changes.some(takes)) return write(batch)
      store.write = write
      return Promise.reject(new Error('The store is away.'))
    }
  })
  await finish('once', 'shaky')
  await expect.poll(() => host.output).toContain('held up: The store is away.')
  await drained()
  expect(titles('shaky').slice(before)).toEqual(['once'])
})

test('what a release without the feed left queued, or had yet to find, is sent once', async () => {
  await host.update({ disabled: ['errand-notify'] })
  const since = Date.now()
  const [told, queued] = [await finish('told', 'shaky'), await finish('was queued', 'shaky')]
  await finish('unfound', 'shaky')
  const question = await ask('unasked', {}, { labels: { team: 'shaky' } })
  const notification = {
    id: queued.id,
    event: 'completed',
    at: queued.changedAt,
    title: queued.title,
    text: '',
    task: queued.id,
    question: null,
    facts: {},
  }
  const put = (namespace, key, value) => ({ do: 'put', namespace, key, value })
  const changes = [
    { do: 'delete', namespace: 'feed/positions', key: 'notify/shaky' },
    put('notify/cursors', 'shaky', since),
    ...[told, queued].map(({ id }) => put('notify/queued', `shaky/${id}`, true)),
    put('notify/outbox', `shaky/00${notification.at}/${queued.id}`, {
      notification,
      dueAt: notification.at,
      refusals: 0,
    }),
  ]
  await host.evaluate((ctx, batch) => ctx.errandStore.write(batch), { changes })

  const before = titles('shaky').length
  await host.update({ ...configWith({ channels }), disabled: [] })
  await drained()
  expect(sorted(titles('shaky').slice(before))).toEqual(['unasked', 'unfound', 'was queued'])
  expect(await Promise.all(['notify/cursors', 'notify/queued'].map(records))).toEqual([[], []])
  await on.tasks('cancel', question.root)
})

test('hosts that share a store send each notification once, whichever ran the task', async () => {
  const rows = configWith({ channels: { all: channels.all }, dshUrl: 'https://dsh.example/team/' })
  const other = await startInProcess({ home: host.home, packages, env, ...rows })
  const theirs = drive(other)
  const before = titles('all').length
  const names = Array.from({ length: 40 }, (_, index) => `shared ${index}`)
  await Promise.all(names.map((name, index) => finish(name, 'none', index % 2 ? on : theirs)))
  await drained()
  expect(sorted(titles('all').slice(before))).toEqual(sorted(names))

  await host.update({ disabled: ['errand-notify'] })
  const { id } = await finish('from a host without it')
  expect((await heard('all', 'from a host without it')).link).toBe(
    `https://dsh.example/team/#errand/tasks/${id}`,
  )
  await other.stop()
})

test('what is too old is given up, also for a channel that was removed', async () => {
  await host.update({ ...configWith({ channels }), disabled: [] })
  hook('shaky').answer = () => [503, 'Down']
  await finish('stale', 'shaky')
  await until(() => hook('shaky').requests.some(({ body }) => body.title === 'stale'))

  await host.update(configWith({ channels: { all: channels.all }, maxAge: '1ms' }))
  await expect.poll(() => host.output).toContain('channel shaky: gave up on 1 not delivered')
  expect(await records('notify/outbox')).toEqual([])
})
