/** The official SDKs for Python and Go call Errand, on their defaults and with a peer's token. */
import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { freePort, scratchDir } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  message,
  moves,
  puppetEndpoint,
  readUntil,
  say,
  startWebhook,
  startDshWorld,
  stateOf,
  textOf,
  TOKENS,
} from '../../packages/a2a-server/tests/world.ts'
import { connect, SDKS } from './peers.ts'

const BYTES = Buffer.from([0, 255, 13, 10, 128])
const cwd = scratchDir()
const world = await startDshWorld({
  listen: { port: await freePort() },
  endpoints: { main: puppetEndpoint({ cwd }) },
  push: { allow: ['127.0.0.1'] },
})

const textIn = (event) => textOf(event.artifactUpdate?.artifact)
const callers = SDKS.flatMap(({ bindings, ...one }) =>
  bindings.map((binding) => ({ ...one, binding })),
)

describe.for(callers.filter(({ install }) => install))(
  '$sdk over $binding',
  ({ install, binding }) => {
    let client
    beforeAll(() => {
      client = connect(install(), `${world.origin}/a2a/main`, binding, TOKENS.alice)
      return client.stop
    })
    const send = (parts, more = {}) => client.call('send', { message: message(parts, more) })
    const all = (events) => Array.fromAsync(events)
    const start = async (...list) => (await world.as('alice').start(moves(...list))).id

    test('gets text as it is written, and keeps a stream that is silent for longer than it waits', async () => {
      const gate = randomUUID()
      const events = send(moves(say('One, '), { wait: gate }, { output: 'One, two.' }))
      expect(textIn((await readUntil(events, textIn)).at(-1))).toBe('One, ')
      // Python's HTTP client gives up after 5 s with no byte.
      await sleep(5500)
      await world.open(gate)
      const rest = await all(events)
      expect([textIn(rest.findLast(textIn)), stateOf(rest.at(-1))]).toEqual([
        'One, two.',
        'TASK_STATE_COMPLETED',
      ])
    })

    test('is asked a question, and answers it', async () => {
      const asked = await all(send(moves({ ask: { text: 'Which one?', audience: 'caller' } })))
      const { status } = asked.at(-1).statusUpdate
      expect([status.state, textOf(status.message)]).toEqual([
        'TASK_STATE_INPUT_REQUIRED',
        'Which one?',
      ])
      const rest = await all(send('蓝色', { taskId: asked[0].task.id }))
      expect([textIn(rest.findLast(textIn)), stateOf(rest.at(-1))]).toEqual([
        '蓝色',
        'TASK_STATE_COMPLETED',
      ])
    })

    test('cancels a task', async () => {
      const id = await start({ wait: randomUUID() })
      expect((await all(client.call('cancel', { id }))).map(stateOf)).toEqual([
        'TASK_STATE_CANCELED',
      ])
    })

    test('sends a file and gets one', async () => {
      const path = join(cwd, 'out.bin')
      writeFileSync(path, BYTES)
      const parts = [{ file: { name: 'out.bin', path } }]
      const events = await all(
        send([
          ...moves({ emit: { type: 'artifact', id: 'out', parts } }, { output: 'Done.' }),
          { raw: BYTES.toString('base64'), filename: 'in.bin' },
        ]),
      )
      const { brief } = await world.host.evaluate(
        (ctx, id) => ctx.errandTasks.get(id),
        events[0].task.id,
      )
      expect(readFileSync(brief.files[0].path)).toEqual(BYTES)
      expect(events.flatMap((event) => event.artifactUpdate?.artifact.parts ?? [])).toContainEqual(
        expect.objectContaining({ filename: 'out.bin', raw: BYTES.toString('base64') }),
      )
    })

    test('registers a webhook, which is told of the end', async () => {
      const [gate, webhook] = [randomUUID(), await startWebhook()]
      const id = await start({ wait: gate }, { output: 'Done.' })
      await all(client.call('push', { id, url: webhook.url, token: 'secret' }))
      await world.open(gate)
      await expect.poll(() => stateOf(webhook.delivered().at(-1) ?? {})).toMatch(/completed$/iu)
      expect(webhook.posts[0].headers['x-a2a-notification-token']).toBe('secret')
    })

    test('subscribes again after a SIGKILL, through a heartbeat and to the end', async () => {
      const gate = randomUUID()
      const id = await start({ wait: gate }, { output: 'Done.' })
      const cut = client.call('subscribe', { id })
      await readUntil(cut, ({ task }) => task)
      await world.crash()
      await all(cut).catch(() => {})

      const events = client.call('subscribe', { id })
      expect((await events.next()).value.task.id).toBe(id)
      const beside = await world.as('alice').post('SubscribeToTask', { id })
      for await (const text of beside.body.pipeThrough(new TextDecoderStream())) {
        if (/^:/mu.test(text)) break
      }
      await world.open(gate)
      const rest = await all(events)
      expect([textIn(rest.findLast(textIn)), stateOf(rest.at(-1))]).toEqual([
        'Done.',
        'TASK_STATE_COMPLETED',
      ])
    })

    test("is given a refused stream's own error", async () => {
      const notFound = /task ?not ?found|-32001/iu
      await expect(all(client.call('subscribe', { id: 'none' }))).rejects.toThrow(notFound)
      await expect(all(send('Hello', { taskId: 'none' }))).rejects.toThrow(notFound)
    })
  },
)

afterAll(() => world.host.stop())
