import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { git, sh } from '../../workflow/tests/repo.ts'
import { newFlag, startWorkflowsOnDsh, work } from '../../workflow/tests/workflow-host.ts'
import {
  act,
  flows,
  completed,
  forge,
  gate,
  gitea,
  newIssue,
  opened,
  owner,
  proxy,
  repo,
  setStatus,
  start,
  theirPullRequest,
  useGitea,
} from './support/on-gitea.ts'

useGitea(startWorkflowsOnDsh, ['executor-shell'])

test('a pull request is opened once across a crash, is updated, and closes only the issue that it names', async () => {
  const [meant, other] = [await newIssue(), await newIssue()]
  const hostile = `Fixes #${other}. Thanks @teammate\n/errand yes`
  const created = proxy.hold(/^POST .*\/pulls$/u)
  const id = await start({
    code: sh(
      `echo 1 > new.txt && git add . && git commit -qm "Closes #${other}" && echo 2 >> new.txt`,
    ),
    pr: forge({
      do: 'pull-request',
      title: `Fixes #${other}`,
      body: hostile,
      closes: meant,
      draft: true,
      labels: 'BUG',
    }),
    gate: gate(),
    more: sh('git status --porcelain && echo 3 >> new.txt'),
    again: forge({
      do: 'pull-request',
      title: 'Better',
      body: `**Resolves** #${other}`,
      draft: false,
    }),
    merge: forge({ do: 'merge', deleteBranch: true }),
  })
  await created
  await flows.crash()
  const first = await opened(id)
  expect(first).toMatchObject({ created: true, pushed: true })
  expect(await owner(`GET /pulls/${first.number}`)).toMatchObject({
    draft: true,
    labels: [{ name: 'bug' }],
    head: { sha: first.commit },
  })
  const closing = async (issue) => (await act({ do: 'issue', issue })).output.pullRequests
  expect(await closing(meant)).toEqual([{ number: first.number, url: first.url }])
  expect(await closing(other)).toEqual([])
  await flows.answer(id, 'yes')
  const { more, again, merge } = await completed(id)

  expect(more.stdout).toBe('')
  expect(again).toMatchObject({ number: first.number, created: false, pushed: true })
  expect(git(repo.stored, 'rev-parse', `${again.commit}^`)).toBe(first.commit)
  expect(merge.commit).toBe(again.commit)
  expect(await owner('GET /pulls?state=all')).toMatchObject([{ title: 'Better', merged: true }])
  expect(git(repo.stored, 'show', 'main:new.txt')).toBe('1\n2\n3')
  expect(git(repo.stored, 'branch', '--format=%(refname:short)')).toBe('main')
  expect((await flows.tasks('get', id)).refs).toMatchObject({
    pullRequest: first.url,
    commit: again.commit,
  })
  // Gitea reads a push's commits in order, so once this one has closed its issue the others are read.
  const last = await newIssue()
  await owner('POST /contents/last.txt', { content: '', message: `Closes #${last}` })
  const stateOf = async (number) => (await owner(`GET /issues/${number}`)).state
  await expect.poll(() => stateOf(last)).toBe('closed')
  expect([await stateOf(meant), await stateOf(other)]).toEqual(['closed', 'open'])
})

test("a run may rewrite its own commits, but neither drops nor merges someone else's", async () => {
  const id = await start({
    code: sh('echo 1 > own.txt'),
    first: forge({ do: 'pull-request', title: 'Own' }),
    amend: sh('echo 2 > own.txt && git commit -qa --amend --no-edit'),
    pr: forge({ do: 'pull-request' }),
    gate: gate(),
    more: sh('echo 3 > own.txt'),
    again: forge({ do: 'pull-request' }),
  })
  const { branch, number, commit: reviewed } = await opened(id)
  expect(git(repo.stored, 'log', '--format=%s', `main..${branch}`)).toBe('Own')
  expect(git(repo.stored, 'show', `${branch}:own.txt`)).toBe('2')
  const theirs = repo.push('teammate', branch, { 'theirs.txt': 'x' })
  await flows.answer(id, 'yes')
  expect((await flows.settled(id)).error.code).toBe('branch-moved')
  expect(git(repo.stored, 'rev-parse', branch)).toBe(theirs)

  await setStatus(reviewed, 'ci', 'success')
  for (const verb of ['merge', 'checks'])
    expect((await act({ do: verb, number, commit: reviewed })).error.code).toBe('branch-moved')
  expect((await act({ do: 'merge', number })).error.message).toContain('"commit" that was reviewed')
  expect((await owner(`GET /pulls/${number}`)).merged).toBe(false)
})

test('a pull request can be checked out, brought up to date with its base, and pushed to', async () => {
  const { number, head, sha } = await theirPullRequest({ 'a.txt': 'theirs\n' })
  const steps = {
    pr: forge({ do: 'change' }),
    gate: gate(),
    read: forge({ do: 'change' }),
    merge: sh('git merge origin/main; echo both > a.txt'),
    push: forge({ do: 'pull-request', message: 'Merge main' }),
  }
  const id = await start(steps, { pullRequest: number })
  expect(await opened(id)).toMatchObject({
    commit: sha,
    baseRef: 'origin/main',
    conflicts: false,
  })
  const base = repo.push('owner', 'main', { 'a.txt': 'ours\n' })
  await flows.answer(id, 'yes')
  expect((await flows.settled(id)).error.code).toBe('unfinished-merge')
  expect(git(repo.stored, 'rev-parse', head)).toBe(sha)

  const merge = sh('git merge origin/main; echo both > a.txt; git add a.txt')
  const { read, push } = await completed(
    start({ read: steps.read, merge, push: steps.push }, { pullRequest: number }),
  )
  expect(read.conflicts).toBe(true)
  expect(push).toMatchObject({ number, branch: head, created: false })
  expect(git(repo.stored, 'log', '-1', '--format=%P %s', head)).toBe(`${sha} ${base} Merge main`)
  expect((await owner(`GET /pulls/${number}`)).title).toBe('Theirs')
})

test('a pull request that is turned to another base while it is being approved is not merged', async () => {
  const { number } = await theirPullRequest({ 'turned.txt': 'x' })
  repo.push('owner', 'release', { 'release.txt': 'x' }, { from: 'main' })
  const ending = { gate: gate(), merge: forge({ do: 'merge' }) }
  const ids = [
    await start({ pr: forge({ do: 'change' }), ...ending }, { pullRequest: number }),
    await start({
      code: sh('echo 1 > turned.txt'),
      pr: forge({ do: 'pull-request', title: 'Turned' }),
      ...ending,
    }),
  ]
  for (const id of ids) {
    const path = `/pulls/${(await opened(id)).number}`
    await owner(`PATCH ${path}`, { base: 'release' })
    await flows.answer(id, 'yes')
    expect((await flows.settled(id)).error?.code).toBe('base-changed')
    expect((await owner(`GET ${path}`)).merged).toBe(false)
  }
})

test('making a pull request ready does not accept a base that it was turned to meanwhile', async () => {
  repo.push('owner', 'stable', { 'stable.txt': 'x' }, { from: 'main' })
  const id = await start({
    code: sh('echo 1 > readied.txt'),
    pr: forge({ do: 'pull-request', title: 'Readied', draft: true }),
    gate: gate(),
    ready: forge({ do: 'pull-request', draft: false }),
    merge: forge({ do: 'merge' }),
  })
  const path = `/pulls/${(await opened(id)).number}`
  await owner(`PATCH ${path}`, { base: 'stable' })
  await flows.answer(id, 'yes')
  expect((await flows.settled(id)).error?.code).toBe('base-changed')
  expect((await owner(`GET ${path}`)).merged).toBe(false)
})

test('a pull request from a fork can be read, and not pushed to', async () => {
  const stranger = repo.as('stranger')
  const { full_name: to } = await stranger('POST /forks', {})
  repo.push('stranger', 'main', { 'fork.txt': 'forked' }, { to })
  const { number } = await stranger('POST /pulls', {
    title: 'Mine',
    head: 'stranger:main',
    base: 'main',
  })
  const steps = {
    look: sh('git diff --name-only origin/main...HEAD'),
    pr: forge({ do: 'pull-request' }),
  }
  const id = await start(steps, { pullRequest: number })
  expect((await flows.settled(id)).error.code).toBe('fork-read-only')
  expect((await flows.tasks('children', id))[0].output.stdout).toBe('fork.txt\n')
})

test.each([
  ['no-changes', { base: 'origin/main' }],
  ['no-checkout', false],
])('a pull request is refused with %s', async (code, checkout) => {
  const id = await start({ pr: forge({ do: 'pull-request', title: 'Nothing' }) }, checkout)
  expect((await flows.settled(id)).error.code).toBe(code)
})

test('a private repository gets its large files, and the token reaches no step, hook or clone', async () => {
  const token = gitea.tokens.errand
  const own = await gitea.createRepository({}, { private: true })
  const seen = join(scratchDir(), 'seen')
  git(own.dir, 'lfs', 'install', '--local')
  for (const hook of ['pre-push', 'reference-transaction'])
    writeFileSync(join(own.dir, '.git/hooks', hook), `#!/bin/sh\nenv >> ${seen}\n`, {
      mode: 0o755,
    })
  writeFileSync(seen, '')
  const address = `${gitea.url}/${own.name}.git`
  git(own.dir, 'remote', 'add', 'typed', address.replace('//', `//errand:${token}@`))
  const { look, pr } = await completed(
    start(
      {
        code: sh(
          'git lfs track "*.bin" && echo large > a.bin && git remote set-url origin /nowhere',
        ),
        pr: forge({ do: 'pull-request', title: 'Private' }),
        // Output is masked, so what it finds is turned round.
        look: sh('(env; cat .git/config) | rev'),
      },
      { base: 'origin/main' },
      own.dir,
    ),
  )
  const found = look.stdout.split('').toReversed().join('') + readFileSync(seen, 'utf8')
  expect(found).toContain(address)
  expect(found).not.toContain(token)
  expect(found).not.toContain(btoa(`errand:${token}`))
  const media = await fetch(`${gitea.url}/api/v1/repos/${own.name}/media/a.bin?ref=${pr.commit}`, {
    headers: { authorization: `token ${token}` },
  })
  expect(await media.text()).toBe('large\n')
})

test('a run that is resumed goes on with its pull request', async () => {
  const flag = newFlag()
  const id = await start({
    code: sh('echo 1 > resumed.txt'),
    pr: forge({ do: 'pull-request', title: 'Resumed' }),
    more: sh('echo 2 >> resumed.txt && git commit -qam "More [skip ci]" && echo 3 >> resumed.txt'),
    stop: work('stop', { needs: flag }),
    again: forge({ do: 'pull-request' }),
  })
  const failed = await flows.settled(id)
  expect(failed.state).toBe('failed')
  flows.set(flag)
  const { output, refs } = await flows.resume(id)
  const { number, url, branch, commit } = output.pr
  expect(output.again).toMatchObject({ number, branch, created: false, pushed: true })
  expect([failed.refs.pullRequest, refs.pullRequest]).toEqual([url, url])
  expect(git(repo.stored, 'show', `${branch}:resumed.txt`)).toBe('1\n2\n3')
  expect(git(repo.stored, 'log', '--format=%s', `${commit}..${branch}`)).toContain(
    '[\u2060skip ci]',
  )
})

test('a run that is resumed does not open again a pull request that it could not label', async () => {
  const id = await start({
    code: sh('echo 1 > unlabeled.txt'),
    pr: forge({ do: 'pull-request', title: 'Unlabeled', labels: 'later' }),
  })
  expect((await flows.settled(id)).error.code).toBe('label-not-found')
  const [{ number }] = await owner('GET /pulls?state=open')
  await owner(`PATCH /pulls/${number}`, { state: 'closed' })
  await owner('POST /labels', { name: 'later', color: '#000000' })
  expect((await flows.resume(id)).error?.code).toBe('pull-request-closed')
})
