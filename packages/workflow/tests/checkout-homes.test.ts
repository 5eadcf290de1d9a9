/** A checkout's work outlasts a move of its home, and the unloading of the plugin. */
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { git, keptIn, newRepo, sh, show, subjects } from './repo.ts'
import { ask, longTest, startCheckouts, work, write } from './workflow-host.ts'

const edit = (more) => work('edit', { write: { 'a.txt': 'edited\n' } }, more)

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
  const first = await startCheckouts()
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

  const second = await startCheckouts({ home: restored })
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

longTest(
  "a restored sub-workflow's clone and its worktree need nothing of the first home",
  async () => {
    const first = await startCheckouts()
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

    const second = await startCheckouts({ home: restored })
    await second.answer(id, 'yes')
    expect((await second.settled(id)).error).toBeNull()
    expect(subjects(cwd)).toEqual(expect.arrayContaining(['Outer', 'Restored']))
  },
)

longTest(
  'a run that is canceled while workflows are not loaded fails, keeps its clone, and can be resumed',
  async () => {
    const [errand, cwd] = [await startCheckouts(), newRepo()]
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
  },
)
