/** Git in a checkout means what it means in the user's own repository. */
import { execFileSync } from 'node:child_process'
import { appendFileSync, chmodSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { makeClone } from '../src/checkout/clone.ts'
import { readSource } from '../src/checkout/source.ts'
import { ask, startWorkflowsOnDsh, write } from './workflow-host.ts'
import { branches, commit, filesOf, git, keptIn, newClones, newRepo, sh, show } from './repo.ts'

const TOKEN = 'npm_0123456789abcdef'
const user = scratchDir({ outsideTemp: true })

let errand
beforeAll(async () => {
  write(user, { ignore: '*.swp\n', config: `[core]\nexcludesFile = ${user}/ignore\n` })
  errand = await startWorkflowsOnDsh({
    packages: ['executor-shell'],
    home: scratchDir({ outsideTemp: true }),
    env: { REGISTRY: TOKEN, GIT_CONFIG_GLOBAL: join(user, 'config') },
  })
})

const run = (cwd, commands, checkout = {}) =>
  errand.run({ checkout, steps: { a: sh(`set -e\n${commands}`) } }, { cwd })

function writeScripts(dir, scripts) {
  for (const [name, text] of Object.entries<string>(scripts)) {
    chmodSync(join(write(dir, { [name]: `#!/bin/sh\n${text}\n` }), name), 0o755)
  }
}

describe('remotes', () => {
  test("they are the user's own, with the same refs, and a push goes upstream", async () => {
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

  test("a remote's ref or an unknown commit is fetched first, and a failed fetch fails the run", async () => {
    const { upstream, theirs, clone } = newClones()
    const cwd = clone()
    for (const [target, base] of [
      ['refs/heads/main', () => 'origin/main'],
      ['refs/heads/main', () => '@{upstream}'],
      ['refs/heads/main', () => 'origin/HEAD'],
      ['refs/heads/main', (id) => id],
      ['refs/heads/new', () => 'origin/new'],
      ['refs/pull/1/head', () => 'refs/pull/1/head'],
      ['refs/tags/v2', () => 'v2'],
    ] as const) {
      const id = commit(theirs, { 'a.txt': crypto.randomUUID() })
      git(theirs, 'push', '-q', 'origin', `HEAD:${target}`)
      const ended = await run(cwd, 'git rev-parse HEAD', { base: base(id) })
      expect([base(id), ended.error, ended.output.stdout.trim()]).toEqual([base(id), null, id])
    }
    expect((await run(cwd, 'true', { base: 'mian' })).error.code).toBe('ref-not-found')
    renameSync(upstream, `${upstream}.away`)
    expect((await run(cwd, 'true', { base: 'origin/main' })).error.code).toBe('fetch-failed')
    expect([branches(cwd), git(cwd, 'for-each-ref', 'refs/errand')]).toEqual([['main'], ''])
  })

  test('what a step only fetches is no change', async () => {
    const { theirs, clone } = newClones()
    const cwd = clone()
    commit(theirs, { 'a.txt': 'theirs\n' })
    git(theirs, 'tag', '-am', 'Release', 'v2')
    git(theirs, 'push', '-q', 'origin', 'main', 'v2')
    const ended = await run(cwd, 'git fetch -q; git rev-parse v2')
    expect((await errand.said(ended.id)).at(-1)).toBe('Nothing was changed')
  })
})

describe('objects', () => {
  test('a partial clone has its files, and makes a branch only for a change', async () => {
    const { theirs, clone } = newClones({}, '--filter=blob:none')
    git(theirs, 'switch', '-qc', 'feature')
    commit(theirs, { 'a.txt': 'feature\n', b: 'b\n' })
    git(theirs, 'push', '-q', 'origin', 'feature')
    const cwd = clone()
    const idle = await run(cwd, 'cat a.txt b', { base: 'origin/feature' })
    expect([idle.output.stdout, branches(cwd)]).toEqual(['feature\nb\n', ['main']])
    const ended = await run(cwd, 'echo more >> b', { base: 'origin/feature' })
    expect((await errand.call('runs.diff', { id: ended.id })).patch).toContain(' b\n+more\n')
    expect(git(cwd, 'diff', '--name-only', 'origin/feature', ended.refs.branch)).toBe('b')
  })

  test('a shallow clone that a step deepens is not changed by that', async () => {
    const { theirs, clone } = newClones({}, '--depth=1')
    for (const text of ['1', '2', '3']) commit(theirs, { 'a.txt': text })
    git(theirs, 'push', '-q', 'origin', 'main')
    const ended = await run(clone(), 'git fetch -q --deepen=1; git rev-list --count HEAD')
    expect([ended.output.stdout, (await errand.said(ended.id)).at(-1)]).toEqual([
      '2\n',
      'Nothing was changed',
    ])
  })

  test('a sparse checkout stays sparse, and loses none of the files that it leaves out', async () => {
    const cwd = newClones({ 'in/x': 'x', 'out/y': 'y' }, '--filter=blob:none', '--sparse').clone()
    git(cwd, 'sparse-checkout', 'set', '--sparse-index', 'in')
    const ended = await run(cwd, 'ls; echo new > in/new; mkdir far; echo z > far/z')
    expect([ended.error, ended.output.stdout]).toEqual([null, 'a.txt\nin\n'])
    expect(filesOf(cwd, ended)).toEqual(['.gitignore', 'a.txt', 'far/z', 'in/new', 'in/x', 'out/y'])
  })

  test.each([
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
})

describe('config and ignore rules', () => {
  test('what the repository or the home ignores is not committed, by a step or after it', async () => {
    const cwd = newRepo()
    write(cwd, { '.git/info/exclude': '.env' })
    const commands = 'touch b; git add -A; git commit -qm Mine; touch c.swp c'
    const ended = await run(cwd, commands, { setup: 'touch .env b.swp' })
    expect(filesOf(cwd, ended)).toEqual(['.gitignore', 'a.txt', 'b', 'c'])
  })

  test('the config that an includeIf gives the repository holds in the clone', async () => {
    const cwd = newRepo()
    git(cwd, 'config', '--unset', 'user.email')
    write(user, { job: '[user]\nemail = job@example.test\n[alias]\nwho = "!echo \\"a;b\\" # c"\n' })
    appendFileSync(join(user, 'config'), `[includeIf "gitdir:${cwd}/"]\npath = job\n`)
    const ended = await run(cwd, 'git who; git commit -q --allow-empty -m Mine; touch b')
    expect(ended.output.stdout).toBe('a;b\n')
    expect(git(cwd, 'log', '-2', '--format=%ae', ended.refs.branch)).toBe(
      'job@example.test\njob@example.test',
    )
  })

  test('line endings are converted as the user has them, and files that nobody touched stay', async () => {
    const cwd = newRepo({ 'dos.txt': 'dos\r\n' })
    write(cwd, { '.git/info/attributes': '*.txt text' })
    git(cwd, 'config', 'core.autocrlf', 'true')
    const ended = await run(
      cwd,
      String.raw`grep -c $'\r' a.txt; printf 'two\r\n' >> a.txt; touch dos.txt`,
    )
    expect([ended.output.stdout, show(cwd, ended, 'a.txt')]).toEqual(['1\n', 'one\ntwo'])
    expect(git(cwd, 'diff', '--name-only', 'main', ended.refs.branch)).toBe('a.txt')
  })

  test('the last commit is signed if the repository signs, and is saved if that fails', async () => {
    const cwd = newRepo()
    const signer = String.raw`cat > /dev/null; printf '\n[GNUPG:] SIG_CREATED D\n' >&2
      printf -- '-----BEGIN PGP SIGNATURE-----\n\nmine\n-----END PGP SIGNATURE-----\n'`
    writeScripts(user, { signer })
    git(cwd, 'config', 'commit.gpgSign', 'true')
    git(cwd, 'config', 'gpg.program', join(user, 'signer'))
    const ended = await run(cwd, 'touch b')
    expect(git(cwd, 'cat-file', 'commit', ended.refs.branch)).toContain('gpgsig -----BEGIN')
    git(cwd, 'config', 'gpg.program', 'false')
    const unsigned = await run(cwd, 'touch b')
    expect(filesOf(cwd, unsigned)).toContain('b')
    expect(await errand.said(unsigned.id)).toContainEqual(expect.stringContaining('not signed'))
  })
})

describe('filters and hooks', () => {
  function withHook(cwd) {
    writeScripts(cwd, { '.git/hooks/pre-commit': 'true' })
    return cwd
  }

  function withFilter() {
    const cwd = newRepo()
    writeScripts(cwd, { 'tools/rot': 'tr a-z n-za-m' })
    for (const way of ['clean', 'smudge']) git(cwd, 'config', `filter.rot.${way}`, 'tools/rot')
    commit(cwd, { '.gitattributes': '*.rot filter=rot', 'a.rot': 'plain\n' })
    return cwd
  }

  test("a filter that the repository's config defines is applied both ways", async () => {
    const cwd = withFilter()
    const ended = await run(cwd, 'cat a.rot; echo abc > b.rot')
    expect([ended.output.stdout, show(cwd, ended, 'b.rot')]).toEqual(['plain\n', 'nop'])
  })

  test('a filter that fails is named before the first step, or keeps the clone after the last', async () => {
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
  })

  test("hooks run for a step's commits and for the last, and one that refuses keeps the work", async () => {
    const cwd = newRepo()
    const check =
      'if git grep -q --cached TODO; then echo No TODO; exit 1; fi; echo x >> log; git add log'
    writeScripts(cwd, { '.git/hooks/pre-commit': check })
    const passed = await run(cwd, 'git commit -q --allow-empty -m Mine; rm -r .git/hooks; touch b')
    expect(show(cwd, passed, 'log')).toBe('x\nx')

    const refused = await run(cwd, 'echo TODO > b')
    expect(refused.error).toMatchObject({
      code: 'changes-not-saved',
      message: expect.stringContaining('No TODO'),
    })
    write(keptIn(refused), { b: 'done' })
    expect(show(cwd, await errand.resume(refused.id), 'b')).toBe('done')
  })

  test('a file that a hook takes out of the commit is saved beside the branch', async () => {
    const cwd = newRepo()
    writeScripts(cwd, { '.git/hooks/pre-commit': 'git rm -q --cached b' })
    const ended = await run(cwd, 'echo work > b; touch c')
    expect([
      filesOf(cwd, ended).includes('b'),
      git(cwd, 'show', `${ended.refs.savedRefs}:b`),
    ]).toEqual([false, 'work'])
  })

  test.each([
    ['filter "rot"', withFilter],
    ['hook pre-commit', () => withHook(newRepo())],
  ])('with no sandbox to run it in, the %s is refused by name', async (name, make) => {
    const [repo, home] = [make(), scratchDir()]
    const host = {
      tasks: { dataRoot: home, credentials: { known: async () => ({ names: [], values: [] }) } },
      sandbox: async () => undefined,
      signal: AbortSignal.any([]),
    }
    const checkout = { home, prefix: '', branch: 'run', from: git(repo, 'rev-parse', 'HEAD') }
    await expect(makeClone(checkout, await readSource(repo, host), host)).rejects.toMatchObject({
      code: 'checkout-unsupported',
      message: expect.stringContaining(name),
    })
  })

  test("a hook that refuses Errand's own message does not hold the work back", async () => {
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

  test.each([{}, { '.npmrc': 'audit=false\n' }])(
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

  test.each([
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
  ])(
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

  test('a commit that a step has amended to take one out stays behind', async () => {
    const cwd = newRepo()
    const a = withToken(
      'echo "$REGISTRY" > b; git add b; git commit -qm 1; echo clean > b; git commit -qam 2 --amend',
    )
    const ended = await errand.run({ checkout: true, steps: { a } }, { cwd })
    expect([show(cwd, ended, 'b'), everything(cwd).includes(TOKEN)]).toEqual(['clean', false])
    expect(await errand.said(ended.id)).toContainEqual(expect.stringContaining('held a credential'))
  })
})
