import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { ask, newFlag, project, startWorkflowsOnDsh, work, write } from './workflow-host.ts'
import { branches, commit, git, newRepo, OFFLINE_NPM, sh, show } from './repo.ts'

/** Goes in front of the real git. Armed with a subcommand, it kills the host once that has run. */
const trap = scratchDir()
const realGit = execFileSync('sh', ['-c', 'command -v git']).toString().trim()
const TRAP = `#!/bin/sh
'${realGit}' "$@"; status=$?
for word in "$@"; do
  armed="${trap}/armed-\${word%% *}"
  if [ -f "$armed" ]; then rm "$armed"; kill -KILL $PPID; fi
done
exit $status
`

let errand
beforeAll(async () => {
  chmodSync(join(write(trap, { git: TRAP }), 'git'), 0o755)
  errand = await startWorkflowsOnDsh({
    packages: ['executor-shell'],
    home: scratchDir({ outsideTemp: true }),
    env: {
      ...OFFLINE_NPM,
      npm_config_cache: scratchDir({ outsideTemp: true }),
      PATH: `${trap}${delimiter}${process.env.PATH}`,
    },
  })
})

const isGone = (run) => !existsSync(join(errand.host.home, 'errand/tasks', run.id, 'checkout'))

test("commits and uncommitted work end on a branch, and the user's own tree is untouched", async () => {
  const cwd = newRepo({ 'old.txt': '' })
  write(cwd, { 'a.txt': 'my own edit\n' })
  const edit = sh(
    'cat built a.txt && echo two >> a.txt && git commit -qam Second && rm old.txt && echo 新 > "新 文件.txt"',
  )
  const run = await errand.run(
    { checkout: { setup: 'echo ready > built' }, steps: { edit } },
    { cwd, brief: 'Add a line', attachments: [{ path: 'a.txt' }] },
  )
  expect(run.output.stdout).toBe('ready\none\n')
  expect(run.refs.branch).toBe(`errand/main-${run.id.slice(-8)}`)
  expect(git(cwd, 'log', '--format=%an: %s', run.refs.branch).split('\n')).toEqual([
    'Tester: Add a line',
    'Tester: Second',
    'Tester: Begin',
  ])
  expect(git(cwd, 'ls-tree', '-rz', '--name-only', run.refs.branch)).toBe(
    '.gitignore\0a.txt\0新 文件.txt\0',
  )
  expect([git(cwd, 'status', '--porcelain'), isGone(run)]).toEqual([' M a.txt', true])
  git(cwd, 'fsck', '--no-dangling')
})

test('two runs on one repository do not meet, and neither moves a branch that exists', async () => {
  const cwd = newRepo({ 'app/b.txt': 'base\n' })
  git(cwd, 'tag', 'v1')
  git(cwd, 'branch', 'taken')
  commit(cwd, { 'app/b.txt': 'later\n' })
  const workflow = {
    inputs: { from: {} },
    checkout: { base: '${{ inputs.from }}', branch: 'taken' },
    steps: {
      edit: { shell: { run: 'cat >> b.txt', stdin: '${{ brief }}' }, next: 'ok' },
      ok: ask('Done?'),
    },
  }
  const ids = []
  for (const [brief, from] of [
    ['x', 'v1'],
    ['y', 'main'],
  ]) {
    ids.push(await errand.start(workflow, { cwd: join(cwd, 'app'), brief, inputs: { from } }))
    await errand.questions(ids.at(-1))
  }
  for (const id of ids) await errand.answer(id, 'yes')
  const runs = await Promise.all(ids.map(errand.settled))
  expect(runs.map((run) => show(cwd, run, 'app/b.txt'))).toEqual(['base\nx', 'later\ny'])
  expect(git(cwd, 'rev-parse', 'taken')).toBe(git(cwd, 'rev-parse', 'v1'))
})

test('a run that changes nothing leaves no branch', async () => {
  const cwd = newRepo()
  const run = await errand.run({ checkout: true, steps: { a: work('a') } }, { cwd })
  expect([run.state, branches(cwd), isGone(run)]).toEqual(['completed', ['main'], true])
})

test("a failed run's changes are kept, and its resume goes on from them on the same branch", async () => {
  const [cwd, mended] = [newRepo(), newFlag()]
  const steps = {
    first: sh('echo two >> a.txt', { next: 'check' }),
    check: work('check', { needs: mended }, { next: 'last' }),
    last: sh('echo three >> a.txt'),
  }
  const failed = await errand.run({ checkout: true, steps }, { cwd })
  expect([failed.state, show(cwd, failed, 'a.txt'), isGone(failed)]).toEqual([
    'failed',
    'one\ntwo',
    true,
  ])
  git(cwd, 'switch', '-q', failed.refs.branch)
  commit(cwd, { 'a.txt': 'one\ntwo\nby hand\n' })
  git(cwd, 'switch', '-q', 'main')
  errand.set(mended)
  const resumed = await errand.settled((await errand.call('runs.resume', { id: failed.id })).run.id)
  expect(show(cwd, resumed, 'a.txt')).toBe('one\ntwo\nby hand\nthree')
  expect(branches(cwd)).toEqual([failed.refs.branch, 'main'])
})

test('a rerun works where the first run did, unless another is working there', async () => {
  const steps = { where: sh('pwd', { next: 'ok' }), ok: ask('Go?') }
  const id = await errand.start({ checkout: true, steps }, { cwd: newRepo() })
  const placeOf = async (run) => {
    await errand.answer(run, 'yes')
    await errand.settled(run)
    return (await errand.visits(run))[0].output.stdout
  }
  const first = await placeOf(id)
  const rerun = async () =>
    (await errand.call('runs.rerun', { id, mode: 'from', step: 'where' })).run.id
  const [second, third] = [await rerun(), await rerun()]
  expect(await placeOf(second)).toBe(first)
  expect(await placeOf(third)).toContain(third)
  expect([id, third].map((run) => isGone({ id: run }))).toEqual([true, true])
})

test("a canceled run's changes are kept, with those of its finally step", async () => {
  const cwd = newRepo()
  const steps = {
    edit: work('edit', { write: { 'a.txt': 'edited\n' }, hold: newFlag() }),
    clean: sh('echo cleaned >> a.txt'),
  }
  const id = await errand.start({ checkout: true, finally: 'clean', steps }, { cwd })
  await errand.reached(id, 'edit')
  await errand.tasks('cancel', id)
  const run = await errand.settled(id)
  expect([run.state, show(cwd, run, 'a.txt'), isGone(run)]).toEqual([
    'canceled',
    'edited\ncleaned',
    true,
  ])
})

test('files, folders and links may take the place of each other', async () => {
  const cwd = newRepo({ 'dir/x': '', 'linked/y': '', file: '' })
  const swap = sh(
    'rm -r dir linked file && touch dir && ln -s dir linked && mkdir file && touch file/z',
  )
  const run = await errand.run(
    { checkout: true, steps: { swap } },
    { cwd, brief: 'Odd\u0000 title' },
  )
  expect(git(cwd, 'ls-tree', '-r', '--name-only', run.refs.branch).split('\n')).toEqual([
    '.gitignore',
    'a.txt',
    'dir',
    'file/z',
    'linked',
  ])
})

test("it works from a linked worktree of a shallow clone, and from a remote's branch", async () => {
  const [origin, shallow] = [newRepo(), scratchDir({ outsideTemp: true })]
  commit(origin, { 'a.txt': 'tip\n' })
  git(origin, 'switch', '-qc', 'topic')
  commit(origin, { 'a.txt': 'topic\n' })
  git(
    shallow,
    'clone',
    '-q',
    '--depth=1',
    '--no-single-branch',
    '-b',
    'main',
    pathToFileURL(origin).href,
    'repo',
  )
  git(join(shallow, 'repo'), 'worktree', 'add', '-q', '--detach', '../linked')
  const cwd = join(shallow, 'linked')
  const run = await errand.run(
    { checkout: { base: 'origin/topic' }, steps: { a: sh('echo two >> a.txt') } },
    { cwd },
  )
  expect([run.error, show(cwd, run, 'a.txt')]).toEqual([null, 'topic\ntwo'])
})

test('a setup can install with npm, whose own cache is outside the sandbox', async () => {
  const cwd = newRepo()
  const dep = write(scratchDir(), { 'package/package.json': { name: 'dep', version: '1.0.0' } })
  execFileSync('tar', ['czf', join(cwd, 'dep.tgz'), '-C', dep, 'package'])
  commit(cwd, {
    'package.json': { dependencies: { dep: 'file:dep.tgz' } },
    '.gitignore': 'node_modules\npackage-lock.json',
  })
  const steps = { a: sh('ls node_modules') }
  const run = await errand.run({ checkout: { setup: 'npm install' }, steps }, { cwd })
  expect([run.output?.stdout, branches(cwd)]).toEqual(['dep\n', ['main']])
})

test('a setup can have the settings of a shell step', async () => {
  const store = scratchDir({ outsideTemp: true })
  const setup = { run: 'touch "$STORE/a"', env: { STORE: store }, sandbox: 'danger-full-access' }
  await errand.run({ checkout: { setup }, steps: { a: work('a') } }, { cwd: newRepo() })
  expect(readdirSync(store)).toEqual(['a'])
})

test('a setup that fails ends the run before any step', async () => {
  const workflow = { checkout: { setup: 'exit 7' }, steps: { a: work('a') } }
  const run = await errand.run(workflow, { cwd: newRepo() })
  expect(run.error).toMatchObject({ code: 'setup-failed', message: expect.stringContaining('7') })
  expect([errand.log(run.id), isGone(run)]).toEqual([[], true])
})

test('a setup that failed is taken up with the mended file, from the base that it names', async () => {
  const cwd = newRepo()
  git(cwd, 'tag', 'before')
  const base = commit(cwd, { 'needed.txt': '' })
  const from = (ref) => ({
    checkout: { base: ref, setup: 'test -f needed.txt' },
    steps: { a: work('a') },
  })
  const { id, error } = await errand.run(from('before'), { cwd })
  expect(error.code).toBe('setup-failed')
  project({ main: from('main') }, cwd)
  const { run } = await errand.call('runs.resume', { id, edited: true })
  expect(await errand.settled(run.id)).toMatchObject({ state: 'completed' })
  expect(await errand.call('runs.get', { id: run.id })).toMatchObject({ base })
})

test('a directory with no repository, an unknown base and a bad branch refuse the start', async () => {
  for (const [cwd, checkout, code] of [
    [scratchDir(), true, 'not-a-repository'],
    [newRepo(), { base: '--all' }, 'ref-not-found'],
    [newRepo(), { branch: 'two..dots' }, 'invalid-branch'],
  ]) {
    await expect(
      errand.start({ checkout, steps: { a: work('a') } }, { cwd }),
    ).rejects.toMatchObject({ code })
  }
})

test('no hook, filter or monitor that a step sets up in the clone runs outside the sandbox', async () => {
  const [cwd, outside] = [newRepo(), scratchDir({ outsideTemp: true })]
  const configure = `
    printf '#!/bin/sh\\ntouch "%s/ran"\\ncat\\n' "$OUTSIDE" > built && chmod +x built
    tool=$PWD/built
    setUp() {
      echo '* filter=mine' > .gitattributes
      for key in core.fsmonitor filter.mine.clean; do git config $key "$tool"; done
      mkdir -p .git/hooks
      for hook in pre-commit post-index-change reference-transaction; do cp "$tool" .git/hooks/$hook; done
    }
    for nested in committed untracked; do
      git init -q $nested && echo kept > $nested/file && git -C $nested add . &&
        git -C $nested -c user.name=a -c user.email=a@example.test commit -qm Nested
    done
    git add committed && git commit -qm Link
    (cd committed && setUp && echo edited > file); (cd untracked && setUp); setUp
    echo two >> a.txt`
  const steps = { configure: { shell: { run: configure, env: { OUTSIDE: outside } } } }
  const run = await errand.run({ checkout: true, steps }, { cwd })
  expect([run.state, readdirSync(outside)]).toEqual(['completed', []])
  const files = ['a.txt', 'untracked/file', 'committed/file'].map((file) => show(cwd, run, file))
  expect(files).toEqual(['one\ntwo', 'kept', 'edited'])
})

test("the files are saved even when a step has deleted the clone's .git", async () => {
  const cwd = newRepo()
  const run = await errand.run(
    { checkout: true, steps: { a: sh('rm -rf .git; echo two >> a.txt') } },
    { cwd },
  )
  expect(show(cwd, run, 'a.txt')).toBe('one\ntwo')
})

test('changes that cannot be saved are left where the error says', async () => {
  const cwd = newRepo()
  const steps = { edit: sh('echo two >> a.txt', { next: 'ok' }), ok: ask('Done?') }
  const id = await errand.start({ checkout: true, steps }, { cwd })
  await errand.questions(id)
  renameSync(join(cwd, '.git'), join(cwd, 'moved'))
  await errand.answer(id, 'yes')
  const { error } = await errand.settled(id)
  const [, dir] = /still in (.*?)\. /u.exec(error.message)
  expect([error.code, readFileSync(join(dir, 'a.txt'), 'utf8')]).toEqual([
    'changes-not-saved',
    'one\ntwo\n',
  ])
})

const LONG = process.env.ERRAND_LONG === '1'
/** `Errand` begins the reflog's message, in the command that writes the branch. */
const crashPoints = LONG ? ['checkout', 'pack-objects', 'index-pack', 'Errand'] : ['Errand']

test.each(crashPoints)(
  'a crash right after the git command with %s loses and doubles nothing',
  async (point) => {
    const cwd = newRepo()
    const id = await errand.start(
      { checkout: true, steps: { a: sh('echo two >> a.txt') } },
      { cwd, paused: true },
    )
    write(trap, { [`armed-${point}`]: '' })
    await Promise.allSettled([errand.call('runs.resume', { id }), errand.host.exited])
    await errand.host.restart()
    const run = await errand.settled(id)
    expect([run.state, show(cwd, run, 'a.txt'), isGone(run)]).toEqual([
      'completed',
      'one\ntwo',
      true,
    ])
    expect(branches(cwd)).toEqual([run.refs.branch, 'main'])
  },
)

const diffOf = (id) => errand.call('runs.diff', { id })

test("a run's diff is the same while it waits and after it has ended, and runs none of a step's programs", async () => {
  const cwd = newRepo({ 'old.txt': 'old\n' })
  const marker = join(scratchDir(), 'ran')
  const edit = sh(
    `echo two >> a.txt && rm old.txt && echo 新 > '新 *.txt' && echo x > built && echo '* filter=f' > .gitattributes && git config filter.f.clean 'touch ${marker}; cat'`,
    { next: 'ok' },
  )
  const id = await errand.start({ checkout: true, steps: { edit, ok: ask('Done?') } }, { cwd })
  await errand.questions(id)
  expect((await errand.call('runs.steps', { id })).steps).toMatchObject([
    { id: 'edit', state: 'completed', task: null },
    { id: 'ok', state: 'input-required', task: expect.any(String) },
  ])
  const waiting = await diffOf(id)
  expect(waiting).toMatchObject({ of: 'run', truncated: false })
  for (const line of ['+two', '-old', '+++ b/新 *.txt']) expect(waiting.patch).toContain(line)
  expect(waiting.patch).not.toContain('built')

  await errand.answer(id, 'yes')
  await errand.settled(id)
  expect(await diffOf(id)).toEqual(waiting)
  expect(existsSync(marker)).toBe(false)
})

test("without a checkout, the diff is what is uncommitted in the run's directory", async () => {
  const repo = newRepo({ 'app/b.txt': 'base\n' })
  write(repo, { 'a.txt': 'elsewhere\n' })
  const steps = { edit: sh('echo more >> b.txt && echo new > c.txt') }
  const run = await errand.run({ steps }, { cwd: join(repo, 'app') })
  const { of, patch } = await diffOf(run.id)
  expect([of, patch.match(/^\+.*/gmu)]).toEqual([
    'directory',
    ['+++ b/app/b.txt', '+more', '+++ b/app/c.txt', '+new'],
  ])
  expect(git(repo, 'status', '--porcelain')).toContain('?? app/c.txt')
})

test('a diff applies, with changes above the folder, binary files and files that are not UTF-8', async () => {
  const gbk = Buffer.from([0xc4, 0xe3, 0xba, 0xc3, 0x0a])
  const repo = newRepo({
    'app/gbk.txt': gbk,
    'app/dos.txt': 'a\r\n',
    '.gitattributes': '*.txt diff',
  })
  const run = String.raw`echo up >> ../a.txt; printf '\312\300\n' >> gbk.txt; printf 'b\r\n' >> dos.txt
    printf '\0\1\377' > image; echo odd > "$(printf 'caf\351')"; head -c 3000 /dev/urandom > large`
  const steps = {
    edit: { shell: { run, sandbox: 'danger-full-access' }, next: 'ok' },
    ok: ask('Done?'),
  }
  const id = await errand.start({ checkout: true, steps }, { cwd: join(repo, 'app') })
  await errand.questions(id)
  const { patch } = await diffOf(id)
  const short = await errand.call('runs.diff', { id, maxBytes: 2000 })
  expect([short.truncated, short.patch.includes('large'), short.patch.includes('+up')]).toEqual([
    true,
    false,
    true,
  ])
  execFileSync('git', ['apply', '--check'], { cwd: repo, input: short.patch })

  await errand.answer(id, 'yes')
  const { refs } = await errand.settled(id)
  execFileSync('git', ['apply', '--index'], { cwd: repo, input: patch, stdio: 'pipe' })
  expect(git(repo, 'write-tree')).toBe(git(repo, 'rev-parse', `${refs.branch}^{tree}`))
})
