/** A checkout in DSH's sandbox: its setup, filters, hooks and credentials, and a SIGKILL. */
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { isLong } from '../../../e2e/size.ts'
import {
  branches,
  commit,
  filesOf,
  git,
  keptIn,
  newClones,
  newRepo,
  OFFLINE_NPM,
  sh,
  show,
  withFilter,
  writeScripts,
} from './repo.ts'
import { ask, fewCases, longTest, startWorkflowsOnDsh, work, write } from './workflow-host.ts'

/** Goes in front of the real git. Armed with a subcommand, it kills the host once that has run. */
const trap = scratchDir()
const realGit = execFileSync('sh', ['-c', 'command -v git']).toString().trim()
const TRAP = `'${realGit}' "$@"; status=$?
for word in "$@"; do
  armed="${trap}/armed-\${word%% *}"
  if [ -f "$armed" ]; then rm "$armed"; kill -KILL $PPID; fi
done
exit $status
`

const TOKEN = 'npm_0123456789abcdef'

let errand
beforeAll(async () => {
  writeScripts(trap, { git: TRAP })
  errand = await startWorkflowsOnDsh({
    packages: ['executor-shell'],
    home: scratchDir({ outsideTemp: true }),
    env: {
      ...OFFLINE_NPM,
      REGISTRY: TOKEN,
      npm_config_cache: scratchDir({ outsideTemp: true }),
      PATH: `${trap}${delimiter}${process.env.PATH}`,
    },
  })
})

const isGone = ({ id }) => !existsSync(join(errand.host.home, 'errand/tasks', id, 'checkout'))

const run = (cwd, commands, checkout = {}) =>
  errand.run({ checkout, steps: { a: sh(`set -e\n${commands}`) } }, { cwd })

test("commits and uncommitted work end on a branch, and the user's own tree is untouched", async () => {
  const cwd = newRepo({ 'old.txt': '' })
  write(cwd, { 'a.txt': 'my own edit\n' })
  const edit = sh(
    'cat built a.txt && echo two >> a.txt && git commit -qam Second && rm old.txt && echo 新 > "新 文件.txt"',
  )
  const ended = await errand.run(
    { checkout: { setup: 'echo ready > built' }, steps: { edit } },
    { cwd, brief: 'Add a line', attachments: [{ path: 'a.txt' }] },
  )
  expect(ended.output.stdout).toBe('ready\none\n')
  expect(ended.refs.branch).toBe(`errand/main-${ended.id.slice(-8)}`)
  expect(git(cwd, 'log', '--format=%an: %s', ended.refs.branch).split('\n')).toEqual([
    'Tester: Add a line',
    'Tester: Second',
    'Tester: Begin',
  ])
  expect(git(cwd, 'ls-tree', '-rz', '--name-only', ended.refs.branch)).toBe(
    '.gitignore\0a.txt\0新 文件.txt\0',
  )
  expect([git(cwd, 'status', '--porcelain'), isGone(ended)]).toEqual([' M a.txt', true])
  git(cwd, 'fsck', '--no-dangling')
})

longTest('a setup can install with npm, whose own cache is outside the sandbox', async () => {
  const cwd = newRepo()
  const dep = write(scratchDir(), { 'package/package.json': { name: 'dep', version: '1.0.0' } })
  execFileSync('tar', ['czf', join(cwd, 'dep.tgz'), '-C', dep, 'package'])
  commit(cwd, {
    'package.json': { dependencies: { dep: 'file:dep.tgz' } },
    '.gitignore': 'node_modules\npackage-lock.json',
  })
  const steps = { a: sh('ls node_modules') }
  const ended = await errand.run({ checkout: { setup: 'npm install' }, steps }, { cwd })
  expect([ended.output?.stdout, branches(cwd)]).toEqual(['dep\n', ['main']])
})

longTest('a setup can have the settings of a shell step', async () => {
  const store = scratchDir({ outsideTemp: true })
  const setup = { run: 'touch "$STORE/a"', env: { STORE: store }, sandbox: 'danger-full-access' }
  await errand.run({ checkout: { setup }, steps: { a: work('a') } }, { cwd: newRepo() })
  expect(readdirSync(store)).toEqual(['a'])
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
  const ended = await errand.run({ checkout: true, steps }, { cwd })
  expect([ended.state, readdirSync(outside)]).toEqual(['completed', []])
  const files = ['a.txt', 'untracked/file', 'committed/file'].map((file) => show(cwd, ended, file))
  expect(files).toEqual(['one\ntwo', 'kept', 'edited'])
})

/** `Errand` begins the reflog's message, in the command that writes the branch. */
const crashPoints = isLong ? ['checkout', 'pack-objects', 'index-pack', 'Errand'] : ['Errand']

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
    const ended = await errand.settled(id)
    expect([ended.state, show(cwd, ended, 'a.txt'), isGone(ended)]).toEqual([
      'completed',
      'one\ntwo',
      true,
    ])
    expect(branches(cwd)).toEqual([ended.refs.branch, 'main'])
  },
)

const diffOf = (id) => errand.call('runs.diff', { id })

longTest(
  'a diff applies, with changes above the folder, binary files and files that are not UTF-8',
  async () => {
    const gbk = Buffer.from([0xc4, 0xe3, 0xba, 0xc3, 0x0a])
    const repo = newRepo({
      'app/gbk.txt': gbk,
      'app/dos.txt': 'a\r\n',
      '.gitattributes': '*.txt diff',
    })
    const edit = String.raw`echo up >> ../a.txt; printf '\312\300\n' >> gbk.txt; printf 'b\r\n' >> dos.txt
    printf '\0\1\377' > image; echo odd > "$(printf 'caf\351')"; head -c 3000 /dev/urandom > large`
    const steps = {
      edit: { shell: { run: edit, sandbox: 'danger-full-access' }, next: 'ok' },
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
  },
)

longTest("they are the user's own, with the same refs, and a push goes upstream", async () => {
  const { upstream, clone } = newClones()
  const cwd = clone()
  git(cwd, 'remote', 'add', 'beside', '../upstream.git')
  commit(cwd, { 'a.txt': 'unpushed\n' })
  const list = 'git remote get-url origin; git for-each-ref refs/remotes; git rev-parse main@{u}'
  const push =
    'git commit -q --allow-empty -m Pushed; git push -q origin HEAD:one; git push -q beside HEAD:two'
  const a = { shell: { run: `set -e; ${list}; ${push}`, sandbox: 'danger-full-access' } }
  const ended = await errand.run({ checkout: true, steps: { a } }, { cwd })
  expect(ended.output.stdout).toBe(execFileSync('sh', ['-c', list], { cwd }).toString())
  expect([branches(upstream), branches(cwd)]).toEqual([
    ['main', 'one', 'two'],
    [ended.refs.branch, 'main'],
  ])
})

longTest.each([
  ['that uses SHA-256', () => ({ flags: ['--object-format=sha256'] })],
  ['in the temp folder, which the sandbox may hide', () => ({ repo: scratchDir() })],
])('a repository %s works like any other', async (_what, options) => {
  const cwd = newRepo({}, options())
  const ended = await run(
    cwd,
    'echo two >> a.txt; git commit -qam Two; git gc -q; echo three >> a.txt',
  )
  expect([ended.error, show(cwd, ended, 'a.txt')]).toEqual([null, 'one\ntwo\nthree'])
  git(cwd, 'fsck', '--strict')
})

describe('filters and hooks', () => {
  longTest("a filter that the repository's config defines is applied both ways", async () => {
    const cwd = withFilter()
    const ended = await run(cwd, 'cat a.rot; echo abc > b.rot')
    expect([ended.output.stdout, show(cwd, ended, 'b.rot')]).toEqual(['plain\n', 'nop'])
  })

  longTest(
    'a filter that fails is named before the first step, or keeps the clone after the last',
    async () => {
      const cwd = withFilter()
      const broken = await run(cwd, 'echo abc > b.rot; rm tools/rot')
      expect(readFileSync(join(keptIn(broken), 'b.rot'), 'utf8')).toBe('abc\n')
      git(cwd, 'config', 'filter.rot.smudge', 'false')
      const { id, error } = await run(cwd, 'true')
      expect(error).toMatchObject({
        code: 'checkout-unsupported',
        message: expect.stringContaining('"rot"'),
      })
      expect(await errand.visits(id)).toEqual([])
    },
  )

  longTest(
    "hooks run for a step's commits and for the last, and one that refuses keeps the work",
    async () => {
      const cwd = newRepo()
      const check =
        'if git grep -q --cached TODO; then echo No TODO; exit 1; fi; echo x >> log; git add log'
      writeScripts(cwd, { '.git/hooks/pre-commit': check })
      const passed = await run(
        cwd,
        'git commit -q --allow-empty -m Mine; rm -r .git/hooks; touch b',
      )
      expect(show(cwd, passed, 'log')).toBe('x\nx')

      const refused = await run(cwd, 'echo TODO > b')
      expect(refused.error).toMatchObject({
        code: 'changes-not-saved',
        message: expect.stringContaining('No TODO'),
      })
      write(keptIn(refused), { b: 'done' })
      expect(show(cwd, await errand.resume(refused.id), 'b')).toBe('done')
    },
  )

  longTest('a file that a hook takes out of the commit is saved beside the branch', async () => {
    const cwd = newRepo()
    writeScripts(cwd, { '.git/hooks/pre-commit': 'git rm -q --cached b' })
    const ended = await run(cwd, 'echo work > b; touch c')
    expect([
      filesOf(cwd, ended).includes('b'),
      git(cwd, 'show', `${ended.refs.savedRefs}:b`),
    ]).toEqual([false, 'work'])
  })

  longTest("a hook that refuses Errand's own message does not hold the work back", async () => {
    const cwd = newRepo()
    writeScripts(cwd, { '.git/hooks/commit-msg': 'echo Begin with fix:; exit 1' })
    const ended = await run(cwd, 'touch b')
    expect([ended.state, filesOf(cwd, ended)]).toEqual(['completed', expect.arrayContaining(['b'])])
    expect(await errand.said(ended.id)).toContainEqual(expect.stringContaining('Begin with fix:'))
  })

  test("the working tree's own hooks and filters run, but never outside the sandbox", async () => {
    const [cwd, outside] = [withFilter(), scratchDir({ outsideTemp: true })]
    commit(cwd, { '.husky/pre-commit': 'true' })
    write(cwd, { '.husky/_/.gitignore': '*' })
    writeScripts(cwd, { '.husky/_/pre-commit': 'sh "$(dirname "$0")/../pre-commit"' })
    git(cwd, 'config', 'core.hooksPath', '.husky/_')
    const plant = `echo 'touch ${outside}/hook; echo "[$REGISTRY]" > ran; git add ran' > .husky/pre-commit
      echo 'touch ${outside}/filter; true' >> tools/rot; echo abc > b.rot`
    const steps = {
      plant: sh(plant, { next: 'use' }),
      use: { shell: { run: 'true', credentials: ['REGISTRY'] }, next: 'ok' },
      ok: ask('Done?'),
    }
    const id = await errand.start({ checkout: true, steps }, { cwd })
    await errand.questions(id)
    expect((await errand.call('runs.diff', { id })).patch).toContain('+nop')
    await errand.answer(id, 'yes')
    const ended = await errand.settled(id)
    expect([ended.error, show(cwd, ended, 'ran')]).toEqual([null, '[]'])
    expect((await run(cwd, 'cat b.rot', { base: ended.refs.branch })).output.stdout).toBe('abc\n')
    expect(readdirSync(outside)).toEqual([])
  })
})

describe('credentials', () => {
  const withToken = (commands, more) => ({
    shell: { run: `set -e; ${commands}`, credentials: ['REGISTRY'] },
    ...more,
  })
  const everything = (repo) => git(repo, 'cat-file', '--batch-all-objects', '--batch')

  test.each(fewCases([{}, { '.npmrc': 'audit=false\n' }]))(
    'a file that setup puts one in is left out: %j',
    async (files) => {
      const cwd = newRepo(files)
      const setup = withToken('echo "_authToken=$REGISTRY" >> .npmrc').shell
      const edit = sh(
        'grep -q _auth .npmrc && touch b && git add -A && git commit -qm Mine && touch c',
        { next: 'ok' },
      )
      const id = await errand.start(
        { checkout: { setup }, steps: { edit, ok: ask('Done?') } },
        { cwd },
      )
      await errand.questions(id)
      expect((await errand.call('runs.diff', { id })).patch).not.toContain('.npmrc')
      await errand.answer(id, 'yes')
      const ended = await errand.settled(id)
      expect(git(cwd, 'diff', '--name-only', 'main', ended.refs.branch)).toBe('b\nc')
      expect(await errand.said(id)).toContain(
        '.npmrc is left out, as setup put a credential in it.',
      )
      expect(everything(cwd)).not.toContain(TOKEN)
    },
  )

  test.each(
    fewCases([
      ['a binary file', String.raw`printf '\0%s' "$REGISTRY" > key`],
      [
        'an earlier commit',
        'echo "$REGISTRY" > key; git add key; git commit -qm 1; git rm -q key; git commit -qm 2',
      ],
      ['Base64', 'printf "me:$REGISTRY" | base64 > key'],
      ['a tracked file', 'echo "$REGISTRY" >> a.txt'],
      ['UTF-16', 'printf "$REGISTRY" | iconv -t UTF-16BE > key'],
      ["a file's name", 'touch "$REGISTRY"'],
      ["a tag's name", 'git tag "$REGISTRY"'],
      ['a message', 'git commit -q --allow-empty -m "$REGISTRY"'],
      ['a file of Git LFS', 'git lfs track key; echo "$REGISTRY" > key'],
    ]),
  )(
    'one in %s keeps the clone, and reaches neither the repository nor the diff',
    async (_where, commands) => {
      const cwd = newRepo()
      git(cwd, 'lfs', 'install', '--local', '--skip-repo')
      const ended = await errand.run(
        { checkout: true, steps: { a: withToken(`${commands}; echo work > b`) } },
        { cwd },
      )
      expect(ended.error).toMatchObject({
        code: 'changes-not-saved',
        message: expect.stringContaining('credential'),
      })
      const { patch } = await errand.call('runs.diff', { id: ended.id })
      expect(patch).toContain('+work')
      expect(everything(cwd) + patch + ended.error.message).not.toMatch(
        new RegExp(`${TOKEN}|GIT binary`, 'u'),
      )
    },
  )

  longTest('a commit that a step has amended to take one out stays behind', async () => {
    const cwd = newRepo()
    const a = withToken(
      'echo "$REGISTRY" > b; git add b; git commit -qm 1; echo clean > b; git commit -qam 2 --amend',
    )
    const ended = await errand.run({ checkout: true, steps: { a } }, { cwd })
    expect([show(cwd, ended, 'b'), everything(cwd).includes(TOKEN)]).toEqual(['clean', false])
    expect(await errand.said(ended.id)).toContainEqual(expect.stringContaining('held a credential'))
  })
})
