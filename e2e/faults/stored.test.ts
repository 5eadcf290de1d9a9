/** Each release leaves a home in `fixtures/stores`. Every later one must open it whole. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { peerOf, resultOf, startServer, startSite } from './site.ts'
import { STORES, unpack } from './stored/archive.ts'

describe.each(readdirSync(STORES))('the home that %s left in a crash', (release) => {
  const notified = []
  let stored, model, channel, site

  beforeAll(async () => {
    stored = unpack(release)
    const { home, options } = stored
    model = await startModel()
    model.release('stored')
    channel = await startServer(({ body }, response) => {
      notified.push(JSON.parse(body))
      response.end()
    })
    site = await startSite({
      ...options,
      home,
      model,
      env: { ...options.env, RESTORED: '1', TEAM: channel.url },
      // The port of the stored webhook is no longer ours, so the guard is left to refuse it.
      server: { ...options.server, push: { allow: [] } },
    })
  })
  afterAll(async () => {
    await site.host.stop()
    channel.close()
    await model.close()
  })

  test('holds no path of the machine that made it', () => {
    for (const file of ['tasks.db', 'home.json'])
      expect(
        readFileSync(join(STORES, release, file), 'latin1').match(
          // What is sealed is in base64, which may begin with a slash.
          /(?<!"(?:iv|tag|data)":)"\/(?!@home|hooks|a2a)\w[^"]*/gu,
        ),
      ).toBeNull()
  })

  test('reads as it did then, with its questions still open', async () => {
    for (const { name, input, output } of stored.reads)
      expect(await site.operate(name, input), name).toMatchObject(output)
    const { questions } = await site.operate('tasks.questions')
    for (const question of stored.questions)
      expect(questions.find(({ id }) => id === question.id)).toMatchObject(question)
  })

  test('finishes its work, and repeats no step', async () => {
    const states = ['queued', 'working', 'input-required']
    async function helpOn() {
      for (const { id, choices } of (await site.operate('tasks.questions')).questions) {
        await site
          .operate('tasks.answer', { id, text: choices?.[0] ?? 'Blue' })
          // The same question may be open at both ends of a call.
          .catch((error) => expect(error.code).toBe('question-not-found'))
      }
      const { tasks } = await site.operate('tasks.list', { states })
      for (const { id } of tasks.filter(({ paused }) => paused))
        await site.operate('tasks.continue', { id })
      return tasks.map(({ title, state }) => `${title}: ${state}`)
    }
    await expect.poll(helpOn, { interval: 250, timeout: 110_000 }).toEqual([])
    for (const [id, end] of Object.entries(stored.ends))
      expect(await site.settled(id)).toMatchObject(end)

    const { run } = await site.operate('runs.rerun', {
      id: stored.broken,
      mode: 'from',
      step: 'fails',
    })
    expect(await site.settled(run.id)).toMatchObject({ state: 'completed' })
    expect(readFileSync(join(site.cwd, 'counted'), 'utf8')).toBe('kept\nfirst\n')
    expect(model.requests.map(({ prompt }) => prompt).join()).not.toContain('Item once')
  })

  test('fires what its schedules had queued or missed', async () => {
    const outcomes = async (id) =>
      (await site.operate('schedules.history', { id })).entries.map(({ outcome }) => outcome)
    await expect.poll(() => outcomes('hook')).toEqual(['completed', 'completed'])
    await expect.poll(() => outcomes('once')).toEqual(['completed'])
    const { tasks } = await site.operate('tasks.list', { owner: 'schedule:hook', search: 'Queued' })
    expect(tasks).toHaveLength(1)
    expect(await site.operate('schedules.get', { id: 'proposed' })).toHaveProperty('schedule')
  })

  test("knows its peers' tokens, messages and uploads", async () => {
    const partner = peerOf(`${site.origin}/a2a/extra`, stored.token)
    expect(resultOf(await partner.send('Hello'))).toBe('Echo: Hello')
    const repeated = await site.peer.send('Other', { messageId: 'first', contextId: 'chat' })
    expect(repeated.history[0].parts).toMatchObject([
      { text: '你好' },
      { data: { n: 1 } },
      { raw: btoa('Uploaded.') },
    ])
    expect(await site.operate('remotes.get', { name: 'spare' })).toMatchObject({ name: 'spare' })
  })

  test('takes up the deliveries that were waiting', async () => {
    const { pushed } = stored
    const config = await site.peer.rpc('GetTaskPushNotificationConfig', {
      taskId: pushed,
      id: 'hook',
    })
    expect(config.token).toBe('a-token')
    const failure = async () =>
      (await site.operate('audit.list', { kind: 'push.failed' })).entries[0]
    await expect
      .poll(failure)
      .toMatchObject({ task: pushed, detail: expect.stringContaining('allow list') })
    await expect.poll(() => notified.map(({ task }) => task)).toContain(stored.broken)
  })
})
