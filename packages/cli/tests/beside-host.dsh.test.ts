import { existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { bin, errand, long } from './errand.ts'
import { runMain } from './in-process.ts'

let host
let model
let at

beforeAll(async () => {
  const packages = [
    'task-store',
    'tasks',
    'control',
    'executor-shell',
    'executor-agent',
    'workflow',
  ]
  model = await startModel()
  host = await startHost({
    profile: 'web',
    packages,
    model,
    env: { REGION: 'host', ONLY_HOST: 'set' },
  })
  const { REGION: _region, ONLY_HOST: _only, ...env } = host.env
  at = { env, cwd: host.cwd }
})
afterAll(() => model.close())

const call = (...request) =>
  host.evaluate((ctx, [name, input]) => ctx.errandControl.call(name, input), request)
const settled = (id) => host.evaluate((ctx, one) => ctx.errandTasks.settled(one), id)
const withEnv = (more) => ({ ...at, env: { ...at.env, ...more } })
const review = { human: { question: 'Go on?', choices: ['yes'] } }

function save(name, steps) {
  writeFileSync(join(host.cwd, `${name}.json`), JSON.stringify({ steps }))
  return join(host.cwd, `${name}.json`)
}

async function startWaiting(file = save('ask', { review })) {
  const { run } = await call('runs.start', { file, cwd: host.cwd })
  await expect.poll(async () => (await call('tasks.get', { id: run.id })).questions).toHaveLength(1)
  return run.id
}

describe('from inside a task', () => {
  test.each([
    ['read-only', ''],
    ['read-only', 'env -u ERRAND_TASK'],
    ['workspace-write', 'env -u ERRAND_TASK'],
    ['danger-full-access', ''],
  ])('a %s step cannot answer a review (%s)', async (sandbox, prefix) => {
    const id = await startWaiting()
    const run = `${prefix} "${process.execPath}" "${bin}" --home "${host.home}" tasks answer ${id} yes`
    const { task } = await call('tasks.start', {
      action: { shell: { run, sandbox } },
      cwd: host.cwd,
    })
    const { output } = await settled(task.id)
    expect([output.exitCode, output.stderr]).toEqual([2, expect.stringMatching(/^errand: /u)])
    expect((await call('tasks.get', { id })).questions).toHaveLength(1)
  })
})

test("a script's token is printed once, lets it in, and can be revoked", async () => {
  const token = (await runMain(['tokens', 'create', 'nightly'], at)).stdout.trim()
  const headers = { authorization: `Bearer ${token}` }
  const status = async () => (await fetch(`${host.url}/errand/openapi.json`, { headers })).status
  expect(await status()).toBe(200)
  expect(await runMain(['tokens', 'create', 'nightly'], at)).toMatchObject({ code: 2 })
  expect(await runMain(['tokens', 'create', '../x'], at)).toMatchObject({ code: 2 })
  expect((await runMain(['tokens', 'list'], at)).stdout).toMatch(/^NAME +MADE\nnightly /u)
  expect(await runMain(['tokens', 'revoke', 'nightly'], at)).toMatchObject({ code: 0 })
  expect(await status()).toBe(dshAtLeast('0.1.2') ? 401 : 200)
})

describe("a run's environment", () => {
  const run = 'echo "$DEPLOY_TARGET $REGION ${ONLY_HOST-unset} ${MY_TOKEN-unset}"; test -e mended'
  const steps = { review: { ...review, next: 'deploy' }, deploy: { shell: { run } } }
  const typed = { DEPLOY_TARGET: 'staging-7f3a9c', REGION: 'typed', MY_TOKEN: 'hidden-5d1e8b' }
  const printed = async (id) => {
    await settled(id)
    const children = await host.evaluate((ctx, one) => ctx.errandTasks.children(one), id)
    return children.at(-1).output
  }
  let failed

  test('is that of errand run, also when a host goes on with it or resumes it', async () => {
    const { stdout } = await errand(['run', save('deploy', steps)], withEnv(typed))
    const id = stdout.trim()
    await call('tasks.answer', { id, choice: 'yes' })
    expect((await printed(id)).stdout).toBe('staging-7f3a9c typed unset unset\n')
    failed = (await call('runs.resume', { id })).run.id
    expect((await printed(failed)).stdout).toBe('staging-7f3a9c typed unset unset\n')
  })

  test.runIf(long)("reaches an agent's shell", async () => {
    const args = { command: 'echo "$DEPLOY_TARGET" > seen', description: 'Notes the target' }
    const deploy = {
      agent: { prompt: script({ tools: [{ name: 'bash', args }] }, { text: 'Done.' }) },
    }
    const { stdout } = await errand(['run', save('agent', { ...steps, deploy })], withEnv(typed))
    await call('tasks.answer', { id: stdout.trim(), choice: 'yes' })
    await settled(stdout.trim())
    expect(readFileSync(join(host.cwd, 'seen'), 'utf8')).toBe('staging-7f3a9c\n')
  })

  test('is nowhere in the clear', () => {
    const files = globSync('**', { cwd: join(host.home, 'errand') })
      .map((file) => join(host.home, 'errand', file))
      .filter((file) => statSync(file).isFile())
    const bytes = files.map((file) => readFileSync(file, 'latin1')).join()
    expect(bytes).toContain('"tag":')
    expect(bytes).not.toContain('DEPLOY_TARGET":')
    expect(bytes).not.toContain(typed.MY_TOKEN)
  })

  test.runIf(long)('stays under errand resume, which names what it changes', async () => {
    writeFileSync(join(host.cwd, 'mended'), '')
    const { stdout, stderr } = await errand(
      ['resume', failed, '--json'],
      withEnv({ REGION: 'new' }),
    )
    expect(JSON.parse(stdout).output.stdout).toBe('staging-7f3a9c new unset unset\n')
    expect(stderr).toContain('with new values of REGION.')
  })

  test.runIf(long)(
    'is that of the host that began it, when a command goes on with it',
    async () => {
      const [id, other] = [
        await startWaiting(save('deploy', steps)),
        await startWaiting(save('deploy', steps)),
      ]
      await host.stop()
      const answer = (one) => errand(['tasks', 'answer', one, 'yes', '--json'], withEnv(typed))
      expect(JSON.parse((await answer(id)).stdout).output.stdout).toBe(' host set unset\n')

      expect(existsSync(join(host.home, '.errand-key'))).toBe(true)
      rmSync(join(host.home, '.errand-key'))
      expect((await answer(other)).stderr).toContain("The run's environment cannot be opened")
    },
  )
})
