/** Random git commands in a step, and a host that is killed at random moments. */
import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { campaignSize } from '../../../e2e/size.ts'
import { commit, git, keptIn, newRepo } from './repo.ts'
import { startWorkflowsOnDsh, write } from './workflow-host.ts'

const SEEDS = Array.from({ length: campaignSize({ quick: 3, full: 40 }) }, (_, index) => index + 1)

const SCRIPT = readFileSync(new URL('fixtures/git-at-random.sh', import.meta.url), 'utf8')
const COMMANDS = Array.from(SCRIPT.matchAll(/^do_(\w+)/gmu), ([, name]) => name)

/**
 * Goes in front of the real git, and counts the commands of Errand and of the step alike. At the one
 * that is named in `kill`, the host dies, and that command goes on without it.
 */
const trap = scratchDir({ outsideTemp: true })
const realGit = execFileSync('sh', ['-c', 'command -v git']).toString().trim()
const TRAP = `#!/bin/sh
if [ -w '${trap}/count' ] && { echo >> '${trap}/count'; } 2> /dev/null; then
  read -r at host < '${trap}/kill'
  [ "$(wc -l < '${trap}/count')" -ge "$at" ] && rm '${trap}/count' && kill -KILL "$host"
fi
exec '${realGit}' "$@"
`

let errand
beforeAll(async () => {
  chmodSync(join(write(trap, { git: TRAP }), 'git'), 0o755)
  const env = { PATH: `${trap}${delimiter}${process.env.PATH}` }
  errand = await startWorkflowsOnDsh({
    packages: ['executor-shell'],
    home: scratchDir({ outsideTemp: true }),
    env,
  })
})

function generator(seed) {
  let drawn = 0
  return (below) =>
    Number.parseInt(hash('sha256', `${seed} ${(drawn += 1)}`).slice(0, 8), 16) % below
}

/** Follows the run to its end, killing the host after each of these numbers of git commands. */
async function settleThrough(id, kills) {
  for (const at of kills) {
    write(trap, { kill: `${at} ${errand.host.pid}\n`, count: '' })
    const settling = errand.tasks('setPaused', id, false).then(() => errand.settled(id))
    await settling.catch(() => {})
    const wasKilled = !existsSync(join(trap, 'count'))
    rmSync(join(trap, 'count'), { force: true })
    if (!wasKilled) return settling
    await errand.host.exited
    await errand.host.restart()
  }
  await errand.tasks('setPaused', id, false)
  return errand.settled(id)
}

const linesIn = (file) => readFileSync(file, 'utf8').split('\n').filter(Boolean)

test.each(SEEDS)(
  'every commit and file is in the repository, or in a clone that the error names: seed %i',
  async (seed) => {
    const random = generator(seed)
    const [cwd, record] = [newRepo(), scratchDir({ outsideTemp: true })]
    git(cwd, 'lfs', 'install', '--local', '--skip-repo')
    git(cwd, '-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', newRepo(), 'lib')
    commit(cwd, { '.gitattributes': '*.bin filter=lfs -text\n' })
    const own = git(cwd, 'for-each-ref')
    const commands = Array.from({ length: 14 }, () => COMMANDS[random(COMMANDS.length)])
    const env = { COMMANDS: commands.join(' '), RECORD: record }
    const fails = random(3) === 0
    // Outside the sandbox, to keep its record and to be counted.
    const shell = { run: `${SCRIPT}\nexit ${Number(fails)}`, env, sandbox: 'danger-full-access' }
    const id = await errand.start(
      { checkout: true, steps: { a: { shell, retry: { attempts: 1 } } } },
      { cwd, paused: true },
    )
    const run = await settleThrough(
      id,
      Array.from({ length: 3 }, () => 1 + random(130)),
    )

    const commits = [...new Set(linesIn(join(record, 'commits')))]
    const files = linesIn(join(record, 'files')).map((line) => line.split(' '))
    const story = `${env.COMMANDS}: ${run.error?.message}`
    expect(git(cwd, 'for-each-ref').split('\n'), story).toEqual(expect.arrayContaining([own]))
    if (run.error?.code === 'changes-not-saved') {
      // Nothing else here is beyond saving.
      expect(run.error.message, story).toContain('submodule')
      const clone = keptIn(run)
      expect(
        files.filter(([, , path]) => !existsSync(join(clone, path))),
        story,
      ).toEqual([])
      const places = [
        '.',
        ...commands.flatMap((name, at) => (name === 'nested' ? `nested${at + 1}` : [])),
      ]
      const list = ['cat-file', '--batch-all-objects', '--batch-check']
      const held = places
        .map((dir) => (existsSync(join(clone, dir)) ? git(join(clone, dir), ...list) : ''))
        .join('\n')
      expect(
        commits.filter((made) => !held.includes(made)),
        story,
      ).toEqual([])
      return
    }
    expect(run.error?.code, story).toBe(fails ? 'command-failed' : undefined)
    const named = ['main', run.refs.branch ?? [], run.refs.savedRefs?.split('\n') ?? []].flat()
    const saved = git(cwd, 'rev-list', '--objects', ...named, '--')
    const isSaved = ([kind, sum]) =>
      kind === 'blob'
        ? saved.includes(sum)
        : existsSync(join(cwd, '.git/lfs/objects', sum.slice(0, 2), sum.slice(2, 4), sum))
    expect(
      commits.filter((made) => !saved.includes(made)),
      story,
    ).toEqual([])
    expect(
      files.filter((file) => !isSaved(file)),
      story,
    ).toEqual([])
    expect(existsSync(join(errand.host.home, 'errand/tasks', id, 'checkout/work'))).toBe(false)
    git(cwd, 'fsck', '--strict')
  },
)
