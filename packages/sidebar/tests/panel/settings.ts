import { execFile } from 'node:child_process'
import { createHmac } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { beforeAll, expect, test } from 'vitest'
import { serve } from '../../../a2a-client/tests/serve.ts'
import { startRemote } from '../../../a2a-client/tests/test-remote.ts'
import { startWebhooks } from '../../../notify/tests/webhooks.ts'
import { entryKey } from '../../../scheduler/src/engine/state.ts'
import { call } from '../support/host.ts'
import { writeWorkflow } from '../support/project.ts'
import { commitWorkflows, greeting, REST, submitRemoval } from '../support/settings.ts'
import {
  button,
  copied,
  cwd,
  field,
  host,
  long,
  loseReply,
  shown,
  submit,
  switchToChinese,
  tab,
} from '../support/shared.ts'

export function settingsTests() {
  beforeAll(commitWorkflows)

  const credentials = () => readFileSync(join(host.home, '.credentials.yaml'), 'utf8')
  const scheduleOf = async (id) => (await call(host, 'schedules.get', { id })).schedule

  test('a peer is made once after a lost reply, with its limits, and refusals name the fields of the form', async () => {
    await tab.go('agents/peers')
    await button('New peer').click()
    await field('Id').fill('two words')
    await button('Create', tab.dialog).click()
    await shown(/^Id: expected up to 200 characters/u)
    await field('Id').fill('ci')
    await field('Requests a minute').fill('1')
    await loseReply('peers.create')
    await button('Create', tab.dialog).click()
    await shown('DSH is back')
    await button('Create', tab.dialog).click()
    await shown('The token of ci')
    await tab.page.keyboard.press('Escape')
    const wentBack = () => navigation.back().committed.then(Boolean, () => false)
    expect(await tab.page.evaluate(wentBack)).toBe(false)
    await submit('Done')

    await button('Edit').click()
    await field('Working time of a task').fill('5m')
    await submit('Save')
    const { peers } = await call(host, 'peers.list')
    expect(peers).toMatchObject([
      { id: 'ci', definition: { limits: { requestsPerMinute: 1, duration: '5m' } } },
    ])
  })

  test("an endpoint's form gives back nothing that was taken away meanwhile", async () => {
    await call(host, 'endpoints.create', { id: 'shop', cwd, access: 'read', peers: ['ci', '*'] })
    await tab.go('agents/endpoints/shop')
    await button('Edit').click()
    await field('Description').fill('Sells things')
    await call(host, 'endpoints.update', { id: 'shop', changes: { access: 'chat', peers: ['ci'] } })
    await button('Save', tab.dialog).click()
    await shown('changed elsewhere while you were editing (What it may do, Who may call)')
    expect(await field('Description').inputValue()).toBe('Sells things')
    await submit('Save')
    const { definition } = await call(host, 'endpoints.get', { id: 'shop' })
    expect(definition).toMatchObject({ description: 'Sells things', access: 'chat', peers: ['ci'] })

    await tab.go('agents/audit?kind=endpoint')
    await button('Endpoint changed').first().click()
    await tab.dialog.getByText('Description', { exact: true }).waitFor()
    await submit('Close')
  })

  test('an endpoint says that its skill runs commands, and the console and curl give it inputs', async () => {
    const skills = { greet: { workflow: { id: 'greet' } } }
    await call(host, 'endpoints.create', {
      id: 'desk',
      cwd,
      anonymous: true,
      presetSkills: false,
      skills,
    })
    await tab.go('agents/endpoints/desk')
    await shown('Chat · Runs commands')
    await field('Skill', tab.panel).selectOption('greet')
    await field('who', tab.panel).fill(`"O'Neil" $HOME ID`)
    await field('times', tab.panel).fill('2')
    const line = await copied('Copy the command')
    expect((await promisify(execFile)('bash', ['-c', line])).stdout).toContain(
      String.raw`Hello \"O'Neil\" $HOME ID 3`,
    )
    await field('With the limits of', tab.panel).selectOption('ci')
    await button('Send').click()
    await shown(`Hello "O'Neil" $HOME ID 3`)
    await button('Send').click()
    await shown('The limit is 1 requests a minute')
    if (long) expect(await tab.violations()).toEqual([])
    expect((await call(host, 'peers.list')).peers.map(({ id }) => id)).not.toContain('test console')

    await tab.panel.getByRole('switch', { name: 'Enabled' }).click()
    await shown('This endpoint is off')
    await expect(call(host, 'endpoints.test', { id: 'desk', text: 'Hi' })).rejects.toThrow(
      'endpoint-disabled',
    )
  })

  test('a remote is connected only while it takes its credential, be that a token or an OAuth client', async () => {
    const remote = await startRemote({ name: 'Guarded' })
    let valid = 'right'
    remote.intercept = (request) => {
      if (request.url === '/token') {
        const known = request.headers.authorization === `Basic ${btoa('me:client-sesame')}`
        return known ? request.json({ access_token: valid }) : request.json({}, 401)
      }
      return (
        request.method !== 'card' &&
        request.headers.authorization !== `Bearer ${valid}` &&
        request.json({}, 401)
      )
    }
    const state = (name) =>
      tab.panel.getByRole('definition').getByText(name, { exact: true }).waitFor()
    await tab.go('agents/remotes')
    await button('Connect a remote').click()
    await field('Address').fill(remote.url)
    await field('Token').fill('wrong')
    await button('Preview', tab.dialog).click()
    await shown('It needs a valid token')
    await submit('Add it anyway')
    await state('Failed')
    valid = 'wrong'
    await button('Check the connection').click()
    await state('Connected')
    valid = 'granted'
    await button('Check the connection').click()
    await state('Failed')

    await button('Edit').click()
    await button('OAuth', tab.dialog).click()
    await field('Client id').fill('me')
    await field('Client secret').fill('client-sesame')
    await field('Token address').fill(`${remote.url}/token`)
    if (long) expect(await tab.violations()).toEqual([])
    await submit('Save')
    await state('Connected')
    await button('Send a test call').click()
    await shown('Got: Hello')
    expect(JSON.stringify(await call(host, 'remotes.list'))).not.toContain('sesame')
    expect(credentials()).not.toContain('wrong')

    const definition = { cron: '0 0 1 1 *', a2a: { remote: 'guarded', message: 'Hi' } }
    await call(host, 'schedules.create', { id: 'yearly', definition })
    await button('Remove').click()
    await shown(/in use.*The schedule yearly.*The workflow relay/su)
    await submitRemoval('Remove')
    await tab.page.waitForURL(/agents\/remotes$/u)
    expect(credentials()).not.toContain('client-sesame')
  })

  test("a filled schedule outlasts Escape, Back and a reload of its plugin, and its agent's access is chosen", async () => {
    await tab.go('schedules')
    await button('New schedule').click()
    await field('Name').fill('careful')
    await field('Prompt').fill('Look around')
    for (let presses = 0; presses < 3; presses++) await tab.page.keyboard.press('Escape')
    await shown('What you entered is not saved yet')
    await field('Description').fill('Still here')
    await tab.page.evaluate(() => history.back())
    await shown('What you entered is not saved yet')
    await host.update({ disabled: ['errand-scheduler'] })
    await host.update({ disabled: [] })
    expect(await tab.dialog.getByLabel('Full access').isChecked()).toBe(true)
    await tab.dialog.getByLabel('Chat only').check()
    await submit('Create')
    await shown('Chat only')
    for (const clickCount of [1, 2]) {
      const answered = tab.page.waitForResponse('**/schedules.run')
      await button('Run now').click({ trial: true })
      await tab.page.mouse.down({ clickCount })
      await tab.page.mouse.up({ clickCount })
      await answered
    }
    const [entry, ...repeats] = (await scheduleOf('careful')).recent
    expect(repeats).toEqual([])
    expect((await call(host, 'tasks.get', { id: entry.task })).task.settings.access).toBe('chat')
  })

  test('an edited interval previews the times at which it will fire, and keeps an edit made meanwhile', async () => {
    const { schedule } = await call(host, 'schedules.create', {
      id: 'hourly',
      definition: { every: '1h', zone: 'UTC', ...REST },
    })
    await tab.go('schedules/hourly')
    const preview = tab.page.waitForResponse('**/schedules.preview')
    await button('Edit').click()
    expect(Date.parse((await (await preview).json()).times[0])).toBe(schedule.next)
    await field('Description').fill('Mine')
    await call(host, 'schedules.update', { id: 'hourly', changes: { every: '2h' } })
    await button('Save', tab.dialog).click()
    await shown('changed elsewhere while you were editing (Interval)')
    await submit('Save')
    expect((await scheduleOf('hourly')).definition).toEqual({
      every: '2h',
      zone: 'UTC',
      description: 'Mine',
      ...REST,
    })
  })

  test('History says how late a firing was, and has a pause where it began', async () => {
    await call(host, 'schedules.create', { id: 'past', definition: { cron: '0 0 1 1 *', ...REST } })
    const entries = [
      { n: 1, cause: 'time', slot: 1e12, outcome: 'completed', lateMs: 84_000 },
      { n: 2, cause: 'time', slot: 2e12, outcome: 'skipped', reason: 'missed' },
      { n: 3, cause: 'manual', slot: 4e12, outcome: 'completed', lateMs: 0 },
      { n: 4, cause: 'time', slot: 3e12, before: 5e12, outcome: 'skipped', reason: 'paused' },
    ]
    const namespace = 'schedule-history'
    const put = (value) => ({ do: 'put', namespace, key: entryKey('past', value.n), value })
    await host.evaluate((ctx, changes) => ctx.errandStore.write({ changes }), entries.map(put))
    await tab.go('schedules/past')
    const causes = () =>
      tab.panel.getByRole('table', { name: 'History' }).locator('td:nth-child(3)').allInnerTexts()
    await expect.poll(causes).toEqual(['By hand', 'By the clock', 'By the clock', '1m 24s late'])
    await shown(/2065.* until .*2128/u)

    const byHand = Array.from({ length: 25 }, (_, at) => ({ ...entries[2], n: 4 + at }))
    const later = [...byHand, { ...entries[3], n: 29 }]
    await host.evaluate((ctx, changes) => ctx.errandStore.write({ changes }), later.map(put))
    await tab.page.reload()
    await expect.poll(causes).toEqual(byHand.map(() => 'By hand'))
    await button('Next').click()
    await expect.poll(causes).toEqual(['By hand', 'By the clock', 'By the clock', '1m 24s late'])
  })

  test("a schedule is mended after its workflow's input was renamed", async () => {
    const workflow = { id: 'renamed', inputs: { who: 'Ada' } }
    await call(host, 'schedules.create', {
      id: 'stale',
      definition: { cron: '0 0 1 1 *', cwd, workflow },
    })
    writeWorkflow(cwd, 'renamed', greeting('name'))
    await tab.go('schedules/stale')
    await shown('There is no input "who"')
    await button('Edit').click()
    await button('Use it for name', tab.dialog).click()
    await submit('Save')
    expect(await scheduleOf('stale')).toMatchObject({ problem: null })
    expect((await scheduleOf('stale')).definition.workflow.inputs).toEqual({ name: 'Ada' })
  })

  test("a webhook's page has its address and its deliveries, and its secret is never stored as a name", async () => {
    const pasted = { webhook: { secretEnv: 'whsec-pasted' }, ...REST }
    await expect(
      call(host, 'schedules.create', { id: 'hook', definition: pasted }),
    ).rejects.toThrow('not its value')
    await tab.go('schedules')
    await button('New schedule').click()
    await field('Name').fill('hook')
    await button('Webhook', tab.dialog).click()
    await field('Prompt').fill('Look')
    await field('Events').fill('push, deploy')
    await button('When it overlaps or is missed', tab.dialog).click()
    await field('Group').fill('${{ event }}')
    await button('Make a secret', tab.dialog).click()
    const secret = await copied('Copy the secret', tab.dialog)
    await submit('Create')
    expect(JSON.stringify(await scheduleOf('hook'))).not.toContain(secret)
    expect((await scheduleOf('hook')).definition).toMatchObject({
      group: '${{ event }}',
      webhook: { events: ['push', 'deploy'] },
    })

    const url = await copied('Copy the address')
    const deliver = async (id, event, key) => {
      const signature = `sha256=${createHmac('sha256', key).update('{}').digest('hex')}`
      const headers = { 'x-delivery-id': id, 'x-event': event, 'x-hub-signature-256': signature }
      return (await fetch(url, { method: 'POST', headers, body: '{}' })).status
    }
    expect([await deliver('one', 'push', secret), await deliver('two', 'star', secret)]).toEqual([
      202, 200,
    ])
    await button('Replace the secret').click()
    await field('Secret').fill(' ABCDEF0123456789 ')
    await submit('Save')
    expect([
      await deliver('three', 'push', secret),
      await deliver('four', 'push', 'ABCDEF0123456789'),
    ]).toEqual([401, 202])
    const rows = () =>
      tab.panel.getByRole('table', { name: 'Deliveries' }).locator('tbody tr').allInnerTexts()
    await expect
      .poll(rows)
      .toEqual(
        [
          /Accepted.*four/su,
          /Refused.*three.*signature/su,
          /Ignored.*star.*not among the events/su,
          /Accepted.*one/su,
        ].map((row) => expect.stringMatching(row)),
      )
    expect(JSON.stringify(await scheduleOf('hook'))).not.toContain('ABCDEF0123456789')
    if (long) expect(await tab.violations()).toEqual([])
    await button('Delete').click()
    await shown('whatever sends to its webhook will be refused')
    await submitRemoval('Delete')
    await tab.page.waitForURL(/errand\/schedules$/u)
    expect(credentials()).not.toContain('ABCDEF0123456789')
  })

  test('a late reply to a deletion leaves the user where they have gone', async () => {
    await call(host, 'schedules.create', { id: 'late', definition: { every: '1d', ...REST } })
    await tab.go('schedules/late')
    const held = Promise.withResolvers()
    await tab.page.route('**/schedules.delete', (route) => held.resolve(route), { times: 1 })
    await button('Delete').click()
    await button('Delete', tab.dialog).click()
    const request = await held.promise
    await tab.go('inbox')
    await tab.dialog.waitFor({ state: 'detached' })
    const replied = tab.page.waitForResponse(/schedules\.delete$/u)
    await request.continue()
    await (await replied).finished()
    // One more round trip, so that the page has acted on the reply.
    await tab.page.evaluate(() => fetch('/').then((response) => response.text()))
    expect(tab.page.url()).toMatch(/#errand\/inbox$/u)
  })

  test('a channel is set up, shows that it fails, is mended, and gets what waited', async () => {
    const hook = await startWebhooks()
    hook('gone').answer = () => [404, 'no_service']
    await tab.go('connections')
    await button('New channel').click()
    await field('Name').fill('team')
    await field('Service').selectOption('json')
    await field("Webhook's address").fill(hook('gone').url)
    if (long) expect(await tab.violations()).toEqual([])
    await submit('Create')
    await call(host, 'tasks.start', { action: REST, title: 'Tell them' })
    await shown('answered 404 (no_service)')
    await tab.panel.getByRole('img', { name: 'A channel is failing' }).waitFor()

    await button('Edit').click()
    await field("Webhook's address").fill(hook('team').url)
    await submit('Save')
    await expect.poll(() => hook('team').taken.map(({ title }) => title)).toContain('Tell them')
    await button('Test').click()
    await shown('It took the test message')
    expect(JSON.stringify(await call(host, 'notify.channels'))).not.toContain('sesame')
    await button('Remove').click()
    await submitRemoval('Remove')
    expect(credentials()).not.toContain('path-of-sesame')
  })

  test('a forge is added, tested, given another token and removed after a warning', async () => {
    const { url } = await serve(({ url: path, headers }, response) => {
      const known = path === '/api/v1/user' && headers.authorization === 'token forge-sesame'
      response.writeHead(known ? 200 : 401, { 'content-type': 'application/json' })
      response.end(JSON.stringify(known ? { login: 'robot' } : { message: 'token is required' }))
    })
    await tab.go('connections')
    await button('New forge').click()
    await field('Name').fill('work')
    await field('Service').selectOption('Gitea')
    await field('Address').fill(url)
    await field('Token').fill('stale')
    await submit('Create')
    await button('Test').click()
    await shown('with 401')
    await button('Edit').click()
    await field('Token').fill('forge-sesame')
    await submit('Save')
    await button('Test').click()
    await shown('It takes the token, as robot')
    await button('Remove').click()
    await shown('The workflow label')
    await submitRemoval('Remove')
    expect(credentials()).not.toContain('forge-sesame')
  })

  test('in Chinese, audit events and the refusals of forms are in Chinese', async () => {
    await switchToChinese()
    await tab.go('agents/audit?kind=request')
    await tab.panel.getByRole('row', { name: /请求被拒绝.*限额是每分钟 1 个请求。/u }).waitFor()
    await tab.go('schedules/hourly')
    await button('编辑').click()
    await field('间隔').fill('soon')
    await shown(/^间隔：应为带单位的时长/u)
  })
}
