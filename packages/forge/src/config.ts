import Schema from '@deepseek-ai/schemastery'

export const NAME = 'errand-forge'

export interface Config {
  /** Each is checked by itself, so that one mistake stops neither the others nor DSH. */
  forges: Record<string, unknown>
}

export const Config: Schema<Config> = Schema.object({
  forges: Schema.dict(Schema.any()).default({}).description('Git hosts by name.'),
})
