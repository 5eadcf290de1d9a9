import { table } from '@dsh-errand/plugin-kit/text'
import type { UsageReport, ReportQuery, Sum } from '@dsh-errand/usage'
import { Command, Option } from 'commander'
import type { Cli } from '../cli.ts'

const count = (tokens: number) => tokens.toLocaleString('en')

function costText({ cost, knownCost }: Sum): string {
  // A small amount must not look like nothing.
  const digits =
    knownCost > 0 && knownCost < 0.01
      ? { maximumSignificantDigits: 2 }
      : { minimumFractionDigits: 2, maximumFractionDigits: knownCost < 1 ? 4 : 2 }
  const amount = knownCost.toLocaleString('en', digits)
  if (cost !== null) return amount
  return knownCost > 0 ? `${amount} + unknown` : 'unknown'
}

function reportText(report: UsageReport): string {
  const { by, since, until, timeZone, otherTimeZones, currency, rows, total } = report
  const period = `${since} to ${until}, in ${timeZone}`
  if (rows.length === 0) return `No tokens were used from ${period}.`
  const rest = by === 'model' ? '(not recorded)' : `(no ${by})`
  const lines = [...rows, { ...total, name: 'Total' }].map((row) => [
    row.name ?? rest,
    ...[row.input, row.cached, row.output].map(count),
    costText(row),
  ])
  const notes = [
    `From ${period}.`,
    otherTimeZones.length > 0 && `Some days were counted in ${otherTimeZones.join(', ')}.`,
    total.unpriced > 0 && `${count(total.unpriced)} tokens have no known price.`,
    report.unpricedModels.length > 0 &&
      `Add ${report.unpricedModels.join(', ')} to the prices of errand-usage.`,
  ]
  const header = [by.toUpperCase(), 'INPUT', 'CACHED INPUT', 'OUTPUT', `COST (${currency})`]
  return `${table(header, lines)}\n\n${notes.filter(Boolean).join(' ')}`
}

export function usageCommand(cli: Cli): Command {
  const groupings = ['day', 'workflow', 'schedule', 'peer', 'model']
  return new Command('usage')
    .description('Show the tokens that tasks have used, and what they cost.')
    .addOption(new Option('--by <what>', 'what to sum by (default: day)').choices(groupings))
    .option('--days <count>', 'how many days to show (default: 30)', Number)
    .addOption(new Option('--since <day>', 'the first day, as in 2027-01-31').conflicts('days'))
    .option('--until <day>', 'the last day (default: today)')
    .action(async (query: ReportQuery) => {
      const report = await cli.call<UsageReport>('usage.get', query)
      cli.print(report, reportText(report))
    })
}
