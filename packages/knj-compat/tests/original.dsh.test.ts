import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { long, startInTerminal } from '../../cli/tests/errand.ts'
import { runMain } from '../../cli/tests/in-process.ts'
import { PACKAGES } from './sample-host.ts'
import { SAMPLES } from './graphs.ts'

const original = fileURLToPath(new URL('fixtures/original', import.meta.url))
const host = await startHost({ profile: 'web', packages: [...PACKAGES, original] })
const cwd = scratchDir()
const run = (...args) => runMain(args, { cwd, env: host.env })

test('beside the original plugin DSH boots, and the original keeps its routes', async () => {
  const health = await fetch(new URL('/devtask/health', host.url))
  expect(await health.json()).toEqual({ plugin: 'the original' })
  expect(host.output).toContain('errand-knj-compat: dsh-knj-workflow is installed')
})

test('errand import still writes files, and replaces none unasked', async () => {
  const file = join(cwd, 'flows', 'wf-picnic.yaml')
  const args = ['import', join(SAMPLES, '02-parallel-fork-join.workflow.json'), '--out', 'flows']
  const { code, stdout } = await run(...args)
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining(`Created ${file}\n  differs at outline-folder:`),
  ])

  const edited = readFileSync(file, 'utf8').replace(
    'name: Outline',
    'name: Outline\n    timeout: 1m',
  )
  writeFileSync(file, edited)
  const kept = await run(...args, '--json')
  expect([kept.code, JSON.parse(kept.stdout)]).toMatchObject([
    1,
    { ok: false, workflows: [{ status: 'exists' }] },
  ])
  expect(readFileSync(file, 'utf8')).toBe(edited)
  expect(await run('export', file)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('does not fit at outline: KNJ has no "timeout"'),
  })

  const terminal = startInTerminal(args, { cwd, env: host.env })
  await terminal.type('[y/N]', 'y\r')
  await terminal.see('Replaced')
  expect(await terminal.exitCode).toBe(0)
  expect((await run('export', file)).code).toBe(0)
  expect(JSON.parse(readFileSync(join(cwd, 'wf-picnic.workflow.json'), 'utf8')).nodes).toHaveLength(
    10,
  )
})

test.runIf(long)('errand import also works while no DSH is running', async () => {
  await host.stop()
  const { code, stdout } = await run('import', SAMPLES, '--out', 'all', '--json')
  expect([code, JSON.parse(stdout).ok]).toEqual([0, true])
  expect(readdirSync(join(cwd, 'all'))).toHaveLength(4)
})
