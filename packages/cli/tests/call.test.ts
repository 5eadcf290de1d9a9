import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { startRemote } from '../../a2a-client/tests/test-remote.ts'
import { startErrand, startInTerminal } from './errand.ts'
import { runMain } from './in-process.ts'

let remote
const cwd = scratchDir()
const env = { ...process.env, DSH_HOME: join(cwd, 'no-home'), AGENT_TOKEN: 'sesame' }
const call = (...args) => runMain(['call', remote.url, ...args], { cwd, env })

beforeAll(async () => {
  remote = await startRemote()
})

async function taskFor(text) {
  const find = () => remote.tasks.find(({ wire }) => wire.history[0].parts[0].text === text)
  await expect.poll(find).toBeDefined()
  return find()
}

test('--json prints the id, state and text, and the token goes with the message', async () => {
  const { code, stdout } = await call('hello', '--json', '--token-env', 'AGENT_TOKEN')

  const { id } = await taskFor('hello')
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    { id, state: 'completed', text: 'Got: hello' },
  ])
  expect(remote.calls.at(-1).headers.authorization).toBe('Bearer sesame')
})

test.each([
  ['GBK', Buffer.from([0xc4, 0xe3, 0xba, 0xc3])],
  ['UTF-16', Buffer.from('\uFEFFhello', 'utf16le')],
  ['UTF-16 with no mark', Buffer.from('hello', 'utf16le')],
])('%s on stdin is refused, and nothing is sent', async (_, bytes) => {
  const sent = remote.calls.length
  const { child, ended } = startErrand(['call', remote.url, '-'], { cwd, env })
  child.stdin.end(bytes)
  const { code, stderr } = await ended
  expect([code, stderr]).toEqual([2, expect.stringContaining('stdin: it is not UTF-8 text')])
  expect(remote.calls).toHaveLength(sent)
})

test.each([
  [['hello', '--card'], 'takes no message'],
  [['--card', '--skill', 'work'], 'cannot be used with'],
  [['hello', '--header-env', 'A=X', '--header-env', 'A=Y'], 'names A twice'],
])('%j is refused rather than half obeyed', async (args, cause) => {
  expect(await call(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) })
})

test('a pipe gets only the final answer, and files go both ways', async () => {
  writeFileSync(join(cwd, 'in.txt'), 'mine')
  const args = ['call', remote.url, '-', '--file', 'in.txt', '--data', '{"n":1}', '--skill', 'work']
  const { child, printed, ended } = startErrand(args, { cwd, env })
  child.stdin.end('hold piped')
  const task = await taskFor('hold piped')
  task.add('One, ')
  await expect.poll(() => printed.stderr).toContain('One, ')
  task.finish('two.\u001B[2J', { raw: btoa('theirs'), filename: 'out.txt' })

  expect(await ended).toMatchObject({ code: 0, stdout: 'One, two.\n' })
  expect(readFileSync(join(cwd, 'a2a-files', 'out.txt'), 'utf8')).toBe('theirs')
  expect(task.wire.history[0]).toMatchObject({
    metadata: { skill: 'work' },
    parts: [{}, { data: { n: 1 } }, { raw: btoa('mine'), filename: 'in.txt' }],
  })
})

test('with no terminal a question exits 3, and --task answers it', async () => {
  const asked = await call('ask', '--json')
  const { id, ...rest } = JSON.parse(asked.stdout)
  expect([asked.code, rest]).toMatchObject([3, { state: 'input-required', text: 'Which colour?' }])
  expect(asked.stderr).toContain(`--task "${id}"`)

  expect(await call('--task', id, 'dark', 'blue')).toMatchObject({
    code: 0,
    stdout: 'Got: dark blue\n',
  })
})

test('in a terminal it asks the person, and streams the answer', async () => {
  const terminal = startInTerminal(['call', remote.url, 'ask me'], { cwd, env })
  await terminal.see('Which colour?')
  await terminal.type('> ', 'hold red\r')
  const task = await taskFor('ask me')
  await expect.poll(() => task.state).toBe('WORKING')
  task.add('Painting')
  await terminal.see('Painting')
  task.finish(' done.')

  await terminal.see(' done.')
  expect(await terminal.exitCode).toBe(0)
  expect(task.wire.history[1].parts).toEqual([{ text: 'hold red' }])
})

test('Ctrl-C cancels the remote task', async () => {
  const { child, ended } = startErrand(['call', remote.url, 'hold long', '--json'], { cwd, env })
  const task = await taskFor('hold long')
  child.kill('SIGINT')

  const { code, stdout } = await ended
  expect([code, JSON.parse(stdout).state, task.state]).toEqual([1, 'canceled', 'CANCELED'])
})

test("a failed task exits 1 with the remote's reason", async () => {
  expect(await call('FAILED')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Out of paint.'),
  })
})

test('--card prints the card and sends nothing', async () => {
  const sent = remote.messages.length
  expect((await call('--card')).stdout).toMatch(/Test remote[^]*work +Does work\./)
  expect(remote.messages).toHaveLength(sent)
})

test('an agent that is down, or a message that is missing, exits 2 with the cause', async () => {
  expect(await call()).toMatchObject({ code: 2, stderr: expect.stringContaining('Give a message') })
  await remote.down()
  const { code, stdout } = await call('hello', '--json')
  expect([code, JSON.parse(stdout).error.code]).toEqual([2, 'remote-unreachable'])
})
