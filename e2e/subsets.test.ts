/** What the READMEs say to type is typed here, in a new home. */
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import {
  dshCommand,
  dshVersion,
  hasPostgres,
  hostEnv,
  scratchDir,
  script,
  startHost,
  startModel,
  startPostgres,
} from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { stringify } from 'yaml'
import { patchesFor } from '../scripts/start/choose-dsh.ts'
import { packageNamed, plugins } from '../scripts/workspace.ts'
import { isFullSize, isLong, matrixCases } from './size.ts'
import { endpointOf, openEndpoint, send } from './support/a2a.ts'
import { run } from './support/command.ts'
import { startRemote } from './support/remote.ts'
import { installAsDocumented } from './support/tarballs.ts'

let model
beforeAll(async () => (model = await startModel()))
afterAll(() => model.close())

const readmeOf = (folder) => join(packageNamed(folder).dir, 'README.md')

/** The packages whose line is typed after another's, as their READMEs say. */
const ON_TOP_OF = { 'a2a-grpc': ['a2a-server'] }

/** Installs by a package's line, and boots the result. */
async function install(folder, { config = {}, env = {}, after = ON_TOP_OF[folder] ?? [] } = {}) {
  const home = scratchDir()
  for (const each of [...after, folder]) {
    await installAsDocumented(readmeOf(each), home)
  }
  const profile = join(home, 'profiles', 'web')
  const patch = Object.entries(config).map(([id, value]) => ({ id, config: value }))
  const mends = patchesFor({ version: dshVersion(), command: dshCommand() })
  const texts = [
    ...mends.map((file) => readFileSync(file, 'utf8')),
    ...patch.map((row) => stringify([row])),
  ]
  writeFileSync(join(profile, 'cordis.patch.yml'), texts.join('') || '[]')
  const host = await startHost({ home, profile: 'web', installed: true, model, env })
  onTestFinished(() => host.stop())
  const packages = globSync('*', { cwd: join(profile, 'node_modules', '@dsh-errand') }).toSorted()
  return { host, packages, bin: join(profile, 'node_modules', '.bin', 'errand') }
}

describe('a documented subset does its job', () => {
  test('the server alone serves an agent', async () => {
    const config = { 'errand-a2a-server': openEndpoint(scratchDir()) }
    const { host, packages } = await install('a2a-server', { config })
    expect(packages).toEqual(['a2a-server', 'executor-agent', 'task-store', 'tasks'])
    expect(await send(await endpointOf(host), 'Hello')).toEqual({
      state: 'TASK_STATE_COMPLETED',
      text: 'Echo: Hello',
    })
  })

  test.runIf(isLong)("the client alone gives a chat's model a remote agent", async () => {
    const remote = await startRemote(model)
    onTestFinished(() => remote.host.stop())
    const { host, packages } = await install('a2a-client', {
      config: { 'errand-a2a-client': remote.config },
    })
    expect(packages).toEqual(['a2a-client'])
    const call = { name: 'a2a_send', args: { remote: 'other', message: 'Anyone there?' } }
    await host.evaluate(
      async (ctx, text) => {
        const { agent } = await ctx.agents.create({
          sessionId: 'session-chat',
          meta: { cwd: process.cwd() },
          agentOptions: ctx.agentDefaultModel.currentSelection(),
        })
        const content = [{ type: 'text', text }]
        agent.followup({ id: 'first', role: 'user', content, source: { kind: 'user' } })
        await agent.whenIdle()
      },
      script({ tools: [call] }, 'Done.'),
    )
    const { toolResults } = model.requests.findLast(({ sessionId }) => sessionId === 'session-chat')
    expect(JSON.stringify(toolResults)).toContain('Echo: Anyone there?')
  })

  test.runIf(isLong)('workflows run without A2A, from the errand command', async () => {
    const { host, packages, bin } = await install('workflow')
    expect(packages.filter((name) => name.startsWith('a2a'))).toEqual([])
    const cwd = scratchDir()
    const steps = {
      ask: { agent: { prompt: 'Hello' }, next: 'keep' },
      keep: { shell: { run: 'cat > answer', stdin: '${{ steps.ask.output }}' } },
    }
    writeFileSync(join(cwd, 'keep.yaml'), stringify({ steps }))
    const env = { ...hostEnv(host.home), ...model.env }
    const { code, stderr } = await run(bin, ['run', 'keep.yaml'], { cwd, env })
    expect(code, stderr).toBe(0)
    expect(readFileSync(join(cwd, 'answer'), 'utf8')).toBe('Echo: Hello')
  })

  test.runIf(isLong)('schedules fire without workflows, from config and made later', async () => {
    const cwd = scratchDir()
    const schedules = { touch: { every: '1s', cwd, shell: { run: 'touch fired' } } }
    const { host, packages } = await install('scheduler', {
      config: { 'errand-scheduler': { schedules } },
    })
    expect(packages).not.toContain('workflow')
    await expect.poll(() => existsSync(join(cwd, 'fired'))).toBe(true)
    await host.evaluate((ctx) =>
      ctx.errandSchedules.create('ask', { every: '1s', agent: { prompt: 'Hello' } }),
    )
    await expect
      .poll(() => host.evaluate((ctx) => ctx.errandSchedules.history('ask')))
      .toContainEqual(expect.objectContaining({ outcome: 'completed' }))
  })
})

describe.runIf(isLong)('a line installs all that its package needs', () => {
  const needs = new URL('../packages/plugin-kit/src/plugin/needs.ts', import.meta.url).href
  const ON_POSTGRES = ['task-store-postgres', 'cluster']

  async function expectNothingToWait({ host }, row) {
    const found = await host.evaluate(
      async (ctx, url) => ({
        rows: Array.from(ctx.loader.entries(), ({ options }) => options.id),
        unmet: (await import(url)).unmetNeeds(ctx),
      }),
      needs,
    )
    expect(found).toEqual({ rows: expect.arrayContaining([row]), unmet: [] })
    expect(host.output).not.toMatch(/not started|failed/u)
  }

  const folders = plugins().map(({ dir }) => basename(dir))
  const full = folders.filter((folder) => !ON_POSTGRES.includes(folder))
  test.each(matrixCases({ quick: [], full }))('%s', async (folder) => {
    await expectNothingToWait(await install(folder), `errand-${folder}`)
  })

  test.runIf(isFullSize)('lines that overlap can be combined', async () => {
    await expectNothingToWait(
      await install('scheduler', { after: ['workflow'] }),
      'errand-workflow',
    )
  })

  test.runIf(isFullSize && hasPostgres('the lines that need a database')).each(ON_POSTGRES)(
    '%s',
    async (folder) => {
      const postgres = await startPostgres()
      onTestFinished(() => postgres.stop())
      const env = { ERRAND_SECRET_DATABASE_URL: await postgres.createDatabase() }
      const installed = await install(folder, { env })
      await expectNothingToWait(installed, 'errand-task-store-postgres')
      await expect
        .poll(() => installed.host.evaluate((ctx) => Boolean(ctx.get('errandStore')?.cluster)))
        .toBe(true)
    },
  )
})
