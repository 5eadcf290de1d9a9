import Schema from '@deepseek-ai/schemastery'
import type { Json } from '@dsh-errand/plugin-kit'

export interface Config {
  schedules: Record<string, Json>
  history: number
  tools: boolean
}

export const Config: Schema<Config> = Schema.object({
  // Each is checked by itself, so that one mistake stops neither the others nor DSH.
  schedules: Schema.dict(Schema.any()).default({}).description('Schedules by id.'),
  history: Schema.natural()
    .min(200)
    .default(1000)
    .description("How many entries of each schedule's history to keep. At least 200."),
  tools: Schema.boolean()
    .default(true)
    .description('Whether models may list and propose schedules.'),
})
