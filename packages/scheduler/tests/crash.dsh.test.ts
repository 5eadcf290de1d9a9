import { startHost } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { matrixCases } from '../../../e2e/size.ts'
import { schedulesOf } from './host.ts'

const id = 'tick'
const tick = (cron) => ({ cron, missed: 'all', overlap: 'allow', wait: { for: '1ms' } })
/** The same slots, written in two ways, so that an edit changes the trigger and no slot. */
const PATTERNS = ['* * * * * *', '0-59 * * * * *']

let host, schedules
let changes = 0

beforeAll(async () => {
  host = await startHost({ packages: ['task-store', 'tasks', 'catalog', 'control', 'scheduler'] })
  schedules = schedulesOf(host)
  await schedules.call('create', { id, definition: tick(PATTERNS[0]) })
})

/** Has the host kill itself just before, or just after, its nth write of the schedule's state. */
function dieAt(ctx, { side, nth }) {
  const store = ctx.errandStore
  const write = store.write.bind(store)
  let left = nth
  store.write = async (batch) => {
    const isFatal = JSON.stringify(batch).includes('schedule-states') && --left === 0
    if (isFatal && side === 'before') process.kill(process.pid, 'SIGKILL')
    const result = await write(batch)
    if (isFatal) process.kill(process.pid, 'SIGKILL')
    return result
  }
}

const DURING = {
  'a firing': () => undefined,
  'an edit': () => schedules.call('update', { id, definition: tick(PATTERNS[++changes % 2]) }),
  'a reload': () => host.update({ config: { 'errand-scheduler': { history: 2000 + ++changes } } }),
}

// A firing writes three times: it is queued, started and ended.
const points = [1, 2, 3].flatMap((nth) => ['before', 'after'].map((side) => ({ side, nth })))
const full = Object.keys(DURING).flatMap((during) => points.map((point) => ({ during, ...point })))
// One for each kind of change, each at another point.
const cases = matrixCases({ quick: [full[1], full[8], full[15]], full })

test.each(cases)(
  'SIGKILL $side write $nth of $during neither loses nor doubles a slot',
  async ({ during, ...point }) => {
    const { exited } = host
    const disturbed = host.evaluate(dieAt, point).then(DURING[during])
    await Promise.allSettled([disturbed, exited])
    await host.restart()

    const restarted = Date.now()
    const upToRestart = async () =>
      (await schedules.history(id)).filter(({ slot }) => slot <= restarted).reverse()
    await expect.poll(async () => (await schedules.history(id))[0].slot).toBeGreaterThan(restarted)
    await expect
      .poll(async () => (await upToRestart()).filter(({ outcome }) => outcome !== 'completed'))
      .toEqual([])

    const entries = await upToRestart()
    const seconds = Math.floor((restarted - entries[0].slot) / 1000) + 1
    expect(entries.map(({ slot }) => slot)).toEqual(
      Array.from({ length: seconds }, (_, second) => entries[0].slot + second * 1000),
    )
    const { tasks } = await schedules.operate('tasks.list', { owner: `schedule:${id}`, limit: 500 })
    const started = tasks.filter(({ labels }) => Date.parse(labels.slot) <= restarted)
    expect(started.map((task) => task.id).sort()).toEqual(entries.map(({ task }) => task).sort())
  },
)
