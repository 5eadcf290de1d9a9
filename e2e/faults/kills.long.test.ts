import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import { isRunning, scratchDir, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { dice } from '../../packages/workflow-graph/tests/random.ts'
import { campaignSize } from '../size.ts'
import { insist, jobsOf, workflows } from './load.ts'
import { SEED, startServer, startSite } from './site.ts'

const KILLS = Number(process.env.ERRAND_KILLS ?? campaignSize({ quick: 0, full: 200 }))
const CALLERS = ['workflow', 'workflow', 'message', 'cancel', 'operator']

const roll = dice(SEED)
// In the directory of the commands: bubblewrap gives them a temp folder of their own.
const cwd = scratchDir()
const file = join(cwd, 'journal')
const journal = () => readFileSync(file, 'utf8').split('\n')
const acknowledged = new Set()
const pushed = new Set()
let model, webhook, site, steady

const operate = (name, input) => insist(() => site.operate(name, input))
const roots = ({ host }) => host.evaluate((ctx) => ctx.errandTasks.list({ limit: 100_000 }))

/** Kills the host after a random number of steps or, each fourth time, late in its boot. */
async function killAtRandom({ host }, isStopped) {
  let [bootMs, booted] = [1000, Promise.resolve()]
  for (let count = 1; count <= KILLS && !isStopped(); count += 1) {
    const [goal, share, ms] = [journal().length + 1 + roll(30), roll(100) / 100, roll(20)]
    if (count % 4 === 0) await sleep(bootMs * (0.5 + share / 2))
    else {
      await booted
      while (journal().length < goal && isRunning(host.pid) && !isStopped()) await sleep(10)
    }
    await sleep(ms)
    expect(await host.kill(), host.output).toMatchObject({ signal: 'SIGKILL' })
    const began = performance.now()
    booted = host.restart().then(
      () => (bootMs = performance.now() - began),
      () => undefined,
    )
  }
  await booted
}

/** The operator lets every command that a kill cut short run again. */
async function answerQuestions() {
  for (const { id, topic } of (await operate('tasks.questions', { audience: 'operator' }))
    .questions) {
    expect(topic).toBe('recovery')
    await operate('tasks.answer', { id, choice: 'rerun' }).catch((error) => {
      // The first try may have been committed just before a kill.
      if (error.code !== 'question-not-found') throw error
    })
  }
  await sleep(200)
}

beforeAll(async () => {
  writeFileSync(file, '')
  model = await startModel({
    record: false,
    handler({ messages }) {
      const [label] = /step:[\w/-]+/u.exec(messages.map(({ text }) => text).join('\n'))
      appendFileSync(file, `began ${label}\n`)
      return { text: ['Did ', label] }
    },
  })
  webhook = await startServer(({ body }, response) => {
    const { task, statusUpdate = task } = JSON.parse(body)
    if (statusUpdate?.status.state === 'TASK_STATE_COMPLETED')
      pushed.add(statusUpdate.taskId ?? task.id)
    response.end()
  })
  webhook.expected = new Set()
  steady = await startSite({ model })
  site = await startSite({
    model,
    remotes: { steady: { url: steady.peer.url, tokenEnv: 'STEADY_TOKEN' } },
    cwd,
    workflows,
    fixtures: { journal: new URL('fixtures/journal.ts', import.meta.url) },
    // With a key, nothing writes DSH's credentials, whose lock file would outlive a kill.
    env: {
      JOURNAL: file,
      STEADY_TOKEN: steady.token,
      ERRAND_PUSH_KEY: 'a-key',
    },
    server: { push: { timeout: '5s' } },
  })
  // Boots are most of the cost, and a process that is killed saves no compile cache.
  await site.host.evaluate(async () => (await import('node:module')).flushCompileCache())
})
afterAll(async () => {
  await Promise.all([site.host.stop(), steady.host.stop()])
  webhook.close()
  await model.close()
})

test(
  `${KILLS} SIGKILLs under mixed load leave every job with its right result`,
  { timeout: 120_000 + KILLS * 30_000 },
  async () => {
    const tick = { every: '1s', missed: 'all', overlap: 'allow', wait: { for: '1ms' } }
    await operate('schedules.create', { id: 'tick', definition: tick })
    const jobs = jobsOf(site, webhook, acknowledged)
    let [isOver, isDrained] = [false, false]
    const callers = CALLERS.map(async (kind, caller) => {
      for (let count = 0; !isOver; count += 1) await jobs[kind](`${kind}-${caller}-${count}`)
    })
    const operator = async () => {
      while (!isDrained) await answerQuestions()
    }
    await Promise.all([
      killAtRandom(site, () => isOver).finally(() => (isOver = true)),
      Promise.all(callers).finally(() => (isOver = isDrained = true)),
      operator(),
    ])
    await operate('schedules.pause', { id: 'tick' })
  },
)

test('nothing is stranded: no task, question or webhook', async () => {
  const states = ['queued', 'working', 'input-required']
  await expect.poll(() => operate('tasks.list', { states })).toMatchObject({ tasks: [], total: 0 })
  expect(await operate('tasks.questions')).toEqual({ questions: [] })
  await expect.poll(() => [...webhook.expected.difference(pushed)]).toEqual([])
})

test('each acknowledged task is there, and no request made two', async () => {
  const started = (await roots(site)).tasks.filter(({ owner }) => owner !== 'schedule:tick')
  expect(new Set(started.map(({ id }) => id))).toEqual(acknowledged)
  const calls = started
    .filter(({ brief }) => brief.text.startsWith('workflow-'))
    .map(({ brief }) => `step:${brief.text}/call`)
  const called = (await roots(steady)).tasks.map(({ brief }) => brief.text)
  expect(called.toSorted()).toEqual(calls.toSorted())
})

test('no step ran again, or ended again, after it had ended', () => {
  const ended = new Set()
  const begun = []
  for (const line of journal().filter(Boolean)) {
    const [what, label] = line.split(' ')
    expect(ended.has(label), line).toBe(false)
    if (what === 'ended') ended.add(label)
    else if (!label.endsWith('/flaky')) begun.push(label)
  }
  expect(begun.length, 'kills cut steps short').toBeGreaterThan(new Set(begun).size)
  expect(ended.size).toBeGreaterThan(KILLS)
})

test('the schedule fired once for each slot', async () => {
  const { tasks } = await roots(site)
  const slots = tasks
    .filter(({ owner }) => owner === 'schedule:tick')
    .map(({ labels }) => Date.parse(labels.slot))
    .toSorted((one, other) => one - other)
  expect(slots.length).toBeGreaterThan(0)
  expect(slots).toEqual(slots.map((_, second) => slots[0] + second * 1000))
})

test('the operator was told of no failure, and the store is sound', async () => {
  await site.host.stop()
  const told = site.host.output.match(/^errand-.*/gmu)
  // The host looks for its own card, as the remote `self`, before it listens.
  expect(told.filter((line) => !/listening on|remote self: Cannot reach/u.test(line))).toEqual([])
  using database = new DatabaseSync(join(site.host.home, 'errand', 'tasks.db'), { readOnly: true })
  expect(database.prepare('PRAGMA integrity_check').all()).toEqual([{ integrity_check: 'ok' }])
})
