import Schema from '@deepseek-ai/schemastery'
import { DURATION } from '@dsh-errand/plugin-kit'

export interface Config {
  dirs: string[]
  maxSteps: number
  maxDepth: number
  cleanupTimeout: string
  tools: boolean
}

export const Config: Schema<Partial<Config>, Config> = Schema.object({
  dirs: Schema.array(Schema.string())
    .default([])
    .description("Folders of workflow files, searched after a project's .dsh/workflows."),
  maxSteps: Schema.natural()
    .min(1)
    .default(8)
    .description('The most steps, of all runs together, that work at once.'),
  maxDepth: Schema.natural().min(1).default(8).description('How deep workflows may nest.'),
  cleanupTimeout: Schema.string()
    .pattern(DURATION)
    .default('10m')
    .description('How long the finally step may take after a cancel or a timeout.'),
  tools: Schema.boolean().default(true).description('Whether models get the workflow tools.'),
})
