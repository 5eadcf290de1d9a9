import Schema from '@deepseek-ai/schemastery'
import { DURATION } from '@dsh-errand/plugin-kit'

export const name = 'errand-telemetry'

export interface Config {
  endpoint?: string
  headersEnv: Record<string, string>
  serviceName: string
  maxAge: string
}

export const Config: Schema<Config> = Schema.object({
  endpoint: Schema.string().description(
    'An OTLP/HTTP receiver, such as http://127.0.0.1:4318. Without one, nothing is recorded or sent.',
  ),
  headersEnv: Schema.dict(Schema.string())
    .default({})
    .description('Headers for the receiver, each with the credential that holds its value.'),
  serviceName: Schema.string().default('errand').description("The spans' service.name."),
  maxAge: Schema.string()
    .pattern(DURATION)
    .default('3d')
    .description('How long spans wait for a receiver that is down.'),
})
