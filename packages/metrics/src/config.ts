import Schema from '@deepseek-ai/schemastery'

export const name = 'errand-metrics'

export interface Config {
  tokenEnv?: string
}

export const Config: Schema<Config> = Schema.object({
  tokenEnv: Schema.string().description(
    'The credential with the bearer token for /metrics. Without one, nothing is counted or served.',
  ),
})
