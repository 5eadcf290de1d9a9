import { existsSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { branches, commit, git, newRepo, sh, show } from './repo.ts'
import { ask, longTest, newFlag, project, startCheckouts, work, write } from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startCheckouts()
})

const isGone = (run) => !existsSync(join(errand.host.home, 'errand/tasks', run.id, 'checkout'))

longTest(
  'two runs on one repository do not meet, and neither moves a branch that exists',
  async () => {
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
  },
)

longTest('a run that changes nothing leaves no branch', async () => {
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

longTest('a rerun works where the first run did, unless another is working there', async () => {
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

longTest('files, folders and links may take the place of each other', async () => {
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

longTest(
  "it works from a linked worktree of a shallow clone, and from a remote's branch",
  async () => {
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
  },
)

test('a setup that fails ends the run before any step', async () => {
  const workflow = { checkout: { setup: 'exit 7' }, steps: { a: work('a') } }
  const run = await errand.run(workflow, { cwd: newRepo() })
  expect(run.error).toMatchObject({ code: 'setup-failed', message: expect.stringContaining('7') })
  expect([errand.log(run.id), isGone(run)]).toEqual([[], true])
})

longTest(
  'a setup that failed is taken up with the mended file, from the base that it names',
  async () => {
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
  },
)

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

longTest("the files are saved even when a step has deleted the clone's .git", async () => {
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
