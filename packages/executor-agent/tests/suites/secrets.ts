import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, script } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { SANDBOXES } from '../../../executor-shell/tests/sandboxes.ts'
import { bash, call, delegate, folderWith } from '../agent-host.ts'

const VALUE = 'of-no-known-form'
const REPORT = 'echo "[${TEAM_WEBHOOK:-unset}|$PLAIN|$ERRAND_TASK]" > seen'

/** The host needs these variables, and a home outside the temp folder. */
export const CREDENTIALS_ENV = { TEAM_WEBHOOK: VALUE, PLAIN: 'plain' }

export function secretsSuite(agents, sandboxes) {
  const row = {
    id: 'errand-other',
    name: 'other',
    disabled: true,
    config: { urlEnv: 'TEAM_WEBHOOK' },
  }
  beforeAll(() => agents.host.update({ patch: [{ insert: [row] }] }))
  afterAll(() => agents.host.update({ patch: [] }))

  const folder = (files) => folderWith(files, { outsideTemp: true })
  const seenIn = (cwd) => readFileSync(join(cwd, 'seen'), 'utf8')
  const resultsOf = (task) => JSON.stringify(agents.requests(task).at(-1).toolResults)
  const waiting = bash('until [ -s seen ]; do sleep 0.05; done')

  describe.each(SANDBOXES)('under $name', (sandbox) => {
    sandboxes.use(agents, sandbox)

    test.each([
      ['a command', {}, [bash(REPORT)]],
      ['a job', {}, [bash(REPORT, { run_in_background: true }), waiting]],
      ["a subagent's command", {}, [delegate(script(bash(REPORT), 'Done.')), waiting]],
      ['a shell that stays open', { preset: 'minimal' }, [call('bash', { command: REPORT })]],
      [
        "a program's command",
        { preset: 'code' },
        [
          call('run_code', {
            description: 'Run it',
            code: `await tools.bash(${JSON.stringify(bash(REPORT).tools[0].args)})`,
          }),
        ],
      ],
    ])(
      'keeps a known credential from %s, and marks it as the task',
      async (_, settings, replies) => {
        const cwd = folder()
        const { id } = await agents.run(
          { ...settings, prompt: script(...replies, 'Done.', 'Done.') },
          { cwd },
        )
        expect(seenIn(cwd)).toBe(`[unset|plain|${id}]\n`)
      },
    )

    test("cannot read DSH's credentials from a command", async () => {
      await agents.host.evaluate((ctx) => ctx.credentials.set('SAVED', 'a-value'))
      writeFileSync(join(agents.host.home, 'notes'), 'open\n')
      const cwd = folder()
      await agents.run(
        {
          prompt: script(
            bash('cd "$DSH_HOME"; cat .credentials.yaml notes > "$OLDPWD/seen"'),
            'Done.',
          ),
        },
        { cwd },
      )
      expect(seenIn(cwd)).toBe('open\n')
    })
  })

  test('is not shown a credential that its tools come across, and neither are its notes', async () => {
    const cwd = folder({ 'log.txt': `posted to ${VALUE}\n` })
    const replies = [
      bash('cat log.txt'),
      call('read', { file_path: 'log.txt' }),
      bash(`: ${'x'.repeat(490)} ${VALUE}`),
    ]
    const task = await agents.run({ prompt: script(...replies, 'Done.') }, { cwd })
    expect(resultsOf(task).match(/posted to \*\*\*/gu)).toHaveLength(2)
    expect(JSON.stringify(await agents.events(task.id, 'note'))).not.toContain(VALUE.slice(0, 6))
  })

  test('cannot write the mask over a credential or copy it, and can edit around it', async () => {
    const cwd = folder({ 'app.yml': `port: 1\nhook: ${VALUE}\n`, 'notes.md': '***\n' })
    const content = 'port: 2\nhook: ***\n'
    const replies = [
      call('write', { file_path: 'before.md', content: '***\n' }),
      call('read', { file_path: 'app.yml' }),
      call('write', { file_path: 'app.yml', content }),
      call('write', { file_path: 'moved.yml', content }),
      call('edit', { file_path: 'app.yml', old_string: 'port: 1', new_string: 'copy: ***' }),
      bash(`echo '${content}' > app.yml`),
      call('edit', { file_path: 'app.yml', old_string: 'port: 1', new_string: 'port: 2' }),
      call('read', { file_path: 'notes.md' }),
      call('write', { file_path: 'notes.md', content: 'more\n***\n' }),
    ]
    const task = await agents.run({ prompt: script(...replies, 'Done.') }, { cwd })
    const textOf = (name) => readFileSync(join(cwd, name), 'utf8')
    expect(textOf('app.yml')).toBe(`port: 2\nhook: ${VALUE}\n`)
    expect(existsSync(join(cwd, 'moved.yml'))).toBe(false)
    expect(['before.md', 'notes.md'].map(textOf)).toEqual(['***\n', 'more\n***\n'])
    expect(resultsOf(task).match(/stands for a credential/gu)).toHaveLength(4)
  })

  describe('once it has been released', () => {
    agents.useConfig({ 'errand-executor-agent': { maxIdle: 0 } })

    test('still cannot write a mask that it was shown', async () => {
      const request = { cwd: folder({ 'app.yml': `hook: ${VALUE}\n` }), context: 'masked' }
      const { id, refs } = await agents.run(
        { prompt: script(bash('cat app.yml'), 'Read') },
        request,
      )
      await expect.poll(() => agents.isLive(refs.session)).toBe(false)
      const prompt = script(bash("echo 'hook: ***' > app.yml"), 'Done')
      const next = await agents.run({ prompt }, request)
      expect(readFileSync(join(request.cwd, 'app.yml'), 'utf8')).toBe(`hook: ${VALUE}\n`)

      const marked = () => readdirSync(join(agents.host.home, 'errand/agent/masked'))
      expect(marked()).toContain(refs.session)
      for (const task of [id, next.id])
        await agents.host.evaluate((ctx, root) => ctx.errandTasks.remove(root), task)
      await expect.poll(marked).not.toContain(refs.session)
    })
  })

  test("does not pass on a credential that the model's error quotes", async () => {
    const reply = { error: { status: 401, message: `Unknown account ${VALUE}` } }
    const { error } = await agents.run({ prompt: script(reply) })
    expect(error.message).toContain('Unknown account ***')
  })

  test('cannot send a file with a credential in it', async () => {
    const cwd = folder({ 'app.yml': `hook: ${VALUE}\n` })
    const prompt = script(call('send_file', { path: 'app.yml' }), 'Done.')
    const task = await agents.run({ access: 'read', prompt }, { cwd, owner: 'peer' })
    expect(resultsOf(task)).toContain('has a credential in it')
    expect(await agents.events(task.id, 'artifact')).toEqual([])
  })

  test.runIf(dshAtLeast('0.1.2'))('is not shown a copy of the login address', async () => {
    const cwd = folder({ 'dsh.log': agents.host.loginUrl })
    const prompt = script(call('read', { file_path: 'dsh.log' }), 'Done.')
    expect(resultsOf(await agents.run({ access: 'read', prompt }, { cwd }))).toContain('?token=***')
  })

  test.runIf(dshAtLeast('0.1.2'))("is not shown a copy of the secret of DSH's login", async () => {
    const saved = readFileSync(join(agents.host.home, '.credentials.yaml'), 'utf8')
    const cwd = folder({ copy: saved })
    const task = await agents.run({ prompt: script(bash('cat copy'), 'Done.') }, { cwd })
    expect(resultsOf(task)).toContain('secret: ***')
  })

  test("leaves a person's own commands as they are", async () => {
    const cwd = folder()
    const { refs } = await agents.run({ prompt: 'Hello' }, { cwd })
    await agents.say(refs.session, script(bash(REPORT), 'Done.'))
    await expect.poll(() => seenIn(cwd)).toBe(`[${VALUE}|plain|]\n`)
  })
}
