/** What small, careless or overloaded models do. */
import { script } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { call, until } from '../agent-host.ts'

const output = { type: 'object', properties: { score: { type: 'integer' } }, required: ['score'] }
const lastSaid = ({ messages }) => messages.at(-1).text

export function mistakesSuite(agents) {
  // Replies go by the order of the requests, since some releases keep no trace of a broken one.
  const queue = agents.nextReplies

  test('a model that makes no tool calls is shown the schema each time, and may fence its result', async () => {
    const prompt = script('It is good.', 'Here:\n```json\n{"score": 4}\n```')
    const task = await agents.run({ prompt, output, access: 'chat' })
    expect(task.output).toEqual({ score: 4 })
    const shown = expect.stringContaining(JSON.stringify(output))
    expect(agents.requests(task).map((request) => request.prompt)).toEqual([shown, shown])
  })

  test.each([
    ['submit_result', '{"score": 4', /not valid JSON/u],
    ['submit_result', JSON.stringify('{"score": 4}'), /JSON (?:for an )?object/u],
    ['ask_user_question', "{'questions': []}", /not valid JSON/u],
  ])('a call of %s with %s is corrected with the cause', async (tool, args, cause) => {
    queue.push(call(tool, args), call('submit_result', { score: 4 }))
    const task = await agents.run({ prompt: 'Rate it', output, access: 'chat' })
    expect(task.output).toEqual({ score: 4 })
    expect(lastSaid(agents.requests(task)[1])).toMatch(cause)
  })

  test('results that are never JSON spend the tries', async () => {
    queue.push(...Array(4).fill(call('submit_result', '{score}')))
    const task = await agents.run({ prompt: 'Rate it', output, access: 'chat' })
    expect(task.error).toMatchObject({
      code: 'invalid-output',
      message: expect.stringContaining('not valid JSON'),
    })
    expect(agents.requests(task)).toHaveLength(4)
  })

  test.each([429, 503])('a retry after a %i waits as long as Retry-After asks', async (status) => {
    const before = Date.now()
    const prompt = script({ error: { status, headers: { 'retry-after': '40' } } })
    const id = await agents.start({ prompt, access: 'chat' }, { retry: { attempts: 3 } })
    const retry = await until(async () => (await agents.events(id, 'retry'))[0])
    expect(retry.at).toBeGreaterThanOrEqual(before + 40_000)
    expect(retry.error.message).toContain('a wait of 40s')
    await agents.cancel(id)
  })
}
