import { describe, expect, it } from 'vitest'
import { checkAnswer } from '../src/machine/questions.ts'
import { done, world } from './world.ts'

const ask = (settings) => ({ action: { human: { question: 'Ship it?', ...settings } } })

/** An executor that asks each of its `steps` at once, and gives their outputs as they come. */
const panel = ({ reason, settings, children, checkpoint = [] }) => {
  const outputs = [...checkpoint, ...children.map(({ output }) => output)]
  if (reason === 'stopping' || outputs.length === settings.steps.length) return done(outputs)
  return {
    status: 'waiting',
    checkpoint: outputs,
    start: reason === 'started' ? settings.steps : [],
  }
}

describe('a question', () => {
  it('holds no slot, and takes exactly one answer', async () => {
    const { tasks, store, question, heard } = await world()
    const { task } = await tasks.start(ask({ choices: ['ship', 'rework'], show: { diff: 1 } }))
    const asked = await question(task.id)
    expect(asked).toMatchObject({
      text: 'Ship it?',
      audience: 'operator',
      detail: { show: { diff: 1 } },
    })
    expect(await store.task(task.id)).toMatchObject({ state: 'input-required', turn: 'none' })
    expect([await tasks.idle(task.id), heard.questions]).toMatchObject([true, [{ id: asked.id }]])
    await expect(tasks.answer(asked.id, { text: 'maybe' })).rejects.toThrow(
      'one of: "ship", "rework"',
    )
    const answers = [{ choice: 'rework', text: 'Add tests' }, { choice: 'ship' }]
    const results = await Promise.allSettled(
      answers.map((answer) => tasks.answer(asked.id, answer)),
    )
    expect(results).toMatchObject([
      { status: 'fulfilled' },
      { reason: { code: 'question-not-found' } },
    ])
    expect((await tasks.settled(task.id)).output).toEqual({
      choice: 'rework',
      comment: 'Add tests',
      by: { name: null, via: 'plugin', verified: false },
    })
  })

  it('gives its turn the answer as it was acknowledged, as plain data', async () => {
    const { tasks, define, start, question } = await world()
    let heard
    define('asks', async ({ ask: askInPlace }) => {
      heard = await askInPlace({ text: 'When?' })
      return done()
    })
    const id = await start('asks')
    const data = { note: 'acknowledged', at: new Date(0) }
    await tasks.answer((await question(id)).id, { data })
    data.note = 'changed later'
    await tasks.settled(id)
    expect(heard.data).toStrictEqual({ note: 'acknowledged', at: '1970-01-01T00:00:00.000Z' })
  })

  it("is the caller's only where there is one, and shows on the root", async () => {
    const { tasks, define, start, question, log } = await world()
    define('panel', panel)
    const action = { panel: { steps: [ask({}), ask({ ask: 'caller' }), ask({ ask: 'caller' })] } }
    const alone = await start('panel', { action })
    await question(alone, 3)
    expect(await tasks.questions({ root: alone, audience: 'caller' })).toEqual([])

    const root = await start('panel', { action, caller: true })
    await question(root, 3)
    for (const left of [2, 1]) {
      const open = await tasks.questions({ root, audience: 'caller' })
      expect([open.length, (await tasks.get(root)).waitingOn]).toEqual([left, 'caller'])
      await tasks.answer(open[0].id, { text: 'yes' })
    }
    expect((await tasks.get(root)).waitingOn).toBe('operator')
    await tasks.cancel(root)
    await tasks.settled(root)
    const closed = (await log(root)).filter(({ type }) => type === 'answered')
    expect(closed.map(({ answer }) => answer?.text)).toEqual(['yes', 'yes', undefined])
  })

  it('gives the default at its deadline, and fails without one', async () => {
    const { tasks, run } = await world()
    const lenient = await run('human', ask({ choices: ['a', 'b'], deadline: '20ms', default: 'b' }))
    expect(lenient.output).toEqual({
      choice: 'b',
      comment: '',
      by: { name: null, via: 'deadline', verified: false },
    })
    expect((await run('human', ask({ deadline: '20ms' }))).error.code).toBe('question-expired')
    expect(await tasks.questions()).toEqual([])
    await expect(
      tasks.start(ask({ choices: ['a'], deadline: '1s', default: 'b' })),
    ).rejects.toThrow('default: the default must be one of the choices')
  })

  it('keeps the children that settle meanwhile for the turn after the reply', async () => {
    const { tasks, define, gate, start, question } = await world()
    const leaf = gate('leaf')
    define('budget', async ({ reply, children, startChild }) => {
      if (reply) return done([reply.answer.text, ...children.map(({ output }) => output)])
      await startChild({ action: { leaf: {} } })
      return { status: 'input-required', question: { text: 'Go on?' } }
    })
    const id = await start('budget')
    const asked = await question(id)
    ;(await leaf.turn(0)).end(done('early'))
    await expect.poll(() => tasks.idle(id)).toBe(true)
    await tasks.answer(asked.id, { text: 'yes' })
    expect((await tasks.settled(id)).output).toEqual(['yes', 'early'])
  })
})

describe('a question asked in place', () => {
  it('gives up its slot meanwhile, and waits for one to go on', async () => {
    const { tasks, define, gate, start, question, quiesce } = await world({ slots: 1 })
    const other = gate('other')
    const answers = []
    define('approve', async (turn) => done(answers.push(await turn.ask({ text: 'May I?' }))))
    const id = await start('approve')
    await start('other')
    const borrower = await other.turn(0)
    await tasks.answer((await question(id)).id, { text: 'yes' })
    await quiesce()
    await quiesce()
    expect(answers).toEqual([])
    borrower.end(done())
    await tasks.settled(id)
    expect(answers).toMatchObject([{ text: 'yes' }])
  })

  it('expires, and is withdrawn when its task is cancelled', async () => {
    const { tasks, define, start, question } = await world()
    const results = []
    define('approve', async (turn) => {
      if (turn.reason === 'stopping') return done()
      results.push(await turn.ask({ text: 'First', expiresAt: Date.now() + 10 }))
      return done(await turn.ask({ text: 'Second' }))
    })
    const id = await start('approve')
    await expect.poll(() => results).toEqual([undefined])
    expect((await question(id)).text).toBe('Second')
    await tasks.cancel(id)
    expect([(await tasks.settled(id)).state, await tasks.questions()]).toEqual(['canceled', []])
  })
})

describe('an answer as people type it', () => {
  const choices = ['ship', 'Rework', '通过']
  it.each([
    [{ text: ' SHIP\n' }, 'ship', ''],
    [{ text: 'Ship.' }, 'ship', ''],
    [{ text: 'rework: add tests, please' }, 'Rework', 'add tests, please'],
    [{ text: '通过，没问题' }, '通过', '没问题'],
    [{ data: { choice: 'ship', comment: 'Fine' } }, 'ship', 'Fine'],
  ])('%j names its choice', (answer, choice, text) => {
    expect(checkAnswer({ choices }, answer)).toMatchObject({ choice, text })
  })

  it.each(['ship or rework', 'do not ship', ''])('%j names none, and is refused', (text) => {
    expect(() => checkAnswer({ choices }, { text })).toThrow('must be one of')
  })

  it('stays whole where any text will do, and is never empty', () => {
    const text = 'ship, but only on Monday'
    expect(checkAnswer({ choices, freeText: true }, { text })).toEqual({ text })
    expect(() => checkAnswer({}, { text: ' ' })).toThrow('empty')
  })
})
