import Schema from '@deepseek-ai/schemastery'

export const name = 'errand-usage'

/** For a million tokens. */
export interface Price {
  input: number
  output: number
  cached: number
  cacheWrite?: number
}

export interface Config {
  prices: Record<string, Price>
  currency: string
  timeZone: string
}

const amount = Schema.number().min(0)

export const Config: Schema<Config> = Schema.object({
  prices: Schema.dict(
    Schema.object({
      input: amount.required().description('For a million tokens of input.'),
      output: amount.required().description('For a million tokens of output.'),
      cached: amount.required().description('For a million tokens read from the cache.'),
      cacheWrite: amount.description('For a million written to the cache. Default: as input.'),
    }),
  ).description(
    'By `provider/model` or `model`: the prices of a million tokens of `input`, `output` and `cached` input. Add `cacheWrite` if writing to the cache costs more than other input.',
  ),
  currency: Schema.string()
    .pattern(/^[A-Z]{3}$/u)
    .default('USD')
    .description("The currency of the prices and of budgets. DSH's own prices apply only to USD."),
  timeZone: Schema.string().default('UTC').description('Where a day begins, as in Asia/Shanghai.'),
})
