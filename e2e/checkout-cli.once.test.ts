import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { scratchDir, script } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { stringify } from 'yaml'
import { root } from '../scripts/workspace.ts'
import { npm } from './support/command.ts'

const cwd = scratchDir()

function errand(...args) {
  const command = npm('errand', [...args, '--home', 'home', '--json'], { cwd })
  onTestFinished(() => command.signalGroup('SIGKILL'))
  return command
}

test('prepares a new home, takes paths from where it was typed, and prints only JSON', async () => {
  const steps = {
    ask: { agent: { prompt: script('An answer.') }, next: 'save' },
    save: { shell: { run: 'cat > answer.txt', stdin: '${{ steps.ask.output }}' } },
  }
  writeFileSync(join(cwd, 'save.yml'), stringify({ version: 1, steps }))
  const { code, stdout, stderr } = await errand('run', 'save.yml').ended
  expect(code, stderr).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject({ state: 'completed' })
  expect(stderr).not.toContain('building')
  expect(readFileSync(join(cwd, 'answer.txt'), 'utf8')).toMatch(/^An answer\.\n\n.*scripted model/)
  expect(existsSync(join(cwd, 'home', 'workflows', 'draft.yaml'))).toBe(true)
})

test("a step gets neither npm's settings for the script nor the checkout's tools first", async () => {
  const steps = { show: { shell: { run: 'env' } } }
  const output = '${{ steps.show.output.stdout }}'
  writeFileSync(join(cwd, 'env.yml'), stringify({ version: 1, steps, output }))
  const variables = JSON.parse((await errand('run', 'env.yml').ended).stdout).output
  expect(variables).not.toMatch(/^npm_(package_|config_(loglevel|prefix))/m)
  const folders = /^PATH=(.*)/m.exec(variables)[1].split(delimiter)
  expect(folders[0]).not.toContain(root)
})

test('one Ctrl-C cancels the run, however many processes pass it on', async () => {
  const steps = { wait: { shell: { run: 'touch started; sleep 600' } } }
  writeFileSync(join(cwd, 'wait.yml'), stringify({ version: 1, steps }))
  const command = errand('run', 'wait.yml')
  await expect.poll(() => existsSync(join(cwd, 'started'))).toBe(true)
  command.signalGroup('SIGINT')
  const { stdout, stderr } = await command.ended
  expect(stdout, stderr).toContain('canceled')
})

test("passes on the CLI's exit code", async () => {
  const { code, stderr } = await errand('run', 'absent.yml').ended
  expect(stderr).toContain('absent.yml')
  expect(code).toBe(2)
})
