/** What takes more than one release of DSH, or one in particular. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { installRelease } from '../../../scripts/dsh/releases.ts'
import { baselineOf } from '../src/index.ts'
import { alteredEngine, ask, isMainRun, UNPINNED } from './engine.ts'
import { fixture, writeFiles, writePlugin } from './plugin-files.ts'

const on = (release) => ['--engine', installRelease(release)]

describe.runIf(isMainRun)('a comparison', () => {
  const rc8 = join(scratchDir(), 'rc8.json')
  const removed = ({ changes }, kind) =>
    changes.filter(({ of, change }) => of === kind && change === 'removed').map(({ name }) => name)

  beforeAll(async () => {
    writeFileSync(rc8, JSON.stringify(await baselineOf(installRelease('0.1.0-rc.8'))))
  }, 600_000)

  test('of a saved rc.8 with 0.1.2 shows what that has dropped and added', async () => {
    const { code, report } = await ask(['compat', '--compare', rc8, ...on('0.1.2-rc.1')])
    expect([code, report.from.version, report.to.version]).toEqual([1, '0.1.0-rc.8', '0.1.2-rc.1'])
    expect(removed(report, 'service')).toEqual(['apiProxy'])
    expect(removed(report, 'package')).toContain('@deepseek-ai/dsh-client-runtime')
    expect(report.changes).toContainEqual({ of: 'service', name: 'appReady', change: 'added' })
  })

  test('of 0.1.5 with the executable of 0.2.1 shows rows, services and modules', async () => {
    const earlier = installRelease('0.1.5-rc.1')
    const { code, report } = await ask(['compat', '--compare', earlier, ...on('0.2.1-rc.2-exe')])
    expect([code, report.verdict, report.to.kind]).toEqual([1, 'failed', 'executable'])
    expect(removed(report, 'service')).toContain('codeRuntime')
    expect(report.changes).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ of: 'row', name: 'hmr', change: 'changed' }),
        { of: 'service', name: 'workingDirectory', change: 'added' },
        expect.objectContaining({ of: 'injection', change: 'added' }),
        { of: 'browser module', name: 'zod', change: 'added' },
      ]),
    )
  })

  test("of 0.2.1's executable with its plain files finds the same packages", async () => {
    const earlier = installRelease('0.2.1-rc.2-exe')
    const { report } = await ask(['compat', '--compare', earlier, ...on('0.2.1-rc.2')])
    expect(report.changes.filter(({ of }) => of === 'package')).toEqual([])
    const mended = { of: 'service', name: 'workspaceController', change: 'added' }
    expect(report.changes).toContainEqual(mended)
  })

  test('cannot decide on a package that only an install or only a checkout has', async () => {
    const engine = await alteredEngine({ 'dsh-tmux-context': null }, { checkout: true })
    writeFiles(engine, { 'packages/x/new/package.json': { name: '@deepseek-ai/dsh-new' } })
    const { code, report } = await ask(['compat', '--compare', rc8, '--engine', engine])
    expect(report.changes).toMatchObject([
      { name: '@deepseek-ai/dsh-new', change: 'undecidable', detail: 'only in the checkout' },
      {
        name: '@deepseek-ai/dsh-tmux-context',
        change: 'undecidable',
        detail: 'only in the install',
      },
    ])
    expect(code).toBe(3)
    const checked = await ask(['compat', fixture('sound'), '--engine', engine])
    expect(checked.report).toMatchObject({ verdict: 'passed', engine: { kind: 'checkout' } })
  })
})

describe.runIf(isMainRun)('a session', () => {
  const open = (from, to, ...args) =>
    ask(['compat', ...args, '--no-web', '--session-from', installRelease(from), ...on(to)])

  test.each([
    ['0.1.0-rc.8', '0.1.2-rc.1'],
    ['0.1.2-rc.1', '0.1.5-rc.1'],
    ['0.1.5-rc.1', '0.2.1-rc.2'],
    ['0.1.0-rc.8', '0.2.1-rc.2'],
    ['0.2.1-rc.2-exe', '0.2.1-rc.2'],
  ])('of %s goes on in %s', async (from, to) => {
    expect(await open(from, to, fixture('sound'))).toMatchObject({ code: 0, codes: [] })
  })

  test.each([
    ['0.1.0-rc.8', '0.2.1-rc.2-exe', /worker\.cjs/],
    ['0.2.1-rc.2', '0.1.0-rc.8', /cannot go on with a session of DSH 0\.2\.1/],
  ])('of %s does not open in %s', async (from, to, cause) => {
    const { code, codes, report } = await open(from, to)
    expect([code, codes]).toEqual([1, ['failed session-unreadable']])
    expect(report.findings[0].message).toMatch(cause)
  })
})

describe.runIf(isMainRun)('a plugin', () => {
  test('that imports what a release has dropped fails there, and not before', async () => {
    const dir = writePlugin(
      'old',
      `import '@deepseek-ai/dsh-code-runtime'\nexport function apply() {}`,
    )
    expect((await ask(['compat', dir, '--no-web', ...on('0.1.5-rc.1')])).code).toBe(0)
    const { report, codes } = await ask(['compat', dir, '--no-web', ...on('0.2.1-rc.2-exe')])
    expect(codes).toEqual(['failed boot-failed'])
    expect(report.findings[0].message).toContain("'@deepseek-ai/dsh-code-runtime' in this DSH")
  })

  test('fails for a method that is gone, also with no script', async () => {
    const { codes } = await ask(['compat', fixture('rc8-only'), ...on('0.2.1-rc.2')])
    expect(codes).toEqual(['failed browser-not-found', 'failed method-missing'])
  })

  test('gets no verdict from an rc.8 whose Cordis is not pinned', async () => {
    const engine = await alteredEngine(UNPINNED)
    const { code, report } = await ask(['compat', fixture('sound'), '--engine', engine, '--no-web'])
    expect([code, report.error.code]).toEqual([2, 'engine-broken'])
    expect(report.error.message).toMatch(/does not boot by itself[^]*requires the Cordis HMR/)
  })

  test("gets none from 0.1.5's executable until a patch disables the row that it lacks", async () => {
    const args = ['compat', fixture('nested-waiting'), '--no-web', ...on('0.1.5-rc.1-exe')]
    const { code, report } = await ask(args)
    expect([code, report.error.message]).toEqual([2, expect.stringContaining('session-title-llm')])
    const dir = writeFiles(scratchDir(), {
      'off.yml': [{ id: 'session-title-llm', disabled: true }],
    })
    const { codes } = await ask([...args, '--patch', join(dir, 'off.yml')])
    expect(codes).toEqual(['untested nested-waiting'])
  })
})
