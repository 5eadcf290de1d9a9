import type { Change } from '@dsh-errand/task-store'
import { expect, it } from 'vitest'
import type { NewStore } from './fixture.ts'

/** A store may take a while to find that its database is back. */
const RETURN = { timeout: 60_000 }
/** Time to begin the outage before a timer is due. */
const TIMER_MS = 1000

const put = (key: string): Change => ({ do: 'put', namespace: 'n', key, value: null })

export function outagesContract(fresh: NewStore): void {
  it('refuses a write as retryable, applies none of it later, and then goes on', async () => {
    const { store, write, cutOff } = await fresh()
    await write(put('before'))
    const restore = await cutOff()
    await expect(store.write({ changes: [put('during')] })).rejects.toMatchObject({
      code: 'store-unavailable',
      retryable: true,
    })
    await restore()
    await expect.poll(() => store.write({ changes: [put('after')] }), RETURN).toBeDefined()
    expect((await store.records('n')).map(({ key }) => key)).toEqual(['after', 'before'])
  })

  it('leaves a turn with its worker, and fires a timer that came meanwhile', async () => {
    const { store, create, work, end, holds, cutOff } = await fresh()
    const { turn, claims } = await work()
    const [running, timed] = [await create(), await create()]
    const { epoch } = (await turn(running)).task
    const claim = await turn(timed)
    const dueAt = Date.now() + TIMER_MS
    await end(claim, { dueAt })
    const restore = await cutOff()
    const isInTime = Date.now() < dueAt
    await expect(store.write({ changes: [put('during')] })).rejects.toBeDefined()
    await expect.poll(() => Date.now(), RETURN).toBeGreaterThan(dueAt + 100)
    // On a machine that has stalled, the timer came before the outage.
    if (isInTime) expect(claims).toHaveLength(2)
    await restore()
    await expect.poll(() => claims, RETURN).toHaveLength(3)
    expect(claims[2]).toMatchObject({ task: { id: timed }, wakes: [{ type: 'timer' }] })
    expect(await holds({ is: 'turn', task: running, epoch })).toBe(true)
  })
}
