import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  dshBin,
  dshVersion,
  freePort,
  hasPostgres,
  hostEnv,
  scratchDir,
  startHost,
  startPostgres,
} from '@dsh-errand/testkit'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { compose, layerOf, openEngine } from '../packages/compat/src/engine.ts'
import { readManifest } from '../packages/compat/src/manifest.ts'
import { fullBundle, published, root } from '../scripts/workspace.ts'
import { isFullSize, isLong, matrixCases } from './size.ts'
import { dsh, npm, run } from './support/command.ts'
import { packed } from './support/tarballs.ts'

const DATABASE = 'ERRAND_SECRET_DATABASE_URL'

describe.runIf(isLong)("the installed bundle's errand", () => {
  const home = scratchDir()
  const profile = join(home, 'profiles', 'base')
  async function errand(...args) {
    const bin = join(profile, 'node_modules', '.bin', 'errand')
    const { code, stdout, stderr } = await run(bin, [...args, '--json'], { env: hostEnv(home) })
    return { code, stderr, ...JSON.parse(stdout) }
  }

  beforeAll(async () => {
    const tarball = packed(fullBundle)
    const store = `--store-dir=${scratchDir()}`
    const add = ['plugin', '--profile', 'base', 'add', tarball, '--offline', store]
    expect(await dsh(home, add)).toMatchObject({ code: 0 })
    // From then on the command uses the DSH that has run there.
    const bundle = join(profile, 'node_modules', 'dsh-errand')
    await (await startHost({ home, profile: 'other', packages: [bundle] })).stop()
  })

  test('passes that bundle, whose script runs an agent and a command', async () => {
    const report = await errand('compat', join(profile, 'node_modules', 'dsh-errand'))
    expect(report).toMatchObject({ code: 0, findings: [], with: [] })
    expect(report.engine.version).toBe(dshVersion())
    expect(report.scripts).toEqual([expect.stringMatching(/compat-script\.js$/u)])
    expect(report.used.services).toMatchObject({
      agents: expect.arrayContaining(['create']),
      sandbox: expect.arrayContaining(['confine']),
    })
    expect(report.provides).toEqual(expect.arrayContaining(['errandTasks', 'a2aServer']))
    expect(report.slice.toComplete).not.toBeNull()
  })

  test('finds only the missing model key in its profile', async () => {
    const patch = [{ id: 'errand-a2a-server', config: { listen: { port: await freePort() } } }]
    writeFileSync(join(profile, 'cordis.patch.yml'), JSON.stringify(patch))
    expect(await errand('doctor', '--profile', 'base')).toMatchObject({
      code: 0,
      findings: [{ level: 'warning', message: expect.stringContaining('DEEPSEEK_API_KEY') }],
    })
  })
})

describe('the published plugins', () => {
  const plugins = published().filter((source) => source.dsh?.bundle)

  test('pass the version gate of this DSH, and it reads their patches', async () => {
    const sources = plugins.map(({ dir }) => layerOf(readManifest(dir)))
    const { layers } = await compose(await openEngine(dshBin()), { layers: sources })
    expect(
      layers.map(({ label, unmet, refusal, error }) => ({ label, unmet, refusal, error })),
    ).toEqual(plugins.map(({ name }) => ({ label: name, unmet: [] })))
  })

  test.each(plugins)('$name brings no copy of a host package', (plugin) => {
    const { engines, dependencies, peerDependencies = {}, peerDependenciesMeta } = plugin
    expect(engines.dsh).toBe('>=0.1.0-rc.8 <0.3.0-0')
    expect(dependencies).toBeUndefined()
    // The build allows imports of peers only, and these two keep their exports.
    for (const peer of Object.keys(peerDependencies)) {
      expect(['@deepseek-ai/cordis', '@deepseek-ai/schemastery']).toContain(peer)
      expect(peerDependenciesMeta[peer]).toEqual({ optional: true })
    }
    expect(plugin.dsh.bundle.patch).toBeTypeOf('string')
  })

  test("ask this DSH's page for nothing but its React", async () => {
    const asked = globSync(join(fullBundle.dir, 'lib', 'ui', '*.js')).flatMap((file) =>
      Array.from(
        readFileSync(file, 'utf8').matchAll(/errandRequire\(.([^)]+).\)/gu),
        ([, id]) => id,
      ),
    )
    const { browserModules } = await openEngine(dshBin())
    const react = browserModules.filter((id) => /^react(?:-dom)?(?:\/|$)/u.test(id))
    expect(asked).toContain('react')
    expect(asked.filter((id) => !react.includes(id))).toEqual([])
  })
})

describe.runIf(isLong)('from the checkout', () => {
  const plugins = published().filter(({ dir }) => existsSync(join(dir, 'cordis.patch.yml')))
  const needsDatabase = ({ dir }) =>
    readFileSync(join(dir, 'cordis.patch.yml'), 'utf8').includes('errand-task-store-postgres')

  async function check(dir, flags = [], env = {}) {
    const args = ['compat', dir, ...flags, '--engine', dshBin(), '--home', scratchDir(), '--json']
    const { code, stdout, stderr } = await npm('errand', args, { env }).ended
    return { code, stderr, ...JSON.parse(stdout) }
  }

  test.each(matrixCases({ quick: [], full: plugins.filter((one) => !needsDatabase(one)) }))(
    '$name passes the check',
    async ({ dir }) => {
      expect(await check(dir)).toMatchObject({ code: 0, findings: [] })
    },
  )

  test.runIf(isFullSize)('the PostgreSQL store goes untested with no database', async () => {
    expect(await check(join(root, 'packages', 'task-store-postgres'))).toMatchObject({
      code: 3,
      findings: [{ code: 'credential-unset', fix: expect.stringContaining(`--env ${DATABASE}`) }],
    })
  })

  describe.runIf(isFullSize && hasPostgres('the check of the PostgreSQL store'))(
    'with a database',
    () => {
      test.each(plugins.filter(needsDatabase))('$name passes the check', async ({ name, dir }) => {
        const postgres = await startPostgres()
        onTestFinished(() => postgres.stop())
        const under = name.startsWith('@') ? [] : ['--with', fullBundle.dir]
        const env = { [DATABASE]: await postgres.createDatabase() }
        const report = await check(dir, [...under, '--env', DATABASE], env)
        expect(report).toMatchObject({ code: 0, findings: [], provides: ['errandStore'] })
      })
    },
  )
})
