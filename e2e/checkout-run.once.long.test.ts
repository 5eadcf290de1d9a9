/** A run in a checkout, from the terminal: what it shows, and a backup of it in another home. */
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { write } from '../packages/workflow/tests/workflow-host.ts'
import { git, newRepo } from '../packages/workflow/tests/repo.ts'
import { npm } from './support/command.ts'

test('a waiting run shows its checkout and its patch, and goes on from a backup at another path', async () => {
  const [cwd, homes] = [newRepo(), scratchDir({ outsideTemp: true })]
  const errand = (home, ...args) => {
    const command = npm('errand', [...args, '--home', join(homes, home)], { cwd })
    onTestFinished(() => command.signalGroup('SIGKILL'))
    return command.ended
  }
  const edit = String.raw`git switch -qc feat; git commit -q --allow-empty -m Feature; git switch -q -
    printf 'two\r\n\033[1m\n' >> a.txt; echo odd > "$(printf 'caf\351')"`
  const steps = { edit: { shell: { run: edit }, next: 'ok' }, ok: { human: { question: 'Done?' } } }
  const file = join(
    write(homes, { 'fix.yaml': { checkout: { branch: 'fix/11' }, steps } }),
    'fix.yaml',
  )
  const { id } = JSON.parse((await errand('first', 'run', file, '--json')).stdout)

  const shown = (await errand('first', 'tasks', 'show', id)).stdout
  const [, clone] = /^Checkout +(.*)\nBranch +fix\/11$/mu.exec(shown)
  const diff = await errand('first', 'tasks', 'diff', id)
  expect(diff.code, diff.stderr).toBe(0)
  execFileSync('git', ['apply', '--index'], { cwd, input: diff.stdout, stdio: 'pipe' })
  expect(readFileSync(join(cwd, 'a.txt'))).toEqual(readFileSync(join(clone, 'a.txt')))

  await errand('first', 'store', 'backup', join(homes, 'second/errand'))
  const { stdout, stderr } = await errand('second', 'tasks', 'answer', id, 'yes', '--json')
  expect(JSON.parse(stdout), stderr).toMatchObject({
    state: 'completed',
    branch: 'fix/11',
    refs: [`refs/errand/${id}/heads/feat`],
  })
  expect([git(cwd, 'rev-parse', 'fix/11^{tree}'), existsSync(clone)]).toEqual([
    git(cwd, 'write-tree'),
    true,
  ])
})
