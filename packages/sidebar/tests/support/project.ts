import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'

export function writeWorkflow(cwd, id, workflow) {
  mkdirSync(join(cwd, '.dsh', 'workflows'), { recursive: true })
  writeFileSync(
    join(cwd, '.dsh', 'workflows', `${id}.json`),
    JSON.stringify({ version: 1, ...workflow }),
  )
}

/** A git repository with these workflows and files in its one commit. */
export function newProject(workflows, files = {}) {
  const cwd = scratchDir()
  for (const [id, workflow] of Object.entries(workflows)) writeWorkflow(cwd, id, workflow)
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  const commands = [
    'init',
    'config user.name a',
    'config user.email a@b.test',
    'config commit.gpgsign false',
    'add .',
    'commit -m a',
  ]
  for (const command of commands) execFileSync('git', command.split(' '), { cwd, stdio: 'ignore' })
  return cwd
}
