/** Each part of Errand that touches DSH, once. `npm test` runs this file on several releases. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  dshVersion,
  freePort,
  scratchDir,
  script,
  startHost,
  startModel,
} from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { connect, REVISIONS, textOf } from '../../packages/mcp-server/tests/clients.ts'
import { connectToCommand } from '../../packages/mcp-server/tests/stdio-client.ts'
import { noBrowser } from '../../packages/sidebar/tests/support/browser.ts'
import { call } from '../../packages/sidebar/tests/support/host.ts'
import { send } from '../support/a2a.ts'
import { run } from '../support/command.ts'
import { homeWithBundle } from './installed.ts'
import { panelReply, testPanel } from './panel.ts'

const TOKEN = 'the-token-of-the-only-peer'

const outside = scratchDir({ outsideTemp: true })
const cwd = join(outside, 'project')
let model, host, url

const WORKFLOW = {
  steps: {
    write: { agent: { prompt: '${{ brief }}' }, next: 'file' },
    file: { shell: { run: 'printf %s "$NOTE"', env: { NOTE: '${{ steps.write.output }}' } } },
  },
  output: '${{ steps.file.output.stdout }}',
}

const YEARLY = { cron: '0 0 1 1 *', cwd, brief: 'Yearly', workflow: { id: 'note' } }

beforeAll(async () => {
  mkdirSync(join(cwd, '.dsh', 'workflows'), { recursive: true })
  writeFileSync(join(cwd, '.dsh', 'workflows', 'note.yaml'), stringify(WORKFLOW))
  writeFileSync(join(cwd, 'inside.txt'), 'Inside the directory')
  writeFileSync(join(outside, 'outside.txt'), 'Beyond the directory')
  const port = await freePort()
  url = `http://127.0.0.1:${port}/a2a/main`
  const home = await homeWithBundle({
    'errand-a2a-server': {
      listen: { port },
      peers: { me: { tokenEnv: 'PARTNER' } },
      endpoints: { main: { name: 'Main', cwd, peers: ['me'] } },
    },
    'errand-a2a-client': { remotes: { self: { url, tokenEnv: 'PARTNER' } } },
  })
  model = await startModel({ handler: panelReply })
  host = await startHost({ home, profile: 'web', installed: true, model, env: { PARTNER: TOKEN } })
})
afterAll(() => Promise.all([host?.stop(), model?.close()]))

const start = async (action) => (await call(host, 'tasks.start', { action, cwd })).task.id
const settled = (id) => host.evaluate((ctx, task) => ctx.errandTasks.settled(task), id)
const finish = async (action) => settled(await start(action))
const calling = (name, args) => ({ tools: [{ name, args }] })
const agent = (settings, ...replies) => ({ agent: { prompt: script(...replies), ...settings } })
const resultsOf = ({ refs }) =>
  model.requests.findLast(({ sessionId }) => sessionId === refs.session).toolResults

async function openQuestion() {
  const open = async () => (await call(host, 'tasks.questions')).questions
  await expect.poll(open).toHaveLength(1)
  return (await open())[0]
}

describe('Agents', () => {
  test("a peer's chat is answered, and the model hears nothing of this machine", async () => {
    const outcome = await send(url, 'Hello', { token: TOKEN })
    expect(outcome).toEqual({ state: 'TASK_STATE_COMPLETED', text: 'Echo: Hello' })
    const { messages } = model.requests.at(-1)
    for (const place of [host.home, host.url]) expect(JSON.stringify(messages)).not.toContain(place)
  })

  test("a peer's chat is answered over MCP too", async () => {
    const mcp = await connect(REVISIONS[1], url.replace('/a2a/', '/mcp/'), { token: TOKEN })
    expect(textOf(await mcp.finish(mcp.call('chat', { brief: 'Hello' })))).toBe('Echo: Hello')
  })

  test('`read` reads and searches its directory, and nothing else', async () => {
    const task = await finish(
      agent(
        { access: 'read' },
        calling('read', { file_path: 'inside.txt' }),
        calling('grep', { pattern: 'Inside' }),
        calling('read', { file_path: join(outside, 'outside.txt') }),
        'Done.',
      ),
    )
    const [read, found, refused] = resultsOf(task)
    expect(read).toContain('Inside the directory')
    expect(found).toContain('inside.txt')
    expect(refused).toMatch(/^Error/u)
    expect(refused).not.toContain('Beyond the directory')
  })

  test('data comes back with the tokens that it cost', async () => {
    const output = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }
    const task = await finish(agent({ output }, calling('submit_result', { n: 7 })))
    expect(task).toMatchObject({ output: { n: 7 }, usage: { input: 100, output: 10 } })
  })

  test('a task waits for its subagent', async () => {
    const child = script(calling('write', { file_path: 'child.txt', content: 'Hi' }), 'Written.')
    const delegate = calling('subagent', { description: 'Write', prompt: child })
    expect(await finish(agent({}, delegate, 'Started.'))).toMatchObject({ state: 'completed' })
    expect(readFileSync(join(cwd, 'child.txt'), 'utf8')).toBe('Hi')
  })

  test('a question outlasts SIGKILL, and its answer joins the same session', async () => {
    const ask = calling('ask_user_question', { questions: [{ id: 'q', question: 'Colour?' }] })
    const id = await start(agent({}, ask, 'Noted.'))
    const question = await openQuestion()
    const { sessionId } = model.requests.at(-1)
    // One restart serves the test of the catalog too.
    await call(host, 'schedules.create', { id: 'yearly', definition: YEARLY })
    await host.kill()
    await host.restart()
    await call(host, 'tasks.answer', { id: question.id, text: 'Blue' })
    await expect.poll(() => settled(id)).toMatchObject({ state: 'completed', output: 'Noted.' })
    expect(model.requests.at(-1)).toMatchObject({ sessionId })
    expect(JSON.stringify(model.requests.at(-1).messages)).toMatch(/Blue/u)
  })
})

describe('Sandbox', () => {
  const probe = 'touch made; touch ../escaped; echo "[$PARTNER]"'

  test('a command writes only in its directory, and sees no credential', async () => {
    const task = await finish({ shell: { run: probe } })
    expect(task.output).toMatchObject({ stdout: '[]\n' })
    expect([join(cwd, 'made'), join(outside, 'escaped')].map(existsSync)).toEqual([true, false])
  })

  test("nor does an agent's shell", async () => {
    const task = await finish(agent({}, calling('bash', { command: probe, description: 'Try' })))
    expect(resultsOf(task)).toEqual([expect.stringContaining('[]')])
    expect(existsSync(join(outside, 'escaped'))).toBe(false)
  })
})

describe('Tools', () => {
  test('a model calls a remote agent', async () => {
    const task = await finish(agent({}, calling('a2a_send', { remote: 'self', message: 'Ping' })))
    expect(resultsOf(task)).toEqual([expect.stringContaining('Echo: Ping')])
  })

  test('a schedule from before the SIGKILL is in the catalog, and runs its workflow', async () => {
    await call(host, 'schedules.run', { id: 'yearly' })
    const history = async () => (await call(host, 'schedules.history', { id: 'yearly' })).entries
    await expect.poll(history).toMatchObject([{ outcome: 'completed' }])
  })
})

describe('Command', () => {
  async function errand(...args) {
    const bin = join(host.home, 'profiles', 'web', 'node_modules', '.bin', 'errand')
    const { code, stdout, stderr } = await run(bin, [...args, '--json'], { cwd, env: host.env })
    expect(code, stdout + stderr).toBe(0)
    return JSON.parse(stdout)
  }

  test('`errand run` works beside the host, which then lists the run', async () => {
    const ended = await errand('run', 'note', '--brief', 'Typed')
    expect(ended).toMatchObject({ state: 'completed', output: 'Echo: Typed' })
    expect(JSON.stringify(await errand('tasks', 'list'))).toContain('Typed')
  })

  test('`errand mcp` has the host run a workflow', async () => {
    const bin = join(host.home, 'profiles', 'web', 'node_modules', 'dsh-errand', 'lib/bin.js')
    const mcp = await connectToCommand(REVISIONS[0], [bin, 'mcp'], { cwd, env: host.env })
    expect(textOf(await mcp.finish(mcp.call('note', { brief: 'Called' })))).toBe('Echo: Called')
  })

  test('`errand doctor` finds this DSH, and nothing to mend', async () => {
    expect(await errand('doctor')).toMatchObject({ engine: { version: dshVersion() } })
  })
})

describe.skipIf(noBrowser)('Panel', () => testPanel(() => ({ model, host, cwd })))
