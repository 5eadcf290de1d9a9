import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ExecutorRegistry } from '../src/executors/registry.ts'
import { done, failure, world } from './world.ts'

const FOR_AN_HOUR = () => ({ status: 'waiting', until: Date.now() + 3_600_000 })
const ASK = { status: 'waiting', start: [{ action: { human: { question: 'Sweep?' } } }] }

function later(ms) {
  const now = Date.now.bind(Date)
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + ms)
  onTestFinished(() => clock.mockRestore())
}

it('gives a clean-up all its time again after DSH has been down', async () => {
  const dir = scratchDir()
  const tidy = ({ reason, children: [child] }) => {
    if (reason !== 'stopping') return FOR_AN_HOUR()
    return child ? { ...done(), memo: { swept: child.state } } : ASK
  }
  const before = await world({ dir })
  before.define('tidy', tidy, { stopTimeout: '15m' })
  const id = await before.start('tidy')
  await before.tasks.cancel(id)
  const question = await before.question(id)
  await before.close()

  later(16 * 60_000)
  const { tasks, define } = await world({ dir })
  define('tidy', tidy, { stopTimeout: '15m' })
  await tasks.answer(question.id, { text: 'yes' })
  expect((await tasks.settled(id)).state).toBe('canceled')
  expect(await tasks.memo(id, 'swept')).toBe('completed')
})

it('never ends a task that holds work without a last turn, and lets that turn fail it', async () => {
  const { tasks, define, start, question } = await world()
  const tidy = ({ reason, children: [child] }) => {
    if (reason !== 'stopping') return FOR_AN_HOUR()
    return child ? { ...failure(), final: true } : ASK
  }
  define('tidy', tidy, { stopTimeout: '15m', unsavedWorkIn: () => '/folder' })
  const id = await start('tidy', { retry: { attempts: 2 } })
  await tasks.cancel(id)
  const asked = await question(id)
  later(16 * 60_000)
  await tasks.answer(asked.id, { text: 'yes' })
  expect(await tasks.settled(id)).toMatchObject({
    state: 'failed',
    error: { code: 'boom' },
    attempt: 1,
  })
})

it('says that a clean-up could not save, though the executor above it is not loaded', async () => {
  const arrival = vi.spyOn(ExecutorRegistry.prototype, 'arrival').mockResolvedValue(undefined)
  onTestFinished(() => arrival.mockRestore())
  const { tasks, define, start, question } = await world()
  const error = { code: 'changes-not-saved', message: 'They are in /folder.', retryable: false }
  define('save', ({ reason }) =>
    reason === 'stopping' ? { status: 'failed', error, final: true } : ASK,
  )
  const children = [{ action: { save: {} } }]
  const unregister = define('tidy', () => ({ status: 'waiting', start: children, cleansUp: true }))
  const id = await start('tidy')
  await question(id)
  await unregister()
  await tasks.cancel(id)
  expect(await tasks.settled(id)).toMatchObject({ state: 'failed', error })
})

it("reads paths into a task's folder from where the data folder is now", async () => {
  const [dir, restored, own] = [scratchDir(), scratchDir(), join(scratchDir(), 'tasks/app/src')]
  const before = await world({ dir })
  const id = before.tasks.newId()
  const work = join(before.tasks.folder(id), 'checkout/work')
  mkdirSync(work, { recursive: true })
  const run = async ({ reason, task, checkpoint, memo }) =>
    reason === 'started'
      ? {
          status: 'input-required',
          question: { text: 'Go?' },
          checkpoint: [work, own],
          memo: { work },
        }
      : done([task.cwd, ...checkpoint, await memo('work')])
  before.define('move', run)
  await before.start('move', { id, cwd: work })
  const question = await before.question(id)
  await before.close()

  cpSync(dir, restored, { recursive: true })
  const { tasks, define } = await world({ dir: restored })
  define('move', run)
  await tasks.answer(question.id, { text: 'yes' })
  const moved = work.replace(dir, restored)
  expect((await tasks.settled(id)).output).toEqual([moved, moved, own, moved])
})
