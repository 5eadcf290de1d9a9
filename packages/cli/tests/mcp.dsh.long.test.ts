import { readFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { isRunning, scratchDir, startHost, writeProfile } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { accept, REVISIONS, textOf } from '../../mcp-server/tests/clients.ts'
import { connectToCommand } from '../../mcp-server/tests/stdio-client.ts'
import { saveWorkflows } from '../../mcp-server/tests/world.ts'
import { bin, envFor } from './errand.ts'

const [OLD, NEW] = REVISIONS
const packages = ['task-store', 'tasks', 'control', 'executor-shell', 'workflow']
const by = { name: userInfo().username, via: 'mcp', verified: true }
const onForm = () => accept({ choice: 'ship' })

function project() {
  const cwd = scratchDir()
  saveWorkflows(cwd, {
    ship: {
      steps: {
        build: { shell: { run: 'echo noise; echo built >> log' }, next: 'review' },
        review: { human: { question: 'Ship it?', choices: ['ship', 'rework'] } },
      },
      output: '${{ steps.review.output }}',
    },
    '每日 报告': { steps: { pause: { wait: { for: '1h' } } } },
    escape: { steps: { run: { shell: { run: 'true', sandbox: 'danger-full-access' } } } },
    broken: { steps: {} },
  })
  return cwd
}

test('with no host, a run outlasts a SIGKILL, and only a form answers its question', async () => {
  const home = scratchDir()
  writeProfile(home, { profile: 'web', packages })
  const at = { cwd: project(), env: envFor(home) }
  const first = await connectToCommand(OLD, [bin, 'mcp'], at)
  const { tools } = await first.client.listTools()
  expect(tools.map(({ name }) => name)).toEqual([
    'escape',
    'ship',
    expect.stringMatching(/^_+[\da-f]{8}$/u),
    'follow_task',
    'cancel_task',
  ])
  expect(textOf(await first.call('escape'))).toContain('only a person may start it')

  const asked = await first.finish(first.call('ship'))
  const { task, questions } = asked.structuredContent
  expect(textOf(asked)).toContain('Only the person can answer')
  const answer = { task, question: questions[0].id, choice: 'rework' }
  await expect(first.call('answer_task', answer)).rejects.toThrow('There is no tool')
  const smuggled = { task, inputResponses: { [answer.question]: accept(answer) } }
  expect(await first.call('follow_task', smuggled)).toMatchObject({ isError: true })
  expect(first.problems).toEqual([])
  process.kill(first.pid, 'SIGKILL')

  const second = await connectToCommand(NEW, [bin, 'mcp'], { ...at, onForm })
  const result = await second.finish(second.call('follow_task', { task }))
  expect(result.structuredContent.output).toMatchObject({ choice: 'ship', by })
  expect(readFileSync(join(at.cwd, 'log'), 'utf8')).toBe('built\n')
})

test('beside a host, a run outlasts the client unless it cancels, and goes on if the host dies', async () => {
  const host = await startHost({ profile: 'web', packages })
  const at = { cwd: project(), env: host.env, onForm }
  const operate = (...request) =>
    host.evaluate((ctx, [name, input]) => ctx.errandControl.call(name, input), request)
  const stateOf = async (id) => (await operate('tasks.get', { id })).task.state
  const { client, call, pid } = await connectToCommand(OLD, [bin, 'mcp', '--wait', '1h'], at)
  expect((await call('ship')).structuredContent.output).toMatchObject({ choice: 'ship', by })

  const { run } = await operate('runs.start', { id: '每日 报告', cwd: at.cwd })
  expect(textOf(await call('cancel_task', { task: run.id }))).toContain('that a model started')

  const { name } = (await client.listTools()).tools.find(({ title }) => title === '每日 报告')
  const begin = (signal) =>
    new Promise((resolve) => {
      const onprogress = ({ message }) => resolve(/task (.*)\./u.exec(message)?.[1])
      call(name, {}, { signal, onprogress }).catch(() => {})
    })
  const stop = new AbortController()
  const [canceled, left] = [await begin(stop.signal), await begin()]
  stop.abort()
  await expect.poll(() => stateOf(canceled)).toBe('canceled')
  await client.close()
  await expect.poll(() => isRunning(pid)).toBe(false)
  expect([await stateOf(left), await stateOf(run.id)]).toEqual(['working', 'working'])

  const orphaned = await connectToCommand(OLD, [bin, 'mcp', '--wait', '1h'], {
    ...at,
    onForm: () => host.kill().then(onForm),
  })
  const result = await orphaned.call('ship', {}, { timeout: 120_000 })
  expect(result.structuredContent.output).toMatchObject({ choice: 'ship', by })
})
