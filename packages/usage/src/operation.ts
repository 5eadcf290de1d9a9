import { defineOperation } from '@dsh-errand/control/operation'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { Config } from './config.ts'
import { daysBefore } from './days.ts'
import type { UsageRecorder } from './recorder.ts'
import { summarize } from './summary.ts'

const USUAL_DAYS = 30

const grouping = z.enum(['day', 'workflow', 'schedule', 'peer', 'model'])
const day = z.iso.date({ error: 'expected a day, such as 2027-01-31' })

const query = z.strictObject({
  by: grouping.default('day'),
  since: day.optional().describe('The first day.'),
  days: z
    .int()
    .min(1)
    .max(36_500)
    .optional()
    .describe('How many days, in place of since. Default: 30.'),
  until: day.optional().describe('The last day. Default: today.'),
})

const sum = z.object({
  input: z.number().describe('Without those read from the cache.'),
  cached: z.number(),
  output: z.number(),
  cost: z.number().nullable().describe('Null if the price of any of the tokens is unknown.'),
  knownCost: z.number().describe('What the tokens that have a price cost.'),
  unpriced: z.number().describe('How many tokens have no known price.'),
})

const report = z.object({
  by: grouping,
  since: day,
  until: day,
  timeZone: z.string(),
  otherTimeZones: z.array(z.string()).describe('Zones in which some of these days were counted.'),
  currency: z.string(),
  rows: z.array(sum.extend({ name: z.string().nullable().describe('Null for all the rest.') })),
  total: sum,
  unpricedModels: z.array(z.string()),
})

export type Grouping = z.infer<typeof grouping>
export type ReportQuery = z.input<typeof query>
export type Sum = z.infer<typeof sum>
export type UsageReport = z.infer<typeof report>

export const usageOperation = (recorder: UsageRecorder, config: Config) =>
  defineOperation({
    name: 'usage.get',
    description: 'Gives tokens and money by day, workflow, schedule, peer or model.',
    input: query,
    output: report,
    async handler({ by, days, until = recorder.dayOf(Date.now()), since: given }) {
      if (given !== undefined && days !== undefined) {
        throw new ErrandError('invalid-input', 'Give since or days, but not both.')
      }
      const since = given ?? daysBefore(until, (days ?? USUAL_DAYS) - 1)
      if (since > until) {
        throw new ErrandError(
          'invalid-input',
          `The first day, ${since}, is after the last, ${until}.`,
        )
      }
      return { by, since, until, ...(await summarize(recorder.totals(since, until), by, config)) }
    },
  })
