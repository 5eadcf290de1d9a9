/** The host has one slot, so whatever a fault keeps hold of stops the next task. */
import { once } from 'node:events'
import { request } from 'node:http'
import { startModel } from '@dsh-errand/testkit'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { message, resultOf, startServer, startSite } from './site.ts'

const workflows = { large: { steps: { say: { unruly: { does: 'say much' } } } } }
const REPLIES = {
  'before it answers': { hold: 'silent' },
  'in mid-sentence': { text: ['Half', { hold: 'half' }] },
  Fail: { error: { status: 402, message: 'No credit left' } },
}
let model, site

const audited = async (kind) => (await site.operate('audit.list', { kind })).entries

beforeAll(async () => {
  model = await startModel({ handler: ({ prompt }) => REPLIES[prompt] })
  site = await startSite({
    model,
    workflows,
    fixtures: { unruly: new URL('fixtures/unruly.ts', import.meta.url) },
    config: { 'errand-tasks': { slots: 1 } },
    server: { readerTimeout: '500ms', push: { timeout: '500ms', delay: '10ms' } },
  })
})
afterEach(async () => {
  expect(resultOf(await site.peer.send('Next', { contextId: 'shared' }))).toBe('Echo: Next')
})
afterAll(async () => {
  expect(await site.host.stop()).toMatchObject({ signal: null })
  await model.close()
})

describe('a model', () => {
  test.each(['before it answers', 'in mid-sentence'])(
    'that stalls %s is hung up on at the timeout',
    async (prompt) => {
      const action = { agent: { prompt } }
      const asked = model.requests.length
      // On a busy machine the time can run out before the model has been asked.
      for (let ms = 500; model.requests.length === asked; ms *= 2) {
        const { error } = await site.run(action, { context: 'stalled', timeout: `${ms}ms` })
        expect(error).toMatchObject({ code: 'timeout', retryable: true })
      }
      await expect.poll(() => model.requests.at(-1).aborted).toBe(true)
      const next = await site.run({ agent: { prompt: 'Again' } }, { context: 'stalled' })
      expect(next.output).toBe('Echo: Again')
    },
  )

  test('that fails gives its cause to the operator, and spoils no later turn', async () => {
    const { id } = await site.peer.send('Fail', { contextId: 'shared' })
    expect((await site.settled(id)).error.message).toContain('No credit left')
    await expect
      .poll(() => audited('task.failed'))
      .toMatchObject([{ task: id, detail: 'model-quota' }])
  })
})

test.each(['SendStreamingMessage', 'SendMessage'])(
  'a peer that never reads the reply to %s is dropped, and the audit log says so',
  async (method) => {
    const { url, headers } = site.peer
    const before = (await audited('reader.dropped')).length
    const sent = message('Go', { metadata: { skill: 'large' } })
    const call = request(url, { method: 'POST', headers, agent: false }).on('error', () => {})
    onTestFinished(() => void call.destroy())
    call.end(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { message: sent } }))
    await once(call, 'response')

    await expect.poll(() => audited('reader.dropped')).toHaveLength(before + 1)
    expect((await site.operate('peers.list')).peers).toMatchObject([{ openRequests: 0 }])
    expect(await site.operate('tasks.list', { kind: 'workflow', limit: 1 })).toMatchObject({
      tasks: [{ state: 'completed' }],
    })
  },
)

test.each([
  ['never answers', () => {}],
  ['never ends its answer', (response) => response.write('Wait')],
])('a webhook that %s is audited, and gets everything once it mends', async (_, misbehave) => {
  let isMended = false
  const received = []
  const webhook = await startServer(({ body }, response) => {
    if (!isMended) return misbehave(response)
    received.push(body)
    return response.end()
  })
  onTestFinished(webhook.close)
  const push = { taskPushNotificationConfig: { url: webhook.url } }
  const { id, status } = await site.peer.send('Tell me', {}, push)
  expect(status.state).toBe('TASK_STATE_COMPLETED')
  await expect
    .poll(async () => (await audited('push.failed'))[0])
    .toMatchObject({ task: id, detail: expect.stringContaining('no answer in 500 ms') })

  isMended = true
  await expect.poll(() => received.at(-1) ?? '').toContain('TASK_STATE_COMPLETED')
  expect(received.join('')).toContain('Tell me')
})
