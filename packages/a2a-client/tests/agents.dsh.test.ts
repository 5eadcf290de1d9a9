import { readFileSync } from 'node:fs'
import { request as forward } from 'node:http'
import { join } from 'node:path'
import { freePort, scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { drive, until } from './driver.ts'
import { DIALECTS, startSdkAgent } from './sdk-agent.ts'
import { serve } from './serve.ts'

const CORE = ['task-store', 'tasks', 'executor-agent']
const sdk = {}
let model, here, there, on, theirs
/** While set, the reply to a message is kept from the caller. */
let withheld

/** The calling model answers the question that a tool result brings, as that result tells it to. */
function answerQuestions({ prompt, messages }) {
  const { role, text } = messages.findLast((message) => message.role !== 'user')
  if (!prompt.startsWith('Answer for me.') || role !== 'tool') return undefined
  const [, remote, taskId] = /a2a_send with remote "(.+)" and taskId "(.+)"/.exec(text) ?? []
  if (!taskId) return `They say: ${text}`
  return { tools: [{ name: 'a2a_send', args: { remote, taskId, message: 'blue' } }] }
}

beforeAll(async () => {
  model = await startModel({
    handler: (request) =>
      answerQuestions(request) ??
      (/\bblue\b/.test(request.prompt) ? 'Painted it blue.' : undefined),
  })
  const port = await freePort()
  const gateway = await serve((incoming, response) => {
    const { method, url: path, headers } = incoming
    const onward = forward(
      { host: '127.0.0.1', port, method, path, headers, agent: false },
      (reply) => {
        reply.on('error', () => response.destroy())
        if (withheld && method === 'POST') return withheld.push(response)
        return reply.pipe(response.writeHead(reply.statusCode, reply.headers))
      },
    )
    incoming.pipe(onward.on('error', () => response.destroy()))
  })
  const env = { PEER_TOKEN: 'a-token-that-is-long-enough' }
  there = await startHost({
    packages: [...CORE, 'a2a-server', 'a2a-client'],
    config: {
      'errand-a2a-client': {
        remotes: { painter: { url: (await startSdkAgent(...DIALECTS[0])).url } },
      },
      'errand-a2a-server': {
        listen: { port },
        publicUrl: gateway.url,
        peers: { caller: { tokenEnv: 'PEER_TOKEN' } },
        endpoints: {
          main: {
            peers: ['caller'],
            skills: {
              paint: { description: 'Paints.', agent: {} },
              relay: { description: 'Passes it on.', a2a: { remote: 'painter' } },
            },
          },
        },
      },
    },
    env,
    model,
  })
  const errand = { url: `${gateway.url}/a2a/main`, tokenEnv: 'PEER_TOKEN' }
  const remotes = {
    errand,
    rest: { ...errand, binding: 'HTTP+JSON' },
    old: { ...errand, version: 0.3 },
  }
  for (const [index, dialect] of DIALECTS.entries()) {
    sdk[`sdk${index}`] = await startSdkAgent(...dialect)
    remotes[`sdk${index}`] = { url: sdk[`sdk${index}`].url }
  }
  here = await startHost({
    packages: [...CORE, 'a2a-client'],
    config: { 'errand-a2a-client': { remotes } },
    env,
    model,
  })
  on = drive(here)
  theirs = drive(there)
})

afterAll(() => model.close())

const asksColour = script({
  tools: [
    {
      name: 'ask_user_question',
      args: { questions: [{ id: 'colour', question: 'Which colour?' }] },
    },
  ],
})

async function remoteTasks(search) {
  return (await theirs.tasks('list', { search, limit: 10 })).tasks
}

describe('a model', () => {
  async function paintWith(remote) {
    const session = await on.session()
    const call = {
      name: `a2a__${remote}__paint`,
      args: { message: `Paint the door. ${asksColour}` },
    }
    await on.prompt(session, `Answer for me. ${script({ tools: [call] })}`)
    await on.turnEnd(session)
    return model.requests.findLast(({ sessionId }) => sessionId === session).toolResults
  }

  test.each(DIALECTS.map((dialect, index) => [...dialect, `sdk${index}`]))(
    'uses an agent on the official SDK (%s %s) through a question and its answer',
    async (_binding, _version, remote) => {
      const [question, answer] = await paintWith(remote)

      const file = join(here.cwd, 'a2a-files', 'sample.txt')
      expect(question).toContain(`${remote} asks: Which colour?`)
      expect(answer).toBe(`Painted it blue.\n\nFile saved: ${file}`)
      expect(readFileSync(file, 'utf8')).toBe('swatch')
      const [first, second] = sdk[remote].received
      expect([first.metadata.skill, second.taskId]).toEqual(['paint', first.taskId])
    },
  )

  test.each(['errand', 'rest', 'old'])(
    'uses Errand (%s) through a question and its answer',
    async (remote) => {
      const [question, answer] = await paintWith(remote)
      expect(question).toContain('Which colour?')
      expect(answer).toBe('Painted it blue.')
    },
  )

  test("that works for a task makes its call a child task, and passes on that task's hops and trace", async () => {
    const traceparent = `00-${'1f'.repeat(16)}-${'2e'.repeat(8)}-00`
    const call = { name: 'a2a_send', args: { remote: 'errand', message: 'hopping' } }
    const action = { agent: { prompt: script({ tools: [call] }, 'Done.') } }
    const { task } = await on.tasks('start', {
      action,
      cwd: here.cwd,
      labels: { hops: '3', traceparent, tracestate: 'a=1,b=2' },
    })
    await on.tasks('settled', task.id)

    const [remote] = await remoteTasks('hopping')
    expect(remote.labels).toMatchObject({ hops: '4', traceparent, tracestate: 'a=1,b=2' })
    expect(await on.tasks('children', task.id)).toMatchObject([
      { kind: 'a2a', state: 'completed', refs: { remote: 'errand', remoteTask: remote.id } },
    ])
  })
})

describe('a step on another Errand', () => {
  const slow = (name) => ({
    remote: 'errand',
    message: `${name} ${script({ text: ['Half, ', { hold: name }, 'whole.'] })}`,
  })

  async function expectDoneOnce(id, name) {
    const { state, output, refs } = await on.tasks('settled', id)
    const [remote, ...others] = await remoteTasks(name)
    expect([state, remote.id, remote.state, others]).toEqual([
      'completed',
      refs.remoteTask,
      'completed',
      [],
    ])
    expect(output).toBe(remote.output)
  }

  test("passes the remote agent's question up, and the answer down", async () => {
    const id = await on.start({ remote: 'errand', message: `Paint. ${asksColour}` })
    const question = await on.question(id)
    expect(question.text).toContain('Which colour?')
    await on.tasks('answer', question.id, { text: 'blue' })
    expect((await on.tasks('settled', id)).output).toBe('Painted it blue.')
  })

  test('gets a question and a file from two hops away', async () => {
    const cwd = scratchDir()
    const id = await on.start({ remote: 'errand', skill: 'relay', message: 'Paint.' }, { cwd })
    const question = await on.question(id)
    expect(question.text).toBe('Which colour?')
    await on.tasks('answer', question.id, { text: 'green' })

    expect((await on.tasks('settled', id)).output).toBe('Painted it green.')
    expect(readFileSync(join(cwd, 'a2a-files', 'sample.txt'), 'utf8')).toBe('swatch')
  })

  test('makes one remote task when both hosts are killed, whether or not it had learnt the id', async () => {
    const known = await on.start(slow('known'))
    await until(async () => (await on.tasks('get', known)).refs.remoteTask)
    await model.held('known')
    withheld = []
    const unknown = await on.start(slow('withheld'))
    await model.held('withheld')
    expect((await on.tasks('get', unknown)).refs.remoteTask).toBeUndefined()
    await Promise.all([here.kill(), there.kill()])
    withheld = undefined
    model.release('known')
    model.release('withheld')

    await here.restart()
    const late = await on.start({ remote: 'errand', message: 'latecomer' })
    await until(async () =>
      (await on.tasks('events', late)).some(({ event }) => event.name === 'a2a/outage'),
    )
    await there.restart()

    await expectDoneOnce(known, 'known')
    await expectDoneOnce(unknown, 'withheld')
    await expectDoneOnce(late, 'latecomer')
  })
})
