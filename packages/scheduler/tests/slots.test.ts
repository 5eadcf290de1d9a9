import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished } from 'vitest'
import { done } from '../../tasks/tests/world.ts'
import { jitterOf } from '../src/engine/machine.ts'
import { HOUR, T0, startClockedCore } from './clocked-core.ts'

const hourly = { cron: '0 * * * *' }

describe('a firing', () => {
  it('starts on time, and is recorded with its real outcome, lateness and tokens', async () => {
    const { boot, tasks } = await startClockedCore()
    const { pass, history, finish } = await boot({
      s: { ...hourly, quick: {} },
      bad: { ...hourly, quick: { fail: true } },
    })
    await pass('59m59s')
    expect(await history()).toEqual([])
    await pass('3s')
    await Promise.all([finish(), finish('bad')])
    const [entry] = await history()
    expect(entry).toMatchObject({
      slot: T0 + HOUR,
      outcome: 'completed',
      lateMs: 2000,
      tokens: 7,
      durationMs: expect.any(Number),
    })
    expect(await tasks.get(entry.task)).toMatchObject({
      owner: 'schedule:s',
      title: 's 2027-01-01 01:00:00',
    })
    expect(await history('bad')).toMatchObject([{ outcome: 'failed', error: { code: 'boom' } }])
  })

  it('reads its slot and the last success, and expands nothing twice', async () => {
    const { boot, tasks } = await startClockedCore()
    const say = "${{ last == null ? '${' + '{ slot }}' : last.slot + ' gave ' + last.output }}"
    const { pass, history, finish } = await boot({ s: { ...hourly, quick: { say } } })
    for (const _ of [1, 2]) await pass('1h').then(() => finish())
    const second = await tasks.get((await history())[1].task)
    expect(second.output).toBe('2027-01-01T01:00:00.000Z gave ${{ slot }}')
  })

  it('checks its files each time, and records a failed slot while one is missing', async () => {
    const { boot, dataRoot, tasks, reports } = await startClockedCore()
    const { pass, history, finish } = await boot({
      s: { ...hourly, cwd: dataRoot, files: ['报告.md'], quick: {} },
    })
    await pass('1h')
    const path = join(dataRoot, '报告.md')
    writeFileSync(path, 'here')
    await pass('1h').then(() => finish())
    const [missing, found] = await history()
    expect(missing).toMatchObject({
      outcome: 'failed',
      error: { code: 'file-not-found', message: expect.stringContaining(path) },
    })
    expect((await tasks.get(found.task)).brief.files).toEqual([{ name: '报告.md', path }])
    expect(reports).toEqual([expect.stringContaining('It could not start')])
  })

  it('never puts an expression into a setting that takes none', async () => {
    const { boot } = await startClockedCore()
    const { pass, history, schedules } = await boot({
      s: { ...hourly, quick: { command: 'echo ${{ last.output }}' } },
    })
    await pass('1h')
    expect((await schedules.get('s')).problem).toContain('"quick.command" takes no expressions')
    expect(await history()).toMatchObject([{ outcome: 'failed' }])
  })

  it('is delayed by the same jitter for the same slot, after a restart too', async () => {
    const { boot } = await startClockedCore()
    const declared = { s: { ...hourly, jitter: '30m', quick: {} } }
    const delays = [1, 2, 3].map((hour) => jitterOf('s', T0 + hour * HOUR, 30 * 60_000))
    expect(new Set(delays).size).toBe(3)
    await (await boot(declared)).pass(HOUR + delays[0] - 1)
    const { pass, history } = await boot(declared)
    expect(await history()).toEqual([])
    await pass(1)
    expect(await history()).toMatchObject([{ slot: T0 + HOUR, lateMs: 0 }])
  })

  it('is delayed by less than the time to the next slot, however large its jitter', async () => {
    const { boot } = await startClockedCore()
    const { pass, outcomes, finish } = await boot({ s: { ...hourly, jitter: '1d', quick: {} } })
    await pass('59m59.999s')
    for (const _ of [1, 2, 3]) await pass('1h').then(() => finish())
    expect(await outcomes()).toEqual(['1 completed', '2 completed', '3 completed'])
  })

  it('waits out a year, and a single time fires once', async () => {
    const { boot } = await startClockedCore()
    const { pass, outcomes, finish, schedules } = await boot({ s: { at: '2028-01-01', quick: {} } })
    await pass('364d')
    expect(await outcomes()).toEqual([])
    for (const _ of [1, 2]) await pass('1d').then(() => finish())
    expect(await outcomes()).toEqual([`${365 * 24} completed`])
    expect(await schedules.get('s')).toMatchObject({ next: null, problem: null })
  })
})

describe.each(['a sleep', 'a restart'])('slots missed in %s', (gap) => {
  it.each([
    [{}, ['1 missed', '2 missed', '3 completed']],
    [{ missed: 'skip' }, ['1 missed', '2 missed', '3 missed']],
    [{ missed: 'all' }, ['1 completed', '2 completed', '3 completed']],
    [{ missed: 'all', window: '2h' }, ['1 missed', '2 completed', '3 completed']],
    [{ window: '10m' }, ['1 missed', '2 missed', '3 missed']],
  ])('with %j', async (rules, expected) => {
    const { boot, clock } = await startClockedCore()
    const declared = { s: { ...hourly, ...rules, quick: {} } }
    let scheduler = await boot(declared)
    clock.now += 3.5 * HOUR
    if (gap === 'a restart') scheduler = await boot(declared)
    await scheduler.pass(0)
    await scheduler.finish()
    expect(await scheduler.outcomes()).toEqual(expected)
  })
})

it('sums up all but the last hundred of a great many missed slots', async () => {
  const { boot, clock } = await startClockedCore()
  const { pass, history } = await boot({ s: { every: '1s', quick: {} } })
  await pass('400d')
  const [summary, ...rest] = await history()
  expect(summary).toMatchObject({ slot: T0 + 1000, before: clock.now - 99_000, reason: 'missed' })
  expect([rest.length, rest.at(-1).slot, rest.filter(({ task }) => task).length]).toEqual([
    100,
    clock.now,
    1,
  ])
})

describe('a slot whose last task has not ended', () => {
  it.each([
    ['skip', ['1 running', '2 overlap', '3 overlap'], ['1 completed', '2 overlap', '3 overlap']],
    ['queue', ['1 running', '2 queued', '3 queued'], ['1 completed', '2 running', '3 queued']],
    ['allow', ['1 running', '2 running', '3 running'], ['1 completed', '2 running', '3 running']],
  ])('with %s', async (overlap, during, after) => {
    const { boot, slow } = await startClockedCore()
    const { pass, outcomes } = await boot({ s: { ...hourly, overlap, slow: {} } })
    for (const _ of [1, 2, 3]) await pass('1h')
    expect(await outcomes()).toEqual(during)
    ;(await slow.turn(0)).end(done())
    await expect.poll(() => pass('15s').then(() => outcomes()), { interval: 250 }).toEqual(after)
  })

  it('with replace starts only once the old task has really stopped', async () => {
    const { boot, slow, tasks } = await startClockedCore()
    const { pass, outcomes, engine } = await boot({
      s: { ...hourly, overlap: 'replace', slow: {} },
    })
    await pass('1h')
    const old = await slow.turn(0)
    await pass('1h')
    expect(await outcomes()).toEqual(['1 running', '2 queued'])
    await tasks.settled(old.task.id)
    await engine.update('s', () => {})
    expect(await outcomes()).toEqual(['1 replaced', '2 running'])
  })

  it('raises one notice when that task waits for a person', async () => {
    const { boot, store, question } = await startClockedCore()
    const { pass, outcomes, history } = await boot({ s: { ...hourly, human: { question: 'Go?' } } })
    await pass('1h')
    const [{ task }] = await history()
    await question(task)
    for (const _ of [2, 3]) await pass('1h')
    expect(await outcomes()).toEqual([
      '1 input-required',
      '2 waiting-for-person',
      '3 waiting-for-person',
    ])
    expect(await store.records('notices')).toMatchObject([
      { version: 1, value: { event: 'input-required', task } },
    ])
  })
})

describe('a slot whose last task was interrupted', () => {
  async function interrupted(rules) {
    const { boot, gate, question, store } = await startClockedCore()
    const before = gate('command', { repeatable: false })
    const scheduler = await boot({ s: { ...hourly, ...rules, command: {} } })
    await scheduler.pass('1h')
    const { task } = await before.turn(0)
    await before.unregister()
    gate('command', { repeatable: false })
    await question(task.id)
    await scheduler.pass('1h')
    const outcomes = () => scheduler.engine.update('s', () => {}).then(() => scheduler.outcomes())
    return { outcomes, store, task }
  }

  it('takes its place, and says so', async () => {
    const { outcomes, store, task } = await interrupted({})
    await expect.poll(outcomes).toEqual(['1 replaced', '2 running'])
    expect(await store.questions()).toEqual([])
    expect(await store.records('notices')).toMatchObject([{ value: { task: task.id } }])
  })

  it('with queue goes ahead, and leaves the question open', async () => {
    const { outcomes } = await interrupted({ overlap: 'queue' })
    expect(await outcomes()).toEqual(['1 input-required', '2 running'])
  })
})

describe('a slot whose last task waits for a host that is not running', () => {
  /** Its first task asks as one does in a cluster, and then takes until the test ends to stop. */
  async function away(rules) {
    const { boot, define, question } = await startClockedCore()
    const stopped = Promise.withResolvers()
    onTestFinished(() => stopped.resolve({ status: 'completed', output: null }))
    const asked = { topic: 'host', text: 'Move it?', choices: ['move', 'fail'] }
    let first
    const run = async ({ task, reason, ask }) => {
      if ((first ??= task.id) !== task.id) return { status: 'completed', output: null }
      if (reason !== 'stopping') return { status: 'input-required', question: asked }
      return Promise.race([ask(asked), stopped.promise])
    }
    define('placed', run, { stopTimeout: '1h' })
    const scheduler = await boot({ s: { ...hourly, ...rules, placed: {} } })
    await scheduler.pass('1h')
    await expect.poll(() => first).toBeDefined()
    await question(first)
    await scheduler.pass('1h')
    const outcomes = () => scheduler.engine.update('s', () => {}).then(() => scheduler.outcomes())
    return { outcomes, pass: scheduler.pass }
  }

  it.each(['skip', 'replace'])('with %s goes ahead, and so does the next', async (overlap) => {
    const { outcomes, pass } = await away({ overlap })
    await expect.poll(outcomes).toEqual(['1 input-required', '2 completed'])
    await pass('1h')
    await expect.poll(outcomes).toEqual(['1 input-required', '2 completed', '3 completed'])
  })

  it('with queue waits, since that task goes on by itself when the host is back', async () => {
    const { outcomes } = await away({ overlap: 'queue' })
    expect(await outcomes()).toEqual(['1 input-required', '2 queued'])
  })
})

it('pauses after failures in a row, runs by hand meanwhile, and catches nothing up', async () => {
  const { boot, reports } = await startClockedCore()
  const fail = "${{ !slot.contains('T02') }}"
  const { pass, outcomes, finish, schedules } = await boot({
    s: { ...hourly, pauseAfter: 2, quick: { fail } },
  })
  for (const _ of [1, 2, 3, 4, 5, 6]) await pass('1h').then(() => finish())
  expect(await schedules.get('s')).toMatchObject({ paused: { failures: 2 }, next: null })
  expect(reports).toEqual([expect.stringContaining('paused after 2 failures')])
  expect(await schedules.run('s')).toMatchObject({ cause: 'manual', task: expect.any(String) })
  await finish()
  expect(await schedules.setPaused('s', false)).toMatchObject({ paused: null, next: T0 + 7 * HOUR })
  expect(await outcomes()).toEqual([
    '1 failed',
    '2 completed',
    '3 failed',
    '4 failed',
    '6 failed',
    '5 paused',
  ])
})

it('says so when one failure has paused it', async () => {
  const { boot, reports } = await startClockedCore()
  const { pass, finish } = await boot({ s: { ...hourly, pauseAfter: 1, quick: { fail: true } } })
  await pass('1h').then(() => finish())
  expect(reports).toEqual([expect.stringContaining('paused after a failure.')])
})

it("bounds each schedule's history by itself", async () => {
  const { boot } = await startClockedCore({ keep: 5 })
  const { pass, outcomes, finish } = await boot({
    s: { ...hourly, quick: {} },
    rare: { at: '2027-01-01 01:00', quick: {} },
  })
  for (const _ of [1, 2, 3]) await pass('3h').then(() => Promise.all([finish(), finish('rare')]))
  expect(await outcomes()).toEqual([
    '5 missed',
    '6 completed',
    '7 missed',
    '8 missed',
    '9 completed',
  ])
  expect(await outcomes('rare')).toEqual(['1 completed'])
})

it('keeps a schedule that is not valid in the list, and fires the others', async () => {
  const { boot } = await startClockedCore()
  const { pass, outcomes, schedules } = await boot({
    typo: { ...hourly, overlp: 'queue', quick: {} },
    s: { ...hourly, slow: {} },
  })
  await pass('1h')
  expect(await outcomes()).toEqual(['1 running'])
  expect((await schedules.list()).schedules).toMatchObject([
    { problem: null },
    { id: 'typo', problem: expect.stringContaining('overlp') },
  ])
})

it('neither loses nor doubles a slot, through crashes, edits and a second scheduler', async () => {
  const step = fc.record({
    minutes: fc.integer({ min: 1, max: 150 }),
    // The process dies at this write of its next life, before it or just after it.
    diesAt: fc.nat(7),
    isWritten: fc.boolean(),
    every: fc.constantFrom(20, 30),
    hasRival: fc.boolean(),
  })
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 1, maxLength: 5 }),
    async (steps) => {
      const { boot, clock, store, tasks, close } = await startClockedCore()
      const declare = (every) => ({
        s: { cron: `*/${every} * * * *`, missed: 'all', overlap: 'allow', quick: {} },
      })
      const expected = []
      let every = 20
      await boot(declare(every))
      for (const next of steps) {
        for (let n = 0; n < next.minutes; n++) {
          clock.now += 60_000
          if ((clock.now - T0) % (every * 60_000) === 0)
            expected.push(new Date(clock.now).toISOString())
        }
        const { promise: death, resolve: die } = Promise.withResolvers()
        let writes = 0
        const mortal = (write) => async (input) => {
          if (writes++ < next.diesAt) return write(input)
          if (next.isWritten) await write(input).catch(() => {})
          die()
          return new Promise(() => {})
        }
        const doomed = {
          store: { record: store.record.bind(store), write: mortal(store.write.bind(store)) },
          tasks: { ...tasks, start: mortal((request) => tasks.start(request)) },
        }
        every = next.every
        await Promise.all([
          Promise.race([boot(declare(every), doomed), death]),
          next.hasRival && boot(declare(every)),
        ])
        await boot(declare(every))
      }
      const { finish, history } = await boot(declare(every))
      await finish()
      const fired = (await tasks.list({ owner: 'schedule:s', limit: 1000 })).tasks
      expect(fired.map(({ labels }) => labels.slot).sort()).toEqual(expected)
      expect(
        (await history()).map(({ slot, outcome }) => [new Date(slot).toISOString(), outcome]),
      ).toEqual(expected.map((slot) => [slot, 'completed']))
      await close()
    },
  )
  await fc.assert(property, { seed: 5, numRuns: process.env.ERRAND_LONG === '1' ? 400 : 25 })
})
