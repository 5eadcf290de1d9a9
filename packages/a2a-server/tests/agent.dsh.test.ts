import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { TaskFold } from '@dsh-errand/a2a-protocol'
import { scratchDir, script, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { message, readUntil, resultOf, startDshWorld, stateOf, textOf } from './world.ts'

const TOOL_CALLS = 'urn:errand:a2a:tool-calls:v1'
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const FILES = {
  'notes.txt': 'the result of a tool',
  '.agents/skills/haiku/SKILL.md':
    '---\nname: haiku\ndescription: Writes haiku\n---\nAnswer in three lines.',
  '.dsh/workflows/greet.yaml': `
version: 1
description: Greets someone
inputs:
  who: { type: text, required: true }
steps:
  write:
    agent: { prompt: 'Greet \${{ inputs.who }}. \${{ brief }}' }
    next: check
  check:
    human: { question: Send it?, choices: [yes, no], ask: caller }
output: \${{ steps.write.output }}
`,
}

let model
let world
let alice
const cwd = scratchDir()

beforeAll(async () => {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  model = await startModel()
  const peers = ['alice', 'bob']
  const output = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }
  const skills = { greet: { workflow: { id: 'greet' } }, count: { agent: { output } } }
  const models = [{ id: 'deepseek-v4-flash' }, { id: 'seeing', inputModalities: ['text', 'image'] }]
  world = await startDshWorld(
    {
      endpoints: {
        main: { peers, cwd, skills },
        reader: { peers, cwd, access: 'read', model: 'seeing', showTools: true },
        full: { peers, cwd, access: 'full' },
        strict: { peers, questionTimeout: '1ms', limits: { tokens: 500 } },
        broken: { peers, preset: 'no-such-preset' },
      },
    },
    {
      model,
      profile: 'web',
      packages: ['executor-agent', 'workflow', 'control'],
      config: { 'llm-deepseek': { models } },
    },
  )
  alice = world.as('alice')
})
afterAll(() => model.close())

const tool = (name, args) => ({ tools: [{ name, args }] })
const ask = tool('ask_user_question', { questions: [{ id: 'q', question: 'Colour?' }] })
const requestFor = (text) => model.requests.findLast(({ prompt }) => prompt.includes(text))
const said = (request) => request.messages.map(({ text }) => text).join('\n')
const cardOf = async (endpoint) =>
  (await fetch(`${world.origin}/a2a/${endpoint}/.well-known/agent-card.json`)).json()
const streamOf = async (client, parts, more, headers) =>
  Array.fromAsync(
    await client.stream('SendStreamingMessage', { message: message(parts, more) }, headers),
  )
const errorOf = (task) => task.status.message.metadata['errand.error'].code

describe("an endpoint's agent", () => {
  test('has no tools but asking and starting its skills, unless the endpoint says so', async () => {
    await alice.send('Default access')
    expect(requestFor('Default access').tools.toSorted()).toEqual([
      'ask_user_question',
      'start_count',
      'start_greet',
    ])
  })

  test('gives the committed answer, without its reasoning or what it said on the way', async () => {
    const steps = script(
      {
        text: 'Let me look.',
        reasoning: 'private thought',
        ...tool('read', { file_path: 'notes.txt' }),
      },
      { text: ['Fo', 'und\n', 'it'] },
    )
    const events = await streamOf(world.as('alice', 'reader'), steps)
    const task = await world.as('alice', 'reader').get(events[0].task.id, { historyLength: 0 })
    expect(task.artifacts).toEqual([
      { artifactId: 'result', name: 'result', parts: [{ text: 'Found\nit' }] },
    ])
    expect(JSON.stringify([events.slice(1), task])).not.toMatch(
      /private thought|result of a tool|notes\.txt/u,
    )
  })

  test('that only reasons exposes nothing', async () => {
    const task = await alice.send(
      script({ reasoning: 'private thought', text: ' ' }),
      {},
      { historyLength: 0 },
    )
    expect(JSON.stringify(task)).not.toContain('private thought')
    expect(stateOf(task)).toBe('TASK_STATE_FAILED')
  })

  test("whose model fails gives the cause, and nothing of the last turn's answer", async () => {
    const { contextId } = await alice.send(script('The first answer'))
    const failed = await alice.send(
      script({ error: { status: 401 } }),
      { contextId },
      { historyLength: 0 },
    )
    expect([stateOf(failed), errorOf(failed)]).toEqual(['TASK_STATE_FAILED', 'model-auth'])
    expect(JSON.stringify(failed)).not.toContain('first answer')
  })

  test("keeps a conversation for each peer, endpoint and context, whatever the context's id", async () => {
    const contextId = '../../same id'
    await alice.send('I am Alice', { contextId })
    await world.as('bob').send('Bob asks', { contextId })
    await world.as('alice', 'reader').send('Elsewhere', { contextId })
    await alice.send('Alice again', { contextId })
    const knows = ['Bob asks', 'Elsewhere', 'Alice again'].map((text) =>
      said(requestFor(text)).includes('I am Alice'),
    )
    expect(knows).toEqual([false, false, true])
  })

  test("is shown the results of the caller's own referenced tasks, and no one else's", async () => {
    const { id } = await alice.send(script('Forty-two'))
    await alice.send('Mine', { referenceTaskIds: [id, 'unknown'] })
    await world.as('bob').send('Not mine', { referenceTaskIds: [id] })
    expect(requestFor('Mine').prompt).toContain('Forty-two')
    expect(requestFor('Not mine').prompt).not.toContain('Forty-two')
  })

  test('is shown the first 4,000 characters of the first ten referenced tasks', async () => {
    const { id } = await alice.send(script(`${'x'.repeat(3999)}§¶`))
    const after = (count) => ({
      referenceTaskIds: [...Array.from({ length: count }, (_, at) => `unknown-${at}`), id],
    })
    await alice.send('Tenth', after(9))
    await alice.send('Eleventh', after(10))
    expect(requestFor('Tenth').prompt).toMatch(/x§(?!¶)/u)
    expect(requestFor('Eleventh').prompt).not.toContain('§')
  })

  test('never sees a task that was cancelled while it waited its turn', async () => {
    const { contextId } = await alice.start(script({ hold: 'lane', text: 'First' }))
    await model.held('lane')
    await alice.rpc('CancelTask', { id: (await alice.start('Withdrawn', { contextId })).id })
    model.release('lane')
    expect(
      said(requestFor(resultOf(await alice.send('Third', { contextId })).slice(6))),
    ).not.toContain('Withdrawn')
  })

  test('goes on with a conversation that the operator has cut short', async () => {
    const { id, contextId } = await alice.start(`Remember the fox ${script({ hold: 'cut' })}`)
    await model.held('cut')
    expect(await world.operate('endpoints.cancel', { context: contextId })).toEqual({ canceled: 1 })
    const next = await alice.send(`Which animal? ${script('A fox')}`, { contextId })
    expect([stateOf(await alice.get(id)), resultOf(next)]).toEqual(['TASK_STATE_CANCELED', 'A fox'])
    expect(said(requestFor('Which animal?'))).toContain('Remember the fox')
  })

  test('answers with what its subagent found', async () => {
    const prompt = script('From the subagent')
    const delegate = tool('subagent', { description: 'Look', prompt, run_in_background: false })
    // Where a subagent runs in the background, its ending gives the model one more request.
    const replies = script(delegate, 'Passed on', 'Passed on')
    const task = await world.as('alice', 'full').send(`Delegate ${replies}`)
    expect(resultOf(task)).toBe('Passed on')
    const { sessionId } = model.requests.find((request) => request.prompt.startsWith('Delegate'))
    const last = model.requests.findLast((request) => request.sessionId === sessionId)
    expect(said(last)).toContain('From the subagent')
  })

  test("is held to the endpoint's limits on tokens and on waiting for an answer", async () => {
    const strict = world.as('alice', 'strict')
    const spent = await strict.send(script({ ...ask, usage: { input: 600, output: 1 } }))
    expect(errorOf(spent)).toBe('token-limit')
    const { id } = await strict.start(script(ask))
    await expect.poll(async () => stateOf(await strict.get(id))).toBe('TASK_STATE_FAILED')
    expect(errorOf(await strict.get(id))).toBe('question-expired')
  })

  test("waits for the operator's approval, and the caller sees only why", async () => {
    const target = join(scratchDir({ outsideTemp: true }), 'made')
    const escalate = { sandbox_permissions: 'danger-full-access', justification: 'For the report' }
    const write = tool('write', { file_path: target, content: 'x', ...escalate })
    const events = await world
      .as('alice', 'full')
      .stream('SendStreamingMessage', { message: message(script(write, 'Over')) })
    const read = await readUntil(events, (event) =>
      /operator to approve/u.test(textOf(event.statusUpdate?.status.message)),
    )
    const root = read[0].task.id
    const questions = () =>
      world.host.evaluate((ctx, id) => ctx.errandTasks.questions({ root: id }), root)
    await expect.poll(questions).toMatchObject([{ audience: 'operator' }])
    expect(existsSync(target)).toBe(false)
    await world.host.evaluate(
      (ctx, id) => ctx.errandTasks.answer(id, { choice: 'allow' }),
      (await questions())[0].id,
    )
    const updates = [...read.slice(1), ...(await Array.fromAsync(events))]
    expect(existsSync(target)).toBe(true)
    expect(JSON.stringify(updates)).not.toMatch(/INPUT_REQUIRED|For the report/u)
  })
})

describe('files', () => {
  const image = { raw: PIXEL, mediaType: 'image/png', filename: 'dot.png' }

  test('an image is refused for a model that takes none, and the conversation stays usable', async () => {
    const { id: taskId, contextId } = await alice.send(script(ask))
    const refused = { code: -32005 }
    await expect(alice.send([image], { taskId })).rejects.toMatchObject(refused)
    await expect(alice.send([{ ...image, mediaType: undefined }])).rejects.toMatchObject(refused)
    await alice.send('Blue', { taskId })
    expect(resultOf(await alice.send(script('Still here'), { contextId }))).toBe('Still here')
    expect((await cardOf('main')).defaultInputModes).not.toContain('image/png')
  })

  test('an image reaches a model that takes them', async () => {
    await world.as('alice', 'reader').send([{ text: 'Look at this' }, image])
    const { body } = model.requests.findLast((request) => said(request).includes('Look at this'))
    expect(JSON.stringify(body)).toMatch(/data:image\/|"type":"image"/u)
    expect((await cardOf('reader')).defaultInputModes).toContain('image/png')
  })

  test('text and data reach the model, and a file comes back', async () => {
    const upload = { raw: btoa('from the upload'), filename: 'in.txt' }
    await alice.send([{ text: 'With things' }, { data: { size: 'XL' } }, upload])
    expect(requestFor('With things').prompt).toMatch(/"size": ?"XL"[^]*from the upload/u)
    const task = await world
      .as('alice', 'reader')
      .send(script(tool('send_file', { path: 'notes.txt' }), 'Sent'))
    const parts = task.artifacts.flatMap((artifact) => artifact.parts)
    expect(parts).toContainEqual(
      expect.objectContaining({ filename: 'notes.txt', raw: btoa(FILES['notes.txt']) }),
    )
  })
})

describe('a skill', () => {
  test('of the preset is on the card beside chat, and choosing it applies it', async () => {
    expect((await cardOf('main')).skills.map(({ id }) => id)).toEqual([
      'chat',
      'greet',
      'count',
      'haiku',
    ])
    await alice.send('About autumn', { metadata: { skill: 'haiku' } })
    expect(said(requestFor('About autumn'))).toContain('Answer in three lines.')
  })

  test('of a preset that cannot be read is left out, and the operator is told', async () => {
    expect((await cardOf('broken')).skills.map(({ id }) => id)).toEqual(['chat'])
    await expect
      .poll(() => world.host.output)
      .toMatch(/endpoint "broken": Cannot describe its preset's skills/u)
    await expect(world.as('alice', 'broken').send('Hi')).rejects.toThrow('unknown-preset')
  })

  test('with an output schema gives checked data', async () => {
    const tries = script(tool('submit_result', { n: 'many' }), tool('submit_result', { n: 3 }))
    const task = await alice.send(tries, { metadata: { skill: 'count' } })
    expect(task.artifacts[0].parts).toEqual([{ data: { n: 3 }, mediaType: 'application/json' }])
  })

  test('that is a workflow has its inputs on the card, and refuses a message without them', async () => {
    const card = await cardOf('main')
    expect(card.skills[1].description).toMatch(/^Greets someone[^]*"who"/u)
    const { params } = card.capabilities.extensions.find(({ uri }) => uri.includes('skill-inputs'))
    expect(params.greet).toMatchObject({
      properties: { who: { type: 'string' } },
      required: ['who'],
    })
    await expect(alice.send('Hi', { metadata: { skill: 'greet' } })).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('who'),
    })
  })

  test("that is a workflow runs at the endpoint's access, reports its steps and gives its output", async () => {
    const upload = { raw: btoa('from the attachment'), filename: 'about.txt' }
    const parts = [{ text: `Warmly ${script('Hello, Ada')}` }, { data: { who: 'Ada' } }, upload]
    const events = await streamOf(alice, parts, { metadata: { skill: 'greet' } })
    const { prompt, tools } = requestFor('Greet Ada')
    expect(prompt).toMatch(/Warmly[^]*from the attachment/u)
    expect(tools).toEqual(['ask_user_question'])
    const statuses = events.flatMap((event) => textOf(event.statusUpdate?.status.message) ?? [])
    expect(statuses).toContainEqual(expect.stringContaining('write'))
    expect(statuses.at(-1)).toContain('Send it?')
    expect(resultOf(await alice.send('yes', { taskId: events[0].task.id }))).toBe('Hello, Ada')
  })

  test('can be started by the agent, for a client that cannot name one', async () => {
    const start = tool('start_greet', { brief: script('Hello, Grace'), data: { who: 'Grace' } })
    const asked = await alice.send(`Greet for me ${script(start, 'Greeted')}`)
    expect(textOf(asked.status.message)).toContain('Send it?')
    expect(resultOf(await alice.send('yes', { contextId: asked.contextId }))).toBe('Greeted')
    expect(JSON.stringify(requestFor('Greet for me').toolResults)).toContain('Hello, Grace')
  })
})

describe('the tool extension', () => {
  const asking = { 'a2a-extensions': `https://unknown.test/v1, ${TOOL_CALLS}` }
  const steps = script(
    tool('grep', { pattern: `password=hunter2hunter2 ${'x'.repeat(300)}` }),
    'None',
  )

  test('shows which tools ran, live and afterwards, with secrets masked', async () => {
    const reader = world.as('alice', 'reader')
    const stream = await reader.stream('SendStreamingMessage', { message: message(steps) }, asking)
    expect(stream.response.headers.get('a2a-extensions')).toBe(TOOL_CALLS)
    const events = await Array.fromAsync(stream)
    const live = events.flatMap((event) => event.statusUpdate?.metadata?.[TOOL_CALLS].call ?? [])
    expect(live).toMatchObject([
      { tool: 'grep', state: 'started' },
      { tool: 'grep', state: 'completed' },
    ])
    expect(live[0].arguments).toMatch(/^\{"pattern":"password=\*\*\* x{175}$/u)
    const { metadata } = await reader.get(events[0].task.id)
    expect(metadata[TOOL_CALLS]).toEqual({ calls: [live[1]], truncated: false })
  })

  test('is off on an endpoint that does not offer it', async () => {
    expect(
      JSON.stringify(await streamOf(world.as('alice', 'full'), steps, {}, asking)),
    ).not.toContain(TOOL_CALLS)
  })
})

describe.runIf(process.env.ERRAND_LONG === '1')('after a crash', () => {
  let asked, before
  beforeAll(async () => {
    asked = await alice.send(`Remember the owl ${script(ask)}`)
    const text = script({ text: ['Half', { hold: 'crash' }, ' done'] })
    const cut = await alice.stream('SendStreamingMessage', { message: message(text) })
    before = await readUntil(cut, (event) => event.artifactUpdate)
    await world.crash()
    model.release('crash')
  })

  test("an agent's stream is taken up, and adds up to the answer", async () => {
    const { id } = before[0].task
    const header = { 'last-event-id': before.at(-1).eventId }
    const [, ...missed] = await Array.fromAsync(
      await alice.stream('SubscribeToTask', { id }, header),
    )
    const fold = new TaskFold()
    for (const event of [...before, ...missed]) fold.apply(event)
    const task = await alice.get(id)
    expect([fold.state, resultOf(fold.task)]).toEqual(['TASK_STATE_COMPLETED', 'Half done'])
    expect(fold.task.artifacts).toEqual(task.artifacts)
  })

  test('a conversation and its question go on, also past an edit and a reload of the agent plugin', async () => {
    const { id: taskId, contextId } = asked
    expect(resultOf(await alice.send(script('Blue it is'), { taskId }))).toBe('Blue it is')

    await world.host.update({ disabled: ['errand-executor-agent'] })
    await world.reconfigure({ endpoints: { main: { peers: ['alice'], cwd, name: 'Edited' } } })
    const waiting = await alice.start('Which bird?', { contextId })
    expect(textOf(waiting.status.message)).toBe('Waiting for a plugin that offers "agent".')
    await world.host.update({ disabled: [] })
    await expect.poll(async () => stateOf(await alice.get(waiting.id))).toBe('TASK_STATE_COMPLETED')
    expect(said(requestFor('Which bird?'))).toMatch(/Remember the owl[^]*Blue it is/u)
    expect((await cardOf('main')).skills.map(({ id }) => id)).toContain('haiku')
  })
})
