import { peerOf, scheduleOf } from '@dsh-errand/owners'
import type { Config } from './config.ts'
import type { Grouping, UsageReport, Sum } from './operation.ts'
import { modelName, priceList } from './prices.ts'
import type { Total } from './totals.ts'

const NAMES: Record<Grouping, (total: Total) => string | null> = {
  day: ({ day }) => day,
  workflow: ({ workflow }) => workflow,
  schedule: ({ owner }) => scheduleOf(owner) ?? null,
  peer: ({ owner }) => peerOf(owner)?.peer ?? null,
  model: ({ usage }) => modelName(usage),
}

const NOTHING: Sum = { input: 0, cached: 0, output: 0, cost: 0, knownCost: 0, unpriced: 0 }

const tokensOf = ({ input, cached, output }: Sum | Total['usage']) => input + cached + output

function add(sum: Sum, { usage }: Total, cost: number | undefined): Sum {
  // Rounded, so that three times 0.1 is exactly 0.3.
  const knownCost = Number((sum.knownCost + (cost ?? 0)).toFixed(9))
  const unpriced = sum.unpriced + (cost === undefined ? tokensOf(usage) : 0)
  return {
    input: sum.input + usage.input,
    cached: sum.cached + usage.cached,
    output: sum.output + usage.output,
    cost: unpriced > 0 ? null : knownCost,
    knownCost,
    unpriced,
  }
}

/**
 * Sums the totals by one thing: days newest first, and anything else dearest first. Tokens keep the
 * price that they had when they were used. Those that had none in this currency get the configured one.
 */
export async function summarize(
  totals: AsyncIterable<Total>,
  by: Grouping,
  config: Config,
): Promise<Omit<UsageReport, 'by' | 'since' | 'until'>> {
  const { currency, timeZone } = config
  const prices = priceList(config)
  const sums = new Map<string | null, Sum>()
  const zones = new Set<string>()
  const unpricedModels = new Set<string>()
  let total = NOTHING
  for await (const one of totals) {
    const cost = one.cost?.currency === currency ? one.cost.amount : prices.costOf(one.usage)
    const [name, model] = [NAMES[by](one), modelName(one.usage)]
    sums.set(name, add(sums.get(name) ?? NOTHING, one, cost))
    total = add(total, one, cost)
    if (one.timeZone !== timeZone) zones.add(one.timeZone)
    if (cost === undefined && model !== null) unpricedModels.add(model)
  }
  const rows = Array.from(sums, ([name, sum]) => ({ name, ...sum })).toReversed()
  if (by !== 'day') rows.sort((a, b) => b.knownCost - a.knownCost || tokensOf(b) - tokensOf(a))
  return {
    timeZone,
    otherTimeZones: [...zones],
    currency,
    rows,
    total,
    unpricedModels: [...unpricedModels].toSorted(),
  }
}
