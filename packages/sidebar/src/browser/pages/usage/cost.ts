import type { Sum } from '@dsh-errand/usage'
import { language } from '../../language.ts'
import { t } from './texts.ts'

/** Neither an unknown price nor a small amount may look like nothing. */
export function costText({ cost, knownCost }: Sum, currency: string): string {
  const digits =
    knownCost > 0 && knownCost < 0.01
      ? { maximumSignificantDigits: 2 }
      : { maximumFractionDigits: knownCost < 1 ? 4 : 2 }
  const amount = knownCost.toLocaleString(language.get(), {
    style: 'currency',
    currency,
    ...digits,
  })
  if (cost !== null) return amount
  return knownCost > 0 ? t('partlyUnknown', { amount }) : t('unknown')
}
