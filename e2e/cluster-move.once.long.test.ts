/** A team outgrows one machine: its store is backed up and copied, and a second host joins. */
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as kit from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { stringify } from 'yaml'
import { fullBundle } from '../scripts/workspace.ts'
import { endpointOf } from './support/a2a.ts'
import {
  CHORE,
  choreLog,
  eventsOf,
  joinCluster,
  message,
  post,
  rpc,
  startWebhook,
  textOf,
} from './support/cluster.ts'
import { npm, run } from './support/command.ts'

const bin = join(fullBundle.dir, 'lib', 'bin.js')
const upload = (text) => ({ raw: btoa(text), filename: 'note.txt', mediaType: 'text/plain' })
const later = { configuration: { returnImmediately: true } }

describe.skipIf(!kit.hasPostgres('the tests of a cluster'))('from one host to two', () => {
  const [home, workflows, backup] = [kit.scratchDir(), kit.scratchDir(), kit.scratchDir()]
  const chores = choreLog()
  const { env } = chores
  const skills = {
    gated: { description: 'Asks first', workflow: { id: 'gated' } },
    endless: { description: 'Never ends', chore: { ms: 3_600_000 } },
  }
  const config = {
    'errand-workflow': { dirs: [workflows] },
    'errand-a2a-server': {
      listen: { port: 0 },
      push: { allow: ['127.0.0.1'] },
      endpoints: { main: { name: 'Main', peers: ['ci'], skills } },
    },
  }
  const before = {}
  let model, postgres, url, embedded, headers, hook, a, b

  const ask = (to, method, params) => rpc(to.url, method, params, { headers })
  const send = async (to, text, more, options) =>
    (await ask(to, 'SendMessage', { message: message(text, more), ...options })).task
  const skill = (id) => ({ metadata: { skill: id } })
  const errand = (...args) =>
    run(process.execPath, [bin, ...args, '--json'], {
      env: embedded.env,
    }).then(({ code, stdout }) => ({ code, ...JSON.parse(stdout) }))

  beforeAll(async () => {
    const steps = {
      ask: { human: { question: 'Go?', ask: 'caller' }, next: 'work' },
      work: { chore: {} },
    }
    const output = '${{ steps.ask.output.comment }}'
    writeFileSync(join(workflows, 'gated.yaml'), stringify({ version: 1, steps, output }))
    model = await kit.startModel()
    hook = await startWebhook()
    postgres = await kit.startPostgres()
    url = await postgres.createDatabase()
    const options = { home, profile: 'web', packages: [fullBundle.dir], fixtures: CHORE }
    embedded = await kit.startHost({ ...options, model, env, config })
    const { token } = await embedded.evaluate((ctx) =>
      ctx.errandControl.call('peers.create', { id: 'ci' }),
    )
    headers = { authorization: `Bearer ${token}` }
    const one = { url: await endpointOf(embedded) }
    before.chat = await send(one, '', { parts: [{ text: 'First' }, upload('kept')] })
    before.gated = await send(one, 'Old', skill('gated'))
    await ask(one, 'CreateTaskPushNotificationConfig', { taskId: before.gated.id, url: hook.url })
    before.endless = await send(one, 'Old', skill('endless'), later)
    await vi.waitUntil(() => chores.read().length > 0, { timeout: 60_000 })
  })
  afterAll(() => Promise.all([model?.close(), hook?.close()]))

  test('errand backs up a store that is in use, and a home restored from that has it all', async () => {
    const saved = await errand('store', 'backup', backup)
    expect(saved).toEqual({ code: 0, folder: backup, roots: 3, entries: 1 })
    expect(await errand('store', 'backup', backup)).toMatchObject({
      error: { code: 'backup-exists' },
    })
    const restored = kit.scratchDir()
    cpSync(backup, join(restored, 'errand'), { recursive: true })
    const options = { home: restored, packages: [fullBundle.dir], config, env }
    const host = await kit.startHost(options)
    onTestFinished(() => host.stop())
    const one = { url: await endpointOf(host) }
    expect(await ask(one, 'GetTask', { id: before.gated.id })).toEqual(before.gated)
    expect(existsSync(join(restored, 'errand', 'tasks', before.chat.id))).toBe(true)
  })

  test('errand copies the store once its host has stopped, and only into an empty database', async () => {
    const copy = () => errand('store', 'copy', url, '--host', 'a')
    expect(await copy()).toMatchObject({ code: 2, error: { code: 'store-in-use' } })
    const { task: nap } = await embedded.evaluate((ctx) =>
      ctx.errandTasks.start({ action: { wait: { for: '1h' } } }),
    )
    await expect
      .poll(() => embedded.evaluate((ctx, id) => ctx.errandStore.task(id), nap.id))
      .toMatchObject({ turn: 'none' })
    await embedded.stop()
    expect(await copy()).toEqual({
      code: 0,
      host: 'a',
      tasks: 5,
      unfinished: 4,
      files: 1,
      entries: 1,
    })
    const timers = "SELECT data->>'task' FROM errand_jobs.job WHERE start_after > now()"
    expect(await postgres.query(url, timers)).toContain(nap.id)
    expect(await copy()).toMatchObject({ code: 2, error: { code: 'store-not-empty' } })
  })

  test("a new host answers for the old tasks, with the old peer's token, and takes them up", async () => {
    b = await joinCluster('b', url, { profile: 'web', model, env, config })
    expect(await ask(b, 'GetTask', { id: before.chat.id })).toEqual(before.chat)
    expect(textOf(await send(b, 'yes', { taskId: before.gated.id }))).toBe('yes')
    // Its webhook was encrypted with a key that the old host had made for itself.
    await expect
      .poll(() => hook.pushed(before.gated.id).at(-1))
      .toMatchObject({ statusUpdate: { status: { state: 'TASK_STATE_COMPLETED' } } })
    const recovered = { task: before.endless.id, host: 'b', reason: 'recovered' }
    await expect.poll(() => chores.read()).toContainEqual(expect.objectContaining(recovered))
    const records = await postgres.query(url, 'SELECT value FROM errand.records')
    expect(records).toContain('"hash"')
    expect(records).not.toContain(headers.authorization.split(' ')[1])
  })

  test('a conversation waits in the inbox for its host, and an upload reaches it there', async () => {
    const { contextId } = before.chat
    const parts = [{ text: 'Second' }, upload('travelled')]
    const { id } = await send(b, '', { contextId, parts }, later)
    const inbox = async () => (await b.call('tasks.questions')).questions
    await expect.poll(inbox).toMatchObject([{ task: id, topic: 'host', detail: { host: 'a' } }])

    const own = { ...config, 'errand-workflow': { dirs: [workflows], maxDepth: 3 } }
    a = await joinCluster('a', url, { home, model, env, config: own, disabled: ['errand-notify'] })
    const task = await b.host.evaluate((ctx, one) => ctx.errandTasks.settled(one), id)
    expect(task).toMatchObject({ state: 'completed', hosts: ['a'] })
    expect(JSON.stringify(model.requests.at(-1).messages)).toMatch(
      /First.*kept.*Second.*travelled/s,
    )
    expect((await b.call('hosts.list')).hosts).toMatchObject([
      { name: 'a', state: 'running' },
      { name: 'b', state: 'running', turns: 1 },
    ])
  })

  test("any host streams, pushes, lists, feeds and cancels another's task", async () => {
    const feed = new WebSocket(`${b.host.url.replace('http', 'ws')}/errand/changes`, {
      headers: { cookie: b.host.cookie },
    })
    onTestFinished(() => feed.close())
    let fed = ''
    feed.addEventListener('message', ({ data }) => (fed += data))
    await once(feed, 'open')

    const { id } = await send(a, 'New', skill('endless'), later)
    await expect.poll(() => fed).toContain(id)
    expect((await ask(b, 'ListTasks', {})).tasks[0].id).toBe(id)
    const webhook = { taskId: id, url: hook.url }
    await ask(b, 'CreateTaskPushNotificationConfig', webhook)
    expect((await ask(a, 'ListTaskPushNotificationConfigs', { taskId: id })).configs).toMatchObject(
      [webhook],
    )
    const stream = await post(b.url, 'SubscribeToTask', { id }, { headers })
    await ask(b, 'CancelTask', { id })
    const ended = { statusUpdate: { status: { state: 'TASK_STATE_CANCELED' } } }
    expect((await Array.fromAsync(eventsOf(stream))).at(-1).result).toMatchObject(ended)
    await expect.poll(() => hook.pushed(id).at(-1)).toMatchObject(ended)
    expect((await b.call('tasks.get', { id })).task.hosts).toEqual(['a'])
  })

  test('errand doctor tells how the hosts differ, and nothing that is about one machine', async () => {
    mkdirSync(join(home, 'workflows'), { recursive: true })
    cpSync(join(workflows, 'gated.yaml'), join(home, 'workflows', 'extra.yaml'))
    await expect
      .poll(() => b.host.evaluate((ctx) => ctx.errandStore.cluster.setups()), { interval: 300 })
      .toHaveProperty(['a', 'workflow extra'])
    const { code, stdout } = await run(process.execPath, [bin, 'doctor', '--json'], {
      env: b.host.env,
    })
    const differences = JSON.parse(stdout).findings.filter((one) => one.code === 'hosts-differ')
    expect(differences.map((one) => one.message.split('\n').slice(1))).toEqual([
      [expect.stringMatching(/^errand-notify: missing on a; \S+ on b$/)],
      ['errand-workflow.maxDepth: one on a; another on b'],
      ['extra: one on a; missing on b'],
    ])
    expect(code).toBe(1)
  })

  test('a schedule made on one host fires each slot once, and goes on without that host', async () => {
    const definition = { every: '1s', missed: 'all', overlap: 'allow', chore: {} }
    await a.call('schedules.create', { id: 'beat', definition })
    const fired = async () => (await b.call('tasks.list', { owner: 'schedule:beat' })).tasks
    await expect.poll(async () => (await fired()).length, { interval: 300 }).toBeGreaterThan(1)
    await a.host.stop()
    const count = (await fired()).length
    await expect.poll(async () => (await fired()).length, { interval: 300 }).toBeGreaterThan(count)
    await b.call('schedules.pause', { id: 'beat' })
    const titles = (await fired()).map(({ title }) => title)
    expect(new Set(titles).size).toBe(titles.length)
  })

  test('while the database is down a caller is told to try again, and a new host waits for it', async () => {
    await postgres.stop()
    const request = { message: message('Later', skill('gated')) }
    const refused = await post(b.url, 'SendMessage', request, { headers })
    expect([refused.status, refused.headers.has('retry-after')]).toEqual([503, true])
    await a.host.restart()
    expect(a.host.output).toContain('Errand starts once it can be')
    await postgres.start()
    const { task } = await vi.waitFor(() => ask(a, 'SendMessage', request), {
      timeout: 60_000,
      interval: 300,
    })
    expect(task.status.state).toBe('TASK_STATE_INPUT_REQUIRED')
  })

  test('npm start joins with --database-url, and errand lists the hosts', async () => {
    const third = kit.scratchDir()
    const flags = ['--home', third, '--port', '0', '--a2a-port', '0', '--no-open']
    const started = npm('start', [...flags, '--dsh', kit.dshBin(), '--database-url', url])
    onTestFinished(() => void started.signalGroup('SIGKILL'))
    const printed = () => started.printed.stdout + started.printed.stderr
    await expect.poll(printed, { timeout: 100_000 }).toMatch(/this is the host \S+\n/)
    const { hosts, self } = await errand('hosts', '--home', third)
    expect(printed()).toContain(`this is the host ${self}\n`)
    expect(hosts.map(({ name }) => name)).toEqual(expect.arrayContaining(['a', 'b', self]))
    expect(existsSync(join(third, 'errand', 'tasks.db'))).toBe(false)
  })
})
