import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { aborted, done, failure, world } from './world.ts'

describe('a turn whose executor is unloaded', () => {
  it('is recovered from its checkpoint, with its reply, and spends no attempt', async () => {
    const { tasks, gate, start, question } = await world()
    const before = gate('slow')
    const id = await start('slow')
    ;(await before.turn(0)).end({ status: 'input-required', question: { text: 'Which?' } })
    await tasks.answer((await question(id)).id, { text: 'That one' })
    const cut = await before.turn(1)
    await cut.save({ checkpoint: 'handle', refs: { session: 's1' } })
    await before.unregister()
    expect(cut.signal.reason.code).toBe('unloaded')
    expect(await tasks.get(id)).toMatchObject({ state: 'working', missingExecutor: 'slow' })
    expect(await gate('slow').turn(0)).toMatchObject({
      reason: 'recovered',
      checkpoint: 'handle',
      reply: { answer: { text: 'That one' } },
      task: { attempt: 1, refs: { session: 's1' } },
    })
  })

  it.each([
    ['rerun', { state: 'completed', output: 'recovered' }],
    ['fail', { state: 'failed', error: { code: 'interrupted' } }],
  ])('asks the operator if it is unsafe to repeat: %s', async (choice, expected) => {
    const { tasks, gate, define, start, question } = await world()
    const before = gate('risky', { repeatable: false })
    const id = await start('risky', { caller: true })
    await before.turn(0)
    await before.unregister()
    define('risky', ({ reason }) => done(reason), { repeatable: false })
    const asked = await question(id)
    expect(asked).toMatchObject({ topic: 'recovery', audience: 'operator' })
    await tasks.answer(asked.id, { choice })
    expect(await tasks.settled(id)).toMatchObject(expected)
  })

  it('does not ask when the task has a retry', async () => {
    const { tasks, gate, define, start } = await world()
    const before = gate('risky', { repeatable: false })
    const id = await start('risky', { retry: { attempts: 2 } })
    await before.turn(0)
    await before.unregister()
    define('risky', ({ task }) => done(task.attempt), { repeatable: false })
    expect((await tasks.settled(id)).output).toBe(1)
  })

  it('still gets its last turn when the cancel comes before it is back', async () => {
    const { tasks, gate, define, start, quiesce } = await world()
    const before = gate('slow')
    const id = await start('slow')
    await (await before.turn(0)).save({ checkpoint: 'remote task' })
    await before.unregister()
    await tasks.cancel(id)
    await quiesce()
    const seen = []
    define('slow', ({ reason, checkpoint }) => done(seen.push([reason, checkpoint])))
    expect((await tasks.settled(id)).state).toBe('canceled')
    expect(seen).toEqual([['stopping', 'remote task']])
  })
})

describe('two processes on one store', () => {
  it("see each other's commits, so one can follow, answer and cancel what the other runs", async () => {
    const host = await world()
    const command = await world({ dir: host.dataRoot, oneShot: true })
    host.define('approve', async ({ reason, ask, signal, emit }) => {
      if (reason === 'stopping') return done()
      emit({ type: 'status', text: (await ask({ text: 'May I?' })).text })
      return aborted(signal)
    })
    const id = await host.start('approve')
    await command.tasks.answer((await command.question(id)).id, { text: 'granted' })
    const { events } = await command.tasks.watch(id, { after: 0 })
    for await (const { event } of events)
      if (event.text === 'granted') await command.tasks.cancel(id)
    expect((await command.tasks.get(id)).state).toBe('canceled')
    expect(command.heard.settled).toEqual([])
  })

  it('leave a one-shot process its own trees and no others, until it goes', async () => {
    const host = await world()
    const command = await world({ dir: host.dataRoot, oneShot: true })
    const there = command.gate('slow')
    const others = await host.start('slow')
    const own = await command.start('slow')
    const here = host.gate('slow')
    expect((await here.turn(0)).task.id).toBe(others)
    ;(await there.turn(0)).end({ status: 'waiting', start: [{ action: { slow: {} } }] })
    expect((await there.turn(1)).task.parent).toBe(own)
    await command.close()
    expect(await here.turn(1)).toMatchObject({ reason: 'recovered', task: { parent: own } })
    expect(there.turns).toHaveLength(2)
  })
})

const { node } = fc.letrec((tie) => ({
  node: fc.record({
    failures: fc.nat(2),
    attempts: fc.integer({ min: 1, max: 3 }),
    context: fc.constantFrom(undefined, 'a', 'b'),
    children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('node'), { maxLength: 3 })),
  }),
}))

const request = ({ attempts, context, ...settings }) => ({
  action: { node: settings },
  retry: { attempts, delay: 0 },
  context,
})

it('ends every tree once and within its limits, through restarts and cancels', async () => {
  const upsets = fc.array(fc.tuple(fc.nat(12), fc.constantFrom('restart', 'restart', 'cancel')), {
    maxLength: 4,
  })
  const property = fc.asyncProperty(node, upsets, async (tree, plan) => {
    const running = new Set()
    const breaches = []
    const results = []
    async function run({ task, settings, reason, children, checkpoint = [], signal, save }) {
      if (reason === 'stopping') return done()
      const rivals = [...running].filter(({ context }) => context && context === task.context)
      if (running.size >= 2 || rivals.length > 0) breaches.push(task.id)
      running.add(task)
      await save({}).finally(() => running.delete(task))
      signal.throwIfAborted()
      const seen = [...checkpoint, ...children.map(({ id }) => id)]
      if (seen.length < settings.children.length) {
        const start = settings.children.map((child, n) => ({ ...request(child), key: `${n}` }))
        return { status: 'waiting', start, checkpoint: seen }
      }
      results.push({ id: `${task.id} ${task.attempt}`, seen, wanted: settings.children.length })
      return task.attempt <= settings.failures ? failure() : done()
    }
    const open = async (dir) => {
      const opened = await world({ dir })
      opened.define('node', run)
      return opened
    }
    let now = await open('')
    const { id } = (await now.tasks.start({ ...request(tree), limits: { pool: 2 } })).task
    for (const [commits, upset] of plan) {
      for (let n = 0; n < commits; n++) await now.quiesce()
      if (upset === 'cancel') await now.tasks.cancel(id)
      else now = await now.close().then(() => open(now.dataRoot))
    }
    const root = await now.tasks.settled(id)
    const family = [root]
    for (const task of family) family.push(...(await now.tasks.children(task.id)))
    await now.close()

    expect(breaches).toEqual([])
    expect(family.filter(({ state }) => state === 'working' || state === 'queued')).toEqual([])
    expect(new Set(results.map((result) => result.id)).size).toBe(results.length)
    for (const { seen, wanted } of results)
      expect([seen.length, new Set(seen).size]).toEqual([wanted, wanted])
    const natural = tree.failures < tree.attempts ? 'completed' : 'failed'
    const isCanceled = plan.some(([, upset]) => upset === 'cancel')
    expect(isCanceled ? [natural, 'canceled'] : [natural]).toContain(root.state)
  })
  await fc.assert(property, { seed: 7, numRuns: process.env.ERRAND_LONG === '1' ? 1000 : 15 })
})
