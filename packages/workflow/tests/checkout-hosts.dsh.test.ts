/** A checkout's work outlasts what happens to the host that has it. */
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { hasPostgres, scratchDir, startPostgres } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { ask, backend, newFlag, startWorkflowsOnDsh, work, write } from './workflow-host.ts'
import { branches, git, keptIn, newRepo, sh, show, subjects } from './repo.ts'

const edit = (more) => work('edit', { write: { 'a.txt': 'edited\n' } }, more)

async function start(options = {}) {
  const errand = await startWorkflowsOnDsh({ home: scratchDir({ outsideTemp: true }), ...options })
  onTestFinished(() => errand.host.kill())
  return errand
}

test('a run that DSH was stopped in during finally cleans up and saves, however much later', async () => {
  const [cwd, held, dir] = [newRepo(), newFlag(), write(scratchDir(), { ahead: '0' })]
  const clock = new URL('fixtures/clock.ts', import.meta.url)
  const errand = await start({
    env: { AHEAD_FILE: join(dir, 'ahead') },
    patch: [
      { insert: [{ id: 'clock', name: clock.href }] },
      { id: 'errand-task-store', inject: ['clock'] },
    ],
  })
  const steps = {
    edit: edit({ next: 'ok' }),
    ok: ask('Done?'),
    clean: work('clean', { hold: held }),
  }
  const id = await errand.start({ checkout: true, finally: 'clean', steps }, { cwd })
  await errand.questions(id)
  await errand.tasks('cancel', id)
  await errand.reached(id, 'clean')
  await errand.host.stop()

  write(dir, { ahead: String(24 * 3_600_000) })
  await errand.host.restart()
  expect(await errand.host.evaluate(() => Date.now())).toBeGreaterThan(Date.now() + 3_600_000)
  await expect.poll(() => errand.log(id)).toEqual(['edit', 'clean', 'clean'])
  errand.set(held)
  const run = await errand.settled(id)
  expect([run.state, show(cwd, run, 'a.txt')]).toEqual(['canceled', 'edited'])
  expect((await errand.visits(id)).at(-1)).toMatchObject({ step: 'clean', state: 'completed' })
})

/** Leaves a stopped home's run as the first release did: a shared clone, and no record of it. */
function asReleased(home, { id, refs }, repo) {
  const clone = join(home, 'errand/tasks', id, 'checkout/work')
  rmSync(join(clone, '.git'), { recursive: true })
  const shared = join(scratchDir(), 'shared')
  git(repo, 'update-ref', '-d', `refs/errand/${id}/start`)
  git(repo, 'clone', '-q', '--shared', '.', shared)
  git(shared, 'switch', '-qc', refs.checkoutBranch)
  cpSync(join(shared, '.git'), join(clone, '.git'), { recursive: true })
  rmSync(join(home, 'errand/claims'), { recursive: true })
  using db = new DatabaseSync(join(home, 'errand/tasks.db'))
  const released = JSON.stringify({ workflow: refs.workflow, firstRun: refs.firstRun })
  db.prepare("UPDATE tasks SET body = json_set(body, '$.refs', json(?)) WHERE id = ?").run(
    released,
    id,
  )
}

test('runs that the first release left waiting go on in a home at another path, and a missing clone is an error', async () => {
  const first = await start({ packages: ['executor-shell'] })
  const [cwd, restored] = [newRepo(), scratchDir({ outsideTemp: true })]
  const env = { NOTE: '${{ files[0] }}', DIR: '${{ run.cwd }}' }
  const steps = {
    edit: sh('echo two >> a.txt', { next: 'ok' }),
    ok: ask('Done?', { next: 'more' }),
    more: { shell: { run: 'cat "$NOTE" >> "$DIR/a.txt"; echo "$NOTE"', env } },
  }
  const attachments = [{ path: join(write(scratchDir(), { note: 'three\n' }), 'note') }]
  const ids = []
  for (const _ of [1, 2])
    ids.push(await first.start({ checkout: true, steps }, { cwd, attachments }))
  for (const id of ids) await first.questions(id)
  const [whole, lost] = ids
  const waiting = await first.tasks('get', whole)
  await first.host.stop()
  const cloneIn = (home, id) => join(home, 'errand/tasks', id, 'checkout/work')
  cpSync(join(first.host.home, 'errand'), join(restored, 'errand'), { recursive: true })
  asReleased(restored, waiting, cwd)
  rmSync(cloneIn(restored, lost), { recursive: true })

  const second = await start({ packages: ['executor-shell'], home: restored })
  expect((await second.call('runs.diff', { id: whole })).patch).toContain('+two')
  for (const id of ids) await second.answer(id, 'yes')
  const [saved, failed] = await Promise.all(ids.map(second.settled))
  expect([saved.output.stdout, show(cwd, saved, 'a.txt')]).toEqual([
    expect.stringContaining(restored),
    'one\ntwo\nthree',
  ])
  expect(failed.error).toMatchObject({
    code: 'changes-not-saved',
    message: expect.stringContaining(cloneIn(restored, lost)),
  })
  expect(ids.map((id) => existsSync(cloneIn(first.host.home, id)))).toEqual([true, true])
})

test.runIf(hasPostgres('a checkout in a cluster'))(
  'a run that is canceled while its host is away is saved when that is back',
  async () => {
    const server = await startPostgres()
    const env = { [DATABASE_URL_ENV]: await server.createDatabase() }
    const { open } = backend
    onTestFinished(() => void (backend.open = open))
    backend.open = async () => ({ store: 'task-store-postgres', env })
    const named = (host) => start({ config: { 'errand-task-store-postgres': { host } } })
    const [a, b, cwd] = [await named('a'), await named('b'), newRepo()]
    const id = await a.start(
      { checkout: true, steps: { edit: edit({ next: 'ok' }), ok: ask('Done?') } },
      { cwd },
    )
    await a.questions(id)
    await a.host.stop()

    await b.tasks('cancel', id)
    await expect.poll(() => b.tasks('questions', { root: id })).toMatchObject([{ topic: 'host' }])
    expect(branches(cwd)).toEqual(['main'])
    await a.host.restart()
    const run = await b.settled(id)
    expect([run.state, show(cwd, run, 'a.txt')]).toEqual(['canceled', 'edited'])
    expect(await b.tasks('questions', { root: id })).toEqual([])
  },
)

test("a restored sub-workflow's clone and its worktree need nothing of the first home", async () => {
  const first = await start({ packages: ['executor-shell'] })
  const [cwd, restored] = [newRepo(), scratchDir({ outsideTemp: true })]
  const steps = {
    add: sh('git worktree add -q --detach extra', { next: 'ok' }),
    ok: ask('Done?', { next: 'more' }),
    more: sh('cd extra && echo 3 >> a.txt && git commit -qam Restored'),
  }
  const outer = {
    edit: sh('echo 2 >> a.txt; git commit -qam Outer', { next: 'sub' }),
    sub: { workflow: { id: 'inner' } },
  }
  const others = { inner: { checkout: true, steps } }
  const id = await first.start({ checkout: true, steps: outer }, { cwd, others })
  await first.questions(id)
  expect((await first.tasks('memo', id, 'snapshot')).checkout.home).toBe(`tasks/${id}/checkout`)
  await first.host.stop()
  renameSync(join(first.host.home, 'errand'), join(restored, 'errand'))

  const second = await start({ packages: ['executor-shell'], home: restored })
  await second.answer(id, 'yes')
  expect((await second.settled(id)).error).toBeNull()
  expect(subjects(cwd)).toEqual(expect.arrayContaining(['Outer', 'Restored']))
})

test('a run that is canceled while workflows are not loaded fails, keeps its clone, and can be resumed', async () => {
  const [errand, cwd] = [await start(), newRepo()]
  const steps = { edit: edit({ next: 'ok' }), ok: ask('Done?') }
  const others = { inner: { checkout: true, steps } }
  const id = await errand.start({ steps: { a: { workflow: { id: 'inner' } } } }, { cwd, others })
  await errand.questions(id)
  await errand.host.update({ disabled: ['errand-workflow'] })
  await errand.tasks('cancel', id)
  const ended = await errand.settled(id)
  expect([ended.state, ended.error?.code]).toEqual(['failed', 'changes-not-saved'])
  await expect(errand.tasks('remove', id)).rejects.toMatchObject({ code: 'changes-not-saved' })
  expect(readFileSync(join(keptIn(ended), 'a.txt'), 'utf8')).toBe('edited\n')

  await errand.host.update({ disabled: [] })
  const resumed = (await errand.call('runs.resume', { id })).run.id
  await errand.answer(resumed, 'yes')
  await errand.settled(resumed)
  const [inner] = await errand.tasks('children', resumed)
  expect(show(cwd, inner, 'a.txt')).toBe('edited')
})
