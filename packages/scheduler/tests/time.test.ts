import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished } from 'vitest'
import { applyFlags } from '../src/command-line/flags.ts'
import { preview } from '../src/time/preview.ts'
import { lastSlots, listSlots, slotsOf, toTrigger } from '../src/time/trigger.ts'

const next = async (cron, zone, from, count = 3) =>
  (await preview({ cron, zone, from, count })).times

describe('a change of the clock', () => {
  it.each([
    [
      'America/New_York',
      '30 2 * * *',
      '2026-03-07 12:00',
      ['2026-03-08 03:00:00', '2026-03-09 02:30:00'],
    ],
    [
      'Australia/Lord_Howe',
      '15 2 * * *',
      '2026-10-03 12:00',
      ['2026-10-04 02:30:00', '2026-10-05 02:15:00'],
    ],
    [
      'America/Santiago',
      '0 0 * * *',
      '2026-09-05 12:00',
      ['2026-09-06 01:00:00', '2026-09-07 00:00:00'],
    ],
    [
      'America/New_York',
      '30 2,14 * * *',
      '2026-03-07 15:00',
      ['2026-03-08 03:00:00', '2026-03-08 14:30:00'],
    ],
    [
      'America/New_York',
      '*/20 2 * * *',
      '2026-03-07 12:00',
      ['2026-03-08 03:00:00', '2026-03-09 02:00:00'],
    ],
    [
      'America/Santiago',
      '0 */12 * * *',
      '2026-09-05 13:00',
      ['2026-09-06 01:00:00', '2026-09-06 12:00:00'],
    ],
    [
      'America/Nuuk',
      '30 23 * * *',
      '2026-03-28 12:00',
      ['2026-03-29 00:00:00', '2026-03-29 23:30:00'],
    ],
  ])('runs a time that %s skips once, just after the gap', async (zone, cron, from, local) => {
    expect((await preview({ cron, zone, from, count: 2 })).local).toEqual(local)
  })

  it('runs a time that repeats once, whenever it is asked', async () => {
    const [first, second] = ['2026-11-01T05:30:00.000Z', '2026-11-02T06:30:00.000Z']
    expect(await next('30 1 * * *', 'America/New_York', '2026-11-01T04:00Z', 2)).toEqual([
      first,
      second,
    ])
    expect(await next('30 1 * * *', 'America/New_York', '2026-11-01T06:10Z', 1)).toEqual([second])
  })

  it.each([
    ['30 1,13 * * *', ['05:30', '18:30']],
    ['0 1-3 * * *', ['05:00', '07:00', '08:00']],
    ['*/30 1-2 * * *', ['05:00', '05:30', '06:00', '06:30', '07:00']],
    ['@hourly', ['05:00', '06:00', '07:00']],
  ])('takes %s through an hour that repeats', async (cron, utc) => {
    expect(await next(cron, 'America/New_York', '2026-11-01T04:00Z', utc.length)).toEqual(
      utc.map((time) => `2026-11-01T${time}:00.000Z`),
    )
  })

  it.each([
    ['2027-03-14 02:30', '2027-03-14T07:00:00.000Z'],
    ['2027-11-07 01:30', '2027-11-07T05:30:00.000Z'],
  ])('treats the single time %s as it does a pattern', async (at, time) => {
    expect((await preview({ at, zone: 'America/New_York', from: '2027-01-01' })).times).toEqual([
      time,
    ])
  })

  it.each([
    ['America/New_York', 30, '2026-11-01T03:00Z'],
    ['America/New_York', 30, '2026-03-08T05:00Z'],
    ['Australia/Lord_Howe', 15, '2026-04-04T13:00Z'],
    ['Australia/Lord_Howe', 15, '2026-10-03T14:00Z'],
  ])(
    'keeps a frequent pattern going in %s: every %i minutes from %s',
    async (zone, minutes, from) => {
      const times = (await next(`*/${minutes} * * * *`, zone, from, 16)).map(Date.parse)
      expect(times).toEqual(times.map((_, n) => Date.parse(from) + (n + 1) * minutes * 60_000))
    },
  )

  it('gives the same slots whatever the moment of asking', async () => {
    const changes = [
      ['America/New_York', '2026-03-08T07:00Z'],
      ['America/New_York', '2026-11-01T06:00Z'],
      ['Australia/Lord_Howe', '2026-04-04T15:00Z'],
      ['Europe/Berlin', '2026-10-25T01:00Z'],
    ]
    const patterns = [
      '30 2 * * *',
      '30 1 * * *',
      '0 * * * *',
      '*/20 * * * *',
      '0 1-3 * * *',
      '0,30 2 * * *',
    ]
    const moment = fc.integer({ min: -3 * 3_600_000, max: 3 * 3_600_000 })
    const property = fc.asyncProperty(
      fc.constantFrom(...changes),
      fc.constantFrom(...patterns),
      moment,
      async ([zone, at], cron, offset) => {
        const slots = slotsOf(toTrigger({ cron, zone }), 0)
        const asked = Date.parse(at) + offset
        const series = listSlots(slots, Date.parse(at) - 4 * 3_600_000, 30)
        expect(slots(asked)).toBe(series.find((slot) => slot > asked))
      },
    )
    await fc.assert(property, { seed: 11, numRuns: 150 })
  })
})

describe('a timing', () => {
  it.each([
    ['0 0 2 * * ?', '0 2 * * *'],
    ['0 5/15 * * * ?', '5,20,35,50 * * * *'],
    ['@daily', '0 0 * * *'],
    [' ０　9  * * MON-FRI\n', '0 9 * * 1-5'],
  ])('reads %j as %j', async (typed, plain) => {
    const from = '2027-01-01'
    expect(await next(typed, 'Asia/Shanghai', from, 6)).toEqual(
      await next(plain, 'Asia/Shanghai', from, 6),
    )
  })

  it.each([
    '2027-3-1 9:00',
    '2027/03/01  09：00',
    '2027-03-01T09:00:00+0800',
    '2027-03-01 10:00:00+09',
    '2027-03-01 01:00 UTC',
    '2027-02-28t21:30-03:30',
  ])('reads the time %j', async (at) => {
    const { times } = await preview({ at, zone: 'Asia/Shanghai', from: '2027-01-01' })
    expect(times).toEqual(['2027-03-01T01:00:00.000Z'])
  })

  it.each([
    [' asia/shanghai', 'Asia/Shanghai'],
    ['utc', 'UTC'],
    ['Europe/Kyiv', 'Europe/Kyiv'],
    ['+08:00', '+08:00'],
  ])('writes the zone %j down as %s', async (typed, zone) => {
    expect(await preview({ cron: '@daily', zone: typed })).toMatchObject({ zone })
  })

  it('asks for a zone on a system whose own has no name, unless that is UTC', async () => {
    const system = process.env.TZ ?? new Intl.DateTimeFormat().resolvedOptions().timeZone
    onTestFinished(() => void (process.env.TZ = system))
    process.env.TZ = 'CST-8'
    await expect(preview({ cron: '@daily' })).rejects.toThrow('"zone" must be given')
    process.env.TZ = ''
    expect(await preview({ cron: '@daily' })).toMatchObject({ zone: 'UTC' })
  })

  it.each(['45m', '90m'])('keeps a true interval of %s', async (every) => {
    const times = (await preview({ every, from: '2027-01-01T00:10Z', count: 4 })).times.map(
      Date.parse,
    )
    const step = Number.parseInt(every) * 60_000
    expect(times).toEqual([1, 2, 3, 4].map((n) => Date.parse('2027-01-01T00:10Z') + n * step))
  })

  it("reads times on its zone's clock, and includes its start and its end", async () => {
    const timing = {
      zone: 'Asia/Shanghai',
      from: '2027-01-01',
      start: '2027-02-01 09:00',
      end: '2027-02-02T01:00Z',
    }
    const times = ['2027-02-01T01:00:00.000Z', '2027-02-02T01:00:00.000Z']
    expect((await preview({ ...timing, cron: '0 9 * * *' })).times).toEqual(times)
    expect((await preview({ ...timing, every: '1d' })).times).toEqual(times)
    expect((await preview({ ...timing, at: '2027-02-01 09:00' })).times).toEqual([times[0]])
  })

  it.each([
    [{ cron: '0 0 30 2 *' }, 'never fires: no date matches'],
    [{ cron: '* * * *' }, 'Give five fields'],
    [{ cron: '' }, 'Give five fields'],
    [{ cron: '0 0 0 1 1 * 2030' }, 'Give five fields'],
    [{ cron: '61 * * * *' }, 'is not a cron pattern'],
    [{ cron: '@reboot' }, 'is not a cron pattern'],
    [{ cron: '@daily', zone: 'Mars/Olympus' }, '"Mars/Olympus" is not a time zone'],
    [{ cron: '@daily', zone: 'CST' }, '"CST" is an abbreviation'],
    [{ cron: '@daily', zone: 'bst' }, '"bst" is an abbreviation'],
    [{ cron: '@daily', end: '2020-01-01' }, 'no slot is left'],
    [{ cron: '@daily', start: '2031-01-01', end: '2030-01-01' }, '"end" is before "start"'],
    [{ at: '2020-01-01 09:00' }, 'is in the past'],
    [{ at: '2030-02-30 09:00' }, 'is not a time'],
    [{ at: '01/02/2030' }, 'is not a time'],
    [{ every: '10ms' }, '1s or more'],
    [{ every: '999999999d' }, '3650d or less'],
  ])('refuses %j with the cause', async (timing, words) => {
    await expect(preview(timing)).rejects.toMatchObject({
      code: 'invalid-schedule',
      message: expect.stringContaining(words),
    })
  })

  it('is said in English and Chinese, with a day and a weekday as either-or', async () => {
    expect((await preview({ cron: '0 2 * * 1' })).words).toEqual({
      en: 'At 02:00, only on Monday',
      zh: expect.stringContaining('星期一'),
    })
    expect((await preview({ cron: '0 0 13 * 5' })).words.en).toBe(
      'At 00:00, on day 13 of the month; and also: At 00:00, only on Friday',
    )
    expect((await preview({ cron: '0 0 13 * +5' })).words.en).toBe(
      'At 00:00, on day 13 of the month, and on Friday',
    )
    expect((await preview({ cron: '@DAILY' })).words.en).toBe('At 00:00')
    expect((await preview({ every: '90m' })).words).toEqual({
      en: 'Every 1h30m',
      zh: '每 1 小时 30 分钟',
    })
  })

  it('finds the last slots of a long span, also of a pattern that comes in bursts', () => {
    const slots = slotsOf(toTrigger({ cron: '* * 2 * * *', zone: 'UTC' }), 0)
    const end = Date.parse('2027-06-01T02:59:59Z')
    expect(lastSlots(slots, Date.parse('2026-01-01'), 3, end + 20 * 3_600_000)).toEqual([
      end - 2000,
      end - 1000,
      end,
    ])
  })
})

describe('a pattern from another dialect', () => {
  const days = async (cron) =>
    (await preview({ cron, zone: 'UTC', from: '2027-01-01', count: 3 })).local
      .map((time) => time.slice(5, 16))
      .join(', ')

  // Each spelling that the refusal offers, with its first times in 2027, which starts on a Friday.
  it.each([
    ['0 10 * * ? *', { '0 10 * * *': '01-01 10:00, 01-02 10:00, 01-03 10:00' }],
    ['cron(0 18 ? * 2-6 *)', { '0 18 * * MON-FRI': '01-01 18:00, 01-04 18:00, 01-05 18:00' }],
    ['0 8 ? * 3#2 2027', { '0 8 * * TUE#2': '01-12 08:00, 02-09 08:00, 03-09 08:00' }],
    ['0 8 1 * ? *', { '0 8 1 * *': '01-01 08:00, 02-01 08:00, 03-01 08:00' }],
    ['0 15 10 ? * 6L *', { '0 15 10 * * FRIL': '01-29 10:15, 02-26 10:15, 03-26 10:15' }],
    ['0 0 9 ? * L', { '0 0 9 * * SAT': '01-02 09:00, 01-09 09:00, 01-16 09:00' }],
    [
      '0 15 10 ? * 6L',
      {
        '0 15 10 * * FRIL': '01-29 10:15, 02-26 10:15, 03-26 10:15',
        '0 15 10 * * SATL': '01-30 10:15, 02-27 10:15, 03-27 10:15',
      },
    ],
    [
      '0 9 ? * 1,7',
      {
        '0 9 * * SUN,SAT': '01-02 09:00, 01-03 09:00, 01-09 09:00',
        '0 9 * * MON,SUN': '01-03 09:00, 01-04 09:00, 01-10 09:00',
      },
    ],
    [
      '0 0 9 * * */2',
      {
        '0 0 9 * * SUN-SAT/2': '01-02 09:00, 01-03 09:00, 01-05 09:00',
        '0 0 9 * * MON-SUN/2': '01-01 09:00, 01-03 09:00, 01-04 09:00',
      },
    ],
    [
      '0 0 9 ? * MON/2',
      {
        '0 0 9 * * MON-SAT/2': '01-01 09:00, 01-04 09:00, 01-06 09:00',
        '0 0 9 * * MON-SUN/2': '01-01 09:00, 01-03 09:00, 01-04 09:00',
      },
    ],
    [
      '0 0 9 1-7 * MON',
      {
        '0 0 9 1-7 * +MON': '01-04 09:00, 02-01 09:00, 03-01 09:00',
        '0 9 1-7 * MON': '01-01 09:00, 01-02 09:00, 01-03 09:00',
      },
    ],
    [
      '0 9 */2 * 1',
      {
        '0 9 */2 * +1': '01-11 09:00, 01-25 09:00, 02-01 09:00',
        '0 9 1-31/2 * 1': '01-01 09:00, 01-03 09:00, 01-04 09:00',
      },
    ],
    ['H H(2-4) * * THU', { '0 2 * * THU': '01-07 02:00, 01-14 02:00, 01-21 02:00' }],
    ['H/15 3 H * *', { '*/15 3 1 * *': '01-01 03:00, 01-01 03:15, 01-01 03:30' }],
    ['? 9 * * *', { '* 9 * * *': '01-01 09:00, 01-01 09:01, 01-01 09:02' }],
  ])('%s is refused, with spellings that are taken', async (cron, spellings) => {
    const { code, message } = await preview({ cron }).catch((error) => error)
    expect(code).toBe('invalid-schedule')
    for (const [spelling, times] of Object.entries(spellings)) {
      expect(message).toContain(`"${spelling}"`)
      expect(await days(spelling)).toBe(times)
    }
  })

  it.each(['rate(5 minutes)', '@every 5m'])('%s is pointed to "every"', async (cron) => {
    await expect(preview({ cron })).rejects.toThrow('Give "every" as 5m')
  })

  it.each([
    ['0 0 9 ? * MON-FRI', '0 9 * * 1-5'],
    ['0 0 9 * * 1', '0 9 * * MON'],
    ['0 0 9 ? * 0,6', '0 9 * * SAT,SUN'],
    ['0 15 10 ? * FRI#3', '15 10 * * 5#3'],
    ['0 0 9 L * ?', '0 9 L * *'],
  ])('%s means the same wherever it is valid, and is taken', async (cron, plain) => {
    expect(await days(cron)).toBe(await days(plain))
  })

  it.each(['CRON_TZ=Asia/Shanghai 0 9 * * *', 'TZ="asia/shanghai"\n0 9 * * *'])(
    '%j brings its zone',
    async (cron) => {
      const expected = { zone: 'Asia/Shanghai', times: ['2027-01-01T01:00:00.000Z'] }
      expect(await preview({ cron, from: '2027-01-01', count: 1 })).toMatchObject(expected)
      expect((await preview({ cron, zone: 'Asia/Shanghai' })).words.en).toBe('At 09:00')
      await expect(preview({ cron, zone: 'UTC' })).rejects.toThrow('Keep one of them')
      expect(applyFlags({ cron: '@daily', zone: 'UTC' }, { cron })).toEqual({ cron })
    },
  )

  it.each([
    ['0 /2 * * *', '0 */2 * * *'],
    ['/5 0 /2 /3 *', '*/5 0 */2 */3 *'],
    ['0 0 * * /2', '0 0 * * */2'],
    ['0 0 * * FRI#L', '0 0 * * 5L'],
  ])('%s has the times and the words of %s', async (cron, plain) => {
    const from = '2027-01-01'
    expect(await preview({ cron, from })).toEqual(await preview({ cron: plain, from }))
  })
})
