/** Google's ADK for Python, as a caller and as a remote. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { drive } from '../../packages/a2a-client/tests/driver.ts'
import { installAdk, launch, serve } from './peers.ts'

describe.skipIf(!installAdk)('ADK for Python', () => {
  const cwd = scratchDir()
  let model, host, on, adk

  async function converse(endpoint, ...turns) {
    const url = `${await host.evaluate((ctx) => ctx.a2aServer.address())}/a2a/${endpoint}`
    return json(launch(installAdk(), ['call', url, ...turns]).stdout)
  }

  beforeAll(async () => {
    adk = await serve(installAdk())
    const { url } = adk
    model = await startModel()
    host = await startHost({
      model,
      packages: ['task-store', 'tasks', 'executor-agent', 'a2a-server', 'a2a-client'],
      config: {
        'errand-a2a-server': {
          listen: { port: 0 },
          endpoints: { main: { anonymous: true }, files: { anonymous: true, access: 'read', cwd } },
        },
        'errand-a2a-client': { remotes: { adk: { url } } },
      },
    })
    on = drive(host)
  }, 900_000)
  afterAll(() => {
    adk?.stop()
    return model?.close()
  })

  test("as a caller answers a question, keeps a stream's whole answer, and is remembered", async () => {
    const args = { questions: [{ id: 'q', question: 'Which branch?' }] }
    const opening = script(
      { tools: [{ name: 'ask_user_question', args }] },
      { text: ['Dep', 'loyed.'] },
    )
    const turns = [opening, 'release-7', script({ text: ['Any', ' time.'] })]
    expect(await converse('main', ...turns)).toEqual([
      expect.stringContaining('Which branch?'),
      'Deployed.',
      'Any time.',
    ])
    expect(JSON.stringify(model.requests.at(-1).messages)).toContain('release-7')
  })

  test('as a caller sends a file and gets one', async () => {
    writeFileSync(join(cwd, 'out.txt'), 'From Errand')
    const turn = `file ${script({ tools: [{ name: 'send_file', args: { path: 'out.txt' } }] }, { text: 'Sent.' })}`
    const [kept] = await converse('files', turn)
    expect(kept).toContain('[From Errand]')
    expect(kept).toContain('Sent.')
    const [{ brief }] = (await on.tasks('list', { kind: 'agent', limit: 1 })).tasks
    expect(readFileSync(brief.files[0].path, 'utf8')).toBe(turn.slice('file '.length))
  })

  /** Starts a step, gives each answer in turn, and gives its questions and its output. */
  async function step(message, ...answers) {
    const id = await on.start({ remote: 'adk', message })
    const questions = []
    for (const text of answers) {
      const question = await on.question(id)
      questions.push(question.text)
      await on.tasks('answer', question.id, { text })
    }
    return { questions, output: (await on.tasks('settled', id)).output }
  }

  test('as a remote runs its tool after yes and only then, and its thoughts stay out', async () => {
    expect(await step('pay ada', 'perhaps', 'yes')).toEqual({
      questions: Array(2).fill('May it run pay {"to":"ada"}? Answer yes or no.'),
      output: '{"paid": "ada"}',
    })
    expect((await step('pay bob', 'no')).output).toContain('rejected')
    expect((await step('status')).output).toBe('Paid so far: ada')
  })

  test('as a remote gets an answer as the result of its long-running tool', async () => {
    expect(await step('paint door', 'Blue')).toEqual({
      questions: [expect.stringContaining('ask_colour {"of":"door"}')],
      output: '{"result": "Blue"}',
    })
  })
})
