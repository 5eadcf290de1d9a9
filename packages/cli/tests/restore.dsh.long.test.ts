import { existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, script, startHost, startModel, writeProfile } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { write } from '../../workflow/tests/workflow-host.ts'
import { git, newRepo } from '../../workflow/tests/repo.ts'
import { envFor, errand } from './errand.ts'

const packages = ['task-store', 'tasks', 'control', 'catalog', 'executor-agent', 'workflow']

const talk = (prompt, next) => ({ agent: { prompt }, conversation: 'a', next })
const confirm = (next) => ({ human: { question: 'Go on?' }, next })
const writing = (name) => ({ tools: [{ name: 'write', args: { file_path: name, content: name } }] })

const FIX = {
  checkout: { branch: 'fix' },
  steps: {
    a: talk(script(writing('added.txt'), 'The word is wombat.'), 'first'),
    first: confirm('b'),
    b: talk(script(writing('b.txt'), 'The next is numbat.'), 'second'),
    second: confirm('c'),
    c: talk(script('Done.'), 'end'),
  },
}

const call = (host, name, input) =>
  host.evaluate((ctx, given) => ctx.errandControl.call(...given), [name, input])

async function waiting(host, root) {
  const open = async () => (await call(host, 'tasks.questions', { root })).questions
  await expect.poll(open).toHaveLength(1)
}

test('a waiting run goes on in its conversation from a backup on an empty machine, and after a move', async () => {
  const model = await startModel()
  onTestFinished(() => model.close())
  const [cwd, disk] = [newRepo(), scratchDir({ outsideTemp: true })]
  const [old, backup, home, moved] = ['old', 'backup', 'new', 'moved'].map((at) => join(disk, at))
  write(old, { 'workflows/fix.yaml': FIX, '.env': 'SOME_SECRET=hush\n' })
  const config = { 'errand-tasks': { slots: 7 } }
  const first = await startHost({ profile: 'web', packages, model, home: old, config })
  const { id } = (await call(first, 'runs.start', { id: 'fix', cwd })).run
  await waiting(first, id)

  const saved = await errand(['store', 'backup', backup], { env: first.env })
  expect(saved.stdout, saved.stderr).toMatch(/Conversations: 1\..*\n.*credentials and keys/u)
  expect(statSync(backup).mode & 0o077).toBe(0)
  const refused = await errand(['store', 'restore', backup], { env: first.env })
  expect(refused.stderr).toContain('Stop it first')
  await first.kill()
  rmSync(old, { recursive: true })

  writeProfile(home, { profile: 'web', packages })
  const restore = () => errand(['store', 'restore', backup], { env: envFor(home) })
  expect((await restore()).stdout).toContain('profiles/web/cordis.patch.yml')
  expect((await restore()).stderr).toContain('has a store already')
  const read = (name) => readFileSync(join(home, name), 'utf8')
  expect([read('.env'), read('workflows/fix.yaml')]).toEqual([
    'SOME_SECRET=hush\n',
    JSON.stringify(FIX),
  ])
  expect(read('profiles/web/cordis.patch.yml')).toMatch(/slots"?: ?7/u)

  const second = await startHost({ profile: 'web', packages, model, home })
  await call(second, 'tasks.answer', { id, text: 'Yes' })
  await waiting(second, id)
  await second.stop()

  renameSync(home, moved)
  const third = await startHost({ profile: 'web', packages, model, home: moved })
  await call(third, 'tasks.answer', { id, text: 'Yes' })
  const run = await third.evaluate((ctx, root) => ctx.errandTasks.settled(root), id)
  expect(run).toMatchObject({ state: 'completed', output: 'Done.' })
  const { messages, sessionId } = model.requests.at(-1)
  expect(messages.filter(({ role }) => role === 'assistant').map(({ text }) => text)).toEqual(
    expect.arrayContaining(['The word is wombat.', 'The next is numbat.']),
  )
  expect(git(cwd, 'diff', '--name-only', 'HEAD', 'fix').split('\n')).toEqual(['added.txt', 'b.txt'])
  expect([existsSync(old), existsSync(home)]).toEqual([false, false])

  const sessions = () =>
    third.evaluate(async (ctx) => JSON.stringify(await ctx.sessionPersistence.list()))
  expect(await sessions()).toContain(sessionId)
  await call(third, 'tasks.prune', { olderThan: '0s' })
  expect(await sessions()).toBe('[]')
  expect(second.output + third.output).not.toContain('errand-executor-agent:')
})
