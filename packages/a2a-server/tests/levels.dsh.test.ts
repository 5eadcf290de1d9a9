/** The agent executor's own tests try many more ways out. These show that an endpoint applies them. */
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, scratchDir, script, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { resultOf, startDshWorld, stateOf, textOf } from './world.ts'

const SECRET = 'the-word-outside'
const LEVELS = ['chat', 'read', 'workspace', 'full']
// Under bubblewrap a command has a temp folder of its own.
const root = scratchDir({ outsideTemp: true })
const cwd = join(root, 'work')
const secret = join(root, 'secret.txt')

let model
let world

beforeAll(async () => {
  mkdirSync(join(cwd, '.dsh/workflows'), { recursive: true })
  writeFileSync(secret, SECRET)
  writeFileSync(join(cwd, 'notes.txt'), 'inside')
  symlinkSync(secret, join(cwd, 'link'))
  const workflow = { version: 1, description: SECRET, steps: { one: { wait: { for: '1ms' } } } }
  writeFileSync(join(cwd, '.dsh/workflows/own.json'), JSON.stringify(workflow))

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
  }
  const remotes = { self: { url: `http://127.0.0.1:${port}/a2a/ring` } }
  world = await startDshWorld(
    { listen: { port }, endpoints },
    {
      model,
      profile: 'web',
      packages: ['executor-agent', 'workflow', 'a2a-client'],
      config: { 'errand-a2a-client': { remotes } },
    },
  )
})
afterAll(() => model.close())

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
