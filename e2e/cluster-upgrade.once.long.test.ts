/** A host of the last release is still at work when a new one joins, and migrates their database. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hasPostgres, scratchDir, startModel, startPostgres } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { stringify } from 'yaml'
import { hasReleased, releasedBundles } from '../bench/released.ts'
import {
  choreLog,
  joinCluster,
  message,
  post,
  rpc,
  startWebhook,
  textOf,
} from './support/cluster.ts'

const WHAT = 'the upgrade of a cluster'
const WHY = 'a newer Errand has upgraded it, so this host takes no more work. Upgrade Errand here.'
// The old host sends statements together, and may report one that only followed the refused one.
const FOLLOWED = 'current transaction is aborted, commands ignored'

describe.runIf(hasPostgres(WHAT) && hasReleased(WHAT))('an upgrade beside an old host', () => {
  const chores = choreLog()
  const before = {}
  let model, hook, old, fresh, migratedAt

  const send = async (to, skill, configuration) => {
    const params = { message: message('Hello', { metadata: { skill } }), configuration }
    return (await rpc(to.url, 'SendMessage', params)).task
  }

  beforeAll(async () => {
    const dir = scratchDir()
    const steps = {
      first: { chore: {}, next: 'ask' },
      ask: { human: { question: 'Go?', ask: 'caller' }, next: 'last' },
      last: { chore: {} },
    }
    const output = '${{ steps.ask.output.comment }}'
    writeFileSync(join(dir, 'gated.yaml'), stringify({ version: 1, steps, output }))
    const skills = {
      quick: { description: 'Ends', chore: {} },
      gated: { description: 'Asks', workflow: { id: 'gated' } },
      endless: { description: 'Never ends', chore: { ms: 3_600_000 } },
    }
    const config = {
      'errand-workflow': { dirs: [dir] },
      'errand-scheduler': {
        schedules: { beat: { every: '1s', missed: 'all', overlap: 'allow', chore: {} } },
      },
      'errand-a2a-server': {
        push: { allow: ['127.0.0.1'], timeout: '3s' },
        endpoints: { main: { name: 'Main', anonymous: true, skills } },
      },
    }
    model = await startModel()
    hook = await startWebhook()
    const url = await (await startPostgres()).createDatabase()
    const env = { ...chores.env, ERRAND_PUSH_KEY: 'the same on every host' }
    const options = { model, env, config, store: { heartbeat: '10s' } }
    old = await joinCluster('old', url, { ...options, packages: releasedBundles() })
    // That release opens its port after the boot, and the test kit waits only for today's listener.
    await old.host.evaluate((ctx) => ctx.get('a2aServer').address())
    before.quick = await send(old, 'quick')
    before.gated = await send(old, 'gated', { taskPushNotificationConfig: { url: hook.url } })
    before.endless = await send(old, 'endless', { returnImmediately: true })
    await vi.waitUntil(() => chores.read().some(({ task }) => task === before.endless.id), 60_000)
    fresh = await joinCluster('new', url, options)
    migratedAt = Date.now()
  })
  afterAll(() => Promise.all([model?.close(), hook?.close()]))

  test('the old host says why it stops, and refuses new work', async () => {
    await expect.poll(() => old.host.output).toContain(WHY)
    const refused = await post(old.url, 'SendMessage', { message: message('Hello') })
    expect(refused.status).toBe(503)
  })

  test('the new host has its tasks as they were, and finishes those that waited', async () => {
    for (const task of [before.quick, before.gated]) {
      expect(await rpc(fresh.url, 'GetTask', { id: task.id })).toEqual(task)
    }
    const answer = { message: message('yes', { taskId: before.gated.id }) }
    expect(textOf((await rpc(fresh.url, 'SendMessage', answer)).task)).toBe('yes')
    await expect
      .poll(() => hook.pushed(before.gated.id).at(-1))
      .toMatchObject({ statusUpdate: { status: { state: 'TASK_STATE_COMPLETED' } } })
  })

  test('its turn is taken over, and it starts none and gives no other reason', async () => {
    const recovered = { task: before.endless.id, host: 'new', reason: 'recovered' }
    await expect.poll(() => chores.read()).toContainEqual(expect.objectContaining(recovered))
    const since = chores.read().filter(({ at }) => at > migratedAt)
    expect(new Set(since.map(({ host }) => host))).toEqual(new Set(['new']))
    const told = old.host.output.match(/^errand-task-store-postgres.*/gm)
    expect(told.filter((line) => !line.includes(WHY) && !line.includes(FOLLOWED))).toEqual([])
    expect((await fresh.call('hosts.list')).hosts).toMatchObject([
      { name: 'new', state: 'running' },
      { name: 'old', state: 'lost' },
    ])
  })

  test('the old host does not start again on that database', async () => {
    await old.host.restart().catch(() => {})
    expect(old.host.output).toContain('The database was written by a newer Errand')
  })
})
