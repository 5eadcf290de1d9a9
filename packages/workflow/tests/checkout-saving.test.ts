/** Nothing is deleted until all that was made is known to be in the user's repository. */
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { branches, commit, filesOf, git, keptIn, newRepo, sh, show, subjects } from './repo.ts'
import {
  ask,
  fewCases,
  longTest,
  newFlag,
  project,
  startCheckouts,
  work,
  write,
} from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startCheckouts()
})

/** `c NAME` commits a new file. */
const script = (run, more) =>
  sh(`set -e; c() { echo "$1" > "$1"; git add "$1"; git commit -qm "$1"; }\n${run}`, more)
const run = (cwd, commands) =>
  errand.run({ checkout: true, steps: { a: script(commands) } }, { cwd })
const savedAs = ({ id, refs }) => refs.savedRefs.replaceAll(`refs/errand/${id}/`, '').split('\n')

test('a commit on another branch is saved and named, and the run does not say that nothing changed', async () => {
  const cwd = newRepo()
  const ended = await run(cwd, 'git switch -qc feat; c feature; git switch -q -')
  const ref = `refs/errand/${ended.id}/heads/feat`
  expect([ended.state, branches(cwd)]).toEqual(['completed', ['main']])
  expect(git(cwd, 'for-each-ref', '--format=%(refname) %(subject)', 'refs/errand')).toBe(
    `${ref} feature`,
  )
  expect((await errand.said(ended.id)).at(-1)).toBe(
    `${git(cwd, 'rev-parse', ref).slice(0, 12)} is saved as ${ref}`,
  )
  expect((await errand.call('runs.get', { id: ended.id })).checkout).toEqual({
    path: null,
    branch: null,
    refs: [ref],
  })
})

longTest(
  'the stashes and branches of a run that fails are saved, and are there when it is resumed',
  async () => {
    const [cwd, mended] = [newRepo(), newFlag()]
    const steps = {
      put: script(
        'git switch -qc feat; c feature; git switch -q -; echo two >> a.txt; git stash -q; echo new > b; git stash -qu',
        { next: 'gate' },
      ),
      gate: work('gate', { needs: mended }, { next: 'take' }),
      take: script('git merge -q feat; git stash pop -q; test -f b; git stash pop -q'),
    }
    const failed = await errand.run({ checkout: true, steps }, { cwd })
    expect(savedAs(failed)).toEqual(['heads/feat', 'stash/0', 'stash/1'])
    expect(git(cwd, 'stash', 'list')).toBe('')
    errand.set(mended)
    const resumed = await errand.resume(failed.id)
    expect(['a.txt', 'b', 'feature'].map((file) => show(cwd, resumed, file))).toEqual([
      'one\ntwo',
      'new',
      'feature',
    ])
  },
)

test('commits that no ref leads to are saved, and so are tags and notes', async () => {
  const cwd = newRepo()
  const ended = await run(
    cwd,
    `git switch -q --detach; c detached; git switch -q -
    c amended; git commit -q --amend -m better
    c undone; git reset -q --hard HEAD~
    echo x >> a.txt; git stash push -qm dropped; git stash drop -q
    git commit-tree -m plumbing HEAD^{tree}
    git tag light main; git tag -am Release v1; git notes add -m Noted
    git reflog expire --expire=now --all; git gc -q`,
  )
  const all = [
    'detached',
    'amended',
    'better',
    'undone',
    'plumbing',
    expect.stringContaining('dropped'),
  ]
  expect(subjects(cwd)).toEqual(expect.arrayContaining(all))
  expect(savedAs(ended)).toEqual(expect.arrayContaining(['tags/light', 'tags/v1', 'notes/commits']))
  expect([git(cwd, 'tag'), git(cwd, 'log', '-1', '--format=%s', ended.refs.branch)]).toEqual([
    '',
    'better',
  ])
  git(cwd, 'fsck', '--strict')
})

longTest('a run that only looks at another branch changes nothing', async () => {
  const cwd = newRepo()
  git(cwd, 'branch', 'old')
  commit(cwd, { 'a.txt': 'newer\n' })
  const ended = await run(cwd, 'git switch -q old; git branch spare')
  expect((await errand.said(ended.id)).at(-1)).toBe('Nothing was changed')
  expect(git(cwd, 'for-each-ref', '--format=%(refname:short)')).toBe('main\nold')
})

longTest.each(['merge', 'rebase'])(
  'an unfinished %s keeps both sides and the files as they stand',
  async (what) => {
    const cwd = newRepo()
    const ended = await run(
      cwd,
      `git switch -qc side; echo side > a.txt; git commit -qam side; git switch -q -
    echo ours > a.txt; git commit -qam ours; git ${what} side || echo half > b`,
    )
    expect(subjects(cwd)).toEqual(expect.arrayContaining(['side', 'ours']))
    expect([show(cwd, ended, 'a.txt'), show(cwd, ended, 'b')]).toEqual([
      expect.stringContaining('<<<<'),
      'half',
    ])
    expect(await errand.said(ended.id)).toContain(`A step left a ${what} unfinished.`)
  },
)

longTest(
  'edits that git was told to overlook, and an ignored file that was added, are saved',
  async () => {
    const cwd = newRepo({ b: '' })
    const ended = await run(
      cwd,
      `git update-index --assume-unchanged a.txt; git update-index --skip-worktree b
    echo 1 > a.txt; echo 2 > b; echo 3 > built; git add -f built`,
    )
    expect(['a.txt', 'b', 'built'].map((file) => show(cwd, ended, file))).toEqual(['1', '2', '3'])
  },
)

test('the work in nested repositories and in extra worktrees is saved', async () => {
  const cwd = newRepo({ 'src/x': '' })
  const ended = await run(
    cwd,
    `repo() { git init -q "$1"; cd "$1"; git config user.name a; git config user.email a@example.test; }
    (repo lib; c inner; echo loose > loose); (repo src; c tracked); (repo built; c ignored)
    git worktree add -q --detach extra; cd extra; c beside; echo dirty > dirty`,
  )
  expect(filesOf(cwd, ended)).toEqual([
    '.gitignore',
    'a.txt',
    'lib/inner',
    'lib/loose',
    'src/tracked',
    'src/x',
  ])
  expect(subjects(cwd)).toEqual(expect.arrayContaining(['inner', 'tracked', 'ignored', 'beside']))
  const worktree = ended.refs.savedRefs.split('\n').find((ref) => ref.includes('/worktrees/extra'))
  expect(git(cwd, 'show', `${worktree}:dirty`)).toBe('dirty')
})

test('files of Git LFS are there for the steps, and the branch checks out whole', async () => {
  const cwd = newRepo()
  git(cwd, 'lfs', 'install', '--local')
  git(cwd, 'lfs', 'track', '*.bin')
  commit(cwd, { 'old.bin': 'old content\n' })
  const ended = await run(
    cwd,
    'grep -q "old content" old.bin; c committed.bin; echo left > left.bin',
  )
  expect([ended.error, show(cwd, ended, 'left.bin')]).toEqual([
    null,
    expect.stringContaining('oid sha256:'),
  ])
  git(cwd, 'switch', '-q', ended.refs.branch)
  const read = (file) => readFileSync(join(cwd, file), 'utf8')
  expect([read('committed.bin'), read('left.bin')]).toEqual(['committed.bin\n', 'left\n'])
})

function withSubmodule() {
  const cwd = newRepo()
  git(cwd, '-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', newRepo(), 'lib')
  commit(cwd, {})
  return cwd
}
const INIT = `git -c protocol.file.allow=always submodule -q update --init
  git -C lib config user.name a; git -C lib config user.email a@example.test`

longTest('a submodule that is only read changes nothing', async () => {
  const ended = await run(withSubmodule(), `${INIT}; cat lib/a.txt`)
  expect((await errand.said(ended.id)).at(-1)).toBe('Nothing was changed')
})

test.each(
  fewCases([
    ['an edit', `${INIT}; echo work > lib/work`],
    ['a commit', `${INIT}; cd lib; c work`],
    ['a file, though it is not checked out', 'echo work > lib/work'],
  ]),
)('a submodule with %s fails the run, and the clone is kept', async (_what, commands) => {
  const ended = await run(withSubmodule(), commands)
  expect(ended.error).toMatchObject({
    code: 'changes-not-saved',
    message: expect.stringContaining('submodule lib'),
  })
  expect(readFileSync(join(keptIn(ended), 'lib/work'), 'utf8')).toBe('work\n')
})

test('a kept clone outlasts the delete of another kind of task that started its run', async () => {
  const steps = { a: script('mkdir .GIT; echo work > .GIT/work') }
  const cwd = project({ fix: { checkout: true, steps } }, newRepo())
  await errand.host.evaluate((ctx) => {
    const settings = ctx.errandTasks.executors().find(({ kind }) => kind === 'work').settings
    const start = [{ action: { workflow: { id: 'fix' } } }]
    ctx.errandTasks.registerExecutor({
      kind: 'starter',
      description: 'Starts a run, and completes however that ends.',
      settings,
      output: settings,
      sample: {},
      repeatable: true,
      run: async ({ reason }) =>
        reason === 'started' ? { status: 'waiting', start } : { status: 'completed', output: {} },
    })
  })
  const { task } = await errand.tasks('start', { action: { starter: { name: 'it' } }, cwd })
  expect((await errand.settled(task.id)).state).toBe('completed')
  const clone = keptIn((await errand.tasks('children', task.id))[0])
  const prune = () => errand.call('tasks.prune', { olderThan: '0s', kind: 'starter' })
  expect((await prune()).kept.tasks).toMatchObject([{ code: 'changes-not-saved' }])
  expect(readFileSync(join(clone, '.GIT/work'), 'utf8')).toBe('work\n')

  rmSync(clone, { recursive: true })
  expect([(await prune()).deleted.total, git(cwd, 'for-each-ref', 'refs/errand')]).toEqual([1, ''])
})

longTest('a file that git will not hold keeps the clone', async () => {
  const ended = await run(newRepo(), 'mkdir .GIT; echo work > .GIT/work')
  expect(readFileSync(join(keptIn(ended), '.GIT/work'), 'utf8')).toBe('work\n')
})

longTest(
  'a kept clone runs nothing that its steps set up, outlasts a delete, and is saved by a resume',
  async () => {
    const [cwd, outside] = [withSubmodule(), scratchDir({ outsideTemp: true })]
    const ended = await run(
      cwd,
      `${INIT}; echo work > lib/work; echo two >> a.txt
    for repo in . lib; do
      git -C $repo config core.fsmonitor 'touch ${outside}/monitor'
      hook=$(git -C $repo rev-parse --absolute-git-dir)/hooks/post-index-change
      mkdir -p "$(dirname "$hook")"; printf '#!/bin/sh\\ntouch ${outside}/hook' > "$hook"; chmod +x "$hook"
    done`,
    )
    const clone = keptIn(ended)
    for (const repo of [clone, join(clone, 'lib')]) git(repo, 'reset', '-q')
    expect(git(clone, 'status', '--porcelain')).toContain('a.txt')
    expect(readdirSync(outside)).toEqual([])
    await expect(errand.call('runs.delete', { id: ended.id })).rejects.toMatchObject({
      code: 'changes-not-saved',
    })

    const again = await errand.resume(ended.id)
    expect(keptIn(again)).toBe(clone)
    rmSync(join(clone, 'lib/work'))
    const saved = await errand.resume(again.id)
    expect([saved.state, show(cwd, saved, 'a.txt'), existsSync(clone)]).toEqual([
      'completed',
      'one\ntwo',
      false,
    ])
    expect(git(cwd, 'for-each-ref', 'refs/errand')).toBe('')
  },
)

longTest(
  'a canceled run whose work cannot be saved fails, and so does the run above it',
  async () => {
    const steps = { edit: script('echo work > lib/work', { next: 'ok' }), ok: ask('Done?') }
    const others = { inner: { checkout: true, steps } }
    const id = await errand.start(
      { steps: { a: { workflow: { id: 'inner' } } } },
      { cwd: withSubmodule(), others },
    )
    await errand.questions(id)
    await errand.tasks('cancel', id)
    const ended = await errand.settled(id)
    expect([ended.state, ended.error.code]).toEqual(['failed', 'changes-not-saved'])
    expect(existsSync(join(keptIn(ended), 'lib/work'))).toBe(true)
  },
)

test('a clone that has gone is an error, and no further step runs', async () => {
  const steps = { ok: ask('Go?', { next: 'after' }), after: work('after') }
  const id = await errand.start({ checkout: true, steps }, { cwd: newRepo() })
  await errand.questions(id)
  const { path } = (await errand.call('runs.get', { id })).checkout
  rmSync(path, { recursive: true })
  await errand.answer(id, 'yes')
  const { error } = await errand.settled(id)
  expect(error).toMatchObject({ code: 'changes-not-saved', message: expect.stringContaining(path) })
  expect(errand.log(id)).toEqual([])
})

longTest('a run outlasts the pruning of the commit that it started from', async () => {
  const cwd = newRepo()
  const steps = { edit: script('echo two >> a.txt', { next: 'ok' }), ok: ask('Done?') }
  const id = await errand.start({ checkout: true, steps }, { cwd })
  await errand.questions(id)
  write(cwd, { 'a.txt': 'rewritten\n' })
  git(cwd, 'commit', '-qam', 'Rewritten', '--amend')
  git(cwd, 'reflog', 'expire', '--expire=now', '--all')
  git(cwd, 'gc', '-q', '--prune=now')
  await errand.answer(id, 'yes')
  expect(show(cwd, await errand.settled(id), 'a.txt')).toBe('one\ntwo')
})

test('a sub-workflow with a checkout saves into the clone above it, and so into the repository', async () => {
  const cwd = newRepo()
  const others = { inner: { checkout: true, steps: { a: script('c inner') } } }
  const ended = await errand.run(
    { checkout: true, steps: { a: { workflow: { id: 'inner' } } } },
    { cwd, others },
  )
  expect([ended.error, subjects(cwd)]).toEqual([null, expect.arrayContaining(['inner'])])
})

test("git still works in a sub-workflow's kept clone once the clone above it is removed", async () => {
  const cwd = newRepo()
  // Git will not hold a file named git~1.
  const inner = { checkout: true, steps: { a: script('c inner; touch git~1') } }
  const steps = { first: script('c outer', { next: 'sub' }), sub: { workflow: { id: 'inner' } } }
  const ended = await errand.run({ checkout: true, steps }, { cwd, others: { inner } })
  expect(ended.refs.checkout).toBe('closed')
  expect(git(keptIn(ended), 'log', '--format=%s').split('\n')).toEqual(['inner', 'outer', 'Begin'])
})

describe('run.branch', () => {
  const where = (more) => ({
    shell: {
      run: 'touch b; echo "$B" $(git branch --show-current)',
      env: { B: '${{ run.branch }}' },
    },
    ...more,
  })
  const workflow = {
    checkout: { branch: 'fix/11' },
    steps: { before: where({ next: 'ok' }), ok: ask('Done?', { next: 'after' }), after: where() },
  }
  const finish = async (id) => {
    await errand.answer(id, 'yes')
    const { refs } = await errand.settled(id)
    const visits = await errand.visits(id)
    return [refs.branch, visits[0].output.stdout, visits[2].output.stdout]
  }
  const twice = (name) => `${name} ${name}\n`

  test.each(fewCases(['fix/11', 'fix', 'fix/11/more']))(
    'follows the work when %s is taken while the run waits',
    async (name) => {
      const cwd = newRepo()
      const id = await errand.start(workflow, { cwd })
      await errand.questions(id)
      git(cwd, 'branch', name)
      const [branch, , after] = await finish(id)
      expect([after, git(cwd, 'rev-parse', name)]).toEqual([
        twice(branch),
        git(cwd, 'rev-parse', 'main'),
      ])
    },
  )

  longTest(
    'is the same in the output and in the result when it is taken during the last step',
    async () => {
      const [cwd, held] = [newRepo(), newFlag()]
      const steps = { last: work('last', { write: { b: '' }, hold: held }) }
      const id = await errand.start({ ...workflow, steps, output: '${{ run.branch }}' }, { cwd })
      await errand.reached(id, 'last')
      git(cwd, 'branch', 'fix/11')
      errand.set(held)
      const { output, refs } = await errand.settled(id)
      expect([output, refs.branch]).toEqual([`fix/11-${id.slice(-8)}`, output])
    },
  )

  longTest('differs from the start between runs that ask for one name', async () => {
    // It is written once, since one start could read the file while the other rewrites it.
    const cwd = project({ main: workflow }, newRepo())
    const start = async () => (await errand.call('runs.start', { id: 'main', cwd })).run.id
    const ids = await Promise.all([start(), start()])
    for (const id of ids) await errand.questions(id)
    for (const [branch, ...seen] of await Promise.all(ids.map(finish))) {
      expect(seen).toEqual([twice(branch), twice(branch)])
    }
    expect(branches(cwd)).toEqual(['fix/11', expect.stringMatching(/^fix\/11-/u), 'main'])
  })
})
