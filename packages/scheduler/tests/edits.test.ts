import { describe, expect, it } from 'vitest'
import { done } from '../../tasks/tests/world.ts'
import { configEntries } from '../src/index.ts'
import { HOUR, T0, startClockedCore } from './clocked-core.ts'

const quick = (timing) => ({ s: { ...timing, quick: {} } })
const COMMAND = { fires: false }

describe('with no host running', () => {
  it('a command gives the next slot of a schedule that is new, edited or overdue', async () => {
    const { boot, clock } = await startClockedCore()
    const next = async (cron) =>
      ((await (await boot(quick({ cron }), COMMAND)).schedules.get('s')).next - T0) / HOUR
    expect(await next('0 2 * * *')).toBe(2)
    await boot(quick({ cron: '0 2 * * *' }))
    expect(await next('0 5 * * *')).toBe(5)
    clock.now += 3 * HOUR
    expect(await next('0 2 * * *')).toBe(26)
  })

  it.each([
    ['later', '05:00', ['1 missed', '5 completed']],
    ['to a time that has passed too', '01:30', ['1 completed']],
  ])('a single time that is moved %s runs once', async (_, time, expected) => {
    const { boot, clock } = await startClockedCore()
    await boot(quick({ at: '2027-01-01 01:00' }))
    clock.now += 2 * HOUR
    const { pass, finish, outcomes } = await boot(quick({ at: `2027-01-01 ${time}` }))
    await finish()
    await pass('3h').then(() => finish())
    expect(await outcomes()).toEqual(expected)
  })

  it('the slots between an edit and the end of a pause are not caught up', async () => {
    const { boot, clock } = await startClockedCore()
    await (await boot(quick({ cron: '0 20 * * *' }))).schedules.setPaused('s', true)
    const edited = quick({ cron: '0 * * * *' })
    const [command, host] = [await boot(edited, COMMAND), await boot({})]
    clock.now += 2.5 * HOUR
    await command.schedules.setPaused('s', false)
    // As from the catalog, which knows when the edit was saved.
    await host.registry.declare({ s: { zone: 'UTC', ...edited.s } }, T0)
    await host.pass('0s').then(() => host.finish())
    await host.pass('30m').then(() => host.finish())
    expect((await host.outcomes()).filter((line) => !line.endsWith('paused'))).toEqual([
      '3 completed',
    ])
  })
})

describe('a schedule in config', () => {
  it.each([
    [{ cron: '0 0 31 2 *' }, 'never fires'],
    [{ at: '2026-01-01' }, 'in the past'],
  ])('that has fired and is then changed to %j has a problem', async (timing, words) => {
    const { boot } = await startClockedCore()
    await (await boot(quick({ cron: '@hourly' }))).pass('1h')
    const { schedules } = await boot(quick(timing))
    expect((await schedules.get('s')).problem).toContain(words)
  })

  it('with a doubtful pattern is refused, unless it has been firing by that', async () => {
    const { boot } = await startClockedCore()
    const aws = quick({ cron: '0 10 * * ? *' })
    const fresh = await boot(aws)
    await fresh.pass('1h')
    expect(await fresh.outcomes()).toEqual([])
    expect((await fresh.schedules.get('s')).problem).toContain('Write "0 10 * * *"')
    await expect(configEntries.schedules.check(aws.s, 's')).rejects.toThrow('Write "0 10 * * *"')

    // This leaves the very state that the first release stored for the pattern above.
    await boot(quick({ cron: '0 10 * * * *' }))
    const { pass, finish, history, schedules } = await boot(aws)
    await pass('10m').then(() => finish())
    expect(await history()).toMatchObject([{ slot: T0 + HOUR + 600_000, outcome: 'completed' }])
    expect((await schedules.get('s')).problem).toMatch(/^It keeps its times, but .* AWS/u)
  })

  it('whose single time passed in a pause has no problem', async () => {
    const { boot } = await startClockedCore()
    const { schedules, pass } = await boot(quick({ at: '2027-01-01 01:00' }))
    await schedules.setPaused('s', true)
    await pass('2h')
    expect(await schedules.setPaused('s', false)).toMatchObject({ next: null, problem: null })
  })

  it('follows its open task through an edit, and through being taken out and put back', async () => {
    const { boot, slow, tasks } = await startClockedCore()
    await (await boot({ s: { cron: '@hourly', slow: {} } })).pass('1h')
    const edited = quick({ cron: '0 */2 * * *' })
    await (await boot(edited)).pass('1h')
    await boot({})
    const turn = await slow.turn(0)
    turn.end(done())
    await tasks.settled(turn.task.id)
    expect(await (await boot(edited)).outcomes()).toEqual(['1 completed', '2 overlap'])
  })
})
