import Schema from '@deepseek-ai/schemastery'
import { DURATION } from '@dsh-errand/plugin-kit'

/** The plugin's name, which starts every line that it prints. */
export const PLUGIN = 'errand-notify'

export interface Config {
  /** Each is checked by itself, so that one mistake stops neither the others nor DSH. */
  channels: Record<string, unknown>
  dshUrl?: string
  maxAge: string
}

export const Config: Schema<Config> = Schema.object({
  channels: Schema.dict(Schema.any()).default({}).description('Where to post, by name.'),
  dshUrl: Schema.string().description("Where readers open DSH. Default: this host's own address."),
  maxAge: Schema.string()
    .pattern(DURATION)
    .default('3d')
    .description('How old a notification may get before it is given up.'),
})
