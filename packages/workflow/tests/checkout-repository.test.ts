/** Git in a checkout means what it means in the user's own repository. */
import { appendFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { readSourceRepo } from '../src/checkout/git/source.ts'
import { makeClone } from '../src/checkout/opening/clone.ts'
import {
  branches,
  commit,
  filesOf,
  git,
  newClones,
  newRepo,
  sh,
  show,
  withFilter,
  writeScripts,
} from './repo.ts'
import { longTest, startCheckouts, write } from './workflow-host.ts'

const user = scratchDir({ outsideTemp: true })

let errand
beforeAll(async () => {
  write(user, { ignore: '*.swp\n', config: `[core]\nexcludesFile = ${user}/ignore\n` })
  errand = await startCheckouts({ env: { GIT_CONFIG_GLOBAL: join(user, 'config') } })
})

const run = (cwd, commands, checkout = {}) =>
  errand.run({ checkout, steps: { a: sh(`set -e\n${commands}`) } }, { cwd })

describe('remotes', () => {
  longTest(
    "a remote's ref or an unknown commit is fetched first, and a failed fetch fails the run",
    async () => {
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
    },
  )

  longTest('what a step only fetches is no change', async () => {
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

  longTest('a shallow clone that a step deepens is not changed by that', async () => {
    const { theirs, clone } = newClones({}, '--depth=1')
    for (const text of ['1', '2', '3']) commit(theirs, { 'a.txt': text })
    git(theirs, 'push', '-q', 'origin', 'main')
    const ended = await run(clone(), 'git fetch -q --deepen=1; git rev-list --count HEAD')
    expect([ended.output.stdout, (await errand.said(ended.id)).at(-1)]).toEqual([
      '2\n',
      'Nothing was changed',
    ])
  })

  longTest(
    'a sparse checkout stays sparse, and loses none of the files that it leaves out',
    async () => {
      const cwd = newClones({ 'in/x': 'x', 'out/y': 'y' }, '--filter=blob:none', '--sparse').clone()
      git(cwd, 'sparse-checkout', 'set', '--sparse-index', 'in')
      const ended = await run(cwd, 'ls; echo new > in/new; mkdir far; echo z > far/z')
      expect([ended.error, ended.output.stdout]).toEqual([null, 'a.txt\nin\n'])
      expect(filesOf(cwd, ended)).toEqual([
        '.gitignore',
        'a.txt',
        'far/z',
        'in/new',
        'in/x',
        'out/y',
      ])
    },
  )
})

describe('config and ignore rules', () => {
  test('what the repository or the home ignores is not committed, by a step or after it', async () => {
    const cwd = newRepo()
    write(cwd, { '.git/info/exclude': '.env' })
    const commands = 'touch b; git add -A; git commit -qm Mine; touch c.swp c'
    const ended = await run(cwd, commands, { setup: 'touch .env b.swp' })
    expect(filesOf(cwd, ended)).toEqual(['.gitignore', 'a.txt', 'b', 'c'])
  })

  longTest('the config that an includeIf gives the repository holds in the clone', async () => {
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

  longTest(
    'line endings are converted as the user has them, and files that nobody touched stay',
    async () => {
      const cwd = newRepo({ 'dos.txt': 'dos\r\n' })
      write(cwd, { '.git/info/attributes': '*.txt text' })
      git(cwd, 'config', 'core.autocrlf', 'true')
      const ended = await run(
        cwd,
        String.raw`grep -c $'\r' a.txt; printf 'two\r\n' >> a.txt; touch dos.txt`,
      )
      expect([ended.output.stdout, show(cwd, ended, 'a.txt')]).toEqual(['1\n', 'one\ntwo'])
      expect(git(cwd, 'diff', '--name-only', 'main', ended.refs.branch)).toBe('a.txt')
    },
  )

  longTest(
    'the last commit is signed if the repository signs, and is saved if that fails',
    async () => {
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
    },
  )
})

function withHook(cwd) {
  writeScripts(cwd, { '.git/hooks/pre-commit': 'true' })
  return cwd
}

test.each([
  ['filter "rot"', withFilter],
  ['hook pre-commit', () => withHook(newRepo())],
])('with no sandbox to run it in, the %s is refused by name', async (name, make) => {
  const [repo, home] = [make(), scratchDir()]
  const deps = {
    tasks: { dataRoot: home, credentials: { known: async () => ({ names: [], values: [] }) } },
    sandbox: async () => undefined,
    signal: AbortSignal.any([]),
  }
  const checkout = { home, prefix: '', branch: 'run', from: git(repo, 'rev-parse', 'HEAD') }
  await expect(makeClone(checkout, await readSourceRepo(repo, deps), deps)).rejects.toMatchObject({
    code: 'checkout-unsupported',
    message: expect.stringContaining(name),
  })
})
