import Schema from '@deepseek-ai/schemastery'
import { DURATION } from '@dsh-errand/plugin-kit'
import { DEFAULT_WAIT } from './backend.ts'

export const name = 'errand-mcp-server'

export interface Config {
  wait: string
}

export const Config: Schema<Config> = Schema.object({
  wait: Schema.string()
    .pattern(DURATION)
    .default(DEFAULT_WAIT)
    .description("How long a call waits before it gives the task's id. Most clients stop at 60s."),
})
