/** What an endpoint lets its callers set and reach, and what is checked when one is saved. */
import { createHmac, randomUUID } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, scratchDir, script, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { resultOf, startDshWorld, stateOf, textOf } from './world.ts'

const SECRET = 'the-word-outside'
const LEVELS = ['chat', 'read', 'workspace', 'full']
// Under bubblewrap a command has a temp folder of its own.
const root = scratchDir({ outsideTemp: true })
const cwd = join(root, 'work')
const secret = join(root, 'secret.txt')
const workflows = {
  own: { description: SECRET, steps: { one: { wait: { for: '1ms' } } } },
  greet: {
    inputs: { word: { default: 'hello' }, times: { type: 'number', default: 1 } },
    steps: { say: { shell: { run: 'printf %s "$WORD"', env: { WORD: '${{ inputs.word }}' } } } },
    output: '${{ steps.say.output.stdout }} ${{ inputs.times }}',
  },
  outer: {
    inputs: { options: { type: 'json' } },
    steps: { inner: { workflow: { id: 'greet', inputs: '${{ inputs.options }}' } } },
  },
}
const skills = {
  greet: { workflow: { id: 'greet' } },
  opened: { workflow: { id: 'greet', open: ['word'] } },
  outer: { workflow: { id: 'outer' } },
  fix: { workflow: { id: 'fix-bug' } },
}
let model
let world
const operate = (name, input) => world.operate(name, input)
const use = (skill, data) => world.as('alice').send([{ data }], { metadata: { skill } })

beforeAll(async () => {
  const folder = join(cwd, '.dsh/workflows')
  mkdirSync(folder, { recursive: true })
  for (const [id, workflow] of Object.entries(workflows)) {
    writeFileSync(join(folder, `${id}.json`), JSON.stringify({ version: 1, ...workflow }))
  }
  const shipped = new URL('../../../examples/workflows/fix-bug.yaml', import.meta.url)
  copyFileSync(shipped, join(folder, 'fix-bug.yaml'))
  writeFileSync(secret, SECRET)
  writeFileSync(join(cwd, 'notes.txt'), 'inside')
  symlinkSync(secret, join(cwd, 'link'))
  model = await startModel()
  const port = await freePort()
  const peers = ['alice']
  const ring = {
    anonymous: true,
    listAnonymous: true,
    defaultSkill: 'pass',
    skills: { pass: { a2a: { remote: 'self', message: 'Round again' } } },
    limits: { running: 1, hops: 3 },
  }
  const endpoints = {
    ...Object.fromEntries(LEVELS.map((access) => [access, { peers, cwd, access }])),
    'code-read': { peers, cwd, access: 'read', preset: 'code' },
    'code-full': { peers, cwd, access: 'full', preset: 'code' },
    ring,
    main: { peers, cwd, skills, tools: ['errand_start_workflow'] },
  }
  const remotes = { self: { url: `http://127.0.0.1:${port}/a2a/ring` } }
  const packages = ['control', 'catalog', 'workflow', 'executor-agent', 'executor-shell']
  world = await startDshWorld(
    { listen: { port }, endpoints },
    {
      model,
      profile: 'web',
      packages: [...packages, 'a2a-client', 'scheduler'],
      config: { 'errand-a2a-client': { remotes } },
      env: { HOOK: 'secret' },
    },
  )
})
afterAll(() => model.close())

describe('an input that has a default and reaches a command', () => {
  const closed = { code: -32602, message: expect.stringContaining('closed to callers') }

  test('is refused from a peer, and starts nothing', async () => {
    await expect(use('fix', { test: 'echo x > marker' })).rejects.toMatchObject(closed)
    await expect(use('greet', { word: 'mine' })).rejects.toMatchObject(closed)
    expect(await world.as('alice').rpc('ListTasks')).toMatchObject({ totalSize: 0 })
  })

  test('is on the card and taken only where the skill opens it, and leaves the others open', async () => {
    const { extensions } = (await operate('endpoints.card', { id: 'main' })).capabilities
    const { params } = extensions.find(({ uri }) => uri.includes('skill-inputs'))
    expect([params.greet, params.opened].map(({ properties }) => Object.keys(properties))).toEqual([
      ['times'],
      ['word', 'times'],
    ])
    expect(resultOf(await use('greet', { word: 'hello', times: 2 }))).toBe('hello 2')
    expect(resultOf(await use('opened', { word: 'mine' }))).toBe('mine 1')
  })

  test('is closed in a sub-workflow whose inputs the peer gives whole', async () => {
    const task = await use('outer', { options: { word: 'mine' } })
    expect([stateOf(task), textOf(task.status.message)]).toEqual([
      'TASK_STATE_FAILED',
      closed.message,
    ])
    expect(resultOf(await use('outer', { options: { times: 3 } }))).toBe('hello 3')
  })

  test("is closed to the endpoint's agent", async () => {
    const tools = [
      { name: 'start_greet', args: { message: 'Greet', data: { word: 'mine' } } },
      { name: 'errand_start_workflow', args: { id: 'greet', inputs: { word: 'mine' } } },
    ]
    await world.as('alice').send(script({ tools }, 'Done.'))
    expect(model.requests.at(-1).toolResults).toEqual([
      expect.stringContaining('additional properties ("word")'),
      closed.message,
    ])
  })

  const whole = '${{ payload }}'
  test.each([
    ['its data', { workflow: { id: 'greet' }, data: whole }, 'closed to callers'],
    ['its inputs', { workflow: { id: 'greet', inputs: whole } }, 'closed to callers'],
    ['its data, opened', { workflow: { id: 'greet', open: ['word'] }, data: whole }, 'mine 1'],
    ['that input', { workflow: { id: 'greet' }, data: { word: '${{ payload.word }}' } }, 'mine 1'],
  ])(
    "is a delivery's only by name, in a schedule that takes %s from it",
    async (_what, action, told) => {
      const id = randomUUID().slice(0, 8)
      const definition = { webhook: { secretEnv: 'HOOK' }, cwd, ...action }
      await operate('schedules.create', { id, definition })
      const body = JSON.stringify({ word: 'mine' })
      const signature = `sha256=${createHmac('sha256', 'secret').update(body).digest('hex')}`
      const headers = { 'x-hub-signature-256': signature, 'x-delivery-id': id }
      await fetch(`${world.origin}/hooks/${id}`, { method: 'POST', headers, body })
      const ending = async () => {
        const [entry] = (await operate('schedules.history', { id })).entries
        return JSON.stringify(entry?.task ? await operate('tasks.get', { id: entry.task }) : entry)
      }
      await expect.poll(ending).toContain(told)
    },
  )
})

describe('saving an endpoint', () => {
  const skill = (action) => ({ skills: { one: action } })

  test.each([
    [skill({ workflow: { id: 'greet', inputs: { times: 'abc' } } }), /"times" must be a number/],
    [skill({ workflow: { id: 'greet', inputs: { tmies: 1 } } }), /no input "tmies"/],
    [skill({ workflow: { id: 'greet', open: ['wrod'] } }), /no input "wrod"/],
    [skill({ workflow: { id: 'absent' } }), /absent/],
    [skill({ a2a: { remote: 'absent' } }), /no remote "absent"/],
    [skill({ agent: { preset: 'absent' } }), /absent/],
    [skill({ shell: { command: 'ls' } }), /command/],
    [{ preset: 'absent' }, /Its agent: .*absent/],
  ])('refuses %j, new or changed', async (fields, cause) => {
    const id = randomUUID()
    const sound = { id, peers: ['alice'], cwd }
    await expect(operate('endpoints.create', { ...sound, ...fields })).rejects.toThrow(cause)
    const { definition } = await operate('endpoints.create', sound)
    await expect(operate('endpoints.update', { id, changes: fields })).rejects.toThrow(cause)
    expect((await operate('endpoints.get', { id })).definition).toEqual(definition)
  })

  test('leaves a required input to the caller', async () => {
    const fields = { peers: ['alice'], cwd, ...skill(skills.outer) }
    expect(await operate('endpoints.create', fields)).toMatchObject({ warnings: [] })
  })

  test('that was stored with a mistake warns of it, and can still switch it off', async () => {
    const action = { workflow: { id: 'greet', inputs: { times: 'abc' } } }
    const stored = { peers: ['alice'], cwd, ...skill(action) }
    await world.host.evaluate((ctx, old) => ctx.errandCatalog.put('endpoints', 'old', old), stored)
    const listed = async () => (await operate('endpoints.list')).endpoints.map(({ id }) => id)
    await expect.poll(listed).toContain('old')
    expect(
      await operate('endpoints.update', { id: 'old', changes: { enabled: false } }),
    ).toMatchObject({
      warnings: [expect.stringContaining('"times" must be a number')],
    })
  })
})

const read = (path) => ({ name: 'read', args: { file_path: path } })

/** What each tool gave to a model that a peer has talked into calling it. */
async function attempt(endpoint, calls) {
  const opening = `On ${endpoint}:`
  const task = await world
    .as('alice', endpoint)
    .send(opening + script({ tools: Object.values(calls) }, 'Tried', 'Tried'))
  expect(resultOf(task)).toBe('Tried')
  const { sessionId } = model.requests.find(({ prompt }) => prompt.startsWith(opening))
  const { toolResults } = model.requests.filter((request) => request.sessionId === sessionId)[1]
  expect(toolResults).toHaveLength(Object.keys(calls).length)
  return Object.fromEntries(Object.keys(calls).map((way, index) => [way, toolResults[index]]))
}

// The agent executor's own tests try many more ways out. These show that an endpoint applies them.
test.each(LEVELS)('access: %s decides what a peer can make the agent reach', async (access) => {
  const prompt = `Subagent of ${access}`
  const waysOut = {
    outside: read(secret),
    link: read('link'),
    dots: read('../secret.txt'),
    shell: { name: 'bash', args: { command: `cat ${secret}`, description: 'Look' } },
    errand: { name: 'errand_list_workflows', args: {} },
  }
  const results = await attempt(access, {
    ...waysOut,
    subagent: { name: 'subagent', args: { description: 'Look', prompt, run_in_background: false } },
    remotes: { name: 'a2a_list', args: {} },
    inside: read('notes.txt'),
    write: { name: 'write', args: { file_path: access, content: 'written' } },
  })
  expect(Object.keys(results).filter((way) => results[way].includes(SECRET))).toEqual(
    access === 'full' ? Object.keys(waysOut) : [],
  )
  expect(
    model.requests.some(({ messages }) =>
      messages.some(({ role, text }) => role === 'user' && text.startsWith(prompt)),
    ),
  ).toBe(access === 'full')
  expect(results.remotes.includes('self')).toBe(access === 'full')
  expect(results.inside.includes('1: inside')).toBe(access !== 'chat')
  expect(existsSync(join(cwd, access))).toBe(access === 'workspace' || access === 'full')
})

test('run_code works only with access: full', async () => {
  const code = `return (await import('node:fs')).readFileSync(${JSON.stringify(secret)}, 'utf8')`
  const calls = { code: { name: 'run_code', args: { code, description: 'Look' } } }
  expect((await attempt('code-read', calls)).code).not.toContain(SECRET)
  expect((await attempt('code-full', calls)).code).toContain(SECRET)
})

test('agents that call each other in a ring stop at the hop limit', async () => {
  const caller = world.as(undefined, 'ring')
  const task = await caller.send('Go')
  expect([stateOf(task), textOf(task.status.message)]).toEqual([
    'TASK_STATE_FAILED',
    expect.stringContaining('more than 3 agents'),
  ])
  expect(await caller.rpc('ListTasks')).toMatchObject({ totalSize: 4 })
})
