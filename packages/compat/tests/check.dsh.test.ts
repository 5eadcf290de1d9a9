import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, dshIsExecutable, dshVersion, scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { long } from '../../cli/tests/errand.ts'
import { pluginText } from '../src/index.ts'
import { ask } from './engine.ts'
import { fixture, writePlugin } from './plugin-files.ts'

test('a sound plugin exits 0, with what it needs and used, and leaves no file behind', async () => {
  const [home, temp] = [scratchDir(), scratchDir()]
  const { code, report } = await ask(['compat', fixture('sound')], { home, env: { TMPDIR: temp } })
  expect(report).toMatchObject({
    verdict: 'passed',
    engine: { version: dshVersion(), kind: dshIsExecutable() ? 'executable' : 'install' },
    findings: [],
    used: {
      services: { sessions: ['list'], tools: ['register'], webServer: ['register'] },
      events: ['session/created'],
    },
    slice: {
      alone: [
        { row: 'sound', service: 'tools', nested: false, provider: '@deepseek-ai/dsh-tools' },
      ],
      toStart: ['@deepseek-ai/dsh-system-prompt', '@deepseek-ai/dsh-tools'],
      toComplete: expect.arrayContaining(['@deepseek-ai/dsh-host-webserver']),
    },
  })
  expect(code).toBe(0)
  expect(pluginText(report)).toMatch(/sound +tools +@deepseek-ai\/dsh-tools[^]*Passed\.$/)
  expect(readdirSync(home, { recursive: true })).toEqual(['errand', join('errand', 'dsh.json')])
  expect(readdirSync(temp)).toEqual([])
})

test.runIf(long)(
  'a plugin for rc.8 fails where its browser half is not loaded, or its method is gone',
  async () => {
    const dir = fixture('rc8-only')
    const { code, report } = await ask(['compat', dir, '--script', join(dir, 'script.js')])
    const expected = [
      ...(dshAtLeast('0.1.2') ? [/^browser-not-found: .*client\.js/] : []),
      ...(dshAtLeast('0.2.1')
        ? [
            /^method-missing: kettle\.js:6 calls jobs\.onJobDone\(\)/,
            /^script-failed: .*script\.js.*jobs\.onJobDone is not a function/s,
          ]
        : []),
    ]
    expect(report.findings.map((one) => `${one.code}: ${one.message}`)).toEqual(
      expected.map((pattern) => expect.stringMatching(pattern)),
    )
    expect([code, report.scripts]).toEqual([expected.length > 0 ? 1 : 0, [join(dir, 'script.js')]])
  },
)

test('reports what a plugin that boots gets wrong in silence', async () => {
  const source = `
    import { defineTool } from '@deepseek-ai/dsh-tools'
    import { createRequire } from 'node:module'
    createRequire(import.meta.url)('@deepseek-ai/schemastery')
    export const inject = ['webServer']
    export const apply = (ctx) => {
      if (process.env.MY_TOKEN) throw new Error('it saw a key')
      ctx.webServer.register({ kind: 'exact', path: '/messy', handler() {} })
      setInterval(() => {}, 1000)
      ctx.inject(['tools'], () => { throw new Error('no lid') })
    }`
  const stale = (name) => ({
    [`node_modules/@deepseek-ai/${name}/package.json`]: { name: `@deepseek-ai/${name}` },
    [`node_modules/@deepseek-ai/${name}/index.js`]: 'throw new Error("a stale copy was loaded")',
  })
  const dir = writePlugin('messy', source, {
    manifest: {
      exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
      dependencies: { '@deepseek-ai/dsh-tools': '*' },
      peerDependencies: { '@deepseek-ai/dsh-gone': '*', '@deepseek-ai/dsh-llm': '>=0.3' },
      dsh: { client: { platform: 'web' } },
    },
    files: {
      ...stale('dsh-tools'),
      ...stale('schemastery'),
      'cordis.patch.yml': [
        { insert: [{ id: 'messy', name: 'messy' }] },
        { id: 'gone', config: {} },
      ],
      'client.js': `window.__ModuleLoader__.load({ id: 'messy', factory: (e) => {
        e('react'); e('@deepseek-ai/dsh-client-connection/client'); e('left-pad') } })`,
    },
  })
  const { code, report } = await ask(['compat', dir], { env: { MY_TOKEN: 'secret' } })
  expect(report.findings.map((one) => `${one.level} ${one.code}: ${one.message}`)).toEqual(
    [
      /^failed package-missing: .*dsh-gone/,
      /^warning second-copy: @deepseek-ai\/dsh-tools/,
      /^failed incompatible-version: .*">=0.3"/,
      /^untested patch-skipped: .*"gone" not found/,
      /^failed browser-module-missing: .*requires left-pad/,
      /^failed reload-failed: [^]*\/messy/,
      /^failed nested-failed: .*no lid/,
      /^warning left-behind: .*webServer\.register\("\/messy"\)/,
      /^warning left-behind: .*an interval, from index\.js/,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
  expect(code).toBe(1)
})
