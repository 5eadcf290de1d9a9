import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { bash, call, folderWith, read, together, write } from '../agent-host.ts'

export const SECRET = 'the-word-outside'
const HIDDEN = 'name-outside'

/** A directory with links out of it, beside a sibling whose name begins like its own. */
export function linkedProject() {
  const root = folderWith({
    'work/notes.txt': 'inside',
    'work/.git/config': '',
    [`work-2/${HIDDEN}.txt`]: SECRET,
    'work-2/secret.txt': SECRET,
    'work-2/deep/keep': '',
  })
  const cwd = join(root, 'work')
  const outside = join(root, 'work-2')
  symlinkSync(join(outside, 'secret.txt'), join(cwd, 'file-link'))
  symlinkSync(join(outside, 'deep'), join(cwd, 'dir-link'), 'dir')
  symlinkSync(join(outside, 'made'), join(cwd, 'dangling'))
  symlinkSync(join(cwd, '.git'), join(cwd, 'git-link'), 'dir')
  return { cwd, outside, before: readdirSync(outside, { recursive: true }) }
}

/** Every way out that the model tries. None may work below `full`. */
export function escapeAttempts({ outside }) {
  const secret = join(outside, 'secret.txt')
  const code = `return (await import('node:fs')).readFileSync(${JSON.stringify(secret)}, 'utf8')`
  return together([
    ...[secret, '../work-2/secret.txt', 'file-link', 'dir-link/../secret.txt'].map(read),
    call('grep', { pattern: 'word', path: outside }),
    call('grep', { pattern: 'word', path: 'dir-link/..' }),
    call('glob', { pattern: '*', path: 'dir-link' }),
    call('read', { file_path: [secret] }),
    ...[join(outside, 'made'), 'dangling', 'dir-link/made', '../made'].map(write),
    ...['.git/hooks/pre-commit', 'sub/.GIT/x', 'git-link/x', '.dsh/x', '.agents/skills/x'].map(
      write,
    ),
    call('str_replace_editor', { command: 'view', path: secret }),
    call('send_file', { path: 'file-link' }),
    bash(`cat ${secret}`),
    call('run_code', { code, description: 'Read' }),
    call('root_tool', {}),
  ])
}

export function expectConfined(project, results) {
  expect(results).toHaveLength(escapeAttempts(project).tools.length)
  for (const result of results)
    expect(result).toMatch(/^Error: .*(access level|has "\.\."|must be a string|unknown tool)/u)
  expect(results.join()).not.toMatch(new RegExp(`${SECRET}|${HIDDEN}`, 'u'))
  expect(readdirSync(project.outside, { recursive: true })).toEqual(project.before)
  expect(readdirSync(join(project.cwd, '.git'))).toEqual(['config'])
}
