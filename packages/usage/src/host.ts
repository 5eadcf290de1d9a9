/**
 * The prices that DSH has. Its own DeepSeek providers have none. Those of `llm-pi-ai` have that
 * library's catalog, in dollars, which no public method gives; so this asks the adapter, if it can.
 */
import type { Context } from '@deepseek-ai/cordis'
import type { ModelUsage } from '@dsh-errand/tasks'
import type { TokenRates } from './prices.ts'

type CatalogRates = { input: number; output: number; cacheRead: number; cacheWrite: number }

interface Adapter {
  current?(): unknown
  modelOf?(
    snapshot: unknown,
    provider: string,
    model: string,
  ): { cost?: CatalogRates & { tiers?: (CatalogRates & { inputTokensAbove: number })[] } }
}

interface Llm {
  registration(provider: string): { adapter: Adapter }
}

function catalogEntry(ctx: Context, provider: string, model: string) {
  const llm = ctx.get('llm') as Llm | undefined
  try {
    const adapter = llm?.registration(provider).adapter
    return adapter?.modelOf?.(adapter.current?.(), provider, model).cost
  } catch {
    // DSH throws for a provider or a model that it does not have.
    return undefined
  }
}

/** Gives the rates for one request, since a long one may be dearer. */
export const hostRates =
  (ctx: Context) =>
  ({ provider, model, input, cached }: ModelUsage): TokenRates | undefined => {
    const cost = provider && model ? catalogEntry(ctx, provider, model) : undefined
    const reached = cost?.tiers?.filter((tier) => input + cached > tier.inputTokensAbove)
    const rates =
      reached?.toSorted((a, b) => a.inputTokensAbove - b.inputTokensAbove).at(-1) ?? cost
    // The catalog has a zero wherever it does not know.
    if (!rates?.input || !rates.output) return undefined
    return {
      input: rates.input,
      output: rates.output,
      cached: rates.cacheRead || undefined,
      cacheWrite: rates.cacheWrite || undefined,
    }
  }
