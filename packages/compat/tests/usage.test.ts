import { join } from 'node:path'
import { hostEnv, scratchDir } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { runMain } from '../../cli/tests/in-process.ts'
import { fixture, writeFiles } from './plugin-files.ts'

const at = { cwd: scratchDir(), env: hostEnv(scratchDir()) }
const compat = (...args) => runMain(['compat', ...args], at)

describe('there is no answer', () => {
  const unbuilt = {
    'apps/cli/package.json': {
      name: '@deepseek-ai/dsh',
      version: '0.2.0',
      bin: { dsh: 'lib/bin.js' },
    },
  }
  test.each([
    ['no plugin', [], /Name a plugin's folder/],
    ['a folder with no package', [scratchDir()], /no package\.json/],
    ['a folder with no DSH', [fixture('sound')], /There is no DSH/],
    [
      'an unbuilt checkout',
      ['--alone', '--engine', writeFiles(scratchDir(), unbuilt)],
      /run build/,
    ],
    ['a script that is not there', [fixture('sound'), '--script', 'gone.js'], /no script at/],
    ['a script with no plugin', ['--alone', '--script', 'gone.js'], /cannot be used with/],
    ['a file that is no baseline', ['--compare', join(fixture('sound'), 'package.json')], /format/],
  ])('for %s', async (_what, args, message) => {
    const { code, stdout } = await compat('--engine', scratchDir(), ...args, '--json')
    expect([code, JSON.parse(stdout).error.message]).toEqual([2, expect.stringMatching(message)])
  })
})

test('--help gives the exit codes', async () => {
  const { code, stdout } = await compat('--help')
  expect(code).toBe(0)
  expect(stdout).toMatch(/0 +It passed[^]*1 +The plugin failed[^]*2 +No answer[^]*3 +It booted/)
})

test('the doctor exits 2 for a profile that does not exist', async () => {
  const { code, stdout } = await runMain(['doctor', '--json'], at)
  expect([code, JSON.parse(stdout).error.code]).toEqual([2, 'profile-not-found'])
})
