import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { matrixCases } from '../../../e2e/size.ts'
import { drive, until } from './driver.ts'
import { skill, startRemote } from './test-remote.ts'

const PACKAGES = [
  'task-store',
  'tasks',
  'executor-agent',
  'control',
  'catalog',
  'a2a-server',
  'a2a-client',
]
let host, on, model, fixed, added, session

beforeAll(async () => {
  model = await startModel()
  fixed = await startRemote({ skills: [skill('work', 'Fills in {{name}}.'), skill('old')] })
  added = await startRemote({ name: 'Newcomer', skills: [skill('one'), skill('two')] })
  const remotes = {
    fixed: { url: fixed.url },
    brisk: { url: fixed.url, wait: '0s', tools: false },
    guarded: { url: fixed.url, ask: 'operator', tools: false },
  }
  host = await startHost({
    profile: 'web',
    packages: PACKAGES,
    config: { 'errand-a2a-client': { remotes } },
    model,
  })
  on = drive(host)
  session = await on.session()
})

afterAll(() => model.close())

const a2a = async (line) => (await on.command(session, `/a2a ${line}`)).text
const toolsOf = async (remote) =>
  (await on.toolNames()).filter((name) => name.startsWith(`a2a__${remote}__`))
const send = (message, more = {}) =>
  on.tool(session, 'a2a_send', { remote: 'fixed', message, ...more })
const credentials = () => readFileSync(join(host.home, '.credentials.yaml'), 'utf8')
const lastRequest = (id) => model.requests.findLast(({ sessionId }) => sessionId === id)

describe('a remote at run time', () => {
  test('is previewed without being added', async () => {
    expect(await a2a(`remotes preview ${added.url}`)).toMatch(/Newcomer[^]*two +Does two\./)
    expect(
      await host.evaluate(async (ctx) => (await ctx.a2aClient.remotes()).map(({ name }) => name)),
    ).toEqual(['brisk', 'fixed', 'guarded'])
  })

  test("is added with its tools, and its token goes only to DSH's credentials", async () => {
    const shown = await a2a(
      `remotes add extra ${added.url} --token open-sesame --description "Knows many things"`,
    )
    expect(shown).toMatch(/connected[^]*Knows many things[^]*a2a__extra__one/)
    expect(await on.tool(session, 'a2a__extra__two', { message: 'hi' })).toBe('Got: hi')

    expect(added.calls.at(-1).headers.authorization).toBe('Bearer open-sesame')
    expect(
      JSON.stringify([shown, await on.operation('remotes.get', { name: 'extra' })]),
    ).not.toContain('sesame')
    await expect(
      on.operation('remotes.add', { name: 'extra', url: added.url }),
    ).rejects.toMatchObject({ code: 'remote-exists' })
  })

  test('has its skills switched and described, and is switched as a whole', async () => {
    await Promise.all([
      a2a('remotes disable extra one'),
      a2a('remotes describe extra two Counts to two, slowly'),
    ])
    expect(await toolsOf('extra')).toEqual(['a2a__extra__two'])
    expect(await host.evaluate((ctx) => ctx.tools.get('a2a__extra__two').description)).toContain(
      'Counts to two, slowly',
    )
    expect(await a2a('remotes disable extra three')).toMatch(/no skill "three".*one, two/)

    await a2a('remotes disable extra')
    expect(await toolsOf('extra')).toEqual([])
    expect(await a2a('send extra hi')).toContain('switched off')
    await a2a('remotes enable extra')
    expect(await toolsOf('extra')).toEqual(['a2a__extra__two'])
  })

  test('shows that its token was refused until a call succeeds', async () => {
    added.once('SendStreamingMessage', (call) => call.json({}, 401))
    await a2a('send extra hi')
    expect(await a2a('remotes refresh extra')).toMatch(/failed[^]*valid token/)
    await a2a('send extra hi')
    expect(await a2a('remotes show extra')).toContain('connected')
  })

  test('is not taken for failed when only a task id was wrong', async () => {
    expect(await a2a('calls check extra no-such-task')).toContain('Task not found')
    expect(await a2a('remotes show extra')).toContain('connected')
  })

  test('takes a token that was pasted with its scheme, and forgets one that is replaced', async () => {
    await a2a(`remotes add pasted ${added.url} --token "Bearer from-a-header"`)
    await a2a('send pasted hi')
    expect(added.calls.at(-1).headers.authorization).toBe('Bearer from-a-header')
    expect(credentials()).toContain('from-a-header')

    await a2a('remotes set pasted --token-env OTHER_TOKEN')
    expect(credentials()).not.toContain('from-a-header')
  })

  test('at the URL of a web page is told so', async () => {
    const page = await startRemote()
    page.intercept = ({ response }) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>')
    expect(await a2a(`remotes preview ${page.url}`)).toMatch(/No agent card.*text\/html.*not JSON/)
  })

  test('is listed over HTTP, and described in the API', async () => {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' }
    const { remotes } = await (await host.fetch('/errand/api/remotes.list', request)).json()
    expect(remotes).toContainEqual(expect.objectContaining({ name: 'extra', source: 'catalog' }))
    expect(await (await host.fetch('/errand/openapi.json')).text()).toContain('remotes.preview')
  })
})

describe("a remote's new address", () => {
  const heard = (remote) => JSON.stringify(remote.calls.map(({ headers }) => headers))
  const update = (name, settings, token) =>
    on.operation('remotes.update', { name, settings, token })
  const greet = (remote) => on.operation('remotes.send', { remote, message: 'Hello' })

  test('at another origin gets none of its credentials, and at the same one gets all', async () => {
    const [first, second] = [await startRemote(), await startRemote()]
    await host.evaluate((ctx) => ctx.credentials.set('MOVED_KEY', 'old-key'))
    await on.operation('remotes.add', {
      name: 'moved',
      url: first.url,
      token: 'old-token',
      apiKeyEnv: 'MOVED_KEY',
      headers: { 'x-tenant': 'old-tenant' },
      headersEnv: { 'x-more': 'MOVED_KEY' },
      description: 'Kept',
    })
    await update('moved', { url: `${first.url}/.well-known/agent-card.json` })
    await greet('moved')
    expect(heard(first)).toMatch(/old-token[^]*old-key/)

    const shown = await a2a(`remotes set moved --url ${second.url}`)
    await greet('moved')
    expect(heard(second)).not.toContain('old-')
    expect(shown).toMatch(/Credentials:? +none[^]*Kept/)
    expect(credentials()).not.toContain('old-token')

    await update('moved', { url: first.url, apiKeyEnv: 'MOVED_KEY' }, 'new-token')
    await greet('moved')
    expect(first.calls.at(-1).headers).toMatchObject({
      authorization: 'Bearer new-token',
      'x-api-key': 'old-key',
    })
    await on.operation('remotes.remove', { name: 'moved' })
    expect(credentials()).not.toContain('new-token')
  })
})

test('a refresh replaces only the tools that changed, and a failed one nothing', async () => {
  await send('before')
  const { contextId } = fixed.tasks.at(-1).wire
  await host.evaluate((ctx) => void (globalThis.kept = ctx.tools.get('a2a__fixed__work')))
  fixed.card.skills.splice(1, 1, skill('new'))
  await a2a('remotes refresh fixed')
  fixed.intercept = (call) => call.method === 'card' && call.json({}, 500)
  expect(await a2a('remotes refresh fixed')).toContain('500')
  fixed.intercept = undefined

  expect(await toolsOf('fixed')).toEqual(['a2a__fixed__new', 'a2a__fixed__work'])
  expect(await host.evaluate((ctx) => globalThis.kept === ctx.tools.get('a2a__fixed__work'))).toBe(
    true,
  )
  await send('after')
  expect(fixed.messages.at(-1).contextId).toBe(contextId)
})

test("a card's braces do not break an agent in code mode", async () => {
  await on.prompt('session-code', 'hello', { preset: dshAtLeast('0.1.2') ? 'ptc' : 'code' })
  await on.turnEnd('session-code')
  expect(lastRequest('session-code').system).toContain('Fills in { {name}}')
})

test('an agent on a task sends no file that its access level keeps closed', async () => {
  const cwd = scratchDir()
  for (const name of ['.env', 'notes.txt']) writeFileSync(join(cwd, name), `In ${name}`)
  const sending = (name) => ({
    tools: [{ name: 'a2a_send', args: { remote: 'fixed', message: 'look', files: [name] } }],
  })
  const prompt = script(sending('.env'), sending('notes.txt'), 'Done.')
  const action = { agent: { access: 'read', tools: ['a2a_send'], prompt } }
  const { task } = await on.tasks('start', { action, cwd })
  const { refs } = await on.tasks('settled', task.id)
  expect(JSON.stringify(lastRequest(refs.session).messages)).toContain('hold secrets')
  const sent = fixed.messages.flatMap(({ parts }) => parts.flatMap(({ raw }) => raw ?? []))
  expect(sent.map(atob)).toEqual(['In notes.txt'])
})

test('/a2a sends, answers, checks and cancels', async () => {
  const asked = await a2a('send guarded --skill work ask')
  const [answer] = /(?<=\/a2a )answer guarded \S+/.exec(asked)
  expect(asked).toContain('guarded asks: Which colour?')
  expect(await a2a(`${answer} sky blue`)).toBe('Got: sky blue')

  const [check] = /calls check brisk \S+/.exec(await a2a('send brisk hold'))
  expect(await a2a(check)).toContain('still working')
  expect(await a2a(check.replace('check', 'cancel'))).toContain('cancelled')
  expect(await on.command(session, '/a2a send fixed FAILED')).toMatchObject({ kind: 'error' })
})

describe("a tool's call", () => {
  const localTask = async ({ id }) =>
    until(async () =>
      (await on.tasks('list', { kind: 'a2a', limit: 5 })).tasks.find(
        ({ refs }) => refs.remoteTask === id,
      ),
    )

  test('is a listed task, which follows a long remote task after the tool has returned', async () => {
    expect(await send('hold long', { remote: 'brisk' })).toContain('still working')
    const task = fixed.tasks.at(-1)
    const local = await localTask(task)
    task.finish('Late.')

    expect(await on.tasks('settled', local.id)).toMatchObject({
      title: 'brisk: hold long',
      output: { text: 'Late.' },
    })
    expect(await on.tool(session, 'a2a_task', { remote: 'brisk', taskId: task.id })).toBe('Late.')
  })

  test('is cancelled, here and there, with its turn', async () => {
    const count = fixed.tasks.length
    await on.prompt(
      session,
      script({ tools: [{ name: 'a2a__fixed__work', args: { message: 'hold' } }] }),
    )
    const task = await until(() => fixed.tasks[count])
    const local = await localTask(task)
    await host.evaluate((ctx, id) => ctx.agents.get(id).cancel({ kind: 'user' }), session)
    await on.turnEnd(session)

    expect([(await on.tasks('settled', local.id)).state, task.state]).toEqual([
      'canceled',
      'CANCELED',
    ])
  })

  test("in a task puts the person's questions to the operator", async () => {
    const call = { name: 'a2a_send', args: { remote: 'guarded', message: 'ask' } }
    const action = { agent: { prompt: script({ tools: [call] }, 'Done.') } }
    const { task } = await on.tasks('start', { action, cwd: host.cwd, caller: true })
    const question = await on.question(task.id)
    expect(question).toMatchObject({ text: 'Which colour?', audience: 'operator' })
    await on.tasks('answer', question.id, { text: 'mauve' })

    const { refs } = await on.tasks('settled', task.id)
    expect(lastRequest(refs.session).toolResults).toEqual(['Got: mauve'])
  })

  test.each(matrixCases({ quick: ['kill'], full: ['kill', 'stop'] }))(
    'that a %s cut short is picked up when the model repeats it, in the same conversation',
    async (end) => {
      const { contextId } = fixed.messages.find(({ parts }) => parts[0].text === 'after')
      const count = fixed.tasks.length
      await on.prompt(
        session,
        script({ tools: [{ name: 'a2a_send', args: { remote: 'fixed', message: 'hold this' } }] }),
      )
      const task = await until(() => fixed.tasks[count])
      await localTask(task)
      await host[end]()
      expect(task.state).toBe('WORKING')
      task.finish('Done once.')
      await host.restart()
      await on.prompt(session, '', { resume: true })

      expect(await send('hold this')).toBe('Done once.')
      expect(await send('next')).toBe('Got: next')
      expect(fixed.tasks.slice(count).map(({ wire }) => wire.contextId)).toEqual([
        contextId,
        contextId,
      ])
    },
  )
})

test('an added remote outlasts a restart, and removing it takes its tools and token', async () => {
  expect(await toolsOf('extra')).toEqual(['a2a__extra__two'])
  expect(credentials()).toContain('open-sesame')

  expect(await a2a('remotes remove extra')).toBe('Removed extra.')
  expect(await toolsOf('extra')).toEqual([])
  expect(credentials()).not.toContain('open-sesame')
})

test('/a2a has both halves, and keeps this one when the server goes', async () => {
  expect(await a2a('help')).toMatch(/^(?=[^]*remotes)(?=[^]*endpoints)/)
  await host.update({ disabled: ['errand-a2a-server'] })
  expect(await a2a('help')).not.toContain('endpoints')
  expect(await a2a('remotes')).toMatch(/fixed +connected/)
})
