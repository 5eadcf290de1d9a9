import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { newRepo, show } from './repo.ts'
import { ask, newFlag, startWorkflowsOnDsh, work, write } from './workflow-host.ts'

const edit = (more) => work('edit', { write: { 'a.txt': 'edited\n' } }, more)

test('a run that DSH was stopped in during finally cleans up and saves, however much later', async () => {
  const [cwd, held, dir] = [newRepo(), newFlag(), write(scratchDir(), { ahead: '0' })]
  const clock = new URL('fixtures/clock.ts', import.meta.url)
  const errand = await startWorkflowsOnDsh({
    home: scratchDir({ outsideTemp: true }),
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
