/** The agent that edits a workflow's draft. */
import { script } from '@dsh-errand/testkit'
import { applyChange } from '@dsh-errand/workflow-graph/edit'
import { expect, test } from 'vitest'
import { longTest } from '../workflow-host.ts'
import { errand, model } from './host.ts'

const SOURCE = '# mine\nsteps:\n  code: { work: { name: code } } # kept\n'

const use = (name, args) => ({ tools: [{ name, args }] })
const addTest = (step) => use('add_step', { id: 'test', step })
const ask = async (message, conversation = crypto.randomUUID()) =>
  (await errand.call('workflows.assist', { source: SOURCE, message, conversation })).task

test.each([
  ['source', 200_001],
  ['message', 20_001],
])('refuses a %s of %i characters', async (field, length) => {
  const input = {
    source: SOURCE,
    message: 'Go',
    conversation: 'long',
    [field]: 'x'.repeat(length),
  }
  await expect(errand.call('workflows.assist', input)).rejects.toThrow(`${field}: Too big`)
})

async function outcome(id) {
  const task = await errand.settled(id)
  const events = (await errand.tasks('events', id)).map(({ event }) => event)
  const notes = events.filter(({ name }) => name === 'workflow/edit').map(({ data }) => data)
  const source = notes.flatMap(({ change }) => change ?? []).reduce(applyChange, SOURCE)
  return { task, events, notes, source }
}

test('sees the draft, has only the edits, and repairs what the checker finds', async () => {
  const id = await ask(
    script(
      { reasoning: 'A step is needed.', ...addTest({ work: { nmae: 'test' } }) },
      use('connect', { from: 'cdoe', to: 'test' }),
      use('connect', { from: 'code', to: 'test' }),
      use('set', { path: ['steps', 'test', 'work'], value: { name: 'test' } }),
      use('bash', { command: 'true' }),
      'Added it.',
    ),
  )
  const { task, events, notes, source } = await outcome(id)
  const { prompt, tools, toolResults } = model.requests.at(-1)
  expect(prompt).toContain(SOURCE)
  expect(tools.toSorted()).toEqual([
    'add_step',
    'connect',
    'disconnect',
    'remove_step',
    'rename_input',
    'rename_step',
    'reroute',
    'set',
    'set_condition',
    'unset',
  ])
  expect(toolResults[0]).toContain('Did you mean "name"?')
  expect(toolResults[3]).toBe('Done. The checker finds no problem.')
  expect(toolResults[4]).toMatch(/bash/u)
  expect(notes[1].refused).toContain('Did you mean "code"?')
  expect(source).toBe(
    '# mine\nsteps:\n  code: { work: { name: code }, next: test } # kept\n  test:\n    work: { name: test }\n',
  )
  expect(events).toContainEqual({ type: 'log', stream: 'reasoning', text: 'A step is needed.' })
  expect(events.filter(({ name }) => name === 'agent/usage')).toHaveLength(6)
  expect(task.output).toBe('Added it.')
  expect((await errand.call('tasks.list')).tasks.map((listed) => listed.id)).not.toContain(id)
})

test('is sent back twice when it leaves an error, and remembers the conversation', async () => {
  const first = await ask(
    script(addTest({ work: {} }), 'Done.', 'Really.', 'Truly.', 'Never said.'),
    'one',
  )
  expect((await outcome(first)).task.output).toBe('Truly.')
  expect(model.requests.at(-1).prompt).toContain('Your edits leave the workflow unable to run')
  await outcome(await ask(script('Yes.'), 'one'))
  expect(JSON.stringify(model.requests.at(-1).messages)).toContain('"Truly."')
})

longTest('goes on with its own draft after a crash', async () => {
  const id = await ask(
    script(
      addTest({ work: { name: 'test' } }),
      { hold: 'crash', ...use('connect', { from: 'code', to: 'test' }) },
      'Done.',
    ),
  )
  await model.held('crash')
  await expect
    .poll(async () => JSON.stringify(await errand.tasks('events', id)))
    .toContain('workflow/edit')
  await errand.host.kill()
  model.release('crash')
  await errand.host.restart()
  const { task, source } = await outcome(id)
  expect(task.state).toBe('completed')
  expect(source).toContain('next: test } # kept\n  test:')
})
