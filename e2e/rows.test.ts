/** The bundle with one row taken away: for good, or for a moment in the middle of a run. */
import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { fullBundle } from '../scripts/workspace.ts'
import { isLong, matrixCases } from './size.ts'
import { send } from './support/a2a.ts'
import { ROWS, useBundleHost } from './support/bundle-host.ts'

const rows = matrixCases({ quick: ['errand-task-store'], full: ROWS })

const world = useBundleHost({
  skills: { wide: { workflow: { id: 'wide' } } },
  schedules: {
    brief: { cron: '@yearly', wait: { for: '1ms' } },
    patient: { cron: '@yearly', human: { question: 'Still there?' } },
  },
})

const WORKFLOWS = {
  narrow: { steps: { pause: { wait: { for: '1ms' } } }, output: 'Waited.' },
  // Every executor is at work at once. The brief scripts the model, and names the command's gate.
  wide: {
    start: ['think', 'call', 'command', 'ask'],
    steps: {
      think: { agent: { prompt: 'Here: ${{ brief }}' }, next: 'join' },
      call: { a2a: { remote: 'other', message: 'There: ${{ brief }}' }, next: 'join' },
      command: {
        shell: { run: 'touch begun; until [ -e gate ]; do sleep 0.1; done; echo ran >> log' },
        retry: { attempts: 2 },
        next: 'join',
      },
      ask: { human: { question: 'Go on?' }, next: 'join' },
      join: { shell: { run: 'cat log; rm begun gate log' } },
    },
    output:
      '${{ steps.think.output }} ${{ steps.call.output }} ${{ steps.ask.output.comment }} ${{ steps.join.output.stdout }}',
  },
}

beforeAll(() => {
  for (const [id, workflow] of Object.entries(WORKFLOWS)) {
    writeFileSync(join(world.workflows, `${id}.yaml`), stringify(workflow))
  }
})

const evaluate = (...args) => world.host.evaluate(...args)
const start = async (action) =>
  (await evaluate((ctx, request) => ctx.errandTasks.start(request), { action })).task
const settled = (id) => evaluate((ctx, task) => ctx.errandTasks.settled(task), id)
const outputOf = async (action) => (await settled((await start(action)).id)).output
const lastFiring = async (id) =>
  (await evaluate((ctx, schedule) => ctx.errandSchedules.history(schedule), id))[0]
const postsOn = (id) =>
  world.posted.filter(({ event, task }) => event === 'completed' && task === id)

describe('reloading a row during a run', () => {
  test.each(rows)('%s: the run finishes, and nothing is done twice', async (row) => {
    const { host, model, cwd, endpoint } = world
    const hold = randomUUID()
    const asked = () => model.requests.filter(({ prompt }) => prompt.includes(hold))
    const questions = () => evaluate((ctx) => ctx.errandTasks.questions())
    // The caller asks again if it is cut off, with the same message id.
    const call = () =>
      send(endpoint, hold + script({ hold, text: 'Yes.' }), { skill: 'wide', messageId: hold })
    const first = call().catch(() => undefined)
    await evaluate((ctx) => ctx.errandSchedules.run('patient'))
    await expect.poll(asked).toHaveLength(2)
    await expect.poll(() => existsSync(join(cwd, 'begun'))).toBe(true)
    await expect.poll(questions).toHaveLength(2)
    const open = await questions()
    const printed = host.output.length

    await host.update({ disabled: [row] })
    await host.update({ disabled: [] })

    expect(await questions()).toEqual(open)
    model.release(hold)
    writeFileSync(join(cwd, 'gate'), '')
    for (const { id } of open) {
      await evaluate((ctx, question) => ctx.errandTasks.answer(question, { text: 'Go.' }), id)
    }
    await first
    expect(await call(), host.output).toEqual({
      state: 'TASK_STATE_COMPLETED',
      text: expect.stringMatching(/^Yes\. Yes\. Go\. ran\n?$/u),
    })
    expect(asked().filter(({ prompt }) => prompt.includes('There: '))).toHaveLength(1)
    expect(new Set(asked().map(({ sessionId }) => sessionId)).size).toBe(2)
    await expect.poll(() => lastFiring('patient')).toMatchObject({ outcome: 'completed' })
    for (const { root } of open) await expect.poll(() => postsOn(root)).toHaveLength(1)
    // A slow machine may leave the row away for long enough that it is missed.
    const harmless = /^.*(?:listening on|waiting for the service).*\n/gmu
    expect(host.output.slice(printed).replaceAll(harmless, '')).toBe('')
  })
})

const CORE = ['errand-task-store', 'errand-tasks']

/** What the bundle does, and the rows that each takes. A row that is in none must harm none. */
const JOBS = {
  'serves an agent': {
    takes: [
      ...CORE,
      'errand-executor-agent',
      'errand-listener',
      'errand-endpoints',
      'errand-a2a-server',
    ],
    run: async () => expect((await send(world.endpoint, 'Hello')).text).toBe('Echo: Hello'),
  },
  'runs an agent': {
    takes: [...CORE, 'errand-executor-agent'],
    run: async () => expect(await outputOf({ agent: { prompt: 'Hello' } })).toBe('Echo: Hello'),
  },
  'runs a command': {
    takes: [...CORE, 'errand-executor-shell'],
    run: async () => expect((await outputOf({ shell: { run: 'printf ok' } })).stdout).toBe('ok'),
  },
  'runs a workflow': {
    takes: [...CORE, 'errand-workflow'],
    run: async () => expect(await outputOf({ workflow: { id: 'narrow' } })).toBe('Waited.'),
  },
  'calls a remote from chat': {
    takes: ['errand-a2a-client'],
    async run() {
      const result = await evaluate((ctx) =>
        ctx.tools.execute({
          name: 'a2a_send',
          callId: crypto.randomUUID(),
          arguments: { remote: 'other', message: 'Hello' },
          signal: new AbortController().signal,
        }),
      )
      expect(JSON.stringify(result.content)).toContain('Echo: Hello')
    },
  },
  'fires a schedule': {
    takes: [...CORE, 'errand-scheduler'],
    async run() {
      const { n } = await evaluate((ctx) => ctx.errandSchedules.run('brief'))
      await expect.poll(() => lastFiring('brief')).toMatchObject({ n, outcome: 'completed' })
    },
  },
  'posts to a channel': {
    takes: [...CORE, 'errand-notify'],
    async run() {
      const { id } = await start({ wait: { for: '1ms' } })
      await expect.poll(() => postsOn(id)).toHaveLength(1)
    },
  },
  'keeps a definition': {
    takes: ['errand-catalog'],
    async run() {
      await evaluate((ctx) => ctx.errandCatalog.put('notes', 'a', 1))
      expect(await evaluate((ctx) => ctx.errandCatalog.delete('notes', 'a'))).toBe(true)
    },
  },
  'serves operations': {
    takes: ['errand-control'],
    async run() {
      const { paths } = await (await world.host.fetch('/errand/openapi.json')).json()
      expect(paths).toHaveProperty(['/errand/api/operations.list'])
    },
  },
  'serves the sidebar': {
    takes: ['errand-sidebar'],
    async run() {
      const file = readdirSync(join(fullBundle.dir, 'lib', 'ui')).find((n) => n.endsWith('.js'))
      const served = await (await fetch(`${world.host.url}/errand/ui/${file}`)).text()
      expect(served).toBe(readFileSync(join(fullBundle.dir, 'lib', 'ui', file), 'utf8'))
    },
  },
}

/** The rows that others cannot do without, and the service that is then to be named. */
const SERVICES = {
  'errand-task-store': 'errandStore',
  'errand-tasks': 'errandTasks',
  'errand-listener': 'errandListener',
  'errand-control': 'errandControl',
}

/** The kind that a task is to say it waits for. */
const KINDS = {
  'errand-executor-agent': 'agent',
  'errand-executor-shell': 'shell',
  'errand-workflow': 'workflow',
  'errand-a2a-client': 'a2a',
}

async function expectTheRestToWork(row, printed) {
  for (const job of Object.values(JOBS)) if (!job.takes.includes(row)) await job.run()
  if (row in SERVICES) {
    const advice = new RegExp(`waiting for the service ${SERVICES[row]}\\..* row ${row} `, 'u')
    await expect.poll(() => world.host.output.slice(printed)).toMatch(advice)
  }
  if (row in KINDS) {
    const task = await start({ [KINDS[row]]: {} })
    expect(task).toMatchObject({ state: 'queued', missingExecutor: KINDS[row] })
    await evaluate((ctx, id) => ctx.errandTasks.cancel(id), task.id)
  }
  expect(world.host.output.slice(printed)).not.toMatch(/not started|failed/u)
}

describe('disabling a row: the rest works, and what is missing is named', () => {
  test.each(rows)('%s, while DSH runs', async (row) => {
    await world.host.update({ disabled: [] })
    const printed = world.host.output.length
    await world.host.update({ disabled: [row] })
    await expectTheRestToWork(row, printed)
  })

  test.runIf(isLong).each(rows)('%s, from the start', async (row) => {
    await world.host.stop()
    const printed = world.host.output.length
    await world.host.restart({ disabled: [row] })
    await expectTheRestToWork(row, printed)
  })

  test('with every row back, everything works', async () => {
    await world.host.update({ disabled: [] })
    await expectTheRestToWork('none', world.host.output.length)
  })
})
