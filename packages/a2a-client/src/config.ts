import Schema from '@deepseek-ai/schemastery'
import { DURATION } from '@dsh-errand/plugin-kit'

/** The plugin's name, which starts every line that it prints. */
export const PLUGIN = 'errand-a2a-client'

export interface Config {
  /** Each is checked by itself, so that one bad remote stops neither DSH nor the others. */
  remotes: Record<string, unknown>
  refresh: string | false
  cardCache: string
}

export const Config: Schema<Config> = Schema.object({
  remotes: Schema.dict(Schema.any()).default({}).description('The agents to call, by name.'),
  refresh: Schema.union([Schema.string().pattern(DURATION), Schema.const(false as const)])
    .default('5m')
    .description('How often cards are fetched again.'),
  cardCache: Schema.string()
    .default('errand/cards')
    .description("The folder for the remotes' cards, from DSH's home."),
})
