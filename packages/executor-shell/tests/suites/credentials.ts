import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, it } from 'vitest'

/** None of these names looks like a secret's. */
const NAMES = `TEAM_WEBHOOK PARTNER_A2A PARTNER_HEADER OF_DISABLED_ROW OF_SKILL BY_DEFAULT OF_REMOTE
  OF_SCHEDULE OF_LIBRARY OF_LATER_STEP OF_SUB_WORKFLOW OF_TASK OF_PLUGIN OF_FILE OF_CALLED_FILE OF_PROJECT
  OF_LIBRARY_CALL AT_BOOT REPLACED UNNAMED`.split(/\s+/u)
const valueOf = (name) => `value-of-${name.toLowerCase()}`
const url = 'http://127.0.0.1:1/'

/** What the suite needs of its host, whose home has `REPLACED` saved. */
export const CREDENTIALS_HOST = {
  packages:
    'task-store catalog tasks control executor-shell workflow notify a2a-client a2a-server scheduler'.split(
      ' ',
    ),
  fixtures: { courier: new URL('../fixtures/courier.ts', import.meta.url) },
  env: Object.fromEntries(NAMES.map((name) => [name, valueOf(name)])),
  config: {
    'errand-notify': { channels: { team: { format: 'slack', urlEnv: 'TEAM_WEBHOOK' } } },
    'errand-a2a-client': {
      remotes: {
        partner: { url, tokenEnv: 'PARTNER_A2A', headersEnv: { 'X-A': 'PARTNER_HEADER' } },
      },
    },
    'errand-a2a-server': {
      peers: { ci: { tokenEnv: 'OF_DISABLED_ROW' } },
      endpoints: { main: { skills: { send: { courier: { login: 'OF_SKILL' } } } } },
    },
  },
  patch: ['errand-a2a-server', 'errand-notify'].map((id) => ({ id, disabled: true })),
}

export function credentialsSuite(shell, home) {
  const operate = (name, input) =>
    shell.host.evaluate((ctx, given) => ctx.errandControl.call(...given), [name, input])

  /** Prints the variable if it is inherited, and then its value as if it had been found in a file. */
  const probe = (name) => ({
    run: `echo "[\${${name}-unset}] $FOUND"`,
    env: { FOUND: valueOf(name) },
  })
  const seen = async (name) => (await shell.run(probe(name))).output.stdout
  const WITHHELD = '[unset] ***\n'
  const passed = (name) => `[${valueOf(name)}] ${valueOf(name)}\n`

  const finished = async (action, request) =>
    shell.call('settled', (await shell.call('start', { action, ...request })).task.id)

  it.each(NAMES.slice(0, 6))(
    'withholds and masks %s, which config or a default names',
    async (name) => {
      expect(await seen(name)).toBe(WITHHELD)
    },
  )

  it('passes a variable that nothing names, and the id of the task', async () => {
    expect(await seen('UNNAMED')).toBe(passed('UNNAMED'))
    const { id, output } = await shell.run({ run: 'echo $ERRAND_TASK' })
    expect(output.stdout).toBe(`${id}\n`)
  })

  it('passes a credential to the command that asks for it, under that name alone', async () => {
    const run = 'echo "${#HOOK} ${TEAM_WEBHOOK-unset} ${#PARTNER_A2A}"'
    const credentials = { HOOK: 'TEAM_WEBHOOK', PARTNER_A2A: 'PARTNER_A2A' }
    expect((await shell.run({ run, credentials })).output.stdout).toBe('21 unset 20\n')
  })

  it('withholds one for as long as the catalog names it', async () => {
    expect(await seen('OF_REMOTE')).toBe(passed('OF_REMOTE'))
    await shell.host.evaluate((ctx, remote) => ctx.errandCatalog.put('remotes', 'r', remote), {
      url,
      tokenEnv: 'OF_REMOTE',
    })
    expect(await seen('OF_REMOTE')).toBe(WITHHELD)
    await operate('remotes.remove', { name: 'r' })
    expect(await seen('OF_REMOTE')).toBe(passed('OF_REMOTE'))
    const definition = { every: '1000d', shell: { run: 'true', credentials: { A: 'OF_SCHEDULE' } } }
    await operate('schedules.create', { id: 'later', definition })
    expect(await seen('OF_SCHEDULE')).toBe(WITHHELD)
  })

  it('withholds one that a workflow in the library names, beside a file that is broken', async () => {
    mkdirSync(join(home, 'workflows'))
    writeFileSync(join(home, 'workflows/broken.yaml'), 'steps: [')
    writeFileSync(
      join(home, 'workflows/send.yaml'),
      'steps: { a: { courier: { login: OF_LIBRARY } } }',
    )
    expect(await seen('OF_LIBRARY')).toBe(WITHHELD)
  })

  it('withholds those of a workflow that a saved action leads to, before it has run', async () => {
    const cwd = scratchDir()
    const sending = (login) => ({ a: { courier: { login } } })
    const calling = (file) => ({ workflow: { file } })
    const files = {
      [join(cwd, 'flows/main.json')]: {
        b: { ...calling('sub.json'), next: 'a' },
        ...sending('OF_FILE'),
      },
      [join(cwd, 'flows/sub.json')]: {
        b: { ...calling('main.json'), next: 'a' },
        ...sending('OF_CALLED_FILE'),
      },
      [join(cwd, '.dsh/workflows/own.json')]: sending('OF_PROJECT'),
      [join(home, 'workflows/outer.json')]: { a: calling('parts/inner.json') },
      [join(home, 'workflows/parts/inner.json')]: sending('OF_LIBRARY_CALL'),
    }
    for (const [file, steps] of Object.entries(files)) {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, JSON.stringify({ steps }))
    }
    expect(await seen('OF_FILE')).toBe(passed('OF_FILE'))
    const skills = {
      a: calling('flows/main.json'),
      b: { workflow: { id: 'own' } },
      c: calling('gone'),
    }
    await shell.host.evaluate(
      (ctx, endpoint) => ctx.errandCatalog.put('endpoints', 'e', endpoint),
      {
        cwd,
        skills,
      },
    )
    for (const name of ['OF_FILE', 'OF_CALLED_FILE', 'OF_PROJECT', 'OF_LIBRARY_CALL'])
      expect(await seen(name), name).toBe(WITHHELD)
  })

  it.each([
    ['OF_LATER_STEP', { shell: { run: 'true', credentials: ['OF_LATER_STEP'] } }],
    ['OF_SUB_WORKFLOW', { workflow: { file: 'sub.json' } }],
  ])('withholds %s from an earlier step of a run', async (name, later) => {
    const cwd = scratchDir()
    const steps = { first: { shell: probe(name), next: 'later' }, later }
    const sub = { steps: { a: { courier: { login: 'OF_SUB_WORKFLOW' } } } }
    writeFileSync(join(cwd, 'sub.json'), JSON.stringify(sub))
    writeFileSync(
      join(cwd, 'main.json'),
      JSON.stringify({ steps, output: '${{ steps.first.output.stdout }}' }),
    )
    expect((await finished({ workflow: { file: 'main.json' } }, { cwd })).output).toBe(WITHHELD)
  })

  it("lets an executor read its credential, masks it in that task's results, and withholds it", async () => {
    const task = await finished({ courier: { login: 'OF_TASK' } })
    expect(task.output).toEqual({ text: 'sent ***', length: `sent ${valueOf('OF_TASK')}`.length })
    expect(await shell.log(task.id)).toBe('sent ***')
    expect((await finished({ courier: { login: 'OF_TASK', fail: true } })).error.message).toBe(
      'sent ***',
    )
    expect((await finished({ courier: { login: 'NOT_SET' } })).error.code).toBe(
      'credential-missing',
    )
    expect(await seen('OF_TASK')).toBe(WITHHELD)
  })

  it('withholds one that a plugin declares', async () => {
    await shell.host.evaluate(
      (ctx) => void ctx.errandTasks.credentials.declare(() => ({ loginEnv: 'OF_PLUGIN' })),
    )
    expect(await seen('OF_PLUGIN')).toBe(WITHHELD)
  })

  it('takes the value in the environment over the one that DSH has saved', async () => {
    const run = `[ "$REPLACED" = ${valueOf('REPLACED')} ]`
    expect((await shell.run({ run, credentials: ['REPLACED'] })).state).toBe('completed')
  })

  it('withholds what the catalog names from a command that runs as DSH starts', async () => {
    await shell.host.evaluate((ctx, remote) => ctx.errandCatalog.put('remotes', 'b', remote), {
      url,
      tokenEnv: 'AT_BOOT',
    })
    const { run, env } = probe('AT_BOOT')
    const again = `if [ -e begun ]; then ${run}; else touch begun; echo up; sleep 600; fi`
    const task = await shell.start({ run: again, env }, { retry: { attempts: 1 } })
    await shell.printed(task.id, 'up')
    await shell.host.restart()
    expect((await shell.call('settled', task.id)).output.stdout).toBe(WITHHELD)
  })
}
