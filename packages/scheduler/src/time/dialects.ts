/**
 * Patterns that mean something else where they may have come from.
 *
 * | Dialect | Fields                       | Weekday 1 | A day and a weekday                     |
 * | ------- | ---------------------------- | --------- | --------------------------------------- |
 * | Vixie   | five                         | Monday    | either; both if one starts with a `*`   |
 * | Jenkins | five, with `H`               | Monday    | both                                    |
 * | Spring  | seconds first                | Monday    | both                                    |
 * | Quartz  | seconds first, perhaps a year | Sunday    | one of them must be `?`                 |
 * | AWS     | five and a year              | Sunday    | one of them must be `?`                 |
 */

const WEEKDAYS = ['SUN', 'MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT']
/** A number that names a weekday, unlike one that follows `/` or `#`. */
const WEEKDAY_NUMBER = /(?<![/#\d])\d+/gu
const HASH = /(?<![a-z])H(?:\((\d+)-(\d+)\))?(\/\d+)?(?![a-z])/giu
/** The least value of the minute, hour, day, month and weekday. */
const LEAST = ['0', '0', '1', '1', '0']

const quote = (fields: string[]) => `"${fields.join(' ').replaceAll('?', '*')}"`

/** @param sunday The dialect's number for Sunday. */
function named(weekday: string, sunday: 0 | 1): string {
  if (weekday.toUpperCase() === 'L') return 'SAT'
  return weekday.replaceAll(WEEKDAY_NUMBER, (day) => WEEKDAYS[(Number(day) - sunday) % 7] ?? day)
}

/** Advice for the fields of Quartz or AWS, which count from Sunday and may end in a year. */
function withoutYear(fields: string[]): string {
  const [weekday = '', year = ''] = fields.slice(-2)
  const bounds = /^[*?]$/u.test(year) ? '' : ` Give its years, ${year}, as "start" and "end".`
  return `Write ${quote([...fields.slice(0, -2), named(weekday, 1)])}.${bounds}`
}

function fromJenkins(fields: string[]): string | undefined {
  const plain = fields.map((field, index) =>
    field.replaceAll(HASH, (_, from?: string, to?: string, step?: string) => {
      if (step) return `${from === undefined ? '*' : `${from}-${to}`}${step}`
      return from ?? LEAST.at(index - fields.length) ?? '0'
    }),
  )
  if (plain.join(' ') === fields.join(' ')) return undefined
  return `has Jenkins's H, which stands for a time of its choosing. Name one, as in ${quote(plain)}, and spread the load with "jitter".`
}

function withYear(fields: string[], isWrapped: boolean): string | undefined {
  const isAws = isWrapped || [fields[2], fields[4]].includes('?') || /\d{4}/u.test(fields[5] ?? '')
  if (fields.length === 6 && isAws)
    return `is in the form of AWS, which ends in a year. Six fields here start with seconds. ${withoutYear(fields)} AWS reads it in UTC unless told otherwise, so set "zone" too.`
  if (fields.length === 7 && [fields[3], fields[5]].includes('?'))
    return `is in the form of Quartz, which ends in a year. ${withoutYear(fields)}`
  return undefined
}

function unclearWeekday(fields: string[]): string | undefined {
  const [day, , weekday = ''] = fields.slice(-3)
  const spelt = (days: string) => quote(fields.with(-1, days))
  const numbers = weekday.match(WEEKDAY_NUMBER)?.map(Number) ?? []
  if (day === '?' && weekday.toUpperCase() === 'L')
    return `has an L with no weekday, which is Saturday in Quartz. Write ${spelt('SAT')}.`
  // Quartz and AWS insist on the `?`, and have no weekday 0.
  if (day === '?' && numbers.length > 0 && numbers.every((number) => number >= 1 && number <= 7))
    return `numbers its weekdays, and 1 is Sunday in Quartz and AWS, but Monday in Spring and Unix. Write ${spelt(named(weekday, 1))} for the first, or ${spelt(named(weekday, 0))} for the second.`
  const [, step] = /^\*?(\/(?!1$)\d+)$/u.exec(weekday) ?? []
  if (fields.length === 6 && step)
    return `steps through a week that starts on Sunday in Quartz, but on Monday in Spring. Write ${spelt(`SUN-SAT${step}`)} for the first, or ${spelt(`MON-SUN${step}`)} for the second.`
  const [, start, stride] = /^([1-7]|[a-z]{3})(\/(?!1$)\d+)$/iu.exec(weekday) ?? []
  if (fields.length === 6 && start) {
    const first = named(start, 0)
    return `steps to the end of a week that ends on Saturday in Quartz, but on Sunday in Spring. Write ${spelt(`${first}-SAT${stride}`)} for the first, or ${spelt(`${first}-SUN${stride}`)} for the second.`
  }
  return undefined
}

function dayAndWeekday(fields: string[]): string | undefined {
  const [day = '', month = '', weekday = ''] = fields.slice(-3)
  if ([day, weekday].some((field) => /^[*?]$/u.test(field)) || weekday.startsWith('+'))
    return undefined
  const hasSeconds = fields.length === 6
  const isStarred = [day, weekday].some((field) => /^[*/]/u.test(field))
  // For the rest, POSIX says that either fires.
  if (!hasSeconds && !isStarred) return undefined
  const ranged = [
    day.replace(/^\*|^(?=\/)/u, '1-31'),
    month,
    weekday.replace(/^\*|^(?=\/)/u, '0-6'),
  ]
  const either =
    hasSeconds && Number(fields[0]) !== 0
      ? 'make a schedule for each'
      : quote([...fields.slice(-5, -3), ...ranged])
  return `names a day and a weekday. ${hasSeconds ? 'Spring' : 'Vixie cron'} fires when both match, and others when either does. Write ${quote(fields.with(-1, `+${weekday}`))} for both, or ${either} for either.`
}

function strayQuestionMark(fields: string[]): string | undefined {
  if (!fields.with(-1, '').with(-3, '').join(' ').includes('?')) return undefined
  return `has a ? that is not its day or weekday, which some read as the time of starting. Name a time, or write ${quote(fields)} for any.`
}

/** Why a pattern is not safe to take as it stands, and what to write in its place. */
export function dialectAmbiguity(pattern: string): string | undefined {
  const [, count, unit = ''] = /^rate\((\d+) ([mhd])[a-z]+\)$/iu.exec(pattern) ?? []
  const interval = count ? count + unit.toLowerCase() : /^@every (\S+)$/iu.exec(pattern)?.[1]
  if (interval)
    return `"${pattern}" is an interval. Give "every" as ${interval} in place of "cron".`

  const [, wrapped] = /^cron\((.*)\)$/iu.exec(pattern) ?? []
  const fields = (wrapped?.trim() ?? pattern).split(' ')
  const checks =
    fields.length === 5 || fields.length === 6
      ? [fromJenkins, unclearWeekday, dayAndWeekday, strayQuestionMark]
      : []
  const ambiguity =
    withYear(fields, wrapped !== undefined) ?? checks.map((find) => find(fields)).find(Boolean)
  return ambiguity && `"${pattern}" ${ambiguity}`
}
