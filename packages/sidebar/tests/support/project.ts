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

function git(cwd, ...commands) {
  for (const command of commands) execFileSync('git', command.split(' '), { cwd, stdio: 'ignore' })
}

/** An empty git repository. */
export function newProject() {
  const cwd = scratchDir()
  git(
    cwd,
    'init',
    'config user.name a',
    'config user.email a@b.test',
    'config commit.gpgsign false',
  )
  return cwd
}

export function commit(cwd, workflows, files = {}) {
  for (const [id, workflow] of Object.entries(workflows)) writeWorkflow(cwd, id, workflow)
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  git(cwd, 'add .', 'commit -m a')
}
