/** A parent that says `decidesOnly` has its turn in the commit that ends its child. */
import { expect, test } from 'vitest'
import { done, world } from './world.ts'

/** Runs `length` children one after another, and gives their outputs. */
const chain =
  (length, during = async () => {}) =>
  async (turn) => {
    if (turn.reason === 'stopping') return done()
    const outputs = [...(turn.checkpoint ?? []), ...turn.children.map(({ output }) => output)]
    await during(turn)
    if (outputs.length === length) return done(outputs)
    turn.emit({ type: 'status', text: `step ${outputs.length}` })
    const start = [{ action: { step: { n: outputs.length } }, key: String(outputs.length) }]
    return { status: 'waiting', start, checkpoint: outputs, decidesOnly: true }
  }

const step = ({ settings, addUsage }) => {
  addUsage({ input: 1 })
  return done(settings.n)
}

test('a step costs one commit, and the totals and the log are whole', async () => {
  const { store, define, run, log } = await world()
  define('chain', chain(20), { takesSlot: false })
  define('step', step)
  let commits = 0
  store.onCommit(() => (commits += 1))
  const task = await run('chain')
  expect(task).toMatchObject({ output: [...Array(20).keys()], usage: { input: 20 } })
  expect(commits).toBeLessThan(30)
  const said = (await log(task.id)).map((event) => event.text ?? event.state)
  expect(said.slice(1, -1)).toEqual(
    task.output.flatMap((n) => [`step ${n}`, 'queued', 'completed']),
  )
})

test.each([
  ['saves', (turn) => turn.save({ refs: { saved: 'yes' } })],
  ['is slow', () => new Promise((resolve) => setTimeout(resolve, 80))],
])('a turn that %s after all is taken again, and nothing is repeated', async (_name, during) => {
  const { tasks, define, run, log } = await world()
  define('chain', chain(3, during), { takesSlot: false })
  define('step', step)
  const task = await run('chain')
  expect(task).toMatchObject({ output: [0, 1, 2], usage: { input: 3 } })
  expect(await tasks.children(task.id)).toHaveLength(3)
  expect((await log(task.id)).filter(({ type }) => type === 'status')).toHaveLength(3)
})

test.each([
  ['pause', (tasks, id) => tasks.setPaused(id, true)],
  ['cancel', (tasks, id) => tasks.cancel(id)],
])('a %s that comes while the turn is decided starts no next step', async (_name, act) => {
  const { tasks, define, start } = await world()
  const during = ({ task, reason }) => reason === 'children' && act(tasks, task.id)
  define('chain', chain(3, during), { takesSlot: false })
  define('step', step)
  const id = await start('chain')
  await expect.poll(() => tasks.children(id)).toMatchObject([{ state: 'completed' }])
  await expect.poll(() => tasks.idle(id)).toBe(true)
  expect(await tasks.children(id)).toHaveLength(1)
})

test('a next step that the store refuses fails the parent, and not the step before', async () => {
  const { tasks, define, run } = await world()
  define('step', step)
  const start = [{ action: { step: { n: 1 } }, id: 'twice' }]
  define('chain', () => ({ status: 'waiting', start, decidesOnly: true }), { takesSlot: false })
  expect((await run('chain')).error.code).toBe('internal-error')
  expect(await tasks.get('twice')).toMatchObject({ state: 'completed', output: 1 })
})
