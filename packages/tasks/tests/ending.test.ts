import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { retryDelay, toBackoff } from '../src/machine/retry.ts'
import { aborted, done, failure, world } from './world.ts'

const hang = (turn) => (turn.reason === 'stopping' ? done() : aborted(turn.signal))

/** An executor that runs its `step` as a child and ends as that does. */
const wrapper = ({ reason, settings, children: [child] }) => {
  if (reason === 'stopping') return done()
  if (!child) return { status: 'waiting', start: [settings.step] }
  return child.error ? { status: 'failed', error: child.error } : done(child.output)
}

describe('retry', () => {
  it('waits longer each time, up to a ceiling, and only where a retry can help', () => {
    const policy = toBackoff({ attempts: 5, delay: '10s', maxDelay: '30s' })
    const delays = [1, 2, 3, 4, 5].map((attempt) => retryDelay(policy, attempt, failure().error))
    expect(delays).toEqual([10_000, 20_000, 30_000, 30_000, undefined])
    expect(retryDelay(policy, 1, failure(false).error)).toBeUndefined()
    expect(retryDelay(toBackoff({ attempts: 2, delay: '2h' }), 1, failure().error)).toBe(7_200_000)
  })

  it('never waits with a delay of nothing, however far its backoff has grown', () => {
    const policy = toBackoff({ attempts: 400, delay: '0s', backoff: 10 })
    expect(retryDelay(policy, 399, failure().error)).toBe(0)
  })

  it('waits at least as long as the other side asked, unless that is over a day', () => {
    const delay = (retryAfterMs, maxDelay) =>
      retryDelay(toBackoff({ attempts: 2, maxDelay }), 1, { ...failure().error, retryAfterMs })
    expect([delay(10), delay(40_000), delay(40_000, '5s')]).toEqual([1000, 40_000, 40_000])
    expect([delay(2 * 86_400_000), delay(2 * 86_400_000, '3d')]).toEqual([undefined, 172_800_000])
  })

  it('reuses the task with a cleared checkpoint, and shows the parent only the last outcome', async () => {
    const { tasks, define, log } = await world()
    const seen = []
    define('flaky', async ({ task, reason, checkpoint, save }) => {
      seen.push([task.attempt, reason, checkpoint])
      await save({ checkpoint: 'dirty' })
      return task.attempt < 3 ? failure() : done('third')
    })
    define('wrap', wrapper)
    const step = { action: { flaky: {} }, retry: { attempts: 3, delay: 5 } }
    const { task } = await tasks.start({ action: { wrap: { step } } })
    expect((await tasks.settled(task.id)).output).toBe('third')
    expect(seen).toEqual([1, 2, 3].map((attempt) => [attempt, 'started', undefined]))
    const [child, ...others] = await tasks.children(task.id)
    expect(others).toEqual([])
    expect((await log(child.id)).filter(({ type }) => type === 'retry')).toMatchObject([
      { attempt: 2, error: { code: 'boom' } },
      { attempt: 3 },
    ])
  })

  it('can be cancelled while it waits for its next attempt', async () => {
    const { tasks, define, start } = await world()
    const reasons = []
    define('flaky', ({ reason }) => reasons.push(reason) && failure())
    const id = await start('flaky', { retry: { attempts: 2, delay: '1h' } })
    await expect.poll(async () => (await tasks.get(id)).attempt).toBe(2)
    expect(await tasks.idle(id)).toBe(false)
    await tasks.cancel(id)
    expect([(await tasks.settled(id)).state, reasons]).toEqual(['canceled', ['started']])
  })
})

describe('timeout', () => {
  it('stops each attempt, lets the executor clean up, and is retried', async () => {
    const { define, run } = await world()
    const seen = []
    define('slow', (turn) => seen.push(turn.stopCause ?? turn.reason) && hang(turn))
    const task = await run('slow', { timeout: 40, retry: { attempts: 2, delay: 1 } })
    expect(task.error).toMatchObject({ code: 'timeout', message: expect.stringContaining('40ms') })
    expect(seen).toEqual(['started', 'timeout', 'started', 'timeout'])
  })

  it("counts a descendant's work, and a wait for a time", async () => {
    const { tasks, define } = await world()
    define('slow', hang)
    define('wrap', wrapper)
    for (const action of [{ slow: {} }, { wait: { for: '1h' } }]) {
      const step = { action: { wrap: { step: { action } } } }
      const { task } = await tasks.start({ action: { wrap: { step } }, timeout: 60 })
      expect((await tasks.settled(task.id)).error.code).toBe('timeout')
      expect(await tasks.children(task.id)).toMatchObject([{ state: 'canceled' }])
    }
  })

  it("counts a child's work while its parent waits for an answer", async () => {
    const { tasks, define, run } = await world()
    define('slow', hang)
    define('asks', async ({ reason, startChild }) => {
      if (reason === 'stopping') return done()
      await startChild({ action: { slow: {} } })
      return { status: 'input-required', question: { text: 'Go on?' } }
    })
    const task = await run('asks', { timeout: 500 })
    expect(task.error.code).toBe('timeout')
    expect(await tasks.questions()).toEqual([])
  })

  it('counts neither queueing nor waiting for a person, in place or in a descendant', async () => {
    const { tasks, define, gate, start, question } = await world({ slots: 1 })
    const blocker = gate('blocker')
    define('quick', () => done())
    define('wrap', wrapper, { takesSlot: false })
    define('approve', async ({ ask }) => done((await ask({ text: 'May I?' })).text))
    const timeout = 3000
    const step = { action: { human: { question: 'Go?' } } }
    const inPlace = await start('approve', { timeout })
    const nested = await start('wrap', { action: { wrap: { step } }, timeout })
    const questions = [await question(inPlace), await question(nested)]
    await start('blocker')
    const queued = await start('quick', { timeout })
    await sleep(timeout + 200)
    for (const { id } of questions) await tasks.answer(id, { text: 'yes' })
    ;(await blocker.turn(0)).end(done())
    for (const id of [inPlace, nested, queued]) {
      expect(await tasks.settled(id)).toMatchObject({ state: 'completed' })
    }
  })
})

describe('cancel', () => {
  it('stops descendants first, then gives each executor one last turn', async () => {
    const { tasks, define, start } = await world()
    const order = []
    const noting = (run) => (turn) => {
      order.push(`${turn.task.title} ${turn.reason}`)
      return run(turn)
    }
    define('slow', noting(hang))
    define('wrap', noting(wrapper))
    const leaf = { action: { slow: {} }, title: 'leaf' }
    const step = { action: { wrap: { step: leaf } }, title: 'middle' }
    const id = await start('wrap', { action: { wrap: { step } }, title: 'root' })
    await expect.poll(() => order).toContain('leaf started')
    await tasks.setPaused(id, true)
    await Promise.all([tasks.cancel(id), tasks.cancel(id)])
    expect(await tasks.settled(id)).toMatchObject({ state: 'canceled', error: null })
    expect(order.slice(3)).toEqual(['leaf stopping', 'middle stopping', 'root stopping'])
  })

  it('ends a task that is queued or has no executor, without calling anything', async () => {
    const { tasks, gate, start, log } = await world({ slots: 1 })
    const slow = gate('slow')
    await start('slow')
    for (const id of [await start('slow'), await start('absent')]) {
      await tasks.cancel(id)
      await tasks.settled(id)
      expect((await log(id)).map(({ state }) => state)).toEqual(['queued', 'canceled'])
    }
    expect(slow.turns).toHaveLength(1)
  })

  it('ends a task whose executor ignores its signal', async () => {
    const { tasks, define, start } = await world({ slots: 1 })
    define('deaf', ({ reason }) => (reason === 'stopping' ? done() : new Promise(() => {})))
    define('quick', () => done())
    const id = await start('deaf')
    const next = await start('quick')
    await tasks.cancel(id)
    expect((await tasks.settled(id)).state).toBe('canceled')
    expect((await tasks.settled(next)).state).toBe('completed')
  })

  it('leaves a finished task as it is', async () => {
    const { tasks, define, run } = await world()
    define('quick', () => done(1))
    const task = await run('quick')
    await tasks.cancel(task.id)
    expect(await tasks.get(task.id)).toEqual(task)
  })

  it('lets a stopping turn clean up through a child, even in a paused tree', async () => {
    const { tasks, define, start } = await world()
    define('sweep', () => done('swept'))
    define(
      'tidy',
      ({ reason, children: [child] }) => {
        if (reason !== 'stopping') return { status: 'waiting', until: Date.now() + 3_600_000 }
        if (child) return { ...done(), memo: { result: child.output } }
        return { status: 'waiting', start: [{ action: { sweep: {} } }] }
      },
      { stopTimeout: '5m' },
    )
    const id = await start('tidy')
    await tasks.setPaused(id, true)
    await tasks.cancel(id)
    expect((await tasks.settled(id)).state).toBe('canceled')
    expect(await tasks.memo(id, 'result')).toBe('swept')
  })

  it('bounds the clean-up, and a cancel meanwhile overrules the retry', async () => {
    const { tasks, define, start, question } = await world()
    const step = { action: { human: { question: 'Clean up?' } } }
    define('tidy', (turn) => (turn.stopCause ? { status: 'waiting', start: [step] } : hang(turn)), {
      stopTimeout: '3s',
    })
    const id = await start('tidy', { timeout: 20, retry: { attempts: 2, delay: '1h' } })
    await question(id)
    await tasks.cancel(id)
    expect((await tasks.settled(id)).state).toBe('canceled')
    expect(await tasks.children(id)).toMatchObject([{ state: 'canceled' }])
    expect(await tasks.questions()).toEqual([])
  })

  it('stops the children that a task leaves, and only its own that it names', async () => {
    const { tasks, define, start, run } = await world()
    define('slow', hang)
    const stranger = await start('slow')
    const named = tasks.newId()
    define('leave', ({ reason, children }) => {
      const requests = [{ action: { slow: {} }, id: named }, { action: { slow: {} } }]
      if (reason === 'started') return { status: 'waiting', start: requests, until: 0 }
      if (reason === 'timer') return { status: 'waiting', cancel: [named, stranger] }
      return done(children.map(({ id }) => id))
    })
    const task = await run('leave')
    expect(task).toMatchObject({ state: 'completed', output: [named] })
    expect(await tasks.children(task.id)).toMatchObject([
      { state: 'canceled' },
      { state: 'canceled' },
    ])
    expect((await tasks.get(stranger)).state).toBe('working')
  })
})
