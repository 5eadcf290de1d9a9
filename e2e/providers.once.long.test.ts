/** The examples of docs/extending.md, built as a stranger would and added to the packed bundle. */
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { pathToFileURL } from 'node:url'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { fullBundle } from '../scripts/workspace.ts'
import { endpointOf, openEndpoint, send } from './support/a2a.ts'
import { buildExample } from './support/example.ts'
import { installAsDocumented } from './support/tarballs.ts'

const home = scratchDir()
const cwd = scratchDir()
const examples = {}
let host
let site

// A path that names a number answers 503 that many times, and then 200.
const asked = new Map()
const server = createServer(({ url }, response) => {
  asked.set(url, (asked.get(url) ?? 0) + 1)
  response.writeHead(asked.get(url) > Number(/\d+/u.exec(url)) ? 200 : 503).end()
})
const waitFor = (path, more) => ({ 'wait-for-url': { url: site + path, seconds: 0.01, ...more } })

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  site = `http://127.0.0.1:${server.address().port}`
  await installAsDocumented(join(fullBundle.dir, 'README.md'), home)
  for (const name of ['executor-plugin', 'catalog-plugin']) {
    const { dir } = (examples[name] = await buildExample(name))
    await installAsDocumented(join(dir, 'README.md'), home, dir)
  }
  const older = pathToFileURL(join(import.meta.dirname, 'fixtures', 'older-zod.ts')).href
  const patch = [
    { id: 'errand-a2a-server', config: openEndpoint(cwd, { ready: waitFor('/skill-1') }) },
    { insert: [{ id: 'older-zod', name: older }] },
  ]
  writeFileSync(join(home, 'profiles', 'web', 'cordis.patch.yml'), stringify(patch))
  host = await startHost({ home, profile: 'web', installed: true })
})

afterAll(async () => {
  await host?.stop()
  server.close().closeAllConnections()
})

const operate = (name, input = {}) =>
  host.evaluate((ctx, call) => ctx.errandControl.call(call.name, call.input), { name, input })
const settled = (id) => host.evaluate((ctx, task) => ctx.errandTasks.settled(task), id)

async function runWorkflow(workflow) {
  const file = join(scratchDir(), 'flow.yaml')
  writeFileSync(file, stringify(workflow))
  const { task } = await host.evaluate((ctx, given) => ctx.errandWorkflows.start(given), { file })
  return settled(task.id)
}

describe('an executor with its own copy of zod', () => {
  test('passes the contract in its own project', async () => {
    expect(await examples['executor-plugin'].type('pnpm test')).toMatch(/\d passed/u)
  })

  test('fails the contract once it ignores its signal', async () => {
    const deafen = "sed -i.bak 's/\\[signal, /[/' src/executor.ts && pnpm build"
    const printed = await examples['executor-plugin'].type(
      `${deafen} && ! pnpm test -t cancel 2>&1`,
    )
    expect(printed).toContain('A turn must return when its signal aborts')
  })

  test('is a step, whose output and error code other steps can use', async () => {
    const steps = {
      early: { ...waitFor('/never-99', { tries: 2 }), onError: 'up' },
      up: waitFor('/step-2'),
    }
    const output = '${{ steps.early.error.code }}, then ${{ steps.up.output.tries }} tries'
    expect(await runWorkflow({ steps, output })).toMatchObject({
      state: 'completed',
      output: 'url-not-ready, then 3 tries',
    })
  })

  test('has its settings and output checked in a file, before any run', async () => {
    const steps = {
      a: { ...waitFor('/', { trys: 1 }), next: 'b' },
      b: { ...waitFor('/${{ brief }}'), next: 'c' },
      c: waitFor('/', { seconds: -1 }),
    }
    const source = stringify({ steps, output: '${{ steps.a.output.statos }}' })
    const { problems } = await operate('workflows.check', { source })
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('trys'),
      expect.stringMatching(/url.*no expression/u),
      expect.stringContaining('seconds'),
      expect.stringContaining('statos'),
    ])
  })

  test('is a skill, described on the card', async () => {
    const url = await endpointOf(host)
    const { skills } = await (await fetch(`${url}/.well-known/agent-card.json`)).json()
    const description = 'Waits for a site, and asks up to 60 times.'
    expect(skills).toContainEqual(expect.objectContaining({ id: 'ready', description }))
    const { state } = await send(url, 'Is it up?', { skill: 'ready' })
    expect([state, asked.get('/skill-1')]).toEqual(['TASK_STATE_COMPLETED', 2])
  })

  test("is a schedule's action", async () => {
    const create = (id, action) =>
      host.evaluate(
        (ctx, given) => ctx.errandSchedules.create(...given),
        [id, { every: '1s', ...action }],
      )
    await expect(create('bad', waitFor('/', { tries: 0 }))).rejects.toThrow('tries')
    await create('probe', waitFor('/schedule-1'))
    const history = () => host.evaluate((ctx) => ctx.errandSchedules.history('probe'))
    await expect.poll(history).toContainEqual(expect.objectContaining({ outcome: 'completed' }))
    const { task } = (await history()).findLast(({ outcome }) => outcome === 'completed')
    expect((await settled(task)).output).toEqual({ status: 200, tries: 2 })
    await host.evaluate((ctx) => ctx.errandSchedules.setPaused('probe', true))
  })

  test('is listed with the schema that a form is made from', async () => {
    const { executors } = await operate('executors.list')
    expect(executors.find(({ kind }) => kind === 'wait-for-url').settings).toMatchObject({
      required: ['url'],
      properties: { seconds: { type: 'number', default: 5, description: expect.any(String) } },
    })
  })
})

test('an executor on zod 3 works as a step, and its author is told what it lacks', async () => {
  expect(host.output).toMatch(/the executor "shout" .* Use zod 4\.2 or later/u)
  const shout = (text) => runWorkflow({ steps: { loud: { shout: { text } } } })
  expect(await shout('hello')).toMatchObject({ output: 'HELLO' })
  await expect(shout(['hello'])).rejects.toThrow('text')
})

test('a kind that is taken is refused aloud, and its first executor stays', async () => {
  expect(host.output).toContain('an executor was refused: The kind "wait" already has an executor')
  expect(await runWorkflow({ steps: { pause: { wait: { for: '1ms' } } } })).toMatchObject({
    state: 'completed',
    output: null,
  })
})

describe('a catalog provider', () => {
  test('passes the contract in its own project', async () => {
    expect(await examples['catalog-plugin'].type('pnpm test')).toMatch(/\d passed/u)
  })

  test("keeps what Errand's plugins define, in place of Errand's own", async () => {
    await operate('endpoints.create', { id: 'made', cwd, anonymous: true })
    await host.restart()
    const address = await host.evaluate((ctx) => ctx.a2aServer.address())
    const card = await fetch(`${address}/a2a/made/.well-known/agent-card.json`)
    expect(card.status).toBe(200)
    using database = new DatabaseSync(join(home, 'catalog.db'), { readOnly: true, timeout: 5000 })
    expect(database.prepare('SELECT collection, id FROM entries').all()).toContainEqual({
      collection: 'endpoints',
      id: 'made',
    })
  })
})
